#pragma once

#include "wildcatter/game/replay.hpp"

#include <utility>

namespace wildcatter::game {
/// One running game: the world, the rivals, the bot that may play it, and the recording of it.
class Game {
public:
    explicit Game(sim::World world);
    explicit Game(Setup setup) : Game(sim::new_world(std::move(setup))) {}
    explicit Game(Save save);

    const sim::World& world() const { return world_; }
    CompanyView view() const { return world_.view(); }
    Tick tick() const { return world_.state.tick; }
    bool is_over() const { return world_.state.outcome != Outcome::playing; }

    /// Hands the player's company to a bot. One of the kind that was saved with the game carries on with its memory.
    void hand_to_bot(ai::BotKind kind, std::optional<Rival> character = std::nullopt);

    /// Carries out a command of the player's now, unless it is refused.
    Quote submit(const Command& command) { return submit(0, command); }

    /// Lets the bots think, then advances one tick. A game that is over stands still.
    void step();

    /// Steps to a later tick, or until the game is over, and drops the events on the way.
    void run_to(Tick tick);

    Events take_events() { return std::exchange(world_.events, {}); }
    Save save() const;
    /// From where this game was begun or loaded, until now.
    Replay replay() const { return recorder_.finish(world_); }

private:
    Quote submit(CompanyId company, const Command& command);
    void let_think(CompanyId company, ai::Bot& bot);

    sim::World world_;
    Recorder recorder_;
    /// From company 1 on.
    std::vector<ai::Bot> rivals_;
    std::optional<ai::Bot> bot_;
    bool bot_plays_ = false;
};

} // namespace wildcatter::game
