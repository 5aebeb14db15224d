#include "app/input/input_reader.hpp"

#include "wildcatter/rules/setup/bundle.hpp"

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

/// Any number of these can reach a text box in one frame. It would take a click, or a key that edits, out of turn.
bool is_plain_typing(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) {
        return event.type == SDL_TEXTINPUT;
    }
    const SDL_Keycode key = event.key.keysym.sym;
    const bool is_letter = key >= SDLK_SPACE && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0;
    return (is_letter || key == SDLK_LSHIFT || key == SDLK_RSHIFT) &&
           (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0;
}

bool is_typing_next() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 && is_plain_typing(next);
}

} // namespace

void InputReader::read_events() {
    // What a click has done is laid out before another is read, so that this meets what is there now.
    SDL_PumpEvents();
    const bool must_wait = shell_.gui.canvas().was_clicked() && SDL_HasEvent(SDL_MOUSEBUTTONDOWN) == SDL_TRUE;
    SDL_Event event;
    while (!must_wait && SDL_PollEvent(&event) != 0) {
        shell_.quiet_for = 0;
        const bool ends_frame = take_event(event);
        if (Gui::is_typing() && is_plain_typing(event) ? !is_typing_next() : ends_frame) {
            break;
        }
    }
}

bool InputReader::take_event(const SDL_Event& event) {
    const bool pressed_before = pressing_panel_;
    shell_.gamepads.take(event);
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_KEYDOWN || event.type == SDL_CONTROLLERBUTTONDOWN ||
        event.type == SDL_MOUSEWHEEL) {
        skip_staging();
    }
    if (take_editor_key(event) || take_pointing_key(event) || take_pad_button(event)) {
        return true;
    }
    if (Gamepads::is_back(event) && Gui::is_typing()) {
        Gui::stop_typing();
    } else if (Gamepads::is_back(event)) {
        take_key(SDL_SCANCODE_ESCAPE);
    }
    if (const std::optional<Action> action = Gamepads::flight_action(event);
        action && shell_.screen() == Screen::none && shell_.match->view().company.helicopter.stick) {
        shell_.match->desk.perform(shell_.match->view(), *action);
    }
    switch (event.type) {
    case SDL_QUIT: shell_.requests.emplace_back(ui::request::Simple::quit); return true;
    case SDL_KEYMAPCHANGED: shell_.label_keys(); break;
    case SDL_TEXTINPUT: Gui::type(event); break;
    case SDL_MOUSEMOTION:
        free_pointer_.put_away();
        mouse_ = shell_.window.to_pixels(event.motion.x, event.motion.y);
        shell_.match->pointer.move(target(), *mouse_);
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
            std::erase_if(held_, [&](Action action) {
                return action == action_of(shell_.settings.keys, event.key.keysym.scancode);
            });
        } else if (event.key.repeat == 0 && !Gui::is_typing() && (event.key.keysym.mod & (KMOD_LALT | KMOD_GUI)) == 0) {
            take_key(event.key.keysym.scancode);
        }
        return Gui::is_typing() || pressed_before != pressing_panel_;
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

void InputReader::take_wheel(float notches) {
    if (is_steering()) {
        constexpr float seconds_a_notch = 0.3F;
        climb_ += seconds_a_notch * notches;
    } else if (mouse_ && points_at_world()) {
        present::Pointer::wheel(target(), notches, *mouse_);
    } else {
        shell_.gui.scroll(notches);
    }
}

void InputReader::take_window_event(int change) {
    settings_store_.note_window_place();
    switch (change) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        // The releases will go to another window.
        held_.clear();
        shell_.match->pointer.let_go();
        pressing_panel_ = holds_reins_ = false;
        free_pointer_.put_away();
        mouse_.reset();
        break;
    case SDL_WINDOWEVENT_LEAVE: mouse_ = pressing_panel_ || free_pointer_.is_out() ? mouse_ : std::nullopt; break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: shell_.is_minimised = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: shell_.is_minimised = false; break;
    default: break;
    }
}

present::Pointer::Target InputReader::target() const {
    return {shell_.match->desk, shell_.match->view(), shell_.look,
            shell_.match->desk.camera.camera(shell_.window.pixels())};
}

bool InputReader::points_at_world() const {
    return shows_world() && mouse_ && !pressing_panel_ &&
           (shell_.match->pointer.is_dragging() || !shell_.gui.canvas().covers(*mouse_));
}

void InputReader::take_button(const SDL_Event& event) {
    free_pointer_.put_away();
    mouse_ = shell_.window.to_pixels(event.button.x, event.button.y);
    if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_RIGHT) {
        press(static_cast<present::Button>(event.button.button - SDL_BUTTON_LEFT), event.type == SDL_MOUSEBUTTONDOWN,
              event.button.clicks);
    }
}

void InputReader::press(present::Button button, bool down, int clicks) {
    const glm::vec2 pixel = mouse_.value_or(glm::vec2(0));
    const bool is_left = button == present::Button::left;
    if (down && is_left) {
        // The rest of a double click on a button that has since gone is meant for nothing that is there now.
        const std::string control = shell_.gui.canvas().control_at(pixel);
        if (clicks > 1 && !pressed_control_.empty() && control != pressed_control_) {
            return;
        }
        pressed_control_ = control;
    }
    if (!down) {
        pressing_panel_ = pressing_panel_ && !is_left;
        holds_reins_ = holds_reins_ && !is_left;
        shell_.match->pointer.release(target(), button, pixel);
    } else if (points_at_world() && is_left && is_steering()) {
        holds_reins_ = true;
    } else if (points_at_world() && (!is_left || shell_.screen() == Screen::none)) {
        // The editor takes the left button itself.
        shell_.match->pointer.press(target(), button, pixel);
    } else if (is_left) {
        pressing_panel_ = true;
    }
}

void InputReader::skip_staging() {
    shell_.match->desk.moments.skip();
    shell_.gui.wishes().is_hurried = true;
}

void InputReader::take_key(int scancode) {
    if (const std::optional<Action> rebound = std::exchange(shell_.menu.rebinding, std::nullopt)) {
        const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
        if (scancode != SDL_SCANCODE_ESCAPE && SDL_GetScancodeFromName(name.c_str()) == scancode && !name.empty()) {
            shell_.settings.keys.bind(*rebound, name);
        }
    } else if (scancode == SDL_SCANCODE_ESCAPE) {
        shell_.match->pointer.let_go();
        if (shell_.screen() == Screen::career && shell_.career) {
            back_out_of_career();
        } else if (shell_.screen() == Screen::editor && shell_.editor) {
            shell_.editor->memory.back_out();
        } else if (shell_.screen() != Screen::none) {
            shell_.menu.back();
        } else if (shell_.match->view().wheel() && !shell_.match->desk.watching) {
            shell_.match->desk.order(shell_.match->view(), command::LeaveWheel{});
        } else if (shell_.match->view().company.helicopter.stick && !shell_.match->desk.watching) {
            shell_.match->desk.order(shell_.match->view(), command::GoHome{});
        } else if (!shell_.match->desk.back_out()) {
            shell_.menu.open(Screen::pause);
        }
    } else if (const std::optional<Action> action = action_of(shell_.settings.keys, scancode)) {
        perform(*action);
    }
}

void InputReader::back_out_of_career() {
    ui::CareerMemory& memory = shell_.career->memory;
    const Phase phase = shell_.career->career.state.phase;
    if (phase == Phase::lease) {
        memory.has_begun = true;
    } else if (phase == Phase::auction && !memory.has_heard_story) {
        memory.has_heard_story = true;
    } else if (!std::exchange(memory.door, std::nullopt)) {
        shell_.menu.open(Screen::pause);
    }
}

void InputReader::perform(Action action) {

    if (action == Action::fullscreen) {
        const bool is_full = shell_.settings.display == present::DisplayMode::fullscreen;
        shell_.settings.display = is_full ? present::DisplayMode::windowed : present::DisplayMode::fullscreen;
    } else if (action == Action::help && shell_.screen() == Screen::help) {
        shell_.menu.back();
    } else if (action == Action::help) {
        shell_.menu.open(Screen::help);
    } else if (action == Action::quickload) {
        saving_.quickload();
    } else if (action == Action::quicksave) {
        shell_.requests.emplace_back(ui::request::Simple::quicksave);
    } else if (shell_.screen() == Screen::none) {
        held_.insert(action);
        shell_.match->desk.perform(shell_.match->view(), action);
    } else if (shell_.screen() == Screen::editor) {
        held_.insert(action);
    }
}

bool InputReader::take_editor_key(const SDL_Event& event) {
    using Act = ui::request::Edit::Act;
    if (event.type != SDL_KEYDOWN || shell_.screen() != Screen::editor || !shell_.editor) {
        return false;
    }
    const SDL_Keysym& key = event.key.keysym;
    ui::EditorMemory& memory = shell_.editor->memory;
    if (key.scancode == SDL_SCANCODE_DELETE && memory.selected && !Gui::is_typing()) {
        present::remove_thing(memory.draft, *std::exchange(memory.selected, std::nullopt));
        memory.drag.reset();
        return true;
    }
    // The letter that is printed on the key, or on a keyboard that has no such letters the one in its place.
    const int letter = key.sym >= 'a' && key.sym <= 'z' ? key.sym : 'a' + key.scancode - SDL_SCANCODE_A;
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) == 0 || (key.mod & KMOD_ALT) != 0 ||
        (letter != 's' && letter != 'y' && letter != 'z')) {
        return false;
    }
    Gui::stop_typing();
    const Act stepping = letter == 'y' || (key.mod & KMOD_SHIFT) != 0 ? Act::redo : Act::undo;
    shell_.requests.emplace_back(ui::request::Edit{letter == 's' ? Act::save : stepping});
    return true;
}

void InputReader::take_file(const io::Path& file) {
    const auto ends_in = [&](std::string_view extension) { return io::has_extension(file, extension); };
    if (ends_in(game::save_extension)) {
        shell_.requests.emplace_back(ui::request::Load{file});
    } else if (ends_in(career::career_extension)) {
        shell_.requests.emplace_back(ui::request::OpenCareer{file});
    } else if (ends_in(game::replay_extension)) {
        shell_.requests.emplace_back(ui::request::Watch{file});
    } else if ((ends_in(".toml") || is_bundle(file)) &&
               (shell_.screen() == Screen::editor || shell_.screen() == Screen::new_scenario)) {
        shell_.requests.emplace_back(ui::request::Edit{ui::request::Edit::Act::open, file});
    } else if (ends_in(".toml") || is_bundle(file)) {
        try {
            shell_.requests.emplace_back(
                ui::request::Start{load_scenario(shell_.launch.data / "assets", file.string()), true});
        } catch (const io::InputError& error) {
            shell_.tell(error.what(), present::Tone::bad);
        }
    } else {
        shell_.menu.draft.heightmap = file.string();
        shell_.menu.draft.heightmap_encoding.reset();
        if (shell_.screen() == Screen::heightmap) {
            shell_.menu.back();
        } else if (shell_.screen() != Screen::new_game && shell_.screen() != Screen::new_scenario &&
                   shell_.screen() != Screen::editor) {
            shell_.menu.open(Screen::new_game);
        }
    }
}

} // namespace wildcatter::app
