#pragma once

#include "support/worlds.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::test {

/// The parcels of `shared_world`'s first two companies meet along x = 819.2.
inline constexpr Place home_ground{700, 600};
inline constexpr Place rival_ground{940, 600};

/// Flat ground under the classic rules, with rich rivals who do nothing by themselves. The player holds B2, the first
/// rival C2 and the second D4.
inline sim::World shared_world(std::vector<sim::Field> fields, std::size_t rivals = 2) {
    const sim::World alone =
        flat_world(std::move(fields), [](WorldSetup& setup) { setup.catalogue.rigs.front().slant = 1; });
    sim::Stage stage = *alone.stage;
    stage.setup.rules.shares.reset();
    stage.setup.rivalry = load_setup(assets, {.rivals = static_cast<int>(rivals)}).rivalry;
    stage.terrain.camps = {{450, 450}, {1200, 450}, {1500, 1500}};
    sim::State state = alone.state;
    state.county.parcels.resize(25);
    for (CompanyId company = 0; company <= rivals; ++company) {
        state.county.parcels[std::array{6, 7, 18}.at(company)].owner = company;
    }
    for (const Rival& rival : stage.setup.rivalry.cast) {
        state.companies.push_back({.name = rival.name, .cash = Money::from(1e6)});
    }
    return sim::restore_world(std::make_shared<const sim::Stage>(std::move(stage)), std::move(state));
}

inline void must(sim::World& world, CompanyId company, const Command& command) {
    if (const Quote result = sim::execute(world, company, command); !result.allowed()) {
        throw std::runtime_error(result.refusal);
    }
}

/// The player's well 1 and the first rival's well 2, each lifting 10 bbl/s from a field on their border.
inline sim::World contested_world() {
    sim::World world = shared_world({field_at({820, 600}, 200, 100'000, 9)});
    must(world, 0, command::Drill{"example", 770, 600});
    must(world, 1, command::Drill{"example", 870, 600});
    run(world, 5);
    return world;
}

} // namespace wildcatter::test
