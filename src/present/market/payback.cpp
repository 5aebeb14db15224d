#include "wildcatter/present/market/payback.hpp"

#include "present/geology/geology_advice.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/goals/prospectus.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/geology/drives.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/survey/odds.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::present {

namespace {

constexpr Seconds longest_payback = 1200;
constexpr int payback_steps = 80;

Dollars payback_price(const CompanyView& view) {
    return view.market.recent_mean();
}

std::optional<Seconds> time_to_earn(Money cost, Dollars each_second) {
    constexpr Seconds step = 5;
    const bool does = each_second * longest_payback >= cost.dollars() && each_second > 0;
    return does ? std::optional(step * std::ceil(cost.dollars() / each_second / step)) : std::nullopt;
}

/// What a well would give if its oil could leave, beyond what it gives now.
BarrelsPerSecond held_up(const CompanyView& view, const Well& well) {
    if (!well.is_producer() || well.state == WellState::depleted) {
        return 0;
    }
    const BarrelsPerSecond best = best_net(view, well);
    if (is_cut_off(view, well)) {
        return best;
    }
    return well.state == WellState::awaiting_haulage ? std::max(0.0, best - (well.debit - well.energy)) : 0;
}

/// What a truck of this type could carry each second, to and from a place.
BarrelsPerSecond truck_rate(const CompanyView& view, const TruckType& type, Place place) {
    constexpr double winding = 1.4;
    const Seconds trip =
        2 * winding * distance(place, view.terrain.buyers.front()) / type.speed + 4 * view.haulage().loading_seconds;
    return type.capacity / trip;
}

std::string note_on(const CompanyView& view, const command::Upgrade& upgrade, Money cost) {
    const Well* well = find_id(view.company.wells, upgrade.well);
    return well != nullptr && well->layer ? format_payback(upgrade_payback(view, {&upgrade, 1}, cost)) : "";
}

std::string note_on(const CompanyView& view, const command::Deepen& deepen, Money cost) {
    constexpr Metres same_ground = 40;
    const Well* well = find_id(view.company.wells, deepen.well);
    for (const Probe& probe : std::span(view.company.probes).first(well != nullptr ? view.company.probes.size() : 0)) {
        for (const Layer& layer : probe.layers) {
            if (layer.entry > well->depth && layer.entry <= view.type_of(*well).reach &&
                (!well->layer || layer.field != well->layer->field) &&
                distance(probe.plot.ground.place(), well->place_at(layer.entry)) < same_ground) {
                return format_payback(payback(view.type_of(*well), guess_gauge(view.rules.geology, layer), layer.entry,
                                              cost.dollars() / payback_price(view)));
            }
        }
    }
    return tr("No core shows oil below, so it may never pay back");
}

std::string note_on(const CompanyView& view, const command::BuyTruck& buy, Money cost) {
    const TruckType* type = find_id(view.catalogue.trucks, buy.truck);
    BarrelsPerSecond waiting = 0;
    BarrelsPerSecond carried = 0;
    for (const Well& well : view.company.wells) {
        if (const BarrelsPerSecond rate = type == nullptr || is_cut_off(view, well) ? 0 : held_up(view, well);
            rate > 0) {
            waiting += rate;
            carried = std::max(carried, truck_rate(view, *type, well.plot.ground.place()));
        }
    }
    return waiting > 0 ? format_payback(time_to_earn(cost, std::min(waiting, carried) * payback_price(view)))
                       : tr("No well is waiting for a truck, so it would not pay back yet");
}

std::string note_on(const CompanyView& view, const command::Connect& connect, Money cost) {
    if (connect.site) {
        const Well* well = find_id(view.company.wells, *connect.site);
        return well != nullptr && well->is_producer()
                   ? format_payback(time_to_earn(cost, held_up(view, *well) * payback_price(view)))
                   : "";
    }
    const Dollars extra =
        view.markets[buyer_named(view, connect.buyer).value_or(0)].recent_mean() - payback_price(view);
    return format_payback(time_to_earn(cost, view.company.net_production() * extra));
}

std::string note_on(const CompanyView& view, const command::LayPipe& pipe, Money cost) {
    const Well* well = find_id(view.company.wells, pipe.site);
    if (well == nullptr || !well->is_producer()) {
        return "";
    }
    const Dollars price = view.markets[buyer_named(view, pipe.buyer).value_or(0)].recent_mean();
    const BarrelsPerSecond hauled = is_cut_off(view, *well) ? 0 : std::max(0.0, well->debit - well->energy);
    const std::optional<Seconds> time =
        time_to_earn(cost, held_up(view, *well) * price + hauled * (price - payback_price(view)));
    return time || hauled == 0 ? format_payback(time)
                               : tr("Trucks keep up with this well, so it would only free them for others");
}

/// A tank earns by holding oil from an ordinary price until the next spike.
std::string note_on(const CompanyView& view, const command::BuildTank& build, Money cost) {
    constexpr double spike_premium = 0.3;
    constexpr Seconds between_spikes = 240;
    const TankType* type = find_id(view.catalogue.tanks, build.tank);
    const std::optional<std::uint32_t> yard = view.rules.haulage ? yard_at(view, {build.x, build.z}) : 0;
    if (type == nullptr || !yard) {
        return tr("Outside a buyer's yard it only holds oil for trucks");
    }
    const Barrels spilling = view.company.net_production() * between_spikes - saleable_capacity(view, *yard).barrels();
    const Dollars each_spike = std::min(spilling, type->capacity) * spike_premium * view.markets[*yard].recent_mean();
    const std::optional<Seconds> time = time_to_earn(cost, each_spike / between_spikes);
    return time ? tr("Sold into spikes, pays back in about {0}", format_duration(*time))
                : tr("Not needed yet: you have room enough");
}

std::string note_on(const CompanyView& view, const command::FitPreventer& fit, Money /*cost*/) {
    const Well* well = find_id(view.company.wells, fit.well);
    if (well == nullptr || !well->seeking_below) {
        return "";
    }
    const BlowoutRules& rules = view.earth_rules().blowouts;
    const RigType& rig = view.type_of(*well);
    const Risk risk = blowout_risk(view, rig, well->strike(), *well->seeking_below);
    const Barrels spilled = gusher_rate(rules, risk.pressure.value_or(rig.rated)) * rules.cap_seconds;
    const Dollars blowout = rules.cap_cost * rig.cost + spilled * payback_price(view);
    return tr("On average it saves {0} in capping and lost oil", local_money(Money::from(risk.chance * blowout)));
}

std::string note_on(const CompanyView& view, const command::FitBit& fit, Money /*cost*/) {
    const Well* well = find_id(view.company.wells, fit.well);
    if (well == nullptr) {
        return "";
    }
    const RigType& rig = view.type_of(*well);
    const auto rock_above = [&](Metres depth) {
        return known_rock(view, well->plot.ground.place(), well->lean, depth);
    };
    const Toll toll = toll_of(*view.rules.hard_rock, rig, rock_above(rig.reach) - rock_above(well->depth));
    return toll.wear >= 1 ? tr("On the rock that is known, it saves {0} and {1}",
                               local_money(Money::from(std::round(toll.wear))), format_duration(toll.delay))
                          : tr("No scan shows more hard rock in its way");
}

std::string note_on(const CompanyView& view, const command::Inject& inject, Money cost) {
    const Well* well = find_id(view.company.wells, inject.well);
    const Dollars gain = well != nullptr ? injection_gain(view, *well, drive_horizon) : 0;
    return gain > cost.dollars() ? tr("Earns about {0} more within {1}", local_money(Money::from(std::round(gain))),
                                      format_duration(drive_horizon))
                                 : format_payback(std::nullopt);
}

template <class Order>
std::string note_on(const CompanyView& /*view*/, const Order& /*order*/, Money /*cost*/) {
    return "";
}

} // namespace

std::optional<Seconds> upgrade_payback(const CompanyView& view, std::span<const command::Upgrade> upgrades,
                                       Money cost) {
    std::array<Barrels, payback_steps> gained{};
    for (const Holding& holding : holdings_of(view.company)) {
        const std::vector<Tap> before = best_taps(view.catalogue, holding);
        std::vector<Tap> after = before;
        bool changes = false;
        for (std::size_t index = 0; index < after.size(); ++index) {
            const Well& well = *holding.wells[index];
            if (const auto upgrade = std::ranges::find(upgrades, well.id, &command::Upgrade::well);
                upgrade != upgrades.end()) {
                after[index].rig =
                    &view.catalogue.rigs[upgrade_tier(view.catalogue, well, *upgrade).value_or(well.plot.tier)];
                changes = true;
            }
        }
        const auto count = [&](const std::vector<Tap>& taps, double sign) {
            const Forecast ahead = forecast(holding.gauge, taps, longest_payback, payback_steps, holding.others);
            for (std::size_t step = 0; step < gained.size(); ++step) {
                gained.at(step) += sign * (step < ahead.net_so_far.size() ? ahead.net_so_far[step] : ahead.net);
            }
        };
        if (changes) {
            count(after, 1);
            count(before, -1);
        }
    }
    // Oil that is only lifted sooner is a loan, so the gain must still be there halfway through the forecast.
    const Barrels price = cost.dollars() / payback_price(view);
    const auto repaid = std::ranges::find_if(gained, [&](Barrels gain) { return gain >= price; }) - gained.begin();
    if (repaid == payback_steps || gained.at(std::max<std::size_t>(repaid, payback_steps / 2 - 1)) < price) {
        return std::nullopt;
    }
    return static_cast<double>(repaid + 1) * longest_payback / payback_steps;
}

std::string format_payback(std::optional<Seconds> time) {
    return time ? tr("Pays back in about {0}", format_duration(*time)) : tr("Unlikely to pay back");
}

std::string payback_note(const CompanyView& view, const Command& command, Money cost) {
    return cost > Money{} ? std::visit([&](const auto& order) { return note_on(view, order, cost); }, command) : "";
}

} // namespace wildcatter::present
