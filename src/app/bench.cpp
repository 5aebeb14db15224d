#include "verbs.hpp"
#include "wildcatter/io/codec.hpp"

#include <sys/resource.h>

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
    WILDCATTER_FIELDS(renderer, scene, quality, frames, frame_ms_median, frame_ms_p99, frame_ms_max, baseline_ms,
                      triangles, draw_calls, cells_drawn, cells_total, peak_rss_mb)
};

/// By nearest rank.
template <class T>
T percentile(std::vector<T> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

/// One lap of the middle of the map, turning as it goes and breathing between a close and a wide view.
void fly(present::CameraRig& camera, const Terrain& terrain, double lap) {
    const double angle = present::turn * lap;
    const Metres half = terrain.extent() / 2;
    camera.jump_to({{}, static_cast<float>(950 - 450 * std::cos(2 * angle)), static_cast<float>(angle), 0.56F});
    camera.look_at(Place{half, half} + heading(angle) * (0.4 * half));
    camera.settle();
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace

int run_bench(const Options& options, std::ostream& out) {
    constexpr int warm_up = 8;
    BenchReport report{.scene = options.scene.value_or(BenchScene::start),
                       .quality = options.launch.quality.value_or(present::Quality::low)};
    Application application(
        {.data = options.launch.data,
         .size = options.launch.size.value_or(glm::ivec2(1280, 720)),
         .quality = report.quality,
         .offscreen = true,
         .visiting = true},
        showcase_game(options.launch.data / "assets", report.scene == BenchScene::start ? 0 : 1200));
    Match& match = application.match();
    // The bot's scans and building would otherwise steer the camera and open panels.
    match.desk.follows_events = false;
    if (const std::vector<Well>& wells = match.view().company.wells; !wells.empty()) {
        match.desk.selected = std::ranges::max_element(wells, {}, &Well::debit)->id;
    }

    const int frames = options.frames.value_or(120);
    std::vector<double> frame_times;
    std::vector<double> baseline_times;
    std::array<std::vector<std::size_t>, 3> counts;
    for (int frame = -warm_up; frame < frames; ++frame) {
        fly(match.desk.camera, match.view().terrain, static_cast<double>(frame) / frames);
        if (report.scene == BenchScene::craters && frame >= 0 && frame % 6 == 0) {
            const glm::vec3 focus = match.desk.camera.camera(application.pixels()).orbit().focus;
            match.desk.order(match.view(), command::Blast{focus.x, focus.z});
        }
        // The two take turns, so that a busy spell on the machine slows both alike.
        const double frame_time = render::time_drawing([&] { application.frame(tick_seconds); });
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
    report.triangles = percentile(counts[0], 0.5);
    report.draw_calls = percentile(counts[1], 0.5);
    report.cells_drawn = percentile(counts[2], 0.5);
    report.cells_total = match.diorama.ground()->cells.size();
    report.peak_rss_mb = peak_megabytes();
    out << io::to_document(report).text(2) << '\n';
    return 0;
}

} // namespace wildcatter::app
