#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/rules/setup/scenario.hpp"

namespace wildcatter::test {

inline const io::Path source_folder = WILDCATTER_SOURCE;
inline const io::Path assets = source_folder / "assets";

/// Tests spell it this way, since GoogleTest hides `Setup` inside a test.
using WorldSetup = Setup;

WorldSetup classic(std::uint64_t seed = 7);
/// Made once for each process.
const sim::World& seed_seven();
/// The expert's game on that world.
game::Game expert_game(Seconds seconds);
game::Game played_by_expert(const sim::World& start, Seconds seconds);

/// The Gaussian of the worked example, with its centre this far below flat ground.
sim::Gaussian lens(Place place, Metres depth);
/// A field that a well through its centre enters at exactly this depth.
sim::Field field_at(Place place, Metres entry, Barrels volume = 10'000, Megapascals pressure = 8);

/// Flat, dry ground at height 0 over these fields, with the worked example's rig as "example", plenty of cash and room.
sim::World flat_world(std::vector<sim::Field> fields, const std::function<void(WorldSetup&)>& adjust = {});

/// Throws if the command is refused.
void must(sim::World& world, const Command& command);
void run(sim::World& world, Seconds seconds);
/// Drills with the example rig, and runs until the moment of the strike or the dry hole. The valve is left shut.
SiteId sink_well(sim::World& world, Place place);

inline Company& player(sim::World& world) {
    return world.state.companies.front();
}

/// Whether what the fields have lost is exactly what is stored, sold and burned.
bool conserves_oil(const sim::State& state);

/// Any command at all, sensible or not.
Command random_command(const CompanyView& view, Random& dice);

} // namespace wildcatter::test
