#pragma once

#include "wildcatter/rules/view.hpp"

namespace wildcatter {

enum class Ending : std::uint8_t { bell, takeover, bankrupt, goal, missed, retired };

constexpr auto names_of(Ending /*tag*/) {
    return std::to_array<std::string_view>({"bell", "takeover", "bankrupt", "goal", "missed", "retired"});
}

inline bool has_bell_rung(const CompanyView& view) {
    return view.bell && view.tick >= *view.bell;
}

/// Whether it had rivals, and all of them are out of business.
bool stands_alone(const CompanyView& view);

/// How the game ended for the viewer, if it has.
std::optional<Ending> ending_of(const CompanyView& view);

/// Every company, first to last: those in business by their published worth, and then the others.
std::vector<CompanyId> companies_by_rank(const CompanyView& view);

/// From 1.
int rank_of(const CompanyView& view, CompanyId company);

} // namespace wildcatter
