#include "systems.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/leases.hpp"

#include <algorithm>
#include <numeric>

namespace wildcatter::sim {
namespace {

/// One well's tick. Each stage cuts all the wells concerned by one exact share, so their order cannot matter.
struct Stroke {
    Well* well = nullptr;
    const RigType* rig = nullptr;
    std::size_t company = 0;
    std::size_t field = 0;
    Megapascals natural = 0;
    BarrelsPerSecond energy_rate = 0;
    BarrelsPerSecond debit_rate = 0;
    Oil energy;
    Oil oil;
    WellState state = WellState::pumping;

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
struct Crew {
    Company& company;
    Oil& stock;
    Oil capacity;
    /// Its share of the company's cash, for buying energy.
    Dollars purse = 0;
    std::span<Stroke> strokes;
};

Oil total(std::span<const Stroke> strokes, Oil Stroke::* amount) {
    Oil sum;
    for (const Stroke& stroke : strokes) {
        sum += stroke.*amount;
    }
    return sum;
}

Dollars energy_price(const World& world) {
    return world.state.markets[0].price * world.rules().company.energy_markup;
}

/// It is built in place: copying it was a third of the cost of pumping.
void plan_stroke(Stroke& stroke, const World& world, std::size_t company, Well& well, const Layer& layer) {
    stroke.well = &well;
    stroke.rig = &world.catalogue().rigs[well.plot.tier];
    stroke.company = company;
    stroke.field = world.state.index_of(company, layer.field);
    const Field& field = world.state.fields[stroke.field];
    stroke.natural = natural_pressure(field.pressure(), layer.entry);
    if (field.volume == Oil{}) {
        stroke.state = WellState::depleted;
    } else if (!well.open) {
        stroke.state = WellState::shut_in;
    } else {
        stroke.energy_rate = well.automatic ? best_energy(*stroke.rig, stroke.natural) : well.manual_energy;
        stroke.energy = Oil::from(stroke.energy_rate * tick_seconds);
    }
}

/// Energy is the company's own oil first, then what its cash will buy.
void supply_energy(const World& world, const Crew& crew) {
    const std::span<Stroke> strokes = crew.strokes;
    const Oil affordable{static_cast<std::int64_t>(std::min(crew.purse / energy_price(world), Oil::limit) * 1e6)};
    const Share supplied = Share::of(crew.stock + affordable, total(strokes, &Stroke::energy));
    for (Stroke& stroke : strokes) {
        if (stroke.state != WellState::pumping) {
            continue;
        }
        if (!supplied.is_whole() && stroke.energy > Oil{}) {
            stroke.cut_energy(supplied.rounded_down(stroke.energy));
            stroke.state = WellState::short_of_energy;
        }
        stroke.debit_rate = debit(*stroke.rig, stroke.natural, stroke.energy_rate);
        stroke.oil = Oil::from(stroke.debit_rate * tick_seconds);
        if (stroke.debit_rate < trickle && stroke.state == WellState::pumping) {
            stroke.state = WellState::low_pressure;
        }
    }
}

/// All of a company's wells on the field of a quota run for the same part of the tick.
void honour_quota(const State& state, const Offer& quota, CompanyId company, std::span<Stroke> strokes) {
    const std::optional<FindId> bound = field_under(quota, company, state.companies[company]);
    if (!bound || quota.is_resting) {
        return;
    }
    const auto is_bound = [&, field = state.index_of(company, *bound)](const Stroke& stroke) {
        return stroke.field == field && stroke.oil > Oil{};
    };
    Oil asked;
    for (const Stroke& stroke : strokes) {
        asked += is_bound(stroke) ? stroke.oil : Oil{};
    }
    const Share duty = Share::of(Oil::from(quota.amount * tick_seconds), asked);
    for (Stroke& stroke : strokes) {
        if (!duty.is_whole() && is_bound(stroke)) {
            stroke.cut_oil(duty.rounded_down(stroke.oil));
            stroke.cut_energy(duty.rounded_down(stroke.energy));
            stroke.state = WellState::on_quota;
        }
    }
}

/// Cuts the wells on a field that cannot give all they ask to their shares of what is left.
void share_last_barrels(const State& state, std::span<Stroke> strokes) {
    const Oil all = total(strokes, &Stroke::oil);
    std::map<std::size_t, Oil> asked;
    for (const Stroke& stroke : strokes) {
        if (state.fields[stroke.field].volume < all) {
            asked[stroke.field] += stroke.oil;
        }
    }
    for (Stroke& stroke : strokes) {
        const auto field = asked.find(stroke.field);
        if (field != asked.end() && state.fields[stroke.field].volume < field->second) {
            stroke.cut_oil(Share{state.fields[stroke.field].volume, field->second}.rounded_down(stroke.oil));
            // Rounding leaves a few micro-barrels that no share is large enough to lift.
            if (stroke.oil == Oil{}) {
                stroke.cut_energy({});
                stroke.state = WellState::depleted;
            }
        }
    }
}

/// With too little room, all the crew's wells run for the same part of the tick.
void throttle(const World& world, const Crew& crew) {
    const std::span<Stroke> strokes = crew.strokes;
    const Oil capacity = crew.capacity;
    const Oil lifted = total(strokes, &Stroke::oil);
    const Oil burned = total(strokes, &Stroke::energy);
    const Oil room = std::max(Oil{}, capacity - crew.stock);
    // Bought energy frees no room, so a store smaller than one tick's oil needs a second cut.
    for (const bool net_of_energy : {true, false}) {
        const Share duty =
            net_of_energy ? Share::of(room, lifted - burned) : Share::of(capacity, total(strokes, &Stroke::oil));
        for (Stroke& stroke : strokes) {
            if (!duty.is_whole() && stroke.oil + stroke.energy > Oil{}) {
                stroke.cut_oil(duty.rounded_down(stroke.oil));
                stroke.cut_energy(duty.rounded_up(stroke.energy));
                stroke.state = world.rules().haulage ? WellState::awaiting_haulage : WellState::storage_full;
            }
        }
    }
}

void announce_change(World& world, const Stroke& stroke) {
    const Well& well = *stroke.well;
    const auto report = [&](Event::Kind kind) {
        world.events.push_back({kind, stroke.company, well.id, well.plot.ground});
    };
    if (stroke.state == well.state) {
        if (well.state == WellState::pumping && well.debit >= stroke.rig->max_debit - 1e-9 &&
            stroke.debit_rate < stroke.rig->max_debit - 1e-9) {
            report(Event::Kind::well_declining);
        }
    } else if (stroke.state == WellState::low_pressure) {
        report(Event::Kind::well_stalled);
    } else if (stroke.state == WellState::depleted) {
        report(Event::Kind::well_depleted);
    } else if (stroke.state == WellState::short_of_energy) {
        report(Event::Kind::out_of_energy);
    } else if (stroke.state == WellState::storage_full) {
        report(Event::Kind::storage_full);
    } else if (stroke.state == WellState::awaiting_haulage) {
        report(Event::Kind::awaiting_haulage);
    }
}

void settle(World& world, const Crew& crew) {
    Company& company = crew.company;
    const std::span<const Stroke> strokes = crew.strokes;
    const Oil lifted = total(strokes, &Stroke::oil);
    const Oil energy = total(strokes, &Stroke::energy);
    const Oil own = std::min(energy, crew.stock);
    company.oil.extracted += lifted;
    company.oil.burned += own;
    crew.stock += lifted - own;
    if (&crew.stock != &company.oil.stored) {
        company.oil.stored += lifted - own;
    }
    if (energy > own) {
        credit(company, -(energy - own).barrels() * energy_price(world), &Books::energy);
    }
    for (const Stroke& stroke : strokes) {
        announce_change(world, stroke);
        world.state.fields[stroke.field].give(stroke.company, stroke.oil);
        Well& well = *stroke.well;
        well.state = stroke.state;
        well.debit = stroke.debit_rate;
        well.energy = stroke.energy_rate;
        well.produced += stroke.oil;
        well.energy_used += stroke.energy;
        well.earned += (stroke.oil - stroke.energy).barrels() * world.state.markets[0].price;
    }
}

std::vector<Crew> form_crews(World& world, std::span<Stroke> strokes) {
    std::vector<Crew> crews;
    for (std::size_t index = 0; index < world.state.companies.size(); ++index) {
        Company& company = world.state.companies[index];
        const std::span<Stroke> own(std::ranges::equal_range(strokes, index, {}, &Stroke::company));
        if (!world.rules().haulage) {
            crews.push_back({company, company.oil.stored, storage_capacity(world.rules(), world.catalogue(), company),
                             company.cash.dollars(), own});
            continue;
        }
        crews.reserve(strokes.size());
        for (Stroke& stroke : own) {
            crews.push_back({company,
                             stroke.well->stock,
                             Oil::from(stroke.rig->pit),
                             company.cash.dollars() / static_cast<double>(own.size()),
                             {&stroke, 1}});
        }
    }
    return crews;
}

} // namespace

void pump(World& world) {
    std::vector<Company>& companies = world.state.companies;
    std::vector<Stroke> strokes;
    strokes.reserve(std::transform_reduce(companies.begin(), companies.end(), std::size_t{0}, std::plus{},
                                          [](const Company& company) { return company.wells.size(); }));
    for (std::size_t company = 0; company < companies.size(); ++company) {
        for (Well& well : companies[company].wells) {
            if (well.layer && well.is_producer()) {
                plan_stroke(strokes.emplace_back(), world, company, well, *well.layer);
            }
        }
    }
    const std::vector<Crew> crews = form_crews(world, strokes);

    for (const Crew& crew : crews) {
        supply_energy(world, crew);
    }
    for (const Offer& quota : world.state.county.quotas) {
        for (const CompanyId party : {quota.from, quota.to}) {
            honour_quota(world.state, quota, party, std::ranges::equal_range(strokes, party, {}, &Stroke::company));
        }
    }
    share_last_barrels(world.state, strokes);
    for (const Crew& crew : crews) {
        throttle(world, crew);
        settle(world, crew);
    }
    for (const Stroke& stroke : strokes) {
        stroke.well->gauge = world.state.fields[stroke.field].gauge();
    }
}

} // namespace wildcatter::sim
