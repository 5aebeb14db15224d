#pragma once

#include <glm/vec2.hpp>

#include <algorithm>

namespace wildcatter::ui {

/// A box on screen. Layout cuts pieces off one, so two pieces can never overlap.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(glm::vec2 centre, glm::vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    /// (0, 0) is the top left corner and (1, 1) the bottom right.
    glm::vec2 at(float across, float down) const { return {x + w * across, y + h * down}; }
    glm::vec2 centre() const { return at(0.5F, 0.5F); }
    glm::vec2 share_of(glm::vec2 point) const { return {(point.x - x) / w, (point.y - y) / h}; }
    bool contains(glm::vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    Rect inset(float across, float down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
    Rect inset(float margin) const { return inset(margin, margin); }
    Rect scaled(float scale) const { return {x * scale, y * scale, w * scale, h * scale}; }
    /// Moved as little as will bring it inside.
    Rect kept_in(const Rect& room) const {
        return {std::max(room.x, std::min(x, room.right() - w)), std::max(room.y, std::min(y, room.bottom() - h)), w,
                h};
    }
    Rect column(std::size_t index, std::size_t count, float gap = 0) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
    }

    /// Each removes a piece, and a gap beside it, and returns the piece.
    Rect cut_left(float width, float gap = 0) {
        const Rect piece{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return piece;
    }
    Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }
    Rect cut_top(float height, float gap = 0) {
        const Rect piece{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return piece;
    }
    Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
};

} // namespace wildcatter::ui
