#include "present/pictures/easel.hpp"
#include "wildcatter/present/camera/space.hpp"
#include "wildcatter/present/pictures/pictures.hpp"

#include <array>
#include <cmath>

namespace wildcatter::present {
namespace {

/// Flat shapes, each over the last, within a circle of radius 1 with y up.
class Engraving {
public:
    explicit Engraving(int side)
        : easel_({side, side}, {},
                 [](glm::vec3 point) { return glm::vec3(0.5F + 0.495F * point.x, 0.5F - 0.495F * point.y, 0); },
                 {0, 0, 1}, {0, 0.6F, 0.8F}) {}

    void sector(glm::vec2 centre, float radius, float from, float to, glm::vec3 colour, bool has_hub = true) {
        constexpr int steps = 48;
        Polygon face(has_hub ? 1 : 0, glm::vec3(centre, 0));
        for (int step = 0; step <= steps; ++step) {
            const float angle = turn * glm::mix(from, to, static_cast<float>(step) / steps);
            face.emplace_back(centre + radius * glm::vec2(std::cos(angle), std::sin(angle)), 0);
        }
        easel_.paint(face, colour);
    }

    void disc(glm::vec2 centre, float radius, glm::vec3 colour) { sector(centre, radius, 0, 1, colour); }

    void bar(glm::vec2 from, glm::vec2 to, float width, float end_width, glm::vec3 colour) {
        const glm::vec2 side = glm::normalize(glm::vec2(from.y - to.y, to.x - from.x)) / 2.0F;
        easel_.paint({{from - side * width, 0},
                      {to - side * end_width, 0},
                      {to + side * end_width, 0},
                      {from + side * width, 0}},
                     colour);
    }

    io::ColourImage picture() const { return easel_.cut_out(); }

private:
    Easel easel_;
};

void engrave_derrick(Engraving& plate, glm::vec3 ink) {
    constexpr std::array levels{-0.52F, -0.24F, -0.02F, 0.15F, 0.28F};
    const auto leg = [&](float y, float side) { return glm::vec2(side * (0.075F + 0.26F * (levels.back() - y)), y); };
    for (const float side : {-1.0F, 1.0F}) {
        plate.bar(leg(levels.front(), side), leg(levels.back(), side), 0.06F, 0.04F, ink);
        for (std::size_t level = 1; level < levels.size(); ++level) {
            plate.bar(leg(levels.at(level - 1), side), leg(levels.at(level), -side), 0.026F, 0.022F, ink);
            plate.bar(leg(levels.at(level), side), leg(levels.at(level), 0), 0.03F, 0.03F, ink);
        }
        for (int drop = 0; drop < 7; ++drop) {
            const float along = static_cast<float>(drop) / 6;
            plate.disc(
                {side * (0.09F + 0.4F * along - 0.06F * along * along), 0.62F + 0.2F * along - 0.62F * along * along},
                0.1F - 0.075F * along, ink);
        }
    }
    plate.bar({-0.15F, 0.29F}, {0.15F, 0.29F}, 0.05F, 0.05F, ink);
    plate.bar({0, 0.28F}, {0, 0.64F}, 0.07F, 0.16F, ink);
    plate.disc({0, 0.66F}, 0.11F, ink);
}

} // namespace

io::ColourImage paint_roundel(int side, glm::vec3 paper, glm::vec3 brass, glm::vec3 ink) {
    constexpr int rays = 24;
    constexpr float sky = 0.86F;
    Engraving plate(side);
    plate.disc({}, 1, ink);
    plate.disc({}, 0.965F, brass);
    plate.disc({}, 0.895F, ink);
    for (int ray = 0; ray < rays; ++ray) {
        const float from = (static_cast<float>(ray) + 0.5F) / rays;
        plate.sector({}, sky, from, from + 1.0F / rays, glm::mix(paper, brass, ray % 2 == 0 ? 0.25F : 0.7F));
    }
    plate.disc({}, 0.4F, glm::mix(brass, glm::vec3(0.75F, 0.25F, 0.12F), 0.55F));
    plate.sector({}, sky + 0.01F, 0.595F, 0.905F, ink, false);
    engrave_derrick(plate, ink);
    return plate.picture();
}

} // namespace wildcatter::present
