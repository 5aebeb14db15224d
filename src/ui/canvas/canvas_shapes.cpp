#include "ui/canvas/imgui_versions.hpp"
#include "ui/canvas/pixels.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

#include <array>
#include <utility>

namespace wildcatter::ui {

namespace {

/// What is drawn during its life does not read the atlas, which over a wide area is most of the cost.
struct Untextured {
    Untextured() { draw_list().PushTextureID(ImTextureID{}); }
    Untextured(const Untextured&) = delete;
    Untextured& operator=(const Untextured&) = delete;
    ~Untextured() { draw_list().PopTextureID(); }
};

/// ImGui draws a line of a whole number of pixels from its atlas, with a third of the triangles.
float whole_pixels(float thickness) {
    return std::max(1.0F, std::round(thickness));
}

std::vector<ImVec2> in_pixels(std::span<const glm::vec2> points, float scale) {
    std::vector<ImVec2> pixels;
    for (const glm::vec2 point : points) {
        pixels.push_back(im(point * scale));
    }
    return pixels;
}

} // namespace

Rgba Canvas::toned(Rgba colour) const {
    for (const auto& [role, on_ink] :
         std::span(colour::on_ink).first(backing_ == Backing::ink ? colour::on_ink.size() : 0)) {
        if (glm::vec3(role) == glm::vec3(colour)) {
            return faded(on_ink, colour.a);
        }
    }
    return colour;
}

std::uint32_t Canvas::packed(Rgba colour) const {
    colour = toned(colour);
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a * opacity_});
}

void Canvas::fill_pixels(glm::vec2 low, glm::vec2 high, Rgba colour) const {
    const glm::vec2 size = glm::max(high - low, 0.0F);
    if (colour.a * opacity_ >= 1 && size.x * size.y >= 100) {
        backend_.block({low, size}, toned(colour));
    } else if (size.x * size.y >= 2'500) {
        const Untextured plain;
        draw_list().AddRectFilled(im(low), im(high), packed(colour));
    } else if (size.x * size.y > 0) {
        draw_list().AddRectFilled(im(low), im(high), packed(colour));
    }
}

void Canvas::fill(Rect rect, Rgba colour, float rounding) {
    const glm::vec2 low = glm::round(rect.at(0, 0) * scale_);
    const glm::vec2 high = glm::round(rect.at(1, 1) * scale_);
    const float radius =
        std::max(0.0F, std::floor(std::min({rounding * scale_ + 0.5F, (high.x - low.x) / 2, (high.y - low.y) / 2})));
    const std::optional<glm::vec4> round = typeface_.disc(2 * static_cast<int>(radius));
    if (radius == 0 || !round) {
        fill_pixels(low, high, colour);
        return;
    }
    // Three boxes and the quarters of a disc: far fewer triangles than a smoothed outline, and most of it opaque.
    fill_pixels({low.x, low.y + radius}, {high.x, high.y - radius}, colour);
    fill_pixels({low.x + radius, low.y}, {high.x - radius, low.y + radius}, colour);
    fill_pixels({low.x + radius, high.y - radius}, {high.x - radius, high.y}, colour);
    const glm::vec2 middle = glm::vec2(round->x + round->z, round->y + round->w) / 2.0F;
    const glm::vec2 to_rim = (glm::vec2(round->z, round->w) - middle) * radius / (radius + 1);
    draw_list().PrimReserve(4 * 6, 4 * 4);
    for (const glm::vec2 out : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const glm::vec2 corner = glm::mix(low, high, glm::greaterThan(out, glm::vec2(0)));
        draw_list().PrimRectUV(im(corner - out * radius), im(corner), im(middle), im(middle + out * to_rim),
                               packed(colour));
    }
}

void Canvas::frame(Rect rect, Rgba colour, float thickness) {
    const glm::vec2 low = glm::round(rect.at(0, 0) * scale_);
    const glm::vec2 high = glm::round(rect.at(1, 1) * scale_);
    const float width = whole_pixels(thickness * scale_);
    fill_pixels(low, {high.x, low.y + width}, colour);
    fill_pixels({low.x, high.y - width}, high, colour);
    fill_pixels({low.x, low.y + width}, {low.x + width, high.y - width}, colour);
    fill_pixels({high.x - width, low.y + width}, {high.x, high.y - width}, colour);
}

void Canvas::fill(std::span<const glm::vec2> convex, Rgba colour) {
    draw_list().AddConvexPolyFilled(in_pixels(convex, scale_).data(), static_cast<int>(convex.size()), packed(colour));
}

void Canvas::fill_under(std::span<const glm::vec2> points, float floor, Rgba colour) {
    // Smoothed edges would show as seams between the strips.
    ImDrawList& list = draw_list();
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    // A faint fill hides under its line, so strips need not be narrower than this.
    constexpr float narrowest = 4;
    for (std::size_t from = 0, to = 1; to < points.size(); ++to) {
        if (points[to].x - points[from].x >= narrowest || to + 1 == points.size()) {
            fill(std::array<glm::vec2, 4>{points[from], points[to], {points[to].x, floor}, {points[from].x, floor}},
                 colour);
            from = to;
        }
    }
    list.Flags = flags;
}

void Canvas::triangles(std::span<const Corner> corners, Rect clip) {
    ImDrawList& list = draw_list();
    list.PushClipRect(snapped(clip.at(0, 0) * scale_), snapped(clip.at(1, 1) * scale_), true);
    {
        const Untextured plain;
        list.PrimReserve(static_cast<int>(corners.size()), static_cast<int>(corners.size()));
        for (const Corner& corner : corners) {
            list.PrimVtx(im(corner.point * scale_), {}, packed(corner.colour));
        }
    }
    list.PopClipRect();
}

void Canvas::shade(Rect rect, Rgba left, Rgba right) {
    const Untextured plain;
    draw_list().AddRectFilledMultiColor(snapped(rect.at(0, 0) * scale_), snapped(rect.at(1, 1) * scale_), packed(left),
                                        packed(right), packed(right), packed(left));
}

void Canvas::outline(Rect rect, Rgba colour, float rounding, float thickness) {
    draw_list().AddRect(snapped(rect.at(0, 0) * scale_), snapped(rect.at(1, 1) * scale_), packed(colour),
                        rounding * scale_, 0, whole_pixels(thickness * scale_));
}

void Canvas::line(std::span<const glm::vec2> points, Rgba colour, float thickness) {
    const auto pixels = in_pixels(points, scale_);
    // ImGui mitres a sharp corner into a long spike, so the line is cut there.
    for (std::size_t first = 0, last = 1; last < points.size(); ++last) {
        if (last + 1 == points.size() ||
            glm::dot(points[last] - points[last - 1], points[last + 1] - points[last]) < 0) {
            draw_list().AddPolyline(&pixels[first], static_cast<int>(last - first + 1), packed(colour), 0,
                                    whole_pixels(thickness * scale_));
            first = last;
        }
    }
}

void Canvas::line(glm::vec2 from, glm::vec2 to, Rgba colour, float thickness) {
    draw_list().AddLine(snapped(from * scale_), snapped(to * scale_), packed(colour), whole_pixels(thickness * scale_));
}

void Canvas::dashes(glm::vec2 from, glm::vec2 to, Rgba colour) {
    const int count = std::clamp(static_cast<int>(glm::distance(from, to) / 9), 1, 400);
    const glm::vec2 pitch = (to - from) / static_cast<float>(count);
    for (int dash = 0; dash < count; ++dash, from += pitch) {
        line(from, from + 0.5F * pitch, colour);
    }
}

void Canvas::disc(glm::vec2 centre, float radius, Rgba colour) {
    const float diameter = std::ceil(2 * radius * scale_);
    const std::optional<glm::vec4> round = diameter > 0 ? typeface_.disc(static_cast<int>(diameter)) : std::nullopt;
    if (!round) {
        draw_list().AddCircleFilled(im(centre * scale_), radius * scale_, packed(colour));
        return;
    }
    const float reach = radius * scale_ * (diameter + 2) / diameter;
    draw_list().PrimReserve(6, 4);
    draw_list().PrimRectUV(im(centre * scale_ - reach), im(centre * scale_ + reach), {round->x, round->y},
                           {round->z, round->w}, packed(colour));
}

void Canvas::icon(glm::vec2 centre, Icon icon, Rgba colour, Face face) {
    const Rect box = Rect::around(centre, glm::vec2(size_of(face)));
    const float stroke = size_of(face) / 13;
    if (icon == Icon::shovel) {
        line(std::array{box.at(0.4F, 0.6F), box.at(0.86F, 0.14F)}, colour, 1.4F * stroke);
        line(std::array{box.at(0.72F, 0), box.at(1, 0.28F)}, colour, 1.4F * stroke);
        fill(std::array{box.at(0.3F, 0.38F), box.at(0.62F, 0.7F), box.at(0.36F, 0.95F), box.at(0, 1),
                        box.at(0.05F, 0.64F)},
             colour);
        return;
    }
    if (icon == Icon::helicopter) {
        line(std::array{box.at(0.1F, 0.14F), box.at(1.1F, 0.14F)}, colour, stroke);
        line(std::array{box.at(0.6F, 0.14F), box.at(0.6F, 0.4F)}, colour, stroke);
        line(std::array{box.at(-0.08F, 0.28F), box.at(0, 0.48F), box.at(0.4F, 0.5F)}, colour, 1.3F * stroke);
        fill({box.at(0.32F, 0).x, box.at(0, 0.32F).y, 0.64F * box.w, 0.44F * box.h}, colour, 0.22F * box.h);
        line(std::array{box.at(0.3F, 0.9F), box.at(0.98F, 0.9F)}, colour, stroke);
        return;
    }
    if (icon == Icon::derrick) {
        line(std::array{box.at(0.2F, 0.95F), box.at(0.43F, 0.02F), box.at(0.57F, 0.02F), box.at(0.8F, 0.95F)}, colour,
             stroke);
        line(std::array{box.at(0.37F, 0.28F), box.at(0.63F, 0.28F), box.at(0.3F, 0.58F), box.at(0.7F, 0.58F),
                        box.at(0.2F, 0.95F)},
             colour, 0.7F * stroke);
        line(box.at(0.05F, 0.95F), box.at(0.95F, 0.95F), colour, stroke);
        return;
    }
    ImFont& font = *typeface_[face];
    if (const ImFontGlyph* glyph = find_glyph(font, static_cast<ImWchar>(icon))) {
        const glm::vec2 middle{(glyph->X0 + glyph->X1) / 2, (glyph->Y0 + glyph->Y1) / 2};
        font.RenderChar(&draw_list(), loaded_size(font), snapped(centre * scale_ - middle), packed(colour),
                        static_cast<ImWchar>(icon));
    }
}

void Canvas::picture(Rect rect, const std::string& key, const Paint& paint, bool transposed) {
    const auto corner = [&](float across, float down) { return snapped(rect.at(across, down) * scale_); };
    const float swap = transposed ? 1 : 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui carries texture names in a pointer.
    draw_list().AddImageQuad((ImTextureID)backend_.texture(key, paint), corner(0, 0), corner(1, 0), corner(1, 1),
                             corner(0, 1), {0, 0}, {1 - swap, swap}, {1, 1}, {swap, 1 - swap}, packed(Rgba(1)));
}

} // namespace wildcatter::ui
