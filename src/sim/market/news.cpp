#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "wildcatter/core/maths.hpp"

namespace wildcatter::sim {

namespace {

Story write_story(const NewsRules& rules, Tick now, Random& dice) {
    Story story{.breaks = now + to_ticks(rules.every.draw(dice))};
    story.headline = static_cast<std::uint32_t>(dice.below(rules.headlines.size()));
    story.factor = rules.headlines[story.headline].factor.draw(dice);
    if (dice.chance(rules.rumoured)) {
        story.rumoured = story.breaks - to_ticks(rules.notice.draw(dice));
        story.is_true = !dice.chance(rules.false_rumours);
    }
    return story;
}

} // namespace

void spread_news(World& world) {
    State& state = world.state;
    for (Market& market : state.markets) {
        market.news_factor = state.tick < market.news_until ? market.news_factor : 1;
    }
    for (std::size_t buyer = 0; buyer < state.markets.size() && world.rules().news; ++buyer) {
        const NewsRules& rules = *world.rules().news;
        Market& market = state.markets[buyer];
        if (state.stories.size() == buyer) {
            state.stories.push_back(write_story(rules, state.tick, state.news_dice));
        }
        Story& story = state.stories[buyer];
        const auto publish = [&](Bulletin::Kind kind) {
            if (market.bulletins.size() == Market::kept_bulletins) {
                market.bulletins.erase(market.bulletins.begin());
            }
            market.bulletins.push_back({state.tick, kind, story.headline});
            world.events.push_back(
                {.kind = Event::Kind::bulletin, .company = nobody, .amount = static_cast<double>(buyer)});
        };

        if (story.rumoured && state.tick >= *story.rumoured) {
            story.rumoured.reset();
            publish(Bulletin::Kind::rumour);
        } else if (state.tick >= story.breaks) {
            publish(story.is_true ? Bulletin::Kind::news : Bulletin::Kind::denial);
            if (story.is_true) {
                market.news_factor = story.factor;
                market.news_until = state.tick + to_ticks(rules.lasts);
                market.price =
                    std::clamp(market.price * maths::pow(story.factor, rules.jump), price_floor, price_ceiling);
            }
            story = write_story(rules, state.tick, state.news_dice);
        }
    }
}

} // namespace wildcatter::sim
