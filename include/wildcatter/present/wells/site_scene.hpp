#pragma once

#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/view.hpp"

#include <map>

namespace wildcatter::present {
enum class Tool : std::uint8_t { none, rig, probe, radar, tank, road, dig, helicopter };

/// Shows each company's camp, wells, probes and tanks at work, and the seeps.
class SiteScene {
public:
    /// Both must outlive the works.
    SiteScene(const Look& look, const Ground& ground) : look_(look), ground_(ground) {}

    /// Starts the effect, if any, that goes with an event.
    void notice(const Event& event);
    /// Machines run on `game_seconds`; particles on `real_seconds`, so that a burst finishes during a pause.
    void update(const CompanyView& view, const Camera& camera, float game_seconds, float real_seconds);
    /// `between` is the share of a tick that has passed since the view's.
    void draw(Scene& scene, const CompanyView& view, float between) const;
    void draw_ghost(Scene& scene, Tool tool, Tier tier, glm::vec3 position, bool allowed) const;

    const Particles& particles() const { return particles_; }
    Particles& particles() { return particles_; }

private:
    struct Motion {
        /// In cycles.
        float phase = 0;
        /// Cycles a second, which eases so that a pump winds up and runs down.
        float pace = 0;
        /// Seconds of gushing left, and how high.
        float gush = 0;
        float gush_height = 0;
    };

    Motion motion_of(SiteId site) const;
    Instance footing(glm::vec3 position, CompanyId owner = 0) const;
    void draw_company(Scene& scene, const CompanyView& view, float between) const;
    Instance raise(Scene& scene, CompanyId owner, const Plot& plot, Seconds build_seconds, float between) const;
    void emit_from(const Well& well, const RigType& rig, const Motion& motion, float seconds);
    void draw_well(Scene& scene, const CompanyView& view, const Well& well, float between) const;
    void draw_sump_pump(Scene& scene, const CompanyView& view, const Tank& sump) const;

    const Look& look_;
    const Ground& ground_;
    Particles particles_;
    std::map<SiteId, Motion> motions_;
    float camp_phase_ = 0;
};

/// How high oil spouts on a strike, from the pressure at the rig. Even a weak field coughs some up.
float gusher_height(Megapascals pressure);

/// From 0 to 1: a tank's own stock, or else that of the store that it is part of.
double fullness_of(const CompanyView& view, const Tank& tank);

/// The top of a site's model.
float site_height(const Look& look, const Well& well);

using Works [[deprecated]] = SiteScene;

} // namespace wildcatter::present
