#include "sim/earth/systems.hpp"
#include "sim/haulage/systems.hpp"

namespace wildcatter::sim {

namespace {

/// Brings the heights and the atlas up to date with the scars of these patches.
void reshape(World& world, const Patches& patches) {
    const Grid grid = Grid::of(world.land.terrain);
    for (const PatchId patch : patches) {
        raise_heights(world, *find_patch(world.state.earth.scars, patch));
    }
    for (const PatchId patch : patches) {
        for (const Tile tile : world.atlas.tiles_on(grid, patch)) {
            world.atlas.resurvey(world.land.terrain, tile);
        }
    }
}

void cut_roads(World& world, Place crater) {
    Transport& transport = world.state.transport;
    const CompanyView view = world.view();
    std::vector<Road> pieces;
    const std::size_t cut = std::erase_if(transport.roads, [&](const Road& road) {
        if (!is_cut_by_crater(view, road, crater)) {
            return false;
        }
        for (Road& piece : pieces_beside_crater(view, road, crater)) {
            piece.id = static_cast<RoadId>(++transport.last_id);
            pieces.push_back(std::move(piece));
        }
        return true;
    });
    if (cut > 0) {
        pieces.resize(std::min(pieces.size(), max_roads - std::min(max_roads, transport.roads.size())));
        transport.roads.insert(transport.roads.end(), pieces.begin(), pieces.end());
        redraw_atlas(world);
    }
}

struct Slide {
    Spot from;
    Spot to;
    /// Centimetres.
    int amount = 0;
};

void find_slides(const MaterialMap& map, const Matters& materials, const Scar& scar, std::vector<Slide>& slides) {
    const Terrain& terrain = map.land.terrain;
    for (int index = 0; index < patch_texels; ++index) {
        const Spot from = map.grid().spot_in(scar.id, index);
        if (!from.is_sample() || scar.rise[from] == 0 || !is_workable(map, from)) {
            continue;
        }
        const std::optional<double> repose = materials[static_cast<Matter>(scar.matter[from])].repose;
        for (const Spot way : four_ways) {
            const Spot to = from + way + way;
            const Metres fall =
                terrain.sample(from.column / 2, from.row / 2) - terrain.sample(to.column / 2, to.row / 2);
            // With four neighbours each taking a share, none can be left higher than the giver or past the limits.
            const int amount = std::min({static_cast<int>(100 * (fall - repose.value_or(1e3) * terrain.spacing)) / 8,
                                         (max_rise + scar.rise[from]) / 4, (max_rise - map.rise(to)) / 4});
            if (amount > 0 && is_workable(map, to)) {
                slides.push_back({from, to, amount});
            }
        }
    }
}

} // namespace

void do_earthwork(World& world, const Earthwork& work) {
    const Grid grid = Grid::of(world.land.terrain);
    Patches touched;
    for (const Cut& cut : work.cuts) {
        Scar& scar = open_patch(world.state.earth.scars, grid.patch_of(cut.spot));
        scar.rise[cut.spot] = static_cast<std::int16_t>(scar.rise[cut.spot] + (cut.spot.is_sample() ? cut.lift : 0));
        scar.damage[cut.spot] = static_cast<std::int16_t>(cut.damage);
        scar.matter[cut.spot] = cut.matter ? static_cast<std::int16_t>(*cut.matter) : scar.matter[cut.spot];
        touched.insert(scar.id);
    }
    reshape(world, touched);
}

void blast(World& world, Place place) {
    const Metres radius = world.rules().earth->digging.blast_radius;
    cut_roads(world, place);
    do_earthwork(world, plan_crater(world.view(), place));
    ignite(world, place, radius);
}

void slump(World& world) {
    const MaterialMap map = world.view().map();
    const Grid grid = map.grid();
    std::vector<Slide> slides;
    for (const PatchId patch : with_neighbours(grid, std::exchange(world.stirrings.soil, {}))) {
        if (const Scar* scar = find_patch(world.state.earth.scars, patch)) {
            find_slides(map, world.rules().earth->materials, *scar, slides);
        }
    }

    Patches touched;
    for (const Slide& slide : slides) {
        for (const auto& [spot, lift] : {std::pair(slide.from, -slide.amount), {slide.to, slide.amount}}) {
            Scar& scar = open_patch(world.state.earth.scars, grid.patch_of(spot));
            scar.rise[spot] = static_cast<std::int16_t>(scar.rise[spot] + lift);
            touched.insert(scar.id);
        }
    }
    // A good heap buries what was there, and can slide on in its turn.
    for (const Slide& slide : slides) {
        Scar& scar = *find_patch(world.state.earth.scars, grid.patch_of(slide.to));
        for (const Spot corner : {Spot{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            std::int16_t& matter = scar.matter[slide.to + corner];
            matter = scar.rise[slide.to] > 30 ? static_cast<std::int16_t>(Matter::soil) : matter;
        }
    }
    reshape(world, touched);
}

} // namespace wildcatter::sim
