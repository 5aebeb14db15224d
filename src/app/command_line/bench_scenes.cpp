#include "app/command_line/bench_scenes.hpp"

#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::app {

namespace {

/// The first company holds all that can be bought of the last, and takes it over at the next whole second.
void stage_takeover(game::Save& save) {
    save.setup.minutes = 30;
    std::vector<Company>& companies = save.state.companies;
    const std::size_t target = companies.size() - 1;
    for (Company& holder : companies) {
        holder.standing.blocks.at(target) = 0;
    }
    const int kept = companies.back().standing.blocks.at(target) = save.setup.rules.shares.value().founder_blocks;
    companies.front().standing.blocks.at(target) = blocks_in_a_company - kept;
    companies.back().standing.takeover = Takeover{0, to_ticks(1201)};
}

/// Twenty minutes in, with a gusher that has been running for twenty seconds, and a takeover about to happen.
game::Game late_game(const io::Path& assets) {
    game::Save save = showcase_game(assets, 1180).save();
    const Metres half = (save.setup.rules.land.samples - 1) * save.setup.rules.land.spacing / 2;
    Well& well = *std::ranges::min_element(save.state.companies.front().wells, {}, [&](const Well& one) {
        return distance(one.plot.ground.place(), {half, half}) + (one.debit > 0 && one.gauge.pressure > 3 ? 0 : 1e6);
    });
    well.state = WellState::gushing;
    well.gusher = Gusher{};
    game::Game game(std::move(save));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(1199));
    // The bot spends all that it has, which would leave nothing for the bench's blasts and scans.
    save = game.save();
    save.state.companies.front().cash += Money::from(1e6);
    stage_takeover(save);
    game = game::Game(std::move(save));
    game.hand_to_bot(ai::BotKind::expert);
    // In their first second after a load, the bots rebuild their odds maps.
    game.run_to(to_ticks(1200));
    return game;
}

game::Game game_for(BenchScene scene, const io::Path& assets) {
    if (scene == BenchScene::wide) {
        Setup setup = showcase_setup(assets);
        setup.rules.land.samples = 1633;
        game::Game game(std::move(setup));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(300));
        return game;
    }
    return scene == BenchScene::start ? showcase_game(assets, 0) : late_game(assets);
}

/// Half of a career, played by the expert, and then on to this phase.
career::Career career_at(Phase phase, const io::Path& assets) {
    career::Career career = career::new_career(assets, career::load_rules(assets), 7, Skill::normal);
    while (career.state.phase != Phase::over &&
           (2 * career.state.season < career.rules.last_season() || career.state.phase != phase)) {
        career::play_phase(career, ai::BotKind::expert);
    }
    return career;
}

/// Not every spot may be blasted.
command::Blast blast_near(const CompanyView& view, Place middle) {
    Place place = middle;
    for (int step = 1; step < 2000 && !quote(view, command::Blast{place.x, place.z}).allowed(); ++step) {
        place = middle + heading(2.4 * step) * (20 * std::sqrt(step));
    }
    return {place.x, place.z};
}

} // namespace

std::unique_ptr<Application> open_scene(BenchScene scene, Launch launch) {
    const io::Path assets = launch.data / "assets";
    if (scene == BenchScene::title) {
        return std::make_unique<Application>(std::move(launch), std::nullopt);
    }
    if (scene == BenchScene::county || scene == BenchScene::town) {
        // A visitor is told no story first.
        launch.visiting = true;
        return std::make_unique<Application>(
            career_at(scene == BenchScene::town ? Phase::town : Phase::auction, assets), std::move(launch));
    }
    auto application = std::make_unique<Application>(std::move(launch), game_for(scene, assets));
    Match& match = application->match();
    // The bot's scans and building would otherwise steer the camera and open panels.
    match.desk.follows_events = false;
    if (const std::vector<Well>& wells = match.view().company.wells; !wells.empty()) {
        match.desk.selected = std::ranges::max_element(wells, {}, &Well::debit)->id;
    }
    return application;
}

double time_opening_a_season(Application& application, const io::Path& assets, const io::Path& folder) {
    const io::Path file = folder / "bench.wccareer";
    career::write_career(file, career_at(Phase::lease, assets));
    application.ask(ui::request::OpenCareer{file});
    // The first frame fulfils the request, and the second shows the season.
    return render::time_drawing([&] {
        application.frame(tick_seconds);
        application.frame(tick_seconds);
    });
}

void fly(Application& application, double lap) {
    if (application.screen() != ui::Screen::none) {
        return;
    }
    // Round the middle of the map, turning as it goes and breathing between a close and a wide view.
    constexpr Metres radius = 409.6;
    present::CameraRig& camera = application.match().desk.camera;
    const double angle = present::turn * lap;
    const Metres half = application.match().view().terrain.extent() / 2;
    camera.come_up();
    camera.jump_to({{}, static_cast<float>(950 - 450 * std::cos(2 * angle)), static_cast<float>(angle), 0.56F});
    camera.look_at(Place{half, half} + heading(angle) * radius);
    camera.settle();
}

std::function<void()> plan_disturbance(Application& application, BenchScene scene, int frame, Disturbances& done) {
    if (scene == BenchScene::start || scene == BenchScene::wide || application.screen() != ui::Screen::none ||
        frame < 0) {
        return [] {};
    }
    Match& match = application.match();
    const Place focus = present::to_place(match.desk.camera.camera(application.pixels()).orbit().focus);
    const auto ordering = [&](const Command& command, int& count) {
        return [&, command] { count += static_cast<int>(match.desk.order(match.view(), command)); };
    };
    if (frame % (scene == BenchScene::craters ? 6 : 30) == 0) {
        return ordering(blast_near(match.view(), focus), done.craters);
    }
    if (frame % 30 == 10) {
        return ordering(command::Survey{match.view().catalogue.radars.back().id, {{200, 200}, focus}}, done.scans);
    }
    if (frame % 120 == 50) {
        return [&] {
            application.autosave();
            ++done.autosaves;
        };
    }
    return [] {};
}

} // namespace wildcatter::app
