#pragma once

#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/rules/commands.hpp"
#include "wildcatter/rules/view.hpp"

#include <string>

namespace wildcatter::present {
enum class Tone : std::uint8_t { plain, good, warning, bad };

/// What a piece of advice tells the player to do. The game never suggests what it would refuse.
struct Suggestion {
    command::Command command;
    /// The advice is to save up for it.
    bool needs_saving = false;
};

/// What a well is doing, why, and what would help.
struct Diagnosis {
    std::string title;
    std::string reason;
    Tone tone = Tone::plain;
    /// Whether a badge should float over it.
    bool needs_attention = false;
    bool is_haulage = false;
    std::optional<Suggestion> suggestion;
};

Diagnosis diagnose(const CompanyView& view, const Well& well);

/// The same without what would help, which takes routes and forecasts to find: for badges and lists.
Diagnosis describe_state(const CompanyView& view, const Well& well);

/// The energy that gives the most net oil: none, once the field is empty.
BarrelsPerSecond advised_energy(const CompanyView& view, const Well& well);

/// What a well burns: its setting while it runs freely, so that a change shows at once even in a pause.
BarrelsPerSecond energy_in_use(const CompanyView& view, const Well& well);

/// The next thing for a new player to try.
struct Hint {
    std::string text;
    /// The name of the control to point at, if any.
    std::string control;
    std::optional<Suggestion> suggestion;
};

/// It leaves out what the player has shown that they know. Without that, they know only how to move the view.
Hint next_hint(const CompanyView& view, const Knacks& known);
Hint next_hint(const CompanyView& view);

/// "Rotary rig 2" is a company's second well.
std::string site_name(const CompanyView& view, SiteId site);

/// Barrels a second: "3.0", the barrel's sign and "/s".
std::string format_rate(BarrelsPerSecond rate);

/// Whether nothing stands on a seep yet, and it has not dried up.
bool is_untapped(const CompanyView& view, Place seep);

} // namespace wildcatter::present
