#pragma once

#include "wildcatter/present/alerts.hpp"
#include "wildcatter/present/camera_rig.hpp"
#include "wildcatter/present/clock.hpp"
#include "wildcatter/present/settings.hpp"
#include "wildcatter/present/tools.hpp"

namespace wildcatter::present {
/// The large panel in the middle of the HUD. One is open at a time.
enum class Sheet : std::uint8_t { none, scans, wells, charts, orders, bank, trucks, land, standings };

/// Everything about a game that is the player's own business and not the world's: what they hold, see and have chosen.
struct Desk {
    explicit Desk(const Terrain& terrain, CompanyId company = 0) : camera(terrain, company) {}

    CameraRig camera;
    Clock clock;
    Tools tools;
    Alerts alerts;
    Sheet sheet = Sheet::none;
    std::optional<SiteId> selected;
    /// In the radar viewer. If there is no such scan, the newest is shown.
    ScanId shown_scan{};
    /// Whom Sell would sell to, and what share of the oil there.
    std::size_t buyer = 0;
    float sale_share = 1;
    /// Where on the land the tool or the pointer is.
    std::optional<Place> pointed;
    std::optional<SiteId> hovered;
    /// The mouse's pixel, while it is over the world and not a panel.
    std::optional<glm::vec2> cursor;
    /// What the pilot's next charge will do.
    ChargeUse armed = ChargeUse::snuff;
    bool raw_map = false;
    /// A scenario's latest telegram shows until this tick.
    Tick telegram_until = 0;
    Odds odds;
    bool shows_odds = false;
    /// On show in the land sheet.
    ParcelId parcel = 0;
    /// While a slanted well is being aimed: the target under the pointer, and the depth of one that is not a known
    /// spot.
    std::optional<Aim> sighted;
    Metres slant_depth = 500;
    /// While a replay is watched the player may look but not act.
    bool watching = false;
    /// Whether a new site is selected and a new scan shown: only when they are the player's own doing.
    bool follows_events = true;
    /// Set by a refused order, for its sound.
    bool was_refused = false;
    /// For the game to carry out this frame.
    std::vector<Command> outbox;

    /// The quote for a command; during a replay, a refusal.
    Quote ask(const CompanyView& view, const Command& command) const;
    /// Queues a command and returns true, or says why it is refused.
    bool order(const CompanyView& view, const Command& command);
    /// Uses the tool in hand at a place.
    void use_tool(const CompanyView& view, Place place);
    /// Does what a key or its button does. The window's own actions, such as saving, are not handled here.
    void perform(const CompanyView& view, Action action);
    /// In the air, the radar's key fires and the rig's changes the charge.
    void perform_in_flight(const CompanyView& view, Action action);
    /// Closes the innermost thing that is open. Returns false if nothing was.
    bool back_out();
    /// Follows up an event of the company's. Returns whether it was news.
    bool notice(const CompanyView& view, const Event& event);

    void take(Tool tool);
    void toggle(Sheet which);
    void visit(const CompanyView& view, SiteId site);
    void show_scan(const CompanyView& view, const Scan& scan);
    void aim(const CompanyView& view, Tool tool, Aim at);
    void show_parcel(const CompanyView& view, ParcelId which);
    /// Opens the land sheet on the parcel that holds a place, with the place in view above it.
    void show_land(const CompanyView& view, Place place);
    /// Slanting is done in the underground view.
    void slant(const CompanyView& view, bool on);

    command::Sell sale(const CompanyView& view) const;
    const Scan* scan_on_show(const CompanyView& view) const;
};

/// Whether a game has the tool or the sheet that an action opens.
bool is_offered(const CompanyView& view, Action action);

/// The truck whose wheel the player has, or null.
const Vehicle* driven_truck(const CompanyView& view);

/// The newest site on which no work has begun, which can still be taken back for its full price.
std::optional<SiteId> undoable_site(const Company& company);

} // namespace wildcatter::present
