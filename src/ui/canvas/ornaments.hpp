#pragma once

#include "wildcatter/present/advice/moments.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/goals/briefing.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"

#include <string>
#include <string_view>

/// The pictures, badges and rules that dress the panels.
namespace wildcatter::ui {

/// Nothing, if assets/pictures.toml has no picture with this id.
void draw_still_life(Canvas& canvas, Rect rect, const present::Look& look, const std::string& id, Rgba paint);
void draw_postcard(Canvas& canvas, Rect rect, const present::Look& look, const std::string& palette, Tier tier);
void draw_roundel(Canvas& canvas, Rect square);
/// A company's shape in its paint, so that colour is never all that tells it from another.
void draw_emblem(Canvas& canvas, glm::vec2 centre, float radius, const present::Look& look, Rgba paint);
/// On its ribbon, filling the height of the box.
void draw_medal(Canvas& canvas, Rect rect, Medal medal);
/// A line across the middle of the box, with a diamond at its centre.
void draw_rule(Canvas& canvas, Rect rect);
/// Cuts a newspaper's name and date line off the top of `room`.
void draw_masthead(Canvas& canvas, Rect& room, std::string_view date);
/// The first page of one: cuts the largest headline that will fit off the top of `room`.
void draw_front_page_headline(Canvas& canvas, Rect& room, std::string_view text, Rgba colour);

inline constexpr glm::vec2 headline_size{460, 84};
void draw_headline(Canvas& canvas, Rect rect, const present::Moment& moment);

} // namespace wildcatter::ui
