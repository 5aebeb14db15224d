#pragma once

#include "wildcatter/rules/command_terms.hpp"
#include "wildcatter/rules/rivalry/county.hpp"

namespace wildcatter::command {

/// Puts down the most that the company will pay, and puts the parcel up for auction if it is not already.
struct Bid {
    static constexpr std::string_view name = "bid";
    static constexpr Terms terms{.needs = System::rivalry};
    std::string parcel;
    Dollars dollars = 0;
    WILDCATTER_FIELDS(parcel, dollars)
};

struct OfferForWell {
    static constexpr std::string_view name = "offer_for_well";
    static constexpr Terms terms{.needs = System::rivalry};
    SiteId site{};
    Dollars dollars = 0;
    WILDCATTER_FIELDS(site, dollars)
};

/// The holder's wells on the parcel go with it.
struct OfferForLease {
    static constexpr std::string_view name = "offer_for_lease";
    static constexpr Terms terms{.needs = System::rivalry};
    std::string parcel;
    Dollars dollars = 0;
    WILDCATTER_FIELDS(parcel, dollars)
};

/// Proposes to the owner of `site` that neither side lift more than `rate` from the field of its well.
struct OfferQuota {
    static constexpr std::string_view name = "offer_quota";
    static constexpr Terms terms{.needs = System::rivalry};
    SiteId well{};
    SiteId site{};
    BarrelsPerSecond rate = 0;
    WILDCATTER_FIELDS(well, site, rate)
};

struct Answer {
    static constexpr std::string_view name = "answer";
    static constexpr Terms terms{.needs = System::rivalry};
    OfferId offer{};
    bool accept = false;
    /// The price or rate that would be accepted instead.
    std::optional<double> counter;
    WILDCATTER_FIELDS(offer, accept, counter)
};

struct BreakQuota {
    static constexpr std::string_view name = "break_quota";
    static constexpr Terms terms{.needs = System::rivalry};
    OfferId quota{};
    WILDCATTER_FIELDS(quota)
};

} // namespace wildcatter::command
