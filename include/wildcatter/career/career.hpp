#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/rules/career/steps.hpp"

/// The county between games. It makes each season's setup and reads its result.
namespace wildcatter::career {

/// A whole career, as its file holds it.
struct Career {
    CareerRules rules;
    /// What each season's setup is made from.
    Setup base;
    std::uint64_t seed = 1;
    CareerState state;
    /// As it stood on coming to town before this season, to go back to after ruin.
    std::optional<CareerState> before;
    /// The player's game, from its first save until the reckoning is over.
    std::optional<game::Save> game;

    CareerView view(CompanyId company = 0) const { return {rules, state, company}; }
    Hash hash() const { return Hash{}.add(rules).add(base).add(seed).add(state); }
    void check() const;
};

/// Throws `io::InputError`.
CareerRules load_rules(const io::Path& assets);
/// It begins on the first season's lease.
Career new_career(const io::Path& assets, CareerRules rules, std::uint64_t seed, Skill difficulty,
                  std::string name = "Player");

/// Carries out a step if its quote allows it, and lets the rivals answer. A refused step changes nothing.
Quote take_step(Career& career, CompanyId company, const CareerStep& step);

/// Returns to the last visit to town, if there has been one.
bool go_back(Career& career);

/// The game that a company plays on its lease. Throws `io::InputError` if the career's changes give no valid rules.
Setup season_setup(const Career& career, CompanyId company);

/// What a company's game came to.
struct Takings {
    Seconds seconds = 0;
    Feat::Kind goal{};
    bool has_bonus = false;
    /// Cash and oil, less what it owes there.
    Dollars cash = 0;
    /// The part of that which is oil.
    Dollars stock = 0;
    Dollars wells = 0;
    Barrels lifted = 0;
    /// What the neighbour gained on this map, and what it will remember.
    Dollars neighbours_gain = 0;
    std::vector<Grudge::Kind> wrongs;
};

Takings takings_of(const game::Game& game);
/// The seasons of the companies that no player runs, by company. It only reads, so it can run on any thread.
std::vector<Takings> play_elsewhere(const Career& career);
/// Ends the season, with the takings of every company.
void reckon(Career& career, std::span<const Takings> takings);

/// Has a bot take the player's part in the phase that the career is in.
void play_phase(Career& career, ai::BotKind bot);
/// The same for the town, but without leaving it.
void shop(Career& career, ai::BotKind bot);
/// The player's game, as it was saved or else from its start.
game::Game game_of(const Career& career);

inline constexpr std::string_view career_extension = ".wccareer";

/// Throws `io::WriteError`, leaving any earlier file whole.
void write_career(const io::Path& path, const Career& career);
/// Throws `io::InputError` with the file's name and the cause.
Career read_career(const io::Path& path);

io::Document make_report(const Career& career);

} // namespace wildcatter::career
