#pragma once

#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {

/// Null if it has already made way for later news.
const Deed* deed_of(const CompanyView& view, const Event& event);
/// An event in words. The text is empty if there is nothing to tell.
Alert alert_for(const CompanyView& view, const Event& event);

} // namespace wildcatter::present
