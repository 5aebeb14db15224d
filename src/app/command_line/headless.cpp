#include "app/command_line/verbs.hpp"
#include "io/platform/platform.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/game/report.hpp"
#include "wildcatter/game/script.hpp"
#include "wildcatter/sim/geology/geology.hpp"

#include <fmt/format.h>

namespace wildcatter::app {

namespace {

/// A line on a terminal that is rewritten as the work goes on, and wiped at the end.
class ProgressLine {
public:
    ProgressLine(std::ostream& err, Tick end) : err_(err), end_(end) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { show(""); }

    void reach(Tick tick) {
        if (tick % (60 * ticks_per_second) == 0) {
            show(format_duration(to_seconds(tick)) + " of " + format_duration(to_seconds(end_)));
        }
    }

private:
    void show(const std::string& text) {
        if (on_terminal_) {
            err_ << "\r\033[K" << text << std::flush;
        }
    }

    std::ostream& err_;
    Tick end_;
    bool on_terminal_ = io::platform::error_listener() == io::platform::Listener::terminal;
};

} // namespace

void refuse_clashes(const Options& options) {
    const SimOptions& sim = options.sim;
    std::map<io::Path, std::string_view> taken;
    const auto claim = [&](std::string_view flag, const std::optional<std::string>& file) {
        std::error_code unknown;
        if (!file || std::filesystem::is_other(*file, unknown)) {
            return;
        }
        const auto [claimed, is_new] =
            taken.emplace(std::filesystem::weakly_canonical(std::filesystem::absolute(*file), unknown), flag);
        if (!is_new && !unknown && !(claimed->second == "--load" && flag == "--save")) {
            throw io::InputError(fmt::format("{} and {} both name {}", claimed->second, flag, *file));
        }
    };
    claim("--load", options.world.load);
    claim("--heightmap", options.world.heightmap);
    claim("--commands", sim.commands);
    claim("--scenario",
          io::Path(options.world.scenario.value_or("")).has_extension() ? options.world.scenario : std::nullopt);
    claim("--save", sim.save);
    claim("--record", sim.record);
    claim("--trace", sim.trace);
}

int run_sim(const Options& options, std::ostream& out, std::ostream& err) {
    const SimOptions& sim = options.sim;
    refuse_clashes(options);
    const game::Script script =
        sim.commands ? game::parse_script(*sim.commands, io::read_file(*sim.commands, game::max_script_bytes))
                     : game::Script{};
    game::Game game = options.world.open(options.launch.data / "assets");
    if (const auto warning = sim::richness_warning(game.world().stage->setup, game.world().stage->terrain);
        warning && !options.world.load) {
        err << "wildcatter: " << *warning << '\n';
    }
    const CompanyId players = game.world().stage->setup.players();
    if (sim.later_bots.size() >= players) {
        throw io::InputError(
            fmt::format("--bot: {} bots are named, for {} player(s)", sim.later_bots.size() + 1, players));
    }
    for (CompanyId player = 0; sim.bot && player <= sim.later_bots.size(); ++player) {
        game.hand_to_bot(player, player == 0 ? *sim.bot : sim.later_bots[player - 1]);
    }
    if (sim.without) {
        game.forbid_bot(0, *sim.without);
    }
    const Tick start = game.tick();
    const Tick end = start + to_ticks(sim.seconds.value_or(0));
    if (to_seconds(end) > max_game_seconds) {
        throw io::InputError(fmt::format("--seconds: a game can last at most {:.0f} seconds in all", max_game_seconds));
    }

    std::string trace(game::trace_header);
    const game::ScriptResult result = [&] {
        ProgressLine progress(err, end);
        return game::run_script(game, script, end, [&] {
            trace += sim.trace ? game::trace_row(game.view()) : "";
            progress.reach(game.tick());
        });
    }();
    if (!result.skipped.empty()) {
        err << fmt::format("wildcatter: {}: {} line(s) not run, the first being line {}: this run covers \"at\" from "
                           "{} up to, but not including, {}\n",
                           sim.commands.value_or(""), result.skipped.size(), result.skipped.front(), to_seconds(start),
                           to_seconds(end));
    }

    if (sim.save) {
        game::write_save(*sim.save, game.save());
    }
    if (sim.record) {
        game::Replay replay = game.replay();
        replay.refused = result.refused;
        game::write_replay(*sim.record, replay);
    }
    if (sim.trace) {
        io::write_file(*sim.trace, trace);
    }
    out << game::make_report(game.world(), result.refused, sim.reveal).text(2) << '\n';
    return 0;
}

int verify_replay(const Options& options, std::ostream& out, std::ostream& err) {
    game::Playback playback(game::read_replay(options.replay));
    if (playback.resynchronises()) {
        err << fmt::format("wildcatter: {} was recorded by simulation version {} and this is version {}, so it is "
                           "resynchronised at each keyframe, not verified\n",
                           options.replay, playback.replay().simulation, sim::simulation_version);
    }
    for (ProgressLine progress(err, playback.replay().last_tick()); !playback.finished() && !playback.divergence();) {
        playback.step();
        playback.take_events();
        progress.reach(playback.world().state.tick);
    }
    if (const std::optional<game::Divergence>& divergence = playback.divergence()) {
        err << fmt::format("wildcatter: {} diverges at tick {}: {}\n", options.replay, divergence->tick,
                           divergence->detail);
        return 1;
    }
    out << game::make_report(playback.world(), playback.replay().refused, options.sim.reveal).text(2) << '\n';
    return 0;
}

} // namespace wildcatter::app
