#pragma once

#include "wildcatter/rules/quote.hpp"

/// Managing many wells at once.

namespace wildcatter::present {

enum class WellFilter : std::uint8_t { all, troubled, worth_upgrading, spent };

bool passes(const CompanyView& view, const Well& well, WellFilter filter);

/// One field, as far as the company can tell.
struct FieldSummary {
    /// Zero for the wells that are on no field.
    FindId id{};
    /// Those that pass the filter. The figures are of the whole field.
    std::vector<SiteId> wells;
    Metres depth = 0;
    BarrelsPerSecond net = 0;
    Barrels oil_left = 0;
    /// Until nine tenths of what it will still give has been lifted. Unset if that is over an hour off.
    std::optional<Seconds> time_left;
    BarrelsPerSecond others = 0;
    std::optional<CompanyId> drainer;
    bool needs_attention = false;
};

/// In the order that they were found. One with no well that passes is left out.
std::vector<FieldSummary> summarise_fields(const CompanyView& view, WellFilter filter);

enum class Chore : std::uint8_t { upgrade, automate, shut, open, connect, pipe, demolish };

/// One chore for each of several wells, less those where it would be refused or do nothing.
struct Batch {
    std::vector<Command> commands;
    /// Below zero for a refund. Roads and pipelines may cost less, since later ones join the first.
    Money cost;
};

/// Pipelines go to `buyer`.
Batch plan_batch(const CompanyView& view, const std::set<SiteId>& wells, Chore chore, std::size_t buyer = 0);

} // namespace wildcatter::present
