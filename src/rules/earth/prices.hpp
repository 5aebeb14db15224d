#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::Reshape& reshape);
Quote price(const CompanyView& view, const command::Blast& blast);
Quote price(const CompanyView& view, const command::Pour& pour);
Quote price(const CompanyView& view, const command::BuildSump& sump);
Quote price(const CompanyView& view, const Well& well, const command::FitPreventer& fit);
Quote price(const CompanyView& view, const Well& well, const command::Cap& cap);

} // namespace wildcatter::quotes
