#pragma once

#include "wildcatter/rules/quote.hpp"

#include <fmt/core.h>

/// Each feature's prices.hpp has one `price` for each of its commands. `quote` adds the checks that they all share.
/// One whose command has a `well` is handed that well.

namespace wildcatter::quotes {

inline Quote refuse(std::string reason) {
    return {{}, std::move(reason)};
}

template <class Type>
Quote refuse_unknown(std::string_view kind, const std::string& id, const std::vector<Type>& types) {
    std::string known;
    for (const Type& type : types) {
        known += (known.empty() ? "" : ", ") + type.id;
    }
    return refuse(fmt::format("No {} called \"{:.40}\"; there are {}", kind, id, known));
}

template <class Type>
Quote price_site(const CompanyView& view, std::string_view kind, const std::vector<Type>& types, const std::string& id,
                 Place place) {
    const Type* type = find_id(types, id);
    if (type == nullptr) {
        return refuse_unknown(kind, id, types);
    }
    return {Money::from(type->cost), site_refusal(view, place)};
}

} // namespace wildcatter::quotes
