#pragma once

#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/advice/moments.hpp"
#include "wildcatter/present/camera/camera_rig.hpp"
#include "wildcatter/present/controls/clock.hpp"
#include "wildcatter/present/controls/desk_parts.hpp"
#include "wildcatter/present/controls/settings.hpp"
#include "wildcatter/present/controls/tools.hpp"

namespace wildcatter::present {

/// The player's side of a game, and the gestures that change several of its parts at once.
struct Desk : Selection, ToolState, OpenPanels, GroundView, CommandQueue {
    explicit Desk(const Terrain& terrain, CompanyId company = 0) : camera(terrain, company) {}

    CameraRig camera;
    Clock clock;
    Alerts alerts;
    Moments moments;
    Knacks knacks;
    /// The player has asked for less motion, so a moment leaves the camera alone.
    bool is_calm = false;
    /// Whether a new site is selected and a new scan shown: only when they are the player's own doing.
    bool follows_events = true;

    /// Queues a command and returns true, or says why it is refused.
    bool order(const CompanyView& view, const Command& command);
    /// Says why the game has refused a command that was queued.
    void hear_refusal(const Message& reason);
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

    /// Runs the moment on show, if any, and leans the camera toward it unless the player is busy with the view.
    void stage_moment(const CompanyView& view, float seconds);

    /// The rig down to whose reach the odds map shows.
    Tier odds_tier() const;

    void take(Tool tool);
    void toggle(Sheet which);
    void visit(const CompanyView& view, SiteId site);
    void show_scan(const CompanyView& view, const Scan& scan);
    void aim(const CompanyView& view, Tool tool, Aim at);
    void show_parcel(const CompanyView& view, ParcelId which);
    /// Opens the land sheet on the parcel that holds a place, with the place in view above it.
    void show_land(const CompanyView& view, Place place);
    /// Slanting is done on a cut's face or, with none open, in the underground view.
    void slant(const CompanyView& view, bool on);

    /// Cuts the land open through the selected site, or else through the well that is nearest to the view's middle.
    void cut_open(const CompanyView& view);
    /// Along a line, deep enough to show a depth.
    void cut_between(const CompanyView& view, Place from, Place to, Metres depth);
    /// Closes the cut, so that the next drag on the land can draw a new one.
    void begin_cut_line();
    /// Makes the whole map's ground see-through.
    void see_through(const CompanyView& view);
    /// Reads `section` again. Call it each frame, after the camera has moved.
    void follow_cut(const CompanyView& view, glm::vec2 viewport);
};

/// Whether a game has the tool or the sheet that an action opens.
bool is_offered(const CompanyView& view, Action action);

/// Of one of the company's sites, or of a rival's well.
std::optional<Place> place_of_site(const CompanyView& view, SiteId site);

/// The truck whose wheel the player has, or null.
const Vehicle* driven_truck(const CompanyView& view);

/// The newest site on which no work has begun, which can still be taken back for its full price.
std::optional<SiteId> undoable_site(const Company& company);

} // namespace wildcatter::present
