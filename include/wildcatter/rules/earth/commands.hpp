#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

enum class Work : std::uint8_t { dig, berm, level };

constexpr auto names_of(Work /*tag*/) {
    return std::to_array<std::string_view>({"dig", "berm", "level"});
}

/// One pass of the brush. Levelling is to the height of the path's first point.
struct Reshape {
    static constexpr std::string_view name = "reshape";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::dig, .account = &Books::earthworks};
    Work work = Work::dig;
    std::vector<Place> path;
    WILDCATTER_FIELDS(work, path)
};

struct Blast {
    static constexpr std::string_view name = "blast";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::dig, .account = &Books::earthworks};
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
};

struct Pour {
    static constexpr std::string_view name = "pour";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::dig, .account = &Books::earthworks};
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
};

/// The cheapest tank, with a pump that lifts oil off the ground.
struct BuildSump {
    static constexpr std::string_view name = "sump";
    static constexpr Terms terms{.needs = System::earth, .tool = Toolkit::dig, .account = &Books::equipment};
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
};

struct FitPreventer {
    static constexpr std::string_view name = "preventer";
    static constexpr Terms terms{.needs = System::earth, .account = &Books::equipment};
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct Cap {
    static constexpr std::string_view name = "cap";
    static constexpr Terms terms{.needs = System::earth, .account = &Books::earthworks};
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

} // namespace wildcatter::command
