#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <set>

namespace wildcatter::sim {

namespace {

bool auctions_are_sound(const State& state) {
    const County& county = state.county;
    std::set<ParcelId> parcels;
    std::size_t unled = 0;
    for (const Company& company : state.companies) {
        unled += company.pledges.size();
    }
    const auto is_sound = [&](const Auction& auction) {
        unled -= auction.leader ? 1 : 0;
        const bool is_backed = auction.leader
                                   ? *auction.leader < state.companies.size() && auction.price > Money{} &&
                                         pledged_on(state.companies[*auction.leader], auction.id) >= auction.price
                                   : auction.price == Money{};
        return auction.id < county.parcels.size() && !county.parcels[auction.id].owner &&
               parcels.insert(auction.id).second && is_backed;
    };
    return std::ranges::all_of(county.auctions, is_sound) && unled == 0;
}

bool deals_are_sound(const State& state) {
    const County& county = state.county;
    std::set<OfferId> ids;
    const auto is_found = [&](std::optional<FindId> field, CompanyId by) {
        return !field || (*field > FindId{} && number_of(*field) <= state.finds[by].size());
    };
    const auto is_sound = [&](const Offer& offer) {
        return offer.id <= county.last_offer && ids.insert(offer.id).second && offer.from != offer.to &&
               std::max(offer.from, offer.to) < state.companies.size() && offer.parcel < county.parcels.size() &&
               is_found(offer.field, offer.to) && is_found(offer.own_field, offer.from);
    };
    return std::ranges::all_of(county.offers, is_sound) && std::ranges::all_of(county.quotas, is_sound);
}

} // namespace

std::optional<std::string> validate_county(const Setup& setup, const State& state) {
    const County& county = state.county;
    const std::size_t companies = state.companies.size();
    const Plat plat =
        Plat::of((setup.rules.land.samples - 1) * setup.rules.land.spacing, setup.rivalry.leases.parcel_size);
    const auto is_sound = [&](const Parcel& parcel) {
        return parcel.owner.value_or(0) < companies && parcel.paid >= Money{};
    };
    if (county.parcels.size() != (companies > 1 ? plat.count() : 0) || !std::ranges::all_of(county.parcels, is_sound)) {
        return "the parcels do not cover the map, or one has no real owner";
    }
    if (!auctions_are_sound(state)) {
        return "an auction is of no vacant parcel, or does not match the money put down";
    }
    if (!deals_are_sound(state)) {
        return "an offer or a quota is misnumbered, or not between two companies";
    }
    if (std::ranges::any_of(county.holes, [&](const Hole& hole) { return hole.company >= companies; }) ||
        std::ranges::any_of(county.deeds,
                            [&](const Deed& deed) { return std::max(deed.by.value_or(0), deed.other) >= companies; })) {
        return "the county's records name a company that there is not";
    }
    for (CompanyId player = 0; player < setup.players(); ++player) {
        if (state.companies[player].standing.is_bankrupt && state.outcome_of(player) == Outcome::playing) {
            return "a company that has been wound up is still playing";
        }
    }
    return std::nullopt;
}

} // namespace wildcatter::sim
