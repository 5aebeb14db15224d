#include "app/command_line/verbs.hpp"

namespace wildcatter::app {

career::Career open_career(const Options& options) {
    const WorldOptions& world = options.world;
    const io::Path assets = options.launch.data / "assets";
    return world.load ? career::read_career(*world.load)
                      : career::new_career(assets, career::load_rules(assets), world.seed.value_or(1),
                                           world.difficulty.value_or(Skill::normal));
}

int run_career_bot(const Options& options, std::ostream& out) {
    career::Career career = open_career(options);
    const CareerState& state = career.state;
    // A season runs from one auction to the next, so one that was saved in town is finished first.
    const std::size_t seasons = state.firms[0].seasons.size() + options.seasons.value_or(career.rules.last_season());
    while (state.phase != Phase::over && options.seasons != 0 &&
           (state.firms[0].seasons.size() < seasons || state.phase > Phase::lease)) {
        career::play_phase(career, *options.sim.bot);
    }
    if (options.sim.save) {
        career::write_career(*options.sim.save, career);
    }
    out << career::make_report(career).text(2) << '\n';
    return 0;
}

} // namespace wildcatter::app
