#include "wildcatter/present/tools.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice.hpp"
#include "wildcatter/rules/haulage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wildcatter::present {
namespace {

/// For the road or pipeline that passes nearest, if one is near.
std::optional<Command> removal_at(const Transport& transport, Place place) {
    std::optional<Command> command;
    Metres least = 22;
    const auto consider = [&](const std::vector<Place>& points, const Command& removal) {
        if (const Metres gap = closest_approach(points, place).gap; gap < least) {
            least = gap;
            command = removal;
        }
    };
    for (const Road& road : transport.roads) {
        consider(road.points, command::RemoveRoad{road.id});
    }
    for (const Pipe& pipe : transport.pipes) {
        consider(pipe.points, command::RemovePipe{pipe.id});
    }
    return command;
}

} // namespace

void Tools::take(Tool tool) {
    tool_ = tool == tool_ ? Tool::none : tool;
    path_.clear();
    if (tool_ != Tool::rig && tool_ != Tool::probe) {
        aim_.reset();
    }
}

void Tools::aim_at(const Catalogue& catalogue, Tool tool, const Aim& aim) {
    tool_ = tool;
    path_.clear();
    choose_tier(tool == Tool::rig ? tier_reaching(catalogue.rigs, aim.depth)
                                  : tier_reaching(catalogue.probes, aim.depth));
    aim_ = aim;
}

bool Tools::cancel() {
    const bool had_tool = tool_ != Tool::none;
    if (path_.empty()) {
        take(Tool::none);
    }
    path_.clear();
    return had_tool;
}

Place Tools::snap(const CompanyView& view, Place place, Metres radius) const {
    std::vector<Place> targets;
    if (aim_) {
        targets.push_back(aim_->place);
    }
    if (tool_ == Tool::rig) {
        std::ranges::copy_if(view.seeps, std::back_inserter(targets),
                             [&](Place seep) { return is_untapped(view, seep); });
        for (const Probe& probe : view.company.probes) {
            if (!probe.layers.empty()) {
                targets.push_back(probe.plot.ground.place());
            }
        }
    }
    const auto near = std::ranges::find_if(targets, [&](Place target) { return distance(target, place) < radius; });
    return near == targets.end() ? place : *near;
}

Tool Tools::ghost() const {
    if (tool_ == Tool::dig && tier() == sump) {
        return Tool::tank;
    }
    return tool_ == Tool::rig || tool_ == Tool::probe || tool_ == Tool::tank ? tool_ : Tool::none;
}

Metres Tools::longest_path(const CompanyView& view) const {
    switch (tool_) {
    case Tool::road: return 9 * view.terrain.extent();
    case Tool::dig: return view.earth_rules().digging.longest;
    case Tool::helicopter: return view.earth_rules().helicopter.radar.max_path;
    default: return for_tier(view.catalogue.radars, tier()).max_path;
    }
}

Command Tools::digging_at(const CompanyView& view, Place place) const {
    switch (tier()) {
    case blast: return command::Blast{place.x, place.z};
    case water: return command::Pour{place.x, place.z};
    case sump: return command::BuildSump{place.x, place.z};
    default: return command::Reshape{static_cast<command::Work>(tier()), path_to(view, place)};
    }
}

Risk Tools::risk(const CompanyView& view, Place place) const {
    return blowout_risk(view, for_tier(view.catalogue.rigs, tier()), place,
                        aim_ && is_aimed_at(place) ? aim_->below : 0);
}

std::vector<Place> Tools::path_to(const CompanyView& view, Place place) const {
    const Metres extent = view.terrain.extent();
    place = {std::clamp(place.x, 0.0, extent), std::clamp(place.z, 0.0, extent)};
    if (path_.empty()) {
        return {place};
    }
    std::vector<Place> path = path_;
    const Metres left = longest_path(view) - 0.01 - path_length(path);
    const Metres leg = std::min(distance(path.back(), place), left);
    if (leg >= 1 && path.size() < max_path_points) {
        path.push_back(along_path(std::array{path.back(), place}, leg));
    }
    return path;
}

std::optional<Command> Tools::command_at(const CompanyView& view, Place place) const {
    const Catalogue& catalogue = view.catalogue;
    switch (tool_) {
    case Tool::rig: {
        const RigType& rig = for_tier(catalogue.rigs, tier());
        const bool passes_shallower = aim_ && is_aimed_at(place) && aim_->below > 0;
        return command::Drill{rig.id, place.x, place.z, passes_shallower ? std::optional(aim_->below) : std::nullopt,
                              wants_preventer ? std::optional(true) : std::nullopt};
    }
    case Tool::probe: return command::SinkProbe{for_tier(catalogue.probes, tier()).id, place.x, place.z};
    case Tool::tank: return command::BuildTank{for_tier(catalogue.tanks, tier()).id, place.x, place.z};
    case Tool::radar: return command::Survey{for_tier(catalogue.radars, tier()).id, path_to(view, place)};
    case Tool::road:
        return removes() ? removal_at(view.transport, place)
                         : command::BuildRoad{path_to(view, place), finds_its_own_way()};
    case Tool::dig: return digging_at(view, place);
    case Tool::helicopter:
        return tier() == 0 ? Command(command::Fly{path_to(view, place)})
                           : command::SendCharge{static_cast<ChargeUse>(tier() - 1), place.x, place.z};
    case Tool::none: break;
    }
    return std::nullopt;
}

Outlook Tools::outlook(const CompanyView& view, Place place) const {
    if (tool_ == Tool::tank && view.rules.haulage) {
        const std::optional<std::uint32_t> yard = yard_at(view, place);
        return {yard ? "Adds to your yard at " + view.rules.markets[*yard].name
                     : "A field tank: trucks must fill and empty it"};
    }
    if (tool_ != Tool::rig) {
        return {};
    }
    const auto oil_at = [&](std::string_view source, Metres depth) {
        const bool reaches = for_tier(view.catalogue.rigs, tier()).reach >= depth;
        return Outlook{
            fmt::format("{} at {}{}", source, format_metres(depth), reaches ? "" : ", too deep for this rig"), reaches};
    };
    if (aim_ && is_aimed_at(place)) {
        return oil_at("Aimed", aim_->depth);
    }
    for (const Probe& probe : view.company.probes) {
        if (distance(probe.plot.ground.place(), place) < 30 && probe.finished) {
            return probe.layers.empty() ? Outlook{"A probe found nothing here", false}
                                        : oil_at("Probed: oil", probe.layers.front().entry);
        }
    }
    if (std::ranges::any_of(view.seeps, [&](Place seep) { return distance(seep, place) < 30; })) {
        return {"A seep: oil lies close below"};
    }
    for (const Well& well : view.company.wells) {
        if (well.layer && distance(well.plot.ground.place(), place) < 1.6 * view.rules.company.site_spacing) {
            return oil_at("Beside a strike", well.layer->entry);
        }
    }
    return {"No oil is known here", false};
}

} // namespace wildcatter::present
