#pragma once

#include "wildcatter/career/career.hpp"

/// What the parts of this module share.
namespace wildcatter::career {

/// The truth about a lease. Provinces of oil run across the borders.
double richness_of(const Career& career, LeaseId lease);

/// The same for the same purpose, season and company, however the career has gone.
inline Random dice_for(const Career& career, std::string_view purpose, CompanyId company = 0) {
    return {combine(combine(derive_seed(career.seed, purpose), career.state.season), company)};
}

/// What it lacks, it borrows. Below zero, it is paid.
void pay(Firm& firm, Dollars amount);
void bear_grudge(Career& career, CompanyId holder, CompanyId against, Grudge::Kind kind);

/// Without letting anyone answer.
Quote carry_out(Career& career, CompanyId company, const CareerStep& step);

/// From one phase to the next.
void open_auction(Career& career);
void open_season(Career& career);
void open_town(Career& career);
void close_town(Career& career);

/// The rules and the catalogue with changes made, and the tools that are left. Throws `io::InputError`.
void apply_changes(Setup& setup, std::span<const Change> changes);
/// Whether a change names anything in a setup, or one of the career's own figures.
bool names_something(const Setup& setup, const Change& change);

/// A bot's choices. Each takes its steps through `carry_out`.
void settle_wells(Career& career, CompanyId company);
void equip(Career& career, CompanyId company);
/// These two return whether it bid.
bool bid_for_shares(Career& career, CompanyId company);
bool bid_for_land(Career& career, CompanyId company);
void survey_land(Career& career, CompanyId company);
/// Once in an auction, one who likes to drill beside others may give up its claim to do so.
void think_again(Career& career, CompanyId company);
/// The rivals bid until none of them wants to.
void let_rivals_bid(Career& career);

} // namespace wildcatter::career
