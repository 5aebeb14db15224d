#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter {

std::optional<Tier> upgrade_tier(const Catalogue& catalogue, const Well& well, const command::Upgrade& upgrade) {
    if (upgrade.rig) {
        return tier_of(catalogue.rigs, *upgrade.rig);
    }
    return std::min(well.plot.tier + 1, static_cast<Tier>(catalogue.rigs.size() - 1));
}

Money extras_price(const CompanyView& view, const Well& well, const RigType& rig) {
    const bool is_deepening = well.layer && well.seeking_below;
    return slant_price(view, rig, well.lean) +
           (well.preventer && view.rules.earth ? preventer_price(view, rig) : Money{}) +
           (well.diamond_bit && well.seeking_below && view.rules.hard_rock ? bit_price(view, rig) : Money{}) +
           Money::from(is_deepening ? rig.cost * view.rules.company.deepening_cost : 0);
}

} // namespace wildcatter
