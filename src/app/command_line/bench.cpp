#include "app/command_line/bench_scenes.hpp"
#include "io/platform/platform.hpp"
#include "wildcatter/io/codec.hpp"

#include <cstdlib>
#include <filesystem>

namespace wildcatter::app {

namespace {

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
    int takeovers = 0;
    /// In the cutaway's scene: the median frame from the same places, with the land whole.
    std::optional<double> surface_ms;
    /// In the title's scene: from the launch to its first frame, and from a click to a season's.
    std::optional<double> launch_ms;
    std::optional<double> season_ms;
    WILDCATTER_FIELDS(renderer, scene, quality, frames, frame_ms_median, frame_ms_p99, frame_ms_max, baseline_ms,
                      triangles, draw_calls, cells_drawn, cells_total, peak_rss_mb, wells, vehicles, spilled,
                      disturbances, takeovers, surface_ms, launch_ms, season_ms)
};

/// By nearest rank.
template <class T>
T percentile(std::vector<T> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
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

void count_scene(const sim::World& world, BenchReport& report) {
    report.vehicles = world.state.transport.vehicles.size();
    for (const Company& company : world.state.companies) {
        report.wells += company.wells.size();
        report.takeovers += company.standing.bought_by ? 1 : 0;
        report.spilled += company.oil.spilled.barrels();
    }
}

void time_frames(Application& application, int frames, BenchReport& report) {
    constexpr int warm_up = 8;
    Match& match = application.match();
    std::vector<double> frame_times;
    std::vector<double> baseline_times;
    std::vector<double> surface_times;
    std::array<std::vector<std::size_t>, 3> counts;
    for (int frame = -warm_up; frame < frames; ++frame) {
        fly(application, static_cast<double>(frame) / frames);
        if (report.scene == BenchScene::cutaway) {
            const double surface_time = render::time_drawing([&] { application.frame(tick_seconds); });
            surface_times.insert(surface_times.end(), frame >= 0 ? 1 : 0, surface_time);
            match.desk.camera.open_cut(present::cut_ranges(match.view().catalogue).back());
            match.desk.camera.settle();
        }

        const std::function<void()> disturb = plan_disturbance(application, report.scene, frame, report.disturbances);
        // The two take turns, so that a busy spell on the machine slows both alike.
        const double frame_time = render::time_drawing([&] {
            disturb();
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
}

} // namespace

int run_bench(const Options& options, std::ostream& out) {
    BenchReport report{.scene = options.scene.value_or(BenchScene::start),
                       .quality = options.launch.quality.value_or(present::Quality::low)};
    const SpareFolder spare;
    std::unique_ptr<Application> application;
    const double opening = render::time_drawing([&] {
        application = open_scene(report.scene, {.data = options.launch.data,
                                                .folders = spare.folders(),
                                                .size = options.launch.size.value_or(glm::ivec2(1280, 720)),
                                                .quality = report.quality,
                                                .hour = options.launch.hour,
                                                .offscreen = true,
                                                .silent = true});
        if (report.scene == BenchScene::title) {
            application->frame(0);
        }
    });
    time_frames(*application, options.frames.value_or(120), report);
    report.peak_rss_mb = io::platform::peak_megabytes();
    application->finish_work();
    if (report.disturbances.autosaves > 0 && game::SaveFolder(spare.folders().data).saves().empty()) {
        throw io::WriteError("the bench's autosave was not written");
    }
    count_scene(application->match().world(), report);
    if (report.scene == BenchScene::title) {
        report.launch_ms = opening;
        report.season_ms = time_opening_a_season(*application, options.launch.data / "assets", spare.folders().data);
    }
    out << io::to_document(report).text(2) << '\n';
    return 0;
}

} // namespace wildcatter::app
