#include "wildcatter/rules/setup/scenario.hpp"

#include "rules/goals/prose.hpp"
#include "wildcatter/io/image.hpp"
#include "wildcatter/rules/setup/bundle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wildcatter {

namespace {

std::vector<std::string> ids_in(const io::Path& folder) {
    std::vector<std::string> ids;
    for (const io::Path& file : io::list_files(folder, ".toml")) {
        ids.push_back(file.stem().string());
    }
    return ids;
}

io::Path built_in(const io::Path& folder, std::string_view kind, const std::string& id) {
    const std::vector<std::string> ids = ids_in(folder);
    if (std::ranges::find(ids, id) == ids.end()) {
        throw io::InputError(fmt::format("no {} called \"{}\": {} holds {}", kind, id, folder.string(),
                                         ids.empty() ? "none" : fmt::to_string(fmt::join(ids, ", "))));
    }
    return folder / (id + ".toml");
}

struct DistrictFile {
    std::vector<District> districts;
    WILDCATTER_FIELDS(districts)
};

struct CampaignFile {
    std::vector<std::string> levels;
    WILDCATTER_FIELDS(levels)

    void check() const { require_within(levels, 1, 100); }
};

/// What it multiplies the rule set's figures by.
struct Difficulty {
    double starting_cash = 1;
    double upkeep = 1;
    double blowout_chance = 1;
    WILDCATTER_FIELDS(starting_cash, upkeep, blowout_chance)

    void check() const {
        for_each_field(*this, [](std::string_view, const double& factor) { require_within(factor, 0, 10); });
    }
};

struct DifficultyFile {
    Difficulty easy;
    Difficulty normal;
    Difficulty hard;
    WILDCATTER_FIELDS(easy, normal, hard)
};

/// Blames a key of the scenario's file, if it came from one.
[[noreturn]] void fail_at(const Scenario& scenario, const std::string& key, const std::string& why) {
    if (scenario.tweaks.file) {
        scenario.tweaks.file->fail({key, why});
    }
    throw io::FieldError(key, why);
}

void set_difficulty(const io::Path& assets, const Scenario& scenario, RuleSet& rules) {
    const auto all = io::TomlFile(assets / "difficulties.toml").as<DifficultyFile>();
    const Difficulty difficulty =
        std::array{all.easy, all.normal, all.hard}.at(static_cast<std::size_t>(scenario.difficulty));
    rules.company.starting_cash =
        scenario.starting_cash.value_or(std::min(1e13, rules.company.starting_cash * difficulty.starting_cash));
    rules.company.upkeep_per_minute = std::min(1.0, rules.company.upkeep_per_minute * difficulty.upkeep);
    if (rules.earth) {
        BlowoutRules& blowouts = rules.earth->blowouts;
        blowouts.chance = std::min(1.0, blowouts.chance * difficulty.blowout_chance);
    }
}

void set_map_size(MapSize size, LandRules& land) {
    constexpr int fewest_cells = 8;
    constexpr int most_cells = 64;
    const int cells = land.samples / cell_quads * quarters_across(size) / 4;
    land.samples = std::clamp(cells, fewest_cells, most_cells) * cell_quads + 1;
}

/// The starters stay as they are, so that every game opens at the same pace.
void make_oil_outlast(int minutes, RuleSet& rules) {
    constexpr double densest = 0.1;
    GeologyRules& geology = rules.geology;
    const double times =
        std::clamp(60 * minutes / rules.match->oil_lasts, 1.0, std::min(100.0, densest / geology.barrels_per_m3));
    geology.barrels_per_m3 = std::min(densest, geology.barrels_per_m3 * times);
    geology.starters.oil_share = std::max(0.01, geology.starters.oil_share.value_or(1) / times);
}

void choose_equipment(const Scenario& scenario, Catalogue& catalogue) {
    std::vector<std::string> unknown = scenario.equipment;
    for_each_field(catalogue, [&](std::string_view, auto& types) {
        const auto is_left_out = [&](const auto& type) { return std::ranges::count(scenario.equipment, type.id) == 0; };
        if (!std::ranges::all_of(types, is_left_out)) {
            std::erase_if(types, is_left_out);
        }
        std::erase_if(unknown, [&](const std::string& id) { return find_id(types, id) != nullptr; });
    });
    if (!unknown.empty()) {
        fail_at(scenario, "equipment", fmt::format("the catalogue has no \"{:.40}\"", unknown.front()));
    }
}

RivalryRules cast_rivals(const io::Path& assets, const Scenario& scenario, int usual) {
    const io::TomlFile file(assets / "rivals.toml");
    auto rivalry = file.as<RivalryRules>();
    if (rivalry.cast.size() < max_rivals) {
        file.fail({"cast", "must name three companies"});
    }
    scenario.leases.lay_over("leases", rivalry.leases);
    std::ranges::copy(scenario.cast, rivalry.cast.begin());
    rivalry.cast.resize(scenario.rivals.value_or(std::min(
        scenario.cast.empty() ? usual : static_cast<int>(scenario.cast.size()), max_rivals + 1 - scenario.players)));
    for (Rival& rival : rivalry.cast) {
        rival.skill = rival.skill.value_or(scenario.skill.value_or(scenario.difficulty));
    }
    for (int player = scenario.players; player > 1; --player) {
        rivalry.cast.insert(rivalry.cast.begin(), {fmt::format("Player {}", player)});
    }
    return rivalry;
}

/// The checks that take the scenario and its rules together.
void check_together(const io::Path& assets, const Scenario& scenario, const Setup& setup) {
    try {
        setup.check();
        setup.rules.check();
    } catch (const BadField& bad) {
        if (bad.field == &setup.districts && !scenario.tweaks.file) {
            io::TomlFile(assets / "districts.toml").fail({"districts", bad.what()});
        }
        if (bad.field == &setup.rules.land) {
            fail_at(scenario, "map", bad.what());
        }
        const char* other = bad.field == &setup.rivalry ? "rivals" : "tweaks";
        fail_at(scenario, bad.field == &setup.fields ? "fields" : other, bad.what());
    }
}

} // namespace

void Scenario::check() const {
    check_choices(*this);
    check_placements(*this);
    require(rivals.value_or(0) >= 0 && rivals.value_or(0) <= max_rivals, rivals, "must be from 0 to 3");
    require(starting_cash.value_or(0) >= 0 && starting_cash.value_or(0) <= 1e13, starting_cash,
            "must be from 0 to 1e13");
    require_within(cast, 0, max_rivals);
    require_within(players, 1, max_rivals + 1);
    require(players + rivals.value_or(0) <= max_rivals + 1, players,
            "with the rivals, must come to four companies at most");
    require_letters(title, 0, max_title_letters);
    require_letters(story, 0, max_story_letters);
    require_letters(twist, 0, max_sentence_letters);
}

std::vector<std::string> rule_set_ids(const io::Path& assets) {
    return ids_in(assets / "rules");
}

std::vector<std::string> campaign_ids(const io::Path& assets) {
    return io::TomlFile(assets / "campaign.toml").as<CampaignFile>().levels;
}

Scenario daily_challenge(std::string_view date) {
    Random dice{derive_seed(0, date)};
    Scenario scenario{.seed = dice.below(1'000'000), .minutes = 15, .map = MapSize::small};
    scenario.roughness = 0.5 + 0.25 * static_cast<double>(dice.below(5));
    scenario.richness = 1 + 0.25 * static_cast<double>(dice.below(4));
    scenario.rivals = 1 + static_cast<int>(dice.below(max_rivals));
    return scenario;
}

Scenario read_scenario(const io::Path& assets, const std::shared_ptr<const io::TomlFile>& toml, const std::string& id) {
    auto scenario = toml->as<Scenario>(io::Missing::keep_default);
    scenario.tweaks = scenario.catalogue = scenario.leases = {toml, id};
    const auto expect = [&](const char* key, const char* folder, std::string_view kind, const std::string& name) {
        try {
            built_in(assets / folder, kind, name);
        } catch (const io::InputError& error) {
            toml->fail({key, error.what()});
        }
    };
    expect("rules", "rules", "rule set", scenario.rules);
    if (!scenario.palette.empty()) {
        expect("palette", "palettes", "palette", scenario.palette);
    }
    return scenario;
}

io::Path locate_heightmap(const io::TomlFile& toml, const io::Path& scenario, const std::string& written) {
    if (is_bundle(scenario)) {
        return scenario;
    }
    // Links are followed first, since one could lead out of the folder.
    std::error_code failure;
    const io::Path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(scenario, failure).parent_path(), failure);
    const io::Path within = std::filesystem::weakly_canonical(folder / written, failure).lexically_relative(folder);
    if (failure || within.empty() || *within.begin() == "..") {
        toml.fail({"heightmap", "must be a file in the scenario's own folder: copy it there, and give only its name"});
    }
    return scenario.parent_path() / written;
}

Scenario load_scenario(const io::Path& assets, const std::string& name) {
    const io::Path given = name;
    const bool is_file = given.has_extension() || given.has_parent_path();
    const io::Path file = is_file ? given : built_in(assets / "scenarios", "scenario", name);
    const auto toml = std::make_shared<const io::TomlFile>(file.string(), read_scenario_text(file));
    // A file of the player's own never takes a medal from the level of the same name.
    const std::string own_name = file.filename().string() + (file.has_extension() ? "" : ".toml");
    Scenario scenario = read_scenario(assets, toml, is_file ? own_name : name);
    if (scenario.heightmap) {
        scenario.heightmap = locate_heightmap(*toml, file, *scenario.heightmap).string();
    }
    return scenario;
}

Setup load_setup(const io::Path& assets, const Scenario& scenario) {
    Setup setup = assemble_setup(assets, scenario);
    for (const Mistake& mistake : find_mistakes(setup)) {
        fail_at(scenario, mistake.key, mistake.why.english());
    }
    return setup;
}

Setup assemble_setup(const io::Path& assets, const Scenario& scenario) {
    Setup setup{.seed = scenario.seed,
                .roughness = scenario.roughness,
                .richness = scenario.richness,
                .goal = scenario.goal,
                .company = scenario.company,
                .fields = scenario.fields,
                .events = scenario.events,
                .more_players = static_cast<std::uint32_t>(scenario.players - 1),
                .minutes = scenario.minutes,
                .placed = {scenario.shapes, scenario.bodies, scenario.camps, scenario.buyers, scenario.wells,
                           scenario.roads, scenario.debt}};
    setup.rules = io::TomlFile(built_in(assets / "rules", "rule set", scenario.rules)).as<RuleSet>();
    setup.catalogue = io::TomlFile(assets / "catalogue.toml").as<Catalogue>();
    scenario.tweaks.lay_over("tweaks", setup.rules);
    scenario.catalogue.lay_over("catalogue", setup.catalogue);
    set_difficulty(assets, scenario, setup.rules);
    // An old debt is no reason to foreclose in the first minute.
    setup.rules.company.credit_limit = std::min(1e9, setup.rules.company.credit_limit + scenario.debt);
    set_map_size(scenario.map, setup.rules.land);
    if (scenario.minutes && setup.rules.match) {
        make_oil_outlast(*scenario.minutes, setup.rules);
    }
    if (scenario.goal && !scenario.minutes) {
        // A level is a race for its goal.
        setup.rules.shares.reset();
    }
    choose_equipment(scenario, setup.catalogue);
    if (setup.rules.haulage) {
        setup.districts = io::TomlFile(assets / "districts.toml").as<DistrictFile>().districts;
    }
    setup.rivalry = cast_rivals(assets, scenario, setup.rules.rivals);
    const bool has_code = !scenario.tweaks.file && !scenario.heightmap &&
                          scenario.skill.value_or(scenario.difficulty) == scenario.difficulty &&
                          !scenario.starting_cash && scenario.players == 1;
    setup.briefing = {
        scenario.tweaks.name, scenario.title,
        scenario.story,       scenario.twist,
        scenario.palette,     has_code ? share_code(scenario, static_cast<int>(setup.rivalry.cast.size())) : "",
        scenario.tools,       scenario.tutorial};
    check_together(assets, scenario, setup);
    if (scenario.heightmap) {
        const HeightmapFile file = read_heightmap_file(*scenario.heightmap);
        setup.heightmap = Heightmap::from_elevations(
            io::decode_elevations(file.name, file.content.bytes, scenario.heightmap_encoding),
            setup.rules.land.samples);
    }
    return setup;
}

} // namespace wildcatter
