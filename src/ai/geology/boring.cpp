#include "ai/geology/decisions.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::ai {

namespace {

constexpr int most_flank_probes = 4;
/// Probes this near to one that met gas were sunk in search of its flank.
constexpr Metres flank_search = 190;
/// Of the usual field's sigma: how far out the flank is looked for.
constexpr double flank_distance = 0.85;
/// Each try turns this far from the last, so that none repeats another.
constexpr double golden_angle = 2.4;
/// Having met this much rock that no scan showed, it takes there to be as much again and more.
constexpr Metres telling_rock = 8;

bool knows_flank(const Company& company, FindId field) {
    const auto is_flank = [&](const Layer& layer) { return layer.field == field && layer.gas == 0; };
    return company.any_well([&](const Well& well) { return well.layer && is_flank(*well.layer); }) ||
           std::ranges::any_of(company.probes,
                               [&](const Probe& probe) { return std::ranges::any_of(probe.layers, is_flank); });
}

bool is_breached(const Company& company, FindId field) {
    return company.any_well(
        [&](const Well& well) { return well.layer && well.layer->field == field && well.layer->gas > 0; });
}

/// Where to probe next for the flank of a field, if it still looks for it.
std::optional<Place> next_flank_try(const Mind& mind, const FieldRecord& record) {
    const CompanyView& view = mind.view;
    if (record.layer.gas == 0 || !view.offers(Toolkit::probe) || knows_flank(view.company, record.id) ||
        is_breached(view.company, record.id)) {
        return std::nullopt;
    }
    const GeologyRules& rules = view.rules.geology;
    const Metres out = flank_distance * rules.width.at(0.5) *
                       maths::mix(1, rules.deep_widening, deepness_of(rules, record.layer.entry));
    auto tried = std::ranges::count_if(view.company.probes, [&](const Probe& probe) {
        return probe.finished && probe.depth > record.layer.entry &&
               distance(probe.plot.ground.place(), record.place) < flank_search;
    });
    for (; tried <= most_flank_probes; ++tried) {
        if (const std::optional<Place> site =
                probe_site(view, record.place + heading(golden_angle * static_cast<double>(tried)) * out)) {
            return distance(*site, record.place) < flank_search ? site : std::nullopt;
        }
    }
    return std::nullopt;
}

/// In wear and in oil that comes later.
Dollars cost_of_rock(const CompanyView& view, const RigType& rig, Metres rock) {
    constexpr double usual_net_share = 0.5;
    const Toll toll = toll_of(*view.rules.hard_rock, rig, rock);
    return toll.wear + toll.delay * usual_net_share * rig.max_debit * view.market.recent_mean();
}

} // namespace

std::optional<Command> needed_bit(const Mind& mind) {
    for (const Well& well : mind.view.company.wells) {
        if (well.is_in_hard_rock() && !well.diamond_bit && mind.memory.uses(Practice::rock)) {
            const Metres ground_through = well.depth - well.traces.back().top;
            // Late in a body there is too little of it left to repay a bit.
            if (ground_through > telling_rock && ground_through < mind.view.rules.hard_rock->thickness.low) {
                return command::FitBit{well.id};
            }
        }
    }
    return std::nullopt;
}

bool must_spare_gas(const Mind& mind, const Target& target) {
    const Company& company = mind.view.company;
    if (target.layer.gas == 0 || !mind.memory.uses(Practice::gas) || is_breached(company, target.layer.field)) {
        return false;
    }
    const FieldRecord* record = find_id(company.field_records, target.layer.field);
    return knows_flank(company, target.layer.field) || (record != nullptr && next_flank_try(mind, *record));
}

std::optional<Command> flank_probe(const Mind& mind) {
    const CompanyView& view = mind.view;
    if (!mind.memory.uses(Practice::gas) || !std::ranges::all_of(view.company.probes, &Probe::finished)) {
        return std::nullopt;
    }
    for (const FieldRecord& record : view.company.field_records) {
        const auto probe = std::ranges::find_if(view.catalogue.probes,
                                                [&](const ProbeType& type) { return type.reach > record.layer.entry; });
        const auto rig = std::ranges::find_if(view.catalogue.rigs,
                                              [&](const RigType& type) { return type.reach > record.layer.exit; });
        const bool is_wanted =
            probe != view.catalogue.probes.end() && rig != view.catalogue.rigs.end() && rig->cost < 2 * mind.means;
        if (const std::optional<Place> site = is_wanted ? next_flank_try(mind, record) : std::nullopt) {
            return command::SinkProbe{probe->id, site->x, site->z};
        }
    }
    return std::nullopt;
}

command::Drill fitted_to_ground(const Mind& mind, const Target& target, command::Drill drill) {
    const CompanyView& view = mind.view;
    const RigType& rig = *find_id(view.catalogue.rigs, drill.rig);
    const Metres depth = target.layer.entry;
    const Metres aside = distance(Place{drill.x, drill.z}, target.place);
    if (target.layer.kind == FieldKind::gas_cap && mind.memory.uses(Practice::gas) && aside > 1 &&
        aside < rig.slant * depth) {
        drill.toward = target.place;
        drill.depth = depth;
    }
    const Metres rock = view.rules.hard_rock && mind.memory.uses(Practice::rock)
                            ? known_rock(view, {drill.x, drill.z}, lean_of(drill), depth)
                            : 0;
    if (rock == 0) {
        return drill;
    }
    const Dollars bit = bit_price(view, rig).dollars();
    const Dollars through = cost_of_rock(view, rig, rock);
    if (std::optional<command::Drill> detour = plan_detour(view, rig, target.place, depth);
        detour && (slant_price(view, rig, lean_of(*detour)) - slant_price(view, rig, lean_of(drill))).dollars() <
                      std::min(bit, through)) {
        detour->below = drill.below;
        return *detour;
    }
    drill.bit = bit < through ? std::optional(true) : std::nullopt;
    return drill;
}

} // namespace wildcatter::ai
