#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

inline Message no_hard_rock() {
    return message("rules_have_no_hard_rock", "These rules have no hard rock");
}

Price price(const CompanyView& view, const Well& well, const command::FitBit& fit);
Price price(const CompanyView& view, const Well& well, const command::BurnGas& burn);
Price price(const CompanyView& view, const Well& well, const command::Choke& choke);
Price price(const CompanyView& view, const Well& well, const command::Inject& inject);

} // namespace wildcatter::quotes
