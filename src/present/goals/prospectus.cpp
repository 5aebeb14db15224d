#include "wildcatter/present/goals/prospectus.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

namespace {

/// A core's word holds this far from it.
constexpr Metres core_radius = 20;

/// The probe that was sunk where a bore will be at some depth, with the first layer that the bore would meet.
std::optional<Layer> proven_layer(const CompanyView& view, const command::Drill& drill) {
    for (const Probe& probe : view.company.probes) {
        for (const Layer& layer : probe.layers) {
            if (layer.exit > drill.below.value_or(0) &&
                distance(probe.plot.ground.place(), Place{drill.x, drill.z} + lean_of(drill) * layer.entry) <
                    core_radius) {
                return layer;
            }
        }
    }
    return std::nullopt;
}

std::string payback_text(const CompanyView& view, const RigType& rig, Place place, Layer layer, Money cost,
                         bool is_in_doubt = false) {
    Gauge gauge = guess_gauge(view.rules.geology, layer);
    BarrelsPerSecond others = 0;
    for (const Well& well : view.company.wells) {
        const bool is_beside =
            well.layer && distance(well.strike(), place) < 150 && std::abs(well.layer->entry - layer.entry) < 110;
        if (well.is_producer() && (layer.field == FindId{} ? is_beside : well.layer->field == layer.field)) {
            gauge = well.gauge;
            others = well.drained_by_others + lifted_with(view.company, well);
        }
    }
    const std::optional<Seconds> time =
        payback(rig, gauge, layer.entry, cost.dollars() / view.market.recent_mean(), others);
    if (is_in_doubt) {
        return time ? tr("If so, pays back in about {0}", format_duration(*time)) : tr("If so, unlikely to pay back");
    }
    return format_payback(time);
}

} // namespace

std::string format_chance(const Chance& chance) {
    return tr("{0:.0f}% chance of oil, about {1} down", std::clamp(100 * chance.of_oil, 1.0, 99.0),
              local_metres(chance.depth));
}

std::optional<Seconds> payback(const RigType& rig, const Gauge& gauge, Metres lift, Barrels cost,
                               BarrelsPerSecond others) {
    constexpr Seconds step = 5;
    const std::array taps{Tap{&rig, lift}};
    Gauge left = gauge;
    for (int steps = 1; steps * step <= 1200; ++steps) {
        const Forecast ahead = forecast(left, taps, step, 1, others);
        left = left.after(ahead.debit.front() + others, step);
        cost -= ahead.net;
        if (cost <= 0) {
            return steps * step;
        }
    }
    return std::nullopt;
}

Outlook prospectus(const CompanyView& view, const Odds& odds, const command::Drill& drill, Money cost,
                   std::optional<Metres> picked) {
    const RigType& rig = *find_id(view.catalogue.rigs, drill.rig);
    const GeologyRules& rules = view.rules.geology;
    const Place top{drill.x, drill.z};
    if (picked.value_or(0) > rig.reach) {
        return {tr("{0} is too deep for this rig", local_metres(*picked)), false};
    }
    if (const std::optional<Layer> layer = proven_layer(view, drill)) {
        const bool reaches = layer->entry <= rig.reach;
        return {tr("Probed: oil at {0}. {1}", local_metres(layer->entry),
                   reaches ? payback_text(view, rig, top, *layer, cost) : tr("Too deep for this rig")),
                reaches};
    }
    if (!drill.toward && std::ranges::any_of(view.company.probes, [&](const Probe& probe) {
            return probe.depth >= rig.reach && distance(probe.plot.ground.place(), top) < core_radius;
        })) {
        return {tr("A probe found nothing here"), false};
    }
    const Metres below = drill.below.value_or(0);
    // The same margin counts under the picked depth as over it.
    Chance chance =
        odds.along(top, lean_of(drill), below, picked ? std::min(rig.reach, 2 * *picked - below + 1) : rig.reach);
    chance.depth = picked ? 10 * std::round(*picked / 10) : chance.depth;
    const auto is_near = [&](Place place) { return distance(place, top) < 80; };
    const bool is_seep =
        chance.depth < 2 * rules.seep_depth && below < rules.seep_depth && std::ranges::any_of(view.seeps, is_near);
    if (is_seep && std::ranges::any_of(view.county.dry_seeps, is_near)) {
        return {tr("This seep has dried up: its field is drained"), false};
    }
    chance.depth = is_seep && !picked ? 10 * std::round(0.07 * rules.seep_depth) : chance.depth;
    const Range& pressure =
        is_seep && std::ranges::any_of(view.terrain.clearings, is_near) ? rules.starters.pressure : rules.pressure;
    const Layer guess{{},
                      chance.depth,
                      chance.depth + usual_thickness(rules, chance.depth),
                      pressure.at(0.5) + rules.pressure_gradient * chance.depth};
    // The payback supposes a strike, which must be said where a strike is in doubt.
    const std::string text =
        payback_text(view, rig, top + lean_of(drill) * chance.depth, guess, cost, chance.of_oil < 0.9);
    return {format_chance(chance) + ". " + text, chance.of_oil >= 0.5};
}

} // namespace wildcatter::present
