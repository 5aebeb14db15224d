#include "wildcatter/rules/setup/placements.hpp"

#include "wildcatter/rules/company.hpp"

namespace wildcatter {

void LandShape::check() const {
    require_within(path, 1, max_shape_points);
    require_within(radius, shape_radius_range.low, shape_radius_range.high);
    require_within(rise, -300, 300);
    require(std::abs(level.value_or(0)) <= 600, level, "must be from -600 to 600");
}

void PlacedBody::check() const {
    require(kind == Substance::rock || kind == Substance::brine, kind,
            "must be rock or brine: gas comes with a field of the kind gas_cap");
    check_lens(*this);
}

void PlacedRoad::check() const {
    require_within(path, 2, max_path_points);
}

void Placements::check() const {
    check_placements(*this);
}

} // namespace wildcatter
