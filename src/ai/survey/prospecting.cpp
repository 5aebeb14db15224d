#include "ai/mind.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::ai {

namespace {

/// Against its own land, which is 1.
constexpr double interest_at_auction = 1.5;
constexpr double interest_if_vacant = 0.6;
constexpr double interest_if_held = 0.15;
/// No scan tells anything this far from its line.
constexpr Metres fresh_ground = 300;
constexpr double radar_budget = 0.2;
constexpr Metres line_margin = 60.0;
constexpr int lines_tried_with_leases = 24;
constexpr int lines_tried = 12;
constexpr int stretches_judged = 8;
constexpr int least_mean_gap = 60;
constexpr Metres probe_slack = 48;
constexpr int rig_means_ahead = 3;

/// How much use it would be to know of oil here.
double interest_in(const CompanyView& view, Place place) {
    if (may_drill(view, place)) {
        return 1;
    }
    const Auction* auction = find_id(view.county.auctions, plat_of(view).parcel_at(place));
    const double vacant = auction != nullptr && auction->leader != view.self ? interest_at_auction : interest_if_vacant;
    return holder_at(view, place) ? interest_if_held : vacant;
}

/// Whether a well would pay there if the pressure proved high.
bool may_pay(const Mind& mind, Target target) {
    target.weight = 1;
    target.gauge = {1.5 * target.gauge.pressure, target.gauge.barrels_per_megapascal};
    Gains gains(mind.view, target);
    return std::ranges::any_of(mind.view.catalogue.rigs, [&](const RigType& rig) {
        return gains.from(rig) * mind.view.market.recent_mean() > mind.skill.wanted_return * rig.cost;
    });
}

Metres gap_to_scans(const CompanyView& view, const RadarType& radar, Place place) {
    Metres gap = fresh_ground;
    for (const Scan& scan : view.company.scans) {
        if (view.type_of(scan).reach >= radar.reach) {
            gap = std::min(gap, closest_approach(scan.path, place).gap);
        }
    }
    return gap;
}

Place random_middle(const Mind& mind) {
    Place middle;
    middle.x = mind.memory.dice.uniform(0.1, 0.9);
    middle.z = mind.memory.dice.uniform(0.1, 0.9);
    return middle * mind.view.terrain.extent();
}

std::optional<std::vector<Place>> best_line(const Mind& mind, const RadarType& radar) {
    const CompanyView& view = mind.view;
    Random& dice = mind.memory.dice;
    const Metres extent = view.terrain.extent();
    const auto inside = [&](Place place) {
        return Place{std::clamp(place.x, line_margin, extent - line_margin),
                     std::clamp(place.z, line_margin, extent - line_margin)};
    };
    std::vector<Place> best;
    double best_score = -1;
    for (int attempt = 0; attempt < (has_leases(view) ? lines_tried_with_leases : lines_tried); ++attempt) {
        const Place middle = random_middle(mind);
        const Place half = heading(dice.uniform(0, maths::pi)) * (0.499 * radar.max_path);
        const std::vector<Place> line{inside(middle - half), inside(middle + half)};
        const Metres length = path_length(line);
        double score = 0;
        for (int sample = 0; sample <= stretches_judged; ++sample) {
            const Place place = along_path(line, length * sample / stretches_judged);
            score += length * gap_to_scans(view, radar, place) * interest_in(view, place);
        }
        if (score > best_score) {
            best_score = score;
            best = line;
        }
    }
    return best_score > (stretches_judged + 1) * least_mean_gap * path_length(best) ? std::optional(best)
                                                                                    : std::nullopt;
}

} // namespace

std::optional<Command> next_survey(const Mind& mind) {
    const CompanyView& view = mind.view;
    const Dollars budget = radar_budget * mind.skill.curiosity * mind.means;
    // There is no use in seeing deeper than any rig can drill.
    const std::vector<RadarType>& radars = view.catalogue.radars;
    const auto deep_enough = std::find_if(radars.begin(), radars.end() - 1, [&](const RadarType& type) {
        return type.reach >= view.catalogue.rigs.back().reach;
    });
    const RadarType& radar = best_within(radars, std::min(budget, deep_enough->cost));
    if (view.offers(Toolkit::helicopter) && !view.company.helicopter.is_airborne) {
        const HelicopterRules& helicopter = view.earth_rules().helicopter;
        const bool is_better = helicopter.sortie_cost <= budget &&
                               radar.reach < std::min(helicopter.radar.reach, view.catalogue.rigs.back().reach);
        if (auto route = is_better || !view.offers(Toolkit::radar) ? best_line(mind, helicopter.radar) : std::nullopt) {
            return command::Fly{std::move(*route)};
        }
    }
    std::optional<std::vector<Place>> line = view.offers(Toolkit::radar) ? best_line(mind, radar) : std::nullopt;
    return line ? std::optional<Command>(command::Survey{radar.id, std::move(*line)}) : std::nullopt;
}

std::optional<Command> wildcat_probe(const Mind& mind) {
    const CompanyView& view = mind.view;
    std::optional<Place> best;
    double best_score = 0;
    for (int attempt = 0; attempt < lines_tried && view.offers(Toolkit::probe); ++attempt) {
        const Place place = random_middle(mind);
        Metres gap = fresh_ground;
        for (const Probe& probe : view.company.probes) {
            gap = std::min(gap, distance(probe.plot.ground.place(), place));
        }
        if (const double score = gap * interest_in(view, place); gap > 2 * least_mean_gap && score > best_score) {
            best_score = score;
            best = probe_site(view, place);
        }
    }
    const ProbeType& probe = best_within(view.catalogue.probes, radar_budget * mind.skill.curiosity * mind.means);
    return best ? std::optional<Command>(command::SinkProbe{probe.id, best->x, best->z}) : std::nullopt;
}

std::optional<Place> probe_site(const CompanyView& view, Place place) {
    const std::optional<Place> site = free_site_near(view, place, probe_slack);
    return site && holder_at(view, *site).value_or(view.self) == view.self ? site : std::nullopt;
}

std::optional<Command> next_probe(const Mind& mind) {
    const CompanyView& view = mind.view;
    const Metres reach = std::max(best_within(view.catalogue.rigs, rig_means_ahead * mind.means).reach,
                                  view.catalogue.radars.front().reach);
    std::optional<Command> best;
    double best_merit = 0;
    for (const Target& target : list_targets(mind)) {
        // Deep fields are the large ones.
        const double merit =
            (target.weight + 0.5 * target.layer.entry / reach) * std::sqrt(interest_in(view, target.place));
        const auto probe = std::ranges::find_if(view.catalogue.probes,
                                                [&](const ProbeType& type) { return type.reach > target.layer.entry; });
        if (!target.is_unproven || !view.offers(Toolkit::probe) || target.layer.exit > reach || merit <= best_merit ||
            probe == view.catalogue.probes.end() || !may_pay(mind, target)) {
            continue;
        }
        if (const std::optional<Place> site = probe_site(view, target.place)) {
            best_merit = merit;
            best = command::SinkProbe{probe->id, site->x, site->z};
        }
    }
    return best;
}

} // namespace wildcatter::ai
