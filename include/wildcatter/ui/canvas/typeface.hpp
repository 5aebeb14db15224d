#pragma once

#include "wildcatter/io/files.hpp"
#include "wildcatter/ui/canvas/theme.hpp"

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

struct ImFont;

namespace wildcatter::ui {

/// Keeps ImGui's font atlas sharp at the present scale, and holding every character that has been asked for.
class Typeface {
public:
    /// Throws `io::InputError` for a missing or broken font.
    explicit Typeface(const io::Path& fonts);

    /// A character outside the atlas shows from the next frame on.
    void require(std::string_view text);
    /// Whether any of the fonts can draw a character.
    bool has(char32_t character) const;
    /// Call this between frames. Returns whether the atlas changed, and so must be uploaded again.
    bool refresh(float scale);

    ImFont* operator[](Face face) const { return faces_.at(static_cast<std::size_t>(face)); }
    /// In pixels.
    float line_height(Face face) const;

    /// The corners in the atlas of a white disc this many pixels across, with a clear pixel all round it.
    /// Nothing if there is none so large.
    std::optional<glm::vec4> disc(int diameter) const;

private:
    /// They take 10 MB, and English needs neither.
    void read_fallbacks() const;

    std::string medium_;
    std::string display_;
    /// The display typeface has no Cyrillic.
    std::string cyrillic_display_;
    std::string icons_;
    /// For Chinese, Japanese and Korean.
    mutable std::string wide_;
    /// For any other script.
    mutable std::string rare_;
    io::Path folder_;

    std::array<ImFont*, 9> faces_{};
    std::vector<glm::vec4> discs_;
    float scale_ = 0;
    /// The characters beyond Latin-1 that have been asked for, and how many of them the atlas has.
    std::set<char32_t> wanted_;
    std::size_t loaded_ = 0;
};

} // namespace wildcatter::ui
