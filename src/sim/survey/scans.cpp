#include "sim/survey/systems.hpp"
#include "wildcatter/sim/survey/radar.hpp"

namespace wildcatter::sim {

void develop_scan(World& world, std::size_t company, const Scan& scan) {
    const RadarType& radar = world.view(company).type_of(scan);
    const std::vector<Field>& fields = world.state.fields;
    // From the natural surface, so that the picture is the same after a load whatever has been dug since.
    const Curtain curtain(world.stage->terrain, scan.path, radar.reach);
    world.slices[company][scan.id] = std::make_shared<const Slice>(
        take_slice(curtain, radar.blur ? blurred(fields, *radar.blur) : fields,
                   {world.rules(), world.state.rock, world.state.brine}, radar, world.stage->setup.seed));
}

Scan& file_scan(World& world, std::size_t company, Scan scan) {
    Company& owner = world.state.companies[company];
    if (owner.scans.size() == max_scans) {
        world.slices[company].erase(owner.scans.front().id);
        owner.scans.erase(owner.scans.begin());
    }
    scan.id = next_id(owner.last_scan);
    return owner.scans.emplace_back(std::move(scan));
}

Scan& add_scan(World& world, std::size_t company, Scan scan) {
    Scan& filed = file_scan(world, company, std::move(scan));
    develop_scan(world, company, filed);
    return filed;
}

void announce_scan(World& world, std::size_t company, const Scan& scan) {
    world.events.push_back({Event::Kind::scanned,
                            company,
                            {},
                            world.land.terrain.surface(scan.path.front()),
                            static_cast<double>(number_of(scan.id))});
}

} // namespace wildcatter::sim
