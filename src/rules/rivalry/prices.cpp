#include "rules/rivalry/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::quotes {

namespace {

/// A company may lead this many auctions at once.
constexpr std::size_t most_pledges = 2;

Price unknown_parcel(const CompanyView& view, const std::string& name) {
    const Plat plat = plat_of(view);
    return refuse(message("unknown_parcel", "No parcel called \"{0:.40}\"; they run from A1 to {1}", name,
                          plat.name(plat.count() - 1)));
}

Price unknown_well(SiteId well) {
    return refuse(message("no_rival_has_well", "No rival has a well {0}", number_of(well)));
}

/// An offer costs nothing until it is accepted, but it must be one that could be paid.
Price price_offer(const CompanyView& view, CompanyId to, Dollars dollars) {
    if (!(dollars >= 0 && dollars <= view.company.cash.dollars())) {
        return refuse(message("offer_out_of_range", "The offer must be from $0 to the {0} that you have",
                              format_money(view.company.cash)));
    }
    const bool is_talking = std::ranges::any_of(
        view.county.offers, [&](const Offer& offer) { return offer.concerns(view.self) && offer.concerns(to); });
    return is_talking
               ? refuse(message("offer_still_open", "An offer between you and {0} is still open", view.rivals.name(to)))
               : Price{};
}

bool is_a_rate(BarrelsPerSecond rate) {
    return rate >= 0.1 && rate <= 10'000;
}

Message not_a_rate() {
    return message("quota_out_of_range", "A quota must be from 0.1 to 10,000 barrels a second");
}

} // namespace

Price price(const CompanyView& view, const command::Bid& bid) {
    const std::optional<ParcelId> parcel = plat_of(view).named(bid.parcel);
    if (!parcel) {
        return unknown_parcel(view, bid.parcel);
    }
    if (const std::optional<CompanyId> owner = view.county.parcels[*parcel].owner) {
        return refuse(owner == view.self
                          ? message("hold_lease_already", "You hold this lease already")
                          : message("rival_holds_lease", "{0} holds this lease", view.rivals.name(*owner)));
    }
    const Money pledged = pledged_on(view.company, *parcel);
    const Money least = least_bid(view, *parcel);
    if (!(bid.dollars >= least.dollars() && bid.dollars <= 1e12)) {
        return {least - pledged, message("bid_too_low", "The bid must be at least {0}", format_money(least))};
    }
    const bool is_stretched = pledged == Money{} && view.company.pledges.size() >= most_pledges;
    return {Money::from(bid.dollars) - pledged,
            is_stretched ? message("too_many_auctions", "You already lead {0} auctions", most_pledges) : Message{}};
}

Price price(const CompanyView& view, const command::OfferForWell& offer) {
    const std::optional<Rivals::Sighting> seen = view.rivals.well(offer.site);
    return seen ? price_offer(view, seen->owner, offer.dollars) : unknown_well(offer.site);
}

Price price(const CompanyView& view, const command::OfferForLease& offer) {
    const std::optional<ParcelId> parcel = plat_of(view).named(offer.parcel);
    if (!parcel) {
        return unknown_parcel(view, offer.parcel);
    }
    const std::optional<CompanyId> owner = view.county.parcels[*parcel].owner;
    return owner && owner != view.self ? price_offer(view, *owner, offer.dollars)
                                       : refuse(message("no_rival_holds_lease", "No rival holds this lease"));
}

Price price(const CompanyView& view, const Well& well, const command::OfferQuota& offer) {
    const std::optional<Rivals::Sighting> seen = view.rivals.well(offer.site);
    if (!seen) {
        return unknown_well(offer.site);
    }
    if (!well.is_producer() || !seen->well.is_producer() || !may_share_field(well, seen->well)) {
        return refuse(message("quota_needs_shared_field", "A quota needs two wells that may share a field"));
    }
    if (quota_on(view, well) != nullptr || view.county.quotas.size() >= County::max_quotas) {
        return refuse(message("have_quota_on_field_already", "You have a quota on this field already"));
    }
    return is_a_rate(offer.rate) ? price_offer(view, seen->owner, 0) : refuse(not_a_rate());
}

Price price(const CompanyView& view, const command::Answer& answer) {
    const Offer* offer = find_id(view.county.offers, answer.offer);
    if (offer == nullptr || offer->awaits() != view.self) {
        return refuse(
            message("no_offer_awaits_your_answer", "No offer {0} awaits your answer", number_of(answer.offer)));
    }
    if (answer.counter && (answer.accept || offer->is_countered)) {
        return refuse(message("cannot_counter", "Only a first offer can be countered, and not as it is accepted"));
    }
    if (answer.counter && offer->deal == Deal::quota && !is_a_rate(*answer.counter)) {
        return refuse(not_a_rate());
    }
    if (answer.counter && !(*answer.counter >= 0 && *answer.counter <= 1e12)) {
        return refuse(message("counter_price_out_of_range", "The price must be from $0 to $1 trillion"));
    }
    const bool pays = answer.accept && offer->deal != Deal::quota && offer->from == view.self;
    return {pays ? Money::from(offer->amount) : Money{}};
}

Price price(const CompanyView& view, const command::BreakQuota& order) {
    const Offer* quota = find_id(view.county.quotas, order.quota);
    return quota != nullptr && quota->concerns(view.self)
               ? Price{}
               : refuse(message("have_no_quota", "You have no quota {0}", number_of(order.quota)));
}

} // namespace wildcatter::quotes
