#include "wildcatter/rules/company.hpp"

namespace wildcatter {

void Layer::check() const {
    require_within(entry, 0, 2 * max_depth);
    require_within(exit, entry, 2 * max_depth);
    require_within(pressure, 0, 1000);
    require_within(gas, 0, 2 * max_depth);
}

void Injector::check() const {
    require_within(depth, 0, 2 * max_depth);
    require_within(water, 0, 1e6);
}

void FieldRecord::check() const {
    require_within(gone, 0, 1);
    require_within(held, 0, Oil::limit);
    require(taken.size() <= 4 &&
                std::ranges::all_of(taken, [](Barrels barrels) { return barrels >= 0 && barrels <= Oil::limit; }),
            taken, "must be the barrels of four companies at most");
}

void Gauge::check() const {
    require_within(pressure, 0, 1000);
    require_within(barrels_per_megapascal, 1e-9, 1e14);
    require(left.value_or(0) >= 0 && left.value_or(0) <= Oil::limit, left, "is out of range");
    require_within(gas, 0, 10 * Oil::limit);
    require_within(rise, 0, 1e12);
    require_within(ceiling, 0, 3000);
}

void Well::check() const {
    require_within(depth, 0, max_depth);
    require(seeking_below.value_or(0) >= 0 && seeking_below.value_or(0) <= 2 * max_depth, seeking_below,
            "is out of range");
    for (const BarrelsPerSecond* rate : {&manual_energy, &energy, &debit, &gas_burned}) {
        require_within(*rate, 0, 10'001);
    }
    require(dot(lean, lean) <= 4.01, lean, "is too steep");
    require_within(drained_by_others, 0, 1e9);
    require(invested >= Money{}, invested, "must not be negative");
    require_within(traces, 0, max_layers);
    require_within(choke, 0, 0.95);
    require_within(water_cut, 0, 0.95);
    require(injector.has_value() == (state == WellState::injecting) &&
                (!injector || (!layer && !seeking_below && plot.building == 0)),
            injector, "does not match the well's state");
    const bool claims_oil =
        state != WellState::building && state != WellState::drilling && state != WellState::dry && !gusher && !injector;
    require(gusher.has_value() == (state == WellState::gushing) &&
                (!gusher || (layer && !seeking_below && plot.building == 0)),
            gusher, "does not match the well's state");
    require(claims_oil == is_producer(), state, "does not match the well's progress");
}

void Probe::check() const {
    require_within(depth, 0, max_depth);
    require_within(layers, 0, max_layers);
    require_within(traces, 0, max_layers);
}

void StandingOrder::check() const {
    require_within(above, 1, 1e12);
    require_within(keep, 0, Oil::limit);
}

void OilLedger::check() const {
    require(extracted == stored + in_transit + sold + burned + spilled + lost, extracted,
            "is not the sum of the other accounts");
}

BarrelsPerSecond Company::net_production() const {
    // Summed as integers, so that the order of the wells cannot matter.
    Oil net;
    for (const Well& well : wells) {
        net += Oil::from(well.debit) - Oil::from(well.energy);
    }
    return net.barrels();
}

const Plot* Company::plot(SiteId id) const {
    const Plot* found = nullptr;
    for_each_site(*this, [&](const auto& site) { found = site.id == id ? &site.plot : found; });
    return found;
}

void Company::check() const {
    require_within(name, 1, max_name_bytes);
    require(cash >= Money{}, cash, "must not be negative");
    require(debt >= Money{}, debt, "must not be negative");
    require_within(loose_change, 0, 1);
    require_within(overdrawn_for, 0, max_game_seconds);
    require(wells.size() + probes.size() + tanks.size() <= max_sites, wells, "too many sites");
    require_within(scans, 0, max_scans);
    require_within(orders, 0, max_orders);
    require_within(tallies, 0, Tally::kept);
}

} // namespace wildcatter
