#pragma once

#include "render/panel_changes.hpp"
#include "wildcatter/render/targets.hpp"

namespace wildcatter::render {

/// The HUD's large panels, as last drawn. Little of them changes in a frame, and copying is far cheaper than drawing.
struct KeptPanels {
    explicit KeptPanels(glm::ivec2 window) : target(window), changes(window) {}

    SideTarget target;
    PanelChanges changes;
    /// Those of the frame in hand, and the pixels of each of its triangles.
    std::vector<glm::ivec4> blinds;
    std::vector<present::Patch> patches;
};

} // namespace wildcatter::render
