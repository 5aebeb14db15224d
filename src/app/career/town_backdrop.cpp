#include "app/career/town_backdrop.hpp"

#include "wildcatter/rules/setup/scenario.hpp"

namespace wildcatter::app {

namespace {

/// Its town lies on level ground, with room to grow.
constexpr std::uint64_t town_seed = 7;
constexpr int fewest_districts = 2;
constexpr Metres between_doors = 64;

int districts_for(const CareerState& state, int most) {
    constexpr Dollars village_earnings = 120'000;
    constexpr double districts_per_doubling = 1.7;
    Dollars earned = 0;
    for (const Firm& firm : state.firms) {
        earned += firm.earnings();
    }
    const double doublings = std::log2(std::max(1.0, earned / village_earnings));
    return std::min(most, fewest_districts + static_cast<int>(districts_per_doubling * doublings));
}

Setup town_setup(const io::Path& assets) {
    Setup setup = load_setup(assets, {.seed = town_seed, .roughness = 0.6, .rivals = 0});
    setup.rules.company.upkeep_per_minute = 0;
    setup.rules.haulage->town.first_districts = fewest_districts;
    return setup;
}

bool is_building(const Lot& lot) {
    return lot.use <= Lot::Use::civic;
}

/// From west to east, among the buildings that the town has from the start.
std::array<Place, present::door_count> choose_doors(const Town& village) {
    std::vector<Place> free;
    Place middle;
    for (const Lot& lot : village.lots) {
        if (is_building(lot)) {
            free.push_back(lot.place);
            middle = middle + (lot.place - middle) * (1.0 / static_cast<double>(free.size()));
        }
    }
    std::array<Place, present::door_count> doors;
    for (std::size_t door = 0; door < doors.size() && !free.empty(); ++door) {
        const Place wanted = middle + Place{(static_cast<double>(door) - 1.5) * between_doors, 0};
        doors.at(door) = std::ranges::min(
            free, {}, [&](Place place) { return 3 * std::abs(place.x - wanted.x) + std::abs(place.z - wanted.z); });
        std::erase(free, doors.at(door));
    }
    return doors;
}

void give_over(Lot& lot, const present::TownLook& look, const char* model) {
    const bool is_shop = std::ranges::count(look.shops, model) > 0;
    const std::vector<std::string>& models = is_shop ? look.shops : look.civic;
    lot.use = is_shop ? Lot::Use::shop : Lot::Use::civic;
    lot.variety = static_cast<std::uint32_t>(std::ranges::find(models, model) - models.begin());
    lot.facing = {0, 1};
}

} // namespace

TownBackdrop build_town(const io::Path& assets, const present::Style& style, const CareerState& state) {
    constexpr std::array<const char*, present::door_count> models{"store", "bank", "saloon", "hotel"};
    Setup setup = town_setup(assets);
    const std::array<Place, present::door_count> doors = choose_doors(sim::new_world(setup).state.transport.town);
    TownRules& rules = setup.rules.haulage->town;
    rules.first_districts = districts_for(state, rules.most_districts);
    sim::World world = sim::new_world(std::move(setup));
    for (Lot& lot : world.state.transport.town.lots) {
        if (const auto* door = std::ranges::find(doors, lot.place); door != doors.end()) {
            give_over(lot, style.town, models.at(door - doors.begin()));
        }
    }
    // The refinery's chimneys would stand in front of a door.
    std::erase_if(world.state.transport.town.lots, [&](const Lot& lot) {
        return lot.use == Lot::Use::works && std::ranges::any_of(doors, [&](Place door) {
                   return std::abs(lot.place.x - door.x) < 50 && lot.place.z > door.z && lot.place.z < door.z + 150;
               });
    });
    return {game::Game(std::move(world)), doors};
}

void look_at_doors(present::CameraRig& camera, const std::array<Place, present::door_count>& doors) {
    camera.jump_to({.distance = 520, .yaw = 0.12F, .pitch = 0.4F});
    camera.look_at((doors[0] + doors[1] + doors[2] + doors[3]) * 0.25);
    camera.settle();
}

} // namespace wildcatter::app
