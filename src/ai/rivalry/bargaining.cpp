#include "ai/mind.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::ai {

namespace {

constexpr int unfinished_well_markup = 3;
constexpr double worth_in_the_ground = 0.6;
constexpr double share_won_back = 0.4;
constexpr double counter_tolerance = 1.2;
/// Of what it lifts itself.
constexpr double drain_worth_answering = 0.8;
/// Of its cash.
constexpr double well_budget = 0.4;
constexpr int ample_horizons = 3;
/// A bounty makes up for part of what a quota holds back.
constexpr double share_kept_for_bounty = 0.6;
constexpr double least_held_back = 0.25;
constexpr int seconds_between_reviews = 60;
constexpr int seconds_after_offer = 90;

Dollars well_worth(const Mind& mind, const Well& well) {
    const CompanyView& view = mind.view;
    if (!well.is_producer() && well.state != WellState::dry) {
        return unfinished_well_markup * well.invested.dollars();
    }
    const Barrels to_come = well.is_producer() ? Gains(view, well).from(view.type_of(well)) : 0;
    // Oil in the ground is worth less than oil at the buyer.
    return refund_for(view, well.id).dollars() +
           worth_in_the_ground * view.market.recent_mean() * (to_come + well.stock.barrels());
}

Dollars asking_price(const Mind& mind, const Offer& offer) {
    const CompanyView& view = mind.view;
    Dollars worth = offer.deal == Deal::lease ? lease_worth(mind, offer.parcel) : 0;
    for (const Well& well : view.company.wells) {
        const bool goes_too = offer.deal == Deal::lease
                                  ? plat_of(view).parcel_at(well.plot.ground.place()) == offer.parcel
                                  : well.id == offer.well;
        worth += goes_too ? well_worth(mind, well) : 0;
    }
    return 10 *
           std::ceil(worth * mind.temperament.markup * (view.company.standing.bears_grudge(offer.from) ? 2 : 1) / 10);
}

/// Where the county pays a bounty: the rate at which two companies would all but drain a field by the bell.
std::optional<BarrelsPerSecond> bounty_pace(const CompanyView& view, const Well& well) {
    constexpr double drained_by_the_bell = 0.8;
    if (!view.bell || !view.rules.match) {
        return std::nullopt;
    }
    return drained_by_the_bell * well.gauge.remaining() / (2 * std::max(1.0, to_seconds(*view.bell - view.tick)));
}

/// The tightest quota that it would keep on a well's field. The weaker side gains by any that is even.
BarrelsPerSecond least_quota(const Mind& mind, const Well& well) {
    const BarrelsPerSecond own = lifted_with(mind.view.company, well);
    const std::optional<BarrelsPerSecond> pace = bounty_pace(mind.view, well);
    const BarrelsPerSecond least = pace ? std::max(*pace, (1 - mind.temperament.give) * own * share_kept_for_bounty)
                                        : (1 - mind.temperament.give) * own;
    return std::clamp(std::ceil(10 * least) / 10, 0.1, 10'000.0);
}

/// Against the clock, a quota would only slow it.
bool is_racing(const CompanyView& view) {
    return view.goal && view.goal->within_seconds;
}

command::Answer answer_quota(const Mind& mind, const Offer& offer) {
    const CompanyView& view = mind.view;
    const Well* well = find_id(view.company.wells, offer.well_of(view.self));
    if (well == nullptr || is_racing(view) || !mind.memory.uses(Practice::quota) ||
        view.company.standing.bears_grudge(offer.other_than(view.self)) || well->drained_by_others == 0) {
        return {offer.id, false};
    }
    const BarrelsPerSecond least = least_quota(mind, *well);
    if (offer.is_countered) {
        // It is worth having only if it holds the other side back, or earns a bounty.
        const BarrelsPerSecond most =
            bounty_pace(view, *well) ? (1 - least_held_back) * lifted_with(view.company, *well) : 0;
        return {offer.id, offer.amount >= least && offer.amount < std::max(most, well->drained_by_others)};
    }
    return offer.amount >= least ? command::Answer{offer.id, true} : command::Answer{offer.id, false, least};
}

/// What it would pay for a well that drains one of its own: the rig, and the oil that it would win back.
Dollars buying_price(const Mind& mind, const Well& own, const Well& theirs) {
    const double share =
        own.drained_by_others / (own.drained_by_others + lifted_with(mind.view.company, own) + trickle);
    return 10 * std::floor((mind.view.type_of(theirs).cost * mind.view.rules.company.salvage +
                            share_won_back * share * own.gauge.remaining() * mind.view.market.recent_mean()) /
                           10);
}

command::Answer answer(const Mind& mind, const Offer& offer) {
    if (offer.deal == Deal::quota) {
        return answer_quota(mind, offer);
    }
    if (!offer.is_countered) {
        const Dollars asked = asking_price(mind, offer);
        return offer.amount >= asked ? command::Answer{offer.id, true} : command::Answer{offer.id, false, asked};
    }
    const auto is_worth_it = [&](const Well& own) {
        const std::optional<Rivals::Sighting> drainer = likely_drainer(mind.view, own);
        return drainer && drainer->well.id == offer.well &&
               offer.amount <= counter_tolerance * buying_price(mind, own, drainer->well);
    };
    return {offer.id, offer.amount <= mind.view.company.cash.dollars() &&
                          std::ranges::any_of(mind.view.company.wells, is_worth_it)};
}

/// On a field that will not last until the bell anyway, going slower loses nothing and earns the bounty.
std::optional<Command> quota_for_bounty(const Mind& mind, const Well& well) {
    const CompanyView& view = mind.view;
    const std::optional<Rivals::Sighting> drainer =
        bounty_pace(view, well) && mind.memory.uses(Practice::quota) ? likely_drainer(view, well) : std::nullopt;
    if (!drainer || quota_on(view, well) != nullptr || view.company.standing.bears_grudge(drainer->owner)) {
        return std::nullopt;
    }
    const BarrelsPerSecond rate = least_quota(mind, well);
    return rate < (1 - least_held_back) * lifted_with(view.company, well)
               ? std::optional<Command>(command::OfferQuota{well.id, drainer->well.id, rate})
               : std::nullopt;
}

/// To whoever takes more from one of its fields than it does: a quota, or with money to spare the price of the well.
std::optional<Command> proposal(const Mind& mind, const Well& well) {
    const CompanyView& view = mind.view;
    if (std::optional<Command> quota = quota_for_bounty(mind, well)) {
        return quota;
    }
    const std::optional<Rivals::Sighting> drainer = likely_drainer(view, well);
    if (!drainer || quota_on(view, well) != nullptr ||
        well.drained_by_others < drain_worth_answering * lifted_with(view.company, well) || well.debit < trickle) {
        return std::nullopt;
    }
    if (const Dollars price = buying_price(mind, well, drainer->well);
        price < well_budget * view.company.cash.dollars()) {
        return command::OfferForWell{drainer->well.id, price};
    }
    const BarrelsPerSecond rate = std::max(least_quota(mind, well), std::round(6 * well.drained_by_others) / 10);
    // There is no need to spare a field that will outlast the game.
    const bool is_ample =
        well.gauge.remaining() > ample_horizons * horizon * (well.drained_by_others + lifted_with(view.company, well));
    return is_ample || is_racing(view) || !mind.memory.uses(Practice::quota) ||
                   view.company.standing.bears_grudge(drainer->owner)
               ? std::nullopt
               : std::optional<Command>(command::OfferQuota{well.id, drainer->well.id, rate});
}

} // namespace

void bargain(const Mind& mind, std::vector<Command>& commands) {
    const CompanyView& view = mind.view;
    for (const Offer& offer : view.county.offers) {
        if (offer.awaits() == view.self) {
            commands.emplace_back(answer(mind, offer));
        }
    }
    if (view.tick < mind.memory.next_offer) {
        return;
    }
    mind.memory.next_offer = view.tick + seconds_between_reviews * ticks_per_second;
    std::set<OfferId> weighed;
    for (const Well& well : view.company.wells) {
        const Offer* quota = quota_on(view, well);
        if (quota != nullptr && well.state == WellState::on_quota && weighed.insert(quota->id).second &&
            mind.memory.dice.chance(mind.temperament.temptation)) {
            commands.emplace_back(command::BreakQuota{quota->id});
        } else if (const std::optional<Command> offer = proposal(mind, well); offer && quote(view, *offer).allowed()) {
            commands.push_back(*offer);
            mind.memory.next_offer += seconds_after_offer * ticks_per_second;
            return;
        }
    }
}

} // namespace wildcatter::ai
