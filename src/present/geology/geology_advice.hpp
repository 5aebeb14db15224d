#pragma once

#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/rules/quote.hpp"

namespace wildcatter::present {

/// How far ahead advice on gas and water looks.
inline constexpr Seconds drive_horizon = 600;

Diagnosis diagnose_injector(const CompanyView& view, const Well& well);

/// What rock, gas or water is doing to a well at work, if that is the first thing to know of it.
std::optional<Diagnosis> diagnose_ground(const CompanyView& view, const Well& well);

/// What kind of field a hole has met, in a few words. Empty for plain oil.
std::string describe_kind(const Layer& layer);

/// Empty for none.
std::string substance_name(Substance substance);

/// What a new well would meet on its way to a depth, as far as the company knows. Empty if nothing but oil.
std::string warn_of_ground(const CompanyView& view, const command::Drill& drill, Metres depth);

/// Whether a hole has passed through brine.
bool has_met_brine(std::span<const Trace> traces);

} // namespace wildcatter::present
