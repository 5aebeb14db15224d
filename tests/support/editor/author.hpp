#pragma once

#include "support/player.hpp"

namespace wildcatter::test {

/// Lets the editor catch up with the draft.
inline void catch_up(Player& player) {
    player.application().finish_work();
    player.application().frame(0);
}

/// Scrolls the form to a control, if it is out of view.
inline void find_in_form(Player& player, const std::string& control) {
    const ui::Canvas& canvas = player.application().canvas();
    for (int turn = 0; turn < 9 && !canvas.find_control(control); ++turn) {
        player.wheel(player.find(ui::Landmark::Kind::panel, "Form").at(0.24F, 0.02F) + glm::vec2(0, 4),
                     turn == 0 ? 99 : -10);
    }
}

inline void press_in_form(Player& player, const std::vector<std::string>& controls) {
    for (const std::string& control : controls) {
        find_in_form(player, control);
        player.click(control);
        catch_up(player);
    }
}

inline void type_in_form(Player& player, const std::string& box, const std::string& text) {
    find_in_form(player, box);
    player.click(box);
    player.type(text);
    catch_up(player);
}

/// Makes a level with one of everything from the title menu, and stops at each screen on the way.
inline void tour_editor(Player& player, const std::function<void(const std::string&)>& visit) {
    const auto go = [&](const std::vector<std::string>& controls) {
        press_in_form(player, controls);
        visit("editor " + controls.back());
    };
    const auto scroll_through = [&](int screens) {
        for (int screen = 1; screen <= screens; ++screen) {
            player.wheel(player.find(ui::Landmark::Kind::panel, "Form").at(0.24F, 0.04F), -14);
            visit("editor scrolled");
        }
    };
    go({"Editor"});
    go({"Make a new level"});
    go({"Page Terrain"});
    type_in_form(player, "seed", "7");
    go({"Page Oil", "Add gas", "The cut"});
    go({"Page Places", "Add buyer", "Item buyers[5]"});
    go({"Page Companies", "More rivals", "Tick minutes", "Tick cast[0].cash"});
    go({"Page Rules"});
    press_in_form(player, {"Add rig"});
    scroll_through(1);
    go({"Page Goal", "Add goal.all"});
    scroll_through(1);
    go({"Add optional goal", "events[0].when[0].kind"});
    go({"Option 16"});
    go({"Undo", "Page Events"});
    go({"Add timed event", "Tick events[1].price", "Add events[1].choices"});
    type_in_form(player, "events[1].at", "0:01");
    press_in_form(player, {"Page Goal"});
    type_in_form(player, "goal.all[0].target", "0:20");
    press_in_form(player, {"Tick goal.sell_barrels"});
    go({"Page Check"});
    go({"Check the level"});
    go({"Close the editor"});
    go({"Stay", "Play"});
    player.click("Begin");
    player.wait(1.5);
    visit("a question");
    player.click("Menu");
    visit("a trial's menu");
    player.click("Resume");
    player.application().match().game()->run_to(to_ticks(30));
    player.settle();
    visit("a trial's end");
}

} // namespace wildcatter::test
