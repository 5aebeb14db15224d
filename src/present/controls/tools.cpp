#include "wildcatter/present/controls/tools.hpp"

#include "present/geology/geology_advice.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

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

std::vector<Aim> likely_aims(const CompanyView& view, const Odds& odds) {
    std::vector<Aim> aims;
    const auto add = [&](Place place, Metres depth, Metres margin) {
        if (std::ranges::none_of(aims, [&](const Aim& aim) {
                return distance(aim.place, place) < 90 && std::abs(aim.depth - depth) < 110;
            })) {
            aims.push_back({place, depth, std::max(0.0, depth - margin)});
        }
    };
    for (const Probe& probe : view.company.probes) {
        for (const Layer& layer : probe.layers) {
            add(probe.plot.ground.place(), (layer.entry + layer.exit) / 2, (layer.exit - layer.entry) / 2);
        }
    }
    view.rivals.for_each_well([&](CompanyId, const Well& well) {
        if (well.layer) {
            add(well.strike(), well.layer->entry + 10, 50);
        }
    });
    for (const Prospect& prospect : odds.prospects()) {
        add(prospect.place, prospect.depth, 90);
    }
    return aims;
}

void Tools::slant(const Catalogue& catalogue, bool on) {
    slants_ = on;
    while (on && tier() + 1 < catalogue.rigs.size() && catalogue.rigs[tier()].slant == 0) {
        choose_tier(tier() + 1);
    }
}

void Tools::take(Tool tool) {
    slants_ = false;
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
    if (slants() && aim_) {
        aim_.reset();
        return true;
    }
    const bool had_tool = tool_ != Tool::none;
    if (path_.empty()) {
        take(Tool::none);
    }
    path_.clear();
    return had_tool;
}

Place Tools::snap(const CompanyView& view, Place place, Metres radius) const {
    if (slants()) {
        return place;
    }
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
    return blowout_risk(view, for_tier(view.catalogue.rigs, tier()), slants() && aim_ ? aim_->place : place,
                        aim_ && is_aimed_at(place) ? aim_->below : 0);
}

std::vector<Place> Tools::path_to(const CompanyView& view, Place place) const {
    place = view.terrain.kept_inside(place);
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
        command::Drill drill{rig.id, place.x, place.z, passes_shallower ? std::optional(aim_->below) : std::nullopt,
                             wants_preventer && view.rules.earth ? std::optional(true) : std::nullopt};
        drill.bit = wants_bit ? std::optional(true) : std::nullopt;
        if (slants() && aim_ && (rig.slant > 0 || distance(place, aim_->place) >= 60)) {
            drill.toward = aim_->place;
            drill.depth = aim_->depth;
        }
        return is_aiming() ? std::nullopt : std::optional(drill);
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

Outlook Tools::outlook(const CompanyView& view, const Odds& odds, Place place) const {
    if (tool_ == Tool::tank && view.rules.haulage) {
        const std::optional<std::uint32_t> yard = yard_at(view, place);
        return {yard ? tr("Adds to your yard at {0}", tr(view.rules.markets[*yard].name))
                     : tr("A field tank: trucks must fill and empty it")};
    }
    if (tool_ == Tool::probe) {
        const Metres reach = for_tier(view.catalogue.probes, tier()).reach;
        if (is_aimed_at(place) && aim_->depth <= reach) {
            return {format_chance({odds.along(place, {}, aim_->below, 2 * aim_->depth - aim_->below + 1).of_oil,
                                   10 * std::round(aim_->depth / 10)})};
        }
        return {format_chance(odds.along(place, {}, 0, reach))};
    }
    const std::optional<Command> command = tool_ == Tool::rig ? command_at(view, place) : std::nullopt;
    if (!command) {
        return {};
    }
    const auto& drill = std::get<command::Drill>(*command);
    const std::optional<Metres> picked = is_aimed_at(place) ? std::optional(aim_->depth) : std::nullopt;
    Outlook outlook = prospectus(view, odds, drill, quote(view, drill).cost, picked);
    const Metres reach = for_tier(view.catalogue.rigs, tier()).reach;
    outlook.warning = warn_of_ground(view, drill, picked.value_or(odds.along(place, {}, 0, reach).depth));
    return outlook;
}

} // namespace wildcatter::present
