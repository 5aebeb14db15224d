#pragma once

#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/app/application.hpp"

#include <SDL.h>

namespace wildcatter::test {

inline const io::Path build_folder = WILDCATTER_BUILD;

/// Plays the real game, with a real OpenGL context, through SDL's event queue alone.
class Player {
public:
    using Source = std::optional<app::Match::Source>;

    Player(const Scratch& home, Source source, glm::ivec2 size = {1280, 720}, bool offscreen = true,
           std::optional<CompanyId> seat = std::nullopt, const std::string& language = "en")
        : application_(launch(home, size, offscreen, seat, language), std::move(source)) {
        settle();
    }

    Player(const Scratch& home, career::Career career, glm::ivec2 size = {1280, 720},
           const std::string& language = "en")
        : application_(std::move(career), launch(home, size, true, std::nullopt, language)) {
        settle();
    }

    Player(const app::Launch& how, Source source) : application_(how, std::move(source)) { settle(); }
    Player(const app::Launch& how, career::Career career) : application_(std::move(career), how) { settle(); }

    app::Application& application() { return application_; }
    present::Desk& desk() { return application_.match().desk; }
    CompanyView view() { return application_.match().view(); }
    const Company& company() { return view().company; }

    /// Runs frames until every event has been read and answered.
    void frames(Seconds each = tick_seconds) {
        do {
            application_.frame(each);
        } while (SDL_HasEvents(SDL_KEYDOWN, SDL_DROPCOMPLETE) == SDL_TRUE);
        application_.frame(each);
    }
    /// The same, also waiting for files to be read and written.
    void settle() {
        frames();
        application_.finish_work();
        frames();
    }
    /// Lets real time pass in long frames.
    void wait(Seconds seconds) {
        for (int frame = 0; frame < 4 * seconds; ++frame) {
            application_.frame(0.25);
        }
    }

    static void send(SDL_Event event) { SDL_PushEvent(&event); }
    static void send_button(glm::ivec2 pixel, bool down, std::uint8_t button = SDL_BUTTON_LEFT,
                            std::uint8_t clicks = 1) {
        send({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                         .button = button,
                         .clicks = clicks,
                         .x = pixel.x,
                         .y = pixel.y}});
    }
    static void send_key(SDL_Scancode key, bool down) {
        send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key}}});
    }
    static void send_window(SDL_WindowEventID change) {
        send({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<std::uint8_t>(change)}});
    }

    void move(glm::ivec2 pixel) {
        send({.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
        frames();
    }
    /// All of it is queued before a frame sees any, as on a slow machine.
    void drag(glm::ivec2 from, glm::ivec2 to, std::uint8_t button = SDL_BUTTON_LEFT) {
        send_button(from, true, button);
        send({.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
        send_button(to, false, button);
        frames();
    }
    void click(glm::ivec2 pixel) { drag(pixel, pixel); }
    /// A tool that has not appeared yet is fetched with More, as a player would.
    void click(const std::string& name, float across = 0.5F, float down = 0.5F) {
        if (const ui::Canvas& canvas = application_.canvas();
            !canvas.find_control(name) && canvas.find_control("More")) {
            click(control("More").centre());
        }
        click(control(name).at(across, down));
    }
    void wheel(glm::ivec2 pixel, int notches) {
        move(pixel);
        send({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = static_cast<float>(notches)}});
        frames();
    }
    void press(SDL_Scancode key) {
        send_key(key, true);
        send_key(key, false);
        frames();
    }
    void type(const std::string& text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
        send(event);
        frames();
    }
    void drop(const std::string& file) {
        send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}});
        settle();
    }

    /// In one panel, or in any.
    ui::Rect find(ui::Landmark::Kind kind, const std::string& name, const std::optional<std::string>& panel = {}) {
        for (const ui::Landmark& landmark : application_.canvas().landmarks()) {
            if (landmark.kind == kind && landmark.name == name && (!panel || landmark.panel == *panel)) {
                return landmark.rect;
            }
        }
        throw std::runtime_error("nothing called " + name + " among: " + text());
    }
    ui::Rect control(const std::string& name) { return find(ui::Landmark::Kind::control, name); }
    /// All the text on screen, with a space after each line.
    std::string text() {
        std::string all;
        for (const ui::Landmark& landmark : application_.canvas().landmarks()) {
            all += landmark.kind == ui::Landmark::Kind::text ? landmark.name + " " : "";
        }
        return all;
    }
    glm::ivec2 pixel_of(Place place) {
        return desk()
            .camera.camera(application_.pixels())
            .project(present::top_at(view().terrain, place))
            .value_or(glm::vec2(-1));
    }

    static app::Launch launch(const Scratch& home, glm::ivec2 size, bool offscreen, std::optional<CompanyId> seat,
                              const std::string& language) {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
        return {.data = build_folder,
                .folders = {{home.path(), home.path()}},
                .size = size,
                .quality = present::Quality::low,
                .offscreen = offscreen,
                .seat = seat,
                .language = language};
    }

private:
    app::Application application_;
};

} // namespace wildcatter::test
