#pragma once

#include "ui/canvas/chart.hpp"
#include "ui/canvas/ornaments.hpp"
#include "ui/canvas/widgets.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/ui/hud/hud.hpp"

/// What every panel needs. Each folder's panels.hpp declares that folder's panels. One that is given a `column` cuts
/// what it needs off the top. A sheet is given what is left of its title row, and the room below.
namespace wildcatter::ui {

using present::Action;
using present::format_rate;
using present::Sheet;
using present::Tool;

/// A label, and after it the price if there is one.
inline std::string with_price(const std::string& label, Money cost) {
    return cost > Money{} ? label + " " + local_money(cost) : label;
}

/// Muted for nobody.
inline Rgba paint_of(const Hud& hud, std::optional<CompanyId> company) {
    return company ? Rgba(hud.look.style.paint_of(*company).srgb, 1) : colour::muted;
}

inline void draw_emblem(const Hud& hud, glm::vec2 centre, float radius, std::optional<CompanyId> company) {
    draw_emblem(hud.canvas, centre, radius, hud.look, paint_of(hud, company));
}

/// In the player's paint.
inline void draw_still_life(const Hud& hud, Rect rect, const std::string& id) {
    draw_still_life(hud.canvas, rect, hud.look, id, paint_of(hud, hud.view.self));
}

/// Whether a button is on show yet.
bool is_unveiled(const Hud& hud, std::string_view control);
/// Marks one that has only just come, until it is pointed at.
void mark_if_new(const Hud& hud, Rect rect, std::string_view control);

/// The first row of a card in the left column, with the time until `ends`.
void draw_card_title(const Hud& hud, Rect row, Icon icon, Rgba colour, const std::string& title, Tick ends);

/// A button that does what a key does, and names the key in its tooltip.
void action_button(const Hud& hud, Rect rect, Action action, Button button);
/// A button that gives a command, greyed out with the reason when that would be refused.
bool command_button(const Hud& hud, Rect rect, const Command& command, Button button);
/// The same, with the price after its label and the route shown on the land while the mouse is over it.
void route_button(const Hud& hud, Rect rect, const Command& command, Button button);
/// Cuts a button off `room` for a road to the site, or for a pipeline where there are no roads.
void connect_button(const Hud& hud, Rect rect, SiteId site);
void demolish_button(const Hud& hud, Rect rect, SiteId site);

} // namespace wildcatter::ui
