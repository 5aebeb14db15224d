#include "wildcatter/rules/career/career_state.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/setup/setup.hpp"

namespace wildcatter {

void Firm::check() const {
    require_within(name, 1, max_name_bytes);
    for (const Dollars* sum : {&cash, &debt, &stake, &royalty}) {
        require_within(*sum, 0, 1e13);
    }
    require_within(shares, 0, 100'000);
    require_within(upgrades, 0, 60);
    require_within(hands, 0, 60);
    require_within(words, 0, 2 * CareerRules::leases);
    require_within(grudges, 0, 1000);
}

Outcome CareerState::outcome_of(CompanyId company) const {
    if (phase != Phase::over) {
        return firms[company].is_ruined ? Outcome::lost : Outcome::playing;
    }
    return winner == company ? Outcome::won : Outcome::lost;
}

void CareerState::check() const {
    require_within(season, 1, 20);
    require_within(firms, career_companies, career_companies);
    require_within(worked, 0, career_companies * season);
    require_within(payout, 0, 1e15);
    require_within(lots, 0, CareerRules::lots);
    require(backed.value_or(1) >= 1 && backed.value_or(1) < career_companies, backed, "is no rival");
    require(winner.value_or(0) < career_companies, winner, "is no company");
    for (const Firm& firm : firms) {
        require(firm.is_player == (&firm == firms.data()), firms, "the first must be the player's, and no other");
        require(firm.is_ruined || phase > Phase::lease || firm.claim || (firm.is_player && phase == Phase::auction),
                firms, "one has no lease");
        require(phase <= Phase::lease || !firm.seasons.empty(), firms, "one has had no season");
    }
    require(!firms.front().is_ruined || phase == Phase::over, phase, "must be over, since the player is ruined");
}

Dollars CareerView::priced(double share) const {
    return 10 * std::ceil(share * rules.plan(coming_season()).stake / 10 - 1e-9);
}

double CareerView::perk(std::string_view key) const {
    double times = 1;
    for (const auto& [perks, owned] : {std::pair(&rules.upgrades, &firm().upgrades), {&rules.hands, &firm().hands}}) {
        for (const Perk& one : *perks) {
            for (const Change& change :
                 std::span(one.changes).first(std::ranges::count(*owned, one.id) > 0 ? one.changes.size() : 0)) {
                times *= change.key == key ? std::clamp(change.amount, 0.01, 100.0) : 1;
            }
        }
    }
    return times;
}

Dollars CareerView::royalties_on(Dollars worth) const {
    Dollars sum = 0;
    Dollars next = royalty_on(worth);
    for (int season = state.season; season < rules.last_season(); ++season) {
        sum += std::exchange(next, std::round(next * rules.figures.dwindling));
    }
    return sum;
}

Dollars CareerView::dividend_per_share() const {
    return state.payout / std::max(1, rules.shares_from(1));
}

Dollars CareerView::net_worth() const {
    Dollars share_price = 0;
    for (const ShareLot& lot : state.lots) {
        share_price += lot.price / CareerRules::lots /
                       std::max(1, rules.plan(state.season - (state.phase < Phase::town ? 1 : 0)).lot);
    }
    const Dollars royalties = state.phase == Phase::over ? 0 : firm().royalty;
    return std::round(firm().cash - firm().debt + firm().stake + royalties + firm().shares * share_price);
}

bool CareerView::is_for_sale(LeaseId lease) const {
    return lease < CareerRules::leases && rules.region_of(lease).opens <= coming_season() &&
           find_id(state.worked, lease) == nullptr;
}

std::optional<CompanyId> CareerView::claimant(LeaseId lease) const {
    for (CompanyId company = 0; company < state.firms.size(); ++company) {
        if (const std::optional<Claim>& claim = state.firms[company].claim; claim && claim->lease == lease) {
            return company;
        }
    }
    return std::nullopt;
}

bool CareerView::has_truce_with(CompanyId other) const {
    const std::optional<Proposal>& deal = state.proposal;
    return deal && deal->is_accepted && deal->kind == Proposal::Kind::truce &&
           std::minmax(deal->from, deal->to) == std::minmax(self, other);
}

std::optional<CompanyId> CareerView::neighbour_at(LeaseId lease) const {
    for (CompanyId other = 0; other < state.firms.size() && state.season >= rules.neighbours_from; ++other) {
        if (const std::optional<Claim>& claim = state.firms[other].claim;
            other != self && claim && leases_apart(claim->lease, lease) == 1 && !has_truce_with(other)) {
            return other;
        }
    }
    return std::nullopt;
}

Dollars CareerView::spare_cash() const {
    return firm().cash - (is_last_visit() ? 0 : full_stake() + (firm().claim ? 0 : priced(rules.prices.lease)));
}

bool CareerView::remembers(const Grudge& grudge) const {
    constexpr int seasons_remembered = 4;
    return grudge.kind == Grudge::Kind::broke_quota || grudge.season > state.season - seasons_remembered;
}

int CareerView::grudges_against(CompanyId other) const {
    return static_cast<int>(std::ranges::count_if(
        firm().grudges, [&](const Grudge& grudge) { return grudge.against == other && remembers(grudge); }));
}

Estimate estimate_of(const CareerView& view, LeaseId lease) {
    // In leases: how far a province's richness carries.
    constexpr double reach = 0.95;
    constexpr double usual_weight = 0.22;
    constexpr double rumour_weight = 0.35;
    double weights = usual_weight;
    double sum = usual_weight * richness_range.at(0.5);
    std::optional<double> known;
    const auto weigh = [&](const Word& word) {
        const double weight =
            (word.is_rumour ? rumour_weight : 1) * maths::exp(-maths::square(leases_apart(word.id, lease) / reach) / 2);
        weights += weight;
        sum += weight * word.richness;
        known = word.id == lease && !word.is_rumour ? word.richness : known;
    };
    std::ranges::for_each(view.firm().words, weigh);
    for (const Worked& worked : view.state.worked) {
        weigh({worked.id, worked.richness});
    }
    return known ? Estimate{*known, 1} : Estimate{sum / weights, 0.9 * (1 - usual_weight / weights)};
}

std::vector<CompanyId> firms_by_control(const CareerState& state) {
    std::vector<CompanyId> order{0, 1, 2, 3};
    std::ranges::stable_sort(order, std::greater{}, [&](CompanyId company) {
        const Firm& firm = state.firms[company];
        return std::tuple(!firm.is_ruined, firm.shares, firm.cash - firm.debt);
    });
    return order;
}

} // namespace wildcatter
