#include "wildcatter/rules/haulage/standard_rules.hpp"

#include <fmt/format.h>

namespace wildcatter {

void require_range(const Range& range, double low, double high) {
    if (range.low < low || range.high > high) {
        throw BadField(&range, fmt::format("must lie within {} to {}", low, high));
    }
}

void Headline::check() const {
    require_within(text, 1, 80);
    require_range(factor, 0.1, 10);
    require(factor.low > 1 || factor.high < 1, factor, "must be all above 1 or all below");
}

void NewsRules::check() const {
    require_range(every, 5, 1e5);
    require_within(lasts, 1, every.low);
    require_within(volatility, 0, 10);
    for (const double* share : {&jump, &rumoured, &false_rumours}) {
        require_within(*share, 0, 1);
    }
    require_range(notice, 1, every.low);
    require_within(headlines, 1, 100);
}

void WayRules::check() const {
    require_within(per_metre, 0.01, 1e4);
    require_within(per_grade, 0, 100);
    require_within(over_water, 1, 100);
    require_within(max_grade, 0.1, 10);
}

void DriverRules::check() const {
    require_range(pace, 0.2, 1);
    require_range(acceleration, 1, 100);
    require_range(braking, 5, 100);
    require_range(reaction, 0, 3);
    require_within(patience, 4, 600);
}

void HandlingRules::check() const {
    require_within(thrust, 1, 100);
    require_within(on_road, 0.1, 3);
    require_within(off_road, 0.1, 3);
    require_within(steering, 0.1, 10);
}

void RushRules::check() const {
    require_range(every, 5, 1e5);
    require_within(offer_lasts, 1, 1e4);
    require_within(load_share, 0.1, 1);
    require_within(premium, 1, 100);
    require_within(early_bonus, 0, 10);
    require_within(pace, 0.1, 3);
    require_within(slack, 0, 600);
    require(output.value_or(0) >= 0 && output.value_or(0) <= 3600, output, "must be from 0 to 3600");
}

void TownRules::check() const {
    require_within(from_camp, 300, 600);
    require_within(most_districts, 1, 60);
    require_within(first_districts, 1, most_districts);
    require_within(growth, 1, 1e8);
    require_within(car_speed, 1, 100);
}

void HaulageRules::check() const {
    require_within(pipe_rate, 0.1, 1000);
    require_within(pipe_speed, 10, 1000);
    require_within(yard_capacity, 1, 1e6);
    require_within(yard_radius, 0, 500);
    require_within(loading_seconds, 0.1, 60);
}

void District::check() const {
    std::string letters;
    for (const std::string& row : plan) {
        require(row.size() == side && plan.size() == side, plan, "must be four rows of four letters");
        letters += row;
    }
    require(!letters.empty() && letters.find_first_not_of("#*@GWhscp.") == std::string::npos, plan,
            "may hold only the letters # * @ G W h s c p and .");
    require(std::ranges::count(letters, 'G') == (founds ? 1 : 0) && (founds || letters.find('W') == std::string::npos),
            plan, "has one G, and any W, only if it founds a buyer");
}

} // namespace wildcatter
