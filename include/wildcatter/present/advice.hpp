#pragma once

#include "wildcatter/rules/view.hpp"

#include <string>

namespace wildcatter::present {
enum class Tone : std::uint8_t { plain, good, warning, bad };

/// What a well is doing, why, and what would help.
struct Diagnosis {
    std::string title;
    std::string reason;
    Tone tone = Tone::plain;
    /// Whether a badge should float over it.
    bool needs_attention = false;
    bool is_haulage = false;
};

Diagnosis diagnose(const CompanyView& view, const Well& well);

/// The next thing for a new player to try.
struct Hint {
    std::string text;
    /// The name of the control to point at, if any.
    std::string control;
};

Hint next_hint(const CompanyView& view);

/// "Rotary rig 12".
std::string site_name(const CompanyView& view, SiteId site);

/// "3.0 bbl/s".
std::string format_rate(BarrelsPerSecond rate);

/// Whether nothing stands on a seep yet.
bool is_untapped(const CompanyView& view, Place seep);

} // namespace wildcatter::present
