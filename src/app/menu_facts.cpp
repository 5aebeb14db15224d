#include "wildcatter/app/menu_facts.hpp"

#include "wildcatter/io/errors.hpp"
#include "wildcatter/present/pictures.hpp"
#include "wildcatter/sim/landscape.hpp"

namespace wildcatter::app {

ui::MenuFacts read_menu_facts(const io::Path& assets) {
    ui::MenuFacts facts{.version = WILDCATTER_VERSION};
    for (const std::string& id : rule_set_ids(assets)) {
        const RuleSet rules = load_setup(assets, {.rules = id}).rules;
        facts.rules.push_back({id, rules.name, rules.blurb, rules.rivals});
    }
    for (const io::Path& file : io::list_files(assets / "scenarios", ".toml")) {
        if (const std::optional<Goal> goal = load_scenario(assets, file.string()).goal) {
            facts.goals.push_back(*goal);
        }
    }
    return facts;
}

Hash land_of(const Scenario& scenario) {
    return Hash{}
        .add(scenario.rules)
        .add(scenario.seed)
        .add(scenario.roughness)
        .add(scenario.heightmap)
        .add(scenario.rivals);
}

ui::LandPreview preview_land(const io::Path& assets, const present::Style& style, const Scenario& scenario) {
    try {
        const Terrain terrain = sim::make_terrain(load_setup(assets, scenario));
        return {land_of(scenario), present::paint_map(terrain, present::make_ground(terrain, style), style)};
    } catch (const io::InputError& error) {
        return {.of = land_of(scenario), .fault = error.what()};
    }
}

} // namespace wildcatter::app
