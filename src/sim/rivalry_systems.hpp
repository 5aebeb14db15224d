#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

// The parts of a tick that only a game with rivals has. Each runs once a second.
void hold_auctions(World& world);
void lapse_deals(World& world);
void read_gauges(World& world);

/// Gives each company the parcel of its camp.
void grant_homesteads(World& world);

/// Adds a line to the county's news, at this tick.
void publish(World& world, Deed deed);

/// Sells a company up: its sites, trucks and pipelines go, and its land returns to the land office.
void wind_up(World& world, CompanyId company);

/// Removes a site, with whatever oil is in it.
void remove_site(World& world, CompanyId company, SiteId site);

/// The number by which a company knows a field, given now if it is new to it.
FindId find_number(State& state, CompanyId company, std::size_t field);

/// Moves money that a command has not paid for in the usual way.
void pay_for_land(Company& company, Money amount);

std::optional<std::string> find_nonsense_in_county(const Setup& setup, const State& state);

// The commands that need rivals. Their quote has allowed them, and they move their own money.
void carry_out(World& world, CompanyId company, const command::Bid& bid);
void carry_out(World& world, CompanyId company, const command::OfferForWell& offer);
void carry_out(World& world, CompanyId company, const command::OfferForLease& offer);
void carry_out(World& world, CompanyId company, const command::OfferQuota& offer);
void carry_out(World& world, CompanyId company, const command::Answer& answer);
void carry_out(World& world, CompanyId company, const command::BreakQuota& order);

} // namespace wildcatter::sim
