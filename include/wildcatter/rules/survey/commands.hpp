#pragma once

#include "wildcatter/rules/command_terms.hpp"

namespace wildcatter::command {

struct SinkProbe {
    static constexpr std::string_view name = "probe";
    static constexpr Terms terms{.tool = Toolkit::probe, .account = &Books::surveys};
    std::string probe;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(probe, x, z)
};

struct Survey {
    static constexpr std::string_view name = "scan";
    static constexpr Terms terms{.tool = Toolkit::radar, .account = &Books::surveys};
    std::string radar;
    std::vector<Place> path;
    WILDCATTER_FIELDS(radar, path)
};

} // namespace wildcatter::command
