#pragma once

#include <glm/glm.hpp>
#include <imgui.h>

namespace wildcatter::ui {

inline ImVec2 im(glm::vec2 pixels) {
    return {pixels.x, pixels.y};
}

/// On a whole pixel, so that edges and letters are sharp.
inline ImVec2 snapped(glm::vec2 pixels) {
    return im(glm::round(pixels));
}

inline ImDrawList& draw_list() {
    return *ImGui::GetWindowDrawList();
}

} // namespace wildcatter::ui
