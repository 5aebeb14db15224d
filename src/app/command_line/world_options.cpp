#include "wildcatter/app/options.hpp"
#include "wildcatter/io/codec.hpp"

#include <fmt/format.h>

namespace wildcatter::app {

namespace {

/// Only that earns its medal. A flag that repeats what the level says alters nothing.
bool is_the_level_as_written(const io::Path& assets, const Scenario& level, const Setup& played) {
    try {
        return Hash{}.add(load_setup(assets, level)) == Hash{}.add(played);
    } catch (const io::InputError&) {
        // A flag has replaced what is wrong with it.
        return false;
    }
}

} // namespace

Scenario WorldOptions::wanted_scenario(const io::Path& assets) const {
    Scenario wanted = scenario ? load_scenario(assets, *scenario) : Scenario{};
    if (code) {
        wanted = io::naming("--code", [&] { return from_share_code(*code); });
    }
    wanted.company = company.value_or(wanted.company);
    wanted.difficulty = difficulty.value_or(wanted.difficulty);
    wanted.seed = seed.value_or(wanted.seed);
    wanted.rules = rules.value_or(wanted.rules);
    wanted.heightmap = heightmap ? heightmap : wanted.heightmap;
    wanted.rivals = rivals ? rivals : wanted.rivals;
    wanted.skill = skill ? skill : wanted.skill;
    wanted.players = players.value_or(wanted.players);
    wanted.minutes = minutes ? minutes : wanted.minutes;
    wanted.map = map.value_or(wanted.map);
    if (wanted.players + wanted.rivals.value_or(0) > max_rivals + 1) {
        throw io::InputError(fmt::format("--players and --rivals: {} and {} are more than four companies",
                                         wanted.players, *wanted.rivals));
    }
    wanted.heightmap_encoding = heightmap_encoding ? heightmap_encoding : wanted.heightmap_encoding;
    wanted.roughness = roughness.value_or(wanted.roughness);
    wanted.richness = richness.value_or(wanted.richness);

    // A name that would not come back from a save as it went in is refused now.
    if (wanted.company.size() > max_name_bytes ||
        io::Document::parse(io::to_document(wanted.company).text()).reader().text() != wanted.company) {
        throw io::InputError(fmt::format("--company: must be UTF-8 text of at most {} bytes", max_name_bytes));
    }
    if (heightmap_encoding && !wanted.heightmap) {
        throw io::InputError("--heightmap-encoding: there is no heightmap");
    }
    return wanted;
}

game::Game WorldOptions::open(const io::Path& assets) const {
    if (load) {
        return game::Game(game::read_save(*load));
    }
    Setup setup = load_setup(assets, wanted_scenario(assets));
    if (scenario &&
        !is_the_level_as_written(assets, WorldOptions{.scenario = scenario, .company = company}.wanted_scenario(assets),
                                 setup)) {
        setup.briefing.id.clear();
    }
    return game::Game(std::move(setup));
}

} // namespace wildcatter::app
