#include "present/advice/remedies.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/geology/drives.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

namespace {

/// Equipment is recommended only if it repays its price within this time.
constexpr Seconds payback_time = 600;
/// A core speaks for a bore this near.
constexpr Metres same_ground = 40;

/// The value of the net oil from a well's field, with these rigs in place of that well and every well at its best.
Dollars yield_with(const CompanyView& view, const Well& well, std::initializer_list<const RigType*> rigs) {
    constexpr int steps = 20;
    std::vector<Tap> taps = taps_on(view.catalogue, view.company, well.layer->field, well.id);
    for (Tap& tap : taps) {
        tap.energy.reset();
    }
    for (const RigType* rig : rigs) {
        taps.push_back({rig, well.layer->entry, std::nullopt, well.throughput()});
    }
    return forecast_net(well.gauge, taps, payback_time, steps, well.drained_by_others) * view.market.recent_mean();
}

bool could_lift_more(const CompanyView& view, const Well& well) {
    return well.is_producer() && quota_on(view, well) == nullptr;
}

std::optional<Layer> proven_below(const CompanyView& view, const Well& well) {
    std::optional<Layer> first;
    for (const Probe& probe : view.company.probes) {
        for (const Layer& layer : probe.layers) {
            const bool is_new = layer.entry > well.depth && (!well.layer || layer.field != well.layer->field);
            if (is_new && distance(probe.plot.ground.place(), well.place_at(layer.entry)) < same_ground &&
                (!first || layer.entry < first->entry)) {
                first = layer;
            }
        }
    }
    return first;
}

} // namespace

Recommendation recommend(const CompanyView& view, const Remedies& remedies, std::string otherwise) {
    Recommendation best{std::move(otherwise)};
    for (const auto& find : remedies) {
        const std::optional<Remedy> remedy = find();
        if (!remedy) {
            continue;
        }
        const Quote quoted = quote(view, remedy->command);
        if (quoted.allowed()) {
            return {remedy->sentence, Suggestion{remedy->command}};
        }
        if (quoted.lacks_only_cash && !best.suggestion) {
            best = {fmt::format(fmt::runtime(remedy->saving_sentence),
                                local_money(Money::from(std::ceil(quoted.cost.dollars())))),
                    Suggestion{remedy->command, true}};
        }
    }
    return best;
}

BarrelsPerSecond gain_from_energy(const CompanyView& view, const Well& well) {
    const bool runs_freely = well.state == WellState::pumping || well.state == WellState::low_pressure;
    return runs_freely && !well.automatic ? best_net(view, well) - (well.debit - well.energy) : 0;
}

std::size_t fullest_buyer(const CompanyView& view) {
    return std::ranges::max_element(view.company.held) - view.company.held.begin();
}

std::optional<Remedy> remedy::best_energy(const CompanyView& view, const Well& well) {
    const BarrelsPerSecond gain = gain_from_energy(view, well);
    if (gain <= (well.state == WellState::low_pressure || well.energy > well.debit
                     ? trickle
                     : 0.1 * view.type_of(well).max_debit)) {
        return std::nullopt;
    }
    const command::SetEnergy order{well.id, advised_energy(view, well)};
    if (order.rate < well.manual_energy) {
        return Remedy{order, tr("It would do better on less fuel. Press Best.")};
    }
    return Remedy{order, well.state == WellState::low_pressure
                             ? tr("Burning some as fuel, you would keep {0}.", format_rate(gain))
                             : tr("More fuel would gain you {0}.", format_rate(gain))};
}

std::optional<Remedy> remedy::upgrade(const CompanyView& view, const Well& well) {
    if (!could_lift_more(view, well)) {
        return std::nullopt;
    }
    const Dollars as_it_is = yield_with(view, well, {&view.type_of(well)});
    for (const RigType& rig : std::span(view.catalogue.rigs).subspan(well.plot.tier + 1)) {
        if (const command::Upgrade order{well.id, rig.id};
            yield_with(view, well, {&rig}) - as_it_is > quote(view, order).cost.dollars()) {
            return Remedy{order, tr("An upgrade to the {0} would repay its price.", tr(rig.name)),
                          tr("An upgrade would repay its price. Save up {0}.")};
        }
    }
    return std::nullopt;
}

std::optional<Remedy> remedy::second_well(const CompanyView& view, const Well& well) {
    const RigType& rig = view.type_of(well);
    if (!could_lift_more(view, well) ||
        yield_with(view, well, {&rig, &rig}) - yield_with(view, well, {&rig}) <= rig.cost) {
        return std::nullopt;
    }
    const std::optional<command::Drill> drill = plan_bore(view, rig, well.strike(), well.layer->entry);
    return drill ? std::optional(Remedy{*drill, tr("Another well on this field would repay its price."),
                                        tr("Another well would repay its price. Save up {0}.")})
                 : std::nullopt;
}

std::optional<Remedy> remedy::inject(const CompanyView& view, const Well& well) {
    const command::Inject order{well.id};
    const Quote quoted = quote(view, order);
    if (!quoted.is_possible() || injection_gain(view, well, payback_time) <= quoted.cost.dollars()) {
        return std::nullopt;
    }
    return Remedy{order, tr("Pumping water down it would lift your other wells."),
                  tr("Save up {0} to pump water down it.")};
}

std::optional<Remedy> remedy::deeper(const CompanyView& view, const Well& well) {
    const std::optional<Layer> layer = proven_below(view, well);
    if (!layer) {
        return std::nullopt;
    }
    const std::string depth = local_metres(layer->entry);
    for (const RigType& rig : std::span(view.catalogue.rigs).subspan(well.plot.tier)) {
        if (rig.reach < layer->entry || best_net(rig, natural_pressure(layer->pressure, layer->entry)) < trickle) {
            continue;
        }
        if (&rig == &view.type_of(well)) {
            return Remedy{command::Deepen{well.id}, tr("Your core shows oil at {0}. Press Deeper.", depth),
                          tr("Your core shows more oil below. Save up {0} to reach it.")};
        }
        return Remedy{command::Upgrade{well.id, rig.id}, tr("Your core shows oil at {0}. Upgrade to reach it.", depth),
                      tr("Your core shows oil below. Save up {0} for an upgrade.")};
    }
    return std::nullopt;
}

std::optional<Remedy> remedy::demolish(const CompanyView& view, const Well& well) {
    if (well.stock >= Oil::from(1)) {
        return std::nullopt;
    }
    return Remedy{command::Demolish{well.id},
                  tr("Demolish it to get {0} back.", local_money(refund_for(view, well.id)))};
}

std::optional<Remedy> remedy::road(const CompanyView& /*view*/, SiteId site) {
    return Remedy{command::Connect{site}, tr("Connect it by road."), tr("Save up {0} for a road.")};
}

std::optional<Remedy> remedy::pipeline(const CompanyView& view, SiteId site) {
    return Remedy{command::LayPipe{site, view.rules.markets.front().id}, tr("Lay a pipeline."),
                  tr("Save up {0} for a pipeline.")};
}

std::optional<Remedy> remedy::truck(const CompanyView& view) {
    return Remedy{command::BuyTruck{view.catalogue.trucks.front().id}, tr("Buy a truck."),
                  tr("Save up {0} for a truck.")};
}

std::optional<Remedy> remedy::tank(const CompanyView& view, std::size_t buyer) {
    constexpr Metres around_camp = 300;
    const std::optional<Place> site =
        view.rules.haulage
            ? free_site_near(view, view.atlas.place(view.transport.town.gates[buyer]), view.haulage().yard_radius - 1)
            : free_site_near(view, view.camp(), around_camp);
    return site ? std::optional(Remedy{command::BuildTank{view.catalogue.tanks.front().id, site->x, site->z},
                                       tr("Build a tank."), tr("Save up {0} for a tank.")})
                : std::nullopt;
}

std::optional<Remedy> remedy::sell_at(const CompanyView& view, std::size_t buyer) {
    const MarketRules& market = view.rules.markets[buyer];
    const Barrels stored = std::floor(unpromised(view, buyer).barrels());
    return Remedy{command::Sell{stored, market.id},
                  view.rules.haulage ? tr("Sell oil at {0}.", tr(market.name)) : tr("Sell some oil.")};
}

std::optional<Remedy> remedy::sell(const CompanyView& view) {
    return sell_at(view, fullest_buyer(view));
}

std::optional<Remedy> remedy::borrow(const CompanyView& view) {
    return Remedy{command::Borrow{std::floor(unused_credit(view).dollars())}, tr("Borrow from the bank.")};
}

std::optional<Remedy> remedy::salvage(const CompanyView& view) {
    const auto idlest = std::ranges::min_element(view.company.wells, {}, [&](const Well& well) {
        return well.gusher ? 1e9 : well.debit / view.type_of(well).cost;
    });
    if (idlest == view.company.wells.end()) {
        return std::nullopt;
    }
    return Remedy{command::Demolish{idlest->id}, tr("Demolish {0} to get {1} back.", site_name(view, idlest->id),
                                                    local_money(refund_for(view, idlest->id)))};
}

} // namespace wildcatter::present
