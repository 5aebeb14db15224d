#pragma once

#include "wildcatter/present/cutaway/section.hpp"
#include "wildcatter/present/earth/earthscape.hpp"
#include "wildcatter/present/flight/aircraft.hpp"
#include "wildcatter/present/haulage/fleet.hpp"
#include "wildcatter/present/scene/overlays.hpp"
#include "wildcatter/present/scene/scenery.hpp"
#include "wildcatter/present/town/streets.hpp"
#include "wildcatter/present/town/townspeople.hpp"
#include "wildcatter/present/wells/site_scene.hpp"
#include "wildcatter/rules/geology/reveal.hpp"

namespace wildcatter::present {
struct Ghost {
    Tool tool = Tool::none;
    Tier tier = 0;
    Place place;
    bool allowed = false;
};

/// What the player has chosen to see this frame.
struct Shot {
    Camera camera;
    Quality quality = Quality::low;
    /// Hours since the first midnight.
    double hours = 12;
    /// The share of a tick that has passed since the view's.
    float between = 0;
    std::optional<Ghost> ghost;
    bool raw_map = false;
    /// The HUD's opaque boxes, from back to front.
    std::vector<Mask> masks;
    /// What is on the face of the camera's cut, if it has one.
    const Section* section = nullptr;
    /// How far through the game the reveal's time-lapse is.
    double lapse = 1;
    /// Below 1, the world is to be drawn that much smaller, and needs less detail.
    float share = 1;
};

/// The world as it looks: turns a company's view, frame by frame, into scenes.
class Diorama {
public:
    /// Both must outlive the diorama. The terrain is the natural one.
    Diorama(const Look& look, const Terrain& terrain);

    void notice(const Event& event);
    void overlay(const CompanyView& view, const Overlays::Choice& choice) {
        overlays_.follow(look_.style, view, choice);
    }

    /// Lifts the ground away from the true fields, or with nothing puts it back.
    void reveal(const std::optional<Reveal>& truth);
    void update(const CompanyView& view, const Camera& camera, bool underground, float game_seconds,
                float real_seconds);
    Scene scene(const CompanyView& view, const Shot& shot) const;

    /// The share of a scan that has swept in.
    float swept(ScanId scan) const;
    std::shared_ptr<const Ground> ground() const { return ground_; }
    const SiteScene& works() const { return sites_; }
    const Fleet& fleet() const { return fleet_; }

private:
    const Look& look_;
    std::shared_ptr<Ground> ground_;
    Earthscape earthscape_;
    Scenery scenery_;
    SiteScene sites_;
    Streets streets_;
    Fleet fleet_;
    Townspeople people_;
    /// One for each company.
    std::array<Aircraft, max_rivals + 1> aircraft_;
    Overlays overlays_;
    std::shared_ptr<const Mesh> fields_;
    Reveal truth_;
    float revealed_for_ = 0;
    double time_ = 0;
    float underground_ = 0;
    std::map<ScanId, float> sweeps_;
};

} // namespace wildcatter::present
