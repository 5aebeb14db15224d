#pragma once

#include "wildcatter/present/controls/pointer.hpp"

/// What the mouse does on a cut's face.
namespace wildcatter::present {

/// Nothing if the pixel is not on the face.
std::optional<glm::vec2> face_spot(const Pointer::Target& target, glm::vec2 pixel);

void hover_on_face(const Pointer::Target& target, glm::vec2 spot);
void click_on_face(const Pointer::Target& target, glm::vec2 spot);

} // namespace wildcatter::present
