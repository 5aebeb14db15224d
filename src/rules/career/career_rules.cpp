#include "wildcatter/rules/career/career_rules.hpp"

#include "core/number_text.hpp"
#include "wildcatter/rules/setup/setup.hpp"

namespace wildcatter {

std::optional<Change> Change::parse(std::string_view text) {
    Change change{std::string(text.substr(0, text.find(' ')))};
    text.remove_prefix(change.key.size());
    if (text == " off") {
        return change;
    }
    if (!text.starts_with(" * ") && !text.starts_with(" = ")) {
        return std::nullopt;
    }
    change.way = text[1] == '*' ? Way::times : Way::to;
    text.remove_prefix(3);
    const auto [stop, error] = number_from(text.data(), text.data() + text.size(), change.amount);
    const bool is_number = error == std::errc{} && stop == text.data() + text.size() && std::abs(change.amount) < 1e9;
    return is_number ? std::optional(change) : std::nullopt;
}

std::string Change::spelling() const {
    return way == Way::off ? key + " off" : fmt::format("{} {} {}", key, way == Way::times ? '*' : '=', amount);
}

void Region::check() const {
    require_within(roughness, roughness_range.low, roughness_range.high);
    require_within(appeal, 0, 100);
    require_within(palette, 0, 300);
    require_within(blurb, 0, max_story_bytes);
}

void SeasonPlan::check() const {
    require_within(title, 1, max_title_bytes);
    require_within(twist, 1, max_sentence_bytes);
    require_within(minutes, 1, max_minutes);
    require_within(stake, 1000, 1e9);
    require_within(lot, 0, 1000);
    require_within(events, 0, 100);
    require_within(bonuses, 1, 20);
    require(bonuses.front().kind != Feat::Kind::outpump, bonuses, "the first must be one that needs no neighbour");
}

void CareerFigures::check() const {
    for_each_field(*this, [](std::string_view, const double& share) { require_within(share, 0, 1); });
    require_within(bid_step, 0.02, 1);
}

int CareerRules::shares_from(int season) const {
    int shares = 0;
    for (; season <= last_season(); ++season) {
        shares += static_cast<int>(lots) * plan(season).lot;
    }
    return shares;
}

void CareerRules::check() const {
    require_within(opposition, 3, 3);
    require_within(regions, 4, 4);
    require_within(seasons, 1, 20);
    require_within(upgrades, 0, 60);
    require_within(hands, 3, 60);
    require_within(people, max_rivals + 4, max_rivals + 4);
    for (int season = 1; season <= last_season(); ++season) {
        const auto open = std::ranges::count_if(regions, [&](const Region& region) { return region.opens <= season; });
        require(open * leases / 4 > std::int64_t{max_rivals + 1} * season, regions,
                "must open before the land runs out");
    }
}

std::string lease_name(LeaseId lease) {
    return fmt::format("{}{}", static_cast<char>('A' + lease % CareerRules::columns), lease / CareerRules::columns + 1);
}

double leases_apart(LeaseId one, LeaseId other) {
    const auto place = [](LeaseId lease) {
        const auto [row, column] = std::div(static_cast<int>(lease), CareerRules::columns);
        return Place{static_cast<double>(column), static_cast<double>(row)};
    };
    return distance(place(one), place(other));
}

} // namespace wildcatter
