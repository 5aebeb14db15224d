#include "wildcatter/app/menu_facts.hpp"

#include "io/platform/platform.hpp"
#include "wildcatter/career/career.hpp"
#include "wildcatter/io/errors.hpp"
#include "wildcatter/present/survey/pictures.hpp"
#include "wildcatter/rules/setup/bundle.hpp"
#include "wildcatter/sim/geology/landscape.hpp"

#include <fmt/chrono.h>

namespace wildcatter::app {

ui::MenuFacts read_menu_facts(const io::Path& assets) {
    ui::MenuFacts facts{.version = WILDCATTER_VERSION};
    for (const std::string& id : rule_set_ids(assets)) {
        const RuleSet rules = load_setup(assets, {.rules = id}).rules;
        facts.rules.push_back({id, rules.name, rules.blurb, rules.rivals});
    }
    facts.today = today_in_utc();
    facts.example = load_setup(assets, {});
    for (const std::string& id : campaign_ids(assets)) {
        facts.campaign.push_back({id, load_scenario(assets, id), "", assets / "scenarios" / (id + ".toml")});
    }
    for (const io::Path& file : io::list_files(assets / "scenarios", ".toml")) {
        if (const Scenario scenario = load_scenario(assets, file.string()); scenario.goal && scenario.title.empty()) {
            facts.goals.push_back(*scenario.goal);
        }
    }
    return facts;
}

std::vector<ui::Level> read_own_levels(const io::Path& assets, const io::Path& folder) {
    std::vector<ui::Level> levels;
    std::vector<io::Path> files = io::list_files(folder, ".toml");
    std::ranges::move(io::list_files(folder, bundle_extension), std::back_inserter(files));
    for (const io::Path& file : files) {
        ui::Level& level = levels.emplace_back(ui::Level{.id = file.filename().string(), .file = file});
        try {
            level.scenario = load_scenario(assets, file.string());
        } catch (const io::InputError& error) {
            level.fault = error.what();
        }
    }
    return levels;
}

std::vector<ui::CareerListing> list_careers(const io::Path& folder, std::span<const ui::CareerListing> known) {
    std::vector<ui::CareerListing> listings;
    for (const io::Path& file : io::list_files(folder, career::career_extension)) {
        ui::CareerListing& listing = listings.emplace_back(ui::CareerListing{file, io::platform::written_at(file)});
        if (const auto before = std::ranges::find(known, file, &ui::CareerListing::path);
            before != known.end() && before->written == listing.written) {
            listing = *before;
            continue;
        }
        try {
            const career::Career career = career::read_career(file);
            listing.state = career.state;
            listing.last_season = career.rules.last_season();
        } catch (const io::InputError& error) {
            listing.fault = error.what();
        }
    }
    std::ranges::stable_sort(listings, std::greater{}, &ui::CareerListing::written);
    return listings;
}

std::string today_in_utc() {
    return fmt::format("{:%F}", fmt::gmtime(std::time(nullptr)));
}

ui::LandPreview preview_land(const io::Path& assets, const present::Style& style, const Scenario& scenario) {
    try {
        const Terrain terrain = sim::make_terrain(load_setup(assets, scenario));
        return {ui::land_of(scenario), present::paint_map(terrain, present::make_ground(terrain, style), style, 400)};
    } catch (const io::InputError& error) {
        return {.of = ui::land_of(scenario), .fault = error.what()};
    }
}

} // namespace wildcatter::app
