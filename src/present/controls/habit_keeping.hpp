#pragma once

#include "wildcatter/present/controls/desk.hpp"

namespace wildcatter::present {

void take_up(const Habits& habits, Tools& tools);
void note_habits(const Tools& tools, Habits& habits);

/// Gives a well that has just struck oil what the player's habits say, as far as cash allows.
void look_after_strike(const CompanyView& view, SiteId well, Desk& desk);

std::vector<OrderHabit> order_habits(const CompanyView& view);
/// Places those that this game has a buyer for, and says so.
void renew_orders(const CompanyView& view, std::span<const OrderHabit> orders, Desk& desk);

} // namespace wildcatter::present
