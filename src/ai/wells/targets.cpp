#include "ai/mind.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::ai {

namespace {

constexpr Metres same_field_depth = 110;
constexpr Metres same_field_gap = 170;
constexpr Metres explored_radius = 130;
/// As a share of the range of pressures.
constexpr double nodding_pump_pressure = 0.7;
constexpr double expected_drain = 0.7;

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
        return std::abs(target.layer.entry - guess.layer.entry) < same_field_depth &&
               distance(target.place, guess.place) < same_field_gap;
    });
}

/// Whether a bit has already been there, and what it found is either listed or spent.
bool is_explored(const CompanyView& view, const Prospect& prospect) {
    return std::ranges::any_of(view.company.probes,
                               [&](const Probe& probe) {
                                   return distance(probe.plot.ground.place(), prospect.place) < explored_radius &&
                                          view.type_of(probe).reach > prospect.depth;
                               }) ||
           std::ranges::any_of(view.county.holes, [&](const Hole& hole) {
               return std::abs(hole.to - prospect.depth) < explored_radius && hole.struck &&
                      distance(hole.place_at(hole.to), prospect.place) < explored_radius;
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
        Target target = guess_target(rules, well.strike(), well.layer.value_or(Layer{}).entry, nodding_pump_pressure);
        target.weight = mind.temperament.envy * (view.company.standing.bears_grudge(owner) ? 2 : 1);
        target.drain = expected_drain * well.debit;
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

Gains::Gains(const CompanyView& view, const Target& target) : view_(view), target_(target) {
    if (target.layer.kind == FieldKind::water_drive) {
        through_.opening = view.rules.water_drive->safe_share;
    }
}

Gains::Gains(const CompanyView& view, const Well& well)
    : view_(view), target_{.layer = well.layer.value(), .gauge = well.gauge, .drain = well.drained_by_others},
      replaced_(well.id), through_(well.throughput()) {}

Barrels Gains::net_yield() const {
    constexpr int steps = 14;
    return forecast_net(target_.gauge, taps_, horizon, steps, target_.drain);
}

Barrels Gains::from(const RigType& rig) {
    if (replaced_ == SiteId{} && rig.reach < target_.layer.exit) {
        return 0;
    }
    if (!without_) {
        taps_ = taps_on(view_.catalogue, view_.company, target_.layer.field, replaced_);
        for (Tap& tap : taps_) {
            tap.energy.reset();
        }
        without_ = net_yield();
        taps_.emplace_back();
    }
    taps_.back() = {&rig, target_.layer.entry, std::nullopt, through_};
    return target_.weight * (net_yield() - *without_);
}

} // namespace wildcatter::ai
