#pragma once

#include "wildcatter/rules/commands.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// Questions about land, and about reaching the oil under it.

inline bool has_leases(const CompanyView& view) {
    return !view.county.parcels.empty();
}

Plat plat_of(const CompanyView& view);

/// How many more rigs the company's lease on a parcel allows. Only a match has such a limit.
std::optional<int> room_for_rigs(const CompanyView& view, ParcelId parcel);

/// Whether the company may stand a rig here.
bool may_drill(const CompanyView& view, Place place);

/// Who holds the land at a place, if anyone does.
std::optional<CompanyId> holder_at(const CompanyView& view, Place place);

std::size_t count_leases(const County& county, CompanyId company);

/// The least that the company could bid for a parcel now.
Money least_bid(const CompanyView& view, ParcelId parcel);

/// One step above a price, in whole dollars.
Money next_bid(const LeaseRules& rules, Money price);

/// What the company has put down on a parcel whose auction it leads.
Money pledged_on(const Company& company, ParcelId parcel);

/// Metres sideways for each metre down.
Place lean_of(const command::Drill& drill);

Money slant_price(const CompanyView& view, const RigType& rig, Place lean);

/// An order that brings a bit to a depth under a place from the company's own land: straight down if it can be, or else
/// slanted as little as may be.
std::optional<command::Drill> plan_bore(const CompanyView& view, const RigType& rig, Place place, Metres depth);

/// Whether some of the company's land is near enough for that. It is quicker, since it looks for no site.
bool is_within_reach(const CompanyView& view, const RigType& rig, Place place, Metres depth);

/// The nearest parcel that nobody holds from which this rig could reach a depth under a place.
std::optional<ParcelId> parcel_to_reach(const CompanyView& view, const RigType& rig, Place place, Metres depth);

/// Whether two strikes are close enough that they may well be in one field.
bool may_share_field(const Well& a, const Well& b);

/// The other company's well that most likely explains what a gauge shows is missing.
std::optional<Rivals::Sighting> likely_drainer(const CompanyView& view, const Well& well);

/// The field that a quota binds one of its parties on.
std::optional<FindId> field_under(const Offer& quota, CompanyId party, const Company& company);

/// The quota that binds a well's field, or null.
const Offer* quota_on(const CompanyView& view, const Well& well);

/// What the county pays each second for a well that a quota holds back.
Dollars quota_bounty(const CompanyView& view, const MatchRules& rules, const Well& well);

/// What all of a company's wells lift from a well's field.
BarrelsPerSecond lifted_with(const Company& company, const Well& well);

} // namespace wildcatter
