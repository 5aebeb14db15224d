#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Traffic, trucks' errands and pipelines move on every fourth tick.
inline constexpr Tick traffic_period = 4;
inline constexpr Seconds traffic_seconds = traffic_period * tick_seconds;

// The parts of a tick, in the order that `step` runs them.
void advance_sites(World& world);
void pump(World& world);
void move_earth(World& world);
void drive_by_hand(World& world);
void move_traffic(World& world);
void dispatch(World& world);
void flow_through_pipes(World& world);
void spread_news(World& world);
void move_markets(World& world);
void fill_orders(World& world);
void offer_rush(World& world);
void grow_town(World& world);
void dry_up_seeps(World& world);
void run_timed_events(World& world);
void pay_bills(World& world);
void record_history(World& world);
void judge_outcome(World& world);

// Shared by the tick and by commands.

/// Adds to a company's cash, or takes from it, carrying fractions of a cent, and enters it in the books.
void credit(Company& company, Dollars dollars, Dollars Books::* line);
/// What cash cannot cover is borrowed, even past the limit.
void pay_or_borrow(Company& company, Dollars dollars, Dollars Books::* line);
void count_as_sold(World& world, std::size_t company, Oil amount);
/// Sells stored oil, moves the price and reports it as an event of this kind.
void sell_oil(World& world, std::size_t company, std::size_t buyer, Oil amount, Event::Kind kind);
/// Caches the picture of one of a company's scans.
void develop_scan(World& world, std::size_t company, const Scan& scan);
/// Numbers and develops a new scan. The oldest makes way for it if need be.
Scan& add_scan(World& world, std::size_t company, Scan scan);
void announce_scan(World& world, std::size_t company, const Scan& scan);

/// Of a well or a tank that exists.
Oil& stock_of(Company& company, SiteId site);
/// Moves oil from a store into a truck or pipe, or back if the amount is negative.
void ship(Company& company, Oil& stock, Oil& cargo, Oil amount);
/// Moves oil from one of the ledger's accounts to `lost`.
void write_off(World& world, std::size_t company, Oil& account, Oil amount);

/// Call this when a site leaves its owner's hands, in case a rush contract was to load there.
void forget_source(World& world, CompanyId owner, SiteId site);

/// A win ends the game for all. So does the loss of the last player; any other loser is sold up, and the rest play on.
void conclude(World& world, CompanyId company, Outcome outcome);
void retire(World& world, CompanyId company);
void play_on(World& world);

void found_town(World& world);
/// Call this after any change to the roads. Vehicles whose road has gone make for the nearest one.
void redraw_atlas(World& world);
/// A truck of this type at the first buyer's gate, or else a town car.
void add_vehicle(World& world, std::optional<Tier> truck, CompanyId owner = 0);
void park(Vehicle& vehicle, Tile tile, Seconds busy);
/// Parks it at another tile, where it stays for as long as the way across country takes.
void tow(const Atlas& atlas, Vehicle& vehicle, Tile to);
bool leads_to_a_buyer(const World& world, Tile tile);
/// Of those that lead to a buyer.
void park_by_nearest_road(const World& world, Vehicle& vehicle);
void take_rush(World& world, CompanyId company);
void deliver_rush(World& world, Vehicle& truck);

std::optional<std::string> find_nonsense_in_transport(const Setup& setup, const State& state);

// The commands of haulage. Their quote has allowed them, and they have been paid for.
void carry_out(World& world, CompanyId company, const command::BuildRoad& road);
void carry_out(World& world, CompanyId company, const command::Connect& connect);
void carry_out(World& world, CompanyId company, const command::RemoveRoad& remove);
void carry_out(World& world, CompanyId company, const command::LayPipe& pipe);
void carry_out(World& world, CompanyId company, const command::RemovePipe& remove);
void carry_out(World& world, CompanyId company, const command::BuyTruck& buy);
void carry_out(World& world, CompanyId company, const command::SellTruck& sell);
void carry_out(World& world, CompanyId company, const command::DeliverTo& deliver);
void carry_out(World& world, CompanyId company, const command::TakeRush& take);
void carry_out(World& world, CompanyId company, const command::TakeWheel& take);
void carry_out(World& world, CompanyId company, const command::Steer& steer);
void carry_out(World& world, CompanyId company, const command::LeaveWheel& leave);

} // namespace wildcatter::sim
