#include "sim/haulage/systems.hpp"
#include "sim/town/systems.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/haulage/routes.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::sim {

namespace {

constexpr int district_side = District::side;
constexpr double steepest_district = 0.24;
constexpr Metres camp_road_offset = 70;

/// Lays one prefab on the lattice, turned by some quarters.
class Builder {
public:
    Builder(World& world, const District& district, Tile corner, int quarters, const std::set<Tile>& streets)
        : world_(world), atlas_(world.atlas), town_(world.state.transport.town), district_(district), corner_(corner),
          quarters_(quarters), streets_(streets) {}

    /// Whether the ground suits it, and all its streets lead to the town's.
    bool fits(const std::vector<bool>& blocked) const {
        bool is_joined = false;
        for (int index = 0; index < district_side * district_side; ++index) {
            const Tile here = tile(index);
            if (!District::is_street(letter(index))) {
                continue;
            }
            if (blocked[here] || atlas_.is_wet(here) ||
                world_.land.terrain.slope(atlas_.centre(here)) > steepest_district) {
                return false;
            }
            is_joined = is_joined || std::ranges::any_of(beside(here), [&](Tile next) { return is_old_street(next); });
        }
        return is_joined;
    }

    void build(const std::vector<bool>& blocked, std::uint32_t buyer) {
        for (int index = 0; index < district_side * district_side; ++index) {
            if (District::is_street(letter(index))) {
                pave(index);
            } else if (!blocked[tile(index)] && !atlas_.is_wet(tile(index)) &&
                       atlas_.distance_to_road(atlas_.centre(tile(index))) > 19) {
                raise(index, buyer);
            }
        }
        town_.districts.push_back(corner_);
        redraw_atlas(world_);
    }

private:
    Tile tile(int index) const { return corner_ + index / district_side * atlas_.side() + index % district_side; }

    char letter(int index) const {
        auto [row, column] = std::div(index, district_side);
        for (int quarter = 0; quarter < quarters_; ++quarter) {
            column = std::exchange(row, district_side - 1 - column);
        }
        return district_.plan[row][column];
    }

    std::array<Tile, 4> beside(Tile here) const {
        return {here + 1, here + atlas_.side(), here - 1, here - atlas_.side()};
    }

    bool is_old_street(Tile here) const { return streets_.contains(here); }

    bool is_new_street(Tile here) const {
        for (int index = 0; index < district_side * district_side; ++index) {
            if (tile(index) == here) {
                return District::is_street(letter(index));
            }
        }
        return false;
    }

    void pave(int index) {
        Transport& transport = world_.state.transport;
        const Tile here = tile(index);
        for (const Tile next : beside(here)) {
            if (is_new_street(next) ? next > here : is_old_street(next)) {
                transport.roads.push_back(
                    {static_cast<RoadId>(++transport.last_id), {atlas_.place(here), atlas_.place(next)}, true});
            }
        }
        if (letter(index) == 'G') {
            town_.gates.push_back(here);
        } else if (letter(index) == '@') {
            town_.customers.push_back(here);
        }
        if (letter(index) != '#') {
            town_.lots.push_back({Lot::Use::lamp, atlas_.place(here) + Place{11, 11}, {-1, 0}});
        }
    }

    void raise(int index, std::uint32_t buyer) {
        const std::size_t kind = std::string_view("hscp W").find(letter(index));
        if (kind == std::string_view::npos) {
            return;
        }
        const Tile here = tile(index);
        const std::array<Tile, 4> sides = beside(here);
        const auto* street =
            std::ranges::find_if(sides, [&](Tile next) { return is_new_street(next) || is_old_street(next); });
        const auto use = static_cast<Lot::Use>(kind);
        town_.lots.push_back(
            {use, atlas_.centre(here),
             street == sides.end() ? Place{0, 1} : unit_step(atlas_.centre(*street) - atlas_.centre(here)),
             use == Lot::Use::works ? buyer + 16 * static_cast<std::uint32_t>(index)
                                    : static_cast<std::uint32_t>(world_.state.town_dice.below(1000))});
    }

    World& world_;
    const Atlas& atlas_;
    Town& town_;
    const District& district_;
    Tile corner_;
    int quarters_;
    const std::set<Tile>& streets_;
};

/// The free squares of the town's grid that touch it, nearest to its middle first.
std::vector<Tile> free_corners(const World& world) {
    const Atlas& atlas = world.atlas;
    const Town& town = world.state.transport.town;
    const Metres span = district_side * tile_pitch;
    const Place middle = atlas.centre(town.districts.front());
    std::vector<Tile> corners;
    for (int square = 0; square < 81; ++square) {
        const auto [row, column] = std::div(square, 9);
        const Place corner = middle + Place{column - 4.0, row - 4.0} * span;
        const auto overlaps = [&](Tile built) {
            return std::abs(atlas.centre(built).x - corner.x) < span &&
                   std::abs(atlas.centre(built).z - corner.z) < span;
        };
        if (world.land.terrain.contains(corner, 2 * tile_pitch) &&
            world.land.terrain.contains(corner + Place{span, span}, tile_pitch) &&
            std::ranges::none_of(town.districts, overlaps)) {
            corners.push_back(atlas.tile_at(corner));
        }
    }
    std::ranges::stable_sort(corners, {}, [&](Tile corner) { return distance(atlas.centre(corner), middle); });
    return corners;
}

bool add_district(World& world) {
    std::vector<const District*> prefabs;
    for (const District& district : world.stage->setup.districts) {
        if (!district.founds) {
            prefabs.push_back(&district);
        }
    }
    const std::vector<bool> blocked = blocked_tiles(world.view());
    const std::set<Tile> streets = street_tiles(world.view());
    const std::size_t first = world.state.town_dice.below(1000);
    for (const Tile corner : free_corners(world)) {
        for (std::size_t choice = first; choice < first + 4 * prefabs.size(); ++choice) {
            Builder builder(world, *prefabs[choice % prefabs.size()], corner,
                            static_cast<int>(choice / prefabs.size() % 4), streets);
            if (builder.fits(blocked)) {
                builder.build(blocked, 0);
                add_vehicle(world, std::nullopt);
                return true;
            }
        }
    }
    return false;
}

/// With rivals, each homestead starts with a road to town, so that a lake or a hill between costs nobody more.
void lay_county_roads(World& world) {
    Transport& transport = world.state.transport;
    const Place gate = world.atlas.place(transport.town.gates.front());
    for (const Place camp : std::span(world.stage->terrain.camps).first(world.state.companies.size())) {
        const std::vector<bool> blocked = blocked_tiles(world.view());
        const Place toward = unit_step(gate - camp);
        Place start = camp + toward * camp_road_offset;
        for (int step = 0; step < 4 && blocked[world.atlas.tile_at(start)]; ++step) {
            start = start + toward * 16;
        }
        if (const Route route = plan_route(world.view(), command::BuildRoad{{start, gate}, true});
            route.refusal.empty()) {
            transport.roads.push_back({static_cast<RoadId>(++transport.last_id), route.points});
            redraw_atlas(world);
        }
    }
}

} // namespace

void found_town(World& world) {
    const Setup& setup = world.stage->setup;
    for (std::uint32_t buyer = 0; buyer < setup.rules.markets.size(); ++buyer) {
        const District& works =
            *std::ranges::find(setup.districts, setup.rules.markets[buyer].kind(), &District::founds);
        const Place corner = world.land.terrain.buyers[buyer] - Place{1.5, 1.5} * tile_pitch;
        const std::set<Tile> streets = street_tiles(world.view());
        Builder(world, works, world.atlas.tile_at(corner), 0, streets).build(blocked_tiles(world.view()), buyer);
    }
    for (int district = 0; district < setup.rules.haulage->town.first_districts; ++district) {
        add_district(world);
    }
    if (has_leases(world.view()) && world.view().offers(Toolkit::road)) {
        lay_county_roads(world);
    }
}

void grow_town(World& world) {
    const TownRules& rules = world.rules().haulage->town;
    const Town& town = world.state.transport.town;
    const auto built = static_cast<int>(town.districts.size() - town.gates.size());
    const Barrels needed = rules.growth * maths::square(std::max(1, built + 1 - rules.first_districts));
    if (built < rules.most_districts && world.state.markets.front().sold.barrels() >= needed && add_district(world)) {
        world.events.push_back({.kind = Event::Kind::town_grew,
                                .company = nobody,
                                .where = world.land.terrain.surface(world.atlas.centre(town.districts.back()))});
    }
}

} // namespace wildcatter::sim
