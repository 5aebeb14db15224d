#include "rules/geology/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/geology/drives.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const Well& well, const command::FitBit& /*fit*/) {
    if (well.diamond_bit) {
        return refuse(message("has_bit_already", "It has a diamond bit already"));
    }
    return {bit_price(view, view.type_of(well)), well.seeking_below && well.state != WellState::dry
                                                     ? Message{}
                                                     : message("not_drilling", "It is not drilling")};
}

Price price(const CompanyView& /*view*/, const Well& well, const command::BurnGas& burn) {
    if (!well.layer || well.layer->kind != FieldKind::gas_cap) {
        return refuse(message("field_has_no_gas", "Its field has no gas cap"));
    }
    return burn.on && well.gauge.gas == 0 ? refuse(message("gas_is_gone", "The gas is all gone")) : Price{};
}

Price price(const CompanyView& /*view*/, const Well& well, const command::Choke& /*choke*/) {
    return well.layer && well.layer->kind == FieldKind::water_drive
               ? Price{}
               : refuse(message("field_has_no_water", "Its field has no water under it"));
}

Price price(const CompanyView& view, const Well& well, const command::Inject& /*inject*/) {
    const InjectionRules& rules = *view.rules.injection;
    Price result{Money::from(view.type_of(well).cost * rules.cost)};
    if (well.injector) {
        result.refusal = message("is_injector_already", "It pumps water in already");
    } else if (!well.is_producer() && well.state != WellState::dry) {
        result.refusal = message("well_not_finished", "Wait until the well is finished");
    } else if (!injection_of(view, well)) {
        result.refusal = message("no_field_to_flood", "No well of yours draws oil within {0} of this hole",
                                 format_metres(rules.reach));
    }
    return result;
}

} // namespace wildcatter::quotes
