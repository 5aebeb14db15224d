#pragma once

#include "support/worlds.hpp"
#include "wildcatter/sim/geology/geology.hpp"

namespace wildcatter::test {

inline constexpr Place field_middle{1000, 700};
/// In the field, but clear of its gas cap.
inline constexpr Place field_flank{1110, 700};

/// The worked example's field, 300 m down, under the classic rules with the standard ones' four tables of geology. The
/// example rig drills at 20 m/s.
inline sim::World geology_world(FieldKind kind, Barrels volume = 10'000) {
    static const RuleSet standard = load_setup(assets, {}).rules;
    sim::Field field = field_at(field_middle, 300, volume);
    sim::give_drive(standard, kind, field);
    return flat_world({field}, [](WorldSetup& setup) {
        setup.rules.hard_rock = standard.hard_rock;
        setup.rules.gas_caps = standard.gas_caps;
        setup.rules.water_drive = standard.water_drive;
        setup.rules.injection = standard.injection;
        setup.catalogue.rigs.front().drill_speed = 20;
        setup.catalogue.rigs.front().slant = 1;
    });
}

/// The same over plain oil, with a body of hard rock 150 m down that is 70.6 m thick in its middle.
inline sim::World rocky_world() {
    sim::World world = geology_world(FieldKind::oil);
    world.state.rock.push_back({{field_middle.x, -150, field_middle.z}, {60, 30, 60}, 0, 1});
    return world;
}

} // namespace wildcatter::test
