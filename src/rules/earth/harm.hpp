#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/view.hpp"

#include <string>

/// No company may damage another.
namespace wildcatter::harm {

/// Why nothing may be built or dug at a place that a rival holds; empty anywhere else.
Message of_trespass(const CompanyView& view, Place place);

} // namespace wildcatter::harm
