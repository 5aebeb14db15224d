#pragma once

#include "wildcatter/core/units.hpp"

#include <string>
/// Numbers as the player reads them. None of this depends on the locale.

namespace wildcatter {

/// "12,480", and from ten million on "12.5M", "3.10B", "90.0T".
std::string format_count(double value);
/// "$12,480" or "-$31". Cents are dropped, so the figure never promises more than there is.
std::string format_money(Money amount);

/// For narrow columns: like `format_money` below $10,000, and then "$40.6k", "-$188k", "$2.24M".
std::string format_money_briefly(Money amount);
/// "$6.20"; like `format_money` from $1,000 up.
std::string format_price(Dollars price);
/// "1,240 bbl", rounded down.
std::string format_barrels(Barrels barrels);
/// "1,240 m".
std::string format_metres(Metres metres);
/// "4:05" or "1:04:05".
std::string format_duration(Seconds seconds);

} // namespace wildcatter
