#include "wildcatter/rules/geology/drives.hpp"

#include "sim/geology/systems.hpp"
#include "sim/market/systems.hpp"

namespace wildcatter::sim {

namespace {

/// Calls `visit(well, field)` for every company's producers on fields of a kind.
template <class Visitor>
void for_each_well_on(State& state, FieldKind kind, const Visitor& visit) {
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        for (Well& well : state.companies[company].wells) {
            if (well.layer && well.layer->kind == kind && well.is_producer()) {
                visit(well, state.fields[state.index_of(company, well.layer->field)]);
            }
        }
    }
}

} // namespace

void breach_cap(const GasCapRules& rules, Field& field) {
    field.drive->gas -= Oil::from(rules.strike_loss * field.drive->gas.barrels());
}

void spend_gas(World& world, const GasCapRules& rules) {
    // No well's use depends on what is left, so their order cannot matter.
    for_each_well_on(world.state, FieldKind::gas_cap, [&](const Well& well, Field& field) {
        Drive& cap = *field.drive;
        const BarrelsPerSecond vented = well.layer->gas > 0 && well.open ? rules.vent * cap.initial_gas.barrels() : 0;
        cap.gas -= std::min(cap.gas, Oil::from((well.gas_burned + vented) * tick_seconds));
    });
}

void draw_water(World& world, const WaterDriveRules& rules) {
    for_each_well_on(world.state, FieldKind::water_drive, [&](Well& well, const Field&) {
        constexpr double rounding = 1e-9;
        const double load = well.debit / (1 - well.water_cut) / world.catalogue().rigs[well.plot.tier].max_debit;
        if (const double excess = (load - rules.safe_share) / (1 - rules.safe_share); excess > rounding) {
            well.water_cut += std::max(0.0, rules.most_water - well.water_cut) * std::min(1.0, excess) * tick_seconds /
                              rules.floods_in;
        }
    });
}

namespace {

/// The water that a field's injectors could give in a second, and what they give in this tick.
struct Flood {
    /// The field's index.
    std::size_t id = 0;
    Oil able;
    Oil given;
};

void gauge_floods(State& state, std::span<const Flood> floods) {
    std::vector<double> rises(state.fields.size());
    for (const Flood& flood : floods) {
        const Field& field = state.fields[flood.id];
        rises[flood.id] = flood.able.barrels() * field.initial_pressure / field.initial_volume.barrels();
    }
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        for (Well& well : state.companies[company].wells) {
            if (well.is_producer()) {
                well.gauge.rise = rises[state.index_of(company, well.layer->field)];
            }
        }
    }
}

} // namespace

void inject_water(World& world, const InjectionRules& rules) {
    State& state = world.state;
    // Every injector reads its field before any water goes in, so their order cannot matter.
    std::vector<Flood> floods;
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        Oil bought;
        for (Well& well : state.companies[company].wells) {
            if (!well.injector) {
                continue;
            }
            const std::size_t index = state.index_of(company, well.injector->field);
            const Field& field = state.fields[index];
            const BarrelsPerSecond rate = well.open ? injection_rate(rules, world.catalogue().rigs[well.plot.tier]) : 0;
            well.gauge = field.gauge();
            const bool has_room =
                field.volume > Oil{} && well.gauge.pressure < rules.most_pressure * field.initial_pressure;
            const Oil water = has_room ? Oil::from(rate * tick_seconds) : Oil{};
            // Smoothed over a second or so, since at the ceiling it starts and stops from tick to tick.
            well.injector->water += ((has_room ? rate : 0) - well.injector->water) * tick_seconds;
            Flood* known = find_id(floods, index);
            Flood& flood = known != nullptr ? *known : floods.emplace_back(Flood{index});
            flood.able += Oil::from(rate);
            flood.given += water;
            bought += water;
        }
        if (bought > Oil{}) {
            pay_or_borrow(state.companies[company], bought.barrels() * rules.per_barrel, &Books::energy);
        }
    }
    for (const Flood& flood : floods) {
        Field& field = state.fields[flood.id];
        field.injected = std::min(field.injected + flood.given, Oil::from(Oil::limit));
    }
    if (!floods.empty()) {
        gauge_floods(state, floods);
    }
}

} // namespace wildcatter::sim
