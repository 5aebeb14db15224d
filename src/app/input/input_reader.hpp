#pragma once

#include "app/game_saving.hpp"
#include "app/input/free_pointer.hpp"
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
    /// Moves the pointer that stands in for the mouse, if it is out.
    void point(float seconds);
    void hover();
    const FreePointer& free_pointer() const { return free_pointer_; }
    bool is_pressing_panel() const { return pressing_panel_; }

private:
    /// Returns whether the HUD must see this event before any more are read.
    bool take_event(const SDL_Event& event);
    void take_wheel(float notches);
    void take_window_event(int change);
    void take_button(const SDL_Event& event);
    void press(present::Button button, bool down, int clicks);
    void skip_staging();
    void take_key(int scancode);
    /// Returns whether it was one of the editor's short cuts.
    bool take_editor_key(const SDL_Event& event);
    /// These return whether the event was for the pointer that stands in for the mouse.
    bool take_pointing_key(const SDL_Event& event);
    bool take_pad_button(const SDL_Event& event);
    void take_arrow(FreePointer::Device device, glm::vec2 way, bool down);
    void take_confirm(FreePointer::Device device, bool down);
    void follow_free_pointer();
    bool is_steering() const;
    /// Where the mouse is held from what is being steered, from -1 to 1 each way; zero while it is not held.
    glm::vec2 reins() const;
    void back_out_of_career();
    void take_file(const io::Path& file);
    void perform(present::Action action);
    void steer_camera(float seconds);
    void steer_truck(const Wheel& wheel);
    void steer_helicopter(const Stick& stick);
    float axis(present::Action less, present::Action more) const;
    present::Pointer::Target target() const;
    /// Whether the camera is the player's to move.
    bool shows_world() const { return shell_.screen() == ui::Screen::none || shell_.screen() == ui::Screen::editor; }
    bool points_at_world() const;

    Shell& shell_;
    GameSaving& saving_;
    SettingsStore& settings_store_;
    std::optional<glm::vec2> mouse_;
    bool pressing_panel_ = false;
    /// The control that the last press was on, if any.
    std::string pressed_control_;
    std::set<present::Action> held_;
    FreePointer free_pointer_{shell_.gui.canvas()};
    bool holds_reins_ = false;
    /// Seconds of climbing, or below zero of sinking, that the wheel has asked for.
    float climb_ = 0;
};

} // namespace wildcatter::app
