#pragma once

#include "present/batching/ground_mesh.hpp"
#include "wildcatter/core/hash.hpp"
#include "wildcatter/render/targets.hpp"

namespace wildcatter::render {

/// The window's bare ground, kept for as long as the camera and the light stand still: in town, or in a pause.
class StillGround {
public:
    /// Whether this scene's ground would be drawn just as the last one's was. If not, what was kept is dropped.
    bool has_settled(const present::Scene& scene, std::size_t kept_panels);

    /// Copies the window's colour and depth. `restless` is the ground that is not in them, such as lakes.
    void keep(glm::ivec2 window, present::GroundMesh restless);
    /// Copies them back, if there are any.
    bool restore() const;
    const present::GroundMesh& restless() const { return restless_; }

private:
    Hash last_;
    bool is_kept_ = false;
    std::optional<SideTarget> target_;
    present::GroundMesh restless_;
};

} // namespace wildcatter::render
