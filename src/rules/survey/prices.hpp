#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Quote price(const CompanyView& view, const command::SinkProbe& probe);
Quote price(const CompanyView& view, const command::Survey& survey);

} // namespace wildcatter::quotes
