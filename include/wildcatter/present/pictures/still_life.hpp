#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/present/scene/parts.hpp"

#include <string>
#include <vector>

namespace wildcatter::present {

/// What stands for a piece of equipment, a tool or an upgrade in the HUD.
struct StillLife {
    /// Of everything that it stands for.
    std::vector<std::string> ids;
    /// The game's own models, each at the origin, and any parts besides.
    std::vector<std::string> models;
    std::vector<Part> parts;
    WILDCATTER_FIELDS(ids, models, parts)
};

/// assets/pictures.toml.
struct StillLifes {
    std::vector<StillLife> pictures;
    WILDCATTER_FIELDS(pictures)

    /// Null if none stands for it.
    const StillLife* find(std::string_view id) const;
};

} // namespace wildcatter::present
