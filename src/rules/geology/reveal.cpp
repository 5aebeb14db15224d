#include "wildcatter/rules/geology/reveal.hpp"

#include "wildcatter/core/maths.hpp"

namespace wildcatter {

Barrels TrueField::taken_by(CompanyId company, Tick tick) const {
    if (company >= history.size() || history[company].empty() || tick >= history[company].back().first) {
        return company < taken.size() ? taken[company].barrels() : 0;
    }
    const auto after = std::ranges::upper_bound(history[company], tick, {}, &std::pair<Tick, Barrels>::first);
    if (after == history[company].begin()) {
        return 0;
    }
    const auto& [since, before] = after[-1];
    return maths::mix(before, after->second,
                      static_cast<double>(tick - since) / static_cast<double>(after->first - since));
}

} // namespace wildcatter
