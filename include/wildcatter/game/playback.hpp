#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/game/replay.hpp"

namespace wildcatter::game {
struct Divergence {
    Tick tick = 0;
    std::string detail;
};

/// Runs a replay's commands again and compares the result with what was recorded.
class Playback {
public:
    explicit Playback(Replay replay);

    const Replay& replay() const { return replay_; }
    const sim::World& world() const { return world_; }
    bool finished() const { return next_keyframe_ == replay_.keyframes.size(); }

    /// Another version of the simulation cannot be expected to agree, so each keyframe puts the game back on course.
    bool resynchronises() const { return replay_.simulation != sim::simulation_version; }

    /// The first disagreement met, unless the playback resynchronises.
    const std::optional<Divergence>& divergence() const { return divergence_; }

    void step();
    /// Jumps to the keyframe before a tick and runs on from there, dropping the events on the way.
    void seek(Tick tick);
    Events take_events() { return std::exchange(world_.events, {}); }

    /// A game that goes on from this moment, with what its rivals remembered at it. It shares the world's stage.
    Game take_over() const;

private:
    std::vector<ai::Memory> rivals_memories() const;
    void jump_to(std::size_t keyframe);
    void run_commands();
    void meet_keyframes();
    void diverge(std::string detail);

    Replay replay_;
    sim::World world_;
    std::size_t next_command_ = 0;
    std::size_t next_keyframe_ = 0;
    std::optional<Divergence> divergence_;
};

/// The first field in which two states differ, with both values; nothing if they are the same.
std::optional<std::string> first_difference(const sim::State& a, const sim::State& b);

} // namespace wildcatter::game
