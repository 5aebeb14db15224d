#pragma once

#include <glm/glm.hpp>
#include <imgui.h>

// ImGui 1.92 remade its fonts. These hide the difference.
namespace wildcatter::ui {

#if IMGUI_VERSION_NUM < 19200

inline float loaded_size(const ImFont& font) {
    return font.FontSize;
}

inline const ImFontGlyph* find_glyph(ImFont& font, ImWchar character) {
    return font.FindGlyphNoFallback(character);
}

inline void take_colour_of_text(ImFont& /*font*/, ImWchar /*custom*/) {}

/// Left, top, width and height.
inline glm::ivec4 box_in(ImFontAtlas& atlas, int custom_rect) {
    const ImFontAtlasCustomRect& box = *atlas.GetCustomRectByIndex(custom_rect);
    return {box.X, box.Y, box.Width, box.Height};
}

/// Frees the copies of the font files and of the picture, once that has been uploaded.
inline void free_spent_data(ImFontAtlas& atlas) {
    atlas.ClearInputData();
    atlas.ClearTexData();
}

#else

inline float loaded_size(const ImFont& font) {
    return font.LegacySize;
}

inline const ImFontGlyph* find_glyph(ImFont& font, ImWchar character) {
    return font.GetFontBaked(font.LegacySize)->FindGlyphNoFallback(character);
}

/// These releases suppose that a custom glyph has colours of its own.
inline void take_colour_of_text(ImFont& font, ImWchar custom) {
    font.GetFontBaked(font.LegacySize)->FindGlyphNoFallback(custom)->Colored = false;
}

inline glm::ivec4 box_in(ImFontAtlas& atlas, int custom_rect) {
    ImFontAtlasRect box;
    atlas.GetCustomRect(custom_rect, &box);
    return {box.x, box.y, box.w, box.h};
}

/// These releases go on reading both.
inline void free_spent_data(ImFontAtlas& /*atlas*/) {}

#endif

} // namespace wildcatter::ui
