#include "wildcatter/rules/geology/drives.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/wells/forecast.hpp"
#include "wildcatter/rules/wells/holdings.hpp"

namespace wildcatter {

namespace {

constexpr int drive_steps = 20;

bool is_on(const Well& well, FieldKind kind) {
    return well.is_producer() && well.layer->kind == kind;
}

} // namespace

bool is_gas_worth_burning(const CompanyView& view, const Well& well, Seconds horizon) {
    const FieldRecord* record =
        is_on(well, FieldKind::gas_cap) ? find_id(view.company.field_records, well.layer->field) : nullptr;
    if (record == nullptr || record->held == 0 || well.gauge.gas == 0 || !view.rules.gas_caps) {
        return false;
    }
    // Gas that is venting will soon be gone anyway.
    bool vents = false;
    BarrelsPerSecond lifted = 0;
    double energy_per_megapascal = 0;
    for (const Well& other : view.company.wells) {
        if (other.is_producer() && other.layer->field == well.layer->field && other.open) {
            vents = vents || other.layer->gas > 0;
            lifted += other.debit;
            energy_per_megapascal += view.type_of(other).f / view.type_of(other).efficiency;
        }
    }
    const GasCapRules& rules = *view.rules.gas_caps;
    const Seconds lasts =
        std::min(horizon, well.gauge.remaining() / std::max(trickle, lifted + well.drained_by_others));
    const Megapascals fall =
        well.gauge.pressure * (rules.bleed + rules.drive * record->gone) / (rules.gas_per_barrel * record->held);
    return vents || fall * energy_per_megapascal * lasts < 1;
}

bool is_drawing_water(const CompanyView& view, const Well& well) {
    constexpr double tolerance = 1e-6;
    return is_on(well, FieldKind::water_drive) && view.rules.water_drive &&
           well.debit >
               (view.rules.water_drive->safe_share + tolerance) * (1 - well.water_cut) * view.type_of(well).max_debit;
}

bool is_choke_worthwhile(const CompanyView& view, const Well& well, Seconds horizon) {
    if (!is_on(well, FieldKind::water_drive) || !view.rules.water_drive) {
        return false;
    }
    const WaterDriveRules& rules = *view.rules.water_drive;
    const RigType& rig = view.type_of(well);
    const Megapascals natural = natural_pressure(well);
    const Seconds lasts =
        std::clamp(well.gauge.remaining() / (rig.max_debit + well.drained_by_others), 1.0, std::max(1.0, horizon));
    const double floods = lasts / rules.floods_in;
    const double mean_cut = rules.most_water - (rules.most_water - well.water_cut) * (1 - maths::exp(-floods)) / floods;
    return best_net(rig, natural, {rules.safe_share, 1 - well.water_cut}) > best_net(rig, natural, {1, 1 - mean_cut});
}

std::optional<Injector> injection_of(const CompanyView& view, const Well& well) {
    if (well.is_producer()) {
        return Injector{well.layer->field, well.layer->entry};
    }
    std::optional<Injector> nearest;
    Metres least = well.state == WellState::dry && view.rules.injection ? view.rules.injection->reach : 0;
    for (const Well& other : view.company.wells) {
        if (!other.is_producer() || other.layer->entry > well.depth) {
            continue;
        }
        if (const Metres gap = distance(other.strike(), well.place_at(other.layer->entry)); gap < least) {
            least = gap;
            nearest = {other.layer->field, other.layer->entry};
        }
    }
    return nearest;
}

Dollars injection_gain(const CompanyView& view, const Well& well, Seconds horizon) {
    const std::optional<Injector> injector = injection_of(view, well);
    const FieldRecord* record = injector ? find_id(view.company.field_records, injector->field) : nullptr;
    if (record == nullptr || record->held == 0 || !view.rules.injection) {
        return 0;
    }
    const InjectionRules& rules = *view.rules.injection;
    const std::vector<Holding> holdings = holdings_of(view.company);
    Holding holding = *find_id(holdings, injector->field);
    const Barrels before =
        forecast_net(holding.gauge, best_taps(view.catalogue, holding), horizon, drive_steps, holding.others);

    std::erase(holding.wells, &well);
    const double barrels_per_megapascal = record->held * rules.most_pressure / holding.gauge.ceiling;
    const BarrelsPerSecond water = injection_rate(rules, view.type_of(well));
    Gauge gauge = holding.gauge;
    gauge.left = gauge.remaining();
    gauge.rise += water / barrels_per_megapascal;
    const Forecast after = forecast(gauge, best_taps(view.catalogue, holding), horizon, drive_steps, holding.others);
    // It rests once the field is at its ceiling, and from then on only makes good what is lifted.
    const Barrels room = (gauge.ceiling - gauge.pressure) * barrels_per_megapascal + *gauge.left;
    return (after.net - before) * view.market.recent_mean() - std::min(water * horizon, room) * rules.per_barrel;
}

} // namespace wildcatter
