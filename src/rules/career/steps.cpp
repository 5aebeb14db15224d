#include "wildcatter/rules/career/steps.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/core/maths.hpp"

namespace wildcatter {

namespace {

/// Prices each step, as if the company had the cash.
class StepPricer {
public:
    explicit StepPricer(const CareerView& view) : view_(view), rules_(view.rules), firm_(view.firm()) {}

    Quote operator()(const career_step::BuyUpgrade& buy) const {
        const Perk* upgrade = find_id(rules_.upgrades, buy.id);
        if (upgrade == nullptr || firm_.has(buy.id)) {
            return Quote::refused(message("upgrade_not_for_sale", "You have it already"));
        }
        const Dollars price =
            upgrade->cost * maths::pow(1 + rules_.figures.dearer, static_cast<double>(firm_.upgrades.size()));
        const Money cost = Money::from(100 * std::round(price / 100));
        if (upgrade->from > view_.coming_season()) {
            return Quote::refused(message("upgrade_not_yet", "It arrives after season {0}", upgrade->from - 1), cost);
        }
        return firm_.has(upgrade->needs)
                   ? before_a_season(cost)
                   : Quote::refused(message("upgrade_needs_another", "It needs another upgrade first"), cost);
    }

    Quote operator()(const career_step::Hire& hire) const {
        if (std::ranges::count(view_.state.idle_hands, hire.id) == 0 || std::ranges::count(firm_.hands, hire.id) > 0) {
            return Quote::refused(message("hand_not_for_hire", "Hired for next season"));
        }
        // Each further hand asks double.
        return before_a_season(stakes(rules_.prices.wage * maths::power_of_two(static_cast<int>(firm_.hands.size()))));
    }

    Quote operator()(const career_step::Borrow& borrow) const {
        return borrow.dollars >= 1 && firm_.debt + borrow.dollars <= view_.credit_limit()
                   ? during(Phase::town, {})
                   : Quote::refused(message("past_career_credit", "The bank will lend no more"));
    }

    Quote operator()(const career_step::Repay& repay) const {
        return repay.dollars >= 1 && repay.dollars <= firm_.debt
                   ? during(Phase::town, Money::from(repay.dollars))
                   : Quote::refused(message("nothing_to_repay", "There is nothing to repay"));
    }

    Quote operator()(const career_step::BuyRumour& /*buy*/) const {
        const Money cost = stakes(rules_.prices.rumour);
        if (std::ranges::count(firm_.words, true, &Word::is_rumour) >= most_rumours) {
            return Quote::refused(message("no_more_rumours", "Nobody has heard any more this season"), cost);
        }
        return view_.state.phase == Phase::auction ? Quote{cost} : before_a_season(cost);
    }

    Quote operator()(const career_step::Accept& /*accept*/) const {
        const std::optional<Proposal>& deal = view_.state.proposal;
        if (!deal || deal->to != view_.self || deal->is_accepted) {
            return Quote::refused(message("no_proposal", "No deal is on the table"));
        }
        if (deal->kind == Proposal::Kind::shares &&
            (view_.state.firms[deal->from].cash < deal->amount || firm_.shares < deal->shares)) {
            return Quote::refused(message("proposal_has_lapsed", "They have spent the money on other shares"));
        }
        return during(Phase::town, Money::from(deal->kind == Proposal::Kind::truce ? deal->amount : 0));
    }

    Quote operator()(const career_step::BidForLot& bid) const {
        if (bid.lot >= view_.state.lots.size() || view_.state.lots[bid.lot].leader == view_.self) {
            return Quote::refused(message("already_leads", "Yours is the best bid"));
        }
        const ShareLot& lot = view_.state.lots[bid.lot];
        return during(Phase::town, lot.leader ? over(lot.price) : Money::from(lot.price));
    }

    Quote operator()(const career_step::LeaveTown& /*leave*/) const { return during(Phase::town, {}); }

    Quote operator()(const career_step::BuySurvey& buy) const {
        if (!view_.is_for_sale(buy.lease) || estimate_of(view_, buy.lease).sureness == 1) {
            return Quote::refused(message("nothing_to_survey", "A survey would tell you nothing new"));
        }
        return during(Phase::auction, stakes(rules_.prices.survey * view_.perk("career.survey")));
    }

    Quote operator()(const career_step::BidForLease& bid) const {
        if (!view_.is_for_sale(bid.lease)) {
            return Quote::refused(message("lease_not_for_sale", "This lease is not for sale"));
        }
        const std::optional<CompanyId> leader = view_.claimant(bid.lease);
        if (leader == view_.self) {
            return Quote::refused(message("already_leads", "Yours is the best bid"));
        }
        return during(Phase::auction,
                      leader ? over(view_.state.firms[*leader].claim->price + view_.priced(rules_.prices.rumour))
                             : stakes(rules_.prices.lease));
    }

    Quote operator()(const career_step::Sign& /*sign*/) const {
        return firm_.claim ? during(Phase::auction, {})
                           : Quote::refused(message("no_lease_yet", "Choose a lease and bid for it first"));
    }

    Quote operator()(const career_step::SettleWells& /*settle*/) const { return during(Phase::reckoning, {}); }

private:
    static constexpr int most_rumours = 3;

    Money stakes(double share) const { return Money::from(view_.priced(share)); }
    Money over(Dollars bid) const { return Money::from(10 * std::floor(bid * (1 + rules_.figures.bid_step) / 10 + 1)); }

    Quote during(Phase phase, Money cost) const {
        return view_.state.phase == phase && !firm_.is_ruined
                   ? Quote{cost}
                   : Quote::refused(message("not_now", "This is not the time for that"), cost);
    }

    Quote before_a_season(Money cost) const {
        return view_.is_last_visit()
                   ? Quote::refused(message("no_seasons_left", "There are no more seasons to use it in"), cost)
                   : during(Phase::town, cost);
    }

    const CareerView& view_;
    const CareerRules& rules_;
    const Firm& firm_;
};

} // namespace

Quote quote(const CareerView& view, const CareerStep& step) {
    Quote priced = std::visit(StepPricer(view), step);
    const auto* bid = std::get_if<career_step::BidForLease>(&step);
    const Money means =
        Money::from(view.firm().cash + (bid != nullptr ? view.firm().claim.value_or(Claim{}).price : 0));
    // The bank sees to it that nobody is left without land.
    if (!priced.allowed() || priced.cost <= means || (bid != nullptr && !view.claimant(bid->lease))) {
        return priced;
    }
    Quote refused = Quote::refused(message("not_enough_cash", "Not enough cash: needs {0}, has {1}",
                                           format_money(priced.cost), format_money(means)),
                                   priced.cost);
    refused.lacks_only_cash = true;
    return refused;
}

} // namespace wildcatter
