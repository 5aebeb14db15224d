#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/random.hpp"
#include "wildcatter/core/units.hpp"

#include <string>
#include <vector>

namespace wildcatter {

/// The parts of a rule set that the classic rules leave out. docs/authors/standard.md explains each figure.

struct Range {
    double low = 0;
    double high = 0;
    WILDCATTER_FIELDS(low, high)
    static constexpr bool written_as_list = true;

    double at(double share) const { return low + (high - low) * share; }
    double draw(Random& random) const { return random.uniform(low, high); }
    void check() const { require(low <= high, low, "the first number must not be above the second"); }
};

/// Throws `BadField` unless the whole range lies within the bounds.
void require_range(const Range& range, double low, double high);

struct Headline {
    std::string text;
    /// What it multiplies the anchor by.
    Range factor;
    WILDCATTER_FIELDS(text, factor)

    void check() const;
};

struct NewsRules {
    Range every;
    Seconds lasts = 0;
    /// Multiplies sigma meanwhile.
    double volatility = 1;
    /// The price jumps by the factor to this power.
    double jump = 0;
    /// The share of stories that are rumoured first, how long before, and the share of rumours that are false.
    double rumoured = 0;
    Range notice;
    double false_rumours = 0;
    std::vector<Headline> headlines;
    WILDCATTER_FIELDS(every, lasts, volatility, jump, rumoured, notice, false_rumours, headlines)

    void check() const;
};

/// What a road or a pipeline costs.
struct WayRules {
    Dollars per_metre = 0;
    /// The price is multiplied by 1 + this times the grade, and over water by `over_water`.
    double per_grade = 0;
    double over_water = 1;
    double max_grade = 0;
    /// Set by `false` in place of the table.
    bool is_off = false;
    WILDCATTER_FIELDS(per_metre, per_grade, over_water, max_grade, is_off)
    static constexpr std::string_view added_from = "is_off";

    void check() const;
};

/// Each driver's habits are drawn from these.
struct DriverRules {
    /// A share of the vehicle's top speed.
    Range pace;
    Range acceleration;
    Range braking;
    Range reaction;
    /// A gridlock this old is broken by one of its drivers pulling off the road.
    Seconds patience = 0;
    /// Whether drivers let by the vehicles that they are waiting for. Version 1 saves and replays play on without it.
    bool give_way = false;
    WILDCATTER_FIELDS(pace, acceleration, braking, reaction, patience, give_way)
    static constexpr std::string_view added_from = "give_way";

    void check() const;
};

/// How a truck handles in the player's hands.
struct HandlingRules {
    double thrust = 0;
    /// Shares of the truck's top speed.
    double on_road = 1;
    double off_road = 1;
    /// Radians a second, at a walking pace.
    double steering = 0;
    WILDCATTER_FIELDS(thrust, on_road, off_road, steering)

    void check() const;
};

struct RushRules {
    Range every;
    Seconds offer_lasts = 0;
    /// The order's size, as a share of the company's largest truck.
    double load_share = 0;
    /// Times the town's price.
    double premium = 1;
    /// Added to the pay, times the share of the time that is left.
    double early_bonus = 0;
    /// The time allowed is the way at this share of the truck's top speed, plus `slack`.
    double pace = 1;
    Seconds slack = 0;
    /// Set by `false` in place of the table.
    bool is_off = false;
    /// With this, an order grows with the company: up to a full truck, and then in its pay, as if for so many seconds
    /// of the average company's output.
    std::optional<Seconds> output;
    WILDCATTER_FIELDS(every, offer_lasts, load_share, premium, early_bonus, pace, slack, is_off, output)
    static constexpr std::string_view added_from = "is_off";

    void check() const;
};

struct TownRules {
    Metres from_camp = 0;
    int first_districts = 0;
    int most_districts = 0;
    /// The nth further district comes when this times n squared has been sold in town.
    Barrels growth = 0;
    double car_speed = 0;
    WILDCATTER_FIELDS(from_camp, first_districts, most_districts, growth, car_speed)

    void check() const;
};

/// With these, oil must be brought to a buyer before it can be sold.
struct HaulageRules {
    WayRules road;
    WayRules pipe;
    BarrelsPerSecond pipe_rate = 0;
    double pipe_speed = 0;
    /// What each buyer holds for a company, and how near its gate a tank must stand to add to that.
    Barrels yard_capacity = 0;
    Metres yard_radius = 0;
    Seconds loading_seconds = 0;
    DriverRules drivers;
    HandlingRules handling;
    RushRules rush;
    TownRules town;
    WILDCATTER_FIELDS(road, pipe, pipe_rate, pipe_speed, yard_capacity, yard_radius, loading_seconds, drivers, handling,
                      rush, town)

    void check() const;
};

/// A prefab of the town: a square of tiles, one letter each. assets/districts.toml has the legend.
struct District {
    static constexpr int side = 4;

    std::vector<std::string> plan;
    /// The buyer whose works this is. Such a district is built once, at the start.
    std::optional<std::string> founds;
    WILDCATTER_FIELDS(plan, founds)

    static bool is_street(char letter) { return std::string_view("#*@G").find(letter) != std::string_view::npos; }
    void check() const;
};

} // namespace wildcatter
