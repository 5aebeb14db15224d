#pragma once

#include "wildcatter/present/camera/camera.hpp"
#include "wildcatter/rules/goals/summary.hpp"
#include "wildcatter/rules/haulage/atlas.hpp"

namespace wildcatter::present {
/// Moves the camera as the player asks, smoothly, and keeps it over the map and out of the ground.
class CameraRig {
public:
    static constexpr float nearest = 130;
    static constexpr float deepest = 3200;

    /// The opening view, on a company's first seeps. The terrain must outlive the rig.
    explicit CameraRig(const Terrain& terrain, CompanyId company = 0);

    Camera camera(glm::vec2 viewport) const;
    bool is_underground() const { return surface_view_.has_value(); }
    bool is_still() const;
    /// How far below the surface the camera looks.
    float depth() const { return depth_; }

    /// Along the ground, in screen heights: x to the right, y up the screen.
    void pan(glm::vec2 screens);
    /// Along the ground at once, so that what the player grabbed stays under the cursor.
    void drag(glm::vec3 metres);
    void rotate(float yaw, float pitch);
    /// Scales the distance about a point, which stays where it is on screen.
    void zoom(float factor, std::optional<glm::vec3> about = std::nullopt);
    void look_at(Place place, std::optional<float> distance = std::nullopt);

    /// Swings to a side view that shows this much depth, and lets the camera go below the ground.
    void go_underground(float depth_in_view);
    /// Follows from behind. With nothing to follow, it goes back to the view from before.
    /// A quarry with an altitude is in the air.
    void chase(std::optional<Stance> quarry, std::optional<float> altitude = std::nullopt);
    void come_up();
    void set_depth(float depth);

    void glide_to(glm::vec3 focus);
    /// Where it is heading, for a save; and back there at once. The clock's part is left to the caller.
    Viewpoint viewpoint() const;
    void restore(const Viewpoint& viewpoint);
    void jump_to(const Orbit& orbit) { now_ = goal_ = orbit; }
    void settle() { now_ = goal_; }
    void update(float seconds);

private:
    void follow_ground();
    void confine();

    const Terrain* terrain_;
    Orbit now_;
    Orbit goal_;
    float depth_ = 0;
    /// What to return to from underground.
    std::optional<Orbit> surface_view_;
    std::optional<Orbit> before_chase_;
};

} // namespace wildcatter::present
