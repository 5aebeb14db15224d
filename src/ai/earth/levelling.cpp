#include "ai/habits.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::ai {

namespace {

/// A pass that costs less has nothing left to move, and would be repeated for ever.
constexpr Dollars least_useful_pass = 5;

bool is_only_steep(const CompanyView& view, Place place) {
    const Message obstacle = site_obstacle(view, place);
    bool is_crowded = view.atlas.distance_to_road(place) < view.rules.company.site_spacing / 2;
    view.rivals.for_each_structure([&](Place other, bool) {
        is_crowded = is_crowded || distance(other, place) < view.rules.company.site_spacing;
    });
    return !is_crowded &&
           (obstacle.empty() || obstacle.id == "too_steep_build_on" || obstacle.id == "pool_fire_or_steep_bank");
}

} // namespace

std::optional<Command> needed_pad(const CompanyView& view, Place place) {
    if (!view.offers(Toolkit::dig)) {
        return std::nullopt;
    }
    // Rings of the search for a rig's site pass through these.
    constexpr Metres out = 48;
    for (const Place offset : std::array<Place, 5>{{{0, 0}, {out, 0}, {0, out}, {-out, 0}, {0, -out}}}) {
        if (const Place spot = place + offset; may_drill(view, spot) && is_only_steep(view, spot)) {
            Command pass = command::Reshape{command::Work::level, {spot}};
            if (const Quote quoted = quote(view, pass);
                quoted.is_possible() && quoted.cost.dollars() >= least_useful_pass) {
                return pass;
            }
        }
    }
    return std::nullopt;
}

} // namespace wildcatter::ai
