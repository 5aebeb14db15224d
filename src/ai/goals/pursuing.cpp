#include "ai/goals/decisions.hpp"
#include "wildcatter/rules/goals/feats.hpp"
#include "wildcatter/rules/market/worth.hpp"

namespace wildcatter::ai {

namespace {

/// What its goal needs in hand.
struct Savings {
    Dollars to_keep = 0;
    Dollars to_repay = 0;
    /// It cannot be won before then, however much is saved.
    Seconds earliest = 0;
};

Savings savings_for(const CompanyView& view) {
    Savings savings;
    for (const Condition& condition : view.goal ? std::span(view.goal->all) : std::span<const Condition>()) {
        if (condition.kind == Condition::Kind::cash && !condition.below) {
            savings.to_keep = std::max(savings.to_keep, condition.target);
        } else if (condition.kind == Condition::Kind::debt && condition.below) {
            savings.to_repay = std::max(savings.to_repay, view.company.debt.dollars() + 1 - *condition.below);
        } else if (condition.kind == Condition::Kind::time && !condition.below) {
            savings.earliest = std::max(savings.earliest, condition.target);
        }
    }
    return savings;
}

} // namespace

void answer_telegram(const CompanyView& view, std::vector<Command>& commands) {
    if (const std::optional<Question>& question = view.company.storyline.question) {
        const auto best = std::ranges::max_element(question->choices, {}, [](const Choice& choice) {
            return choice.cash.value_or(0) - choice.debt.value_or(0);
        });
        commands.emplace_back(
            command::Reply{question->event, static_cast<std::uint32_t>(best - question->choices.begin())});
    }
}

bool saves_for_goal(const Mind& mind) {
    // A rig takes about this long to pay for itself.
    constexpr Seconds last_stretch = 200;
    const CompanyView& view = mind.view;
    const Savings savings = savings_for(view);
    const Dollars needed = savings.to_keep + savings.to_repay;
    if (needed <= 0 || view.company.oil.sold.barrels() < view.goal->sell_barrels) {
        return false;
    }
    const Seconds soon = to_seconds(view.tick) + last_stretch;
    const Dollars coming = view.company.net_production() * usual_price(view.market) * last_stretch;
    return soon >= view.goal->within_seconds.value_or(max_game_seconds) ||
           (soon >= savings.earliest && (view.company.cash + stock_value(view)).dollars() + coming >= needed);
}

void repay_for_goal(const CompanyView& view, std::vector<Command>& commands) {
    if (const Money sum = std::min(view.company.debt, Money::from(savings_for(view).to_repay));
        sum > Money{} && view.company.cash >= sum) {
        commands.emplace_back(command::Repay{sum.dollars()});
    }
}

} // namespace wildcatter::ai
