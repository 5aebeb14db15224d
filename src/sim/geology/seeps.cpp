#include "sim/geology/systems.hpp"

namespace wildcatter::sim {

void dry_up_seeps(World& world) {
    // By then what is left no longer repays a new rig, so nobody is led to it.
    constexpr double share_left_when_dry = 0.2;
    std::vector<Place>& dry = world.state.county.dry_seeps;
    for (const Field& field : world.state.fields) {
        if (field.volume.barrels() > share_left_when_dry * field.initial_volume.barrels()) {
            continue;
        }
        for (const Gaussian& gaussian : field.gaussians) {
            const Place above = gaussian.centre.place();
            if (std::ranges::count(world.state.seeps, above) > 0 && std::ranges::count(dry, above) == 0) {
                dry.push_back(above);
            }
        }
    }
}

} // namespace wildcatter::sim
