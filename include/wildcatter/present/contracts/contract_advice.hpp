#pragma once

#include "wildcatter/present/advice/advice.hpp"

namespace wildcatter::present {

/// A line of the news about a supply contract.
std::string tell_contract_news(const CompanyView& view, const Deed& deed);

/// "12,000 barrels at Town, due in 3:20".
std::string describe(const CompanyView& view, const Contract& contract);

/// Whether the company could meet a contract, and if not, what it lacks.
Diagnosis diagnose(const CompanyView& view, const Contract& contract);

} // namespace wildcatter::present
