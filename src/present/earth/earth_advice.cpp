#include "wildcatter/present/earth/earth_advice.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

Diagnosis diagnose_gusher(const CompanyView& view, const Well& well) {
    const std::string rate = format_rate(gusher_rate(view.earth_rules().blowouts, well.gauge.pressure));
    if (well.gusher->burns) {
        return {tr("On fire!"),
                view.offers(Toolkit::helicopter)
                    ? tr("{0} is burning. No crew can work until the helicopter puts it out.", rate)
                    : tr("{0} is burning. It will burn until the field is spent.", rate),
                Tone::bad, true};
    }
    return {well.gusher->capping ? tr("Sealing: {0}", format_duration(std::ceil(*well.gusher->capping)))
                                 : tr("Blowout!"),
            sentences({tr("{0} is running downhill.", rate),
                       view.offers(Toolkit::dig) ? tr("What you dam, you can sell.") : ""}),
            Tone::bad, true};
}

std::string format_risk(const Risk& risk) {
    return risk.chance == 0 ? tr("No blowout risk") : tr("Blowout risk {0:.0f}%", std::max(1.0, 100 * risk.chance));
}

std::string explain_risk(const Risk& risk, const RigType& rig) {
    if (risk.chance == 0) {
        return tr("This rig can hold the pressure here.");
    }
    return risk.pressure > rig.rated ? tr("Too strong for this rig.") : tr("The pressure here is unknown.");
}

std::string helicopter_status(const Helicopter& helicopter) {
    if (!helicopter.has_work()) {
        return helicopter.is_airborne ? tr("Going home") : tr("On its pad");
    }
    return helicopter.errands.empty() ? tr("Surveying") : tr("On an errand");
}

} // namespace wildcatter::present
