#pragma once

#include "ui/editor/form.hpp"

namespace wildcatter::ui {

void draw_story_page(const Editor& editor, Form& form);
void draw_land_page(const Editor& editor, Form& form);
void draw_oil_page(const Editor& editor, Form& form);
void draw_places_page(const Editor& editor, Form& form);
void draw_money_page(const Editor& editor, Form& form);
void draw_rules_page(const Editor& editor, Form& form);
void draw_goal_page(const Editor& editor, Form& form);
void draw_events_page(const Editor& editor, Form& form);
void draw_check_page(const Editor& editor, Form& form);

/// Each condition of a list, and a button that adds one like `fresh`. One that the player will see may be given its own
/// words.
void edit_conditions(const Editor& editor, Form& form, const std::string& key, std::vector<Condition>& conditions,
                     const Condition& fresh, bool is_shown);
/// Returns false if it is to be removed.
bool edit_condition(const Editor& editor, Form& form, const Entry& entry, Condition& condition, bool is_shown);
/// Picks among the events and their answers, and gives the one that is picked an id if it has none.
void pick_event(const Editor& editor, Form& form, const Entry& entry, std::string& id, bool may_be_none);
void pick_buyer(const Editor& editor, Form& form, const Entry& entry, std::string& id, bool may_be_all);

/// Buttons that each take up a tool, or put it down again.
struct ToolButton {
    EditorTool tool;
    Button button;
};
void offer_tools(const Editor& editor, Form& form, const std::vector<ToolButton>& tools);

/// Under the panels.
void mark_land(const Editor& editor);
void handle_land(const Editor& editor, Rect area);
void draw_editor_cut(const Editor& editor, Rect rect);
/// Adds what the tool in hand makes underground, and picks it up.
void place_lens(const Editor& editor, Place at, Metres depth);
/// Follows a press from its start. Returns whether it has just begun.
bool follow_press(const Editor& editor, const Touch& touch);
/// Puts a thing's form on show.
void select_thing(const Editor& editor, present::Thing thing);

inline constexpr Scale sum_scale{Unit::dollars, -1e9, 1e9, 100};
inline constexpr Scale time_scale{Unit::time, 1, 36'000, 30};

} // namespace wildcatter::ui
