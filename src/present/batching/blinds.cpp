#include "present/batching/blinds.hpp"

namespace wildcatter::present {

namespace {

/// A world that is drawn smaller and stretched reads this many pixels in under a blind.
constexpr float bleed = 2;

void drop_hidden(const Sight& sight, Sprites& triangles) {
    auto kept = triangles.begin();
    for (auto first = triangles.begin(); first != triangles.end(); first += 3) {
        Patch patch;
        std::for_each_n(first, 3, [&](const SpriteVertex& corner) { patch.take_in(sight.patch_of(corner.position)); });
        if (!sight.hides(patch)) {
            kept = kept == first ? kept + 3 : std::copy_n(first, 3, kept);
        }
    }
    triangles.erase(kept, triangles.end());
}

} // namespace

std::vector<glm::ivec4> blinds_among(std::span<const Mask> masks) {
    std::vector<glm::ivec4> blinds;
    for (const auto& [box, colour] : masks) {
        if (const Patch patch = Patch::of(box);
            std::min(box.z, box.w) >= 30 && box.z * box.w >= 12'000 && !is_behind(blinds, patch)) {
            std::erase_if(blinds, [&](glm::ivec4 earlier) { return patch.holds(Patch::of(earlier)); });
            blinds.push_back(box);
        }
    }
    return blinds;
}

bool is_out_of_sight(const Patch& patch, glm::vec2 window, std::span<const glm::ivec4> blinds) {
    const Patch inside = patch.widened(bleed).within({{0, 0}, window});
    return inside.is_empty() || is_behind(blinds, inside);
}

Sight::Sight(const Scene& scene)
    : near_(scene.camera.near_plane()), pixels_at_a_metre_(scene.camera.pixels_per_metre(1)),
      window_{{0, 0}, scene.camera.viewport()}, blinds_(scene.blinds) {
    const glm::vec2 half = window_.high / 2.0F;
    to_pixels_ = glm::mat4x3({half.x, 0, 0}, {0, -half.y, 0}, {0, 0, 0}, {half, 1}) * scene.camera.view_projection();
}

Sight::View Sight::view_of(const Patch& patch) const {
    if (hides(patch)) {
        return View::hidden;
    }
    const auto is_clear = [&](glm::ivec4 blind) { return patch.within(Patch::of(blind)).is_empty(); };
    return window_.holds(patch) && std::ranges::all_of(blinds_, is_clear) ? View::whole : View::partial;
}

void drop_hidden_marks(Scene& scene) {
    // The cutaway presses them out of their places.
    if (scene.camera.cut()) {
        return;
    }
    const Sight sight(scene);
    for (Sprites* lying :
         {&scene.roads, &scene.flooded_roads, &scene.stains, &scene.pools, &scene.borders, &scene.odds}) {
        drop_hidden(sight, *lying);
    }
}

} // namespace wildcatter::present
