// How fast whole games run, and what ten times as much of a thing costs.
#include "support/careers.hpp"
#include "support/files.hpp"
#include "support/haulage.hpp"
#include "support/match.hpp"
#include "support/timing.hpp"
#include "support/worlds.hpp"

namespace wildcatter::test {

namespace {

void play_25_minutes(benchmark::State& state, const Scenario& scenario) {
    std::uint64_t seed = 0;
    Seconds played = 0;
    for ([[maybe_unused]] const auto turn : state) {
        Scenario next = scenario;
        next.seed = ++seed;
        game::Game game(load_setup(assets, next));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(1500));
        // Only hard rivals are expected to end the player's game before then.
        if (game.is_over() && scenario.skill != Skill::hard) {
            state.SkipWithError("the game ended early");
        }
        played += to_seconds(game.tick());
    }
    state.counters["minutes_played"] = {played / 60, benchmark::Counter::kAvgIterations};
    state.counters["times_real_time"] = {played, benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(play_25_minutes, classic, Scenario{.rules = "classic"})->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play_25_minutes, four_companies, Scenario{.rivals = 3})->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play_25_minutes, four_hard_companies, Scenario{.rivals = 3, .skill = Skill::hard})
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

/// Times the same work on a small and a large world, in turns.
template <class Work>
void compare(benchmark::State& state, std::array<sim::World, 2> worlds, const Work& work) {
    std::array<double, 2> seconds{};
    for ([[maybe_unused]] const auto turn : state) {
        for (std::size_t i = 0; i < worlds.size(); ++i) {
            seconds.at(i) += seconds_of([&] {
                work(worlds.at(i));
                return worlds.at(i).state.tick;
            });
        }
    }
    state.counters["ms_for_the_smaller"] = {1000 * seconds[0], benchmark::Counter::kAvgIterations};
    state.counters["times_the_cost"] = seconds[1] / seconds[0];
}

/// The game holds vehicles back from a jam, which would leave most of 500 parked and costing nothing.
void keep_everyone_going(sim::World& world, Random& dice) {
    const std::vector<Tile>& stops = world.state.transport.town.customers;
    for (Vehicle& vehicle : world.state.transport.vehicles) {
        const auto stop = static_cast<std::uint32_t>(dice.below(stops.size()));
        vehicle.stop = vehicle.truck
                           ? std::nullopt
                           : std::optional(vehicle.stop.value_or(Stop{Stop::Kind::customer, stop, stops[stop]}));
    }
}

/// A game minute of 50 and of 500 vehicles on the same roads.
void ten_times_the_vehicles(benchmark::State& state) {
    Random dice;
    compare(state, {world_with_traffic(50), world_with_traffic(500)}, [&](sim::World& world) {
        for (int second = 0; second < 60; ++second) {
            keep_everyone_going(world, dice);
            run(world, 1);
        }
    });
}
BENCHMARK(ten_times_the_vehicles)->Iterations(20)->Unit(benchmark::kMillisecond);

/// Each well pumps all the while, from a field of its own.
sim::World world_with_wells(int count) {
    const auto place_of = [](int index) {
        return Place{260.0 + 60 * (index % 28), 260.0 + 60 * std::floor(index / 28.0)};
    };
    std::vector<sim::Field> fields;
    for (int index = 0; index < count; ++index) {
        sim::Field& field = fields.emplace_back(field_at(place_of(index), 300, 1e6));
        field.gaussians.front().sigma = {15, field.gaussians.front().sigma.y, 15};
    }
    sim::World world =
        flat_world(std::move(fields), [](WorldSetup& setup) { setup.rules.company.camp_capacity = 1e9; });
    for (int index = 0; index < count; ++index) {
        must(world, command::Drill{"example", place_of(index).x, place_of(index).z});
    }
    run(world, 10);
    return world;
}

/// A game minute of 60 and of 600 wells.
void ten_times_the_wells(benchmark::State& state) {
    compare(state, {world_with_wells(60), world_with_wells(600)}, [&](sim::World& world) {
        run(world, 60);
        if (!std::ranges::all_of(player(world).wells, [](const Well& well) { return well.debit > 0; })) {
            state.SkipWithError("a well has stopped");
        }
    });
}
BENCHMARK(ten_times_the_wells)->Iterations(20)->Unit(benchmark::kMillisecond);

/// A game minute with a scan and a probe, over 80 and 800 fields.
void ten_times_the_fields(benchmark::State& state) {
    const auto world_with = [](int count) {
        Random dice;
        std::vector<sim::Field> fields;
        for (int index = 0; index < count; ++index) {
            const double across = dice.uniform(100, 1900);
            const Place place{across, dice.uniform(100, 1900)};
            fields.push_back(field_at(place, dice.uniform(100, 2900)));
        }
        return flat_world(std::move(fields));
    };
    compare(state, {world_with(80), world_with(800)}, [](sim::World& world) {
        must(world, command::Survey{"array", {{200, 200}, {1800, 1800}}});
        must(world, command::SinkProbe{"core", 1000, 1000});
        run(world, 60);
    });
}
BENCHMARK(ten_times_the_fields)->Iterations(20)->Unit(benchmark::kMillisecond);

/// A game minute with 20 and with 200 contracts running, each of which takes oil in every second.
void ten_times_the_contracts(benchmark::State& state) {
    const auto world_with = [](int count) {
        WorldSetup setup = open_match().stage->setup;
        setup.rules.contracts->loading = 3000;
        setup.rules.contracts->first = 3000;
        sim::World world = sim::new_world(std::move(setup));
        for (int index = 0; index < count; ++index) {
            post_contract(world);
            Contract& contract = world.state.county.contracts.back();
            contract.company = static_cast<CompanyId>(index % 3);
            contract.state = Contract::State::running;
            contract.due = to_ticks(1700);
        }
        must(world, command::PlaceOrder{1});
        stock_yard(world, 0, 0, 100);
        return world;
    };
    compare(state, {world_with(20), world_with(200)}, [&](sim::World& world) {
        run(world, 60);
        if (std::ranges::any_of(world.state.county.contracts, &Contract::is_settled)) {
            state.SkipWithError("a contract has ended");
        }
    });
}
BENCHMARK(ten_times_the_contracts)->Iterations(20)->Unit(benchmark::kMillisecond);

/// Careers of 2 and of 20 like seasons, played by bots and saved after each phase.
void ten_times_the_seasons(benchmark::State& state) {
    const Scratch home;
    const auto play = [&](std::size_t seasons) {
        CareerRules rules = career_rules();
        SeasonPlan plan = rules.seasons.front();
        plan.minutes = 5;
        plan.lot = 1;
        rules.seasons.assign(seasons, plan);
        // Better equipment, other land, a neighbour or keener rivals would make a later season another game.
        rules.neighbours_from = rules.turn = 99;
        for (Region& region : rules.regions) {
            region.changes = rules.regions.front().changes;
        }
        rules.upgrades.clear();
        career::Career career = career::new_career(assets, std::move(rules), 1, Skill::normal);
        while (career.state.phase != Phase::over) {
            career::play_phase(career, ai::BotKind::expert);
            career::write_career(home / "career", career);
        }
        if (career.state.firms[0].seasons.size() != seasons) {
            state.SkipWithError("the career ended early");
        }
        return career.hash();
    };
    std::array<double, 2> seconds{};
    for ([[maybe_unused]] const auto turn : state) {
        seconds[0] += seconds_of([&] { return play(2); });
        seconds[1] += seconds_of([&] { return play(20); });
    }
    state.counters["times_the_cost"] = seconds[1] / seconds[0];
}
BENCHMARK(ten_times_the_seasons)->Iterations(2)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace wildcatter::test
