#include "wildcatter/rules/setup/setup.hpp"

#include <fmt/format.h>

namespace wildcatter {

void Setup::check() const {
    const Metres extent = (rules.land.samples - 1) * rules.land.spacing;
    require(rivalry.cast.empty() || extent >= least_settled_extent, rivalry, "need a map at least 1500 m across");
    require_within(districts, 0, 100);
    require_within(more_players, 0, static_cast<double>(rivalry.cast.size()));
    const auto is_own_paint = [&](std::uint32_t paint) {
        return paint <= max_rivals && std::ranges::count(paints, paint) == 1;
    };
    require(paints.empty() || (paints.size() == rivalry.cast.size() + 1 && std::ranges::all_of(paints, is_own_paint)),
            paints, "must give each company a different one, from 0 to 3");
    for (const MarketRules& market : rules.markets) {
        const auto works = std::ranges::find(districts, market.kind(), &District::founds);
        const auto has_customer = [](const std::string& row) { return row.find('@') != std::string::npos; };
        require(!rules.haulage || (works != districts.end() &&
                                   (&market != rules.markets.data() || std::ranges::any_of(works->plan, has_customer))),
                districts, "the districts must found each buyer, the first with a delivery point");
    }
    for (const PlacedField& field : fields) {
        require(std::min(field.at.x, field.at.z) >= 0 && std::max(field.at.x, field.at.z) <= extent, fields,
                "one is off the map");
    }
    check_choices(*this);
}

std::string describe_world(const Setup& setup) {
    return setup.briefing.title.empty() ? fmt::format("{}, seed {}", setup.rules.name, setup.seed)
                                        : setup.briefing.title;
}

} // namespace wildcatter
