#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

void spread_news(World& world);
void move_markets(World& world);
void fill_orders(World& world);
void pay_bills(World& world);

/// At least one.
int companies_in_business(const State& state);
/// Of the companies in business. It marks the stage of the game.
BarrelsPerSecond average_output(const State& state);

/// The only function that changes a company's cash. The books take `exactly`, if that is finer than whole cents.
void move_cash(Company& company, Money amount, Account account, std::optional<Dollars> exactly = std::nullopt);

/// Moves any sum in or out, carrying fractions of a cent.
void credit(Company& company, Dollars dollars, Account account);

/// What cash cannot cover is borrowed, even past the limit.
void pay_or_borrow(Company& company, Dollars dollars, Account account);
void count_as_sold(World& world, std::size_t company, Oil amount);

/// Sells stored oil, moves the price and reports it as an event of this kind.
void sell_oil(World& world, std::size_t company, std::size_t buyer, Oil amount, Event::Kind kind);

} // namespace wildcatter::sim
