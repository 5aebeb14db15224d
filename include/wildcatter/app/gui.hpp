#pragma once

#include "wildcatter/app/window.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/render/hud_picture.hpp"
#include "wildcatter/render/picture_cache.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

union SDL_Event;

namespace wildcatter::app {

/// ImGui and its SDL back end. Only this class calls that, since its interface differs between releases.
class Gui {
public:
    /// Throws `io::InputError` for a missing or broken font. The window must outlive the gui.
    Gui(const Window& window, const io::Path& fonts);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    static void type(const SDL_Event& event);
    static bool is_typing();
    static void stop_typing();
    /// The mouse comes from the events, not from SDL's later state, so a click lands where it was made.
    void point(std::optional<glm::vec2> pixel, bool pressed);
    void scroll(float notches) { wheel_ += notches; }
    /// Hurrying and nudging last for the next frame only.
    ui::Wishes& wishes() { return wishes_; }

    /// Readies the letters of a text that will be shown, so that none is missing for a frame.
    void prepare(std::string_view text) { typeface_.require(text); }

    ui::Canvas& begin(float ui_scale, float seconds);
    void end();
    /// These two are what has been laid out between `begin` and `end`.
    const std::vector<present::Mask>& masks() const { return masks_; }
    render::HudPicture picture() const;
    const ui::Canvas& canvas() const { return canvas_; }

private:
    void upload_atlas();

    const Window& window_;
    ui::Typeface typeface_;
    render::PictureCache pictures_;
    ui::Canvas canvas_;
    render::Texture atlas_;
    std::vector<present::Mask> masks_;
    /// For each mask, how many of ImGui's vertices came before it.
    std::vector<int> mask_order_;
    std::optional<glm::vec2> mouse_;
    bool pressed_ = false;
    float wheel_ = 0;
    ui::Wishes wishes_;
};

} // namespace wildcatter::app
