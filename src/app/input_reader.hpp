#pragma once

#include "app/game_saving.hpp"
#include "app/settings_store.hpp"

#include <set>

namespace wildcatter::app {

/// Hands the mouse, the keys and the gamepads to the HUD, the menus or the world.
class InputReader {
public:
    InputReader(Shell& shell, GameSaving& saving, SettingsStore& settings_store)
        : shell_(shell), saving_(saving), settings_store_(settings_store) {}

    void read_events();
    /// Moves the truck, the helicopter or the camera by what is held down.
    void steer(float seconds);
    void hover();
    bool is_pressing_panel() const { return pressing_panel_; }

private:
    /// Returns whether the HUD must see this event before any more are read.
    bool take_event(const SDL_Event& event);
    void take_wheel(float notches);
    void take_window_event(int change);
    void take_button(const SDL_Event& event);
    void take_key(int scancode);
    void back_out_of_career();
    void take_file(const io::Path& file);
    void perform(present::Action action);
    void steer_camera(float seconds);
    void steer_truck(const Wheel& wheel);
    void steer_helicopter(const Stick& stick);
    float axis(present::Action less, present::Action more) const;
    present::Pointer::Target target() const;
    bool points_at_world() const;

    Shell& shell_;
    GameSaving& saving_;
    SettingsStore& settings_store_;
    std::optional<glm::vec2> mouse_;
    bool pressing_panel_ = false;
    /// The control that the last press was on, if any.
    std::string pressed_control_;
    std::set<present::Action> held_;
};

} // namespace wildcatter::app
