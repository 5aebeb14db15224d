#pragma once

#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::present {

/// Why a well's pit is full.
Diagnosis diagnose_haulage(const CompanyView& view, const Well& well);

/// The one buyer that the company's trucks go to: the one that it has chosen, if a road leads there.
std::optional<std::uint32_t> served_buyer(const CompanyView& view);

/// "Tanker 2".
std::string truck_name(const CompanyView& view, const Vehicle& truck);
std::size_t truck_number(const CompanyView& view, const Vehicle& truck);
/// "To Town", "Fetching from Rotary rig 4", and so on.
std::string errand_of(const CompanyView& view, const Vehicle& truck);

/// "Rumour at Town: A cold snap empties the stoves. The price would rise."
std::string tell(const CompanyView& view, std::size_t buyer, const Bulletin& bulletin);

} // namespace wildcatter::present
