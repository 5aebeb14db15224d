#pragma once

#include "ai/habits.hpp"
#include "ai/mind.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

/// A hard rival's mind in a company's place, for asking it one thing at a time.
struct Thinker {
    explicit Thinker(const sim::World& world, CompanyId company = 0)
        : view(world.view(company)), bot(ai::new_bot(ai::BotKind::expert, view)),
          mind{view,
               bot.memory,
               bot.odds,
               view.rivalry.skills[Skill::hard],
               view.rivalry.temperaments[Rival{}.temperament],
               view.company.cash.dollars()} {
        bot.odds.update(view);
    }

    CompanyView view;
    ai::Bot bot;
    ai::Mind mind;
    std::vector<Command> said;
};

/// Throws unless there is a command, and of this kind.
template <class Order>
Order as(const std::optional<Command>& command) {
    return std::get<Order>(command.value());
}

template <class Order>
Order only(const std::vector<Command>& commands) {
    return as<Order>(commands.size() == 1 ? std::optional(commands.front()) : std::nullopt);
}

} // namespace wildcatter::test
