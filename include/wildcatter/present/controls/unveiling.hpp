#pragma once

#include "wildcatter/rules/view.hpp"

#include <span>
#include <string_view>

namespace wildcatter::present {

/// A button that stays out of sight until the company has a use for it. Its key works all along.
struct Veil {
    /// The button's name.
    std::string_view control;
    bool (*is_useful)(const CompanyView&);
};

std::span<const Veil> veils();

} // namespace wildcatter::present
