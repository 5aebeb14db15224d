#include "wildcatter/game/trial.hpp"

#include <cmath>

namespace wildcatter::game {

namespace {

std::optional<TrialRun> play_level(Game game, ai::BotKind bot, const std::function<bool(double)>& goes_on) {
    const Setup& setup = game.world().stage->setup;
    const Seconds end =
        std::min({TrialReport::longest, setup.goal.value_or(Goal{}).within_seconds.value_or(max_game_seconds),
                  60.0 * setup.minutes.value_or(max_minutes)});
    for (CompanyId player = 0; player < setup.players(); ++player) {
        game.hand_to_bot(player, bot);
    }
    while (!game.is_over() && to_seconds(game.tick()) < end) {
        if (!goes_on(to_seconds(game.tick()) / end)) {
            return std::nullopt;
        }
        game.run_to(game.tick() + ticks_per_second);
    }
    // The players are all alike, so any that has won speaks for them.
    const CompanyId winner = game.world().winner().value_or(0);
    const CompanyView view = game.view(setup.is_player(winner) ? winner : 0);
    TrialRun run{view.outcome, defeat_of(view), to_seconds(view.tick), view.company.oil.sold.barrels(),
                 view.company.standing.worth};
    for (std::uint32_t event = 0; event < setup.events.size(); ++event) {
        if (!setup.events[event].goes_by_the_clock() && !view.company.storyline.has_had(event)) {
            run.unseen_events.push_back(event);
        }
    }
    return run;
}

/// The expert never hesitates, so a person is given longer even for gold.
std::optional<MedalTimes> suggest_medals(const Goal& goal, Seconds experts_time) {
    constexpr double for_gold = 1.25;
    constexpr double for_silver = 1.6;
    constexpr Seconds round = 30;
    if (std::ranges::any_of(goal.all, [&](const Condition& condition) {
            return condition.kind == Condition::Kind::time && condition.target >= experts_time;
        })) {
        return std::nullopt;
    }
    const Seconds limit = goal.within_seconds.value_or(max_game_seconds);
    const Seconds gold =
        std::min(round * std::ceil(for_gold * experts_time / round), std::ceil(std::lerp(experts_time, limit, 0.4)));
    return MedalTimes{gold, std::min(std::max(gold + round, round * std::ceil(for_silver * experts_time / round)),
                                     std::ceil(std::lerp(gold, limit, 0.5)))};
}

} // namespace

std::optional<TrialReport> try_level(const Setup& setup, const std::function<bool(double)>& goes_on) {
    // The expert's game takes most of the time.
    constexpr double experts_share = 0.75;
    const Game start(setup);
    const std::optional<TrialRun> expert =
        play_level(start, ai::BotKind::expert, [&](double share) { return goes_on(experts_share * share); });
    const std::optional<TrialRun> seeps = play_level(
        start, ai::BotKind::seeps, [&](double share) { return goes_on(std::lerp(experts_share, 1.0, share)); });
    if (!expert || !seeps) {
        return std::nullopt;
    }
    return TrialReport{*expert, *seeps,
                       setup.goal && expert->is_won() ? suggest_medals(*setup.goal, expert->seconds) : std::nullopt};
}

} // namespace wildcatter::game
