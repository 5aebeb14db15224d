#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/company.hpp"
#include "wildcatter/rules/goals/briefing.hpp"

#include <optional>
#include <string>

namespace wildcatter::command {

/// A part of the game that some rules or scenarios lack.
enum class System : std::uint8_t {
    haulage,
    earth,
    rivalry,
    contracts,
    shares,
    hard_rock,
    gas_caps,
    water_drive,
    injection
};

/// What `quote` checks before it asks a command's price, and where `execute` books that price.
struct Terms {
    std::optional<System> needs;
    std::optional<Toolkit> tool;
    /// Unset if it is free, or if its effect settles up, as a sale or a bid does.
    std::optional<Account> account;
};

template <class T>
concept OfRivalry = (T::terms.needs == System::rivalry);
template <class T>
concept OfFlight = (T::terms.tool == Toolkit::helicopter);
template <class T>
concept OfEarth = (T::terms.needs == System::earth);
template <class T>
concept OfHaulage = (T::terms.needs == System::haulage);

} // namespace wildcatter::command
