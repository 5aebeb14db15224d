#include "sim/earth/systems.hpp"
#include "wildcatter/rules/flight/flight.hpp"

namespace wildcatter::sim {

namespace {

constexpr Metres camp_radius = 44;
constexpr Metres helipad_radius = 16;
constexpr Metres helipad_clearing = 20;
constexpr Metres site_radius = 17;
constexpr Metres site_clearing = 40;
constexpr Metres street_radius = 14;
constexpr Metres road_radius = 8;
constexpr Metres verge_radius = 23;
constexpr Metres lot_radius = 21;
constexpr double slope_of_bare_soil = 0.43;
constexpr double slope_of_bare_rock = 0.5;
constexpr Metres beach_height = 0.9;

std::vector<Footprint> footprints_of(const World& world) {
    std::vector<Footprint> prints;
    const auto add = [&](Place from, Place to, Metres radius, Cover cover) {
        prints.push_back({from.x, from.z, to.x, to.z, radius, cover});
    };
    const auto add_site = [&](Place place, Metres footing, Metres clearing) {
        add(place, place, footing, Cover::footing);
        add(place, place, clearing, Cover::cleared);
    };
    for (const Place camp : std::span(world.stage->terrain.camps).first(world.state.companies.size())) {
        add_site(camp, camp_radius, camp_radius);
        add_site(helipad(world.stage->terrain, camp).place(), helipad_radius, helipad_clearing);
    }
    for (const Company& company : world.state.companies) {
        for_each_site(company, [&]<class Site>(const Site& site) {
            if constexpr (!std::is_same_v<Site, Probe>) {
                add_site(site.plot.ground.place(), site_radius, site_clearing);
            }
        });
    }
    for (const Road& road : world.state.transport.roads) {
        for (std::size_t i = 1; i < road.points.size(); ++i) {
            add(road.points[i - 1], road.points[i], road.is_street ? street_radius : road_radius,
                road.is_street ? Cover::town : Cover::road);
            add(road.points[i - 1], road.points[i], verge_radius, Cover::cleared);
        }
    }
    for (const Lot& lot : world.state.transport.town.lots) {
        if (lot.use != Lot::Use::lamp) {
            add(lot.place, lot.place, lot_radius, Cover::town);
        }
    }
    std::ranges::sort(prints);
    return prints;
}

/// A quick test that whatever lies within `reach` of the line passes, with a metre to spare for rounding.
bool is_in_box(Place place, Place from, Place to, Metres reach) {
    return std::abs(2 * place.x - from.x - to.x) < std::abs(to.x - from.x) + 2 * (reach + 1) &&
           std::abs(2 * place.z - from.z - to.z) < std::abs(to.z - from.z) + 2 * (reach + 1);
}

void repaint(World& world, PatchId patch) {
    const Grid grid = Grid::of(world.land.terrain);
    const Place middle = grid.centre(grid.spot_in(patch) + Spot{patch_side / 2, patch_side / 2});
    const Spot corner = grid.spot_in(patch);
    std::array<Cover, patch_texels> covers{};
    for (const Footprint& print : world.footprints) {
        const Place from{print.from_x, print.from_z};
        const Place to{print.to_x, print.to_z};
        if (const Metres reach = print.radius + 0.75 * patch_side * grid.pitch;
            !is_in_box(middle, from, to, reach) || Grid::gap_to_line(middle, from, to) > reach) {
            continue;
        }
        const Spot first =
            grid.spot_at(Place{std::min(from.x, to.x), std::min(from.z, to.z)} - Place{print.radius, print.radius});
        const Spot last =
            grid.spot_at(Place{std::max(from.x, to.x), std::max(from.z, to.z)} + Place{print.radius, print.radius});
        for (int row = std::max(first.row - corner.row, 0); row <= std::min(last.row - corner.row, patch_side - 1);
             ++row) {
            for (int column = std::max(first.column - corner.column, 0);
                 column <= std::min(last.column - corner.column, patch_side - 1); ++column) {
                Cover& cover = covers[row * patch_side + column];
                if (cover < print.cover &&
                    Grid::gap_to_line(grid.centre(corner + Spot{column, row}), from, to) < print.radius) {
                    cover = print.cover;
                }
            }
        }
    }
    bool has_changed = false;
    for (int index = 0; index < patch_texels; ++index) {
        Cover& cover = world.land.cover[grid.index_of(corner + Spot{index % patch_side, index / patch_side})];
        has_changed = std::exchange(cover, covers[index]) != covers[index] || has_changed;
    }
    if (has_changed) {
        stir(world, patch);
    }
}

} // namespace

std::vector<Matter> natural_matter(const Terrain& terrain) {
    std::vector<Matter> matter;
    matter.reserve(terrain.heights.size());
    for (int row = 0; row < terrain.samples; ++row) {
        for (int column = 0; column < terrain.samples; ++column) {
            const Place fall{terrain.sample(column + 2, row) - terrain.sample(column - 2, row),
                             terrain.sample(column, row + 2) - terrain.sample(column, row - 2)};
            const double slope = distance(fall, {}) / (4 * terrain.spacing);
            const Matter upland = slope > slope_of_bare_soil ? Matter::soil : Matter::grass;
            const Matter loose =
                terrain.sample(column, row) < terrain.water_level + beach_height ? Matter::sand : upland;
            matter.push_back(slope > slope_of_bare_rock ? Matter::rock : loose);
        }
    }
    // The litter under neighbouring trees touches, so fire runs through a grove but not from a lone tree.
    constexpr Metres litter = 13;
    for (const Tree& tree : terrain.trees) {
        Grid{terrain.samples, terrain.spacing}.near(tree.place, tree.place, litter, [&](Spot sample, Metres) {
            Matter& here = matter[static_cast<std::size_t>(sample.row) * terrain.samples + sample.column];
            here = here == Matter::grass ? Matter::wood : here;
        });
    }
    return matter;
}

void restamp(World& world, PatchId patch) {
    // The tick keeps stamps apart after a load or a seek, which starts the count again.
    world.land.texel_stamps[patch] =
        static_cast<std::uint64_t>(world.state.tick + 1) << 24U | (++world.stirrings.count & 0xFFFFFFU);
}

void stir(World& world, PatchId patch) {
    restamp(world, patch);
    for (Patches* patches : {&world.stirrings.oil, &world.stirrings.water, &world.stirrings.soil}) {
        patches->insert(patch);
    }
}

void lay_cover(World& world) {
    if (!world.rules().earth) {
        return;
    }
    std::vector<Footprint> prints = footprints_of(world);
    std::vector<Footprint> changed;
    std::ranges::set_symmetric_difference(prints, world.footprints, std::back_inserter(changed));
    world.footprints = std::move(prints);

    const Grid grid = Grid::of(world.land.terrain);
    const Grid patches{grid.patches_across(), patch_side * grid.pitch};
    Patches touched;
    for (const Footprint& print : changed) {
        patches.near({print.from_x, print.from_z}, {print.to_x, print.to_z}, print.radius + 0.75 * patches.pitch,
                     [&](Spot patch, Metres) { touched.insert(patches.index_of(patch)); });
    }
    for (const PatchId patch : touched) {
        repaint(world, patch);
    }
}

void restore_land(World& world) {
    Land& land = world.land;
    const Terrain& natural = world.stage->terrain;
    land.terrain = natural;
    if (!world.rules().earth) {
        return;
    }
    const Grid grid = Grid::of(natural);
    land.cover.resize(static_cast<std::size_t>(grid.side) * grid.side);
    land.shape_stamps.resize(grid.patches());
    land.texel_stamps.resize(grid.patches());
    lay_cover(world);

    for_each_field(world.state.earth, [&](std::string_view, const auto& patches) {
        for (const auto& patch : patches) {
            stir(world, patch.id);
        }
    });
    for (const Scar& scar : world.state.earth.scars) {
        raise_heights(world, scar);
    }
}

void raise_heights(World& world, const Scar& scar) {
    const Terrain& natural = world.stage->terrain;
    const Grid grid = Grid::of(natural);
    stir(world, scar.id);
    for (int index = 0; index < patch_texels; ++index) {
        const Spot spot = grid.spot_in(scar.id, index);
        float& height =
            world.land.terrain.heights[static_cast<std::size_t>(spot.row / 2) * natural.samples + spot.column / 2];
        const float now = natural.sample(spot.column / 2, spot.row / 2) + static_cast<float>(scar.rise[spot]) / 100;
        if (spot.is_sample() && height != now) {
            height = now;
            world.land.shape_stamps[scar.id] = world.land.texel_stamps[scar.id];
        }
    }
}

} // namespace wildcatter::sim
