#pragma once

#include "present/text/tr.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

#include <initializer_list>
#include <optional>

namespace wildcatter::ui {

/// A sheet of paper in a frame. `room` is what is left inside its padding.
struct Card {
    Card(Canvas& canvas, std::string name, Rect rect, float padding = 12, float opacity = 1);

    Canvas::Panel panel;
    Canvas::Over paper;
    Rect room;
};

struct Button {
    std::string label;
    Icon icon = Icon::none;
    std::string tip;
    /// Its id, by which hints and tests find it. It is never shown or translated, and is kept when the label changes.
    std::string name;
    /// Why it cannot be pressed; empty if it can.
    std::string refusal;
    bool primary = false;
    bool selected = false;
    /// Draws the eye to it.
    bool is_highlighted = false;
};

/// Draws only the background, for a control with contents of its own. Sets `ink` to a colour that shows on it.
bool button_face(Canvas& canvas, Rect rect, const Button& button, Rgba& ink);
/// The icon goes above the label in a tall button, and beside it otherwise.
bool button(Canvas& canvas, Rect rect, const Button& button);

/// The first of these faces in which the text fits, or else the last.
Face fitting_face(const Canvas& canvas, std::string_view text, float width, std::initializer_list<Face> faces);
/// `share` runs from 0 to 1 in `steps`.
Touch slider(Canvas& canvas, Rect rect, const std::string& name, float& share, int steps);
/// The label is its id, and is translated here.
void toggle(Canvas& canvas, Rect rect, const std::string& label, bool& on);
/// One of a row of buttons. Returns the one that was clicked. Without `labels`, the ids are translated and shown.
std::optional<std::size_t> choice(Canvas& canvas, Rect rect, const std::vector<std::string>& ids, std::size_t chosen,
                                  const std::vector<std::string>& labels = {});
/// A strip of ink with a brass rule along its foot.
void bar(Canvas& canvas, Rect rect);
void meter(Canvas& canvas, Rect rect, double share, Rgba colour);
/// A small caption over a value.
void figure(Canvas& canvas, Rect rect, std::string_view caption, std::string_view value, std::string tip = "",
            Rgba colour = colour::text);
/// Cuts an icon off the left of `room`.
void lead_icon(Canvas& canvas, Rect& room, Icon icon, Rgba colour);
/// Text in the middle of an empty space.
void placard(Canvas& canvas, Rect room, std::string_view text);

/// Shows as many whole rows as fit, from `first`, with a scroll bar if there are more.
void rows(Canvas& canvas, Rect room, float row_height, std::size_t count, std::size_t& first,
          const std::function<void(Rect, std::size_t)>& draw_row);

Rgba colour_of(present::Tone tone);
Rgba colour_of(Medal medal);
Icon icon_of(present::Tone tone);

} // namespace wildcatter::ui
