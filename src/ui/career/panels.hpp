#pragma once

#include "ui/canvas/ornaments.hpp"
#include "ui/hud/panel_kit.hpp"
#include "wildcatter/ui/career/career_screen.hpp"

namespace wildcatter::ui {

inline constexpr float career_gutter = 8;
/// A guess at a lease that is less sure than this is not shown.
inline constexpr double least_sureness = 0.4;

inline std::string format_dollars(Dollars dollars) {
    return local_money(Money::from(dollars));
}

Rgba paint_of(const CareerScreen& screen, CompanyId company);
/// Framed in the paint of the speaker's company, if they have one.
void draw_portrait(const CareerScreen& screen, Rect rect, const present::Speech& speaker);
/// A portrait as tall as the row, with a name and words beside it.
void draw_speech(const CareerScreen& screen, Rect row, const present::Speech& speech, Face face = Face::body);
/// A button that takes a step, with its price after the label, and greyed out with the reason when it would be refused.
void step_button(const CareerScreen& screen, Rect rect, const CareerStep& step, Button button);
/// The railway's shares as a bar, each company's in its paint.
void draw_control(const CareerScreen& screen, Rect bar);

void draw_town(const CareerScreen& screen, Rect room);
void draw_workshop(const CareerScreen& screen, Rect room);
void draw_town_bank(const CareerScreen& screen, Rect room);
void draw_saloon(const CareerScreen& screen, Rect room);
void draw_exchange(const CareerScreen& screen, Rect room);
void draw_land_auction(const CareerScreen& screen, Rect room);
void draw_county(const CareerScreen& screen, Rect room);
void draw_drops(Canvas& canvas, glm::vec2 centre, int drops, Rgba colour);
void rumour_button(const CareerScreen& screen, Rect rect);
/// Each returns whether the player has gone on from it.
bool draw_story_card(const CareerScreen& screen, Rect room);
bool draw_terms_card(const CareerScreen& screen, Rect room);
void draw_ending(const CareerScreen& screen, Rect room);
void draw_reckoning(const CareerScreen& screen, Rect room);

} // namespace wildcatter::ui
