#include "wildcatter/app/application.hpp"

#include "app/input/free_pointer.hpp"
#include "app/input/input_reader.hpp"
#include "app/navigator.hpp"
#include "wildcatter/audio/soundscape.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/ui/canvas/focus.hpp"

#include <SDL.h>

#include <future>
#include <thread>

namespace wildcatter::app {

using ui::Screen;

namespace {

std::optional<ui::CareerScreen> career_screen(Shell& shell, ui::Canvas& canvas, const CompanyView& game) {
    if (!shell.career) {
        return std::nullopt;
    }
    OpenCareer& open = *shell.career;
    ui::CareerScreen screen{canvas, open.memory, shell.requests, open.career.view(), shell.look, game};
    const present::Camera camera = shell.match->desk.camera.camera(shell.window.pixels());
    std::ranges::transform(open.doors, screen.doors.begin(), [&](Place door) {
        return camera.project(present::top_at(game.terrain, door) + glm::vec3(0, 8, 0)).value_or(glm::vec2(0));
    });
    screen.moment = shell.match->desk.moments.showing();
    screen.can_go_back = open.career.before.has_value();
    if (const std::optional<Proposal>& deal = open.career.state.proposal;
        deal && deal->is_accepted && deal->kind == Proposal::Kind::wager && open.elsewhere) {
        screen.to_beat = open.elsewhere->at(deal->from).lifted;
    }
    return screen;
}

} // namespace

struct Application::Parts {
    explicit Parts(Launch launch) : shell(std::move(launch)) {}

    Shell shell;
    SettingsStore settings_store{shell};
    GameSaving saving{shell};
    Navigator navigator{shell, saving};
    InputReader input{shell, saving, settings_store};
    std::size_t pending_heard = 0;
};

Application::Application(Launch launch, std::optional<Match::Source> source)
    : parts_(std::make_unique<Parts>(std::move(launch))), shell_(parts_->shell) {
    parts_->settings_store.load();
    parts_->navigator.begin(std::move(source));
    start_up();
}

Application::Application(career::Career career, Launch launch)
    : parts_(std::make_unique<Parts>(std::move(launch))), shell_(parts_->shell) {
    parts_->settings_store.load();
    parts_->navigator.begin(std::move(career));
    start_up();
    shell_.facts.progress.tutorial_offered = true;
}

void Application::start_up() {
    parts_->settings_store.welcome();
    // A driver compiles a shader for this when it is first done, which must not wait for the first autosave.
    parts_->saving.thumbnail();
    if (!shell_.launch.visiting) {
        parts_->navigator.read_records();
    }
    if (!shell_.launch.visiting && !shell_.launch.silent) {
        shell_.speaker.open();
    }
}

Application::~Application() = default;

void Application::run() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last = Clock::now();
    while (!parts_->navigator.has_quit()) {
        while (is_idle() && SDL_WaitEventTimeout(nullptr, 250) == 0) {
            last = Clock::now();
        }
        const Clock::time_point now = Clock::now();
        frame(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        shell_.window.show_frame();
        shell_.render_scale.note(std::chrono::duration<double>(Clock::now() - now).count(),
                                 shell_.settings.steady_rate);
        std::this_thread::sleep_until(now + std::chrono::duration<double>(present::frame_period(
                                                shell_.settings.frame_cap, shell_.window.refresh_rate())));
    }
    parts_->settings_store.close();
    finish_work();
}

void Application::host(std::variant<Scenario, game::Save> match, const ui::PartyMemory& how) {
    shell_.menu.party = how;
    if (auto* scenario = std::get_if<Scenario>(&match)) {
        shell_.menu.seed = std::to_string(scenario->seed);
        shell_.menu.draft = std::move(*scenario);
        parts_->navigator.together().host(std::nullopt);
    } else {
        parts_->navigator.together().host(std::get<game::Save>(std::move(match)));
    }
}

void Application::join(const std::string& company, const ui::PartyMemory& how) {
    shell_.menu.party = how;
    shell_.menu.draft.company = company;
    parts_->navigator.together().join(how.address);
}

void Application::edit(const io::Path& file) {
    using Act = ui::request::Edit::Act;
    parts_->navigator.editor().fulfil({file.empty() ? Act::enter : Act::open, file});
}

void Application::finish_work() {
    parts_->navigator.editor().finish_work();
    parts_->navigator.career().worker().finish();
    shell_.saver.worker().finish();
    parts_->navigator.previewer().finish();
}

bool Application::is_idle() const {
    if (parts_->navigator.together().is_busy()) {
        return false;
    }
    if (shell_.is_minimised) {
        return true;
    }
    const bool moves = shell_.screen() == Screen::none
                           ? shell_.match->is_moving()
                           : shell_.is_backdrop() || !shell_.match->desk.camera.is_still() ||
                                 !shell_.notices.showing().empty() || Gui::is_typing();
    // By then every fade and burst of particles has run its course.
    return !moves && shell_.quiet_for > 4;
}

void Application::frame(Seconds seconds) {
    seconds = std::min(seconds, present::Clock::longest_frame);
    const bool is_busy = shell_.saver.worker().is_busy() || parts_->navigator.previewer().is_busy() ||
                         parts_->navigator.career().worker().is_busy() || parts_->navigator.editor().is_busy();
    shell_.quiet_for = is_busy ? 0 : shell_.quiet_for + seconds;
    shell_.saver.worker().collect();
    parts_->navigator.previewer().collect();

    parts_->input.read_events();
    parts_->input.point(static_cast<float>(seconds));
    parts_->settings_store.apply(parts_->input.is_pressing_panel());
    parts_->navigator.update_menus();
    parts_->navigator.together().update(seconds);
    parts_->navigator.editor().update();
    advance(seconds);
    parts_->navigator.career().update();
    parts_->saving.schedule_autosave(seconds);
    parts_->navigator.update_progress(seconds);
    lay_out(static_cast<float>(seconds));

    shell_.gui.end();
    // A save takes its thumbnail from the world before the HUD goes over it, so then all of it is drawn.
    const bool may_save = parts_->saving.is_due() || !shell_.requests.empty();
    // Without a GPU, the second core would have nothing to do until the first triangles are sent.
    auto world = std::async(std::launch::async, &Shell::scene, &shell_,
                            may_save ? shell_.shot() : shell_.shot(shell_.gui.masks()));
    render::HudPicture hud = shell_.gui.picture();
    shell_.renderer.keep_panels(shell_.window.pixels(), shell_.gui.masks(), hud);
    shell_.renderer.draw(world.get(), shell_.settings.quality.value_or(present::Quality::low),
                         shell_.render_scale.share());
    parts_->saving.save_if_due();
    for (const ui::Request& request : std::exchange(shell_.requests, {})) {
        parts_->navigator.fulfil(request);
    }
    if (may_save) {
        // A request may have laid out a progress bar since.
        shell_.renderer.mask(shell_.gui.masks());
        hud = shell_.gui.picture();
    }
    counts_ = shell_.renderer.draw_hud(hud);
    if (std::exchange(shell_.wants_picture, false)) {
        shell_.saver.save_picture(picture());
    }
}

void Application::advance(Seconds seconds) {
    const auto real = static_cast<float>(seconds);
    present::Desk& desk = shell_.match->desk;
    desk.is_calm = shell_.gui.wishes().is_calm = shell_.settings.reduced_motion || shell_.launch.visiting;
    if (shell_.is_backdrop()) {
        desk.camera.rotate(shell_.career || desk.is_calm ? 0 : 0.02F * real, 0);
    } else {
        parts_->input.steer(real);
    }
    const bool time_runs =
        !shell_.launch.frozen && !shell_.is_minimised && (shell_.is_backdrop() || shell_.screen() == Screen::none);
    const Events news = shell_.match->advance(seconds, time_runs, shell_.window.pixels());
    parts_->input.hover();
    desk.alerts.update(real);
    shell_.notices.update(real);

    if (shell_.settings.pause_on_emergency && !shell_.is_showcase && !desk.watching && !shell_.match->is_shared() &&
        std::ranges::any_of(news, present::is_emergency)) {
        desk.clock.paused = true;
    }
    sound(shell_.is_showcase ? Events{} : news);
}

void Application::sound(const Events& news) {
    present::Desk& desk = shell_.match->desk;
    const present::Camera camera = desk.camera.camera(shell_.window.pixels());
    const audio::Listener listener{present::to_place(camera.orbit().focus), camera.orbit().distance,
                                   present::to_place(camera.right())};
    const bool was_refused = std::exchange(desk.was_refused, false);
    shell_.speaker.with_mixer([&](audio::Mixer& mixer) {
        const present::Volumes& volume = shell_.settings.volume;
        const float master = shell_.is_minimised ? 0 : volume.master;
        mixer.set_volume(audio::Bus::effects, master * volume.effects);
        mixer.set_volume(audio::Bus::ambience, master * volume.ambience);
        mixer.set_volume(audio::Bus::music, master * volume.music);
        for (const Event& event : news) {
            // A season is not won or lost, and its reckoning has a sound of its own.
            if (event.kind != Event::Kind::game_over || !shell_.career) {
                audio::sound_event(mixer, listener, event);
            }
        }
        if (const char* flourish = desk.moments.take_sound()) {
            mixer.play(flourish);
        }
        // A click on the land is answered at once, though what it builds must wait for the host.
        const bool has_ordered = desk.pending.size() > std::exchange(parts_->pending_heard, desk.pending.size()) &&
                                 !present::is_steering(shell_.match->view()) && !parts_->input.is_pressing_panel();
        if (was_refused || has_ordered || shell_.gui.canvas().was_clicked()) {
            mixer.play(was_refused ? "refusal" : "click");
        }
        audio::sound_surroundings(mixer, listener, shell_.match->view(),
                                  shell_.screen() == Screen::none && !desk.clock.paused,
                                  shell_.look.timeline.at(shell_.hours()).lamps);
    });
}

void Application::lay_out(float seconds) {
    ui::Canvas& canvas = shell_.gui.begin(shell_.settings.ui_scale, seconds);
    const CompanyView view = shell_.match->view();
    present::Desk& desk = shell_.match->desk;
    const std::optional<ui::CareerScreen> career = career_screen(shell_, canvas, view);
    const std::optional<ui::Party> party = parts_->navigator.together().party();
    if (career && shell_.screen() == Screen::career) {
        ui::draw_career(*career);
    }
    if (shell_.screen() == Screen::none) {
        const std::optional<present::Instruction> instruction = shell_.instruction();
        shell_.is_guiding = instruction.has_value();
        const bool hints = shell_.settings.hints && shell_.is_being_played() && !instruction;
        const bool has_next_level = std::any_of(shell_.facts.campaign.begin(), shell_.facts.campaign.end() - 1,
                                                [&](const ui::Level& level) { return level.id == view.briefing.id; });
        // After its first season, a career brings its tools in by itself.
        const bool veils_tools = shell_.settings.hints && !desk.watching && (!career || career->view.state.season == 1);
        ui::draw_hud({canvas,
                      shell_.match->hud,
                      shell_.requests,
                      desk,
                      view,
                      shell_.match->diorama,
                      shell_.look,
                      desk.camera.camera(shell_.window.pixels()),
                      shell_.key_labels,
                      shell_.clock_hours(),
                      shell_.match->replay_status(),
                      hints ? present::next_hint(view, desk.knacks) : present::Hint{},
                      shell_.match->truth(),
                      instruction,
                      hints ? parts_->navigator.tips().showing() : nullptr,
                      has_next_level,
                      shell_.is_always_day(),
                      career ? &*career : nullptr,
                      veils_tools,
                      party ? &*party : nullptr,
                      shell_.is_trying_a_level()});
    } else {
        const ui::Menus menus{canvas,
                              shell_.menu,
                              shell_.requests,
                              shell_.settings,
                              shell_.facts,
                              shell_.key_labels,
                              shell_.notices,
                              view,
                              desk.watching,
                              shell_.match->world().stage->setup.briefing.share_code,
                              career.has_value(),
                              &shell_.look,
                              party ? &*party : nullptr,
                              shell_.is_trying_a_level()};
        if (shell_.editor && shell_.screen() == Screen::editor) {
            ui::draw_editor({canvas, shell_.editor->memory, shell_.editor->facts, menus, desk, view,
                             desk.camera.camera(shell_.window.pixels())});
        }
        ui::draw_menus(menus);
    }
    if (const FreePointer& pointer = parts_->input.free_pointer(); pointer.is_out()) {
        ui::draw_focus(canvas, pointer.pixel() / canvas.scale(), pointer.legend());
    }
}

io::ColourImage Application::picture() const {
    return render::read_pixels(shell_.window.pixels());
}

Match& Application::match() {
    return *parts_->shell.match;
}

const career::Career* Application::career() const {
    return shell_.career ? &shell_.career->career : nullptr;
}

const Draft* Application::draft() const {
    return shell_.editor ? &shell_.editor->memory.draft : nullptr;
}

const ui::Canvas& Application::canvas() const {
    return shell_.gui.canvas();
}

ui::Screen Application::screen() const {
    return shell_.menu.screen();
}

const present::Settings& Application::settings() const {
    return shell_.settings;
}

void Application::autosave() {
    parts_->saving.ask_for_autosave();
}

void Application::ask(ui::Request request) {
    shell_.requests.push_back(std::move(request));
}

render::Renderer& Application::renderer() {
    return shell_.renderer;
}

glm::ivec2 Application::pixels() const {
    return shell_.window.pixels();
}

present::Scene Application::scene(std::vector<present::Mask> masks) const {
    return shell_.scene(shell_.shot(std::move(masks)));
}

} // namespace wildcatter::app
