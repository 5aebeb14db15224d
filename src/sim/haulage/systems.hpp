#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Traffic, trucks' errands and pipelines move on every fourth tick.
inline constexpr Tick traffic_period = 4;
inline constexpr Seconds traffic_seconds = traffic_period * tick_seconds;
void drive_by_hand(World& world);
void move_traffic(World& world);
void dispatch(World& world);
void flow_through_pipes(World& world);
void offer_rush(World& world);

/// Of a well or a tank that exists.
Oil& stock_of(Company& company, SiteId site);

/// Moves oil from a store into a truck or pipe, or back if the amount is negative.
void ship(Company& company, Oil& stock, Oil& cargo, Oil amount);

/// Moves oil from one of the ledger's accounts to `lost`.
void write_off(World& world, std::size_t company, Oil& account, Oil amount);

/// Call this when a site leaves its owner's hands, in case a rush contract was to load there.
void forget_source(World& world, CompanyId owner, SiteId site);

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
std::optional<std::string> validate_transport(const Setup& setup, const State& state);

} // namespace wildcatter::sim
