#include "wildcatter/app/application.hpp"

#include <fmt/core.h>

namespace wildcatter::app {

void Application::load_settings() {
    const LoadedSettings loaded = launch_.folders ? read_settings(launch_.folders->settings()) : LoadedSettings{};
    settings_ = stored_settings_ = loaded.settings;
    window_.show(keeps_window_place() ? settings_.window : std::nullopt);
    window_place_ = settings_.window;
    if (!loaded.notice.empty() && !(loaded.was_missing && launch_.visiting)) {
        tell(loaded.notice, loaded.was_missing ? present::Tone::plain : present::Tone::bad);
    }
    if (launch_.quality) {
        settings_.quality = launch_.quality;
    } else if (!settings_.quality && launch_.visiting) {
        settings_.quality = present::Quality::high;
    } else if (!launch_.visiting && (!settings_.quality || settings_.measured_on.value_or(render::renderer_name()) !=
                                                               render::renderer_name())) {
        measure_quality();
    }
    if (!loaded.notice.empty() && !launch_.visiting) {
        keeper_.save(stored_settings_);
    }
}

void Application::measure_quality() {
    // The first frames pay for building shaders, so the fastest is the one to go by.
    double fastest = 1e9;
    for (int trial = 0; trial < 8; ++trial) {
        fastest = std::min(fastest, render::time_drawing([&] { renderer_.draw(scene(), present::Quality::low); }));
    }
    settings_.quality = present::quality_for(fastest);
    settings_.measured_on = render::renderer_name();
    tell(fmt::format("Quality is set to {} to suit this machine. Settings can change it.", name_of(*settings_.quality)),
         present::Tone::plain);
}

void Application::mind_settings() {
    if (const Hash now = Hash{}.add(settings_); std::exchange(applied_settings_, now) != now) {
        window_.set_fullscreen(settings_.display == present::DisplayMode::fullscreen && !launch_.offscreen);
        label_keys();
    }

    // A quality given on the command line is not the player's lasting choice.
    if (launch_.quality != settings_.quality) {
        launch_.quality.reset();
    }
    present::Settings lasting = settings_;
    lasting.quality = launch_.quality ? stored_settings_.quality : settings_.quality;
    if (!launch_.visiting && !pressing_panel_ && Hash{}.add(lasting) != Hash{}.add(stored_settings_)) {
        keeper_.save(stored_settings_ = lasting);
    }
}

bool Application::keeps_window_place() const {
    return !launch_.size && !launch_.offscreen;
}

void Application::note_window_place() {
    if (keeps_window_place()) {
        window_place_ = window_.place(window_place_);
    }
}

} // namespace wildcatter::app
