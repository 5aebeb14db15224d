#pragma once

#include "wildcatter/rules/quote.hpp"

namespace wildcatter::present {

/// When the extra oil from these upgrades, taken together, will have paid for them, if it does within twenty minutes.
std::optional<Seconds> upgrade_payback(const CompanyView& view, std::span<const command::Upgrade> upgrades, Money cost);

/// "Pays back in about 2:30".
std::string format_payback(std::optional<Seconds> time);

/// What a purchase will do for its price, as far as the company knows; empty for any other command.
/// A new well's is in its `prospectus`.
std::string payback_note(const CompanyView& view, const Command& command, Money cost);

} // namespace wildcatter::present
