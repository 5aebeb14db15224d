#pragma once

#include "rules/pricing.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::SinkProbe& probe);
Price price(const CompanyView& view, const command::Survey& survey);

} // namespace wildcatter::quotes
