#include "wildcatter/rules/geology/features.hpp"

namespace wildcatter {

void Trace::check() const {
    require_within(top, 0, 2 * max_depth);
    require_within(bottom, top, 2 * max_depth);
}

void HardRockRules::check() const {
    require_within(bodies_per_km2, 0, 20);
    require_range(depth, 50, max_depth / 2);
    require_range(width, 30, 1000);
    require_range(thickness, 4, 200);
    require_within(hardness, 1, 100);
    require_within(diamond_hardness, 1, hardness);
    require_within(wear, 0, 1);
    require_within(bit_cost, 0, 10);
    require_within(shadow, 0.05, 1);
    require_within(shadow_noise, shadow, 1);
}

void GasCapRules::check() const {
    for (const double* part : {&share, &strike_loss, &vent}) {
        require_within(*part, 0, 1);
    }
    require_within(width, 0.1, 1);
    require_within(gas_per_barrel, 0.01, 10);
    require_within(drive, 0, 0.95);
    require_within(bleed, 0, 0.95);
    require_within(kick, 1, 10);
}

void WaterDriveRules::check() const {
    require_within(share, 0, 1);
    require_within(drive, 0, 0.95);
    require_within(safe_share, 0.1, 0.95);
    require_within(floods_in, 1, 1e5);
    require_within(most_water, 0, 0.95);
    require_within(lone_brine, 0, 1);
    require_within(clear_radar, 0, 1);
}

void InjectionRules::check() const {
    require_within(cost, 0, 10);
    require_within(rate, 0.1, 20);
    require_within(per_barrel, 0, 1000);
    require_within(most_pressure, 0.1, 3);
    require_within(reach, 0, 2000);
}

} // namespace wildcatter
