#pragma once

#include "wildcatter/ai/bot.hpp"

#include <optional>

namespace wildcatter::ai {
/// What more than one bot does.

/// Sells the whole store once there is a useful amount, whatever the price.
void sell_at_once(const CompanyView& view, std::vector<Command>& commands);

/// Keeps every rig without a governor near its best energy.
void tend_energy(const CompanyView& view, std::vector<Command>& commands);

struct Seep {
    Place place;
    /// The cheapest rig on it, or else a bid for its parcel, which costs `lease`.
    Command next_step;
    Dollars lease = 0;
};

/// The seep nearest to the camp that nobody has drilled, if one is left that the bot could have.
std::optional<Seep> next_seep(const CompanyView& view, const Memory& memory);

/// Issues the command if it is allowed, borrowing up to `credit` for it, and remembers where a well went.
bool attempt(const CompanyView& view, Memory& memory, const Command& command, std::vector<Command>& commands,
             Money credit = {});

/// Under rules with haulage: a way for oil that has none, be it a road or a first truck; and a truck while wells wait
/// for one.
std::optional<Command> needed_road(const CompanyView& view);
std::optional<Command> needed_truck(const CompanyView& view, Dollars means);
/// A road to a further buyer, or a pipeline from a large well, once there is the oil and the money for it.
std::optional<Command> better_haulage(const CompanyView& view, Dollars means, bool lays_pipes);
/// A rough price for the road and the share of a truck that a new well here would need.
Dollars haulage_cost(const CompanyView& view, Place place);
/// Buys a needed road or truck. Returns whether one was needed.
bool tend_haulage(const CompanyView& view, Memory& memory, std::vector<Command>& commands);
/// Borrows for a purchase only when no oil is on its way to pay for it.
void borrow_if_stuck(const CompanyView& view, const Command& wish, std::vector<Command>& commands);

/// Under rules with blowouts: a charge for a gusher that burns, or else a crew for one that has none.
std::optional<Command> needed_rescue(const CompanyView& view);
/// A sump beside a pool that is worth one.
std::optional<Command> needed_sump(const CompanyView& view);
/// A pass of the leveller, where only the slope keeps a rig off the company's own land near a place.
std::optional<Command> needed_pad(const CompanyView& view, Place place);
/// The same command, with a preventer if it is a well at any real risk.
Command made_safe(const CompanyView& view, Command command);
/// Orders a rescue, on credit if need be. Returns whether one was needed.
bool tend_gushers(const CompanyView& view, std::vector<Command>& commands);

void play_expert(const CompanyView& view, Bot& bot, std::vector<Command>& commands);

} // namespace wildcatter::ai
