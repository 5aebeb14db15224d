#include "wildcatter/app/application.hpp"

#include <fmt/core.h>

namespace wildcatter::app {

void Application::load_settings() {
    const LoadedSettings loaded = launch_.folders ? read_settings(launch_.folders->settings()) : LoadedSettings{};
    settings_ = stored_settings_ = loaded.settings;
    if (!loaded.notice.empty() && !(loaded.was_missing && launch_.visiting)) {
        tell(loaded.notice, loaded.was_missing ? present::Tone::plain : present::Tone::bad);
    }
    if (launch_.quality) {
        settings_.quality = launch_.quality;
    } else if (!settings_.quality && launch_.visiting) {
        settings_.quality = present::Quality::high;
    } else if (!settings_.quality) {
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

} // namespace wildcatter::app
