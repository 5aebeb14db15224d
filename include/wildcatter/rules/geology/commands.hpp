#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

/// A diamond bit, which hard rock hardly slows and never wears.
struct FitBit {
    static constexpr std::string_view name = "bit";
    static constexpr Terms terms{.needs = System::hard_rock, .account = &Books::equipment};
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

/// Takes a well's energy from its field's gas cap, in place of oil.
struct BurnGas {
    static constexpr std::string_view name = "burn_gas";
    static constexpr Terms terms{.needs = System::gas_caps};
    SiteId well{};
    bool on = true;
    WILDCATTER_FIELDS(well, on)
};

/// Holds a well to the flow that draws no water.
struct Choke {
    static constexpr std::string_view name = "choke";
    static constexpr Terms terms{.needs = System::water_drive};
    SiteId well{};
    bool on = true;
    WILDCATTER_FIELDS(well, on)
};

/// Turns a well into a water injector, for good.
struct Inject {
    static constexpr std::string_view name = "inject";
    static constexpr Terms terms{.needs = System::injection, .account = &Books::equipment};
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

} // namespace wildcatter::command
