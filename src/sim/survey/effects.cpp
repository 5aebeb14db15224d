#include "sim/survey/effects.hpp"

#include "sim/sites.hpp"
#include "sim/survey/systems.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId company, const command::SinkProbe& order) {
    place_site(world, company, &Company::probes, world.catalogue().probes, order.probe, {order.x, order.z});
}

void carry_out(World& world, CompanyId company, const command::Survey& order) {
    const Tier radar = tier_of(world.catalogue().radars, order.radar).value_or(0);
    announce_scan(world, company, add_scan(world, company, {{}, radar, order.path}));
}

} // namespace wildcatter::sim
