#include "wildcatter/app/application.hpp"

#include "wildcatter/app/menu_facts.hpp"
#include "wildcatter/audio/soundscape.hpp"
#include "wildcatter/present/earth_advice.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <random>
#include <thread>

namespace wildcatter::app {

using ui::Screen;

Application::Application(Launch launch, std::optional<Match::Source> source)
    : launch_(std::move(launch)), look_(launch_.data / "assets"), speaker_(launch_.data / "assets/sounds.toml"),
      window_(launch_.size, launch_.offscreen, true), renderer_(launch_.data / "shaders", look_),
      gui_(window_, launch_.data / "fonts"), facts_(read_menu_facts(launch_.data / "assets")),
      keeper_(launch_.folders.value_or(UserFolders{}), facts_,
              [this](const std::string& text, present::Tone tone) { tell(text, tone); }) {
    const io::Path icon = launch_.data / "assets/icon.png";
    const std::string png = io::read_file(icon, io::mebibyte);
    window_.set_icon(io::naming(icon.string(), [&] { return io::decode_colour_png(png); }));

    menu_.dice = {std::random_device()()};
    menu_.roll_seed();
    menu_.folder = home_folder();
    if (source) {
        play(std::move(*source), launch_.seat);
        loaded_from_ = launch_.loaded_from;
        warn_of_limits();
        brief();
    } else {
        show_title();
    }
    load_settings();
    // A driver compiles a shader for this when it is first done, which must not wait for the first autosave.
    thumbnail();
    if (!launch_.visiting) {
        keeper_.read_records();
        stored_progress_ = Hash{}.add(facts_.progress);
    }
    if (!launch_.visiting && !launch_.silent) {
        speaker_.open();
    }
}

void Application::run() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last = Clock::now();
    while (!has_quit_) {
        while (is_idle() && SDL_WaitEventTimeout(nullptr, 250) == 0) {
            last = Clock::now();
        }
        const Clock::time_point now = Clock::now();
        frame(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        window_.show_frame();
        std::this_thread::sleep_until(
            now + std::chrono::duration<double>(present::frame_period(settings_.frame_cap, window_.refresh_rate())));
    }
    note_window_place();
    settings_.window = window_place_;
    pressing_panel_ = false;
    mind_settings();
    finish_work();
}

void Application::finish_work() {
    keeper_.worker().finish();
    previewer_.finish();
}

bool Application::is_idle() const {
    if (is_minimised_) {
        return true;
    }
    const bool moves = screen() == Screen::none ? match_->is_moving()
                                                : is_showcase_ || !notices_.showing().empty() || Gui::is_typing();
    // By then every fade and burst of particles has run its course.
    return !moves && quiet_for_ > 4;
}

void Application::frame(Seconds seconds) {
    seconds = std::min(seconds, present::Clock::longest_frame);
    quiet_for_ = keeper_.worker().is_busy() || previewer_.is_busy() ? 0 : quiet_for_ + seconds;
    keeper_.worker().collect();
    previewer_.collect();

    read_events();
    mind_settings();
    mind_menus();
    advance(seconds);
    mind_game(seconds);
    mind_progress(seconds);
    lay_out(static_cast<float>(seconds));

    gui_.end();
    // A save takes its thumbnail from the world before the HUD goes over it, so then all of it is drawn.
    const bool may_save = autosave_due_ || !requests_.empty();
    renderer_.draw(may_save ? scene() : scene(gui_.masks()), settings_.quality.value_or(present::Quality::low));
    if (std::exchange(autosave_due_, false)) {
        save_if_changed();
    }
    for (const ui::Request& request : std::exchange(requests_, {})) {
        fulfil(request);
    }
    if (may_save) {
        renderer_.mask(gui_.masks());
    }
    counts_ = renderer_.draw_hud(gui_.picture());
}

void Application::advance(Seconds seconds) {
    const auto real = static_cast<float>(seconds);
    present::Desk& desk = match_->desk;
    if (is_showcase_) {
        desk.camera.rotate(0.02F * real, 0);
    } else if (const std::optional<Wheel>& wheel = match_->view().wheel(); wheel && !desk.watching) {
        steer_truck(*wheel);
    } else if (const std::optional<Stick>& stick = match_->view().company.helicopter.stick; stick && !desk.watching) {
        steer_helicopter(*stick);
    } else {
        steer_camera(real);
    }
    const bool time_runs = !launch_.frozen && !is_minimised_ && (is_showcase_ || screen() == Screen::none);
    const Events news = match_->advance(seconds, time_runs, window_.pixels());
    present::Pointer::hover(target(), points_at_world() ? mouse_ : std::nullopt);
    desk.alerts.update(real);
    notices_.update(real);

    if (settings_.pause_on_emergency && !is_showcase_ && !desk.watching &&
        std::ranges::any_of(news, present::is_emergency)) {
        desk.clock.paused = true;
    }
    sound(is_showcase_ ? Events{} : news);
}

void Application::sound(const Events& news) {
    present::Desk& desk = match_->desk;
    const present::Camera camera = desk.camera.camera(window_.pixels());
    const audio::Listener listener{present::to_place(camera.orbit().focus), camera.orbit().distance,
                                   present::to_place(camera.right())};
    const bool was_refused = std::exchange(desk.was_refused, false);
    speaker_.with_mixer([&](audio::Mixer& mixer) {
        const present::Volumes& volume = settings_.volume;
        const float master = is_minimised_ ? 0 : volume.master;
        mixer.set_volume(audio::Bus::effects, master * volume.effects);
        mixer.set_volume(audio::Bus::ambience, master * volume.ambience);
        mixer.set_volume(audio::Bus::music, master * volume.music);
        for (const Event& event : news) {
            audio::sound_event(mixer, listener, event);
        }
        if (was_refused || canvas().was_clicked()) {
            mixer.play(was_refused ? "refusal" : "click");
        }
        audio::sound_surroundings(mixer, listener, match_->view(), screen() == Screen::none && !desk.clock.paused,
                                  look_.timeline.at(hours()).lamps);
    });
}

double Application::clock_hours() const {
    const double hours = look_.timeline.hours_at(to_seconds(match_->world().state.tick));
    return launch_.hour ? 24 * std::floor(hours / 24) + *launch_.hour : hours;
}

bool Application::is_always_day() const {
    return (settings_.always_day || match_->view().briefing.tutorial) && !launch_.hour;
}

double Application::hours() const {
    return is_always_day() ? look_.timeline.always_day_hour : clock_hours();
}

present::Scene Application::scene(std::vector<present::Mask> masks) const {
    present::Shot shot = match_->shot(window_.pixels(), settings_.quality.value_or(present::Quality::low), hours());
    shot.masks = std::move(masks);
    return match_->diorama.scene(match_->view(), shot);
}

void Application::lay_out(float seconds) {
    ui::Canvas& canvas = gui_.begin(settings_.ui_scale, seconds);
    const CompanyView view = match_->view();
    present::Desk& desk = match_->desk;
    if (screen() == Screen::none) {
        const bool is_taught = view.briefing.tutorial && view.goal && is_being_played();
        const bool hints = settings_.hints && is_being_played() && !is_taught;
        const bool has_next_level = std::any_of(facts_.campaign.begin(), facts_.campaign.end() - 1,
                                                [&](const ui::Level& level) { return level.id == view.briefing.id; });
        ui::draw_hud({canvas, match_->hud, requests_, desk, view, match_->diorama, look_,
                      desk.camera.camera(window_.pixels()), key_labels_, clock_hours(), match_->replay_status(),
                      hints ? present::next_hint(view) : present::Hint{}, match_->truth(),
                      is_taught ? std::optional(present::next_instruction(view, desk)) : std::nullopt,
                      hints ? tips_.showing() : nullptr, has_next_level, is_always_day()});
    } else {
        ui::draw_menus({canvas, menu_, requests_, settings_, facts_, key_labels_, notices_, view, desk.watching,
                        match_->world().stage->setup.briefing.share_code});
    }
}

bool Application::is_being_played() const {
    const CompanyView view = match_->view();
    return !is_showcase_ && !match_->desk.watching && !present::is_steering(view) && view.outcome == Outcome::playing;
}

io::ColourImage Application::picture() const {
    return render::read_pixels(window_.pixels());
}

void Application::tell(const std::string& text, present::Tone tone) {
    (screen() == Screen::none ? match_->desk.alerts : notices_).say(text, tone);
    if (tone == present::Tone::bad) {
        // The window may be closing, and a long path is easier to read in a terminal.
        // Whether that can be written is no concern of the game's.
        std::fputs(fmt::format("wildcatter: {}\n", text).c_str(), stderr);
    }
}

} // namespace wildcatter::app
