#include "wildcatter/present/look.hpp"

#include "wildcatter/io/toml.hpp"

namespace wildcatter::present {
void Style::check() const {
    require_within(strata, 1, 32);
    require_within(radar, 2, 32);
    require_within(trees, 1, 16);
    require_within(rigs, 1, 16);
    for (const auto* ids : {&cabins, &probes, &tanks}) {
        require_within(*ids, 1, 16);
    }
}

Look::Look(const io::Path& assets)
    : style(io::TomlFile(assets / "look.toml").as<Style>(io::Missing::keep_default)),
      timeline(io::TomlFile(assets / "daylight.toml").as<Timeline>()),
      effects(io::TomlFile(assets / "effects.toml").as<Effects>()), models(assets / "models", style.materials) {
    // Found missing now, not in the middle of a game.
    std::vector<std::string> needed{"camp", "seep",           "cloud",           "pad", "scaffold", "marker", "bore",
                                    "bit",  style.rock.model, style.rock.distant};
    for (const Species& tree : style.trees) {
        needed.insert(needed.end(), {tree.model, tree.distant});
    }
    for (const RigLook& rig : style.rigs) {
        needed.insert(needed.end(), {rig.derrick, rig.tools, rig.pump});
    }
    for (const auto* ids : {&style.cabins, &style.probes, &style.tanks}) {
        needed.insert(needed.end(), ids->begin(), ids->end());
    }
    for (const std::string& id : needed) {
        static_cast<void>(models[id]);
    }
}

} // namespace wildcatter::present
