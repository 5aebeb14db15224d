#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Reshape& reshape);
Price price(const CompanyView& view, const command::Blast& blast);
Price price(const CompanyView& view, const command::Pour& pour);
Price price(const CompanyView& view, const command::BuildSump& sump);
Price price(const CompanyView& view, const Well& well, const command::FitPreventer& fit);
Price price(const CompanyView& view, const Well& well, const command::Cap& cap);

} // namespace wildcatter::quotes
