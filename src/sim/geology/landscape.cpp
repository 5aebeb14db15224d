#include "wildcatter/sim/geology/landscape.hpp"

#include "sim/geology/systems.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/noise.hpp"
#include "wildcatter/core/random.hpp"
#include "wildcatter/rules/haulage/transport.hpp"
#include "wildcatter/rules/rivalry/county.hpp"

#include <algorithm>
#include <limits>

namespace wildcatter::sim {
namespace {

constexpr Metres clearing_radius = 105;
/// A depot's rails run this far to the east and to the west.
constexpr Metres sidings = 5.5 * tile_pitch;

Metres control_height(const Setup& setup, Place place) {
    const LandRules& land = setup.rules.land;
    const double region = layered_noise(derive_seed(setup.seed, "regions"), place, land.region_wavelength, 1);
    const double roughness = maths::mix(0.22, 1.0, maths::smoothstep(-0.2, 0.3, region));
    const double hills = layered_noise(derive_seed(setup.seed, "hills"), place, land.hill_wavelength, 4, 0.42);
    // Rough country also stands higher, which leaves the lakes to the plains.
    return land.hill_height * setup.roughness * (roughness * (hills + 0.3) + 0.1 * region);
}

void raise_hills(Terrain& terrain, const Setup& setup) {
    const int step = setup.rules.land.control_step;
    const int controls = (terrain.samples - 1) / step + 4;
    std::vector<double> grid;
    for (int row = 0; row < controls; ++row) {
        for (int column = 0; column < controls; ++column) {
            grid.push_back(control_height(setup, Place{column - 1.0, row - 1.0} * (step * terrain.spacing)));
        }
    }
    terrain.heights.reserve(static_cast<std::size_t>(terrain.samples) * terrain.samples);
    for (int row = 0; row < terrain.samples; ++row) {
        const auto down = b_spline_weights(static_cast<double>(row % step) / step);
        for (int column = 0; column < terrain.samples; ++column) {
            const auto across = b_spline_weights(static_cast<double>(column % step) / step);
            double height = 0;
            for (int j = 0; j < 4; ++j) {
                for (int i = 0; i < 4; ++i) {
                    height += down[j] * across[i] * grid[(row / step + j) * controls + column / step + i];
                }
            }
            terrain.heights.push_back(static_cast<float>(height));
        }
    }
}

void stretch_image(Terrain& terrain, const Heightmap& image, Metres relief) {
    const double last = terrain.samples - 1;
    for (int row = 0; row < terrain.samples; ++row) {
        for (int column = 0; column < terrain.samples; ++column) {
            terrain.heights.push_back(static_cast<float>(relief * image.at(column / last, row / last)));
        }
    }
}

Metres lake_level(std::vector<float> heights, double share) {
    const auto shore = heights.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(heights.size()));
    std::nth_element(heights.begin(), shore, heights.end());
    const float lowest = *std::ranges::min_element(heights);
    // A flat floor would flood all at once.
    return *shore > lowest + 1 ? *shore : lowest - 2;
}

Place kept_from_edge(const Terrain& terrain, Place place, Metres margin) {
    return {std::clamp(place.x, margin, terrain.extent() - margin),
            std::clamp(place.z, margin, terrain.extent() - margin)};
}

/// Lower is better: gentle, dry ground all round.
double awkwardness(const Terrain& terrain, Place place) {
    double sum = 0;
    for (int spoke = 0; spoke < 8; ++spoke) {
        const Place near = place + heading(maths::pi * spoke / 4) * 70;
        sum += terrain.slope(near) + (terrain.height(near) < terrain.water_level + 2 ? 1 : 0);
    }
    return sum;
}

void choose_clearings(Terrain& terrain, Metres apart, Random dice) {
    const Place centre{terrain.extent() / 2, terrain.extent() / 2};
    double best = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < 120; ++attempt) {
        const Place away = heading(dice.uniform(0, 2 * maths::pi));
        const Place middle = centre + away * dice.uniform(0, 0.16 * terrain.extent());
        // Roughly east and west of each other, so that the opening view shows both.
        const Place axis = heading(dice.uniform(-0.5, 0.5));
        const std::vector<Place> pair{middle - axis * (apart / 2), middle + axis * (apart / 2)};
        const Place camp = middle + Place{axis.z, -axis.x} * 70;
        const double score = awkwardness(terrain, pair[0]) + awkwardness(terrain, pair[1]) + awkwardness(terrain, camp);
        if (score < best) {
            best = score;
            terrain.clearings = pair;
            terrain.camps = {camp};
        }
    }
}

/// With rivals, the four parcels at the corners of the middle one each hold a camp between two clearings, so all are as
/// far from the town. The player's is any of them.
void lay_out_homesteads(Terrain& terrain, const Plat& plat, Random dice) {
    constexpr std::array<Place, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const Place middle = plat.centre(plat.count() / 2);
    const std::size_t first = dice.below(corners.size());
    // The first two rivals are the player's neighbours.
    for (const std::size_t turn : {0, 1, 3, 2}) {
        const Place out = corners.at((first + turn) % corners.size());
        terrain.camps.push_back(middle + out * plat.size);
        for (const Metres side : {-110, 110}) {
            terrain.clearings.push_back(terrain.camps.back() + Place{side, -side * out.x * out.z});
        }
    }
}

/// Each takes its two clearings with it.
void move_camps(Terrain& terrain, std::span<const Place> placed) {
    for (std::size_t camp = 0; camp < std::min(placed.size(), terrain.camps.size()); ++camp) {
        const Place place = kept_from_edge(terrain, placed[camp], settled_margin);
        for (Place& clearing : std::span(terrain.clearings).subspan(2 * camp, 2)) {
            clearing = kept_from_edge(terrain, clearing + place - terrain.camps[camp], settled_margin / 2);
        }
        terrain.camps[camp] = place;
    }
}

/// A district's middle lies between four tiles.
Place on_lattice(Place place) {
    return Place{std::floor(place.x / tile_pitch) + 0.5, std::floor(place.z / tile_pitch) + 0.5} * tile_pitch;
}

/// The town goes on the easiest ground behind the camp, or with rivals in the middle, and any other buyer on the rim,
/// far from it.
void choose_buyers(Terrain& terrain, const RuleSet& rules) {
    std::vector<Place> spots;
    for (int spot = -4; spot <= 4; ++spot) {
        spots.push_back(
            on_lattice(terrain.camps.front() + heading(0.16 * spot - maths::pi / 2) * rules.haulage->town.from_camp));
        spots.back().z = std::max(spots.back().z, 6.5 * tile_pitch);
        spots.back() = on_lattice(kept_from_edge(terrain, spots.back(), settled_margin));
    }
    const auto difficulty = [&](Place place) {
        return awkwardness(terrain, place - Place{70, 0}) + awkwardness(terrain, place + Place{70, 0});
    };
    const bool is_shared = terrain.camps.size() > 1;
    const Place town = is_shared ? on_lattice(Place{terrain.extent(), terrain.extent()} * 0.5)
                                 : std::ranges::min(spots, {}, difficulty);
    terrain.buyers = {town};

    spots.clear();
    for (int spot = is_shared ? 9 : 2; spot <= (is_shared ? 11 : 18); ++spot) {
        spots.push_back(on_lattice({terrain.extent() * spot / 20, terrain.extent() - 3.5 * tile_pitch}));
        if (is_shared) {
            spots.push_back(on_lattice({terrain.extent() * spot / 20, 3.5 * tile_pitch}));
        }
    }
    terrain.buyers.resize(rules.markets.size(), std::ranges::min(spots, {}, [&](Place place) {
                              return difficulty(place) + distance(place, town) / 900;
                          }));
    if (terrain.buyers.size() == max_buyers) {
        const Metres middle = terrain.extent() / 2;
        terrain.buyers.back() =
            std::ranges::max({on_lattice({sidings, middle}), on_lattice({terrain.extent() - sidings, middle})}, {},
                             [&](Place place) { return distance(place, town); });
    }
}

void move_buyers(Terrain& terrain, const Setup& setup) {
    for (const PlacedBuyer& placed : setup.placed.buyers) {
        if (const std::optional<Tier> buyer = tier_of(setup.rules.markets, placed.id)) {
            terrain.buyers[*buyer] = on_lattice(
                {kept_from_edge(terrain, placed.at, sidings).x, kept_from_edge(terrain, placed.at, settled_margin).z});
        }
    }
}

/// Presses the ground into a shallow cone about a dry level, so that even a cliff or a lake can be built on.
void level_around(Terrain& terrain, Place centre, double grade, double breadth = 1) {
    const Metres radius = 280 * breadth;
    const Metres level = std::max(terrain.height(centre), terrain.water_level + 4);
    for (int row = 0; row < terrain.samples; ++row) {
        for (int column = 0; column < terrain.samples; ++column) {
            const Metres away = distance(centre, Place{column * terrain.spacing, row * terrain.spacing});
            if (away < radius) {
                float& height = terrain.heights[static_cast<std::size_t>(row) * terrain.samples + column];
                const Metres leeway = 1e-3 + grade * away + maths::square(maths::square(away / (52 * breadth)));
                const Metres rise = height - level;
                const Metres pressed = rise * leeway / std::sqrt(leeway * leeway + rise * rise);
                height = static_cast<float>(level +
                                            maths::mix(pressed, rise, maths::smoothstep(200 * breadth, radius, away)));
            }
        }
    }
}

void plant_groves(Terrain& terrain, const LandRules& land, std::uint64_t seed) {
    Random dice{derive_seed(seed, "trees")};
    const std::uint64_t groves = derive_seed(seed, "groves");
    const int count = static_cast<int>(terrain.extent() / land.tree_spacing);
    for (int spot = 0; spot < count * count; ++spot) {
        const int row = spot / count;
        Place place;
        place.x = (spot % count + dice.unit()) * land.tree_spacing;
        place.z = (row + dice.unit()) * land.tree_spacing;
        const double grove = layered_noise(groves, place, land.grove_wavelength, 2);
        const bool grows = dice.chance(0.006 + 0.8 * maths::smoothstep(0.13, 0.3, grove));
        const auto is_cleared = [&](Place clearing) { return distance(place, clearing) < clearing_radius; };
        if (!grows || !terrain.contains(place, 14) || terrain.height(place) < terrain.water_level + 1.5 ||
            terrain.slope(place) > 0.6 || std::ranges::any_of(terrain.camps, is_cleared) ||
            std::ranges::any_of(terrain.clearings, is_cleared)) {
            continue;
        }
        // Neighbours are mostly of one kind.
        const double kind = 0.5 + 1.1 * layered_noise(groves + 1, place, 2 * land.grove_wavelength, 1);
        Tree tree{place};
        tree.variety = static_cast<float>(std::clamp(kind + dice.uniform(-0.2, 0.2), 0.0, 1.0));
        tree.size = static_cast<float>(dice.unit());
        terrain.trees.push_back(tree);
    }
}

} // namespace

Terrain make_terrain(const Setup& setup) {
    const LandRules& land = setup.rules.land;
    Terrain terrain{.samples = land.samples, .spacing = land.spacing};
    if (setup.heightmap) {
        stretch_image(terrain, *setup.heightmap, land.heightmap_relief * setup.roughness);
    } else {
        raise_hills(terrain, setup);
    }
    // The sea stands a little under the shore, so that the lowest land is dry.
    constexpr double sea_below_shore = 0.85;
    terrain.water_level = setup.heightmap && setup.heightmap->shore
                              ? sea_below_shore * *setup.heightmap->shore * land.heightmap_relief * setup.roughness
                              : lake_level(terrain.heights, land.lake_share);
    const Random dice{derive_seed(setup.seed, "clearings")};
    if (setup.rivalry.cast.empty()) {
        choose_clearings(terrain, setup.rules.geology.starters.apart, dice);
    } else {
        lay_out_homesteads(terrain, Plat::of(terrain.extent(), setup.rivalry.leases.parcel_size), dice);
    }
    move_camps(terrain, setup.placed.camps);
    if (setup.rules.haulage) {
        choose_buyers(terrain, setup.rules);
        move_buyers(terrain, setup);
    }
    // After the places are chosen, so that a new hill does not send the town elsewhere.
    for (const LandShape& shape : setup.placed.shapes) {
        press_shape(terrain, shape, derive_seed(setup.seed, "shapes"));
    }
    for (const Place& buyer : terrain.buyers) {
        level_around(terrain, buyer, 0.04, &buyer == terrain.buyers.data() ? 1.8 : 1.1);
    }
    for (const Place camp : terrain.camps) {
        level_around(terrain, camp, 0.03);
    }
    for (const Place clearing : terrain.clearings) {
        level_around(terrain, clearing, 0.14);
    }
    plant_groves(terrain, land, setup.seed);
    return terrain;
}

} // namespace wildcatter::sim
