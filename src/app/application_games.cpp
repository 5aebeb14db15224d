#include "wildcatter/app/application.hpp"
#include "wildcatter/app/menu_facts.hpp"

namespace wildcatter::app {

using ui::Screen;
namespace request = ui::request;

namespace {

/// Real seconds between autosaves, while there is anything new to save.
constexpr Seconds autosave_period = 120;
constexpr glm::ivec2 thumbnail_size{256, 144};
/// The title menu opens on a busy field late in an afternoon.
constexpr Seconds showcase_played = 650;

} // namespace

void Application::play(Match::Source source) {
    look_.wear(std::visit([](const auto& played) { return played.world().view().briefing.palette; }, source));
    auto next = std::make_unique<Match>(look_, std::move(source));
    tips_ = {};
    save_if_changed();
    match_ = std::move(next);
    is_showcase_ = false;
    menu_.trail.clear();
    begin_recording();
}

void Application::brief() {
    const CompanyView view = match_->view();
    if (view.tick == 0 && !view.briefing.story.empty() && !match_->desk.watching && !launch_.visiting) {
        menu_.open(Screen::briefing);
    }
}

void Application::begin_recording() {
    recording_ = std::string(game::recording_prefix) + local_time("%F %H.%M.%S");
    saved_ = match_->world().hash();
    unsaved_for_ = 0;
    ending_shown_ = false;
    menu_.save_name = match_->view().company.name;
}

void Application::show_title() {
    play(showcase_game(launch_.data / "assets", showcase_played));
    is_showcase_ = true;
    match_->desk.follows_events = false;
    present::CameraRig& camera = match_->desk.camera;
    if (const std::vector<Place>& buyers = match_->view().terrain.buyers; !buyers.empty()) {
        camera.look_at(buyers.front(), 820);
    }
    camera.rotate(0, -0.2F);
    camera.pan({-0.16F, 0});
    camera.settle();
    facts_.saves.reset();
    last_screen_ = Screen::none;
    menu_.open(Screen::title);
}

io::ColourImage Application::thumbnail() const {
    return render::read_thumbnail(window_.pixels(), thumbnail_size);
}

void Application::save(std::optional<std::string> name) {
    const game::Game* game = match_->game();
    if (game == nullptr || is_showcase_ || launch_.visiting) {
        return;
    }
    keeper_.save(*game, std::move(name), thumbnail(), recording_);
    saved_ = game->world().hash();
    unsaved_for_ = 0;
}

void Application::save_if_changed() {
    // A game in which nothing was bought must not push a real one out of the autosaves.
    if (match_ && match_->world().hash() != saved_ &&
        (match_->view().company.books.equipment != 0 || match_->view().company.books.surveys != 0)) {
        save(std::nullopt);
    }
}

void Application::mind_game(Seconds seconds) {
    unsaved_for_ += seconds;
    if (unsaved_for_ > autosave_period) {
        unsaved_for_ = 0;
        autosave_due_ = true;
    }
    const bool is_over = match_->game() != nullptr && match_->game()->is_over() && !is_showcase_;
    if (!std::exchange(ending_shown_, is_over) && is_over) {
        autosave_due_ = true;
    }
}

void Application::mind_progress(Seconds seconds) {
    if (launch_.visiting || !launch_.folders) {
        return;
    }
    const CompanyView view = match_->view();
    Progress& progress = facts_.progress;
    if (match_->game() != nullptr && view.outcome == Outcome::won && view.goal && !view.briefing.id.empty()) {
        progress.enter({view.briefing.id, view.goal->medal_at(to_seconds(view.tick)), to_seconds(view.tick)});
    }
    if (settings_.hints && screen() == Screen::none && is_being_played() && !view.briefing.tutorial &&
        view.tick >= match_->desk.telegram_until) {
        // A tip waits while an open sheet leaves no room for it.
        const bool is_crowded_out = tips_.showing() != nullptr && !canvas().find_control("Got it");
        tips_.update(view, match_->desk, progress, is_crowded_out ? 0 : seconds);
    }
    if (const Hash now = Hash{}.add(progress); std::exchange(stored_progress_, now) != now) {
        keeper_.save_progress();
    }
}

void Application::mind_menus() {
    const bool lists_saves = screen() == Screen::title || screen() == Screen::load || screen() == Screen::save;
    if (std::exchange(last_screen_, screen()) != screen() && lists_saves && launch_.folders) {
        keeper_.read_listings(false);
        if (screen() == Screen::load) {
            keeper_.read_listings(true);
        }
    }
    mind_preview();
}

void Application::mind_preview() {
    const std::vector<ui::Level>& levels = facts_.levels(menu_.tab);
    const bool shows_level =
        screen() == Screen::campaign && menu_.level < levels.size() && levels[menu_.level].fault.empty();
    const Scenario& wanted = shows_level ? levels[menu_.level].scenario : menu_.draft;
    if ((shows_level || screen() == Screen::new_game) && !previewer_.is_busy() &&
        ui::land_of(wanted) != facts_.preview.of) {
        previewer_.run([this, wanted, edition = facts_.preview.edition + 1]() -> Worker::Sequel {
            ui::LandPreview preview = preview_land(launch_.data / "assets", look_.palettes.at(wanted.palette), wanted);
            preview.edition = edition;
            return [this, preview] { facts_.preview = preview; };
        });
    }
}

void Application::fulfil(const ui::Request& request) {
    // A file is read and checked in full before the running game is touched.
    try {
        std::visit(Overloaded{[&](const request::Start& start) {
                                  play(game::Game(load_setup(launch_.data / "assets", start.scenario)));
                                  if (start.needs_briefing) {
                                      brief();
                                  }
                                  menu_.roll_seed();
                                  facts_.progress.tutorial_offered = true;
                              },
                              [&](const request::Load& load) {
                                  keeper_.worker().finish();
                                  play(game::Game(game::read_save(load.path)));
                              },
                              [&](const request::Watch& watch) { play(game::Playback(game::read_replay(watch.path))); },
                              [&](const request::Seek& seek) { match_->seek(seek.tick); },
                              [&](const request::Store& store) {
                                  save(store.name);
                                  if (screen() == Screen::save) {
                                      menu_.trail.clear();
                                  }
                              },
                              [&](const request::Erase& erase) {
                                  keeper_.erase(erase.path);
                                  last_screen_ = Screen::none;
                              },
                              [&](request::Simple simple) { fulfil(simple); }},
                   request);
    } catch (const io::InputError& error) {
        tell(error.what(), present::Tone::bad);
    }
}

void Application::fulfil(request::Simple request) {
    switch (request) {
    case request::Simple::menu: menu_.open(Screen::pause); break;
    case request::Simple::help: menu_.open(Screen::help); break;
    case request::Simple::restart: play(game::Game(match_->world().stage->setup)); break;
    case request::Simple::new_game: menu_.open(Screen::new_game); break;
    case request::Simple::scores: menu_.open(Screen::scores); break;
    case request::Simple::campaign:
        facts_.scenario_folder = launch_.folders.value_or(UserFolders{}).scenarios();
        facts_.own_levels = read_own_levels(launch_.data / "assets", facts_.scenario_folder);
        facts_.preview.of = {};
        menu_.open(Screen::campaign);
        menu_.level = facts_.progress.is_newcomer() ? 0 : facts_.next_level();
        break;
    case request::Simple::briefing: menu_.open(Screen::briefing); break;
    case request::Simple::dismiss_tip: tips_.dismiss(); break;
    case request::Simple::decline_tutorial: facts_.progress.tutorial_offered = true; break;
    case request::Simple::retire:
        match_->desk.order(match_->view(), command::Retire{});
        menu_.trail.clear();
        break;
    case request::Simple::title: show_title(); break;
    case request::Simple::play_from_here:
        match_->take_over();
        begin_recording();
        break;
    case request::Simple::watch_this_game:
        if (const game::Game* game = match_->game()) {
            play(game::Playback(game->replay()));
        }
        break;
    case request::Simple::quit:
        save_if_changed();
        has_quit_ = true;
        break;
    }
}

} // namespace wildcatter::app
