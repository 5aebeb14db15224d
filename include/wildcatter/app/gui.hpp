#pragma once

#include "wildcatter/app/window.hpp"
#include "wildcatter/render/geometry.hpp"
#include "wildcatter/render/picture_cache.hpp"
#include "wildcatter/ui/canvas.hpp"

#include <deque>

union SDL_Event;

namespace wildcatter::app {

/// ImGui and its back ends. Only this class calls them, since their interface differs between releases.
class Gui {
public:
    /// Throws `io::InputError` for a missing or broken font. The window must outlive the gui.
    Gui(const Window& window, const io::Path& fonts);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    static void type(const SDL_Event& event);
    static bool is_typing();
    /// The mouse comes from the events, not from SDL's later state, so a click lands where it was made.
    void point(std::optional<glm::vec2> pixel, bool pressed);
    void scroll(float notches) { wheel_ += notches; }

    ui::Canvas& begin(float ui_scale, float seconds);
    /// Returns the boxes of pixels that the HUD will hide.
    std::vector<glm::ivec4> end();
    static render::Counts draw();
    const ui::Canvas& canvas() const { return canvas_; }

private:
    struct Block {
        /// The left, top, width and height.
        glm::ivec4 box;
        ui::Rgba colour;
    };

    void add_block(glm::ivec4 box, ui::Rgba colour);

    const Window& window_;
    ui::Typeface typeface_;
    render::PictureCache pictures_;
    ui::Canvas canvas_;
    /// ImGui holds pointers to these until the frame is drawn.
    std::deque<Block> blocks_;
    std::optional<glm::vec2> mouse_;
    bool pressed_ = false;
    float wheel_ = 0;
};

} // namespace wildcatter::app
