#include "wildcatter/rules/rivalry/leases.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {

namespace {

/// A rig stands at least this far inside its parcel when the spot is chosen for it.
constexpr Metres border_margin = 30;

/// Near 1 at the edge of a large field: fields are wide and flat, and deep ones wider.
double separation(const Well& a, const Well& b) {
    const Metres depth = a.layer->entry;
    return distance(a.strike(), b.strike()) / (420 + 0.15 * depth) +
           std::abs(depth - b.layer->entry) / (170 + 0.08 * depth);
}

/// In a match, land costs what the bidder can bear. It is rounded to two figures, so that it holds still for a while.
Dollars boom_price(const CompanyView& view, double leases_held) {
    if (!view.bell || !view.rules.match) {
        return 0;
    }
    const MatchRules& rules = *view.rules.match;
    const Dollars price =
        std::min(rules.dearest_land, rules.land_share * leases_held * view.company.standing.business.dollars());
    Dollars step = 1;
    while (price >= 100 * step) {
        step *= 10;
    }
    return step * std::floor(price / step);
}

/// The parcels with this holder that a rig could reach a place from, nearest first.
std::vector<ParcelId> parcels_in_reach(const CompanyView& view, std::optional<CompanyId> holder, Place place,
                                       Metres sideways) {
    const Plat plat = plat_of(view);
    const auto gap = [&](ParcelId parcel) { return distance(plat.nearest_in(parcel, place, border_margin), place); };
    std::vector<ParcelId> parcels;
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        if (view.county.parcels[parcel].owner == holder && gap(parcel) <= sideways &&
            room_for_rigs(view, parcel) != 0) {
            parcels.push_back(parcel);
        }
    }
    std::ranges::stable_sort(parcels, {}, gap);
    return parcels;
}

} // namespace

Plat plat_of(const CompanyView& view) {
    return Plat::of(view.terrain.extent(), view.rivalry.leases.parcel_size);
}

std::optional<CompanyId> holder_at(const CompanyView& view, Place place) {
    return has_leases(view) ? view.county.parcels[plat_of(view).parcel_at(place)].owner : std::nullopt;
}

std::optional<int> room_for_rigs(const CompanyView& view, ParcelId parcel) {
    if (!view.bell || !view.rules.match || !has_leases(view)) {
        return std::nullopt;
    }
    const auto standing = std::ranges::count(view.company.wells, parcel, [plat = plat_of(view)](const Well& well) {
        return plat.parcel_at(well.plot.ground.place());
    });
    return std::max(0, view.rules.match->rigs_on_a_lease - static_cast<int>(standing));
}

bool may_drill(const CompanyView& view, Place place) {
    return !has_leases(view) ||
           (holder_at(view, place) == view.self && room_for_rigs(view, plat_of(view).parcel_at(place)) != 0);
}

std::size_t count_leases(const County& county, CompanyId company) {
    return std::ranges::count(county.parcels, std::optional(company), &Parcel::owner);
}

Money next_bid(const LeaseRules& rules, Money price) {
    return Money::from(std::ceil(price.dollars() * (1 + rules.bid_step) - 1e-6));
}

Money pledged_on(const Company& company, ParcelId parcel) {
    const Pledge* pledge = find_id(company.pledges, parcel);
    return pledge != nullptr ? pledge->limit : Money{};
}

Money least_bid(const CompanyView& view, ParcelId parcel) {
    const LeaseRules& rules = view.rivalry.leases;
    if (const Money pledged = pledged_on(view.company, parcel); pledged > Money{}) {
        return next_bid(rules, pledged);
    }
    const auto held = static_cast<double>(count_leases(view.county, view.self) + view.company.pledges.size());
    const Dollars usual = rules.reserve * maths::pow(rules.reserve_growth, std::clamp(held - 1, 0.0, 20.0));
    const Money reserve = Money::from(std::max(std::round(usual), boom_price(view, held)));
    const Auction* auction = find_id(view.county.auctions, parcel);
    return auction != nullptr ? std::max(reserve, next_bid(rules, auction->price)) : reserve;
}

Place lean_of(const command::Drill& drill) {
    return drill.toward && drill.depth ? (*drill.toward - Place{drill.x, drill.z}) * (1 / *drill.depth) : Place{};
}

Money slant_price(const CompanyView& view, const RigType& rig, Place lean) {
    return Money::from(std::round(rig.cost * view.rules.company.slant_cost * distance(lean, {})));
}

std::optional<command::Drill> plan_bore(const CompanyView& view, const RigType& rig, Place place, Metres depth) {
    // Shallower fields are cased off, but not the top of the one that is aimed at.
    const std::optional<Metres> below =
        depth > 150 ? std::optional(std::min(0.92 * depth, rig.reach - 1)) : std::nullopt;
    if (const std::optional<Place> site = rig_site_near(view, place, view.rules.company.site_spacing + 12)) {
        return command::Drill{rig.id, site->x, site->z, below};
    }
    const Metres sideways = rig.slant * depth;
    std::vector<Place> starts{place};
    for (const ParcelId parcel : parcels_in_reach(view, view.self, place, sideways)) {
        starts.push_back(plat_of(view).nearest_in(parcel, place, border_margin));
    }
    for (const Place start : starts) {
        const std::optional<Place> site =
            may_drill(view, start) ? rig_site_near(view, start, std::min(sideways, 240.0)) : std::nullopt;
        if (site && distance(*site, place) < sideways) {
            return command::Drill{rig.id, site->x, site->z, below, std::nullopt, place, depth};
        }
    }
    return std::nullopt;
}

bool is_within_reach(const CompanyView& view, const RigType& rig, Place place, Metres depth) {
    return depth <= rig.reach &&
           (may_drill(view, place) || !parcels_in_reach(view, view.self, place, rig.slant * depth).empty());
}

std::optional<ParcelId> parcel_to_reach(const CompanyView& view, const RigType& rig, Place place, Metres depth) {
    const std::vector<ParcelId> parcels =
        parcels_in_reach(view, std::nullopt, place, std::max(1.5 * border_margin, 0.8 * rig.slant * depth));
    return parcels.empty() ? std::nullopt : std::optional(parcels.front());
}

bool may_share_field(const Well& a, const Well& b) {
    return a.layer && b.layer && separation(a, b) < 2;
}

std::optional<Rivals::Sighting> likely_drainer(const CompanyView& view, const Well& well) {
    std::optional<Rivals::Sighting> nearest;
    if (well.drained_by_others > 0) {
        view.rivals.for_each_well([&](CompanyId owner, const Well& other) {
            if ((other.debit > 0 || other.gusher) && may_share_field(well, other) &&
                (!nearest || separation(well, other) < separation(well, nearest->well))) {
                nearest = {owner, other};
            }
        });
    }
    return nearest;
}

std::optional<FindId> field_under(const Offer& quota, CompanyId party, const Company& company) {
    if (const std::optional<FindId> field = party == quota.from ? quota.own_field : quota.field) {
        return field;
    }
    const Well* named = find_id(company.wells, quota.well_of(party));
    return named != nullptr && named->layer ? std::optional(named->layer->field) : std::nullopt;
}

const Offer* quota_on(const CompanyView& view, const Well& well) {
    const auto quota = std::ranges::find_if(view.county.quotas, [&](const Offer& agreed) {
        return agreed.concerns(view.self) && !agreed.is_resting && well.layer &&
               field_under(agreed, view.self, view.company) == well.layer->field;
    });
    return quota == view.county.quotas.end() ? nullptr : &*quota;
}

Dollars quota_bounty(const CompanyView& view, const MatchRules& rules, const Well& well) {
    const BarrelsPerSecond lifted = std::max(0.0, well.debit - well.energy);
    const BarrelsPerSecond held_back = best_net(view, well) - lifted;
    return rules.quota_bounty * usual_price(view.market) * std::clamp(held_back, 0.0, lifted);
}

BarrelsPerSecond lifted_with(const Company& company, const Well& well) {
    BarrelsPerSecond lifted = 0;
    for (const Well& other : company.wells) {
        lifted += other.layer && well.layer && other.layer->field == well.layer->field ? other.debit : 0;
    }
    return lifted;
}

} // namespace wildcatter
