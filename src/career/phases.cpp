#include "career/county.hpp"
#include "wildcatter/io/toml.hpp"
#include "wildcatter/rules/setup/scenario.hpp"

namespace wildcatter::career {

namespace {

template <class Visitor>
void for_each_in_business(Career& career, const Visitor& visit) {
    for (CompanyId company = 0; company < career_companies; ++company) {
        if (!career.state.firms[company].is_ruined) {
            visit(company, career.state.firms[company]);
        }
    }
}

template <class Visitor>
void for_each_rival(Career& career, const Visitor& visit) {
    for_each_in_business(career, [&](CompanyId company, const Firm& firm) {
        if (!firm.is_player) {
            visit(career, company);
        }
    });
}

void end_career(CareerState& state) {
    state.phase = Phase::over;
    const CompanyId first = firms_by_control(state).front();
    state.winner = state.firms[first].is_ruined ? std::nullopt : std::optional(first);
}

/// The bank takes what is owed past its limit, and forecloses on a company that cannot pay it.
void call_in_debts(Career& career) {
    for_each_in_business(career, [&](CompanyId company, Firm& firm) {
        const Dollars excess = std::max(0.0, firm.debt - career.view(company).credit_limit());
        firm.is_ruined = excess > firm.cash;
        const Dollars repaid = std::min(excess, firm.cash);
        firm.debt -= repaid;
        pay(firm, repaid);
    });
}

/// A rival deals only with a company that has never broken a quota with it.
std::optional<Proposal> draw_proposal(const Career& career, CompanyId to) {
    constexpr double premium = 1.5;
    const CareerView view = career.view(to);
    Random dice = dice_for(career, "proposal");
    const auto from = static_cast<CompanyId>(1 + dice.below(max_rivals));
    const Firm& rival = career.state.firms[from];
    const bool is_wronged = std::ranges::any_of(rival.grudges, [&](const Grudge& grudge) {
        return grudge.against == to && grudge.kind == Grudge::Kind::broke_quota;
    });
    if (rival.is_ruined || is_wronged || view.is_last_visit()) {
        return std::nullopt;
    }
    const auto kind = static_cast<Proposal::Kind>(dice.below(names_of(Proposal::Kind{}).size()));
    const int lot = career.rules.plan(career.state.season).lot;
    if (const Dollars price =
            career.state.lots.empty() ? 0 : 100 * std::ceil(premium * career.state.lots[0].price / 100);
        kind == Proposal::Kind::shares && price > 0 && price <= rival.cash && view.firm().shares >= lot) {
        return Proposal{kind, from, to, price, lot};
    }
    if (kind != Proposal::Kind::wager && view.coming_season() >= career.rules.neighbours_from) {
        return Proposal{Proposal::Kind::truce, from, to, view.priced(career.rules.prices.truce)};
    }
    return Proposal{Proposal::Kind::wager, from, to, view.priced(career.rules.prices.wager)};
}

void settle_wager(Career& career, std::span<Sums> sums, std::span<const Takings> takings) {
    if (const std::optional<Proposal>& deal = career.state.proposal;
        deal && deal->is_accepted && deal->kind == Proposal::Kind::wager) {
        sums[deal->to].wager = takings[deal->to].lifted >= takings[deal->from].lifted ? deal->amount : -deal->amount;
        sums[deal->from].wager = -sums[deal->to].wager;
    }
}

void check_changes(const io::Path& assets, const io::TomlFile& file, const CareerRules& rules) {
    const Setup whole = load_setup(assets, {});
    const auto expect_named = [&](const char* key, const Changes& changes) {
        for (const Change& change : changes) {
            if (!names_something(whole, change)) {
                file.fail({key, fmt::format("the rules and the catalogue have no {}", change.key)});
            }
        }
    };
    const auto expect_all = [&](const char* key, const auto& items, auto changes) {
        for (const auto& item : items) {
            expect_named(key, item.*changes);
        }
    };
    expect_named("changes", rules.changes);
    expect_all("opposition", rules.opposition, &Opposition::handicap);
    expect_all("locks", rules.locks, &Lock::until_then);
    expect_all("regions", rules.regions, &Region::changes);
    expect_all("seasons", rules.seasons, &SeasonPlan::changes);
    expect_all("upgrades", rules.upgrades, &Perk::changes);
    expect_all("hands", rules.hands, &Perk::changes);
}

} // namespace

CareerRules load_rules(const io::Path& assets) {
    const io::TomlFile file(assets / "career.toml");
    auto rules = file.as<CareerRules>(io::Missing::keep_default);
    check_changes(assets, file, rules);
    return rules;
}

Career new_career(const io::Path& assets, CareerRules rules, std::uint64_t seed, Skill difficulty, std::string name) {
    Career career{std::move(rules),
                  load_setup(assets, {.rivals = max_rivals, .difficulty = difficulty, .map = MapSize::small}), seed};
    CareerState& state = career.state;
    state.difficulty = difficulty;
    state.scenery = derive_seed(seed, "scenery");
    state.firms = {{.name = std::move(name), .is_player = true}};
    for (const Rival& rival : career.base.rivalry.cast) {
        state.firms.push_back({.name = rival.name});
    }
    // Everyone inherits a stake and a lease, and those are as alike as the first region allows.
    for_each_in_business(career, [&](CompanyId company, Firm& firm) {
        const CareerView view = career.view(company);
        std::vector<LeaseId> leases;
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            if (view.is_for_sale(lease) && !view.claimant(lease)) {
                leases.push_back(lease);
            }
        }
        firm.claim = {std::ranges::min(
            leases, {}, [&](LeaseId lease) { return std::abs(richness_of(career, lease) - richness_range.at(0.5)); })};
        pay(firm, -view.full_stake());
    });
    open_season(career);
    return career;
}

void open_auction(Career& career) {
    career.state.phase = Phase::auction;
    ++career.state.season;
    for_each_rival(career, survey_land);
}

void open_season(Career& career) {
    for_each_in_business(career, [&](CompanyId company, Firm& firm) {
        firm.stake = career.view(company).stake();
        pay(firm, firm.stake);
    });
    career.state.phase = Phase::lease;
    career.state.outbidding.reset();
}

void reckon(Career& career, std::span<const Takings> takings) {
    CareerState& state = career.state;
    const CareerFigures& figures = career.rules.figures;
    std::vector<Sums> sums(career_companies);
    Dollars county_takings = 0;
    Dollars best_takings = 0;
    const double backing = career.rules.opposition[static_cast<std::size_t>(state.difficulty)].backing;
    for_each_in_business(career, [&](CompanyId company, const Firm& firm) {
        const Takings& own = takings[company];
        county_takings += std::max(0.0, own.cash + own.wells - firm.stake);
        best_takings = std::max(best_takings, own.cash + own.wells);
        if (const std::optional<CompanyId> neighbour = career.view(company).neighbour_at(firm.claim->lease)) {
            sums[*neighbour].fence += std::round(figures.fence_share * std::max(0.0, own.neighbours_gain));
            for (const Grudge::Kind wrong : own.wrongs) {
                bear_grudge(career, *neighbour, company, wrong);
            }
        }
    });
    settle_wager(career, sums, takings);
    state.payout = std::round(figures.dividend * county_takings);
    for_each_in_business(career, [&](CompanyId company, Firm& firm) {
        const CareerView view = career.view(company);
        const Takings& own = takings[company];
        Sums& sum = sums[company];
        sum.trading = own.cash - own.stock - firm.stake;
        sum.stock = own.stock;
        sum.bonus = own.has_bonus ? view.bonus_on(own.cash + own.wells - firm.stake) : 0;
        sum.royalties = std::exchange(firm.royalty, std::round(firm.royalty * figures.dwindling));
        sum.dividends = std::round(view.dividend_per_share() * firm.shares);
        sum.backing = state.backed == company ? std::round(backing * (best_takings - own.cash - own.wells)) : 0;
        sum.interest = -std::round(figures.interest * firm.debt);
        pay(firm, -sum.total() - std::exchange(firm.stake, 0));
        // The land was paid for at the auction.
        const Claim claim = *std::exchange(firm.claim, std::nullopt);
        sum.land = -claim.price;
        firm.seasons.push_back({claim.lease, own.goal, own.seconds, sum, own.wells});
        firm.hands.clear();
        firm.has_moved = false;
        std::erase_if(firm.words, [&](const Word& word) { return word.is_rumour || word.id == claim.lease; });
        state.worked.push_back({claim.lease, company, richness_of(career, claim.lease), std::floor(own.lifted)});
    });
    state.phase = Phase::reckoning;
    for_each_rival(career, settle_wells);
}

void open_town(Career& career) {
    CareerState& state = career.state;
    state.phase = Phase::town;
    career.game.reset();
    call_in_debts(career);
    if (std::ranges::none_of(state.firms, [](const Firm& firm) { return firm.is_player && !firm.is_ruined; })) {
        end_career(state);
        return;
    }
    const int lot = career.rules.plan(state.season).lot;
    state.lots.assign(lot > 0 ? CareerRules::lots : 0,
                      {std::nullopt, career.view().priced(lot * career.rules.prices.railway_share)});
    state.idle_hands.clear();
    for (const Perk& hand : career.rules.hands) {
        if (hand.from <= state.season + 1) {
            state.idle_hands.push_back(hand.id);
        }
    }
    for (Random dice = dice_for(career, "hands"); state.idle_hands.size() > 3;) {
        state.idle_hands.erase(state.idle_hands.begin() +
                               static_cast<std::ptrdiff_t>(dice.below(state.idle_hands.size())));
    }
    state.proposal.reset();
    for_each_rival(career, equip);
    let_rivals_bid(career);
    state.proposal = draw_proposal(career, 0);
    career.before = state;
}

void close_town(Career& career) {
    CareerState& state = career.state;
    for (const ShareLot& lot : state.lots) {
        if (lot.leader) {
            state.firms[*lot.leader].shares += career.rules.plan(state.season).lot;
            state.firms[*lot.leader].seasons.back().spent_in_town += lot.price;
        }
    }
    state.outbidding.reset();
    if (state.season == career.rules.last_season()) {
        end_career(state);
        return;
    }
    if (state.season + 1 == career.rules.turn) {
        const std::vector<CompanyId> order = firms_by_control(state);
        state.backed = *std::ranges::find_if(order, [&](CompanyId company) { return !state.firms[company].is_player; });
    }
    open_auction(career);
}

bool go_back(Career& career) {
    if (career.before) {
        career.state = *career.before;
        career.game.reset();
    }
    return career.before.has_value();
}

} // namespace wildcatter::career
