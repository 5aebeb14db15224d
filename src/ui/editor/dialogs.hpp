#pragma once

#include "ui/menus/screens.hpp"

namespace wildcatter::ui {

void draw_new_scenario(const Menus& menus, Rect heading, Rect room);
void draw_unsaved_scenario(const Menus& menus, Rect heading, Rect room);

} // namespace wildcatter::ui
