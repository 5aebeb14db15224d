#include "app/shell.hpp"

#include "app/languages.hpp"
#include "present/text/tr.hpp"
#include "ui/menus/progress_screen.hpp"
#include "wildcatter/app/menu_facts.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"

#include <SDL.h>
#include <fmt/format.h>

namespace wildcatter::app {

using present::Action;
using ui::Screen;

namespace {

/// The whole of a lease, to the right of its terms.
present::CameraRig overview(present::CameraRig camera, Metres extent) {
    camera.jump_to({.distance = 2.5F * static_cast<float>(extent), .yaw = 0.6F, .pitch = 0.5F});
    camera.look_at({extent / 2, extent / 2});
    camera.pan({-0.28F, -0.16F});
    camera.settle();
    return camera;
}

} // namespace

Shell::Shell(Launch how)
    : launch(std::move(how)), look(launch.data / "assets"), speaker(launch.data / "assets/sounds.toml"),
      window(launch.size, launch.offscreen, true), renderer(launch.data / "shaders", look),
      gui(window, launch.data / "fonts"), facts(read_menu_facts(launch.data / "assets")),
      saver(launch.folders.value_or(UserFolders{}), facts,
            [this](const std::string& text, present::Tone tone) { tell(text, tone); }) {
    const io::Path icon = launch.data / "assets/icon.png";
    const std::string png = io::read_file(icon, io::mebibyte);
    window.set_icon(io::naming(icon.string(), [&] { return io::decode_colour_png(png); }));
    if (launch.language) {
        io::naming("--language", [&] { speak(launch.language); });
    }
}

void Shell::speak(const std::optional<std::string>& code) {
    const Languages languages(launch);
    present::Language language = languages.read(code.value_or(languages.systems()));
    gui.prepare(present::text_of_language(language));
    const std::vector<std::string> faults = language.faults;
    present::use_language(std::move(language));
    if (!faults.empty()) {
        notices.say(sentences({tr_n("{0} entry of the translation is broken, and stays in English.",
                                    "{0} entries of the translation are broken, and stay in English.", faults.size()),
                               faults.front()}),
                    present::Tone::warning);
    }
}

double Shell::clock_hours() const {
    const double elapsed = look.timeline.hours_at(to_seconds(match->world().state.tick));
    return launch.hour ? 24 * std::floor(elapsed / 24) + *launch.hour : elapsed;
}

bool Shell::is_always_day() const {
    return (settings.always_day || match->view().briefing.tutorial || ((career || editor) && is_showcase)) &&
           !launch.hour;
}

double Shell::hours() const {
    return is_always_day() ? look.timeline.always_day_hour : clock_hours();
}

present::Shot Shell::shot(std::vector<present::Mask> masks) const {
    present::Shot shot = match->shot(window.pixels(), settings.quality.value_or(present::Quality::low), hours());
    shot.masks = std::move(masks);
    shot.share = render_scale.share();
    if (career && screen() == Screen::career && !is_showcase && match->view().tick == 0) {
        shot.camera = overview(match->desk.camera, match->view().terrain.extent()).camera(window.pixels());
    }
    return shot;
}

present::Scene Shell::scene(const present::Shot& shot) const {
    return match->diorama.scene(match->view(), shot);
}

bool Shell::is_being_played() const {
    const CompanyView view = match->view();
    return !is_showcase && !match->desk.watching && !present::is_steering(view) && view.outcome == Outcome::playing;
}

std::optional<present::Instruction> Shell::instruction() const {
    const CompanyView view = match->view();
    if (!view.briefing.tutorial || (!view.goal && !view.briefing.season) || !is_being_played() ||
        match->hud.skips_guide) {
        return std::nullopt;
    }
    present::Instruction next = present::next_instruction(view, match->desk);
    // A season goes on after its lessons, with the hints.
    return view.briefing.season && next.lesson == present::Lesson::finish ? std::nullopt
                                                                          : std::optional(std::move(next));
}

void Shell::tell(const std::string& text, present::Tone tone) {
    (match && screen() == Screen::none ? match->desk.alerts : notices).say(text, tone);
    if (tone == present::Tone::bad) {
        // The window may be closing, and a long path is easier to read in a terminal.
        // Whether that can be written is no concern of the game's.
        std::fputs(fmt::format("wildcatter: {}\n", text).c_str(), stderr);
    }
}

void Shell::show_progress(float share) {
    if (launch.offscreen) {
        return;
    }
    SDL_PumpEvents();
    ui::draw_progress(gui.begin(settings.ui_scale, 0), share);
    gui.end();
    renderer.draw_without_world(window.pixels(), gui.masks());
    renderer.draw_hud(gui.picture());
    window.show_frame();
}

void Shell::label_keys() {
    for (std::size_t action = 0; action < present::action_count; ++action) {
        const std::string& position = settings.keys[static_cast<Action>(action)];
        const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(position.c_str())));
        key_labels.labels.at(action) = printed.empty() ? position : printed;
    }
}

} // namespace wildcatter::app
