#include "wildcatter/rules/setup.hpp"

#include "wildcatter/io/toml.hpp"
#include "wildcatter/rules/company.hpp"

#include <fmt/format.h>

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

template <class T>
void check_options(const T& options) {
    require_within(options.company, 1, max_name_bytes);
    require_within(options.roughness, roughness_range.low, roughness_range.high);
    require_within(options.richness, richness_range.low, richness_range.high);
}

} // namespace

void Setup::check() const {
    require(rivalry.cast.empty() || (rules.land.samples - 1) * rules.land.spacing >= 2000, rivalry,
            "needs a map at least 2000 m across");
    require_within(districts, 0, 100);
    for (const MarketRules& market : rules.markets) {
        const auto works = std::ranges::find(districts, market.id, &District::founds);
        const auto has_customer = [](const std::string& row) { return row.find('@') != std::string::npos; };
        require(!rules.haulage || (works != districts.end() &&
                                   (&market != rules.markets.data() || std::ranges::any_of(works->plan, has_customer))),
                districts, "must found each buyer, the first with a delivery point");
    }
    check_options(*this);
}

void Scenario::check() const {
    require(rivals.value_or(0) >= 0 && rivals.value_or(0) <= max_rivals, rivals, "must be from 0 to 3");
    check_options(*this);
    require(starting_cash.value_or(0) >= 0 && starting_cash.value_or(0) <= 1e13, starting_cash,
            "must be from 0 to 1e13");
}

std::vector<std::string> rule_set_ids(const io::Path& assets) {
    return ids_in(assets / "rules");
}

Scenario load_scenario(const io::Path& assets, const std::string& name) {
    const io::Path given = name;
    const io::Path file =
        given.has_extension() || given.has_parent_path() ? given : built_in(assets / "scenarios", "scenario", name);
    const io::TomlFile toml(file);
    auto scenario = toml.as<Scenario>(io::Missing::keep_default);
    try {
        built_in(assets / "rules", "rule set", scenario.rules);
    } catch (const io::InputError& error) {
        toml.fail({"rules", error.what()});
    }
    if (scenario.heightmap) {
        scenario.heightmap = (file.parent_path() / *scenario.heightmap).string();
    }
    return scenario;
}

Setup load_setup(const io::Path& assets, const Scenario& scenario) {
    Setup setup{.seed = scenario.seed,
                .roughness = scenario.roughness,
                .richness = scenario.richness,
                .goal = scenario.goal,
                .company = scenario.company};
    setup.rules = io::TomlFile(built_in(assets / "rules", "rule set", scenario.rules)).as<RuleSet>();
    setup.catalogue = io::TomlFile(assets / "catalogue.toml").as<Catalogue>();
    if (setup.rules.haulage) {
        const io::TomlFile file(assets / "districts.toml");
        setup.districts = file.as<DistrictFile>().districts;
        try {
            setup.check();
        } catch (const BadField& bad) {
            if (bad.field == &setup.districts) {
                file.fail({"districts", bad.what()});
            }
        }
    }
    const io::TomlFile rivals(assets / "rivals.toml");
    setup.rivalry = rivals.as<RivalryRules>();
    if (setup.rivalry.cast.size() < max_rivals) {
        rivals.fail({"cast", "must name three companies"});
    }
    setup.rivalry.cast.resize(scenario.rivals.value_or(setup.rules.rivals));
    for (Rival& rival : setup.rivalry.cast) {
        rival.skill = rival.skill.value_or(scenario.skill);
    }
    setup.rules.company.starting_cash = scenario.starting_cash.value_or(setup.rules.company.starting_cash);
    if (scenario.heightmap) {
        const std::string bytes = io::read_file(*scenario.heightmap, io::max_image_bytes);
        const io::GreyImage image = io::naming(*scenario.heightmap, [&] { return io::decode_grey_png(bytes); });
        setup.heightmap = Heightmap::from(image, setup.rules.land.samples);
    }
    return setup;
}

} // namespace wildcatter
