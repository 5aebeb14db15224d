#pragma once

#include "wildcatter/rules/command_terms.hpp"
#include "wildcatter/rules/flight/helicopter.hpp"

namespace wildcatter::command {

/// Has the helicopter scan a route.
struct Fly {
    static constexpr std::string_view name = "fly";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::helicopter, .account = &Books::earthworks};
    std::vector<Place> path;
    WILDCATTER_FIELDS(path)
};

/// Has the helicopter deliver a charge, before going on with any route.
struct SendCharge {
    static constexpr std::string_view name = "charge";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::helicopter, .account = &Books::earthworks};
    ChargeUse use = ChargeUse::snuff;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(use, x, z)
};

struct TakeStick {
    static constexpr std::string_view name = "take_stick";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::helicopter, .account = &Books::earthworks};
    WILDCATTER_FIELDS()
};

/// Holds until the next one.
struct MoveStick {
    static constexpr std::string_view name = "stick";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::helicopter, .account = &Books::earthworks};
    double pitch = 0;
    double turn = 0;
    double climb = 0;
    WILDCATTER_FIELDS(pitch, turn, climb)
};

struct FireCharge {
    static constexpr std::string_view name = "fire";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::helicopter, .account = &Books::earthworks};
    ChargeUse use = ChargeUse::snuff;
    WILDCATTER_FIELDS(use)
};

/// Lets go of the stick, and drops any route and errands.
struct GoHome {
    static constexpr std::string_view name = "land";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::helicopter, .account = &Books::earthworks};
    WILDCATTER_FIELDS()
};

} // namespace wildcatter::command
