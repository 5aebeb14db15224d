#pragma once

#include "wildcatter/rules/contracts/contract.hpp"
#include "wildcatter/rules/earth/earth_rules.hpp"
#include "wildcatter/rules/geology/features.hpp"
#include "wildcatter/rules/haulage/standard_rules.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"
#include "wildcatter/rules/shares/share_rules.hpp"

namespace wildcatter {

/// Heights are meshed in square cells of this many samples' spacing.
inline constexpr int cell_quads = 32;

/// A town, its buyers and four homesteads need a map this wide.
inline constexpr Metres least_settled_extent = 1500;

struct LandRules {
    /// Along each side: a whole number of cells, plus one.
    int samples = 0;
    Metres spacing = 0;
    /// Samples between the B-spline's control points.
    int control_step = 0;
    Metres hill_height = 0;
    Metres hill_wavelength = 0;
    /// The size of the regions of rough and flat country.
    Metres region_wavelength = 0;
    /// From the darkest to the brightest pixel of a heightmap image.
    Metres heightmap_relief = 0;
    /// The share of the map under water.
    double lake_share = 0;
    Metres tree_spacing = 0;
    Metres grove_wavelength = 0;
    WILDCATTER_FIELDS(samples, spacing, control_step, hill_height, hill_wavelength, region_wavelength, heightmap_relief,
                      lake_share, tree_spacing, grove_wavelength)
    void check() const;
};

/// The two fields under the first seeps, drawn from narrower ranges so that every start is fair.
struct StarterRules {
    Range depth;
    Range width;
    Range thickness;
    Range pressure;
    Metres apart = 0;
    /// Set by `false` in place of the table.
    bool is_off = false;
    /// Of the oil that other fields of their size hold. Unset, all of it.
    std::optional<double> oil_share;
    WILDCATTER_FIELDS(depth, width, thickness, pressure, apart, is_off, oil_share)
    static constexpr std::string_view added_from = "is_off";
    void check() const;
};

struct GeologyRules {
    double gaussians_per_km2 = 0;
    Metres province_wavelength = 0;
    Range depth;
    /// Above 1, more of the oil is shallow.
    double depth_bias = 0;
    Range amplitude;
    /// The horizontal and vertical sigmas at the surface.
    Range width;
    Range thickness;
    /// How many times wider and thicker the deepest Gaussians are.
    double deep_widening = 0;
    double deep_thickening = 0;
    double threshold = 0;
    double barrels_per_m3 = 0;
    Range pressure;
    /// Megapascals for each metre of depth.
    double pressure_gradient = 0;
    /// Fields whose top is shallower show as seeps.
    Metres seep_depth = 0;
    StarterRules starters;
    WILDCATTER_FIELDS(gaussians_per_km2, province_wavelength, depth, depth_bias, amplitude, width, thickness,
                      deep_widening, deep_thickening, threshold, barrels_per_m3, pressure, pressure_gradient,
                      seep_depth, starters)
    void check() const;
};

/// One buyer.
struct MarketRules {
    std::string id;
    std::string name;
    Dollars opening_price = 0;
    double sigma = 0;
    double theta = 0;
    Dollars anchor = 0;
    /// Oil sold beyond this adds nothing to growth. Unset, there is no cap.
    std::optional<Barrels> growth_cap;
    /// L0 and k of the price impact.
    Barrels depth = 0;
    double depth_growth = 0;
    /// Of one that a scenario adds: the buyer that it was copied from, whose buildings it has.
    std::string like;
    WILDCATTER_FIELDS(id, name, opening_price, sigma, theta, anchor, growth_cap, depth, depth_growth, like)
    static constexpr std::string_view added_from = "like";

    const std::string& kind() const { return like.empty() ? id : like; }
    void check() const;
};

struct CompanyRules {
    Dollars starting_cash = 0;
    /// What the camp holds before any tank is built.
    Barrels camp_capacity = 0;
    /// Bought energy costs this many times the market price.
    double energy_markup = 0;
    /// The share of its price that demolished equipment returns.
    double salvage = 0;
    /// Drilling on past a field costs this share of the rig's price.
    double deepening_cost = 0;
    /// A slanted bore costs this share of the rig's price, for each metre sideways in a metre down.
    double slant_cost = 0;
    Dollars credit_limit = 0;
    /// The limit rises by this share of the equipment's price.
    double credit_on_equipment = 0;
    /// A share of the equipment's price.
    double upkeep_per_minute = 0;
    /// So long past the credit limit ends the game. Unset, the bank never forecloses.
    std::optional<Seconds> bankrupt_after;
    double interest_per_minute = 0;
    Metres site_spacing = 0;
    /// Rise over run.
    double max_slope = 0;
    /// Oil sold at which the score is celebrated, in rising order.
    std::vector<Barrels> milestones;
    WILDCATTER_FIELDS(starting_cash, camp_capacity, energy_markup, salvage, deepening_cost, slant_cost, credit_limit,
                      credit_on_equipment, upkeep_per_minute, bankrupt_after, interest_per_minute, site_spacing,
                      max_slope, milestones)
    void check() const;
};

/// With these, wells are worth what they will yield, and stock is valued at the usual price.
struct WorthRules {
    /// How far ahead the yield is forecast.
    Seconds horizon = 0;
    /// What a barrel that is still to be lifted counts for, as a share of the usual price.
    double in_the_ground = 0;
    WILDCATTER_FIELDS(horizon, in_the_ground)

    void check() const;
};

/// With these, each move partly carries on, and the noise dies away as the price nears the floor.
struct TrendRules {
    /// For each move, how much more follows in the same direction, and over how long.
    double follow_through = 0;
    Seconds lasts = 1;
    WILDCATTER_FIELDS(follow_through, lasts)

    void check() const;
};

/// What changes in a game with a closing bell.
struct MatchRules {
    /// Fields hold their usual oil once over for each stretch of this length until the bell.
    Seconds oil_lasts = 1;
    /// The least bid for a lease is never below this share of the bidder's business, for each lease that it holds.
    double land_share = 0;
    /// That share never comes to more than this.
    Dollars dearest_land = 0;
    /// Each minute, of a lease's price. Without it, land could be bought only to keep rivals off it.
    double rent = 0;
    /// The county pays this share of the usual price for each barrel lifted under a quota, up to as many as it holds
    /// back.
    double quota_bounty = 0;
    /// The most that a company may stand on one parcel. It is what makes land worth having, since rigs can slant.
    int rigs_on_a_lease = 1;
    WILDCATTER_FIELDS(oil_lasts, land_share, dearest_land, rent, quota_bounty, rigs_on_a_lease)

    void check() const;
};

/// Every figure that a game is played by. It is public knowledge: the seed is not here.
struct RuleSet {
    std::string name;
    std::string blurb;
    LandRules land;
    GeologyRules geology;
    /// The first is the town's. Without haulage there is only one.
    std::vector<MarketRules> markets;
    CompanyRules company;
    std::optional<NewsRules> news;
    std::optional<HaulageRules> haulage;
    std::optional<EarthRules> earth;
    /// How many a game has unless it says otherwise.
    int rivals = 0;
    std::optional<WorthRules> worth;
    std::optional<TrendRules> trends;
    std::optional<ContractRules> contracts;
    std::optional<ShareRules> shares;
    std::optional<MatchRules> match;
    std::optional<HardRockRules> hard_rock;
    std::optional<GasCapRules> gas_caps;
    std::optional<WaterDriveRules> water_drive;
    std::optional<InjectionRules> injection;
    WILDCATTER_FIELDS(name, blurb, land, geology, markets, company, news, haulage, earth, rivals, worth, trends,
                      contracts, shares, match, hard_rock, gas_caps, water_drive, injection)
    static constexpr std::string_view added_from = "worth";
    void check() const;
};

} // namespace wildcatter
