#include "sim/market/systems.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <algorithm>
#include <numeric>

namespace wildcatter::sim {
namespace {

/// One well's tick. Each stage cuts all the wells concerned by one exact share, so their order cannot matter.
struct WellTick {
    WellTick(Well& own, const RigType& type, std::size_t owner, std::size_t tapped, const WellTick* first)
        : well(&own), rig(&type), company(owner), field(tapped), reader(first) {}

    Well* well;
    const RigType* rig;
    std::size_t company;
    std::size_t field;
    /// The first well on the same field, which reads its pressure for them all.
    const WellTick* reader;
    Megapascals field_pressure = 0;
    Megapascals natural = 0;
    BarrelsPerSecond energy_rate = 0;
    BarrelsPerSecond debit_rate = 0;
    Oil energy;
    Oil oil;
    WellState state = WellState::pumping;
    /// Energy from the field's gas cap, and the debit that was planned with it.
    BarrelsPerSecond gas_rate = 0;
    BarrelsPerSecond planned_debit = 0;

    void cut_energy(Oil to) {
        energy = to;
        energy_rate = to.barrels() * ticks_per_second;
    }
    void cut_oil(Oil to) {
        oil = to;
        debit_rate = to.barrels() * ticks_per_second;
    }
};

/// The wells that fill one store: all of a company's or, with haulage, one well and its pit.
template <std::size_t Wells>
struct StoreGroup {
    Company& company;
    Oil& stock;
    /// It has one of this many equal shares of the company's cash, for buying energy.
    std::size_t purses = 1;
    std::span<WellTick, Wells> flows;
};

Oil capacity_of(const World& /*world*/, const StoreGroup<1>& pit) {
    return Oil::from(pit.flows.front().rig->pit);
}

Oil capacity_of(const World& world, const StoreGroup<std::dynamic_extent>& store) {
    return storage_capacity(world.rules(), world.catalogue(), store.company);
}

Oil total(std::span<const WellTick> flows, Oil WellTick::* amount) {
    Oil sum;
    for (const WellTick& flow : flows) {
        sum += flow.*amount;
    }
    return sum;
}

Dollars energy_price(const World& world) {
    return world.state.markets[0].price * world.rules().company.energy_markup;
}

void plan_flow(WellTick& flow, const World& world, const Layer& layer) {
    const Well& well = *flow.well;
    const Field& field = world.state.fields[flow.field];
    flow.field_pressure = flow.reader == &flow ? field.pressure() : flow.reader->field_pressure;
    flow.natural = natural_pressure(flow.field_pressure, layer.entry);
    if (field.volume == Oil{}) {
        flow.state = WellState::depleted;
    } else if (!well.open) {
        flow.state = WellState::shut_in;
    } else if (well.burns_gas && field.drive && field.drive->gas > Oil{}) {
        flow.gas_rate = well.automatic
                            ? std::min(plateau_energy(*flow.rig, flow.natural, well.throughput()), flow.rig->max_energy)
                            : well.manual_energy;
    } else {
        flow.energy_rate =
            well.automatic ? best_energy(*flow.rig, flow.natural, well.throughput()) : well.manual_energy;
        flow.energy = Oil::from(flow.energy_rate * tick_seconds);
    }
}

/// Energy is the company's own oil first, then what its cash will buy.
template <std::size_t Wells>
void supply_energy(const World& world, const StoreGroup<Wells>& group) {
    const std::span flows = group.flows;
    Share supplied;
    if (const Oil wanted = total(flows, &WellTick::energy); wanted > group.stock) {
        const Dollars purse = group.company.cash.dollars() / static_cast<double>(group.purses);
        const Oil affordable{static_cast<std::int64_t>(std::min(purse / energy_price(world), Oil::limit) * 1e6)};
        supplied = Share::of(group.stock + affordable, wanted);
    }
    for (WellTick& flow : flows) {
        if (flow.state != WellState::pumping) {
            continue;
        }
        if (!supplied.is_whole() && flow.energy > Oil{}) {
            flow.cut_energy(supplied.rounded_down(flow.energy));
            flow.state = WellState::short_of_energy;
        }
        flow.debit_rate = debit(*flow.rig, flow.natural, flow.energy_rate + flow.gas_rate, flow.well->throughput());
        flow.planned_debit = flow.debit_rate;
        flow.oil = Oil::from(flow.debit_rate * tick_seconds);
        if (flow.debit_rate < trickle && flow.state == WellState::pumping) {
            flow.state = WellState::low_pressure;
        }
    }
}

/// All of a company's wells on the field of a quota run for the same part of the tick.
void honour_quota(const State& state, const Offer& quota, CompanyId company, std::span<WellTick> flows) {
    const std::optional<FindId> bound = field_under(quota, company, state.companies[company]);
    if (!bound || quota.is_resting) {
        return;
    }
    const auto is_bound = [&, field = state.index_of(company, *bound)](const WellTick& flow) {
        return flow.field == field && flow.oil > Oil{};
    };
    Oil asked;
    for (const WellTick& flow : flows) {
        asked += is_bound(flow) ? flow.oil : Oil{};
    }
    const Share duty = Share::of(Oil::from(quota.amount * tick_seconds), asked);
    for (WellTick& flow : flows) {
        if (!duty.is_whole() && is_bound(flow)) {
            flow.cut_oil(duty.rounded_down(flow.oil));
            flow.cut_energy(duty.rounded_down(flow.energy));
            flow.state = WellState::on_quota;
        }
    }
}

/// Cuts the wells on a field that cannot give all they ask to their shares of what is left.
void share_last_barrels(const State& state, std::span<WellTick> flows) {
    const Oil all = total(flows, &WellTick::oil);
    std::map<std::size_t, Oil> asked;
    for (const WellTick& flow : flows) {
        if (state.fields[flow.field].volume < all) {
            asked[flow.field] += flow.oil;
        }
    }
    for (WellTick& flow : flows) {
        const auto field = asked.find(flow.field);
        if (field != asked.end() && state.fields[flow.field].volume < field->second) {
            flow.cut_oil(Share{state.fields[flow.field].volume, field->second}.rounded_down(flow.oil));
            // Rounding leaves a few micro-barrels that no share is large enough to lift.
            if (flow.oil == Oil{}) {
                flow.cut_energy({});
                flow.state = WellState::depleted;
            }
        }
    }
}

/// With too little room, all the group's wells run for the same part of the tick.
template <std::size_t Wells>
void throttle(const World& world, const StoreGroup<Wells>& group) {
    const std::span flows = group.flows;
    const Oil capacity = capacity_of(world, group);
    const Oil lifted = total(flows, &WellTick::oil);
    const Oil burned = total(flows, &WellTick::energy);
    const Oil room = std::max(Oil{}, capacity - group.stock);
    if (lifted - burned <= room && lifted <= capacity) {
        return;
    }
    // Bought energy frees no room, so a store smaller than one tick's oil needs a second cut.
    for (const bool net_of_energy : {true, false}) {
        const Share duty =
            net_of_energy ? Share::of(room, lifted - burned) : Share::of(capacity, total(flows, &WellTick::oil));
        for (WellTick& flow : flows) {
            if (!duty.is_whole() && flow.oil + flow.energy > Oil{}) {
                flow.cut_oil(duty.rounded_down(flow.oil));
                flow.cut_energy(duty.rounded_up(flow.energy));
                flow.state = world.rules().haulage ? WellState::awaiting_haulage : WellState::storage_full;
            }
        }
    }
}

void announce_change(World& world, const WellTick& flow) {
    const Well& well = *flow.well;
    const auto report = [&](Event::Kind kind) {
        world.events.push_back({kind, flow.company, well.id, well.plot.ground});
    };
    if (flow.state == well.state) {
        if (well.state == WellState::pumping && well.choke == 0 && well.debit >= flow.rig->max_debit - 1e-9 &&
            flow.debit_rate < flow.rig->max_debit - 1e-9) {
            report(Event::Kind::well_declining);
        }
    } else if (flow.state == WellState::low_pressure) {
        report(Event::Kind::well_stalled);
    } else if (flow.state == WellState::depleted) {
        report(Event::Kind::well_depleted);
    } else if (flow.state == WellState::short_of_energy) {
        report(Event::Kind::out_of_energy);
    } else if (flow.state == WellState::storage_full) {
        report(Event::Kind::storage_full);
    } else if (flow.state == WellState::awaiting_haulage) {
        report(Event::Kind::awaiting_haulage);
    }
}

template <std::size_t Wells>
void settle(World& world, const StoreGroup<Wells>& group) {
    Company& company = group.company;
    const std::span flows = group.flows;
    const Oil lifted = total(flows, &WellTick::oil);
    const Oil energy = total(flows, &WellTick::energy);
    const Oil own = std::min(energy, group.stock);
    company.oil.extracted += lifted;
    company.oil.burned += own;
    group.stock += lifted - own;
    if (&group.stock != &company.oil.stored) {
        company.oil.stored += lifted - own;
    }
    if (energy > own) {
        credit(company, -(energy - own).barrels() * energy_price(world), &Books::energy);
    }
    for (const WellTick& flow : flows) {
        announce_change(world, flow);
        world.state.fields[flow.field].give(flow.company, flow.oil);
        Well& well = *flow.well;
        well.state = flow.state;
        well.debit = flow.debit_rate;
        well.energy = flow.energy_rate;
        well.gas_burned = flow.gas_rate > 0 && flow.planned_debit > 0
                              ? flow.gas_rate * std::min(1.0, flow.debit_rate / flow.planned_debit)
                              : 0;
        well.produced += flow.oil;
        well.energy_used += flow.energy;
        well.earned += (flow.oil - flow.energy).barrels() * world.state.markets[0].price;
    }
}

template <class Visitor>
void for_each_store(World& world, std::span<WellTick> flows, const Visitor& visit) {
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        Company& company = world.state.companies[index];
        const std::span<WellTick> own(std::ranges::equal_range(flows, index, {}, &WellTick::company));
        if (!world.rules().haulage) {
            visit(StoreGroup<std::dynamic_extent>{company, company.oil.stored, 1, own});
            continue;
        }
        for (WellTick& flow : own) {
            visit(StoreGroup<1>{company, flow.well->stock, own.size(), std::span<WellTick, 1>(&flow, 1)});
        }
    }
}

Gauge read_gauge(const World& world, const Field& field) {
    Gauge gauge = field.gauge();
    if (const std::optional<InjectionRules>& injection = world.rules().injection) {
        gauge.ceiling = injection->most_pressure * field.initial_pressure;
    }
    return gauge;
}

std::vector<WellTick> plan_flows(World& world) {
    std::vector<Company>& companies = world.state.companies;
    std::vector<WellTick> flows;
    flows.reserve(std::transform_reduce(companies.begin(), companies.end(), std::size_t{0}, std::plus{},
                                        [](const Company& company) { return company.wells.size(); }));
    // For each field, its first well's place among the flows, counting from 1.
    std::vector<std::uint32_t> readers(world.state.fields.size());
    const std::vector<RigType>& rigs = world.catalogue().rigs;
    for (std::size_t company = 0; company < companies.size(); ++company) {
        for (Well& well : companies[company].wells) {
            if (well.layer && well.is_producer()) {
                const std::size_t field = world.state.index_of(company, well.layer->field);
                readers[field] = readers[field] == 0 ? flows.size() + 1 : readers[field];
                // Built in place, since copying it costs half as much as all the rest of pumping.
                plan_flow(
                    flows.emplace_back(well, rigs[well.plot.tier], company, field, flows.data() + readers[field] - 1),
                    world, *well.layer);
            }
        }
    }
    return flows;
}

} // namespace

void pump(World& world) {
    std::vector<WellTick> flows = plan_flows(world);
    for_each_store(world, flows, [&](const auto& group) { supply_energy(world, group); });
    for (const Offer& quota : world.state.county.quotas) {
        for (const CompanyId party : {quota.from, quota.to}) {
            honour_quota(world.state, quota, party, std::ranges::equal_range(flows, party, {}, &WellTick::company));
        }
    }
    share_last_barrels(world.state, flows);
    for_each_store(world, flows, [&](const auto& group) {
        throttle(world, group);
        settle(world, group);
    });
    for (const WellTick& flow : flows) {
        flow.well->gauge =
            flow.reader == &flow ? read_gauge(world, world.state.fields[flow.field]) : flow.reader->well->gauge;
    }
}

} // namespace wildcatter::sim
