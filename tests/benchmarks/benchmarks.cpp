#include "support/earth.hpp"
#include "support/haulage.hpp"
#include "support/naive_fluids.hpp"
#include "support/naive_radar.hpp"
#include "support/timing.hpp"
#include "support/worlds.hpp"
#include "wildcatter/io/archive.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/survey/pictures.hpp"

#include <benchmark/benchmark.h>

#include <chrono>

namespace wildcatter::test {

namespace {

/// The Gaussians that the fast kernel cannot cull: those above a ten-thousandth of their peak somewhere near the path.
std::vector<sim::Field> near_path(std::span<const sim::Field> fields, std::span<const Place> path) {
    std::vector<sim::Field> near;
    for (const sim::Field& field : fields) {
        for (const sim::Gaussian& gaussian : field.gaussians) {
            if (closest_approach(path, gaussian.centre.place()).gap < 4.3 * gaussian.widest()) {
                near.push_back({{gaussian}});
            }
        }
    }
    return near;
}

/// The deepest radar along a diagonal of a world of this richness, in per cent.
void radar_slice(benchmark::State& state) {
    const Setup setup = load_setup(assets, {.seed = 7, .richness = static_cast<double>(state.range(0)) / 100});
    const sim::World world = sim::new_world(setup);
    const present::RadarPalette palette = present::radar_palette(present::Look(assets).style);
    const RadarType& radar = setup.catalogue.radars.back();
    const std::vector<Place> path{{180, 180}, {1860, 1860}};
    const std::vector<sim::Field> near = near_path(world.state.fields, path);
    const auto curtain = [&] { return sim::Curtain(world.stage->terrain, path, radar.reach); };

    double fast = 0;
    double naive = 0;
    for ([[maybe_unused]] const auto turn : state) {
        double hundred = 0;
        for (int repeat = 0; repeat < 100; ++repeat) {
            hundred += seconds_of([&] {
                return present::colour_slice(sim::take_slice(curtain(), world.state.fields, radar, 7), palette);
            });
        }
        state.SetIterationTime(hundred / 100);
        fast += hundred / 100;
        naive += seconds_of([&] { return naive_influence(curtain(), near); });
    }
    state.counters["nearby_gaussians"] = static_cast<double>(near.size());
    state.counters["times_faster_than_exp"] = naive / fast;
}
BENCHMARK(radar_slice)->Arg(100)->Arg(200)->UseManualTime()->Iterations(10)->Unit(benchmark::kMillisecond);

void new_world(benchmark::State& state) {
    const present::Look look(assets);
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto turn : state) {
        benchmark::DoNotOptimize(
            present::make_ground(sim::new_world(load_setup(assets, {.seed = ++seed})).stage->terrain, look.style));
    }
}
BENCHMARK(new_world)->Iterations(10)->Unit(benchmark::kMillisecond);

/// Oil running down seed 7's hills, for two seconds from when it has spread over a hundredth of the map.
void fluid_step(benchmark::State& state) {
    sim::World world = standard_seven();
    spill(world, open_country, 100, 600);
    const Terrain& terrain = world.land.terrain;
    const FluidRules& rules = world.rules().earth->oil;
    std::vector<Pool>& pools = world.state.earth.oil;
    sim::Patches stirred = world.stirrings.oil;
    NaiveFluid naive(terrain, pools);
    const auto share_wet = [&] {
        return 1 - static_cast<double>(std::ranges::count(naive.depth, 0)) / static_cast<double>(naive.depth.size());
    };
    while (share_wet() < 0.01) {
        stirred = sim::flow(pools, stirred, rules, terrain, {});
        naive.step(rules);
    }
    double active = 0;
    double swept = 0;
    double wet = 0;
    for ([[maybe_unused]] const auto turn : state) {
        const double took =
            seconds_of([&] { return (stirred = sim::flow(pools, stirred, rules, terrain, {})).size(); });
        state.SetIterationTime(took);
        active += took;
    }
    for (benchmark::IterationCount step = 0; step < state.iterations(); ++step) {
        swept += seconds_of([&] {
            naive.step(rules);
            return naive.depth.data();
        });
        wet += 100 * share_wet();
    }
    if (NaiveFluid(terrain, pools).depth != naive.depth) {
        state.SkipWithError("the full sweep gave another result");
    }
    state.counters["per_cent_wet"] = {wet, benchmark::Counter::kAvgIterations};
    state.counters["times_cheaper_than_a_sweep"] = swept / active;
}
BENCHMARK(fluid_step)->UseManualTime()->Iterations(30)->Unit(benchmark::kMillisecond);

/// A game minute with that spill at rest, and with dry ground, in turns.
void settled_pools(benchmark::State& state) {
    std::array worlds{standard_seven(), standard_seven()};
    spill(worlds[1], open_country, 116, 600);
    state.counters["seconds_to_settle"] =
        run_for_at_most(worlds[1], 3000, [&] { return worlds[1].stirrings.oil.empty(); });
    run(worlds[0], to_seconds(worlds[1].state.tick));
    std::array<double, 2> seconds{};
    for ([[maybe_unused]] const auto turn : state) {
        for (std::size_t i = 0; i < worlds.size(); ++i) {
            seconds.at(i) += seconds_of([&] {
                run(worlds.at(i), 60);
                return worlds.at(i).state.tick;
            });
        }
    }
    state.counters["barrels"] = player(worlds[1]).oil.spilled.barrels();
    state.counters["times_the_cost_of_dry_ground"] = seconds[1] / seconds[0];
}
BENCHMARK(settled_pools)->Iterations(20)->Unit(benchmark::kMillisecond);

/// An autosave copies the game in a frame, and packs and writes it on another thread.
void autosave_in_the_frame(benchmark::State& state) {
    const game::Game game = standard_expert_game(1200);
    for ([[maybe_unused]] const auto turn : state) {
        benchmark::DoNotOptimize(std::pair(game.save(), game.replay()));
    }
}
BENCHMARK(autosave_in_the_frame)->Iterations(100)->Unit(benchmark::kMillisecond);

void autosave_in_the_background(benchmark::State& state) {
    const game::Game game = standard_expert_game(1200);
    for ([[maybe_unused]] const auto turn : state) {
        benchmark::DoNotOptimize(
            std::pair(io::pack(game::save_document(game.save())), io::pack(game::replay_document(game.replay()))));
    }
}
BENCHMARK(autosave_in_the_background)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace wildcatter::test
