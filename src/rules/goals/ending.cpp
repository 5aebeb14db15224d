#include "wildcatter/rules/goals/ending.hpp"

#include "wildcatter/rules/goals/goals.hpp"

#include <numeric>

namespace wildcatter {

bool stands_alone(const CompanyView& view) {
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        if (view.rivals.is_competitor(other)) {
            return false;
        }
    }
    return view.rivals.count() > 1 && !view.company.standing.is_bankrupt;
}

std::optional<Ending> ending_of(const CompanyView& view) {
    if (view.outcome == Outcome::playing) {
        return std::nullopt;
    }
    if (view.has_retired) {
        return Ending::retired;
    }
    if (view.company.standing.bought_by) {
        return Ending::takeover;
    }
    if (view.outcome == Outcome::lost && ruin_of(view) != Defeat::none) {
        return Ending::bankrupt;
    }
    if (view.goal) {
        return view.outcome == Outcome::won ? Ending::goal : Ending::missed;
    }
    if (has_bell_rung(view)) {
        return Ending::bell;
    }
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        if (view.rivals.standing(other).bought_by) {
            return Ending::takeover;
        }
    }
    return Ending::bankrupt;
}

std::vector<CompanyId> companies_by_rank(const CompanyView& view) {
    std::vector<CompanyId> order(view.rivals.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](CompanyId company) {
        const Standing& standing = view.rivals.standing(company);
        return std::tuple(standing.is_bankrupt || standing.has_withdrawn, -standing.worth,
                          Oil{} - view.rivals.sold(company));
    });
    return order;
}

int rank_of(const CompanyView& view, CompanyId company) {
    const std::vector<CompanyId> order = companies_by_rank(view);
    return static_cast<int>(std::ranges::find(order, company) - order.begin()) + 1;
}

} // namespace wildcatter
