#include "sim/goals/systems.hpp"
#include "sim/market/systems.hpp"
#include "wildcatter/rules/goals/feats.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::sim {

namespace {

constexpr Tick backing_period = 10 * ticks_per_second;

void pay(Company& company, Dollars cash) {
    if (cash < 0) {
        pay_or_borrow(company, -cash, &Books::telegrams);
    } else {
        credit(company, cash, &Books::telegrams);
    }
}

void wire(World& world, std::string text) {
    world.state.county.telegram = std::move(text);
    world.events.push_back({Event::Kind::telegram, nobody});
}

void back_players(World& world, const Tutorial& tutorial) {
    for (CompanyId player = 0; player < world.stage->setup.players(); ++player) {
        Company& company = world.state.companies[player];
        // A season's cash is kept, so its backer helps only a company that has nothing.
        if (world.stage->setup.briefing.season && company.any_well([](const Well& well) {
                return well.state != WellState::dry && well.state != WellState::depleted;
            })) {
            continue;
        }
        // One who has oil to sell needs no help.
        if (const Dollars lacking = tutorial.backing - company.cash.dollars();
            lacking > 0 && !company.standing.is_bankrupt && !has_oil_to_sell(world.view(player))) {
            pay(company, 100 * std::ceil(lacking / 100));
            wire(world, tr_later("Your backer has wired you money to carry on."));
        }
    }
}

template <class Effects>
void settle_sums(Company& company, const Effects& effects) {
    if (!company.standing.is_bankrupt) {
        pay(company, effects.cash.value_or(0));
        if (effects.debt) {
            add_debt(company, *effects.debt);
        }
    }
}

/// It sets a level, so it does no more when a second player's game brings it on.
void move_prices(World& world, const TimedEvent& event) {
    for (std::size_t buyer = 0; event.price && buyer < world.state.markets.size(); ++buyer) {
        if (!event.buyer.empty() && event.buyer != world.rules().markets[buyer].id) {
            continue;
        }
        Market& market = world.state.markets[buyer];
        double& factor = event.lasts ? market.news_factor : market.climate;
        market.price = std::clamp(market.price * *event.price / factor, price_floor, price_ceiling);
        factor = *event.price;
        market.news_until = event.lasts ? world.state.tick + to_ticks(*event.lasts) : market.news_until;
        // The event says where the price goes, so nothing follows through from it.
        market.settled = 0;
    }
}

bool is_due(const CompanyView& view, std::uint32_t index, const TimedEvent& event) {
    const Storyline& storyline = view.company.storyline;
    const Happening* before = event.after.empty() ? nullptr : find_id(storyline.happenings, event.after);
    return !event.goes_by_the_clock() && !storyline.has_had(index) && (event.after.empty() || before != nullptr) &&
           view.tick >= (before != nullptr ? before->tick : 0) + to_ticks(event.at) &&
           (event.choices.empty() || !storyline.question) && all_hold(view, event.when);
}

void follow_storyline(World& world, CompanyId player) {
    const std::vector<TimedEvent>& events = world.stage->setup.events;
    Company& company = world.state.companies[player];
    Storyline& storyline = company.storyline;
    if (storyline.question && world.state.tick >= storyline.question->expires) {
        answer_question(world, player, storyline.question->choices.size() - 1);
    }
    for (std::uint32_t index = 0; index < events.size(); ++index) {
        const TimedEvent& event = events[index];
        if (!is_due(world.view(player), index, event)) {
            continue;
        }
        move_prices(world, event);
        settle_sums(company, event);
        world.events.push_back({.kind = Event::Kind::happening,
                                .company = player,
                                .amount = static_cast<double>(storyline.happenings.size())});
        storyline.happenings.push_back({index, event.id, event.text, world.state.tick});
        if (!event.choices.empty()) {
            storyline.question = {index, event.text, event.choices, world.state.tick + Question::stays_open};
        }
    }
}

} // namespace

void add_debt(Company& company, Dollars debt) {
    const Money sum = std::max(-company.debt, Money::from(debt));
    // The sum comes in before it goes out, so that cash never falls below zero.
    move_cash(company, std::max(sum, -sum), sum > Money{} ? loan_account : &Books::telegrams);
    move_cash(company, std::min(sum, -sum), sum > Money{} ? &Books::telegrams : loan_account);
}

void answer_question(World& world, CompanyId player, std::size_t choice) {
    Company& company = world.state.companies[player];
    const Question question = *std::exchange(company.storyline.question, std::nullopt);
    settle_sums(company, question.choices[choice]);
    company.storyline.happenings.push_back({question.event, question.choices[choice].id, "", world.state.tick});
}

void run_timed_events(World& world) {
    const Setup& setup = world.stage->setup;
    State& state = world.state;
    for (const TimedEvent& event : setup.events) {
        if (!event.goes_by_the_clock() || to_ticks(std::ceil(event.at)) != state.tick) {
            continue;
        }
        move_prices(world, event);
        for (Company& company : std::span(state.companies).first(setup.players())) {
            settle_sums(company, event);
        }
        wire(world, event.text);
    }
    for (CompanyId player = 0; player < setup.players(); ++player) {
        if (state.outcome_of(player) == Outcome::playing) {
            follow_storyline(world, player);
        }
    }
    if (setup.briefing.tutorial && !state.plays_on && state.tick % backing_period == 0) {
        back_players(world, *setup.briefing.tutorial);
    }
}

} // namespace wildcatter::sim
