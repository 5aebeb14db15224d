#include "app/settings_store.hpp"

#include "present/controls/habit_keeping.hpp"
#include "present/text/language.hpp"
#include "present/text/tr.hpp"

#include <fmt/format.h>

namespace wildcatter::app {

void SettingsStore::load() {
    if (!shell_.launch.language) {
        // Whatever there is to say about the settings is said in the system's language.
        speak();
    }
    loaded_ = shell_.launch.folders ? read_settings(shell_.launch.folders->settings()) : LoadedSettings{};
    shell_.settings = stored_settings_ = loaded_.settings;
    spoken_ = loaded_.settings.language;
    if (spoken_ && !shell_.launch.language) {
        speak();
    }
    shell_.window.show(keeps_window_place() ? shell_.settings.window : std::nullopt);
    window_place_ = shell_.settings.window;
}

void SettingsStore::welcome() {
    const LoadedSettings loaded = std::exchange(loaded_, {});
    if (shell_.screen() == ui::Screen::none) {
        const present::Alerts before_the_game = std::exchange(shell_.notices, {});
        for (const present::Alert& early : before_the_game.showing()) {
            shell_.match->desk.alerts.say(early.text, early.tone);
        }
    }
    if (loaded.was_missing && !shell_.launch.visiting && shell_.screen() == ui::Screen::none) {
        // It must not talk over the first news of a game.
        shell_.match->desk.alerts.record({loaded.notice});
    } else if (!loaded.notice.empty() && !(loaded.was_missing && shell_.launch.visiting)) {
        shell_.tell(loaded.notice, loaded.was_missing ? present::Tone::plain : present::Tone::bad);
    }
    if (shell_.launch.quality) {
        shell_.settings.quality = shell_.launch.quality;
    } else if (!shell_.settings.quality && shell_.launch.visiting) {
        shell_.settings.quality = present::Quality::high;
    } else if (!shell_.launch.visiting &&
               (!shell_.settings.quality ||
                shell_.settings.measured_on.value_or(render::renderer_name()) != render::renderer_name())) {
        measure_quality();
    }
    if (!loaded.notice.empty() && !shell_.launch.visiting) {
        shell_.saver.save(stored_settings_);
    }
}

void SettingsStore::speak() {
    try {
        shell_.speak(spoken_);
    } catch (const io::InputError& error) {
        present::use_language({});
        shell_.tell(error.what(), present::Tone::bad);
    }
}

void SettingsStore::measure_quality() {
    // The first frames pay for building shaders, so the fastest is the one to go by.
    double fastest = 1e9;
    for (int trial = 0; trial < 8; ++trial) {
        fastest = std::min(fastest, render::time_drawing([&] {
                               shell_.renderer.draw(shell_.scene(shell_.shot()), present::Quality::low);
                           }));
    }
    shell_.settings.quality = present::quality_for(fastest);
    shell_.settings.measured_on = render::renderer_name();
    shell_.tell(tr("Quality is set to {0} to suit this machine. Settings can change it.",
                   tr(name_of(*shell_.settings.quality))),
                present::Tone::plain);
}

void SettingsStore::apply(bool is_being_dragged) {
    present::note_habits(shell_.match->desk.tools, shell_.settings.habits);
    if (const Hash now = Hash{}.add(shell_.settings); std::exchange(applied_settings_, now) != now) {
        shell_.window.set_fullscreen(shell_.settings.display == present::DisplayMode::fullscreen &&
                                     !shell_.launch.offscreen);
        shell_.label_keys();
    }
    if (std::exchange(spoken_, shell_.settings.language) != shell_.settings.language) {
        shell_.notices = {};
        speak();
    }

    // A quality given on the command line is not the player's lasting choice.
    if (shell_.launch.quality != shell_.settings.quality) {
        shell_.launch.quality.reset();
    }
    present::Settings lasting = shell_.settings;
    lasting.quality = shell_.launch.quality ? stored_settings_.quality : shell_.settings.quality;
    if (!shell_.launch.visiting && !is_being_dragged && Hash{}.add(lasting) != Hash{}.add(stored_settings_)) {
        shell_.saver.save(stored_settings_ = lasting);
    }
}

bool SettingsStore::keeps_window_place() const {
    return !shell_.launch.size && !shell_.launch.offscreen;
}

void SettingsStore::note_window_place() {
    if (keeps_window_place()) {
        window_place_ = shell_.window.place(window_place_);
    }
}

void SettingsStore::close() {
    note_window_place();
    shell_.settings.window = window_place_;
    apply(false);
}

} // namespace wildcatter::app
