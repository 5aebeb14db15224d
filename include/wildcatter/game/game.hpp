#pragma once

#include "wildcatter/game/replay.hpp"

#include <utility>

namespace wildcatter::game {
/// One running game: the world, who runs each company, and the recording of it.
class Game {
public:
    explicit Game(sim::World world) : Game(std::move(world), {}) {}
    /// With what the bots remember, from company 1 on. Those without a memory start afresh.
    Game(sim::World world, std::span<const ai::Memory> rivals);
    /// Throws `io::InputError` if its scenario has placed something where it cannot be.
    explicit Game(Setup setup);
    explicit Game(Save save);

    const sim::World& world() const { return world_; }
    CompanyView view(CompanyId company = 0) const { return world_.view(company); }
    Tick tick() const { return world_.state.tick; }
    bool is_over() const { return world_.is_over(); }

    /// Hands a player's company to a bot. One of the kind that was saved with the game carries on with its memory.
    void hand_to_bot(CompanyId player, ai::BotKind kind, std::optional<Rival> character = std::nullopt);
    void hand_to_bot(ai::BotKind kind, std::optional<Rival> character = std::nullopt) {
        hand_to_bot(0, kind, std::move(character));
    }

    /// The bot keeps its memory, in case it is needed again.
    void hand_to_player(CompanyId player) { seats_.at(player) = Seat::player; }
    bool is_run_by_bot(CompanyId company) const { return seats_.at(company) == Seat::bot; }

    /// From now on, a company's bot does without these.
    void forbid_bot(CompanyId company, std::vector<ai::Practice> practices) {
        bots_.at(company).memory.without = std::move(practices);
    }

    /// Carries out a player's command now, unless it is refused.
    Quote submit(CompanyId player, const Command& command);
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
    Replay replay() const { return recorder_.finish(world_, later_bots()); }

private:
    /// Who runs a company. Its bot keeps its memory while a player does.
    enum class Seat : std::uint8_t { player, bot };

    Quote carry_out(CompanyId company, const Command& command);
    /// From company 1 on, as files hold them.
    std::span<const ai::Bot> later_bots() const { return std::span(bots_).subspan(1); }

    sim::World world_;
    /// These two have an entry for each company.
    std::vector<Seat> seats_;
    std::vector<ai::Bot> bots_;
    Recorder recorder_;
    std::optional<GameId> id_;
    std::optional<Viewpoint> viewpoint_;
};

} // namespace wildcatter::game
