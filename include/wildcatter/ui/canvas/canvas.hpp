#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/ui/canvas/rect.hpp"
#include "wildcatter/ui/canvas/typeface.hpp"

#include <functional>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace wildcatter::ui {

/// The HUD is laid out in units, and there are always at least this many across and down.
inline constexpr glm::vec2 least_room{1024, 600};

/// Pixels for each unit, in a window of this many pixels.
float scale_for(glm::vec2 window, float ui_scale);

enum class Align : std::uint8_t { left, centre, right };

struct Ink {
    Face face = Face::body;
    Rgba colour = colour::text;
    Align align = Align::left;
};

/// Something that was drawn, in pixels. Panels keep clicks from the world; tests read the rest.
struct Landmark {
    enum class Kind : std::uint8_t { panel, control, text };

    Kind kind = Kind::text;
    std::string name;
    Rect rect;
    /// The panel it was drawn in; empty over the world.
    std::string panel;
    /// Text that was shortened to fit.
    bool cut = false;
    /// Of a control: how far it stands out from the rest, for a player without a mouse to start at.
    int prominence = 0;
    bool is_slider = false;
    /// It matters where in it the click is, as on a map.
    bool is_area = false;
    /// Text that was set smaller or narrower to fit.
    bool is_squeezed = false;
};

/// What the player wants of a frame, besides what the mouse says.
struct Wishes {
    /// Nothing pulses, slides or counts up.
    bool is_calm = false;
    /// Whatever is being staged jumps to its end.
    bool is_hurried = false;
    /// Steps for the slider under the pointer.
    int nudge = 0;
};

/// What the mouse is doing to a control.
struct Touch {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    /// Let go this frame, wherever the mouse is now.
    bool released = false;
    /// Eases to 1 while hovered.
    float glow = 0;
};

/// Draws, and reads the mouse, through ImGui, in units that scale with the window. No text is ever a format string.
class Canvas {
public:
    using Paint = std::function<io::ColourImage()>;

    /// What the canvas needs of the graphics library.
    struct Backend {
        /// Gives the texture with a key, painting it if it is new.
        std::function<std::uintptr_t(const std::string&, const Paint&)> texture;
        /// Adds an opaque box of pixels, which in software costs a fraction of a blended one.
        std::function<void(glm::ivec4, Rgba)> block;
    };

    /// Everything drawn during its life belongs to it, and fades in with it.
    class Panel {
    public:
        Panel(Canvas& canvas, std::string name, Rect rect, float opacity = 1);
        Panel(const Panel&) = delete;
        Panel& operator=(const Panel&) = delete;
        ~Panel();

    private:
        Canvas& canvas_;
    };

    /// During its life, the theme's roles take their colours for this backing.
    class Over {
    public:
        Over(Canvas& canvas, Backing backing) : canvas_(canvas), before_(std::exchange(canvas.backing_, backing)) {}
        Over(const Over&) = delete;
        Over& operator=(const Over&) = delete;
        ~Over() { canvas_.backing_ = before_; }

    private:
        Canvas& canvas_;
        Backing before_;
    };

    /// The typeface must outlive the canvas.
    Canvas(Typeface& typeface, Backend backend) : typeface_(typeface), backend_(std::move(backend)) {}

    /// These go inside an ImGui frame.
    void begin(float scale, float seconds);
    void end();
    void grant(const Wishes& wishes) { wishes_ = wishes; }

    Rect screen() const;
    float scale() const { return scale_; }
    /// From 0 to 1 and back, about once a second.
    float pulse() const;
    /// Follows `target` smoothly from frame to frame. A key that was not used last frame starts at `start`.
    double eased(const std::string& key, double target, double start);
    double eased(const std::string& key, double target) { return eased(key, target, target); }

    /// From 0 to 1 over these seconds, from `delay` after the key is first used. It eases out.
    float staged(const std::string& key, float seconds, float delay = 0);
    /// A role's colour on the present backing. Drawing does this itself; only mixing needs it.
    Rgba toned(Rgba colour) const;

    void fill(Rect rect, Rgba colour, float rounding = 0);
    /// Just inside the box.
    void frame(Rect rect, Rgba colour, float thickness = 1);
    void fill(std::span<const glm::vec2> convex, Rgba colour);
    /// Between a line and the level `floor`.
    void fill_under(std::span<const glm::vec2> points, float floor, Rgba colour);
    /// A corner of a triangle, which shades from one corner's colour to the next.
    struct Corner {
        glm::vec2 point;
        Rgba colour;
    };
    void triangles(std::span<const Corner> corners, Rect clip);
    void shade(Rect rect, Rgba left, Rgba right);
    void outline(Rect rect, Rgba colour, float rounding = 0, float thickness = 1);
    void line(std::span<const glm::vec2> points, Rgba colour, float thickness = 1);
    void line(glm::vec2 from, glm::vec2 to, Rgba colour, float thickness = 1);
    void dashes(glm::vec2 from, glm::vec2 to, Rgba colour);
    void disc(glm::vec2 centre, float radius, Rgba colour);
    void icon(glm::vec2 centre, Icon icon, Rgba colour, Face face = Face::icon);
    void picture(Rect rect, const std::string& key, const Paint& paint, bool transposed = false);

    float width(std::string_view text, Face face) const;
    /// One line, centred in the height of `room`. To fit its width it is set smaller, then narrower, and at last cut
    /// short. Returns the width used.
    float text(Rect room, std::string_view text, const Ink& ink = {});
    std::vector<std::string_view> wrap(std::string_view text, Face face, float room) const;
    float height(std::string_view text, Face face, float room) const;
    /// Wraps text and cuts its lines off the top of `room`, in smaller type if they would run past its foot.
    void paragraph(Rect& room, std::string_view text, const Ink& ink = {}, float gap = 0);

    glm::vec2 mouse() const;
    static float wheel();
    /// `name` must stay the same from frame to frame.
    Touch touch(Rect rect, const std::string& name);
    /// The same, for a map or a picture.
    Touch touch_area(Rect rect, const std::string& name);
    /// The last control touched is a slider. Returns the steps that a key has pushed it by.
    int slide(const Touch& touch);
    /// The last control touched stands out.
    void promote(int prominence) { landmarks_.back().prominence = prominence; }
    /// Returns whether Enter was pressed.
    bool edit(Rect rect, const std::string& name, std::string& text, std::size_t max_bytes);
    /// The text box just drawn keeps the keyboard after Enter.
    static void type_on();
    /// Shows once the mouse has rested on `rect`, or `at_once`.
    void tip(Rect rect, std::string text, bool at_once = false);

    /// Draws the eye to the buttons of this name, for the rest of the frame.
    void highlight(std::string name) { highlighted_ = std::move(name); }
    bool is_highlighted(const std::string& name) const { return !name.empty() && name == highlighted_; }
    [[deprecated]] void beckon(std::string name) { highlight(std::move(name)); }
    [[deprecated]] bool beckons(const std::string& name) const { return is_highlighted(name); }
    /// Among those drawn so far, in units.
    std::optional<Rect> find_control(const std::string& name) const;
    static void copy(const std::string& text);
    static std::string paste();

    const std::vector<Landmark>& landmarks() const { return landmarks_; }
    /// Every tooltip of the frame, wherever the mouse is.
    const std::vector<std::string>& tips() const { return tips_; }
    /// Whether a panel of the last frame is under a pixel.
    bool covers(glm::vec2 pixel) const;
    /// The box, moved as little as will keep it on the screen and out from under the last frame's panels.
    Rect in_the_clear(Rect box) const;
    /// Whether a point is on the screen and under none of them.
    bool is_clear(glm::vec2 point) const;
    /// Whether a control was pressed in the last frame.
    bool was_clicked() const { return was_clicked_; }
    /// The text box that had the keyboard in the last frame, in pixels.
    const std::optional<Rect>& typing_box() const { return typing_box_; }
    /// The panel and the name of the last frame's control under a pixel; empty if there is none.
    std::string control_at(glm::vec2 pixel) const;

private:
    std::uint32_t packed(Rgba colour) const;
    /// Between two corners, in whole pixels.
    void fill_pixels(glm::vec2 low, glm::vec2 high, Rgba colour) const;
    void mark(Landmark::Kind kind, std::string name, Rect rect, bool cut = false);
    void draw_tip();

    Typeface& typeface_;
    Backend backend_;
    float scale_ = 1;
    float seconds_ = 0;
    double time_ = 0;
    std::string panel_;
    float opacity_ = 1;
    Backing backing_ = Backing::paper;
    Wishes wishes_;
    std::map<std::string, double> eased_;
    std::map<std::string, double> eased_before_;
    std::vector<Landmark> landmarks_;
    std::vector<std::string> tips_;
    std::vector<Rect> panels_before_;
    std::string highlighted_;
    std::string tip_;
    float tip_age_ = 0;
    bool tip_at_once_ = false;
    bool was_clicked_ = false;
    std::optional<Rect> typing_box_;
    /// Until when a text box says that it has refused a character.
    double refusal_until_ = 0;
};

} // namespace wildcatter::ui
