#include "wildcatter/present/earth_advice.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/present/haulage_advice.hpp"

#include <fmt/core.h>

namespace wildcatter::present {

Diagnosis diagnose_gusher(const CompanyView& view, const Well& well) {
    const std::string rate = format_rate(gusher_rate(view.earth_rules().blowouts, well.gauge.pressure));
    if (well.gusher->burns) {
        return {"On fire!", rate + " is burning. No crew can work until the helicopter snuffs it.", Tone::bad, true};
    }
    return {well.gusher->capping ? "Capping: " + format_duration(std::ceil(*well.gusher->capping)) : "Blowout!",
            rate + " is running downhill. What you dam, you can sell.", Tone::bad, true};
}

std::string format_risk(const Risk& risk) {
    return risk.chance == 0 ? "No blowout risk" : fmt::format("Blowout risk {:.0f}%", std::max(1.0, 100 * risk.chance));
}

std::string explain_risk(const Risk& risk, const RigType& rig) {
    if (risk.pressure) {
        return fmt::format("Rated for {:g} MPa. The field here has {:.1f} MPa.", rig.rated, *risk.pressure);
    }
    return fmt::format("Rated for {:g} MPa. {}", rig.rated,
                       risk.chance == 0 ? "That is enough here." : "The pressure here is unknown.");
}

Hint spill_hint(const CompanyView& view) {
    const Company& company = view.company;
    for (const Well& well : company.wells) {
        if (well.gusher && !well.gusher->burns) {
            return {"Oil in a lake or the town is fined. Choose Dig, and drag a berm in a U across the dashed line.",
                    "Dig"};
        }
    }
    for (const Tank& tank : company.tanks) {
        if (tank.is_sump && tank.stock > Oil{} && is_cut_off(view, tank)) {
            return {"Click " + site_name(view, tank.id) + " and connect it by road.", "Connect by road"};
        }
    }
    if (std::ranges::none_of(company.tanks, &Tank::is_sump) && view.earth.fires.empty() && deepest_pool(view)) {
        return {"Pooled oil can be sold. Choose Dig, then Sump, and build one beside the pool.", "Dig"};
    }
    return {};
}

std::string helicopter_status(const Helicopter& helicopter) {
    if (!helicopter.has_work()) {
        return helicopter.is_airborne ? "Going home" : "On its pad";
    }
    return helicopter.errands.empty() ? "Surveying" : "On an errand";
}

} // namespace wildcatter::present
