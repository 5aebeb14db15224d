#include "wildcatter/present/pictures/still_life.hpp"

#include "present/pictures/easel.hpp"
#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/random.hpp"
#include "wildcatter/present/pictures/pictures.hpp"
#include "wildcatter/present/scene/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace wildcatter::present {
namespace {

/// Gathers faces, and then frames them all.
class Arrangement {
public:
    explicit Arrangement(const Look& look) : look_(look) {}

    void add(const Part& part, glm::vec3 colour, glm::vec3 at = {}, float scale = 1) {
        for (Polygon face : faces_of(part, false)) {
            for (int side = 0; side < (part.pair ? 2 : 1); ++side) {
                Polygon& placed = faces_.emplace_back(face, colour).first;
                std::ranges::for_each(placed, [&](glm::vec3& corner) { corner = at + corner * scale; });
                std::ranges::for_each(face, [](glm::vec3& corner) { corner.z = -corner.z; });
            }
        }
    }

    void add(std::span<const Part> parts, glm::vec3 paint, glm::vec3 at = {}, float scale = 1) {
        for (const Part& part : parts) {
            const Material& material = *find_id(look_.style.materials, part.material);
            add(part, material.colour.srgb * glm::mix(glm::vec3(1), paint, material.paint), at, scale);
        }
    }

    void add(const std::string& model, glm::vec3 paint, glm::vec3 at = {}, float scale = 1) {
        add(look_.models[model].blueprint.parts, paint, at, scale);
    }

    io::ColourImage paint(glm::ivec2 size) const {
        const glm::vec3 viewer = glm::normalize(glm::vec3(0.85F, 0.6F, 1.2F));
        const glm::vec3 right = glm::normalize(glm::cross(glm::vec3(0, 1, 0), viewer));
        const glm::mat3 seen = glm::transpose(glm::mat3(right, glm::cross(right, viewer), viewer));
        glm::vec2 low(1e9F);
        glm::vec2 high(-1e9F);
        for (const auto& [face, colour] : faces_) {
            for (const glm::vec3 corner : face) {
                low = glm::min(low, glm::vec2(seen * corner));
                high = glm::max(high, glm::vec2(seen * corner));
            }
        }
        const glm::vec2 pixels = glm::max(size, 3);
        const glm::vec2 room = (pixels - 2.0F) / glm::max(high - low, 0.01F);
        const glm::vec3 scale(std::min(room.x, room.y) / pixels, 1);
        const glm::vec3 middle((low + high) / 2.0F, 0);
        Easel easel(size, {},
                    [&](glm::vec3 point) { return (seen * point - middle) * scale + glm::vec3(0.5F, 0.5F, 0); }, viewer,
                    {-0.35F, 1, 0.8F});
        for (const auto& [face, colour] : faces_) {
            easel.paint(face, colour);
        }
        return easel.cut_out();
    }

private:
    const Look& look_;
    std::vector<std::pair<Polygon, glm::vec3>> faces_;
};

} // namespace

const StillLife* StillLifes::find(std::string_view id) const {
    const auto found =
        std::ranges::find_if(pictures, [&](const StillLife& one) { return std::ranges::count(one.ids, id) > 0; });
    return found == pictures.end() ? nullptr : &*found;
}

io::ColourImage paint_still_life(const Look& look, const StillLife& subject, glm::vec3 paint, glm::ivec2 size) {
    Arrangement arrangement(look);
    for (const std::string& model : subject.models) {
        arrangement.add(model, paint);
    }
    arrangement.add(subject.parts, paint);
    return arrangement.paint(size);
}

io::ColourImage paint_postcard(const Look& look, const std::string& palette, Tier tier, glm::ivec2 size) {
    const Style& style = look.palettes.at(look.palettes.contains(palette) ? palette : "");
    Arrangement land(look);
    const auto slab = [&](glm::vec3 at, glm::vec3 extent, const Colour& colour) {
        land.add({.shape = Shape::cylinder, .at = at, .size = extent, .sides = 8}, colour.srgb);
    };
    slab({0, -3, 0}, {170, 3, 170}, style.ground.meadow);
    for (std::size_t bed = 0; bed < 3; ++bed) {
        slab({0, -8 - 5 * static_cast<float>(bed), 0}, {168, 5, 168}, style.strata[bed % style.strata.size()].colour);
    }
    slab({-18, 0, 50}, {58, 0.3F, 40}, style.ground.sand);
    slab({-18, 0, 50}, {50, 0.6F, 33}, style.ground.water);
    slab({8, 0, 2}, {56, 0.9F, 56}, style.ground.dry_grass);
    const RigLook& rig = for_tier(style.rigs, tier);
    for (const std::string& model : {rig.derrick, rig.pump}) {
        land.add(model, style.company.srgb, {8, 0, 2}, 62 / look.models[rig.derrick].height);
    }
    Random dice{derive_seed(0, palette)};
    constexpr int props = 11;
    for (int prop = 0; prop < props; ++prop) {
        const double angle = 2.9 + 0.37 * prop + dice.uniform(0, 0.2);
        const glm::vec3 at = glm::dvec3(std::cos(angle), 0, std::sin(angle)) * dice.uniform(46, 70);
        const Species& kind = prop % 5 == 4 ? style.rock : style.trees[dice.below(style.trees.size())];
        land.add(kind.model, glm::mix(kind.from.srgb, kind.to.srgb, dice.unit()), at);
    }
    return land.paint(size);
}

} // namespace wildcatter::present
