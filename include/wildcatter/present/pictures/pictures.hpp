#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/present/pictures/still_life.hpp"
#include "wildcatter/present/scene/look.hpp"

#include <glm/glm.hpp>

#include <string>

/// The HUD's illustrations. Each is as large as will fit, on a clear ground.
namespace wildcatter::present {

/// The painted parts are in a company's colour.
io::ColourImage paint_still_life(const Look& look, const StillLife& subject, glm::vec3 paint, glm::ivec2 size);
/// A corner of the land in one of the palettes, with a rig of this tier on it.
io::ColourImage paint_postcard(const Look& look, const std::string& palette, Tier tier, glm::ivec2 size);
/// The game's roundel: a gusher against the rising sun. Colours are sRGB.
io::ColourImage paint_roundel(int side, glm::vec3 paper, glm::vec3 brass, glm::vec3 ink);

} // namespace wildcatter::present
