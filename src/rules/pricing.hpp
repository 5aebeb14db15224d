#pragma once

#include "wildcatter/rules/quote.hpp"

#include <fmt/format.h>

/// Each feature's prices.hpp has one `price` for each of its commands. `quote` adds the checks that they all share.
/// One whose command has a `well` is handed that well.

namespace wildcatter::quotes {

struct Price {
    /// Negative when the command brings money in.
    Money cost;
    /// Why it cannot be done; empty if it can.
    Message refusal;

    bool allowed() const { return refusal.empty(); }
};

inline Price refuse(Message why) {
    return {{}, std::move(why)};
}

template <class Type>
Price refuse_unknown(std::string_view kind, const std::string& id, const std::vector<Type>& types) {
    std::string known;
    for (const Type& type : types) {
        known += (known.empty() ? "" : ", ") + type.id;
    }
    return refuse(message("unknown_type", "No {0} called \"{1:.40}\"; there are {2}", kind, id, known));
}

template <class Type>
Price price_site(const CompanyView& view, std::string_view kind, const std::vector<Type>& types, const std::string& id,
                 Place place) {
    const Type* type = find_id(types, id);
    if (type == nullptr) {
        return refuse_unknown(kind, id, types);
    }
    return {Money::from(type->cost), site_obstacle(view, place)};
}

inline Message no_such_buyer(const CompanyView& view, const std::string& id) {
    return refuse_unknown("buyer", id, view.rules.markets).refusal;
}

} // namespace wildcatter::quotes
