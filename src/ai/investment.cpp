#include "habits.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/forecast.hpp"

#include <algorithm>

namespace wildcatter::ai {
namespace {

/// An investment must pay within this time.
constexpr Seconds horizon = 600;
constexpr int forecast_steps = 14;

/// Somewhere that a field is known to be.
struct Target {
    Place place;
    Layer layer;
    Gauge gauge;
};

/// Before a gauge is on a field, its size is a guess from the layer's thickness and the usual width at that depth.
Gauge guess_gauge(const GeologyRules& rules, const Layer& layer) {
    const double deepness = std::min(1.0, layer.entry / rules.depth.high);
    const Metres radius = 1.2 * rules.width.at(0.5) * maths::mix(1, rules.deep_widening, deepness);
    const Barrels volume = rules.barrels_per_m3 * maths::pi * radius * radius * (layer.exit - layer.entry);
    return {layer.pressure, volume / std::max(layer.pressure, 0.1)};
}

std::vector<Target> known_targets(const CompanyView& view) {
    std::vector<Target> targets;
    for (const Probe& probe : view.company.probes) {
        for (const Layer& layer : probe.layers) {
            targets.push_back({probe.plot.ground.place(), layer, guess_gauge(view.rules.geology, layer)});
        }
    }
    for (const Well& well : view.company.wells) {
        if (well.layer && well.is_producer()) {
            targets.push_back({well.plot.ground.place(), *well.layer, well.gauge});
            for (Target& target : targets) {
                target.gauge = target.layer.field == well.layer->field ? well.gauge : target.gauge;
            }
        }
    }
    return targets;
}

Barrels net_yield(const Gauge& gauge, std::vector<Tap> taps, std::optional<Tap> added = std::nullopt) {
    if (added) {
        taps.push_back(*added);
    }
    for (Tap& tap : taps) {
        tap.energy.reset();
    }
    return forecast(gauge, taps, horizon, forecast_steps).net;
}

/// Keeps the most profitable of the commands offered to it.
class Shortlist {
public:
    Shortlist(Dollars price, Dollars budget) : price_(price), budget_(budget) {}

    /// The cost counts double, for the risk, and for oil that would have come in the end without it.
    bool wants(Barrels gain, Dollars cost) const { return cost <= budget_ && gain * price_ - 2 * cost > profit_; }

    void keep(Barrels gain, Dollars cost, Command command) {
        profit_ = gain * price_ - 2 * cost;
        best_ = std::move(command);
    }

    const std::optional<Command>& best() const { return best_; }

private:
    Dollars price_;
    Dollars budget_;
    Dollars profit_ = 0;
    std::optional<Command> best_;
};

void offer_new_wells(const CompanyView& view, const Memory& memory, const Target& target, Shortlist& shortlist) {
    const auto near_target = [&](Place place) {
        return distance(place, target.place) < 2 * view.rules.company.site_spacing;
    };
    const auto standing = std::ranges::count_if(
        view.company.wells, [&](const Well& well) { return near_target(well.plot.ground.place()); });
    // A well that was drilled here and is gone was dry or spent.
    if (standing >= 3 || std::ranges::count_if(memory.drilled, near_target) > standing + 1) {
        return;
    }
    const std::vector<Tap> taps = taps_on(view.catalogue, view.company, target.layer.field);
    const Barrels without = net_yield(target.gauge, taps);
    const Dollars haulage = haulage_cost(view, target.place);
    for (const RigType& rig : view.catalogue.rigs) {
        const Barrels gain =
            rig.reach < target.layer.exit ? 0 : net_yield(target.gauge, taps, Tap{&rig, target.layer.entry}) - without;
        if (shortlist.wants(gain, rig.cost + haulage)) {
            if (const auto site = free_site_near(view, target.place, view.rules.company.site_spacing + 12)) {
                shortlist.keep(gain, rig.cost + haulage, command::Drill{rig.id, site->x, site->z, target.layer.entry});
            }
        }
    }
}

void offer_upgrades(const CompanyView& view, const Well& well, const Layer& layer, Shortlist& shortlist) {
    const std::vector<Tap> others = taps_on(view.catalogue, view.company, layer.field, well.id);
    const Barrels now = net_yield(well.gauge, others, Tap{&view.type_of(well), layer.entry});
    for (Tier tier = well.plot.tier + 1; tier < view.catalogue.rigs.size(); ++tier) {
        const RigType& rig = view.catalogue.rigs[tier];
        const Barrels gain = net_yield(well.gauge, others, Tap{&rig, layer.entry}) - now;
        if (shortlist.wants(gain, rig.cost)) {
            shortlist.keep(gain, rig.cost, command::Upgrade{well.id, rig.id});
        }
    }
}

} // namespace

std::optional<Command> best_investment(const CompanyView& view, const Memory& memory, Dollars budget) {
    Shortlist shortlist(view.market.recent_mean(), budget);
    for (const Target& target : known_targets(view)) {
        // Wait for the gauge of a well that is on its way before adding another.
        if (std::ranges::none_of(view.company.wells, [&](const Well& well) {
                return !well.is_producer() && well.state != WellState::dry &&
                       distance(well.plot.ground.place(), target.place) < 150;
            })) {
            offer_new_wells(view, memory, target, shortlist);
        }
    }
    for (const Well& well : view.company.wells) {
        if (well.layer && well.is_producer()) {
            offer_upgrades(view, well, *well.layer, shortlist);
        }
    }
    return shortlist.best();
}

} // namespace wildcatter::ai
