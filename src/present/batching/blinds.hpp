#pragma once

#include "wildcatter/present/scene/scene.hpp"

#include <algorithm>
#include <span>

namespace wildcatter::present {

/// The pixels from `low` up to `high`, which is not among them.
struct Patch {
    glm::vec2 low{1e9F};
    glm::vec2 high{-1e9F};

    /// From a left, top, width and height.
    static Patch of(glm::ivec4 box) { return {{box.x, box.y}, {box.x + box.z, box.y + box.w}}; }
    glm::ivec4 box() const { return {low, high - low}; }

    bool is_empty() const { return low.x >= high.x || low.y >= high.y; }
    bool holds(const Patch& other) const {
        return low.x <= other.low.x && low.y <= other.low.y && other.high.x <= high.x && other.high.y <= high.y;
    }
    Patch within(const Patch& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    Patch widened(float pixels) const { return {low - pixels, high + pixels}; }
    void take_in(const Patch& other) { *this = {glm::min(low, other.low), glm::max(high, other.high)}; }
    void take_in(glm::vec2 point) { take_in(Patch{point, point}); }
};

/// The boxes of the masks that are worth not drawing behind: the large ones, less those that lie in another.
std::vector<glm::ivec4> blinds_among(std::span<const Mask> masks);

inline bool is_behind(std::span<const glm::ivec4> blinds, const Patch& patch) {
    return std::ranges::any_of(blinds, [&](glm::ivec4 blind) { return Patch::of(blind).holds(patch); });
}

bool is_out_of_sight(const Patch& patch, glm::vec2 window, std::span<const glm::ivec4> blinds);

/// Tells what of a scene is out of the window or behind a blind. A software renderer walks every triangle that it is
/// sent, whether or not the depth test then refuses it.
class Sight {
public:
    enum class View : std::uint8_t { hidden, partial, whole };

    explicit Sight(const Scene& scene);

    /// The pixels that a ball may reach: all of them if it is beside the eye, and none if it is behind.
    Patch patch_of(glm::vec3 point, float radius = 0) const {
        const glm::vec3 seen = to_pixels_ * glm::vec4(point, 1);
        if (seen.z < near_ + radius) {
            return seen.z < -radius && radius > 0 ? Patch{} : Patch{glm::vec2(-1e9F), glm::vec2(1e9F)};
        }
        const glm::vec2 pixel = glm::vec2(seen) / seen.z;
        // Perspective stretches a ball toward the edges of a wide picture.
        return Patch{pixel, pixel}.widened(radius > 0 ? 1.25F * radius * pixels_at_a_metre_ / (seen.z - radius) : 0);
    }

    bool hides(const Patch& patch) const { return is_out_of_sight(patch, window_.high, blinds_); }
    /// Only what is seen in part needs its triangles tried one by one.
    View view_of(const Patch& patch) const;

private:
    /// Gives a pixel times its distance ahead, and that distance.
    glm::mat4x3 to_pixels_;
    float near_;
    float pixels_at_a_metre_;
    Patch window_;
    std::span<const glm::ivec4> blinds_;
};

/// Takes out the triangles that lie on the ground, such as roads, where they cannot be seen.
void drop_hidden_marks(Scene& scene);

} // namespace wildcatter::present
