#pragma once

#include "wildcatter/rules/survey/odds.hpp"

namespace wildcatter::present {

/// A company's best guess at where a field lies: a disc around the holes that have met it.
struct KnownField {
    /// Null if only rivals have met it.
    const FieldRecord* record = nullptr;
    Metres entry = 0;
    Metres thickness = 0;
    Place centre;
    Metres radius = 0;
    std::vector<Place> proofs;
    /// The wells that draw from it or flood it, whoever's they are.
    std::vector<SiteId> wells;
};

std::vector<KnownField> known_fields(const CompanyView& view, const Odds& odds);

} // namespace wildcatter::present
