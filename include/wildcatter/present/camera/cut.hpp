#pragma once

#include "wildcatter/present/camera/space.hpp"

namespace wildcatter::present {

/// An upright slice through the land. What lies on the viewer's side of its face is taken away.
struct Cut {
    Place origin;
    /// The unit step from left to right.
    Place along{1, 0};
    /// The depth that the foot of the face stands for, and the height at which that foot is drawn.
    Metres range = 600;
    float foot = 0;
    /// The face stands this far in front of the line, so that a rig on the line has ground under it.
    Metres lip = 18;

    Place toward_viewer() const { return {-along.z, along.x}; }
    Metres across(Place place) const { return dot(place - origin, along); }
    Metres in_front(Place place) const { return dot(place - origin, toward_viewer()); }
    bool hides(Place place) const { return in_front(place) > lip; }
    Place place_at(Metres to_the_right) const { return origin + along * to_the_right; }
    /// A spot on the face is metres across, and a height. `proud` lifts it off the face.
    glm::vec3 point_at(glm::vec2 spot, Metres proud = 0) const {
        const Place place = place_at(spot.x) + toward_viewer() * (lip + proud);
        return {place.x, spot.y, place.z};
    }
};

} // namespace wildcatter::present
