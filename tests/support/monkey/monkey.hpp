#pragma once

#include "support/player.hpp"
#include "support/worlds.hpp"

#include <glad/gl.h>

namespace wildcatter::test {

/// The browser would wander over the whole disk, and a random address is somebody else's.
inline bool is_out_of_bounds(const std::string& control) {
    return control == "Browse" || control == "Play together";
}

/// One random thing with the mouse or the keyboard. Returns what went wrong, if anything did.
inline std::string monkey_around(Player& player, Random& dice) {
    const auto anywhere = [&] {
        const glm::ivec2 size = player.application().pixels();
        const auto across = static_cast<int>(dice.below(size.x));
        return glm::ivec2(across, dice.below(size.y));
    };
    std::vector<ui::Rect> controls;
    for (const ui::Landmark& landmark : player.application().canvas().landmarks()) {
        if (landmark.kind == ui::Landmark::Kind::control && !is_out_of_bounds(landmark.name)) {
            controls.push_back(landmark.rect);
        }
    }
    if (player.application().screen() == ui::Screen::together) {
        player.press(SDL_SCANCODE_ESCAPE);
        return "";
    }
    const double roll = dice.uniform(0, 1);
    const glm::ivec2 pixel = anywhere();
    if (roll < 0.4 && !controls.empty()) {
        const ui::Rect control = controls[dice.below(controls.size())];
        player.click(control.at(static_cast<float>(dice.uniform(0, 1)), 0.5F));
    } else if (roll < 0.55) {
        player.click(pixel);
    } else if (roll < 0.67) {
        const glm::ivec2 to = anywhere();
        player.drag(pixel, to, static_cast<std::uint8_t>(SDL_BUTTON_LEFT + dice.below(3)));
    } else if (roll < 0.72) {
        player.wheel(pixel, static_cast<int>(dice.below(9)) - 4);
    } else if (roll < 0.74) {
        player.type(std::array{"7", "%s##", "é저", "../"}.at(dice.below(4)));
    } else if (roll < 0.8) {
        player.wait(1);
    } else {
        const auto key = static_cast<SDL_Scancode>(SDL_SCANCODE_A + dice.below(SDL_SCANCODE_UP - SDL_SCANCODE_A + 1));
        Player::send_key(key, true);
        player.move(pixel);
        Player::send_key(key, false);
    }
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        return "OpenGL error " + std::to_string(error);
    }
    return conserves_oil(player.application().match().world().state) ? "" : "oil was not conserved";
}

} // namespace wildcatter::test
