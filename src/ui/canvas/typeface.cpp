#include "wildcatter/ui/canvas/typeface.hpp"

#include "ui/canvas/imgui_versions.hpp"
#include "wildcatter/io/errors.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

namespace wildcatter::ui {

namespace {

/// stb_truetype trusts a font's table of contents, so a file that was cut short must be caught first.
bool is_whole_font(const std::string& bytes) {
    const auto number = [&](std::size_t at, std::size_t width) {
        std::size_t value = 0;
        for (const char byte : bytes.substr(std::min(at, bytes.size()), width)) {
            value = value << 8U | static_cast<unsigned char>(byte);
        }
        return value;
    };
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const int start = bytes.size() < 4 * io::kibibyte ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
    if (start < 0) {
        return false;
    }
    std::size_t end = start + 12 + 16 * number(start + 4, 2);
    for (std::size_t entry = start + 12, last = end; entry < last; entry += 16) {
        end = std::max(end, number(entry + 8, 4) + number(entry + 12, 4));
    }
    stbtt_fontinfo font{};
    return end <= bytes.size() && stbtt_InitFont(&font, data, start) != 0;
}

std::string read_font(const io::Path& path) {
    std::string bytes = io::read_file(path, 32 * io::mebibyte);
    if (!is_whole_font(bytes)) {
        throw io::InputError(path.string() + ": not a whole font file");
    }
    return bytes;
}

bool has_glyph(const std::string& bytes, char32_t character) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    stbtt_fontinfo font{};
    return stbtt_InitFont(&font, data, stbtt_GetFontOffsetForIndex(data, 0)) != 0 &&
           stbtt_FindGlyphIndex(&font, static_cast<int>(character)) != 0;
}

constexpr const char* wide_font = "wqy-microhei.ttc";
constexpr const char* rare_font = "unifont.otf";
constexpr ImWchar first_wide = 0x2E80;

float pixels_of(Face face, float scale) {
    return std::max(4.0F, std::floor(size_of(face) * scale));
}

ImFont* add_font(std::string& bytes, float pixels, const ImWchar* ranges, bool merge = false, float lift = 0) {
    ImFontConfig config;
    config.GlyphOffset.y = -lift;
    config.FontDataOwnedByAtlas = false;
    // A thousand Chinese characters in every size would double the atlas.
    config.OversampleH = pixels < 24 && ranges[0] < first_wide ? 2 : 1;
    config.PixelSnapH = config.OversampleH == 1;
    config.MergeMode = merge;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), pixels, &config,
                                                      ranges);
}

/// Its lines are taller than its letters need, so it is loaded larger and set on a line of the usual height.
ImFont* add_display_font(std::string& bytes, float pixels, const ImWchar* ranges) {
    const float larger = std::round(1.15F * pixels);
    return add_font(bytes, larger, ranges, false, std::round(0.85F * (larger - pixels)));
}

int reserve_barrel(ImFontAtlas& atlas, ImFont* font, float pixels) {
    constexpr ImWchar sign = 0xE000;
    const glm::vec2 size = glm::round(glm::vec2(0.6F, 0.74F) * pixels);
    const int place = atlas.AddCustomRectFontGlyph(font, sign, static_cast<int>(size.x), static_cast<int>(size.y),
                                                   size.x + 1, {0, std::round(0.12F * pixels)});
    take_colour_of_text(*font, sign);
    return place;
}

/// Fills a box of the atlas with white. `cover` gives the opacity at a pixel's centre, measured from the box's middle.
template <class Cover>
glm::vec4 paint_box(ImFontAtlas& atlas, int place, const Cover& cover) {
    unsigned char* pixels = nullptr;
    glm::ivec2 whole{};
    atlas.GetTexDataAsRGBA32(&pixels, &whole.x, &whole.y);
    const glm::ivec4 box = box_in(atlas, place);
    const glm::vec2 size(box.z, box.w);
    for (int pixel = 0; pixel < box.z * box.w; ++pixel) {
        const glm::ivec2 at{pixel % box.z, pixel / box.z};
        unsigned char* rgba = pixels + std::ptrdiff_t{4} * ((box.y + at.y) * whole.x + box.x + at.x);
        std::fill_n(rgba, 3, 255);
        rgba[3] = static_cast<unsigned char>(255 * cover(glm::abs(glm::vec2(at) + 0.5F - size / 2.0F), size));
    }
    return glm::vec4(box.x, box.y, box.x + box.z, box.y + box.w) / glm::vec4(whole, whole);
}

/// Bulging staves, parted by two hoops.
float barrel_cover(glm::vec2 out, glm::vec2 size) {
    const float hoop = std::max(1.0F, std::round(size.y / 14));
    const float half_width = size.x / 2 * (1 - 1.3F * out.y * out.y / (size.y * size.y));
    const float from_end = size.y / 2 - out.y - std::round(0.22F * size.y);
    return (from_end > 0 && from_end < hoop ? 0.12F : 1) * std::clamp(half_width - out.x + 0.5F, 0.0F, 1.0F);
}

float disc_cover(glm::vec2 out, glm::vec2 size) {
    return std::clamp(size.x / 2 - 0.5F - glm::length(out), 0.0F, 1.0F);
}

/// Builds the atlas with a disc of each diameter up to `widest`, and returns where they are.
std::vector<glm::vec4> build_with_discs(ImFontAtlas& atlas, int widest) {
    std::vector<int> places;
    for (int diameter = 0; diameter <= widest; ++diameter) {
        places.push_back(atlas.AddCustomRectRegular(diameter + 2, diameter + 2));
    }
    std::vector<glm::vec4> discs(places.size());
    std::ranges::transform(places, discs.begin(), [&](int place) { return paint_box(atlas, place, disc_cover); });
    return discs;
}

constexpr ImWchar ellipsis = 0x2026;
constexpr std::array<ImWchar, 5> capital_ranges{' ', ' ', '?', 'Z', 0};
constexpr std::array<ImWchar, 3> icon_ranges{0xF000, 0xF201, 0};

} // namespace

Typeface::Typeface(const io::Path& fonts)
    : medium_(read_font(fonts / "Inter-Medium.otf")), display_(read_font(fonts / "texgyrebonum-bold.otf")),
      cyrillic_display_(read_font(fonts / "PTF75F.ttf")), icons_(read_font(fonts / "forkawesome-webfont.ttf")),
      folder_(fonts) {
    // Found broken now, not when someone types a name.
    for (const char* name : {wide_font, rare_font}) {
        read_font(fonts / name);
    }
}

void Typeface::read_fallbacks() const {
    if (rare_.empty()) {
        wide_ = read_font(folder_ / wide_font);
        rare_ = read_font(folder_ / rare_font);
    }
}

bool Typeface::has(char32_t character) const {
    // ImGui puts this in place of whatever lies beyond the first 65,536.
    if (character == IM_UNICODE_CODEPOINT_INVALID) {
        return false;
    }
    if (has_glyph(medium_, character)) {
        return true;
    }
    read_fallbacks();
    return has_glyph(wide_, character) || has_glyph(rare_, character);
}

void Typeface::require(std::string_view text) {
    const char* const end = text.data() + text.size();
    // In UTF-8, everything past Latin-1 opens with one of these bytes. No font has the private area.
    const auto is_rare = [](char byte) {
        return static_cast<unsigned char>(byte) >= 0xC4 && byte != present::barrel_sign.front();
    };
    for (const char* next = text.data(); (next = std::find_if(next, end, is_rare)) != end; ++next) {
        unsigned character = 0;
        ImTextCharFromUtf8(&character, next, end);
        if (character != ellipsis) {
            wanted_.insert(character);
        }
    }
}

float Typeface::line_height(Face face) const {
    return pixels_of(face, scale_);
}

std::optional<glm::vec4> Typeface::disc(int diameter) const {
    return diameter < std::ssize(discs_) ? std::optional(discs_[diameter]) : std::nullopt;
}

bool Typeface::refresh(float scale) {
    if (scale == scale_ && wanted_.size() == loaded_) {
        return false;
    }
    scale_ = scale;
    loaded_ = wanted_.size();
    std::vector<ImWchar> narrow{0x20, 0xFF, ellipsis, ellipsis};
    std::vector<ImWchar> wide;
    for (const char32_t character : wanted_) {
        std::fill_n(std::back_inserter(character < first_wide ? narrow : wide), 2, static_cast<ImWchar>(character));
    }
    narrow.push_back(0);
    wide.push_back(0);
    // What the main fonts may lack.
    std::vector<const ImWchar*> to_fill_in{narrow.data(), wide.data()};
    std::erase_if(to_fill_in, [&](const ImWchar* ranges) { return wanted_.empty() || *ranges == 0; });
    if (!to_fill_in.empty()) {
        read_fallbacks();
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    std::vector<int> signs;
    for (std::size_t index = 0; index < faces_.size(); ++index) {
        const auto face = static_cast<Face>(index);
        const float pixels = pixels_of(face, scale);
        if (face == Face::icon || face == Face::large_icon) {
            faces_.at(index) = add_font(icons_, pixels, icon_ranges.data());
        } else if (face == Face::logo) {
            faces_.at(index) = add_display_font(display_, pixels, capital_ranges.data());
        } else {
            const bool is_display = face >= Face::strong && face != Face::tiny;
            faces_.at(index) = is_display ? add_display_font(display_, pixels, narrow.data())
                                          : add_font(medium_, pixels, narrow.data());
            signs.push_back(reserve_barrel(atlas, faces_.at(index), pixels));
            const float lift = std::round(0.13F * pixels) * static_cast<float>(is_display);
            if (is_display && !wanted_.empty()) {
                add_font(cyrillic_display_, std::round(1.12F * pixels), narrow.data(), true, lift);
            }
            for (const ImWchar* ranges : to_fill_in) {
                add_font(wide_, pixels, ranges, true, lift);
                add_font(rare_, pixels, ranges, true);
            }
        }
    }
    discs_ = build_with_discs(atlas, static_cast<int>(28 * scale));
    for (const int place : signs) {
        paint_box(atlas, place, barrel_cover);
    }
    return true;
}

} // namespace wildcatter::ui
