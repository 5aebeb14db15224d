#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/commands.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter {

using command::Command;

struct Quote {
    /// Negative when the command brings money in.
    Money cost;
    /// Why it cannot be done, in English. Empty if it can.
    std::string refusal;
    bool lacks_only_cash = false;
    /// The same refusal, for the HUD and for code.
    Message reason;

    static Quote refused(Message reason, Money cost = {});

    bool allowed() const { return refusal.empty(); }
    /// Now, or with more cash.
    bool is_possible() const { return allowed() || lacks_only_cash; }
};

/// What a command would cost, or why it is refused. The ghost, the bots and execution all ask here.
Quote quote(const CompanyView& view, const Command& command);

/// Why nothing can be built at a place; empty if something can.
Message site_obstacle(const CompanyView& view, Place place);
/// The same, in English.
inline std::string site_refusal(const CompanyView& view, Place place) {
    return site_obstacle(view, place).english();
}

/// Whether the ground is level enough for a rig.
bool has_level_pad(const CompanyView& view, Place place);

/// The place nearest to `wanted` where anything can be built, if there is one within `radius`.
std::optional<Place> free_site_near(const CompanyView& view, Place wanted, Metres radius);

/// The same, on land where the company may drill.
std::optional<Place> rig_site_near(const CompanyView& view, Place wanted, Metres radius);

/// The tier that an upgrade would install, if it names a rig.
std::optional<Tier> upgrade_tier(const Catalogue& catalogue, const Well& well, const command::Upgrade& upgrade);

/// What a well's preventer, its slant and any deepening under way cost with a rig of this type. An upgrade pays the
/// difference, so that fitting them to a cheap rig first saves nothing.
Money extras_price(const CompanyView& view, const Well& well, const RigType& rig);

} // namespace wildcatter
