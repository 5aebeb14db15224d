#pragma once

#include "wildcatter/present/cutaway/painting.hpp"
#include "wildcatter/present/scene/scene.hpp"

namespace wildcatter::present {

/// As much of a camera's cut as can be in its view.
CutFace face_in_view(const Terrain& terrain, const Camera& camera);

/// Takes away whatever the scene has in front of its camera's cut, and adds the face and the sides of what is left.
void cut_open(Scene& scene, const Style& style, const Terrain& terrain, const Section& section);

/// The far walls and the floor of the whole map's ground, down to a depth, for the reveal to hang its fields in.
void draw_pit(Scene& scene, const Style& style, const Terrain& terrain, Metres depth);

} // namespace wildcatter::present
