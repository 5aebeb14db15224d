#pragma once

#include "support/worlds.hpp"
#include "wildcatter/career/career.hpp"

#include <stdexcept>

namespace wildcatter::test {

inline const CareerRules& career_rules() {
    static const CareerRules rules = career::load_rules(assets);
    return rules;
}

inline career::Career new_career(std::uint64_t seed = 1, std::string name = "Player") {
    return career::new_career(assets, career_rules(), seed, Skill::normal, std::move(name));
}

inline void must(career::Career& career, const CareerStep& step) {
    if (const Quote quoted = career::take_step(career, 0, step); !quoted.allowed()) {
        throw std::runtime_error("step " + std::to_string(step.index()) + " was refused");
    }
}

/// Ends the season unplayed: every company brings this much home, besides its stake.
inline void bring_home(career::Career& career, Dollars profit, Dollars wells = 0) {
    std::vector<career::Takings> takings;
    for (const Firm& firm : career.state.firms) {
        takings.push_back({.cash = firm.stake + profit, .wells = wells});
    }
    career::reckon(career, takings);
}

/// Goes on to a phase of a season, with no games played. The player spends on nothing but land.
inline void skip_to(career::Career& career, int season, Phase phase, Dollars profit = 100'000) {
    const CareerState& state = career.state;
    while (state.phase != Phase::over && std::pair(state.season, state.phase) < std::pair(season, phase)) {
        if (state.phase == Phase::lease) {
            bring_home(career, profit);
        } else {
            career::play_phase(career, ai::BotKind::idle);
        }
    }
}

inline career::Career career_at(int season, Phase phase, std::uint64_t seed = 1) {
    career::Career career = new_career(seed);
    skip_to(career, season, phase);
    return career;
}

inline CareerStep random_step(const career::Career& career, Random& dice) {
    namespace step = career_step;
    const auto lease = static_cast<LeaseId>(dice.below(CareerRules::leases + 2));
    const Dollars dollars = dice.uniform(-100, 20'000);
    const std::size_t pick = dice.below(1000);
    const std::array<CareerStep, 12> steps{
        step::BuyUpgrade{career.rules.upgrades[pick % career.rules.upgrades.size()].id},
        step::Hire{career.rules.hands[pick % career.rules.hands.size()].id},
        step::Borrow{dollars},
        step::Repay{dollars},
        step::BuyRumour{},
        step::Accept{},
        step::BidForLot{pick % 5},
        step::LeaveTown{},
        step::BuySurvey{lease},
        step::BidForLease{lease},
        step::Sign{},
        step::SettleWells{pick % 2 == 0}};
    return steps.at(dice.below(steps.size()));
}

} // namespace wildcatter::test
