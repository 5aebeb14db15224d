#include "ai/geology/decisions.hpp"
#include "ai/habits.hpp"
#include "ai/mind.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::ai {

namespace {

constexpr double least_return = 1.2;
/// It asks less of a purchase that is within this share of its cash.
constexpr double easily_afforded = 0.6;
constexpr double easy_return_share = 0.65;
constexpr double bid_budget = 0.5;
constexpr double likely = 0.7;
constexpr int most_wells_on_a_field = 3;
constexpr Metres same_target = 150;
constexpr Metres unproven_depth_slack = 70;
constexpr int appraisal_means_ahead = 4;
constexpr double auction_budget = 0.3;
/// Room for more rigs would about double the business of a company that has none.
constexpr double worth_of_room = 2;

/// Oil in store is as good as cash, where the rules tell what it would really fetch. Before a bell it is kept for its
/// price instead, since an upgrade has less time to pay for a hurried sale.
Dollars ready_money(const CompanyView& view) {
    return view.company.cash.dollars() + (view.rules.worth && !view.bell ? stock_value(view).dollars() : 0);
}

/// Keeps the most profitable of the commands offered to it.
class Shortlist {
public:
    Shortlist(const Mind& mind, Dollars budget)
        : price_(mind.view.market.recent_mean()), wanted_return_(mind.skill.wanted_return),
          cash_(ready_money(mind.view)), budget_(budget) {}

    /// The cost counts more than once, for the risk, and for oil that would have come in the end without it.
    /// Cash that would only lie idle need not earn as much.
    Dollars profit(Barrels gain, Dollars cost) const {
        return gain * price_ -
               std::max(least_return, wanted_return_ * (cost < easily_afforded * cash_ ? easy_return_share : 1)) * cost;
    }

    bool wants(Barrels gain, Dollars cost) const { return cost <= budget_ && profit(gain, cost) > profit_; }

    void keep(Barrels gain, Dollars cost, Command command) {
        profit_ = profit(gain, cost);
        best_ = std::move(command);
    }

    const std::optional<Command>& best() const { return best_; }

private:
    Dollars price_;
    double wanted_return_;
    Dollars cash_;
    Dollars budget_;
    Dollars profit_ = 0;
    std::optional<Command> best_;
};

/// Where land limits its growth, it sells stock and borrows for a lease.
Dollars purse_for_land(const Mind& mind) {
    constexpr double eagerness = 1.8;
    return mind.view.bell && mind.view.rules.match ? eagerness * mind.means : mind.view.company.cash.dollars();
}

/// The least bid that stands, raised toward what the parcel is worth as far as cash allows.
command::Bid bid_for(const Mind& mind, ParcelId parcel, Dollars worth) {
    const Dollars least = least_bid(mind.view, parcel).dollars();
    return {plat_of(mind.view).name(parcel),
            std::max(least, std::floor(std::min(worth, bid_budget * purse_for_land(mind))))};
}

/// Where a lease allows only so many rigs, the next ones will stand on it too.
double rigs_sharing_a_lease(const CompanyView& view) {
    return view.bell && view.rules.match ? std::min(3, view.rules.match->rigs_on_a_lease) : 1;
}

/// Whether its leases have no more than two places left for rigs.
bool is_short_of_land(const CompanyView& view) {
    int room = 0;
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        room += view.county.parcels[parcel].owner == view.self ? room_for_rigs(view, parcel).value_or(3) : 0;
    }
    return room < 3 && view.company.pledges.empty();
}

/// Where no probe can stand, even the cautious go by a clear echo.
bool is_worth_a_bet(const Mind& mind, const Target& target) {
    return !target.is_unproven || target.weight >= mind.temperament.drills_at ||
           (target.weight > likely && (!mind.view.offers(Toolkit::probe) || !probe_site(mind.view, target.place)));
}

bool is_open_to_more(const Mind& mind, const Target& target) {
    const std::vector<Well>& wells = mind.view.company.wells;
    const auto gap = [&](const Well& well) { return distance(well.place_at(target.layer.entry), target.place); };
    const Metres near = 2 * mind.view.rules.company.site_spacing;
    const auto standing = std::ranges::count_if(wells, [&](const Well& well) { return gap(well) < near; });
    const auto injectors =
        std::ranges::count_if(wells, [&](const Well& well) { return well.injector && gap(well) < near; });
    // Wait for the gauge of a well that is on its way. One that was drilled here and is gone was dry or spent.
    const auto is_capped = [&](const Well& well) {
        return well.layer && well.layer->field == target.layer.field && well.state == WellState::on_quota;
    };
    return standing - injectors < most_wells_on_a_field && std::ranges::none_of(wells, is_capped) &&
           std::ranges::none_of(
               wells,
               [&](const Well& well) {
                   return !well.is_producer() && !well.injector && well.state != WellState::dry &&
                          gap(well) < same_target;
               }) &&
           std::ranges::count_if(
               mind.memory.drilled, [&](Place place) { return distance(place, target.place) < near; }) <=
               standing + (target.layer.field == FindId{} ? 0 : 1);
}

/// More than a rig could gain, which spares most forecasts.
Barrels most_from(const Gauge& gauge, const RigType& rig) {
    return std::min(gauge.remaining(), rig.max_debit * horizon);
}

Dollars cost_of_safety(const CompanyView& view, const RigType& rig, const Gauge& gauge) {
    return view.rules.earth && gauge.pressure > rig.rated ? preventer_price(view, rig).dollars() : 0;
}

void offer_new_wells(const Mind& mind, const Target& target, Shortlist& shortlist) {
    const CompanyView& view = mind.view;
    const Dollars way = haulage_cost(view, target.place);
    Gains gains(view, target);
    for (const RigType& rig : view.catalogue.rigs) {
        if (!shortlist.wants(most_from(target.gauge, rig) * target.weight, rig.cost + way)) {
            continue;
        }
        const Barrels gain = gains.from(rig);
        const Dollars extras = way + cost_of_safety(view, rig, target.gauge);
        if (!shortlist.wants(gain, rig.cost + extras)) {
            continue;
        }
        if (const std::optional<command::Drill> drill =
                plan_bore(view, rig, target.place, (target.layer.entry + target.layer.exit) / 2)) {
            const Dollars cost = rig.cost + extras + slant_price(view, rig, lean_of(*drill)).dollars();
            if (shortlist.wants(gain, cost)) {
                command::Drill order = *drill;
                order.below = target.layer.field == FindId{} ? std::max(0.0, target.layer.entry - unproven_depth_slack)
                                                             : target.layer.entry;
                shortlist.keep(gain, cost, fitted_to_ground(mind, target, order));
            }
        } else if (const std::optional<Command> levelling = needed_pad(view, target.place)) {
            if (const Dollars cost = rig.cost + extras + quote(view, *levelling).cost.dollars();
                shortlist.wants(gain, cost)) {
                shortlist.keep(gain, cost, *levelling);
            }
        } else if (const std::optional<ParcelId> parcel =
                       parcel_to_reach(view, rig, target.place, target.layer.entry)) {
            const Dollars lease = least_bid(view, *parcel).dollars();
            const Dollars cost = rig.cost + extras + lease / rigs_sharing_a_lease(view);
            // While it leads an auction, it waits for the hammer.
            if (view.company.pledges.empty() && lease <= mind.means && shortlist.wants(gain, cost)) {
                shortlist.keep(gain, cost,
                               bid_for(mind, *parcel,
                                       mind.temperament.bid_share * rigs_sharing_a_lease(view) *
                                           shortlist.profit(gain, rig.cost + extras)));
            }
        }
    }
}

void offer_upgrades(const CompanyView& view, const Well& well, Shortlist& shortlist) {
    Gains gains(view, well);
    std::optional<Barrels> as_it_is;
    for (const RigType& rig : std::span(view.catalogue.rigs).subspan(well.plot.tier + 1)) {
        const Dollars cost =
            rig.cost + (extras_price(view, well, rig) - extras_price(view, well, view.type_of(well))).dollars();
        if (!shortlist.wants(most_from(well.gauge, rig), cost)) {
            continue;
        }
        if (!as_it_is) {
            as_it_is = gains.from(view.type_of(well));
        }
        const Barrels gain = gains.from(rig) - *as_it_is;
        if (shortlist.wants(gain, cost)) {
            shortlist.keep(gain, cost, command::Upgrade{well.id, rig.id});
        }
    }
}

/// The profit that it expects from what lies under a parcel, with rigs that it could soon afford.
Dollars appraise(const Mind& mind, ParcelId parcel) {
    const Shortlist measure(mind, 0);
    Dollars worth = 0;
    for (const Target& target : list_targets(mind)) {
        if (plat_of(mind.view).parcel_at(target.place) != parcel) {
            continue;
        }
        const Dollars way = haulage_cost(mind.view, target.place);
        Gains gains(mind.view, target);
        Dollars best = 0;
        for (const RigType& rig : mind.view.catalogue.rigs) {
            if (rig.cost <= appraisal_means_ahead * mind.means) {
                best = std::max(best, measure.profit(gains.from(rig), rig.cost + way));
            }
        }
        worth += best;
    }
    return worth;
}

} // namespace

std::optional<Command> best_investment(const Mind& mind, Dollars budget) {
    Shortlist shortlist(mind, budget);
    for (const Target& target : list_targets(mind)) {
        if (is_worth_a_bet(mind, target) && is_open_to_more(mind, target) && !must_spare_gas(mind, target)) {
            offer_new_wells(mind, target, shortlist);
        }
    }
    for (const Well& well : mind.view.company.wells) {
        if (well.is_producer() && quota_on(mind.view, well) == nullptr) {
            offer_upgrades(mind.view, well, shortlist);
        }
    }
    return shortlist.best();
}

std::optional<Command> next_bid(const Mind& mind) {
    const CompanyView& view = mind.view;
    for (const Auction& auction : view.county.auctions) {
        const Dollars least = least_bid(view, auction.id).dollars();
        if (auction.leader == view.self || least > auction_budget * mind.skill.curiosity * purse_for_land(mind)) {
            continue;
        }
        // That someone else wants it is a hint in itself.
        const Dollars hunch = mind.temperament.hunch * view.rivalry.leases.reserve * (auction.leader ? 2 : 1);
        const Dollars for_room = is_short_of_land(view) ? worth_of_room * mind.temperament.bid_share *
                                                              view.company.standing.business.dollars()
                                                        : 0;
        const Dollars worth = std::max({hunch, for_room, mind.temperament.bid_share * appraise(mind, auction.id)});
        if (command::Bid bid = bid_for(mind, auction.id, worth); worth >= least && quote(view, bid).is_possible()) {
            return bid;
        }
    }
    return std::nullopt;
}

Dollars lease_worth(const Mind& mind, ParcelId parcel) {
    const Dollars paid =
        std::max(mind.view.county.parcels[parcel].paid.dollars(), 2 * mind.view.rivalry.leases.reserve);
    return paid + mind.temperament.bid_share * appraise(mind, parcel);
}

} // namespace wildcatter::ai
