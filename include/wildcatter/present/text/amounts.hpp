#pragma once

#include "wildcatter/core/units.hpp"

#include <string>
#include <string_view>

/// Oil and pressure in plain words.
namespace wildcatter::present {

/// U+E000, of Unicode's private area, which the HUD's typeface draws as a barrel.
inline constexpr std::string_view barrel_sign = "\xEE\x80\x80";

/// "1,240 barrels", rounded down.
std::string in_barrels(Barrels barrels);
/// For narrow places: the same figure, and the barrel's sign.
std::string in_barrels_briefly(Barrels barrels);

/// Where a gauge's needle stands, from 0 for a spent field to 1 for the strongest.
double gauge_share(Megapascals pressure);
/// "Weak pressure".
std::string describe_pressure(Megapascals pressure);

} // namespace wildcatter::present
