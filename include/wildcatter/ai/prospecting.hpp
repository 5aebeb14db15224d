#pragma once

#include "wildcatter/ai/bot.hpp"

namespace wildcatter::ai {
/// The patches in a scan that stand out from its noise, brightest first.
std::vector<Prospect> read_scan(const CompanyView& view, const Scan& scan);

/// The longest straight line for this radar, of a few tried, that keeps farthest from what it has already shown.
std::vector<Place> fresh_line(const CompanyView& view, const RadarType& radar, Random& dice);

} // namespace wildcatter::ai
