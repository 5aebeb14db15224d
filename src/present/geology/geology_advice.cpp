#include "present/geology/geology_advice.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/geology/drives.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::present {

namespace {

/// Gas that was met this near to a bore, and no farther above its target, is taken to be in its way.
constexpr Metres gas_margin = 22;
constexpr Metres gas_height = 120;

/// The advice names the command only if the company could give it now.
Diagnosis advising(const CompanyView& view, Diagnosis diagnosis, const Command& command, const char* advice) {
    if (quote(view, command).allowed()) {
        diagnosis.reason = sentences({diagnosis.reason, advice});
        diagnosis.suggestion = Suggestion{command};
        diagnosis.needs_attention = true;
    }
    return diagnosis;
}

std::optional<Diagnosis> diagnose_rock(const CompanyView& view, const Well& well) {
    if (well.diamond_bit) {
        return Diagnosis{tr("In hard rock"), tr("Its diamond bit is cutting through.")};
    }
    const Dollars each_metre = toll_of(*view.rules.hard_rock, view.type_of(well), 1).wear;
    return advising(view,
                    {tr("Grinding through hard rock"),
                     tr("Each metre wears out {0} of bits.", local_money(Money::from(std::ceil(each_metre)))),
                     Tone::warning},
                    command::FitBit{well.id}, tr("A diamond bit stops that, and is far faster."));
}

std::optional<Diagnosis> diagnose_gas(const CompanyView& view, const Well& well) {
    const bool should_burn = !well.burns_gas && is_gas_worth_burning(view, well, drive_horizon);
    if (well.layer->gas > 0 && well.gauge.gas > 0) {
        const Diagnosis venting{tr("Losing the gas"), tr("It struck the cap, so pressure escapes while it is open."),
                                Tone::warning};
        return should_burn ? advising(view, venting, command::BurnGas{well.id}, tr("Burn gas while it lasts."))
                           : venting;
    }
    if (should_burn && well.energy > trickle) {
        return advising(view, {tr("Driven by gas"), tr("It burns oil as fuel."), Tone::good}, command::BurnGas{well.id},
                        tr("Burn gas instead: that saves more than the pressure it costs."));
    }
    return std::nullopt;
}

std::optional<Diagnosis> diagnose_water(const CompanyView& view, const Well& well) {
    if (is_drawing_water(view, well)) {
        const Diagnosis flooding{
            tr("Drawing water"),
            tr("Pumping this hard pulls up salt water for good: {0:.0f}% so far.", 100 * well.water_cut),
            Tone::warning};
        return is_choke_worthwhile(view, well, drive_horizon)
                   ? advising(view, flooding, command::Choke{well.id}, tr("Go gently to stop it."))
                   : flooding;
    }
    if (well.choke > 0 && well.drained_by_others == 0) {
        return Diagnosis{tr("Going gently"),
                         tr("The salt water below holds the pressure up, and stays out of the well."), Tone::good};
    }
    return std::nullopt;
}

} // namespace

Diagnosis diagnose_injector(const CompanyView& view, const Well& well) {
    const auto field = number_of(well.injector->field);
    if (!well.open) {
        return {tr("Valve closed"), tr("You closed the valve, so it puts no water into field {0}.", field)};
    }
    const bool is_of_use = view.company.any_well(
        [&](const Well& other) { return other.is_producer() && other.layer->field == well.injector->field; });
    if (!is_of_use) {
        return {tr("Pumping water in"), tr("You have no well on field {0}, so only others gain by it.", field),
                Tone::warning, true};
    }
    return {tr("Pumping water in"),
            tr("It raises the pressure of field {0} for every well on it, a neighbour's too.", field), Tone::good};
}

std::optional<Diagnosis> diagnose_ground(const CompanyView& view, const Well& well) {
    if (well.is_in_hard_rock()) {
        return diagnose_rock(view, well);
    }
    if (well.state != WellState::pumping || well.energy > well.debit) {
        return std::nullopt;
    }
    return well.layer->kind == FieldKind::gas_cap ? diagnose_gas(view, well) : diagnose_water(view, well);
}

std::string describe_kind(const Layer& layer) {
    switch (layer.kind) {
    case FieldKind::gas_cap: return layer.gas > 0 ? tr("Under gas: drill to one side") : tr("Clear of its gas cap");
    case FieldKind::water_drive: return tr("Water below: pump gently");
    case FieldKind::oil: break;
    }
    return "";
}

std::string substance_name(Substance substance) {
    switch (substance) {
    case Substance::rock: return tr("Hard rock");
    case Substance::gas: return tr("Gas");
    case Substance::brine: return tr("Salt water");
    case Substance::none: break;
    }
    return "";
}

std::string warn_of_ground(const CompanyView& view, const command::Drill& drill, Metres depth) {
    const Place top{drill.x, drill.z};
    const Place strike = top + lean_of(drill) * depth;
    const auto is_overhead = [&](Place place, Metres bottom) {
        return distance(place, strike) < gas_margin && bottom > drill.below.value_or(0) - gas_height &&
               bottom < depth + gas_height;
    };
    bool meets_gas = std::ranges::any_of(view.company.probes, [&](const Probe& probe) {
        return std::ranges::any_of(probe.layers, [&](const Layer& layer) {
            return layer.gas > 0 && is_overhead(probe.plot.ground.place(), layer.entry);
        });
    });
    for_each_trace(view, [&](const Trace& trace) {
        meets_gas = meets_gas || (trace.substance == Substance::gas && is_overhead(trace.place, trace.bottom));
    });
    const Metres rock =
        view.rules.hard_rock && !drill.bit.value_or(false) ? known_rock(view, top, lean_of(drill), depth) : 0;
    const Toll toll =
        rock > 0 ? toll_of(*view.rules.hard_rock, *find_id(view.catalogue.rigs, drill.rig), rock) : Toll{};
    return sentences({meets_gas ? tr("It would strike gas: aim beside it.") : "",
                      rock > 0 ? tr("Hard rock adds {0} and {1}.", local_money(Money::from(std::round(toll.wear))),
                                    format_duration(toll.delay))
                               : ""});
}

bool has_met_brine(std::span<const Trace> traces) {
    return std::ranges::count(traces, Substance::brine, &Trace::substance) > 0;
}

} // namespace wildcatter::present
