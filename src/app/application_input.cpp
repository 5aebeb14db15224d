#include "wildcatter/app/application.hpp"

#include <SDL.h>

#include <filesystem>

namespace wildcatter::app {

using present::Action;
using ui::Screen;

namespace {

std::optional<Action> action_of(const present::Keys& keys, int scancode) {
    for (std::size_t action = 0; action < present::action_count; ++action) {
        if (SDL_GetScancodeFromName(keys[static_cast<Action>(action)].c_str()) == scancode) {
            return static_cast<Action>(action);
        }
    }
    // The arrows pan and drive too, unless they have been given something else to do.
    constexpr std::array<int, 4> arrows{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT};
    const auto* arrow = std::ranges::find(arrows, scancode);
    return arrow == arrows.end() ? std::nullopt : std::optional(static_cast<Action>(arrow - arrows.begin()));
}

} // namespace

void Application::label_keys() {
    for (std::size_t action = 0; action < present::action_count; ++action) {
        const std::string& position = settings_.keys[static_cast<Action>(action)];
        const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(position.c_str())));
        key_labels_.labels.at(action) = printed.empty() ? position : printed;
    }
}

void Application::read_events() {
    // What a click has done is laid out before another is read, so that this meets what is there now.
    SDL_PumpEvents();
    const bool must_wait = canvas().was_clicked() && SDL_HasEvent(SDL_MOUSEBUTTONDOWN) == SDL_TRUE;
    SDL_Event event;
    while (!must_wait && SDL_PollEvent(&event) != 0) {
        quiet_for_ = 0;
        if (take_event(event)) {
            break;
        }
    }
    gui_.point(match_->pointer.is_dragging() ? std::nullopt : mouse_, pressing_panel_);
}

bool Application::take_event(const SDL_Event& event) {
    gamepads_.take(event);
    if (Gamepads::is_back(event)) {
        take_key(SDL_SCANCODE_ESCAPE);
    }
    if (const std::optional<Action> action = Gamepads::flight_action(event);
        action && screen() == Screen::none && match_->view().company.helicopter.stick) {
        match_->desk.perform(match_->view(), *action);
    }
    switch (event.type) {
    case SDL_QUIT: requests_.emplace_back(ui::request::Simple::quit); return true;
    case SDL_KEYMAPCHANGED: label_keys(); break;
    case SDL_TEXTINPUT: Gui::type(event); break;
    case SDL_MOUSEMOTION:
        mouse_ = window_.to_pixels(event.motion.x, event.motion.y);
        match_->pointer.move(target(), *mouse_);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_button(event); return true;
    case SDL_MOUSEWHEEL:
        take_wheel(event.wheel.preciseY != 0 ? event.wheel.preciseY : static_cast<float>(event.wheel.y));
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        Gui::type(event);
        if (event.type == SDL_KEYUP) {
            std::erase_if(
                held_, [&](Action action) { return action == action_of(settings_.keys, event.key.keysym.scancode); });
        } else if (event.key.repeat == 0 && !Gui::is_typing() && (event.key.keysym.mod & (KMOD_LALT | KMOD_GUI)) == 0) {
            take_key(event.key.keysym.scancode);
        }
        return Gui::is_typing();
    case SDL_DROPFILE: {
        const std::unique_ptr<char, void (*)(void*)> file(event.drop.file, SDL_free);
        take_file(file.get());
        break;
    }
    case SDL_WINDOWEVENT: take_window_event(event.window.event); break;
    default: break;
    }
    return false;
}

void Application::take_wheel(float notches) {
    if (mouse_ && points_at_world()) {
        present::Pointer::wheel(target(), notches, *mouse_);
    } else {
        gui_.scroll(notches);
    }
}

void Application::take_window_event(int change) {
    note_window_place();
    switch (change) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        // The releases will go to another window.
        held_.clear();
        match_->pointer.let_go();
        pressing_panel_ = false;
        mouse_.reset();
        break;
    case SDL_WINDOWEVENT_LEAVE: mouse_ = pressing_panel_ ? mouse_ : std::nullopt; break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: is_minimised_ = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: is_minimised_ = false; break;
    default: break;
    }
}

present::Pointer::Target Application::target() {
    return {match_->desk, match_->view(), look_, match_->desk.camera.camera(window_.pixels())};
}

bool Application::points_at_world() const {
    return screen() == Screen::none && mouse_ && !pressing_panel_ &&
           (match_->pointer.is_dragging() || !canvas().covers(*mouse_));
}

void Application::take_button(const SDL_Event& event) {
    const glm::vec2 pixel = window_.to_pixels(event.button.x, event.button.y);
    mouse_ = pixel;
    if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_RIGHT) {
        return;
    }
    const auto button = static_cast<present::Button>(event.button.button - SDL_BUTTON_LEFT);
    if (event.type == SDL_MOUSEBUTTONDOWN && button == present::Button::left) {
        // The rest of a double click on a button that has since gone is meant for nothing that is there now.
        const std::string control = canvas().control_at(pixel);
        if (event.button.clicks > 1 && !pressed_control_.empty() && control != pressed_control_) {
            return;
        }
        pressed_control_ = control;
    }
    if (event.type == SDL_MOUSEBUTTONUP) {
        pressing_panel_ = pressing_panel_ && button != present::Button::left;
        match_->pointer.release(target(), button, pixel);
    } else if (points_at_world()) {
        match_->pointer.press(target(), button, pixel);
    } else if (button == present::Button::left) {
        pressing_panel_ = true;
    }
}

void Application::take_key(int scancode) {
    if (const std::optional<Action> rebound = std::exchange(menu_.rebinding, std::nullopt)) {
        const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
        if (scancode != SDL_SCANCODE_ESCAPE && SDL_GetScancodeFromName(name.c_str()) == scancode && !name.empty()) {
            settings_.keys.bind(*rebound, name);
        }
    } else if (scancode == SDL_SCANCODE_ESCAPE) {
        match_->pointer.let_go();
        if (screen() != Screen::none) {
            menu_.back();
        } else if (match_->view().wheel() && !match_->desk.watching) {
            match_->desk.order(match_->view(), command::LeaveWheel{});
        } else if (match_->view().company.helicopter.stick && !match_->desk.watching) {
            match_->desk.order(match_->view(), command::GoHome{});
        } else if (!match_->desk.back_out()) {
            menu_.open(Screen::pause);
        }
    } else if (const std::optional<Action> action = action_of(settings_.keys, scancode)) {
        perform(*action);
    }
}

void Application::perform(Action action) {

    if (action == Action::fullscreen) {
        const bool is_full = settings_.display == present::DisplayMode::fullscreen;
        settings_.display = is_full ? present::DisplayMode::windowed : present::DisplayMode::fullscreen;
    } else if (action == Action::help && screen() == Screen::help) {
        menu_.back();
    } else if (action == Action::help) {
        menu_.open(Screen::help);
    } else if (action == Action::quickload) {
        quickload();
    } else if (action == Action::quicksave) {
        requests_.emplace_back(ui::request::Simple::quicksave);
    } else if (screen() == Screen::none) {
        held_.insert(action);
        match_->desk.perform(match_->view(), action);
    }
}

void Application::take_file(const io::Path& file) {
    const auto ends_in = [&](std::string_view extension) { return io::has_extension(file, extension); };
    if (ends_in(game::save_extension)) {
        requests_.emplace_back(ui::request::Load{file});
    } else if (ends_in(game::replay_extension)) {
        requests_.emplace_back(ui::request::Watch{file});
    } else if (ends_in(".toml")) {
        try {
            requests_.emplace_back(ui::request::Start{load_scenario(launch_.data / "assets", file.string()), true});
        } catch (const io::InputError& error) {
            tell(error.what(), present::Tone::bad);
        }
    } else {
        menu_.draft.heightmap = file.string();
        menu_.draft.heightmap_encoding.reset();
        if (screen() == Screen::heightmap) {
            menu_.back();
        } else if (screen() != Screen::new_game) {
            menu_.open(Screen::new_game);
        }
    }
}

float Application::axis(Action less, Action more) const {
    return static_cast<float>(held_.count(more)) - static_cast<float>(held_.count(less));
}

void Application::steer_truck(const Wheel& wheel) {
    command::Steer steer = gamepads_.steering();
    steer.throttle = std::clamp(steer.throttle + axis(Action::pan_down, Action::pan_up), -1.0, 1.0);
    steer.turn = std::clamp(steer.turn + axis(Action::pan_left, Action::pan_right), -1.0, 1.0);
    if (screen() == Screen::none && (steer.throttle != wheel.throttle || steer.turn != wheel.turn) &&
        quote(match_->view(), steer).allowed()) {
        // First, in case the player is also getting out in this frame.
        match_->desk.outbox.insert(match_->desk.outbox.begin(), steer);
    }
}

void Application::steer_helicopter(const Stick& stick) {
    const command::MoveStick pad = gamepads_.flying();
    const command::MoveStick move{std::clamp(pad.pitch + axis(Action::pan_down, Action::pan_up), -1.0, 1.0),
                                  std::clamp(pad.turn + axis(Action::pan_left, Action::pan_right), -1.0, 1.0),
                                  std::clamp(pad.climb + axis(Action::turn_left, Action::turn_right), -1.0, 1.0)};
    if (screen() == Screen::none && Stick{move.pitch, move.turn, move.climb} != stick &&
        quote(match_->view(), move).allowed()) {
        match_->desk.outbox.insert(match_->desk.outbox.begin(), move);
    }
}

void Application::steer_camera(float seconds) {
    if (screen() != Screen::none) {
        held_.clear();
        match_->pointer.let_go();
        return;
    }

    glm::vec2 pan{axis(Action::pan_left, Action::pan_right), axis(Action::pan_down, Action::pan_up)};
    if (settings_.edge_scrolling && mouse_ && !pressing_panel_ && !match_->pointer.is_dragging()) {
        const float margin = 4 * canvas().scale();
        const glm::vec2 edge =
            glm::step(glm::vec2(window_.pixels()) - margin, *mouse_) - glm::step(*mouse_, glm::vec2(margin));
        pan += glm::vec2(edge.x, -edge.y);
    }
    present::CameraRig& camera = match_->desk.camera;
    if (pan != glm::vec2(0)) {
        camera.pan(0.8F * seconds * glm::normalize(pan));
    }
    camera.rotate(1.7F * seconds * axis(Action::turn_left, Action::turn_right), 0);
    if (const float zoom = axis(Action::zoom_in, Action::zoom_out); zoom != 0) {
        camera.zoom(std::exp(1.6F * seconds * zoom));
    }
}

} // namespace wildcatter::app
