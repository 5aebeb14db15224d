#include "wildcatter/present/advice.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth_advice.hpp"
#include "wildcatter/present/haulage_advice.hpp"
#include "wildcatter/present/rivalry_advice.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/forecast.hpp"
#include "wildcatter/rules/haulage.hpp"
#include "wildcatter/rules/leases.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wildcatter::present {
namespace {

/// The extra net oil that the best energy setting would give.
BarrelsPerSecond gain_from_energy(const CompanyView& view, const Well& well) {
    return best_net(view.type_of(well), natural_pressure(well)) - (well.debit - well.energy);
}

bool stronger_rig_would_pay(const CompanyView& view, const Well& well) {
    return std::ranges::any_of(std::span(view.catalogue.rigs).subspan(well.plot.tier + 1),
                               [&](const RigType& rig) { return best_net(rig, natural_pressure(well)) > 1; });
}

Diagnosis diagnose_flow(const CompanyView& view, const Well& well) {
    const BarrelsPerSecond gain = gain_from_energy(view, well);
    const bool worth_changing = !well.automatic && gain > 0.1 * view.type_of(well).max_debit;
    if (well.energy > well.debit) {
        return {"Burning more than it lifts", "This much energy loses oil. Press Best to set it right.", Tone::bad,
                true};
    }
    if (well.drained_by_others > 0) {
        return diagnose_sharing(view, well);
    }
    if (well.debit >= view.type_of(well).max_debit - 1e-6) {
        const char* more = well.plot.tier + 1 < view.catalogue.rigs.size()
                               ? "The rig is the limit. A better one, or a second well, would drain the field faster."
                               : "The rig is the limit. A second well would drain the field faster.";
        return {"Pumping at full rate", worth_changing ? "It would lift as much on less energy. Press Best." : more,
                Tone::good};
    }
    if (well.gauge.remaining() < 60 * well.debit) {
        return {"Running dry", "The field is almost empty. Drill deeper, or look for a new one.", Tone::warning};
    }
    if (worth_changing) {
        return {"Declining",
                fmt::format("Pressure falls as the field empties. More energy would add {} net.", format_rate(gain)),
                Tone::warning, true};
    }
    const bool shared = !taps_on(view.catalogue, view.company, well.layer.value_or(Layer{}).field, well.id).empty();
    return {"Declining",
            fmt::format(
                "{}. {}",
                shared ? "It shares a falling pressure with your other wells" : "Pressure falls as the field empties",
                stronger_rig_would_pay(view, well) ? "A stronger rig could lift more." : "Look for a new field."),
            Tone::warning};
}

Diagnosis diagnose_stall(const CompanyView& view, const Well& well) {
    const std::string cause = fmt::format("{:.1f} MPa cannot lift oil {}.", well.gauge.pressure,
                                          format_metres(well.layer.value_or(Layer{}).entry));
    const BarrelsPerSecond net = best_net(view.type_of(well), natural_pressure(well));
    if (net > trickle) {
        return {"Too little pressure", fmt::format("{} Energy would give {} net.", cause, format_rate(net)), Tone::bad,
                true};
    }
    return {"Too little pressure",
            cause + (stronger_rig_would_pay(view, well) ? " Only a stronger rig would repay its energy."
                                                        : " No rig would repay its energy."),
            Tone::bad, true};
}

} // namespace

std::string format_rate(BarrelsPerSecond rate) {
    return std::abs(rate) < 99.95 ? fmt::format("{:.1f} bbl/s", std::abs(rate) < 0.05 ? 0 : rate)
                                  : format_count(rate) + " bbl/s";
}

Diagnosis diagnose(const CompanyView& view, const Well& well) {
    const RigType& rig = view.type_of(well);
    switch (well.state == WellState::pumping && is_cut_off(view, well) ? WellState::awaiting_haulage : well.state) {
    case WellState::awaiting_haulage: return diagnose_haulage(view, well);
    case WellState::gushing: return diagnose_gusher(view, well);
    case WellState::building:
        return {"Building", fmt::format("Ready in {:.0f} s.", std::ceil(to_seconds(well.plot.building)))};
    case WellState::drilling:
        return {"Drilling", fmt::format("The bit is {} down. This rig reaches {}.", format_metres(well.depth),
                                        format_metres(rig.reach))};
    case WellState::dry:
        return {"Dry hole",
                fmt::format("No oil down to {}. {}", format_metres(well.depth),
                            well.plot.tier + 1 < view.catalogue.rigs.size()
                                ? "Upgrade to drill deeper, or demolish it for salvage."
                                : "Demolish it for salvage."),
                Tone::bad, true};
    case WellState::pumping: return diagnose_flow(view, well);
    case WellState::on_quota: return diagnose_sharing(view, well);
    case WellState::low_pressure: return diagnose_stall(view, well);
    case WellState::short_of_energy:
        return {"Short of energy", "It has no oil to burn, and you have no cash to buy any. Sell some, or borrow.",
                Tone::bad, true};
    case WellState::storage_full:
        return {"Storage is full", "There is nowhere to put the oil. Sell some, or build a tank.", Tone::warning, true};
    case WellState::depleted:
        return {"Field is empty", "Nothing is left here. Drill deeper, or demolish the rig for salvage.", Tone::bad,
                true};
    case WellState::shut_in: return {"Shut in", "You closed the valve. The oil stays in the ground until you open it."};
    }
    return {};
}

bool is_untapped(const CompanyView& view, Place seep) {
    bool is_free = true;
    view.rivals.for_each_structure(
        [&](Place place, bool is_well) { is_free = is_free && !(is_well && distance(place, seep) < 60); });
    return is_free;
}

namespace {

/// What stands between a company's oil and its buyers, or threatens it with ruin.
Hint haulage_hint(const CompanyView& view) {
    const Company& company = view.company;
    if (company.overdrawn_for > 0) {
        return {fmt::format("You are past your credit limit, and bankrupt in {}. Sell oil or equipment.",
                            format_duration(view.rules.company.bankrupt_after.value_or(0) - company.overdrawn_for)),
                "Bank"};
    }
    for (const Well& well : company.wells) {
        if (well.state != WellState::dry && well.state != WellState::depleted && company.wells.size() < 5 &&
            is_cut_off(view, well)) {
            const std::string way =
                view.offers(Toolkit::road) ? "Connect by road" : "Pipeline to " + view.rules.markets.front().name;
            return {fmt::format("Oil must reach a buyer. Click {} and press {}.", site_name(view, well.id), way), way};
        }
        if (well.state == WellState::awaiting_haulage && company.wells.size() < 5) {
            return {"A well has stopped. " + diagnose_haulage(view, well).reason};
        }
    }
    if (company.oil.extracted > Oil{} && company.oil.sold == Oil{} && std::ranges::max(company.held) == Oil{}) {
        return {fmt::format("Oil! {} You can sell it once it is in town.", view.offers(Toolkit::road)
                                                                               ? "Your tanker will fetch it by itself."
                                                                               : "It is in the pipeline.")};
    }
    return {};
}

Hint prospecting_hint(const CompanyView& view) {
    const Company& company = view.company;
    if (company.scans.empty() && view.offers(Toolkit::radar)) {
        return {"Most oil is hidden. Choose Radar and drag a long line across the land.", "Radar"};
    }
    // A player who has come this far without a probe has chosen to do without.
    constexpr std::size_t seasoned_wells = 8;
    if (company.probes.empty() && !company.scans.empty() && company.wells.size() < seasoned_wells &&
        view.offers(Toolkit::probe)) {
        return {"Click a bright, flat patch on a scan and probe it. If all are faint, scan across one.", "Scans"};
    }
    return {};
}

Hint first_well_hint(const CompanyView& view) {
    if (!view.seeps.empty()) {
        return {"Black seeps mark shallow oil. Choose Rig, then click on a seep.", "Rig"};
    }
    const Hint hint = prospecting_hint(view);
    return hint.text.empty() ? Hint{"When a probe finds oil that would pay, click the probe and press Drill."} : hint;
}

} // namespace

Hint next_hint(const CompanyView& view) {
    if (Hint hint = view.company.overdrawn_for == 0 ? spill_hint(view) : Hint{}; !hint.text.empty()) {
        return hint;
    }
    if (Hint hint = view.rules.haulage ? haulage_hint(view) : Hint{}; !hint.text.empty()) {
        return hint;
    }
    const Company& company = view.company;

    const bool has_free_seep = std::ranges::any_of(view.terrain.clearings, [&](Place seep) {
        return !view.seeps.empty() && may_drill(view, seep) && is_untapped(view, seep);
    });
    const bool can_drill = company.cash.dollars() >= view.catalogue.rigs.front().cost;
    const bool is_working = company.any_well([](const Well& well) {
        return well.debit > 0 || well.state == WellState::building || well.state == WellState::drilling;
    });
    if (!view.rules.haulage && company.oil.stored.barrels() > 0.95 * storage_capacity(view).barrels()) {
        return {"Your store is full, so the wells have stopped. Sell, or build a tank.", "Sell"};
    }
    if (!is_working && !can_drill && company.oil.stored + company.oil.in_transit < Oil::from(1)) {
        return {"Nothing is flowing and cash is short. Borrow from the bank, or demolish a rig for salvage.", "Bank"};
    }
    if (company.oil.extracted == Oil{}) {
        return is_working ? Hint{"The bit is on its way down. The buttons at the top right speed up time."}
                          : first_well_hint(view);
    }
    if (company.oil.sold == Oil{}) {
        return {"Oil! Sell when the price is high. Each sale pushes the price down.", "Sell"};
    }
    if (has_free_seep && can_drill && company.wells.size() < 2) {
        return {"There is another seep near the camp. Put a rig on it.", "Rig"};
    }
    Hint prospecting = prospecting_hint(view);
    if (prospecting.control == "Radar") {
        return prospecting;
    }
    if (company.any_well([&](const Well& well) {
            return well.is_producer() && !well.automatic && well.open && well.state != WellState::storage_full &&
                   well.state != WellState::awaiting_haulage && well.state != WellState::depleted &&
                   gain_from_energy(view, well) > 0.5;
        })) {
        return {"A well is losing pressure. Click it and press Best, or do so for all under Wells.", "Wells"};
    }
    if (!prospecting.text.empty()) {
        return prospecting;
    }
    if (has_leases(view) && count_leases(view.county, view.self) + company.pledges.size() < 2) {
        return {"A rig needs a lease. Open Land, and bid for a parcel with signs of oil.", "Land"};
    }
    if (view.catalogue.rigs.size() > 1 && !company.any_well([](const Well& well) { return well.plot.tier > 0; })) {
        return {fmt::format("The large fields lie deeper than {}. Find one, and save for a rig that reaches it.",
                            format_metres(view.catalogue.rigs.front().reach))};
    }
    return {};
}

std::string site_name(const CompanyView& view, SiteId site) {
    std::string kind = "Site";
    for_each_site(view.company, [&](const auto& candidate) {
        if (candidate.id == site) {
            kind = view.type_of(candidate).name;
        }
    });
    if (const std::optional<Rivals::Sighting> theirs = view.rivals.well(site)) {
        kind = view.type_of(theirs->well).name;
    }
    const Tank* tank = find_id(view.company.tanks, site);
    return fmt::format("{} {}", tank != nullptr && tank->is_sump ? "Sump" : kind, number_of(site));
}

} // namespace wildcatter::present
