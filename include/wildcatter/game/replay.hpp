#pragma once

#include "wildcatter/ai/bot.hpp"
#include "wildcatter/game/save.hpp"

#include <span>

namespace wildcatter::game {
struct RecordedCommand {
    /// It ran when the world was at this tick, before the step to the next.
    Tick tick = 0;
    Command command;
    /// The rivals' commands are recorded too, so a replay does not depend on how they think.
    CompanyId company = 0;
    WILDCATTER_FIELDS(tick, command, company)
};

/// A line of a command file that the game would not carry out.
struct Refusal {
    std::int64_t line = 0;
    std::string reason;
    WILDCATTER_FIELDS(line, reason)
};

/// With the replay's setup, a save.
struct Keyframe {
    /// How many of the replay's commands had run.
    std::uint32_t commands_run = 0;
    sim::State state;
    /// From company 1 on. An older replay has none.
    std::vector<ai::Memory> rivals;
    WILDCATTER_FIELDS(commands_run, state, rivals)
    static constexpr std::string_view added_from = "rivals";
};

/// The world's hash on arriving at a tick, before that tick's commands.
struct Checkpoint {
    Tick tick = 0;
    Hash hash;
    WILDCATTER_FIELDS(tick, hash)
    static constexpr bool written_as_list = true;
};

struct Replay {
    int simulation = sim::simulation_version;
    Setup setup;
    /// The first is the start and the last the end.
    std::vector<Keyframe> keyframes;
    std::vector<RecordedCommand> commands;
    std::vector<Checkpoint> checkpoints;
    /// Kept so that a replay's report is the same as its run's.
    std::vector<Refusal> refused;
    WILDCATTER_FIELDS(simulation, setup, keyframes, commands, checkpoints, refused)

    static constexpr std::size_t max_keyframes = 32;
    static constexpr std::size_t max_checkpoints = 16'384;

    Tick first_tick() const { return keyframes.front().state.tick; }
    Tick last_tick() const { return keyframes.back().state.tick; }
    void check() const;
};

/// Writes down a game as it is played. When a list fills, every other entry goes and the spacing doubles.
class Recorder {
public:
    explicit Recorder(const sim::World& start, std::span<const ai::Bot> rivals = {});

    void note_command(Tick tick, CompanyId company, const Command& command);
    void note_step(const sim::World& world, std::span<const ai::Bot> rivals = {});
    /// The recording so far, ending at this world.
    Replay finish(const sim::World& world, std::span<const ai::Bot> rivals = {}) const;

private:
    Keyframe keyframe_of(const sim::World& world, std::span<const ai::Bot> rivals) const;
    void fill_in_hashes(std::vector<Checkpoint>& checkpoints) const;

    Replay replay_;
    Tick keyframe_period_ = 180 * ticks_per_second;
    Tick checkpoint_period_ = ticks_per_second;
    /// The last `waiting_` checkpoints have no hash yet.
    std::array<PendingHash, hashes_at_once> pending_;
    std::size_t waiting_ = 0;
};

/// A replay's format has the same versions as the saves that its keyframes are.
io::Format replay_format_for(const io::Format& saves);
io::Document replay_document(const Replay& replay);

/// Migrates and validates. Throws `io::InputError`.
Replay replay_from(io::Document document);

void write_replay(const io::Path& path, const Replay& replay);
Replay read_replay(const io::Path& path);

} // namespace wildcatter::game
