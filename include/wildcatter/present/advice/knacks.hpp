#pragma once

#include "wildcatter/rules/goals/progress.hpp"
#include "wildcatter/rules/view.hpp"

#include <array>
#include <set>
#include <string>
#include <string_view>

namespace wildcatter::present {

struct Desk;

/// Something that a player has been seen to do, and so need not be told again. A tip of the same name stops too.
enum class Knack : std::uint8_t {
    pan,
    zoom,
    orbit,
    drilling,
    selling,
    connecting,
    scanning,
    probing,
    energy,
    leasing,
    deep_rigs,
    growing,
    orders,
    cutaway,
    odds,
    bank,
    slant,
    fields,
    pipelines,
    railhead,
    helicopter,
    injection,
    contracts
};

constexpr auto names_of(Knack /*tag*/) {
    return std::to_array<std::string_view>(
        {"pan",    "zoom",    "orbit",     "drilling", "selling",    "connecting", "scanning", "probing",
         "energy", "leasing", "deep_rigs", "growing",  "orders",     "cutaway",    "odds",     "bank",
         "slant",  "fields",  "pipelines", "railhead", "helicopter", "injection",  "contracts"});
}

using Knacks = std::set<Knack>;

/// Adds those that the company and the desk now show.
void note_knacks(const CompanyView& view, Desk& desk);
/// Each comes to hold what the other does, so that a knack lasts from game to game.
void share_knacks(Knacks& knacks, Progress& progress);
/// Asks for the next way of moving the view that is still untried; empty if there is none.
std::string camera_lesson(const Knacks& knacks);

} // namespace wildcatter::present
