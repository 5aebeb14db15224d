#include "wildcatter/present/scene/look.hpp"

#include "wildcatter/io/toml.hpp"
#include "wildcatter/rules/rivalry/rivalry_rules.hpp"

#include <fmt/format.h>

namespace wildcatter::present {
namespace {

StillLifes read_still_lifes(const io::Path& path, const Style& style) {
    const io::TomlFile file(path);
    auto read = file.as<StillLifes>(io::Missing::keep_default);
    for (std::size_t picture = 0; picture < read.pictures.size(); ++picture) {
        for (std::size_t index = 0; const Part& part : read.pictures[picture].parts) {
            if (find_id(style.materials, part.material) == nullptr) {
                file.fail({fmt::format("pictures[{}].parts[{}].material", picture, index),
                           "is not among the materials in look.toml"});
            }
            ++index;
        }
    }
    return read;
}

} // namespace

std::vector<const std::vector<std::string>*> TownLook::model_lists() const {
    std::vector lists{&houses, &shops, &civic, &props, &lamps, &trucks, &cars};
    std::ranges::transform(works, std::back_inserter(lists), [](const auto& list) { return &list; });
    return lists;
}

void TownLook::check() const {
    require_within(works, 1, 8);
    require_within(paints, 1, 64);
    for (const std::vector<std::string>* list : model_lists()) {
        require_within(*list, 1, 64);
    }
}

void Style::check() const {
    require(!town.paints.empty(), town, "is missing");
    require_within(strata, 1, 32);
    require_within(radar, 2, 32);
    require_within(odds, 2, 32);
    require_within(rivals, max_rivals, max_rivals);
    require_within(trees, 1, 16);
    require_within(rigs, 1, 16);
    for (const auto* ids : {&cabins, &probes, &tanks}) {
        require_within(*ids, 1, 16);
    }
}

void Look::wear(const std::string& palette) {
    style = palettes.at(palettes.contains(palette) ? palette : "");
}

void Look::repaint(std::span<const std::uint32_t> paints) {
    for (CompanyId company = 0; company < paints.size(); ++company) {
        (company == 0 ? style.company : style.rivals[company - 1]) = palettes.at("").paint_of(paints[company]);
    }
}

Look::Look(const io::Path& assets)
    : style(io::TomlFile(assets / "look.toml").as<Style>(io::Missing::keep_default)),
      timeline(io::TomlFile(assets / "daylight.toml").as<Timeline>()),
      effects(io::TomlFile(assets / "effects.toml").as<Effects>()), models(assets / "models", style.materials),
      portraits(io::TomlFile(assets / "portraits.toml").as<Portraits>(io::Missing::keep_default)),
      still_lifes(read_still_lifes(assets / "pictures.toml", style)) {
    // Found missing now, not in the middle of a game.
    std::vector<std::string> needed{"camp", "seep", "cloud", "pad",    "scaffold", "marker",
                                    "bore", "bit",  "lens",  "billow", "tongue",   "jet"};
    palettes[""] = style;
    for (const io::Path& file : io::list_files(assets / "palettes", ".toml")) {
        io::TomlFile(file).lay_over(palettes[file.stem().string()] = style);
    }
    for (const auto& [name, palette] : palettes) {
        needed.insert(needed.end(), {palette.rock.model, palette.rock.distant});
        for (const Species& tree : palette.trees) {
            needed.insert(needed.end(), {tree.model, tree.distant});
        }
    }
    for (const RigLook& rig : style.rigs) {
        needed.insert(needed.end(), {rig.derrick, rig.tools, rig.pump});
    }
    needed.insert(needed.end(),
                  {"person", "pipe", "trestle", "helicopter", "helipad", "charge", "sump_pump", "preventer", "snag"});
    std::vector lists = style.town.model_lists();
    lists.insert(lists.end(), {&style.cabins, &style.probes, &style.tanks});
    for (const auto* ids : lists) {
        needed.insert(needed.end(), ids->begin(), ids->end());
    }
    for (const StillLife& picture : still_lifes.pictures) {
        needed.insert(needed.end(), picture.models.begin(), picture.models.end());
    }
    for (const std::string& id : needed) {
        static_cast<void>(models[id]);
    }
}

} // namespace wildcatter::present
