#include "wildcatter/rules/setup/rule_set.hpp"

#include "wildcatter/rules/rivalry/rivalry_rules.hpp"
#include "wildcatter/rules/setup/placements.hpp"

namespace wildcatter {

void LandRules::check() const {
    require_within(samples, 257, 2049);
    require(samples % cell_quads == 1, samples, "must be one more than a multiple of 32");
    require_within(spacing, 4, 8);
    require_within(control_step, 2, 32);
    require_within(hill_height, 0, 300);
    require_within(hill_wavelength, 50, 10'000);
    require_within(region_wavelength, 50, 20'000);
    require_within(heightmap_relief, 0, 400);
    require_within(lake_share, 0, 0.3);
    require_within(tree_spacing, 10, 500);
    require_within(grove_wavelength, 20, 5000);
}

void StarterRules::check() const {
    require_range(depth, 50, 1000);
    require_range(width, 30, 200);
    require_range(thickness, 4, 40);
    require_range(pressure, 0.1, 100);
    require_within(apart, 100, 450);
    require(oil_share.value_or(1) >= 0.01 && oil_share.value_or(1) <= 1, oil_share, "must be from 0.01 to 1");
}

void GeologyRules::check() const {
    require_within(gaussians_per_km2, 0, 100);
    require_within(province_wavelength, 50, 20'000);
    require_range(depth, 20, max_depth / 2);
    require_within(depth_bias, 0.2, 5);
    require_within(threshold, 0.1, 0.9);
    require_range(amplitude, threshold + 0.05, 3);
    require_range(width, 30, 200);
    require_range(thickness, 4, 40);
    require_within(deep_widening, 1, 3);
    require_within(deep_thickening, 1, 4);
    require_within(barrels_per_m3, 1e-4, 0.1);
    require_range(pressure, 0.1, 100);
    require_within(pressure_gradient, 0, 0.05);
    require_within(seep_depth, 0, 1000);
}

void MarketRules::check() const {
    require_within(id, 1, 32);
    require_within(name, 1, 40);
    require_within(opening_price, 1, 1e6);
    require_within(sigma, 0, 100);
    require_within(theta, 0, 4);
    require_within(anchor, 1, 1e6);
    require(growth_cap.value_or(0) >= 0, growth_cap, "must not be negative");
    require_within(depth, 1, 1e9);
    require_within(depth_growth, 0.001, 1);
}

void CompanyRules::check() const {
    require_within(starting_cash, 0, 1e13);
    require_within(camp_capacity, 1, 1e6);
    require_within(energy_markup, 1, 100);
    require_within(salvage, 0, 1);
    require_within(deepening_cost, 0, 10);
    require_within(slant_cost, 0, 10);
    require_within(credit_limit, 0, 1e9);
    for (const double* share : {&credit_on_equipment, &upkeep_per_minute, &interest_per_minute}) {
        require_within(*share, 0, 1);
    }
    require(bankrupt_after.value_or(1) >= 1, bankrupt_after, "must be 1 or more");
    require_within(site_spacing, 10, 100);
    require_within(max_slope, 0.2, 10);
    require_within(milestones, 0, 64);
    require(std::ranges::is_sorted(milestones) && (milestones.empty() || milestones.front() >= 1), milestones,
            "must rise from 1 or more");
}

void WorthRules::check() const {
    require_within(horizon, 1, 1e5);
    require_within(in_the_ground, 0, 1);
}

void TrendRules::check() const {
    require_within(follow_through, 0, 1);
    require_within(lasts, 1, 600);
}

void MatchRules::check() const {
    require_within(oil_lasts, 60, max_game_seconds);
    require_within(land_share, 0, 1);
    require_within(rent, 0, 1);
    require_within(dearest_land, 0, 1e12);
    require_within(quota_bounty, 0, 10);
    require_within(rigs_on_a_lease, 2, 2000);
}

void RuleSet::check() const {
    require_within(name, 1, 40);
    require_within(blurb, 0, 200);
    require_within(rivals, 0, max_rivals);
    require_within(markets, 1, max_buyers);
    require(haulage || markets.size() == 1, markets, "without haulage there is only one buyer: set the other to false");
    for (const MarketRules& market : markets) {
        require(std::ranges::count(markets, market.id, &MarketRules::id) == 1, markets, "two have the same id");
    }
    require(!haulage || (land.samples - 1) * land.spacing >= least_settled_extent, land,
            "must be at least 1500 m across to hold a town");
    require(!gas_caps || !water_drive || gas_caps->share + water_drive->share <= 1, water_drive,
            "its share and that of gas_caps must come to 1 at most");
    require(!earth || haulage, earth, "needs haulage: set it to false too");
}

} // namespace wildcatter
