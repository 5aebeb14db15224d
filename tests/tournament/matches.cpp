#include "support/returns.hpp"
#include "tournament/tournament.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/goals/ending.hpp"

namespace wildcatter::test {

namespace {

constexpr Tick half_time = ticks_per_second * 30 * match_minutes;
constexpr std::size_t return_seconds = 5;

struct MatchRecord {
    bool leader_won = false;
    std::optional<Seconds> first_takeover;
    bool leader_changed_late = false;
    Dollars leases = 0;
    Dollars spending = 0;
    double oil_left = 0;
    /// For each buyer, one a second.
    std::array<std::vector<double>, 2> prices;
};

/// All four are players, so that the match goes on whoever is bought.
MatchRecord play_equals(int seed) {
    game::Game game(
        load_setup(assets, {.seed = static_cast<std::uint64_t>(seed), .players = 4, .minutes = match_minutes}));
    for (CompanyId company = 0; company < 4; ++company) {
        game.hand_to_bot(company, ai::BotKind::expert, Rival{"Bot", static_cast<Temperament>(seed % 3), Skill::hard});
    }
    const sim::State& state = game.world().state;
    MatchRecord record;
    std::vector<CompanyId> leaders;
    while (!game.is_over()) {
        game.run_to(game.tick() + ticks_per_second);
        leaders.push_back(companies_by_rank(game.view()).front());
        for (std::size_t buyer = 0; buyer < record.prices.size(); ++buyer) {
            record.prices.at(buyer).push_back(state.markets[buyer].price);
        }
        if (!record.first_takeover && std::ranges::any_of(state.companies, [](const Company& company) {
                return company.standing.bought_by.has_value();
            })) {
            record.first_takeover = to_seconds(game.tick());
        }
    }
    const auto leader_at = [&](std::size_t second) { return leaders[std::min(second, leaders.size()) - 1]; };
    record.leader_won = game.world().winner() == leader_at(half_time / ticks_per_second);
    record.leader_changed_late = game.world().winner() != leader_at(60 * std::size_t{match_minutes - 5});
    for (const Company& company : state.companies) {
        for_each_field(company.books, [&](std::string_view, Dollars line) { record.spending -= std::min(line, 0.0); });
        // Sales between companies cancel out, and a bid that is still open has bought nothing.
        record.leases -= company.books.land;
        for (const Pledge& pledge : company.pledges) {
            record.leases -= pledge.limit.dollars();
        }
    }
    Oil left;
    Oil all;
    for (const sim::Field& field : state.fields) {
        left += field.volume;
        all += field.initial_volume;
    }
    record.oil_left = left.barrels() / all.barrels();
    return record;
}

bool wins_by_walking_away(int seed) {
    game::Game game(load_setup(assets, {.seed = static_cast<std::uint64_t>(seed), .minutes = match_minutes}));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(half_time);
    game.hand_to_bot(ai::BotKind::idle);
    game.run_to(2 * half_time);
    return game.view().outcome == Outcome::won;
}

bool report_market(const std::vector<MatchRecord>& records, std::size_t buyer) {
    std::vector<double> kurtoses;
    std::vector<double> correlations;
    std::vector<double> floored;
    std::vector<double> levels;
    for (const MatchRecord& record : records) {
        const std::vector<double>& prices = record.prices.at(buyer);
        kurtoses.push_back(excess_kurtosis(returns_of(prices, return_seconds)));
        correlations.push_back(autocorrelation(returns_of(prices, return_seconds)));
        floored.push_back(static_cast<double>(std::ranges::count(prices, price_floor)) /
                          static_cast<double>(prices.size()));
        levels.push_back(mean_of(prices));
    }
    const bool holds =
        mean_of(kurtoses) > 6 && std::abs(mean_of(correlations)) < 0.1 && std::ranges::max(floored) < 0.01;
    fmt::print("Buyer {}, at {}: five-second returns have excess kurtosis {:.1f} (least {:.1f}) and autocorrelation "
               "{:.2f} ({:.2f} to {:.2f}); at most {:.2f}% on the floor {}\n",
               buyer, format_price(mean_of(levels)), mean_of(kurtoses), std::ranges::min(kurtoses),
               mean_of(correlations), std::ranges::min(correlations), std::ranges::max(correlations),
               100 * std::ranges::max(floored), holds ? "" : "MISSED");
    return holds;
}

} // namespace

bool equal_matches(int seeds) {
    const std::vector<MatchRecord> records = over_seeds("Matches of four equals", seeds, play_equals);
    const auto total = [&](const auto& figure) {
        return std::transform_reduce(records.begin(), records.end(), 0.0, std::plus{}, [&](const MatchRecord& record) {
            return static_cast<double>(std::invoke(figure, record));
        });
    };
    const auto is_early = [](const MatchRecord& record) {
        return record.first_takeover.value_or(max_game_seconds) < 720;
    };
    const std::array results{
        report("Four equals: the leader at half time wins", total(&MatchRecord::leader_won) / seeds, 0.4, 0.7),
        report("Four equals: the lead changes in the last five minutes",
               total(&MatchRecord::leader_changed_late) / seeds, 0, 1),
        report("Four equals: a takeover happens",
               total([](const MatchRecord& record) { return record.first_takeover.has_value(); }) / seeds, 0.25, 0.75),
        report("Four equals: one happens before 12:00", total(is_early) / seeds, 0, 0),
        report("Four equals: leases, of all spending", total(&MatchRecord::leases) / total(&MatchRecord::spending), 0.1,
               1),
        report("Four equals: oil left at the end", total(&MatchRecord::oil_left) / seeds, 0.2, 1),
        report("Four equals: the least that is left", std::ranges::min(records, {}, &MatchRecord::oil_left).oil_left,
               0.1, 1),
        report_market(records, 0),
        report_market(records, 1)};
    return std::ranges::count(results, false) == 0;
}

bool walking_away(int seeds) {
    const std::vector<int> wins =
        over_seeds("Walking away", seeds, [](int seed) { return wins_by_walking_away(seed) ? 1 : 0; });
    return report("An expert who stops at half time wins", static_cast<double>(std::ranges::count(wins, 1)) / seeds, 0,
                  0.199);
}

} // namespace wildcatter::test
