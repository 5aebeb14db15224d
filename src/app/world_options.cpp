#include "wildcatter/app/options.hpp"
#include "wildcatter/io/codec.hpp"

#include <fmt/core.h>

namespace wildcatter::app {

game::Game WorldOptions::open(const io::Path& assets) const {
    if (load) {
        return game::Game(game::read_save(*load));
    }
    Scenario wanted = scenario ? load_scenario(assets, *scenario) : Scenario{};
    if (code) {
        wanted = io::naming("--code", [&] { return from_share_code(*code); });
    }
    wanted.difficulty = difficulty.value_or(wanted.difficulty);
    wanted.seed = seed.value_or(wanted.seed);
    wanted.rules = rules.value_or(wanted.rules);
    wanted.heightmap = heightmap ? heightmap : wanted.heightmap;
    wanted.rivals = rivals ? rivals : wanted.rivals;
    wanted.skill = skill ? skill : wanted.skill;
    wanted.company = company.value_or(wanted.company);
    wanted.roughness = roughness.value_or(wanted.roughness);
    wanted.richness = richness.value_or(wanted.richness);

    // A name that would not come back from a save as it went in is refused now.
    if (wanted.company.size() > max_name_bytes ||
        io::Document::parse(io::to_document(wanted.company).text()).reader().text() != wanted.company) {
        throw io::InputError(fmt::format("--company: must be UTF-8 text of at most {} bytes", max_name_bytes));
    }
    return game::Game(load_setup(assets, wanted));
}

} // namespace wildcatter::app
