#include "app/navigator.hpp"

#include "app/languages.hpp"
#include "present/controls/habit_keeping.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/app/menu_facts.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/sim/geology/geology.hpp"

#include <random>

namespace wildcatter::app {

using ui::Screen;
namespace request = ui::request;

namespace {

/// The title menu opens on a busy field late in an afternoon.
constexpr Seconds showcase_played = 650;

} // namespace

void Navigator::play(Match::Source source, std::optional<CompanyId> seat) {
    stage(std::move(source), seat);
    shell_.career.reset();
    editor_.close();
}

void Navigator::play_again(Match::Source source) {
    const CompanyId seat = shell_.match->view().self;
    shell_.editor ? stage(std::move(source), seat) : play(std::move(source), seat);
}

void Navigator::stage(Match::Source source, std::optional<CompanyId> seat) {
    dress(std::visit([](const auto& played) -> const Setup& { return played.world().stage->setup; }, source));
    show(std::make_unique<Match>(shell_.look, std::move(source), seat));
    together_.close();
}

void Navigator::dress(const Setup& setup) {
    shell_.look.wear(setup.briefing.palette);
    shell_.look.repaint(setup.paints);
}

void Navigator::show(std::unique_ptr<Match> match) {
    tips_ = {};
    shell_.match = std::move(match);
    present::take_up(shell_.settings.habits, shell_.match->desk.tools);
    shell_.menu.party.hosts_a_save = false;
    shell_.is_showcase = false;
    shell_.menu.trail.clear();
    saving_.begin_recording();
}

void Navigator::begin(std::optional<Match::Source> source) {
    shell_.menu.dice = {std::random_device()()};
    shell_.menu.roll_seed();
    shell_.menu.folder = home_folder();
    if (source) {
        play(std::move(*source), shell_.launch.seat);
        saving_.spare(shell_.launch.loaded_from);
        warn_of_limits();
        brief();
    } else if (!shell_.career) {
        show_title();
    }
}

void Navigator::begin(career::Career career) {
    career_.open(std::move(career), shell_.launch.loaded_from);
    begin(std::nullopt);
}

void Navigator::read_records() {
    shell_.saver.read_records();
    stored_progress_ = Hash{}.add(shell_.facts.progress);
}

void Navigator::warn_of_limits() const {
    const sim::Stage& stage = *shell_.match->world().stage;
    if (const auto warning = sim::richness_notice(stage.setup, stage.terrain);
        warning && shell_.match->view().tick == 0) {
        shell_.match->desk.alerts.say(tr(*warning), present::Tone::warning);
    }
}

void Navigator::brief() {
    const CompanyView view = shell_.match->view();

    if (view.tick == 0 && !view.briefing.story.empty() && !shell_.match->desk.watching && !shell_.launch.visiting) {
        shell_.menu.open(Screen::briefing);
    }
}

void Navigator::show_title() {
    constexpr int steps = 8;
    shell_.show_progress(0);
    game::Game game = showcase_game(shell_.launch.data / "assets", 0);
    for (int step = 1; step <= steps; ++step) {
        // The later minutes are the busier.
        game.run_to(to_ticks(showcase_played * std::sqrt(static_cast<double>(step) / steps)));
        shell_.show_progress(static_cast<float>(step) / (steps + 2));
    }
    play(std::move(game));
    shell_.is_showcase = true;
    shell_.match->desk.follows_events = false;
    present::CameraRig& camera = shell_.match->desk.camera;
    if (const std::vector<Place>& buyers = shell_.match->view().terrain.buyers; !buyers.empty()) {
        camera.look_at(buyers.front(), 820);
    }
    camera.rotate(0, -0.2F);
    camera.pan({-0.2F, 0});
    camera.settle();
    shell_.facts.saves.reset();
    shell_.facts.careers.reset();
    last_screen_ = Screen::none;
    shell_.menu.open(Screen::title);
}

void Navigator::enter_daily() {
    const CompanyView view = shell_.match->view();
    const sim::World& world = shell_.match->world();
    if (shell_.match->game() == nullptr || shell_.match->is_shared() || !world.is_over() || !has_bell_rung(view) ||
        world.state.plays_on) {
        return;
    }
    const Scenario daily = daily_challenge(shell_.facts.today);
    if (world.stage->setup.briefing.share_code != share_code(daily, daily.rivals.value_or(0))) {
        return;
    }
    const Dollars worth = view.company.standing.worth.dollars();
    if (const DailyBest* best = find_id(shell_.facts.progress.dailies, shell_.facts.today);
        best == nullptr || worth > best->worth) {
        shell_.facts.progress.enter_daily({shell_.facts.today, worth});
        shell_.tell(tr("Your best in today's challenge: {0}", local_money(view.company.standing.worth)),
                    present::Tone::good);
    }
}

void Navigator::update_progress(Seconds seconds) {
    if (shell_.launch.visiting || !shell_.launch.folders) {
        return;
    }
    const CompanyView view = shell_.match->view();
    Progress& progress = shell_.facts.progress;
    if (shell_.match->game() != nullptr && !shell_.match->is_shared() && view.outcome == Outcome::won && view.goal &&
        !view.briefing.id.empty() && !shell_.editor) {
        progress.enter({view.briefing.id, medal_earned(view), to_seconds(view.tick)});
    }
    enter_daily();
    present::share_knacks(shell_.match->desk.knacks, progress);
    if (shell_.settings.hints && shell_.screen() == Screen::none && shell_.is_being_played() && !shell_.is_guiding) {
        // A tip waits while something that ranks higher is being said.
        const bool is_crowded_out = tips_.showing() != nullptr && !shell_.gui.canvas().find_control("Got it");
        const present::Tip* before = tips_.showing();
        tips_.update(view, shell_.match->desk, progress, is_crowded_out ? 0 : seconds);
        if (const present::Tip* tip = tips_.showing(); tip != nullptr && tip != before) {
            shell_.match->desk.alerts.record({.text = tr(tip->text), .rank = present::Rank::tip});
        }
    }
    if (const Hash now = Hash{}.add(progress); std::exchange(stored_progress_, now) != now) {
        shell_.saver.save_progress();
    }
}

void Navigator::update_menus() {
    const bool lists_saves =
        shell_.screen() == Screen::title || shell_.screen() == Screen::load || shell_.screen() == Screen::save;
    const bool is_new_screen = std::exchange(last_screen_, shell_.screen()) != shell_.screen();
    const bool is_new_tab = std::exchange(last_tab_, shell_.menu.tab) != shell_.menu.tab;
    if ((is_new_screen || is_new_tab) && lists_saves && shell_.launch.folders) {
        shell_.saver.read_listings(shell_.screen() == Screen::load && shell_.menu.tab == 1);
    }
    if (is_new_screen && (shell_.screen() == Screen::title || shell_.screen() == Screen::careers) &&
        shell_.launch.folders) {
        shell_.saver.read_careers();
    }
    if ((is_new_screen || is_new_tab) && shell_.screen() == Screen::settings &&
        shell_.menu.tab == ui::MenuMemory::language_tab) {
        shell_.facts.languages = Languages(shell_.launch).choices();
        shell_.facts.language_folder = shell_.launch.folders.value_or(UserFolders{}).languages();
    }
    update_preview();
}

void Navigator::update_preview() {
    const std::vector<ui::Level>& levels = shell_.facts.levels(shell_.menu.tab);
    const bool shows_level = shell_.screen() == Screen::campaign && shell_.menu.level < levels.size() &&
                             levels[shell_.menu.level].fault.empty();
    if (previewer_.is_busy() ||
        (!shows_level && shell_.screen() != Screen::new_game && shell_.screen() != Screen::lobby &&
         shell_.screen() != Screen::new_scenario && shell_.screen() != Screen::daily)) {
        return;
    }
    const Scenario& chosen = shows_level ? levels[shell_.menu.level].scenario : shell_.menu.draft;
    Scenario wanted = shell_.screen() == Screen::daily ? daily_challenge(shell_.facts.today) : chosen;
    wanted = shell_.screen() == Screen::new_scenario ? present::land_of_new_draft(chosen) : wanted;
    if (ui::land_of(wanted) != shell_.facts.preview.of) {
        previewer_.run([this, wanted, edition = shell_.facts.preview.edition + 1]() -> Worker::FollowUp {
            ui::LandPreview preview =
                preview_land(shell_.launch.data / "assets", shell_.look.palettes.at(wanted.palette), wanted);
            preview.edition = edition;
            return [this, preview] { shell_.facts.preview = preview; };
        });
    }
}

void Navigator::load(const request::Load& request) {
    shell_.saver.worker().finish();
    game::Game loaded(game::read_save(request.path));
    // To go back within one game is to give up what came after, so that writes nothing.
    if (const game::Game* current = saving_.game_to_keep();
        (current != nullptr && !shell_.career && current->id() == loaded.id()) || may_leave(request)) {
        play(std::move(loaded));
        saving_.spare(request.path);
        mind_absent_players();
    }
}

void Navigator::mind_absent_players() {
    const CompanyView view = shell_.match->view();
    for (CompanyId player = 0; player < view.players; ++player) {
        if (player != view.self) {
            shell_.match->game()->hand_to_bot(player, ai::BotKind::expert);
        }
    }
    if (view.players > 1) {
        shell_.tell(
            tr("Bots mind the other players' companies. To go on with friends, host this save under Play together."),
            present::Tone::plain);
    }
}

void Navigator::start(const request::Start& request) {
    game::Game game(load_setup(shell_.launch.data / "assets", request.scenario));
    if (!may_leave(request)) {
        return;
    }
    play(std::move(game));
    warn_of_limits();
    if (request.needs_briefing) {
        brief();
    }
    shell_.menu.roll_seed();
    shell_.facts.progress.tutorial_offered = true;
}

void Navigator::start(const request::NewCareer& request) {
    const io::Path assets = shell_.launch.data / "assets";
    career::Career career = career::new_career(assets, career::load_rules(assets), shell_.menu.dice.below(1'000'000),
                                               request.difficulty, request.name);
    if (may_leave(request)) {
        career_.open(std::move(career), {});
    }
}

void Navigator::open(const request::OpenCareer& request) {
    // It may be the career that is being left.
    if (may_leave(request)) {
        career_.open(career::read_career(request.path), request.path);
    }
}

void Navigator::edit(const request::Edit& request) {
    const bool opens = request.act == request::Edit::Act::enter || request.act == request::Edit::Act::begin_new ||
                       request.act == request::Edit::Act::open;
    if (opens && !may_leave(request)) {
        return;
    }
    if (const std::optional<ui::Request> waiting = editor_.fulfil(request)) {
        fulfil(*waiting);
    }
}

void Navigator::fulfil(const ui::Request& request) {
    // A file is read and checked in full before the running game is touched.
    try {
        std::visit(Overloaded{[&](const request::Start& wanted) { start(wanted); },
                              [&](const request::NewCareer& wanted) { start(wanted); },
                              [&](const request::OpenCareer& wanted) { open(wanted); },
                              [&](const request::Step& wanted) { career_.take(wanted.step); },
                              [&](const request::Load& wanted) { load(wanted); },
                              [&](const request::Watch& watch) {
                                  if (game::Playback playback(game::read_replay(watch.path)); may_leave(request)) {
                                      play(std::move(playback));
                                  }
                              },
                              [&](const request::Seek& seek) { shell_.match->seek(seek.tick); },
                              [&](const request::Store& store) { saving_.save_as(store); },
                              [&](const request::Erase& erase) {
                                  shell_.saver.erase(erase.path);
                                  last_screen_ = Screen::none;
                              },
                              [&](const request::Host& host) {
                                  together_.host(host.save ? std::optional(game::read_save(*host.save)) : std::nullopt);
                              },
                              [&](const request::Join& join) { together_.join(join.address); },
                              [&](const request::Ask& ask) { together_.ask(ask.wish); },
                              [&](const request::Edit& wanted) { edit(wanted); },
                              [&](request::Simple simple) { fulfil(simple); }},
                   request);
    } catch (const io::InputError& error) {
        shell_.tell(error.what(), present::Tone::bad);
    } catch (const io::WriteError& error) {
        shell_.tell(error.what(), present::Tone::bad);
    }
}

void Navigator::fulfil(request::Simple request) {
    using enum request::Simple;
    const bool leaves = request == restart || request == title || request == watch_this_game || request == quit ||
                        request == find_games;
    if (leaves && !(request == restart && shell_.editor) && !may_leave(request)) {
        return;
    }
    switch (request) {
    case menu: shell_.menu.open(Screen::pause); break;
    case help: shell_.menu.open(Screen::help); break;
    case restart: play_again(game::Game(shell_.match->world().stage->setup)); break;
    case new_game: shell_.menu.open(Screen::new_game); break;
    case scores: shell_.menu.open(Screen::scores); break;
    case campaign:
        shell_.facts.scenario_folder = shell_.launch.folders.value_or(UserFolders{}).scenarios();
        shell_.facts.own_levels = read_own_levels(shell_.launch.data / "assets", shell_.facts.scenario_folder);

        shell_.menu.open(Screen::campaign);
        shell_.menu.level = shell_.facts.progress.is_newcomer() ? 0 : shell_.facts.next_level();
        break;
    case briefing: shell_.menu.open(shell_.career ? Screen::career : Screen::briefing); break;
    case daily:
        shell_.facts.today = today_in_utc();
        shell_.menu.open(Screen::daily);
        break;
    case go_back: career_.go_back(); break;
    case dismiss_tip: tips_.dismiss(); break;
    case decline_tutorial: shell_.facts.progress.tutorial_offered = true; break;
    case retire:
        shell_.match->desk.order(shell_.match->view(), command::Retire{});
        shell_.menu.trail.clear();
        break;
    case title: show_title(); break;
    case play_from_here:
        shell_.match->take_over();
        saving_.begin_recording();
        break;
    case watch_this_game:
        if (const game::Game* game = shell_.match->game()) {
            play_again(game::Playback(game->replay()));
        }
        break;
    case begin_match: together_.begin_match(); break;
    case host_the_rest:
        if (const game::Game* game = shell_.match->game()) {
            game::Save save = game->save();
            save.viewpoint = shell_.match->viewpoint();
            together_.host(std::move(save));
        }
        break;
    case find_games:
        shell_.menu.draft.company = shell_.match->view().company.name;
        show_title();
        shell_.menu.open(Screen::together);
        break;
    case save_picture: shell_.wants_picture = true; break;
    case quit:
        editor_.close();
        has_quit_ = true;
        break;
    case quicksave: saving_.save({.slot = BackgroundSaver::Request::Slot::quicksave}); break;
    case retry_leaving:
    case leave_unsaved:
        saving_.resume_leaving(request == leave_unsaved, [this](const ui::Request& wanted) { fulfil(wanted); });
        break;
    }
}

} // namespace wildcatter::app
