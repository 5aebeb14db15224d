#pragma once

#include "wildcatter/present/controls/tools.hpp"
#include "wildcatter/present/cutaway/section.hpp"
#include "wildcatter/present/geology/true_fields.hpp"
#include "wildcatter/rules/survey/odds.hpp"

#include <glm/vec2.hpp>

namespace wildcatter::present {

/// What the player has picked out.
struct Selection {
    std::optional<SiteId> selected;
    std::optional<SiteId> hovered;
    /// In the radar viewer. If there is no such scan, the newest is shown.
    ScanId shown_scan{};
    /// On show in the land sheet.
    ParcelId parcel = 0;
    /// Whom Sell would sell to, and what share of the oil there.
    std::size_t buyer = 0;
    float sale_share = 1;

    command::Sell sale(const CompanyView& view) const;
    const Scan* scan_on_show(const CompanyView& view) const;
};

/// What is in the player's hand, and where it points.
struct ToolState {
    Tools tools;
    /// Where on the land the tool or the pointer is.
    std::optional<Place> pointed;
    /// The mouse's pixel, while it is over the world and not a panel.
    std::optional<glm::vec2> cursor;
    /// What the pilot's next charge will do.
    ChargeUse armed = ChargeUse::snuff;
    /// The target under the pointer, on a cut's face or while a slanted well is being aimed; and for the latter, the
    /// depth of one that is not a known spot.
    std::optional<Aim> sighted;
    Metres slant_depth = 500;
};

/// The large panel in the middle of the HUD. One is open at a time.
enum class Sheet : std::uint8_t {
    none,
    scans,
    wells,
    charts,
    orders,
    bank,
    trucks,
    land,
    standings,
    contracts,
    shares,
    log,
    players
};

/// What is on show besides the world.
struct OpenPanels {
    Sheet sheet = Sheet::none;
    bool raw_map = false;
    /// A scenario's latest telegram shows until this tick.
    Tick telegram_until = 0;
    std::string telegram;
    Odds odds;
    bool shows_odds = false;
    /// Trucks' routes, jams, the load of pipelines and the oil that waits at wells.
    bool shows_flow = false;
    /// The rig whose reach the odds map shows while no rig is in hand. Unset, it is the one last chosen.
    std::optional<Tier> odds_rig;
};

/// What is on show of the ground below.
struct GroundView {
    /// What lies on the face of the camera's cut, while it has one.
    std::optional<Section> section;
    /// Set while a line is being drawn to cut along: its ends so far.
    std::optional<std::vector<Place>> cut_line;
    TimeLapse lapse;
};

/// The player's commands, on their way to the game.
struct CommandQueue {
    /// While a replay is watched the player may look but not act.
    bool watching = false;
    /// Set by a refused order, for its sound.
    bool was_refused = false;
    /// For the game to carry out this frame.
    std::vector<Command> outbox;
    /// In a shared game: those that are on their way to the host, or back.
    std::vector<Command> pending;

    /// The quote for a command; during a replay, a refusal.
    Quote ask(const CompanyView& view, const Command& command) const;
};

} // namespace wildcatter::present
