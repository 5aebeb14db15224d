#include "ui/canvas/imgui_versions.hpp"
#include "ui/canvas/pixels.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

#include <cmath>

namespace wildcatter::ui {

namespace {

constexpr float leading = 2;

/// A company's paint or a medal's metal may be too pale to read on paper. Chalk is only ever put on ink.
Rgba dark_enough(Rgba colour) {
    constexpr float palest = 0.37F;
    const float paleness = std::sqrt(glm::dot(glm::vec3(colour * colour), {0.2126F, 0.7152F, 0.0722F}));
    return paleness <= palest || colour == colour::chalk ? colour
                                                         : Rgba(glm::vec3(colour) * (palest / paleness), colour.a);
}

/// The longest start of the text that is no wider than `pixels`, in whole characters.
std::string_view fitting(ImFont& font, std::string_view text, float pixels) {
    const char* end = nullptr;
    font.CalcTextSizeA(loaded_size(font), pixels, 0, text.data(), text.data() + text.size(), &end);
    return text.substr(0, end - text.data());
}

} // namespace

float Canvas::width(std::string_view text, Face face) const {
    return text.empty() ? 0
                        : typeface_[face]
                                  ->CalcTextSizeA(loaded_size(*typeface_[face]), FLT_MAX, 0, text.data(),
                                                  text.data() + text.size())
                                  .x /
                              scale_;
}

float Canvas::text(Rect room, std::string_view text, const Ink& ink) {
    if (text.empty()) {
        return 0;
    }
    typeface_.require(text);
    ImFont& font = *typeface_[ink.face];
    std::string shown(text);
    std::ranges::replace_if(shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    const bool cut = width(shown, ink.face) > room.w + 0.5F;
    if (cut) {
        shown = std::string(fitting(font, shown, (room.w - width("…", ink.face)) * scale_)) + "…";
    }
    const glm::vec2 size{width(shown, ink.face), typeface_.line_height(ink.face) / scale_};
    const Rect box{room.x + (room.w - size.x) * static_cast<float>(ink.align) / 2, room.centre().y - size.y / 2, size.x,
                   size.y};
    draw_list().AddText(&font, loaded_size(font), snapped(box.at(0, 0) * scale_),
                        packed(backing_ == Backing::paper ? dark_enough(ink.colour) : ink.colour), shown.c_str());
    mark(Landmark::Kind::text, std::string(text), box, cut);
    return size.x;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, Face face, float room) const {
    std::vector<std::string_view> rows;
    while (!text.empty()) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        std::string_view row = fitting(*typeface_[face], whole, std::max(room, 2 * size_of(face)) * scale_);
        if (row.size() < whole.size()) {
            std::size_t space = whole.rfind(' ', row.size());
            // A number stays with the unit, or the word, that follows it.
            if (space != std::string_view::npos && space > 0 && whole[space - 1] >= '0' && whole[space - 1] <= '9') {
                space = std::min(space, whole.rfind(' ', space - 1));
            }
            row = row.substr(0, space);
        }
        rows.push_back(row);
        text.remove_prefix(row.size());
        text.remove_prefix(row.empty() || text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return rows;
}

float Canvas::height(std::string_view text, Face face, float room) const {
    return static_cast<float>(wrap(text, face, room).size()) * (size_of(face) + leading);
}

void Canvas::paragraph(Rect& room, std::string_view text, const Ink& ink, float gap) {
    for (const std::string_view row : wrap(text, ink.face, room.w)) {
        this->text(room.cut_top(size_of(ink.face) + leading), row, ink);
    }
    room.cut_top(gap);
}

} // namespace wildcatter::ui
