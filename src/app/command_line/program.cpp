#include "wildcatter/app/program.hpp"

#include "app/command_line/verbs.hpp"

namespace wildcatter::app {

namespace {

void arrange_view(Match& match, const ViewOptions& view) {
    present::Desk& desk = match.desk;
    if (view.select) {
        const auto site = static_cast<SiteId>(*view.select);
        if (match.view().company.plot(site) == nullptr) {
            throw io::InputError("--select: there is no site " + std::to_string(*view.select));
        }
        desk.visit(match.view(), site);
    }
    desk.shows_odds = view.odds;
    if (view.underground) {
        desk.see_through(match.view());
    }
    if (view.camera) {
        const auto [x, z, distance, yaw, pitch] = *view.camera;
        desk.camera.jump_to({{},
                             static_cast<float>(distance),
                             static_cast<float>(glm::radians(yaw)),
                             static_cast<float>(glm::radians(pitch))});
        desk.camera.look_at({x, z});
    }
    if (view.cutaway) {
        desk.cut_open(match.view());
    }
    desk.camera.settle();
}

void take_screenshot(Application& application, const io::Path& file) {
    application.frame(0);
    application.finish_work();
    // Smoke rises and panels fade in, but the game stays at the tick it was given.
    application.frame(present::Clock::longest_frame);
    application.frame(present::Clock::longest_frame);
    application.match().settle(application.pixels());
    application.frame(0);
    io::write_file(file, io::encode_png(application.picture()));
}

bool is_together(const Options& options) {
    return options.verb == Options::Verb::host || options.verb == Options::Verb::join;
}

void open_lobby(Application& application, const Options& options) {
    const ui::PartyMemory how{options.together.address, options.together.password.value_or(""),
                              std::to_string(options.together.port.value_or(together::usual_port))};
    if (options.verb == Options::Verb::join) {
        application.join(options.world.company.value_or(Scenario{}.company), how);
    } else if (options.world.load) {
        application.host(game::read_save(*options.world.load), how);
    } else {
        application.host(options.world.wanted_scenario(options.launch.data / "assets"), how);
    }
}

int run_window(const Options& options) {
    std::optional<Match::Source> source;
    std::optional<career::Career> career;
    if (options.verb == Options::Verb::career) {
        career = open_career(options);
    } else if (options.verb == Options::Verb::replay) {
        source.emplace(game::Playback(game::read_replay(options.replay)));
    } else if (options.world.any() && !is_together(options)) {
        source.emplace(options.world.open(options.launch.data / "assets"));
    }
    Launch launch = options.launch;
    launch.folders = launch.folders.value_or(UserFolders::standard());
    launch.loaded_from = options.world.load.value_or("");
    if (options.view.screenshot) {
        launch.offscreen = launch.visiting = launch.frozen = true;
        launch.size = launch.size.value_or(glm::ivec2(1280, 720));
    }

    Application application = career ? Application(std::move(*career), launch) : Application(launch, std::move(source));
    if (is_together(options)) {
        open_lobby(application, options);
    }
    if (options.verb == Options::Verb::edit) {
        application.edit(options.edited);
    }
    arrange_view(application.match(), options.view);
    if (options.view.screenshot) {
        take_screenshot(application, *options.view.screenshot);
    } else {
        application.run();
    }
    return 0;
}

int run_verb(const Options& options, std::ostream& out, std::ostream& err) {
    switch (options.verb) {
    case Options::Verb::sim: return run_sim(options, out, err);
    case Options::Verb::bench: return run_bench(options, out);
    case Options::Verb::replay:
        return options.watch || options.view.screenshot ? run_window(options) : verify_replay(options, out, err);
    case Options::Verb::career: return options.sim.bot ? run_career_bot(options, out) : run_window(options);
    case Options::Verb::host: return options.together.headless ? run_host(options, out, err) : run_window(options);
    case Options::Verb::join: return options.together.headless ? run_join(options, out, err) : run_window(options);
    case Options::Verb::edit:
    case Options::Verb::play: break;
    }
    return run_window(options);
}

} // namespace

int run_program(const std::vector<std::string>& arguments, const io::Path& data, std::ostream& out, std::ostream& err,
                const std::function<void(const std::string&, int)>& alert) {
    bool has_window = false;
    const auto fail = [&](const std::exception& error, int status) {
        err << "wildcatter: " << error.what() << '\n';
        if (has_window && alert) {
            alert(error.what(), status);
        }
        return status;
    };
    try {
        int status = 0;
        if (std::optional<Options> options = parse_options(arguments, out)) {
            options->launch.data = data;
            const bool plays_career = options->verb == Options::Verb::career && !options->sim.bot;
            const bool opens_lobby = is_together(*options) && !options->together.headless;
            has_window = (options->verb == Options::Verb::play || options->verb == Options::Verb::edit ||
                          plays_career || opens_lobby || options->watch) &&
                         !options->view.screenshot;
            status = run_verb(*options, out, err);
        }
        return out.flush() ? status : throw io::WriteError("standard output cannot be written");
    } catch (const io::InputError& error) {
        return fail(error, 2);
    } catch (const std::exception& error) {
        return fail(error, 1);
    }
}

} // namespace wildcatter::app
