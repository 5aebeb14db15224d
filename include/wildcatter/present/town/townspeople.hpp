#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/view.hpp"

#include <set>

namespace wildcatter::present {

struct Walker {
    enum class Doing : std::uint8_t { walking, running, tumbling, rising };

    Doing doing = Doing::walking;
    Passage passage;
    double share = 0;
    /// How far they have been driven from their way, and how fast they are flying.
    Place strayed;
    Place flight;
    Stance stance;
    /// Seconds into a tumble; strides taken; seconds not yet stepped.
    float since = 0;
    float strides = 0;
    float owed = 0;
};

/// People in the town's streets. They depend on the camera, so they are scenery and the simulation never hears of them.
class Townspeople {
public:
    /// Returns how many were moved: those out of view move only about once a second.
    std::size_t update(const CompanyView& view, const Camera& camera, float seconds);
    void draw(Scene& scene, const Look& look, const CompanyView& view) const;

    const std::vector<Walker>& walkers() const { return walkers_; }

private:
    Passage onward(const Atlas& atlas, Tile from, Tile at);
    void walk(const CompanyView& view, Walker& walker, std::uint64_t identity, float seconds);
    static void give_way_to_traffic(const CompanyView& view, Walker& walker, float seconds);

    std::vector<Walker> walkers_;
    std::set<Tile> streets_;
    std::size_t districts_ = 0;
    Random dice_;
};

} // namespace wildcatter::present
