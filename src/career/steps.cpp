#include "career/county.hpp"

namespace wildcatter::career {

namespace {

/// What each step does, once it has been paid for.
class StepTaker {
public:
    StepTaker(Career& career, CompanyId company, Dollars cost)
        : career_(career), state_(career.state), self_(company), firm_(state_.firms[company]), cost_(cost) {}

    void operator()(const career_step::BuyUpgrade& buy) const {
        firm_.upgrades.push_back(buy.id);
        spend();
    }

    void operator()(const career_step::Hire& hire) const {
        firm_.hands.push_back(hire.id);
        spend();
    }

    void operator()(const career_step::Borrow& borrow) const {
        firm_.debt += std::floor(borrow.dollars);
        pay(firm_, -std::floor(borrow.dollars));
    }

    void operator()(const career_step::Repay& repay) const {
        firm_.debt -= std::floor(repay.dollars);
        pay(firm_, std::floor(repay.dollars));
    }

    /// A true one names the best of a few leases, and a false one any at all.
    void operator()(const career_step::BuyRumour& /*buy*/) const {
        constexpr int overheard = 5;
        std::vector<LeaseId> unheard;
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            if (career_.view(self_).is_for_sale(lease) && find_id(firm_.words, lease) == nullptr) {
                unheard.push_back(lease);
            }
        }
        Random dice{combine(dice_for(career_, "rumour", self_).bits(), firm_.words.size())};
        std::optional<LeaseId> named;
        for (int draws = dice.chance(career_.rules.figures.truthful) ? overheard : 1; draws > 0 && !unheard.empty();
             --draws) {
            const LeaseId lease = unheard[dice.below(unheard.size())];
            named = named && richness_of(career_, *named) > richness_of(career_, lease) ? *named : lease;
        }
        if (named) {
            firm_.words.push_back({*named, richness_range.high, true});
            spend();
        }
    }

    void operator()(const career_step::Accept& /*accept*/) const {
        Proposal& deal = *state_.proposal;
        Firm& other = state_.firms[deal.from];
        deal.is_accepted = true;
        spend();
        pay(other, -cost_);
        if (deal.kind == Proposal::Kind::shares) {
            pay(other, deal.amount);
            pay(firm_, -deal.amount);
            firm_.shares -= deal.shares;
            other.shares += deal.shares;
        }
    }

    void operator()(const career_step::BidForLot& bid) const {
        ShareLot& lot = state_.lots[bid.lot];
        if (lot.leader) {
            pay(state_.firms[*lot.leader], -lot.price);
            note_outbidding(*lot.leader);
        }
        pay(firm_, cost_);
        lot = {self_, cost_};
    }

    void operator()(const career_step::LeaveTown& /*leave*/) const { close_town(career_); }

    void operator()(const career_step::BuySurvey& buy) const {
        firm_.words.push_back({buy.lease, richness_of(career_, buy.lease)});
        spend();
    }

    void operator()(const career_step::BidForLease& bid) const {
        if (const std::optional<CompanyId> leader = career_.view(self_).claimant(bid.lease)) {
            withdraw(state_.firms[*leader]);
            bear_grudge(career_, *leader, self_, Grudge::Kind::outbid);
            note_outbidding(*leader);
        }
        withdraw(firm_);
        pay(firm_, cost_);
        firm_.claim = {bid.lease, cost_};
    }

    void operator()(const career_step::Sign& /*sign*/) const { open_season(career_); }

    void operator()(const career_step::SettleWells& settle) const {
        SeasonRecord& record = firm_.seasons.back();
        if (settle.keeps) {
            firm_.royalty += career_.view(self_).royalty_on(record.wells_worth);
        } else {
            record.sums.wells = record.wells_worth;
            pay(firm_, -record.wells_worth);
        }
        if (firm_.is_player) {
            open_town(career_);
        }
    }

private:
    void spend() const {
        pay(firm_, cost_);
        if (!firm_.seasons.empty()) {
            firm_.seasons.back().spent_in_town += cost_;
        }
    }

    static void withdraw(Firm& firm) { pay(firm, -std::exchange(firm.claim, std::nullopt).value_or(Claim{}).price); }

    /// Rivals' bids against each other are not remarked on.
    void note_outbidding(CompanyId loser) const {
        if (firm_.is_player || state_.firms[loser].is_player) {
            state_.outbidding = {self_, loser};
        }
    }

    Career& career_;
    CareerState& state_;
    CompanyId self_;
    Firm& firm_;
    Dollars cost_;
};

} // namespace

void pay(Firm& firm, Dollars amount) {
    firm.debt = std::min(1e13, firm.debt + std::max(0.0, amount - firm.cash));
    firm.cash = std::clamp(firm.cash - amount, 0.0, 1e13);
}

void bear_grudge(Career& career, CompanyId holder, CompanyId against, Grudge::Kind kind) {
    std::vector<Grudge>& grudges = career.state.firms[holder].grudges;
    const int season = career.state.season;
    std::erase_if(
        grudges, [&](const Grudge& old) { return old.against == against && old.kind == kind && old.season == season; });
    grudges.push_back({against, kind, season});
}

Quote carry_out(Career& career, CompanyId company, const CareerStep& step) {
    Quote quoted = quote(career.view(company), step);
    if (quoted.allowed()) {
        std::visit(StepTaker(career, company, quoted.cost.dollars()), step);
    }
    return quoted;
}

Quote take_step(Career& career, CompanyId company, const CareerStep& step) {
    Quote quoted = carry_out(career, company, step);
    if (quoted.allowed()) {
        for (CompanyId rival = 1; rival < career_companies && std::holds_alternative<career_step::BidForLease>(step);
             ++rival) {
            think_again(career, rival);
        }
        let_rivals_bid(career);
    }
    return quoted;
}

} // namespace wildcatter::career
