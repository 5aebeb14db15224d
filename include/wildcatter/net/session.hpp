#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/net/messages.hpp"
#include "wildcatter/net/outbox.hpp"

#include <deque>
#include <memory>
#include <utility>

namespace wildcatter::net {

/// One machine's part in a match: what a host and a guest have in common. Every machine runs the whole game, bots and
/// all. The host alone decides at which tick each player's command runs.
class Session {
public:
    static constexpr std::size_t kept_remarks = 100;

    Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Listens, runs the ticks that are due after this much real time, and answers. It never waits.
    virtual void update(Seconds seconds) = 0;
    virtual void ask(const together::Wish& wish) = 0;
    /// The bytes that it has sent and received, framing included.
    virtual std::pair<std::uint64_t, std::uint64_t> traffic() const = 0;

    /// For this machine's own company.
    void order(const Command& command);
    /// A bot on this machine gives its commands, as a person would.
    void play_as(ai::BotKind kind) { bot_kind_ = kind; }

    const together::Table& table() const { return table_; }
    /// Unset until it is given one, and on a dedicated server.
    std::optional<CompanyId> seat() const { return seat_; }
    /// Null in the lobby. It is another object after each snapshot. Only the session may step it or command it.
    const std::shared_ptr<game::Game>& game() const { return game_; }
    const std::deque<Command>& pending() const { return outbox_.pending(); }
    /// The share of a tick left over, for drawing between two.
    float between() const { return static_cast<float>(owed_); }

    /// Oldest first.
    const std::deque<together::Remark>& remarks() const { return remarks_; }
    /// Those that have come since the last call.
    std::vector<together::Remark> take_remarks();
    /// Why this machine's commands were refused, when their ticks came.
    std::vector<Message> take_refusals() { return std::exchange(refusals_, {}); }

protected:
    void run(const Entry& entry);
    void step();
    void hear(together::Remark remark);
    /// Of real time or of game time, whichever has gone further since the last call.
    Seconds take_elapsed(Seconds real);
    void adopt(std::shared_ptr<game::Game> game);

    together::Table table_;
    std::optional<CompanyId> seat_;
    std::shared_ptr<game::Game> game_;
    Outbox outbox_;
    double owed_ = 0;

private:
    std::optional<ai::BotKind> bot_kind_;
    std::optional<ai::Bot> bot_;
    std::deque<together::Remark> remarks_;
    std::size_t unread_ = 0;
    std::vector<Message> refusals_;
    Tick stepped_ = 0;
};

} // namespace wildcatter::net
