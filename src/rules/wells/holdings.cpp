#include "wildcatter/rules/wells/holdings.hpp"

namespace wildcatter {

std::vector<Holding> holdings_of(const Company& company) {
    std::vector<Holding> holdings;
    for (const Well& well : company.wells) {
        if (!well.layer) {
            continue;
        }
        auto holding = std::ranges::lower_bound(holdings, well.layer->field, {}, &Holding::id);
        if (holding == holdings.end() || holding->id != well.layer->field) {
            holding = holdings.insert(holding, Holding{well.layer->field});
        }
        // The gauge of a well that is being rebuilt or deepened has stopped.
        if (holding->wells.empty() || well.is_producer()) {
            holding->gauge = well.gauge;
            holding->others = well.drained_by_others;
        }
        holding->wells.push_back(&well);
    }
    return holdings;
}

std::vector<Tap> best_taps(const Catalogue& catalogue, const Holding& holding) {
    std::vector<Tap> taps;
    taps.reserve(holding.wells.size());
    for (const Well* well : holding.wells) {
        taps.push_back({&catalogue.rigs[well->plot.tier], well->layer->entry, std::nullopt, well->throughput()});
    }
    return taps;
}

} // namespace wildcatter
