#include "ai/habits.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"

namespace wildcatter::ai {

namespace {

constexpr double sump_share_of_reach = 0.8;
constexpr double tolerable_risk = 0.05;

} // namespace

std::optional<Command> needed_rescue(const CompanyView& view) {
    const Helicopter& helicopter = view.company.helicopter;
    const bool is_on_its_way = !helicopter.errands.empty() ||
                               std::ranges::count(helicopter.charges, Charge::Stage::flying, &Charge::stage) > 0;
    for (const Well& well : view.company.wells) {
        if (well.gusher && well.gusher->burns && !is_on_its_way && view.offers(Toolkit::helicopter)) {
            return command::SendCharge{ChargeUse::snuff, well.plot.ground.x, well.plot.ground.z};
        }
        if (well.gusher && !well.gusher->burns && !well.gusher->capping) {
            return command::Cap{well.id};
        }
    }
    return std::nullopt;
}

bool tend_gushers(const CompanyView& view, std::vector<Command>& commands) {
    const std::optional<Command> rescue = needed_rescue(view);
    const Money lacking = rescue ? quote(view, *rescue).cost - view.company.cash : Money{};
    if (rescue && lacking <= unused_credit(view)) {
        if (lacking > Money{}) {
            commands.emplace_back(command::Borrow{lacking.dollars()});
        }
        commands.push_back(*rescue);
    }
    return rescue.has_value();
}

std::optional<Command> needed_sump(const CompanyView& view) {
    const std::optional<Place> pool =
        view.offers(Toolkit::dig) && view.earth.fires.empty() ? deepest_pool(view) : std::nullopt;
    if (!pool) {
        return std::nullopt;
    }
    const Metres reach = view.earth_rules().blowouts.sump_reach;
    const bool is_served = std::ranges::any_of(view.company.tanks, [&](const Tank& tank) {
        return tank.is_sump && distance(tank.plot.ground.place(), *pool) < reach;
    });
    const std::optional<Place> site =
        is_served ? std::nullopt : free_site_near(view, *pool, sump_share_of_reach * reach);
    if (!site || oil_within_reach(view, *site).barrels() * view.market.recent_mean() <
                     2 * view.catalogue.tanks.front().cost + haulage_cost(view, *site)) {
        return std::nullopt;
    }
    const command::BuildSump sump{site->x, site->z};
    return quote(view, sump).is_possible() ? std::optional<Command>(sump) : std::nullopt;
}

Command made_safe(const CompanyView& view, Command command) {
    if (auto* drill = std::get_if<command::Drill>(&command); drill != nullptr && view.rules.earth) {
        const RigType& rig = *find_id(view.catalogue.rigs, drill->rig);
        drill->preventer =
            blowout_risk(view, rig, drill->toward.value_or(Place{drill->x, drill->z}), drill->below.value_or(0))
                .chance > tolerable_risk;
    }
    return command;
}

} // namespace wildcatter::ai
