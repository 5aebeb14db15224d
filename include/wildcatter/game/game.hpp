#pragma once

#include "wildcatter/game/replay.hpp"

#include <utility>

namespace wildcatter::game {
/// One running game: the world, the rivals, the bot that may play it, and the recording of it.
class Game {
public:
    explicit Game(sim::World world) : Game(std::move(world), {}) {}
    /// With what its rivals remember, from company 1 on. Those without a memory start afresh.
    Game(sim::World world, std::span<const ai::Memory> rivals);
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
    /// Tells this game's files from those of every other. A game has none until it is loaded or given one.
    const std::optional<GameId>& id() const { return id_; }
    void set_id(GameId id) { id_ = id; }
    /// Where the player was looking in the save that it was loaded from.
    const std::optional<Viewpoint>& viewpoint() const { return viewpoint_; }

    Save save() const;
    /// From where this game was begun or loaded, until now.
    Replay replay() const { return recorder_.finish(world_, rivals_); }

private:
    Quote submit(CompanyId company, const Command& command);
    void let_think(CompanyId company, ai::Bot& bot);

    sim::World world_;
    /// From company 1 on.
    std::vector<ai::Bot> rivals_;
    Recorder recorder_;
    std::optional<ai::Bot> bot_;
    bool bot_plays_ = false;
    std::optional<GameId> id_;
    std::optional<Viewpoint> viewpoint_;
};

} // namespace wildcatter::game
