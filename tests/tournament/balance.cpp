#include "tournament.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <numeric>
#include <set>

namespace wildcatter::test {

namespace {

enum class Style : std::uint8_t { blind, seeps, expert, sells_at_once, hoards };

struct Season {
    Dollars worth = 0;
    /// For each barrel sold at a market.
    Dollars price = 0;
    bool is_ruined = false;
    /// The longest time without buying, bidding or taking a contract.
    Seconds longest_lull = 0;
    std::set<std::string> bought;
};

void note_purchases(const game::Game& game, Season& season) {
    Tick last = 0;
    for (const game::RecordedCommand& given : game.replay().commands) {
        const auto note = [&]<class Order>(const Order& order) {
            using namespace command;
            if constexpr (is_among<Order, Drill, SinkProbe, Survey, BuildTank, BuyTruck>) {
                season.bought.insert(std::get<0>(order.tied()));
            }
            if constexpr (is_among<Order, Drill, SinkProbe, Survey, BuildTank, BuyTruck, Upgrade, Deepen, Connect,
                                   LayPipe, Bid, TakeRush, Tender, BuyShares, Inject, FitBit>) {
                season.longest_lull =
                    std::max(season.longest_lull, to_seconds(given.tick - std::exchange(last, given.tick)));
            }
        };
        if (given.company == 0) {
            std::visit(note, given.command);
        }
    }
    season.longest_lull = std::max(season.longest_lull, to_seconds(game.tick() - last));
}

/// Plays as the expert for half the game. Then it sells nothing until the end, and buys tanks to hold it all.
void hoard(game::Game& game) {
    ai::Bot bot = ai::new_bot(ai::BotKind::expert, game.view());
    while (game.tick() < to_ticks(game_length) && !game.is_over()) {
        const CompanyView view = game.view();
        const bool hoards = game.tick() > to_ticks(game_length / 2);
        for (const Command& command : ai::think(view, bot)) {
            if (!hoards || !std::holds_alternative<command::Sell>(command) || view.company.overdrawn_for > 0) {
                game.submit(command);
            }
        }
        for (std::size_t buyer = 0; hoards && game.tick() % 600 == 0 && buyer < view.markets.size(); ++buyer) {
            const Oil room = yard_capacity(view.rules, view.catalogue, view.company, buyer) - view.company.held[buyer];
            if (const auto site = room < Oil::from(1000)
                                      ? free_site_near(view, view.atlas.place(view.transport.town.gates[buyer]), 250)
                                      : std::nullopt) {
                game.submit(command::BuildTank{view.catalogue.tanks.back().id, site->x, site->z});
            }
        }
        game.run_to(game.tick() + 1);
    }
}

Season play_season(int seed, Style style) {
    WorldSetup setup = load_setup(assets, {.seed = static_cast<std::uint64_t>(seed)});
    // The rivals' skill is normal, so this touches only the expert.
    setup.rivalry.skills.hard.timing = style == Style::sells_at_once ? 0 : 1;
    game::Game game(setup);
    if (style == Style::hoards) {
        hoard(game);
    } else {
        game.hand_to_bot(
            std::array{ai::BotKind::blind, ai::BotKind::seeps, ai::BotKind::expert, ai::BotKind::expert}.at(
                static_cast<std::size_t>(style)));
        game.run_to(to_ticks(game_length));
    }
    const Company& company = game.view().company;
    Oil at_markets = company.oil.sold;
    for (const Contract& contract : game.view().county.contracts) {
        at_markets -= contract.company == 0U ? contract.delivered : Oil{};
    }
    Season season{net_worth(game.view()).dollars(), company.books.sales / std::max(1.0, at_markets.barrels()),
                  game.is_over()};
    note_purchases(game, season);
    return season;
}

using Seasons = std::array<Season, 5>;

const Season& as(const Seasons& seasons, Style style) {
    return seasons.at(static_cast<std::size_t>(style));
}

} // namespace

bool balance(int seeds) {
    const std::vector<Seasons> all = over_seeds("Balance", seeds, [](int seed) {
        Seasons seasons;
        for (std::size_t style = 0; style < seasons.size(); ++style) {
            seasons.at(style) = play_season(seed, static_cast<Style>(style));
        }
        return seasons;
    });
    const auto share = [&](const auto& test) { return static_cast<double>(std::ranges::count_if(all, test)) / seeds; };
    const auto mean = [&](Style style, double Season::* figure = &Season::worth) {
        return std::accumulate(all.begin(), all.end(), 0.0,
                               [&](double sum, const Seasons& one) { return sum + as(one, style).*figure; }) /
               seeds;
    };
    using enum Style;
    for (const auto& [name, style] : {std::pair("blind", blind),
                                      {"seeps", seeps},
                                      {"expert", expert},
                                      {"expert selling at once", sells_at_once},
                                      {"expert hoarding", hoards}}) {
        fmt::print("Mean net worth, {}: {}, at {} a barrel\n", name, format_money(Money::from(mean(style))),
                   format_price(mean(style, &Season::price)));
    }
    const Seconds lull =
        as(std::ranges::max(all, {}, [](const Seasons& one) { return as(one, expert).longest_lull; }), expert)
            .longest_lull;
    fmt::print("The expert's longest lull: {}, and {} on average\n", format_duration(lull),
               format_duration(mean(expert, &Season::longest_lull)));
    std::vector<bool> results{
        report("Net worth orders blind < seeps < expert", share([](const Seasons& one) {
                   return as(one, blind).worth < as(one, seeps).worth && as(one, seeps).worth < as(one, expert).worth;
               }),
               0.9, 1),
        report("The expert is worth twice the seep driller",
               share([](const Seasons& one) { return as(one, expert).worth >= 2 * as(one, seeps).worth; }), 0.9, 1),
        report("The expert is ruined", share([](const Seasons& one) { return as(one, expert).is_ruined; }), 0, 0.049),
        report("Timing adds to net worth", mean(expert) / mean(sells_at_once) - 1, 0.15, 1e9),
        report("Timing adds to the price of a barrel",
               mean(expert, &Season::price) / mean(sells_at_once, &Season::price) - 1, 0.15, 1e9),
        report("Hoarding beats timing",
               share([](const Seasons& one) { return as(one, hoards).worth > as(one, expert).worth; }), 0, 0.49),
        report("The expert is never two minutes without a purchase",
               share([](const Seasons& one) { return as(one, expert).longest_lull < 120; }), 1, 1)};
    const Catalogue catalogue = load_setup(assets, {}).catalogue;
    for_each_field(catalogue, [&](std::string_view, const auto& types) {
        for (const auto& type : types) {
            results.push_back(
                report("The expert chooses the " + type.name,
                       share([&](const Seasons& one) { return as(one, expert).bought.contains(type.id); }), 1e-9, 1));
        }
    });
    return std::count(results.begin(), results.end(), false) == 0;
}

bool scenarios(int /*seeds*/) {
    const std::vector<io::Path> files = io::list_files(assets / "scenarios", ".toml");
    bool holds = true;
    for (const auto& [line, is_sound] : over_seeds("Scenarios", static_cast<int>(files.size()), [&](int index) {
             const WorldSetup setup = load_setup(assets, load_scenario(assets, files[index - 1].stem().string()));
             game::Game game(setup);
             game::Game idle(game.world());
             game::Game seeps(game.world());
             game.hand_to_bot(ai::BotKind::expert);
             game.run_to(to_ticks(3600));
             idle.run_to(to_ticks(3600));
             seeps.hand_to_bot(ai::BotKind::seeps);
             seeps.run_to(to_ticks(3600));
             // The tutorial, and a goal that is no level of the campaign, may fall to seeps alone.
             const bool falls_to_seeps =
                 seeps.view().outcome == Outcome::won && !setup.briefing.tutorial && !setup.briefing.title.empty();
             return std::pair(
                 fmt::format("{:<20} expert {} at {}, {}, with {} sold and {}; seeps {}, idle {}", setup.briefing.id,
                             name_of(game.view().outcome), format_duration(to_seconds(game.tick())),
                             name_of(medal_earned(game.view())), format_barrels(game.view().company.oil.sold.barrels()),
                             format_money(net_worth(game.view())), name_of(seeps.view().outcome),
                             name_of(idle.view().outcome)),
                 game.view().outcome == Outcome::won && idle.view().outcome != Outcome::won && !falls_to_seeps);
         })) {
        fmt::print("{}  {}\n", line, is_sound ? "" : "MISSED");
        holds = holds && is_sound;
    }
    return holds;
}

} // namespace wildcatter::test
