#include "app/command_line/verbs.hpp"
#include "io/platform/platform.hpp"
#include "wildcatter/io/codec.hpp"

#include <cstdlib>
#include <filesystem>

namespace wildcatter::app {

namespace {

struct Disturbances {
    int craters = 0;
    int scans = 0;
    int autosaves = 0;
    WILDCATTER_FIELDS(craters, scans, autosaves)
};

struct BenchReport {
    std::string renderer;
    BenchScene scene{};
    present::Quality quality{};
    std::size_t frames = 0;
    double frame_ms_median = 0;
    double frame_ms_p99 = 0;
    double frame_ms_max = 0;
    double baseline_ms = 0;
    /// These three are medians over the frames.
    std::size_t triangles = 0;
    std::size_t draw_calls = 0;
    std::size_t cells_drawn = 0;
    std::size_t cells_total = 0;
    double peak_rss_mb = 0;
    /// What was in the game at the last frame.
    std::size_t wells = 0;
    std::size_t vehicles = 0;
    Barrels spilled = 0;
    /// What happened during the timed frames.
    Disturbances disturbances;
    /// In the cutaway's scene: the median frame from the same places, with the land whole.
    std::optional<double> surface_ms;
    WILDCATTER_FIELDS(renderer, scene, quality, frames, frame_ms_median, frame_ms_p99, frame_ms_max, baseline_ms,
                      triangles, draw_calls, cells_drawn, cells_total, peak_rss_mb, wells, vehicles, spilled,
                      disturbances, surface_ms)
};

/// By nearest rank.
template <class T>
T percentile(std::vector<T> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

/// One lap of the middle of the map, turning as it goes and breathing between a close and a wide view.
void fly(present::CameraRig& camera, const Terrain& terrain, double lap) {
    constexpr Metres radius = 409.6;
    const double angle = present::turn * lap;
    const Metres half = terrain.extent() / 2;
    camera.come_up();
    camera.jump_to({{}, static_cast<float>(950 - 450 * std::cos(2 * angle)), static_cast<float>(angle), 0.56F});
    camera.look_at(Place{half, half} + heading(angle) * radius);
    camera.settle();
}

/// Twenty minutes in, with a gusher that has been running for twenty seconds.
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

/// Stands in for the player's folders while the bench runs.
class SpareFolder {
public:
    SpareFolder() = default;
    SpareFolder(const SpareFolder&) = delete;
    SpareFolder& operator=(const SpareFolder&) = delete;
    ~SpareFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    UserFolders folders() const { return {path_, path_}; }

private:
    io::Path path_ = io::platform::make_temporary_folder();
};

/// Not every spot may be blasted.
command::Blast blast_near(const CompanyView& view, Place middle) {
    Place place = middle;
    for (int step = 1; step < 2000 && !quote(view, command::Blast{place.x, place.z}).allowed(); ++step) {
        place = middle + heading(2.4 * step) * (20 * std::sqrt(step));
    }
    return {place.x, place.z};
}

/// Blasts, scans and autosaves far more often than play would, so that they count in the slowest frames.
void disturb(Application& application, BenchScene scene, int frame, Disturbances& done) {
    if (scene == BenchScene::start || scene == BenchScene::wide || frame < 0) {
        return;
    }
    present::Desk& desk = application.match().desk;
    const CompanyView view = application.match().view();
    const Place focus = present::to_place(desk.camera.camera(application.pixels()).orbit().focus);
    if (frame % (scene == BenchScene::craters ? 6 : 30) == 0) {
        done.craters += static_cast<int>(desk.order(view, blast_near(view, focus)));
    } else if (frame % 30 == 10) {
        done.scans +=
            static_cast<int>(desk.order(view, command::Survey{view.catalogue.radars.back().id, {{200, 200}, focus}}));
    } else if (frame % 120 == 50) {
        application.autosave();
        ++done.autosaves;
    }
}

void count_scene(const sim::World& world, BenchReport& report) {
    report.vehicles = world.state.transport.vehicles.size();
    for (const Company& company : world.state.companies) {
        report.wells += company.wells.size();
        report.spilled += company.oil.spilled.barrels();
    }
}

} // namespace

int run_bench(const Options& options, std::ostream& out) {
    constexpr int warm_up = 8;
    BenchReport report{.scene = options.scene.value_or(BenchScene::start),
                       .quality = options.launch.quality.value_or(present::Quality::low)};
    const SpareFolder spare;
    Application application({.data = options.launch.data,
                             .folders = spare.folders(),
                             .size = options.launch.size.value_or(glm::ivec2(1280, 720)),
                             .quality = report.quality,
                             .hour = options.launch.hour,
                             .offscreen = true,
                             .silent = true},
                            game_for(report.scene, options.launch.data / "assets"));
    Match& match = application.match();
    // The bot's scans and building would otherwise steer the camera and open panels.
    match.desk.follows_events = false;
    if (const std::vector<Well>& wells = match.view().company.wells; !wells.empty()) {
        match.desk.selected = std::ranges::max_element(wells, {}, &Well::debit)->id;
    }

    const int frames = options.frames.value_or(120);
    std::vector<double> frame_times;
    std::vector<double> baseline_times;
    std::vector<double> surface_times;
    std::array<std::vector<std::size_t>, 3> counts;
    for (int frame = -warm_up; frame < frames; ++frame) {
        fly(match.desk.camera, match.view().terrain, static_cast<double>(frame) / frames);
        if (report.scene == BenchScene::cutaway) {
            const double surface_time = render::time_drawing([&] { application.frame(tick_seconds); });
            surface_times.insert(surface_times.end(), frame >= 0 ? 1 : 0, surface_time);
            match.desk.camera.open_cut(present::cut_ranges(match.view().catalogue).back());
            match.desk.camera.settle();
        }

        // The two take turns, so that a busy spell on the machine slows both alike.
        const double frame_time = render::time_drawing([&] {
            disturb(application, report.scene, frame, report.disturbances);
            application.frame(tick_seconds);
        });
        const present::Scene scene = application.scene();
        const double baseline_time = render::time_drawing([&] { application.renderer().draw_baseline(scene); });
        if (frame >= 0) {
            frame_times.push_back(frame_time);
            baseline_times.push_back(baseline_time);
            counts[0].push_back(application.counts().triangles);
            counts[1].push_back(application.counts().draw_calls);
            counts[2].push_back(scene.cells.size());
        }
    }

    report.renderer = render::renderer_name();
    report.frames = frame_times.size();
    report.frame_ms_median = percentile(frame_times, 0.5);
    report.frame_ms_p99 = percentile(frame_times, 0.99);
    report.frame_ms_max = percentile(frame_times, 1);
    report.baseline_ms = percentile(baseline_times, 0.5);
    report.surface_ms = surface_times.empty() ? std::nullopt : std::optional(percentile(surface_times, 0.5));
    report.triangles = percentile(counts[0], 0.5);
    report.draw_calls = percentile(counts[1], 0.5);
    report.cells_drawn = percentile(counts[2], 0.5);
    report.cells_total = match.diorama.ground()->cells.size();
    report.peak_rss_mb = io::platform::peak_megabytes();
    application.finish_work();
    if (report.disturbances.autosaves > 0 && game::SaveFolder(spare.folders().data).saves().empty()) {
        throw io::WriteError("the bench's autosave was not written");
    }
    count_scene(match.world(), report);
    out << io::to_document(report).text(2) << '\n';
    return 0;
}

} // namespace wildcatter::app
