#include "career/county.hpp"

#include <future>

namespace wildcatter::career {

namespace {

/// In stakes: what it keeps back in town, for its next lease and the stake itself.
constexpr double kept_back = 2;
/// An upgrade must have this many seasons left to repay it.
constexpr int seasons_to_repay = 3;
/// Of its spare cash.
constexpr double for_upgrades = 0.8;
constexpr double for_shares = 0.75;
/// In stakes, for each unit of richness and of its temperament's `bid_share`.
constexpr double land_worth = 9;
constexpr double spite = 0.12;

const TemperamentRules& temperament_of(const Career& career, CompanyId company) {
    const RivalryRules& rivalry = career.base.rivalry;
    return rivalry.temperaments[career.state.firms[company].is_player ? Temperament::cautious
                                                                      : rivalry.cast[company - 1].temperament];
}

Dollars spare_cash(const CareerView& view) {
    return view.firm().cash - (view.is_last_visit() ? 0 : kept_back * view.full_stake());
}

/// What a lease is worth to it, less what it would have to bid.
Dollars gain_from(const Career& career, CompanyId company, LeaseId lease) {
    const CareerView view = career.view(company);
    const TemperamentRules& temperament = temperament_of(career, company);
    const Region& region = career.rules.region_of(lease);
    double appetite = view.firm().has(region.needs) ? region.appeal : 0.7;
    if (const std::optional<CompanyId> neighbour = view.neighbour_at(lease)) {
        appetite *= 1 + 0.4 * (temperament.envy - 0.8) + spite * view.grudges_against(*neighbour);
    }
    const std::optional<CompanyId> leader = view.claimant(lease);
    if (leader && leader != company) {
        appetite *= view.has_truce_with(*leader) ? 0 : 1 + spite * std::min(2, view.grudges_against(*leader));
    }
    const Dollars price =
        leader == company ? view.firm().claim->price : quote(view, career_step::BidForLease{lease}).cost.dollars();
    return view.priced(land_worth * temperament.bid_share) * appetite * estimate_of(view, lease).richness - price;
}

/// Among those that it holds or could bid for, and with `unknown` among those that a survey could tell more of.
std::optional<LeaseId> best_lease(const Career& career, CompanyId company, bool unknown = false) {
    const CareerView view = career.view(company);
    std::optional<LeaseId> best;
    Dollars most = 0;
    for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
        const CareerStep step = unknown ? CareerStep(career_step::BuySurvey{lease}) : career_step::BidForLease{lease};
        if (quote(view, step).allowed() || (!unknown && view.claimant(lease) == company)) {
            const Dollars gain = gain_from(career, company, lease);
            best = !best || gain > most ? lease : *best;
            most = best == lease ? gain : most;
        }
    }
    return best;
}

void bid_until_content(Career& career, bool (*bid)(Career&, CompanyId)) {
    while (bid(career, 0)) {
        for (CompanyId rival = 1; rival < career_companies && career.state.phase == Phase::auction; ++rival) {
            think_again(career, rival);
        }
        let_rivals_bid(career);
    }
}

void play_lease(Career& career, ai::BotKind bot) {
    std::future<std::vector<Takings>> elsewhere =
        std::async(std::launch::async, [&] { return play_elsewhere(career); });
    game::Game game = game_of(career);
    game.hand_to_bot(bot);
    game.run_to(*game.view().bell);
    std::vector<Takings> takings = elsewhere.get();
    takings[0] = takings_of(game);
    career.game = game.save();
    reckon(career, takings);
}

} // namespace

void settle_wells(Career& career, CompanyId company) {
    const CareerView view = career.view(company);
    const Dollars worth = view.firm().seasons.back().wells_worth;
    // Early on, cash is wanted for upgrades that pay better than royalties do.
    const bool is_comfortable = view.firm().debt == 0 && 2 * view.state.season > view.rules.last_season();
    carry_out(career, company, career_step::SettleWells{is_comfortable && view.royalties_on(worth) > 1.15 * worth});
}

void equip(Career& career, CompanyId company) {
    const CareerView view = career.view(company);
    carry_out(career, company, career_step::Repay{std::min(view.firm().debt, spare_cash(view))});
    const bool has_time = view.rules.last_season() - view.state.season >= seasons_to_repay;
    Dollars budget = has_time ? for_upgrades * spare_cash(view) : 0;
    for (const Perk& upgrade : view.rules.upgrades) {
        const career_step::BuyUpgrade buy{upgrade.id};
        const Quote quoted = quote(view, buy);
        const bool is_needed = std::ranges::count(view.rules.regions, upgrade.id, &Region::needs) > 0;
        // It saves up for equipment that opens deeper ground, rather than fritter its cash on what comes after it.
        if (quoted.is_possible() && quoted.cost.dollars() > budget && is_needed) {
            break;
        }
        // The trust's money is for the railway.
        if (quoted.allowed() && quoted.cost.dollars() <= budget && (is_needed || view.state.backed != company)) {
            budget -= carry_out(career, company, buy).cost.dollars();
        }
    }
    if (spare_cash(view) > view.priced(2 * view.rules.prices.wage) && !view.state.idle_hands.empty()) {
        carry_out(career, company, career_step::Hire{view.state.idle_hands.front()});
    }
}

bool bid_for_shares(Career& career, CompanyId company) {
    const CareerView view = career.view(company);
    Dollars laid_out = 0;
    std::optional<career_step::BidForLot> cheapest;
    for (std::size_t lot = 0; lot < view.state.lots.size(); ++lot) {
        const career_step::BidForLot bid{lot};
        laid_out += view.state.lots[lot].leader == company ? view.state.lots[lot].price : 0;
        if (const Quote quoted = quote(view, bid);
            quoted.allowed() && (!cheapest || quoted.cost < quote(view, *cheapest).cost)) {
            cheapest = bid;
        }
    }
    // The lots grow, so it spends more freely as the end nears.
    const double eagerness = view.is_last_visit() ? 1 : for_shares * view.state.season / view.rules.last_season();
    return cheapest && laid_out + quote(view, *cheapest).cost.dollars() <= eagerness * (spare_cash(view) + laid_out) &&
           carry_out(career, company, *cheapest).allowed();
}

void survey_land(Career& career, CompanyId company) {
    const int surveys = temperament_of(career, company).hunch > 0 ? 1 : 3;
    for (int survey = 0; survey < surveys && career.state.firms[company].cash > career.view(company).full_stake();
         ++survey) {
        if (const std::optional<LeaseId> lease = best_lease(career, company, true)) {
            carry_out(career, company, career_step::BuySurvey{*lease});
        }
    }
}

bool bid_for_land(Career& career, CompanyId company) {
    const std::optional<LeaseId> lease = career.state.firms[company].claim ? std::nullopt : best_lease(career, company);
    return lease && carry_out(career, company, career_step::BidForLease{*lease}).allowed();
}

void think_again(Career& career, CompanyId company) {
    Firm& firm = career.state.firms[company];
    const CareerView view = career.view(company);
    if (const std::optional<LeaseId> lease = firm.claim && !firm.has_moved ? best_lease(career, company) : std::nullopt;
        lease && !view.claimant(*lease) && view.neighbour_at(*lease)) {
        firm.has_moved = carry_out(career, company, career_step::BidForLease{*lease}).allowed();
    }
}

void let_rivals_bid(Career& career) {
    const Phase phase = career.state.phase;
    for (bool has_bid = phase == Phase::town || phase == Phase::auction; std::exchange(has_bid, false);) {
        for (CompanyId company = 0; company < career_companies; ++company) {
            if (!career.state.firms[company].is_player) {
                has_bid = (phase == Phase::town ? bid_for_shares : bid_for_land)(career, company) || has_bid;
            }
        }
    }
}

void shop(Career& career, ai::BotKind bot) {
    if (bot != ai::BotKind::idle) {
        equip(career, 0);
        bid_until_content(career, bid_for_shares);
    }
}

void play_phase(Career& career, ai::BotKind bot) {
    switch (career.state.phase) {
    case Phase::auction:
        if (bot == ai::BotKind::expert) {
            survey_land(career, 0);
        }
        bid_until_content(career, bid_for_land);
        take_step(career, 0, career_step::Sign{});
        break;
    case Phase::lease: play_lease(career, bot); break;
    case Phase::reckoning: settle_wells(career, 0); break;
    case Phase::town:
        shop(career, bot);
        take_step(career, 0, career_step::LeaveTown{});
        break;
    case Phase::over: break;
    }
}

} // namespace wildcatter::career
