#pragma once

#include "wildcatter/present/camera/cut.hpp"
#include "wildcatter/rules/geology/terrain.hpp"

#include <vector>

namespace wildcatter::present {

/// Where each depth goes on a cut's face. Deep ground is squeezed more than shallow, so that all of it fits and the
/// first wells still have room.
struct CutFace {
    /// Between the samples of `lands`.
    static constexpr float pitch = 8;

    Cut cut;
    float left = 0;
    float right = 0;
    /// The metres that one unit of the HUD spans on it.
    float pixel = 1;
    /// The land's height from `left` on. With none it is level, at zero.
    std::vector<float> lands;
    float water_level = -1e9F;

    /// As much of the face as lies within the map and within `reach` of the cut's origin.
    static CutFace through(const Terrain& terrain, const Cut& cut, float reach, float pixel);

    float land(float across) const;
    /// Of the land, or of a lake over it.
    float top(float across) const { return std::max(land(across), water_level); }
    /// How far from the land to the foot a depth is drawn: 1 at the cut's range.
    float share_of(Metres depth) const;
    glm::vec2 at(Metres across, Metres depth) const;
    Metres depth_at(glm::vec2 spot) const;
    bool contains(glm::vec2 spot) const;
};

} // namespace wildcatter::present
