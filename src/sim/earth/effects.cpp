#include "sim/earth/effects.hpp"

#include "sim/earth/systems.hpp"
#include "sim/sites.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::Reshape& reshape) {
    do_earthwork(world, plan_earthwork(world.view(company), reshape));
    constexpr Metres between_puffs = 30;
    for (int puff = 0; puff * between_puffs <= path_length(reshape.path); ++puff) {
        world.events.push_back({Event::Kind::earth_moved,
                                company,
                                {},
                                world.land.terrain.surface(along_path(reshape.path, puff * between_puffs)),
                                static_cast<double>(puff)});
    }
}

void carry_out(World& world, CompanyId company, const command::Blast& order) {
    world.events.push_back({Event::Kind::burst,
                            company,
                            {},
                            world.land.terrain.surface({order.x, order.z}),
                            static_cast<double>(ChargeUse::crater)});
    blast(world, {order.x, order.z});
}

void carry_out(World& world, CompanyId company, const command::Pour& order) {
    const DiggingRules& rules = world.rules().earth->digging;
    const Metres pitch = Grid::of(world.land.terrain).pitch;
    pour(world, world.state.earth.water, {order.x, order.z}, rules.radius,
         static_cast<std::int64_t>(rules.water_m3 / (pitch * pitch) * drops_per_metre));
    world.events.push_back({Event::Kind::poured, company, {}, world.land.terrain.surface({order.x, order.z})});
}

void carry_out(World& world, CompanyId company, const command::FitPreventer& fit) {
    find_id(world.state.companies[company].wells, fit.well)->preventer = true;
}

void carry_out(World& world, CompanyId company, const command::Cap& cap) {
    find_id(world.state.companies[company].wells, cap.well)->gusher->capping =
        world.rules().earth->blowouts.cap_seconds;
}

void carry_out(World& world, CompanyId company, const command::BuildSump& order) {
    const std::vector<TankType>& tanks = world.catalogue().tanks;
    place_site(world, company, &Company::tanks, tanks, tanks.front().id, {order.x, order.z}).is_sump = true;
}

} // namespace wildcatter::sim
