#pragma once

#include "present/batching/blinds.hpp"
#include "wildcatter/core/hash.hpp"
#include "wildcatter/render/hud_picture.hpp"

namespace wildcatter::render {

/// The pixels that each of a picture's triangles may touch.
std::vector<present::Patch> patches_of(const HudPicture& picture);

/// Keeps only the triangles that are wanted.
HudPicture choose_triangles(const HudPicture& picture, const std::vector<bool>& is_wanted);

/// Finds the tiles of the HUD's blinds in which something differs from the frame before.
class PanelChanges {
public:
    /// What must be drawn to bring those tiles up to date. The masks are cut to them, and keep their layers.
    struct Repaint {
        std::vector<std::pair<std::size_t, present::Mask>> masks;
        HudPicture picture;
    };

    explicit PanelChanges(glm::ivec2 window);

    Repaint follow(std::span<const present::Mask> masks, std::span<const glm::ivec4> blinds, const HudPicture& picture,
                   std::span<const present::Patch> patches);

private:
    template <class Visit>
    void for_each_tile(const present::Patch& patch, const Visit& visit) const;
    std::vector<Hash> digest(std::span<const present::Mask> masks, const HudPicture& picture,
                             std::span<const present::Patch> patches) const;
    /// Runs of such tiles, side by side.
    std::vector<present::Patch> runs_of(const std::vector<bool>& is_changed) const;

    glm::ivec2 tiles_;
    /// Of all that was drawn in each tile, in order. Nothing for one that no blind touched.
    std::vector<std::optional<Hash>> drawn_;
};

} // namespace wildcatter::render
