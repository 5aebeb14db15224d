#include "wildcatter/game/replay.hpp"

#include "wildcatter/io/codec.hpp"
#include "wildcatter/io/errors.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace wildcatter::game {
namespace {

template <class Entry, class TickOf>
void thin_when_full(std::vector<Entry>& entries, std::size_t capacity, Tick& period, const TickOf& tick_of) {
    if (entries.size() >= capacity) {
        period *= 2;
        entries.erase(std::remove_if(entries.begin() + 1, entries.end(),
                                     [&](const Entry& entry) { return tick_of(entry) % period != 0; }),
                      entries.end());
    }
}

/// Each keyframe is a save that shares the replay's setup, so a save's migration serves replays as well.
io::Migration on_each_keyframe(const io::Migration& migrate_save) {
    return [migrate_save](io::Document& replay) {
        const io::Json old_setup = replay.json().at("setup");
        for (io::Json& keyframe : replay.json().at("keyframes")) {
            io::Document save;
            save.json() = {{"setup", old_setup}, {"state", keyframe.at("state")}};
            migrate_save(save);
            keyframe["state"] = save.json().at("state");
            replay.json()["setup"] = save.json().at("setup");
        }
    };
}

} // namespace

void Replay::check() const {
    require_within(keyframes, 2, max_keyframes);
    require_within(checkpoints, 0, max_checkpoints);
    require(keyframes.front().commands_run == 0 && keyframes.back().commands_run == commands.size(), keyframes,
            "must span all the commands");
    require(std::ranges::is_sorted(commands, {}, &RecordedCommand::tick), commands, "must be in order of tick");
    require(std::ranges::all_of(
                commands, [&](const RecordedCommand& given) { return given.company <= setup.rivalry.cast.size(); }),
            commands, "must be those of the game's companies");
    require(std::ranges::is_sorted(checkpoints, {}, &Checkpoint::tick), checkpoints, "must be in order of tick");
    require(checkpoints.empty() || (checkpoints.front().tick > first_tick() && checkpoints.back().tick <= last_tick()),
            checkpoints, "must lie within the replay");
    const Keyframe* previous = &keyframes.front();
    for (const Keyframe& keyframe : keyframes) {
        if (const auto fault = sim::validate(setup, keyframe.state)) {
            throw BadField(&keyframes, *fault);
        }
        require(keyframe.rivals.empty() || keyframe.rivals.size() == setup.rivalry.cast.size(), keyframes,
                "must hold one memory for each rival");
        const std::size_t run = keyframe.commands_run;
        const Tick tick = keyframe.state.tick;
        require(tick >= previous->state.tick && run >= previous->commands_run && run <= commands.size(), keyframes,
                "must be in order");
        require((run == 0 || commands[run - 1].tick <= tick) && (run == commands.size() || commands[run].tick >= tick),
                keyframes, "do not fit the commands' ticks");
        previous = &keyframe;
    }
}

Recorder::Recorder(const sim::World& start, std::span<const ai::Bot> rivals) {
    replay_.keyframes.push_back(keyframe_of(start, rivals));
}

Keyframe Recorder::keyframe_of(const sim::World& world, std::span<const ai::Bot> rivals) const {
    return {static_cast<std::uint32_t>(replay_.commands.size()), world.state, ai::memories_of(rivals)};
}

void Recorder::fill_in_hashes(std::vector<Checkpoint>& checkpoints) const {
    const std::array hashes = finish_hashes(pending_);
    for (std::size_t lane = 0; lane < waiting_; ++lane) {
        checkpoints[checkpoints.size() - waiting_ + lane].hash = hashes.at(lane);
    }
}

void Recorder::note_command(Tick tick, CompanyId company, const Command& command) {
    replay_.commands.push_back({tick, command, company});
}

void Recorder::note_step(const sim::World& world, std::span<const ai::Bot> rivals) {
    if (world.state.tick % checkpoint_period_ == 0) {
        replay_.checkpoints.push_back({world.state.tick, {}});
        world.begin_hash(pending_.at(waiting_++));
        if (waiting_ == hashes_at_once || replay_.checkpoints.size() >= Replay::max_checkpoints) {
            fill_in_hashes(replay_.checkpoints);
            waiting_ = 0;
        }
        thin_when_full(replay_.checkpoints, Replay::max_checkpoints, checkpoint_period_,
                       [](const Checkpoint& point) { return point.tick; });
    }
    if (world.state.tick % keyframe_period_ == 0) {
        replay_.keyframes.push_back(keyframe_of(world, rivals));
        thin_when_full(replay_.keyframes, Replay::max_keyframes, keyframe_period_,
                       [](const Keyframe& frame) { return frame.state.tick; });
    }
}

Replay Recorder::finish(const sim::World& world, std::span<const ai::Bot> rivals) const {
    Replay replay = replay_;
    fill_in_hashes(replay.checkpoints);
    replay.setup = world.stage->setup;
    replay.keyframes.push_back(keyframe_of(world, rivals));
    return replay;
}

io::Format replay_format_for(const io::Format& saves) {
    io::Format format{"wildcatter-replay", {}};
    std::ranges::transform(saves.migrations, std::back_inserter(format.migrations), on_each_keyframe);
    return format;
}

io::Document replay_document(const Replay& replay) {
    io::Document document = replay_format_for(save_format()).stamp();
    io::encode(document.writer(), replay);
    return document;
}

Replay replay_from(io::Document document) {
    replay_format_for(save_format()).bring_up_to_date(document);
    return io::decoded<Replay>(document.reader());
}

void write_replay(const io::Path& path, const Replay& replay) {
    io::write_file(path, io::pack(replay_document(replay)));
}

Replay read_replay(const io::Path& path) {
    const std::string bytes = io::read_file(path, io::max_archive_bytes);
    return io::naming(path.string(), [&] { return replay_from(io::unpack(bytes)); });
}

} // namespace wildcatter::game
