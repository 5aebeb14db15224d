#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"

namespace wildcatter::present {

/// What a gusher is doing, and what would stop it.
Diagnosis diagnose_gusher(const CompanyView& view, const Well& well);

/// "Blowout risk 45%", or "No blowout risk".
std::string format_risk(const Risk& risk);
/// Where the figure comes from.
std::string explain_risk(const Risk& risk, const RigType& rig);

/// What to do about a gusher or a pool; empty if there is neither.
Hint spill_hint(const CompanyView& view);

/// "On its pad", "Surveying", and so on.
std::string helicopter_status(const Helicopter& helicopter);

/// In the order of `ChargeUse`.
inline constexpr std::array<const char*, 3> charge_labels{tr_later("Put out"), tr_later("Crater"), tr_later("Sound")};

/// Whether the player has the wheel of a truck or the helicopter's stick.
inline bool is_steering(const CompanyView& view) {
    return view.wheel() || view.company.helicopter.stick;
}

} // namespace wildcatter::present
