#include "wildcatter/present/earth/earth_advice.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"

#include <fmt/core.h>

namespace wildcatter::present {

Diagnosis diagnose_gusher(const CompanyView& view, const Well& well) {
    const std::string rate = format_rate(gusher_rate(view.earth_rules().blowouts, well.gauge.pressure));
    if (well.gusher->burns) {
        return {"On fire!",
                rate + (view.offers(Toolkit::helicopter)
                            ? " is burning. No crew can work until the helicopter snuffs it."
                            : " is burning. It will burn until the field is spent."),
                Tone::bad, true};
    }
    return {well.gusher->capping ? "Capping: " + format_duration(std::ceil(*well.gusher->capping)) : "Blowout!",
            rate + (view.offers(Toolkit::dig) ? " is running downhill. What you dam, you can sell."
                                              : " is running downhill."),
            Tone::bad, true};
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

std::string helicopter_status(const Helicopter& helicopter) {
    if (!helicopter.has_work()) {
        return helicopter.is_airborne ? "Going home" : "On its pad";
    }
    return helicopter.errands.empty() ? "Surveying" : "On an errand";
}

} // namespace wildcatter::present
