#include "wildcatter/app/application.hpp"
#include "wildcatter/app/menu_facts.hpp"
#include "wildcatter/sim/geology.hpp"

namespace wildcatter::app {

using ui::Screen;
namespace request = ui::request;

namespace {

/// Real seconds between autosaves, while there is anything new to save.
constexpr Seconds autosave_period = 120;

/// The title menu opens on a busy field late in an afternoon.
constexpr Seconds showcase_played = 650;

} // namespace

void Application::play(Match::Source source, std::optional<CompanyId> seat) {
    look_.wear(std::visit([](const auto& played) { return played.world().view().briefing.palette; }, source));
    auto next = std::make_unique<Match>(look_, std::move(source), seat);
    tips_ = {};
    match_ = std::move(next);
    is_showcase_ = false;
    menu_.trail.clear();
    begin_recording();
}

void Application::warn_of_limits() {
    const sim::Stage& stage = *match_->world().stage;
    if (const auto warning = sim::richness_warning(stage.setup, stage.terrain); warning && match_->view().tick == 0) {
        match_->desk.alerts.say(*warning, present::Tone::warning);
    }
}

void Application::brief() {
    const CompanyView view = match_->view();

    if (view.tick == 0 && !view.briefing.story.empty() && !match_->desk.watching && !launch_.visiting) {
        menu_.open(Screen::briefing);
    }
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

void Application::mind_game(Seconds seconds) {
    unsaved_for_ += seconds;
    if (unsaved_for_ > autosave_period) {
        unsaved_for_ = 0;
        autosave_due_ = true;
    }
    const bool is_over = match_->game() != nullptr && match_->view().outcome != Outcome::playing && !is_showcase_;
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
    const bool is_new_screen = std::exchange(last_screen_, screen()) != screen();
    const bool is_new_tab = std::exchange(last_tab_, menu_.tab) != menu_.tab;
    if ((is_new_screen || is_new_tab) && lists_saves && launch_.folders) {
        keeper_.read_listings(screen() == Screen::load && menu_.tab == 1);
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

void Application::load(const request::Load& request) {
    keeper_.worker().finish();
    game::Game loaded(game::read_save(request.path));
    // To go back within one game is to give up what came after, so that writes nothing.
    if (const game::Game* current = game_to_keep();
        (current != nullptr && current->id() == loaded.id()) || may_leave(request)) {
        play(std::move(loaded));
        loaded_from_ = request.path;
    }
}

void Application::fulfil(const ui::Request& request) {
    // A file is read and checked in full before the running game is touched.
    try {
        std::visit(Overloaded{[&](const request::Start& start) {
                                  game::Game game(load_setup(launch_.data / "assets", start.scenario));
                                  if (!may_leave(request)) {
                                      return;
                                  }
                                  play(std::move(game));
                                  warn_of_limits();
                                  if (start.needs_briefing) {
                                      brief();
                                  }
                                  menu_.roll_seed();
                                  facts_.progress.tutorial_offered = true;
                              },
                              [&](const request::Load& wanted) { load(wanted); },
                              [&](const request::Watch& watch) {
                                  if (game::Playback playback(game::read_replay(watch.path)); may_leave(request)) {
                                      play(std::move(playback));
                                  }
                              },
                              [&](const request::Seek& seek) { match_->seek(seek.tick); },
                              [&](const request::Store& store) { save_as(store); },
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
    using enum request::Simple;
    const bool leaves = request == restart || request == title || request == watch_this_game || request == quit;
    if (leaves && !may_leave(request)) {
        return;
    }
    switch (request) {
    case menu: menu_.open(Screen::pause); break;
    case help: menu_.open(Screen::help); break;
    case restart: play(game::Game(match_->world().stage->setup), match_->view().self); break;
    case new_game: menu_.open(Screen::new_game); break;
    case scores: menu_.open(Screen::scores); break;
    case campaign:
        facts_.scenario_folder = launch_.folders.value_or(UserFolders{}).scenarios();
        facts_.own_levels = read_own_levels(launch_.data / "assets", facts_.scenario_folder);

        menu_.open(Screen::campaign);
        menu_.level = facts_.progress.is_newcomer() ? 0 : facts_.next_level();
        break;
    case briefing: menu_.open(Screen::briefing); break;
    case dismiss_tip: tips_.dismiss(); break;
    case decline_tutorial: facts_.progress.tutorial_offered = true; break;
    case retire:
        match_->desk.order(match_->view(), command::Retire{});
        menu_.trail.clear();
        break;
    case title: show_title(); break;
    case play_from_here:
        match_->take_over();
        begin_recording();
        break;
    case watch_this_game:
        if (const game::Game* game = match_->game()) {
            play(game::Playback(game->replay()), match_->view().self);
        }
        break;
    case quit: has_quit_ = true; break;
    case quicksave: save({.slot = Keeper::Request::Slot::quicksave}); break;
    case retry_leaving:
    case leave_unsaved:
        if (const std::optional<ui::Request> interrupted = leaving_) {
            may_leave_unsaved_ = request == leave_unsaved;
            fulfil(*interrupted);
            may_leave_unsaved_ = false;
        }
        break;
    }
}

} // namespace wildcatter::app
