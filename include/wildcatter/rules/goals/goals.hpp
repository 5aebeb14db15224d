#pragma once

#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// Why a game is lost, if it is.
enum class Defeat : std::uint8_t { none, bankrupt, stranded, out_of_time, fined, broke_terms };

/// Of any company: `bankrupt`, `stranded` when nothing could bring in oil again, or `none`.
Defeat ruin_of(const CompanyView& view);

/// Ruin, or a goal that can no longer be met.
Defeat defeat_of(const CompanyView& view);

/// The net worth of the richest rival, as last published; zero without any.
Money best_rival(const CompanyView& view);

bool meets_goal(const CompanyView& view);

std::size_t optional_goals_met(const CompanyView& view);
/// A goal with no times for its medals gives gold for all its optional goals, and silver for half of them.
bool has_medals_by_optional_goals(const Goal& goal, std::span<const OptionalGoal> optional);
/// For a win at this moment. There must be a goal.
Medal medal_earned(const CompanyView& view);

/// Whether there is a goal to reach, a bell to wait for, or a rival still in business. To retire from a contest is to
/// give it up.
bool is_contest(const CompanyView& view);

} // namespace wildcatter
