#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/geology/reveal.hpp"

namespace wildcatter::present {

/// Every field's surface. Each is painted from west to east, in proportion, with the colours of those who drained it.
Mesh shape_fields(const Style& style, const Reveal& truth);

} // namespace wildcatter::present
