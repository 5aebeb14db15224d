#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {

/// Shows the trucks and cars, smoothing the steps in which the traffic moves.
class Fleet {
public:
    /// Both must outlive the fleet.
    Fleet(const Look& look, const Ground& ground) : look_(look), ground_(ground) {}

    void update(const CompanyView& view, float game_seconds);
    void draw(Scene& scene, const CompanyView& view) const;
    /// Where a vehicle is drawn.
    Stance stance_of(const Vehicle& vehicle) const;

private:
    struct Shown {
        Stance stance;
        /// Zero for one of the many that are out of sight in a yard.
        float size = 1;
    };

    void light_up(Scene& scene, const Instance& where, bool is_driven) const;

    const Look& look_;
    const Ground& ground_;
    std::map<VehicleId, Shown> shown_;
};

} // namespace wildcatter::present
