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
    bool is_cut() const { return before_cut_.has_value(); }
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
    /// Slices the land open. The cut goes through what the camera looks at, so it pans and turns with the view.
    void open_cut(Metres range);
    /// Turns the shorter way until the cut runs in this direction or its opposite.
    void cut_along(Place direction);
    /// As it will be once the camera has come to rest.
    Cut intended_cut() const;
    /// Raises the face clear of a tray, or lets it down again.
    void raise_cut(bool raised);
    /// From the cut, or from under the ground.
    void come_up();
    void set_depth(float depth);

    void glide_to(glm::vec3 focus);
    /// Leaves the player's view for a close, low one of a place. With none, it goes back.
    void lean_toward(std::optional<Place> place);
    /// Where it is heading, for a save; and back there at once. The clock's part is left to the caller.
    Viewpoint viewpoint() const;
    void restore(const Viewpoint& viewpoint);
    void jump_to(const Orbit& orbit) { now_ = goal_ = orbit; }
    void settle();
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
    std::optional<Orbit> leaning_;
    std::optional<Orbit> before_cut_;
    Metres cut_range_ = 600;
    bool is_cut_raised_ = false;
    /// These follow the goal smoothly. The cut has come this share of the way in from the viewer's side.
    Cut eased_cut_;
    float opening_ = 0;
};

} // namespace wildcatter::present
