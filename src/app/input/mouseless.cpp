#include "app/input/free_pointer.hpp"
#include "app/input/input_reader.hpp"
#include "wildcatter/app/gui.hpp"
#include "wildcatter/present/controls/settings.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace wildcatter::app {
namespace {

/// Up, down, left and right, as both the arrow keys below and SDL's direction pad have them.
constexpr std::array<glm::vec2, 4> arrow_ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
constexpr std::array<int, 4> arrow_keys{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT};

bool is_bound(const present::Keys& keys, int scancode) {
    bool is_taken = false;
    for_each_field(keys, [&](std::string_view, const std::string& key) {
        is_taken = is_taken || SDL_GetScancodeFromName(key.c_str()) == scancode;
    });
    return is_taken;
}

} // namespace

void InputReader::follow_free_pointer() {
    mouse_ = free_pointer_.pixel();
    shell_.match->pointer.move(target(), *mouse_);
}

void InputReader::take_arrow(FreePointer::Device device, glm::vec2 way, bool down) {
    if (!down) {
        free_pointer_.let_up(way);
    } else if (free_pointer_.bring_out(device)) {
        shell_.gui.wishes().nudge += free_pointer_.push(way);
    }
}

void InputReader::take_confirm(FreePointer::Device device, bool down) {
    // The first press only shows where the next one will land.
    if (down ? free_pointer_.bring_out(device) : free_pointer_.is_out()) {
        follow_free_pointer();
        free_pointer_.press(down);
        press(present::Button::left, down, 1);
    }
}

bool InputReader::take_pointing_key(const SDL_Event& event) {
    using enum FreePointer::Device;
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || shell_.menu.rebinding ||
        (event.key.keysym.mod & (KMOD_LALT | KMOD_GUI)) != 0) {
        return false;
    }
    const bool down = event.type == SDL_KEYDOWN;
    const int key = event.key.keysym.scancode;
    const bool is_enter = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    if ((shell_.screen() == ui::Screen::none && is_bound(shell_.settings.keys, key)) ||
        (Gui::is_typing() && key != SDL_SCANCODE_TAB && down)) {
        return false;
    }
    const auto* arrow = std::ranges::find(arrow_keys, key);
    // In a game the arrows pan, until Tab or Enter has brought the pointer out.
    const bool arrows_point = shell_.screen() != ui::Screen::none || (free_pointer_.is_out() && !is_steering());
    if (key == SDL_SCANCODE_TAB && down) {
        Gui::stop_typing();
        if (free_pointer_.bring_out(keys)) {
            free_pointer_.tab((event.key.keysym.mod & KMOD_SHIFT) != 0);
        }
    } else if (is_enter && event.key.repeat == 0) {
        take_confirm(keys, down);
    } else if (arrow != arrow_keys.end() && arrows_point) {
        take_arrow(keys, arrow_ways.at(arrow - arrow_keys.begin()), down);
    } else if (down && (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN)) {
        take_wheel(key == SDL_SCANCODE_PAGEUP ? 1 : -1);
    } else {
        return false;
    }
    // A text box, or the camera, may have seen the key go down.
    return down;
}

bool InputReader::take_pad_button(const SDL_Event& event) {
    using present::Action;
    if (event.type != SDL_CONTROLLERBUTTONDOWN && event.type != SDL_CONTROLLERBUTTONUP) {
        return false;
    }
    const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
    const int button = event.cbutton.button;
    const Action turning = button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ? Action::turn_left : Action::turn_right;
    const bool turns = button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    if (turns && !down) {
        held_.erase(turning);
    }
    if (button == SDL_CONTROLLER_BUTTON_START && down && shell_.screen() == ui::Screen::none) {
        shell_.menu.open(ui::Screen::pause);
    } else if (is_steering() && (down || !pressing_panel_)) {
        return false;
    } else if (button == SDL_CONTROLLER_BUTTON_A) {
        take_confirm(FreePointer::Device::pad, down);
    } else if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        take_arrow(FreePointer::Device::pad, arrow_ways.at(button - SDL_CONTROLLER_BUTTON_DPAD_UP), down);
    } else if (down && (turns || button == SDL_CONTROLLER_BUTTON_X || button == SDL_CONTROLLER_BUTTON_Y)) {
        const Action other = button == SDL_CONTROLLER_BUTTON_X ? Action::sell : Action::pause;
        perform(turns ? turning : other);
    }
    return button != SDL_CONTROLLER_BUTTON_B;
}

void InputReader::point(float seconds) {
    constexpr float notches_a_second = 9;
    const glm::vec2 stick = is_steering() ? glm::vec2(0) : shell_.gamepads.left_stick();
    const float triggers = is_steering() ? 0 : shell_.gamepads.triggers();
    if (stick != glm::vec2(0) || triggers != 0) {
        free_pointer_.bring_out(FreePointer::Device::pad);
    }
    if (free_pointer_.is_out() && free_pointer_.update(seconds, stick, shell_.screen() == ui::Screen::none)) {
        follow_free_pointer();
        shell_.quiet_for = 0;
    }
    if (triggers != 0) {
        const float notches = notches_a_second * seconds * triggers;
        // With no list open, a pointer that rests on a button need not leave it.
        if (shell_.screen() == ui::Screen::none && shell_.match->desk.sheet == present::Sheet::none &&
            !points_at_world()) {
            present::Pointer::wheel(target(), notches, glm::vec2(shell_.window.pixels()) / 2.0F);
        } else {
            take_wheel(notches);
        }
        shell_.quiet_for = 0;
    }
    shell_.gui.point(shell_.match->pointer.is_dragging() ? std::nullopt : mouse_, pressing_panel_);
}

} // namespace wildcatter::app
