#pragma once

#include "wildcatter/present/career/portraits.hpp"
#include "wildcatter/rules/career/career_state.hpp"

namespace wildcatter::present {

/// In the order of their keepers among the career's people.
enum class Door : std::uint8_t { workshop, bank, saloon, exchange };
inline constexpr std::size_t door_count = 4;

/// Someone, and what they say.
struct Speech {
    /// The id of their portrait.
    std::string sitter;
    std::string name;
    /// Their company, or their place in town.
    std::string of;
    std::string text;
    Mood mood = Mood::pleased;
    std::optional<CompanyId> company;
};

/// Of several lines for one occasion, each season has the next. With none, the text is empty.
Speech keeper_says(const CareerView& view, Door door, std::string_view occasion);
Speech owner_says(const CareerView& view, CompanyId company, std::string_view occasion);
/// The latest wrong that a rival remembers, or else a word on who is ahead.
Speech remark_of(const CareerView& view, CompanyId rival);
/// On the last bid that the company won or lost.
std::optional<Speech> word_on_bidding(const CareerView& view);
std::vector<Speech> story_of_season(const CareerView& view);
Speech last_word(const CareerView& view);

/// What a finished career came to.
struct Retrospect {
    Barrels lifted = 0;
    Dollars best_profit = 0;
    std::size_t bonuses = 0;
    /// From each rival, with the winner first.
    std::vector<Speech> farewells;
};

Retrospect look_back(const CareerView& view);

std::string describe(const Proposal& proposal);

/// A lease's richness, from one drop of oil to five.
int drops_for(double richness);
std::string richness_in_words(double richness);

} // namespace wildcatter::present
