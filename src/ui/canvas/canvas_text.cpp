#include "ui/canvas/imgui_versions.hpp"
#include "ui/canvas/pixels.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

#include <cmath>

namespace wildcatter::ui {

namespace {

constexpr float leading = 2;
/// Of its natural width.
constexpr float narrowest = 0.72F;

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

/// The smallest gives itself.
Face next_smaller(Face face) {
    switch (face) {
    case Face::headline: return Face::large;
    case Face::large: return Face::strong;
    case Face::strong:
    case Face::body: return Face::small;
    case Face::small: return Face::tiny;
    default: return face;
    }
}

/// Chinese and Japanese, which have no spaces, open with these bytes. So do their stops and brackets.
bool is_wide_at(std::string_view text, std::size_t at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    return (byte >= 0xE3 && byte <= 0xE9) || byte == 0xEF;
}

/// Whether a line may end just before this byte.
bool may_break_at(std::string_view text, std::size_t at) {
    constexpr std::size_t wide_bytes = 3;
    const bool follows_digit = text[at - 1] >= '0' && text[at - 1] <= '9';
    if (text[at] == ' ') {
        // A number stays with the unit, or the word, that follows it.
        return !follows_digit;
    }
    const bool follows_wide = at >= wide_bytes && is_wide_at(text, at - wide_bytes);
    const auto is_one_of = [&](std::string_view signs, std::size_t from) {
        return is_wide_at(text, from) ? signs.find(text.substr(from, wide_bytes)) != std::string_view::npos : false;
    };
    const bool closes = is_one_of("，。、；：！？）》」』】", at) || text.substr(at).starts_with("”") ||
                        text.substr(at).starts_with("…") ||
                        std::string_view(",.:;!?)%").find(text[at]) != std::string_view::npos;
    const bool follows_opener =
        text.substr(0, at).ends_with("“") || (follows_wide && is_one_of("（《「『【", at - wide_bytes));
    const bool follows_number = follows_digit || (at >= 2 && text[at - 1] == ' ');
    return (follows_wide || is_wide_at(text, at)) && !closes && !follows_opener && !follows_number;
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
    std::string shown(text);
    std::ranges::replace_if(shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    Face face = ink.face;
    float natural = width(shown, face);
    while (natural > room.w + 0.5F && next_smaller(face) != face) {
        face = next_smaller(face);
        natural = width(shown, face);
    }
    ImFont& font = *typeface_[face];
    const bool cut = narrowest * natural > room.w + 0.5F;
    if (cut) {
        shown = std::string(fitting(font, shown, (room.w - width("…", face)) * scale_)) + "…";
        natural = width(shown, face);
    }
    const float squeeze = !cut && natural > room.w + 0.5F ? room.w / natural : 1;
    const glm::vec2 size{squeeze * natural, typeface_.line_height(face) / scale_};
    const Rect box{room.x + (room.w - size.x) * static_cast<float>(ink.align) / 2, room.centre().y - size.y / 2, size.x,
                   size.y};
    const ImVec2 start = snapped(box.at(0, 0) * scale_);
    ImVector<ImDrawVert>& corners = draw_list().VtxBuffer;
    const int first = corners.size();
    draw_list().AddText(&font, loaded_size(font), start,
                        packed(backing_ == Backing::paper ? dark_enough(ink.colour) : ink.colour), shown.c_str());
    for (int corner = first; squeeze < 1 && corner < corners.size(); ++corner) {
        corners[corner].pos.x = std::lerp(start.x, corners[corner].pos.x, squeeze);
    }
    mark(Landmark::Kind::text, std::string(text), box, cut);
    landmarks_.back().is_squeezed = face != ink.face || squeeze < 1;
    return size.x;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, Face face, float room) const {
    std::vector<std::string_view> rows;
    while (!text.empty()) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        std::string_view row = fitting(*typeface_[face], whole, std::max(room, 2 * size_of(face)) * scale_);
        if (row.size() < whole.size()) {
            std::size_t end = row.size();
            while (end > 0 && !may_break_at(whole, end)) {
                --end;
            }
            row = row.substr(0, end > 0 ? end : whole.rfind(' ', row.size()));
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
    // A last line's descenders may reach into the padding.
    constexpr float overhang = 7;
    typeface_.require(text);
    Ink fitted = ink;
    while (height(text, fitted.face, room.w) > room.h + overhang && next_smaller(fitted.face) != fitted.face) {
        fitted.face = next_smaller(fitted.face);
    }
    for (const std::string_view row : wrap(text, fitted.face, room.w)) {
        this->text(room.cut_top(size_of(fitted.face) + leading), row, fitted);
    }
    room.cut_top(gap);
}

} // namespace wildcatter::ui
