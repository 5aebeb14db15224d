#pragma once

#include "wildcatter/rules/commands.hpp"
#include "wildcatter/rules/survey/odds.hpp"

#include <string>

namespace wildcatter::present {

struct Outlook {
    std::string text;
    /// Whether there is reason to expect oil within the rig's reach.
    bool is_promising = true;
    /// Of rock or gas in the way.
    std::string warning;
};

/// The chance, the likely depth and the payback of a well, as far as the company knows.
/// With a depth that the player has picked, they are those of oil at that depth.
Outlook prospectus(const CompanyView& view, const Odds& odds, const command::Drill& drill, Money cost,
                   std::optional<Metres> picked = std::nullopt);

/// "62% oil, about 450 m down".
std::string format_chance(const Chance& chance);

/// How long a rig takes to lift oil worth its cost from a field, if it does within twenty minutes.
std::optional<Seconds> payback(const RigType& rig, const Gauge& gauge, Metres lift, Barrels cost,
                               BarrelsPerSecond others = 0);

} // namespace wildcatter::present
