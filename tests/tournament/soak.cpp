#include "support/careers.hpp"
#include "support/files.hpp"
#include "support/match.hpp"
#include "support/memory.hpp"
#include "tournament.hpp"

#include <fmt/ranges.h>

namespace wildcatter::test {

namespace {

/// What the game holds besides its recording, which is measured by the size of a copy.
double megabytes_without_replay(const game::Game& game, double empty) {
    const double all = heap_megabytes();
    const game::Replay copy = game.replay();
    return all - empty - (heap_megabytes() - all);
}

std::string fault_of(const game::Game& game) {
    return fault_in(game.world()).value_or(conserves_oil(game.world().state) ? "" : "oil was not conserved");
}

/// The first company gives random commands beside its bot. The game is saved and loaded each minute, and must go on
/// just as a copy that never was.
std::string soak_match(int seed) {
    const auto buyer = static_cast<CompanyId>(seed % 4);
    game::Game game = about_to_be_taken_over(buyer, buyer == 3 ? 1 : 3, 1, seed);
    game.hand_to_bot(ai::BotKind::expert);
    Random dice{static_cast<std::uint64_t>(seed)};
    while (!game.is_over() && fault_of(game).empty()) {
        game::Game loaded(game::save_from(game::save_document(game.save())));
        loaded.hand_to_bot(ai::BotKind::expert);
        for (int second = 0; second < 60; ++second) {
            const Command command = random_command(game.view(), dice);
            for (game::Game* one : {&game, &loaded}) {
                one->submit(command);
                one->run_to(one->tick() + ticks_per_second);
            }
        }
        if (loaded.world().hash() != game.world().hash()) {
            return fmt::format("a loaded game had gone another way by tick {}", game.tick());
        }
    }
    const bool has_merged = std::ranges::any_of(
        game.world().state.companies, [](const Company& company) { return company.standing.bought_by.has_value(); });
    return fault_of(game).empty() && !has_merged ? "nobody was taken over" : fault_of(game);
}

/// The expert plays, with random steps between its own. Each phase goes through the career's file.
std::string soak_career(int seed) {
    const Scratch home;
    career::Career career = new_career(seed);
    Random dice{static_cast<std::uint64_t>(seed)};
    while (career.state.phase != Phase::over) {
        career::take_step(career, 0, random_step(career, dice));
        career::play_phase(career, ai::BotKind::expert);
        career::write_career(home / "soak", career);
        if (career::read_career(home / "soak").hash() != career.hash()) {
            return fmt::format("season {} changed in its file", career.state.season);
        }
    }
    return "";
}

bool all_hold(std::string_view title, int seeds, std::string (*soak_one)(int)) {
    const std::vector<std::string> faults = over_seeds(title, seeds, soak_one);
    for (std::size_t index = 0; index < faults.size(); ++index) {
        if (!faults[index].empty()) {
            fmt::print("Seed {}: {}\n", index + 1, faults[index]);
        }
    }
    return report(title, static_cast<double>(std::ranges::count(faults, "")) / seeds, 1, 1);
}

} // namespace

bool soak_matches(int seeds) {
    return all_hold("Matches with a takeover and random commands that hold", seeds, soak_match);
}

bool soak_careers(int seeds) {
    return all_hold("Careers with random steps that hold", seeds, soak_career);
}

// The heap is the whole process's, so the seeds take turns.
bool soak(int seeds) {
    constexpr Tick minute = 60 * ticks_per_second;
    bool holds = true;
    for (int seed = 1; seed <= seeds; ++seed) {
        const double empty = heap_megabytes();
        game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed), .rivals = max_rivals}));
        game.hand_to_bot(ai::BotKind::expert);
        std::vector<double> hourly;
        std::string fault;
        while (game.tick() < 240 * minute && fault.empty() && !game.is_over()) {
            game.run_to(game.tick() + minute);
            fault = fault_of(game);
            if (game.tick() % (60 * minute) == 0) {
                hourly.push_back(megabytes_without_replay(game, empty));
            }
        }
        // The first two hours are still building wells and taking scans.
        if (fault.empty() && (hourly.size() < 4 || hourly[3] > 1.1 * std::max(hourly[0], hourly[1]))) {
            fault = hourly.size() < 4 ? "the game ended early" : "memory grew";
        }
        fmt::print("Seed {}: MB at each hour {:.1f}; {} commands  {}\n", seed, fmt::join(hourly, ", "),
                   game.replay().commands.size(), fault.empty() ? "" : "MISSED: " + fault);
        std::fflush(stdout);
        holds = holds && fault.empty();
    }
    return holds;
}

} // namespace wildcatter::test
