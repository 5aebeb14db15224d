#include "mind.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/forecast.hpp"

namespace wildcatter::ai {

namespace {

Barrels net_yield(const Gauge& gauge, BarrelsPerSecond drain, std::vector<Tap> taps,
                  std::optional<Tap> added = std::nullopt) {
    constexpr int steps = 14;
    if (added) {
        taps.push_back(*added);
    }
    for (Tap& tap : taps) {
        tap.energy.reset();
    }
    return forecast(gauge, taps, horizon, steps, drain).net;
}

/// A field of the usual size for its depth, at a share of the way up the range of pressures.
Target guess_target(const GeologyRules& rules, Place place, Metres entry, double pressure_share) {
    const Layer layer{{},
                      entry,
                      entry + usual_thickness(rules, entry),
                      rules.pressure.at(pressure_share) + rules.pressure_gradient * entry};
    return {place, layer, guess_gauge(rules, layer)};
}

bool is_listed(std::span<const Target> targets, const Target& guess) {
    return std::ranges::any_of(targets, [&](const Target& target) {
        return std::abs(target.layer.entry - guess.layer.entry) < 110 && distance(target.place, guess.place) < 170;
    });
}

/// Whether a bit has already been there, and what it found is either listed or spent.
bool is_explored(const CompanyView& view, const Prospect& prospect) {
    return std::ranges::any_of(view.company.probes,
                               [&](const Probe& probe) {
                                   return distance(probe.plot.ground.place(), prospect.place) < 130 &&
                                          view.type_of(probe).reach > prospect.depth;
                               }) ||
           std::ranges::any_of(view.county.holes, [&](const Hole& hole) {
               return std::abs(hole.to - prospect.depth) < 130 && hole.struck &&
                      distance(hole.place_at(hole.to), prospect.place) < 130;
           });
}

} // namespace

std::vector<Target> list_targets(const Mind& mind) {
    const CompanyView& view = mind.view;
    const GeologyRules& rules = view.rules.geology;
    std::vector<Target> targets;
    for (const Probe& probe : view.company.probes) {
        for (const Layer& layer : probe.layers) {
            targets.push_back({probe.plot.ground.place(), layer, guess_gauge(rules, layer)});
        }
    }
    for (const Well& well : view.company.wells) {
        if (well.layer && well.is_producer()) {
            targets.push_back({well.strike(), *well.layer});
            for (Target& target : targets) {
                if (target.layer.field == well.layer->field) {
                    target.gauge = well.gauge;
                    target.drain = well.drained_by_others;
                }
            }
        }
    }
    view.rivals.for_each_well([&](CompanyId owner, const Well& well) {
        // A pump that nods is a sign of good pressure.
        Target target = guess_target(rules, well.strike(), well.layer.value_or(Layer{}).entry, 0.7);
        target.weight = mind.temperament.envy * (view.company.standing.bears_grudge(owner) ? 2 : 1);
        target.drain = 0.7 * well.debit;
        if (well.debit > 0 && !is_listed(targets, target)) {
            targets.push_back(target);
        }
    });
    for (const Prospect& prospect : mind.odds.prospects()) {
        Target target = guess_target(rules, prospect.place,
                                     std::max(10.0, prospect.depth - usual_thickness(rules, prospect.depth) / 2), 0.5);
        target.weight = prospect.chance;
        target.is_unproven = true;
        if (prospect.depth > rules.seep_depth + Odds::band_height / 2 && !is_explored(view, prospect)) {
            targets.push_back(target);
        }
    }
    return targets;
}

Barrels gain_from(const CompanyView& view, const Target& target, const RigType& rig) {
    if (rig.reach < target.layer.exit) {
        return 0;
    }
    const std::vector<Tap> taps = taps_on(view.catalogue, view.company, target.layer.field);
    return target.weight * (net_yield(target.gauge, target.drain, taps, Tap{&rig, target.layer.entry}) -
                            (taps.empty() ? 0 : net_yield(target.gauge, target.drain, taps)));
}

Barrels gain_from(const CompanyView& view, const Well& well, const RigType& rig) {
    if (!well.is_producer()) {
        return 0;
    }
    const std::vector<Tap> others = taps_on(view.catalogue, view.company, well.layer->field, well.id);
    return net_yield(well.gauge, well.drained_by_others, others, Tap{&rig, well.layer->entry}) -
           net_yield(well.gauge, well.drained_by_others, others);
}

} // namespace wildcatter::ai
