#include "wildcatter/present/career/county_map.hpp"

#include "present/pictures/easel.hpp"
#include "wildcatter/core/noise.hpp"
#include "wildcatter/core/random.hpp"

namespace wildcatter::present {

namespace {

constexpr glm::vec2 county_size{CareerRules::columns, CareerRules::rows};
constexpr int facets_per_lease = 6;
/// Heights, in leases, of what lies flat: each must show over the one before.
constexpr float field_level = 0.03F;
constexpr float line_level = 0.04F;

glm::vec3 onto_county_picture(glm::vec3 point) {
    const float southward = point.z / county_size.y;
    const float width = 0.97F * (0.88F + 0.12F * southward);
    return {0.5F + (point.x / county_size.x - 0.5F) * width, 0.04F + 0.885F * southward - 0.085F * point.y,
            point.z + 2 * point.y};
}

class CountyPainter {
public:
    CountyPainter(const Look& look, const CareerView& view, glm::ivec2 size, glm::vec3 background)
        : look_(look), view_(view), usual_(look.palettes.at("")), dice_{view.state.scenery},
          easel_(size, background, onto_county_picture, {0, 1, 0.8F}, {-0.7F, 1, 0.25F}) {}

    io::ColourImage paint() {
        paint_ground();
        paint_side();
        paint_borders();
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            paint_lease(lease);
        }
        paint_railway();
        return easel_.picture();
    }

private:
    float noise(glm::vec2 spot, double wavelength, std::uint64_t purpose) const {
        return static_cast<float>(
            layered_noise(combine(view_.state.scenery, purpose), {spot.x + 0.3, spot.y + 0.7}, wavelength, 2));
    }

    float roll(float low, float high) { return static_cast<float>(dice_.uniform(low, high)); }

    const Region& region_at(glm::vec2 spot) const {
        const glm::uvec2 cell(glm::clamp(spot, glm::vec2(0), county_size - 1.0F));
        return view_.rules.region_of(cell.y * CareerRules::columns + cell.x);
    }

    const Style& style_of(const Region& region) const {
        const auto palette = look_.palettes.find(region.palette);
        return palette == look_.palettes.end() ? usual_ : palette->second;
    }

    bool is_lake(glm::vec2 spot) const {
        const float inland = std::min(std::abs(spot.x - county_size.x / 2), std::abs(spot.y - county_size.y / 2));
        return region_at(spot).landform == Landform::lakes &&
               noise(spot, 1.7, 3) + 0.4F * std::max(0.0F, 0.7F - inland) < -0.1F;
    }

    /// Land that has not been opened is drawn faintly.
    glm::vec3 lit(glm::vec2 spot, glm::vec3 colour) const {
        const glm::vec3 grey(glm::dot(colour, glm::vec3(0.3F, 0.55F, 0.15F)));
        return region_at(spot).opens <= view_.coming_season()
                   ? colour
                   : glm::mix(glm::mix(colour, grey, 0.25F), glm::vec3(0.85F, 0.79F, 0.66F), 0.3F);
    }

    void stand(glm::vec2 spot, Part part, glm::vec3 colour) {
        part.at += glm::vec3(spot.x, 0, spot.y);
        easel_.paint(part, lit(spot, colour));
    }

    void lay(glm::vec2 low, glm::vec2 high, float level, glm::vec3 colour) {
        easel_.paint({{low.x, level, low.y}, {low.x, level, high.y}, {high.x, level, high.y}, {high.x, level, low.y}},
                     colour);
    }

    glm::vec3 ground_colour(glm::vec2 spot) const {
        const glm::vec2 wandered = spot + 0.7F * glm::vec2(noise(spot, 1.3, 1), noise(spot, 1.3, 2));
        const GroundColours& ground = style_of(region_at(wandered)).ground;
        if (is_lake(spot)) {
            return style_of(region_at(spot)).ground.water.srgb;
        }
        const float patch = 2 * noise(spot, 1.6, 4);
        return glm::mix(ground.meadow.srgb, (patch > 0 ? ground.dry_grass : ground.lush).srgb,
                        std::min(1.0F, std::abs(patch)));
    }

    void paint_ground() {
        const glm::ivec2 facets = glm::ivec2(county_size) * facets_per_lease;
        const auto corner = [&](int x, int z) {
            Random dice{combine(view_.state.scenery, z * (facets.x + 1) + x)};
            const bool is_edge = x % facets.x == 0 || z % facets.y == 0;
            const auto wobble = [&] { return is_edge ? 0 : static_cast<float>(dice.uniform(-0.3, 0.3)); };
            glm::vec3 point(x, 0, z);
            for (int axis = 0; axis < 3; ++axis) {
                point[axis] += wobble() * (axis == 1 ? 0.3F : 1);
            }
            return point / float{facets_per_lease};
        };
        for (int z = 0; z < facets.y; ++z) {
            for (int x = 0; x < facets.x; ++x) {
                for (const glm::vec3 third : {corner(x + 1, z), corner(x, z + 1)}) {
                    const Polygon face{corner(x, z), corner(x + 1, z + 1), third};
                    const glm::vec3 middle = (face[0] + face[1] + face[2]) / 3.0F;
                    easel_.paint(face, lit({middle.x, middle.z}, ground_colour({middle.x, middle.z})));
                }
            }
        }
    }

    void paint_side() {
        constexpr int beds = 5;
        constexpr float step = 0.25F;
        const auto edge = [&](int piece, int bed) {
            const float x = step * static_cast<float>(piece);
            const float wave = bed % beds == 0 ? 0 : 0.12F * noise({x, 0.3F * static_cast<float>(bed)}, 2, 5);
            return glm::vec3(x, -0.13F * static_cast<float>(bed) + wave, county_size.y);
        };
        for (int bed = 0; bed < beds; ++bed) {
            for (int piece = 0; piece < static_cast<int>(county_size.x / step); ++piece) {
                easel_.paint({edge(piece, bed), edge(piece + 1, bed), edge(piece + 1, bed + 1), edge(piece, bed + 1)},
                             usual_.strata[bed % usual_.strata.size()].colour.srgb);
            }
        }
    }

    void paint_borders() {
        constexpr float half = 0.009F;
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            const glm::vec2 corner = corner_of(lease);
            const glm::vec3 colour = 0.62F * lit(corner, style_of(region_at(corner)).ground.meadow.srgb);
            lay(corner - half, corner + glm::vec2(1, half), line_level, colour);
            lay(corner - half, corner + glm::vec2(half, 1), line_level, colour);
        }
    }

    void paint_trees(glm::vec2 corner, int count, Shape shape) {
        const std::vector<Species>& kinds = style_of(region_at(corner)).trees;
        for (int tree = 0; tree < count; ++tree) {
            const float x = roll(0.08F, 0.92F);
            const glm::vec2 spot = corner + glm::vec2(x, roll(0.15F, 0.95F));
            const Species& kind = kinds[dice_.below(kinds.size())];
            const float grown = roll(0, 1);
            const glm::vec3 size =
                glm::vec3(0.13F, shape == Shape::cone ? 0.26F : 0.17F, 0.13F) * (0.8F + 0.5F * grown);
            if (!is_lake(spot)) {
                stand(spot, {.shape = shape, .size = size, .sides = 6}, glm::mix(kind.from.srgb, kind.to.srgb, grown));
            }
        }
    }

    void paint_house(glm::vec2 spot, float size) {
        const glm::vec3 roof = usual_.town.paints[dice_.below(usual_.town.paints.size())].srgb;
        stand(spot, {.size = glm::vec3(1, 0.8F, 0.7F) * size}, {0.95F, 0.92F, 0.84F});
        stand(spot, {.shape = Shape::roof, .at = {0, 0.8F * size, 0}, .size = glm::vec3(1.15F, 0.5F, 0.85F) * size},
              roof);
    }

    void paint_farm(glm::vec2 spot, const GroundColours& ground) {
        const glm::vec3 crop = glm::mix(ground.dry_grass.srgb, ground.soil.srgb, roll(0, 0.7F));
        for (int furrow = -3; furrow < 3; ++furrow) {
            const glm::vec2 start = spot + glm::vec2(-0.22F, 0.05F * static_cast<float>(furrow));
            lay(start, start + glm::vec2(0.44F, 0.05F), field_level, lit(spot, crop * (furrow % 2 == 0 ? 1 : 0.88F)));
        }
        paint_house(spot + glm::vec2(0.27F, -0.08F), 0.11F);
    }

    void paint_mesa(glm::vec2 spot, const GroundColours& ground) {
        const float width = roll(0.35F, 0.7F);
        const glm::vec3 turn(0, roll(0, 90), 0);
        stand(spot,
              {.shape = Shape::cylinder,
               .size = {width, 0.12F, width * 0.8F},
               .rotate = turn,
               .taper = 0.66F,
               .sides = 6},
              ground.soil.srgb);
        stand(spot,
              {.shape = Shape::cylinder,
               .size = {width * 0.62F, roll(0.22F, 0.4F), width * 0.5F},
               .rotate = turn,
               .taper = 0.85F,
               .sides = 6},
              ground.rock.srgb);
    }

    void paint_peak(glm::vec2 spot, const GroundColours& ground) {
        constexpr float snow = 0.42F;
        const float width = roll(0.55F, 1);
        const glm::vec3 size(width, width * roll(0.75F, 1), width * 0.8F);
        const glm::vec3 turn(0, roll(0, 90), 0);
        stand(spot, {.shape = Shape::cone, .size = size, .rotate = turn, .sides = 5}, ground.rock.srgb);
        stand(spot,
              {.shape = Shape::cone,
               .at = {0, size.y * (1.01F - snow), 0},
               .size = size * snow,
               .rotate = turn,
               .sides = 5},
              {0.97F, 0.98F, 1});
    }

    void paint_derricks(glm::vec2 corner, const Worked& worked) {
        constexpr std::array<glm::vec2, 3> spots{{{0.5F, 0.56F}, {0.24F, 0.5F}, {0.76F, 0.5F}}};
        const glm::vec3 paint = usual_.paint_of(worked.by).srgb;
        stand(corner + glm::vec2(0.5F, 0.52F),
              {.shape = Shape::cylinder, .size = {0.84F, field_level, 0.42F}, .sides = 9},
              style_of(region_at(corner)).ground.sand.srgb * 0.85F);
        for (const glm::vec2 spot :
             std::span(spots).first(std::clamp<std::size_t>(std::lround(1.6 * worked.richness), 1, 3))) {
            stand(corner + spot, {.size = {0.2F, 0.06F, 0.16F}}, paint);
            stand(corner + spot,
                  {.shape = Shape::lattice, .size = {0.17F, 0.56F, 0.15F}, .taper = 0.2F, .gauge = 0.022F, .sides = 3},
                  {0.3F, 0.2F, 0.13F});
        }
    }

    void paint_lease(LeaseId lease) {
        const glm::vec2 corner = corner_of(lease);
        const Region& region = view_.rules.region_of(lease);
        const GroundColours& ground = style_of(region).ground;
        // A lease keeps its scenery, whatever is done on the others.
        dice_ = {combine(derive_seed(view_.state.scenery, "lease"), lease)};
        const float x = roll(0.35F, 0.62F);
        const glm::vec2 spot = corner + glm::vec2(x, roll(0.45F, 0.7F));
        const bool has_feature = dice_.chance(region.landform == Landform::peaks ? 0.8 : 0.5);
        if (const Worked* worked = find_id(view_.state.worked, lease)) {
            paint_derricks(corner, *worked);
            return;
        }
        switch (has_feature ? region.landform : Landform::lakes) {
        case Landform::farms: paint_farm(spot, ground); break;
        case Landform::mesas: paint_mesa(spot, ground); break;
        case Landform::peaks: paint_peak(spot, ground); break;
        case Landform::lakes: break;
        }
        constexpr std::array trees{3, 1, 8, 6};
        paint_trees(corner, trees.at(static_cast<std::size_t>(region.landform)),
                    region.landform >= Landform::lakes ? Shape::cone : Shape::ball);
    }

    void paint_railway() {
        const glm::vec2 town = county_size / 2.0F;
        lay({0, town.y - 0.07F}, {county_size.x, town.y + 0.07F}, line_level + 0.01F, usual_.ground.street.srgb);
        for (int sleeper = 0; sleeper < 10 * CareerRules::columns; ++sleeper) {
            const float x = 0.1F * static_cast<float>(sleeper) + 0.03F;
            lay({x, town.y - 0.06F}, {x + 0.035F, town.y + 0.06F}, line_level + 0.02F, {0.33F, 0.23F, 0.16F});
        }
        for (const float rail : {-0.04F, 0.022F}) {
            lay({0, town.y + rail}, {county_size.x, town.y + rail + 0.018F}, line_level + 0.03F, glm::vec3(0.14F));
        }
        for (int wagon = 0; wagon < 2 + view_.state.season / 2; ++wagon) {
            const glm::vec3 at{town.x + 1.1F + 0.27F * static_cast<float>(wagon), 0.13F, town.y};
            easel_.paint({.shape = Shape::cylinder, .at = at, .size = {0.13F, 0.23F, 0.13F}, .rotate = {0, 0, -90}},
                         wagon == 0 ? glm::vec3(0.75F, 0.2F, 0.15F) : glm::vec3(0.3F, 0.32F, 0.36F));
            easel_.paint({.shape = Shape::cylinder,
                          .at = at + glm::vec3(wagon == 0 ? 0.04F : 0.11F, 0, 0),
                          .size = {0.05F, wagon == 0 ? 0.2F : 0.11F, 0.05F}},
                         glm::vec3(0.16F));
        }
        dice_ = {view_.state.scenery};
        for (int house = 0; house < 5 + view_.state.season; ++house) {
            const auto [column, side] = std::div(house, 2);
            const float along = 0.1F * static_cast<float>(column) * (column % 2 == 0 ? -1.0F : 1);
            paint_house(town + glm::vec2(along - 0.1F, side == 0 ? -0.15F : 0.24F), roll(0.12F, 0.17F));
        }
    }

    const Look& look_;
    const CareerView& view_;
    const Style& usual_;
    Random dice_;
    Easel easel_;
};

} // namespace

glm::vec2 on_county_map(glm::vec2 spot) {
    return onto_county_picture({spot.x, line_level, spot.y});
}

io::ColourImage paint_county(const Look& look, const CareerView& view, glm::ivec2 size, glm::vec3 background) {
    return CountyPainter(look, view, size, background).paint();
}

} // namespace wildcatter::present
