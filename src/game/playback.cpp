#include "wildcatter/game/playback.hpp"

#include "wildcatter/io/codec.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::game {
std::optional<std::string> first_difference(const sim::State& a, const sim::State& b) {
    return Hash{}.add(a) == Hash{}.add(b) ? std::nullopt : io::first_difference(io::to_document(a), io::to_document(b));
}

Playback::Playback(Replay replay) : replay_(std::move(replay)), world_{sim::Stage::from(replay_.setup)} {
    jump_to(0);
}

void Playback::jump_to(std::size_t keyframe) {
    world_ = sim::restore_world(world_.stage, replay_.keyframes[keyframe].state);
    next_command_ = replay_.keyframes[keyframe].commands_run;
    next_keyframe_ = keyframe + 1;
}

void Playback::diverge(std::string detail) {
    if (!divergence_ && !resynchronises()) {
        divergence_ = {world_.state.tick, std::move(detail)};
    }
}

void Playback::meet_keyframes() {
    while (!finished() && replay_.keyframes[next_keyframe_].state.tick == world_.state.tick &&
           replay_.keyframes[next_keyframe_].commands_run == next_command_) {
        if (resynchronises()) {
            jump_to(next_keyframe_);
        } else if (const auto difference = first_difference(world_.state, replay_.keyframes[next_keyframe_++].state)) {
            diverge(*difference + " in the keyframe");
        }
    }
}

void Playback::run_commands() {
    meet_keyframes();
    while (next_command_ < replay_.commands.size() && replay_.commands[next_command_].tick == world_.state.tick) {
        const RecordedCommand& given = replay_.commands[next_command_++];
        const Quote result = sim::execute(world_, given.company, given.command);
        if (!result.allowed()) {
            diverge("a recorded command was refused: " + result.refusal);
        }
        meet_keyframes();
    }
}

void Playback::step() {
    run_commands();
    if (finished()) {
        return;
    }
    sim::step(world_);
    const auto point = std::ranges::lower_bound(replay_.checkpoints, world_.state.tick, {}, &Checkpoint::tick);
    if (point != replay_.checkpoints.end() && point->tick == world_.state.tick && point->hash != world_.hash()) {
        diverge(fmt::format("the hash is {}, but {} was recorded", world_.hash().spelling(), point->hash.spelling()));
    }
    meet_keyframes();
}

void Playback::seek(Tick tick) {
    tick = std::clamp(tick, replay_.first_tick(), replay_.last_tick());
    const auto after =
        std::ranges::upper_bound(replay_.keyframes, tick, {}, [](const Keyframe& frame) { return frame.state.tick; });
    if (tick < world_.state.tick || std::prev(after)->state.tick > world_.state.tick) {
        jump_to(std::prev(after) - replay_.keyframes.begin());
    }
    while (world_.state.tick < tick) {
        step();
    }
    world_.events.clear();
}

std::vector<ai::Memory> Playback::rivals_memories() const {
    const Keyframe& keyframe = replay_.keyframes[next_keyframe_ - 1];
    Game rerun(sim::restore_world(world_.stage, keyframe.state), keyframe.rivals);
    const auto given = std::span(replay_.commands).first(next_command_);
    if (keyframe.rivals.empty()) {
        // An older replay shows only where they have drilled.
        std::vector<ai::Memory> memories = rerun.save().rivals;
        for (const RecordedCommand& recorded : given) {
            if (!replay_.setup.is_player(recorded.company)) {
                memories[recorded.company - 1].note(recorded.command);
            }
        }
        return memories;
    }
    // They think their way from the keyframe again, and come to the same commands.
    for (const RecordedCommand& recorded : given.subspan(keyframe.commands_run)) {
        if (replay_.setup.is_player(recorded.company)) {
            rerun.run_to(recorded.tick);
            rerun.submit(recorded.company, recorded.command);
        }
    }
    rerun.run_to(world_.state.tick);
    return rerun.save().rivals;
}

Game Playback::take_over() const {
    return {world_, rivals_memories()};
}

} // namespace wildcatter::game
