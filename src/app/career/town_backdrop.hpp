#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/present/camera/camera_rig.hpp"
#include "wildcatter/present/career/voices.hpp"
#include "wildcatter/present/scene/look.hpp"

namespace wildcatter::app {

/// The town that a career returns to: a game that nobody plays, with four of its buildings given over to the keepers.
struct TownBackdrop {
    game::Game game;
    std::array<Place, present::door_count> doors;
};

/// It has more districts, the more that the county has earned.
TownBackdrop build_town(const io::Path& assets, const present::Style& style, const CareerState& state);
void look_at_doors(present::CameraRig& camera, const std::array<Place, present::door_count>& doors);

} // namespace wildcatter::app
