#include "ai/shares/decisions.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::ai {

namespace {

/// How far back it looks for a company's growth, and how much of that it expects to go on.
constexpr Seconds growth_window = 240;
constexpr double growth_kept = 0.6;
/// What a block must be expected to come to, in times its price.
constexpr double wanted_gain = 1.2;
constexpr double gain_to_beat_oil = 3.5;
/// Of its means, for one block.
constexpr double block_budget = 0.6;
/// It needs this long to buy its blocks, before the countdown.
constexpr Seconds time_to_raid = 60;

Seconds time_left(const CompanyView& view) {
    return view.bell ? to_seconds(*view.bell - view.tick) : horizon;
}

/// From the published history of its worth.
Dollars growth_per_second(const Standing& standing) {
    const Series& history = standing.worth_history;
    const auto stride = static_cast<double>(history.stride);
    const std::size_t back = std::min(static_cast<std::size_t>(growth_window / stride), history.values.size() / 2);
    return back == 0 ? 0
                     : (history.values.back() - history.values[history.values.size() - 1 - back]) /
                           (static_cast<double>(back) * stride);
}

std::optional<Command> next_raid(const Mind& mind) {
    const CompanyView& view = mind.view;
    if (!view.bell || time_left(view) < view.rules.shares->countdown + time_to_raid) {
        return std::nullopt;
    }
    std::optional<Command> best;
    Dollars cheapest = mind.temperament.daring * mind.skill.curiosity * mind.means;
    for (CompanyId target = 0; target < view.rivals.count(); ++target) {
        const int lacking = majority - blocks_held(view, view.self, target);
        if (!view.rivals.is_competitor(target) || lacking <= 0) {
            continue;
        }
        if (const std::optional<Money> cost = cost_of_blocks(view, target, lacking);
            cost && cost->dollars() < cheapest) {
            cheapest = cost->dollars();
            best = command::BuyShares{target};
        }
    }
    return best;
}

std::optional<Command> best_block(const Mind& mind, const std::function<bool()>& has_better_use) {
    const CompanyView& view = mind.view;
    std::optional<Command> best;
    double best_gain = wanted_gain;
    for (CompanyId of = 0; of < view.rivals.count(); ++of) {
        const std::optional<Money> cost =
            view.rivals.standing(of).is_bankrupt ? std::nullopt : cost_of_blocks(view, of, 1);
        if (!cost || cost->dollars() > block_budget * mind.skill.curiosity * mind.means) {
            continue;
        }
        const Dollars growth = growth_kept * growth_per_second(view.rivals.standing(of)) * time_left(view);
        if (const double gain = (block_value(view, of).dollars() + growth / blocks_in_a_company) / cost->dollars();
            gain > best_gain) {
            best_gain = gain;
            best = command::BuyShares{of};
        }
    }
    return best && (best_gain > gain_to_beat_oil || !has_better_use()) ? best : std::nullopt;
}

} // namespace

std::optional<Command> needed_defence(const Mind& mind) {
    const CompanyView& view = mind.view;
    const std::optional<CompanyId> raider =
        view.bell && is_exchange_open(view) ? largest_outsider(view, view.self) : std::nullopt;
    const bool is_alarmed = raider &&
                            blocks_held(view, *raider, view.self) >= std::min(mind.temperament.alarm, majority) &&
                            blocks_held(view, view.self, view.self) < safe_holding;
    const bool is_in_time =
        view.company.standing.takeover || (is_alarmed && time_left(view) >= view.rules.shares->countdown);
    return is_alarmed && is_in_time ? std::optional<Command>(command::BuyShares{view.self}) : std::nullopt;
}

std::optional<Command> block_to_spare(const Mind& mind) {
    const CompanyView& view = mind.view;
    for (CompanyId of = 0; of < view.rivals.count(); ++of) {
        if (of != view.self && blocks_held(view, view.self, of) > 0) {
            return command::SellShares{of};
        }
    }
    return std::nullopt;
}

std::optional<Command> next_block(const Mind& mind, const std::function<bool()>& has_better_use) {
    if (!is_exchange_open(mind.view)) {
        return std::nullopt;
    }
    const std::optional<Command> raid = next_raid(mind);
    return raid ? raid : best_block(mind, has_better_use);
}

} // namespace wildcatter::ai
