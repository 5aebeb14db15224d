#pragma once

#include "wildcatter/game/replay.hpp"

namespace wildcatter::game {
/// The JSON object that `sim` and `replay` print. `reveal` adds what no company knows.
io::Document make_report(const sim::World& world, std::span<const Refusal> refused, bool reveal);

inline constexpr std::string_view trace_header = "seconds,price,cash,extracted,sold,stored,burned,net_worth,wells\n";

/// One CSV row under `trace_header`, for the player's company.
std::string trace_row(const CompanyView& view);

} // namespace wildcatter::game
