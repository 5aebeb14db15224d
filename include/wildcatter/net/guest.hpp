#pragma once

#include "wildcatter/net/channel.hpp"
#include "wildcatter/net/session.hpp"

namespace wildcatter::net {

/// Two games that should have been the same, at one tick.
struct Mismatch {
    game::Save own;
    game::Save hosts;
    /// The first that differs, with both values.
    std::string field;
};

/// Follows a host, a little way behind so that the picture does not stop when a message is late.
class Guest : public Session {
public:
    /// For how long it goes on dialling: before it has had a seat, and when its link is lost.
    struct Patience {
        Seconds at_first = 0;
        Seconds later = 0;
    };

    /// The hello's version is filled in.
    Guest(Dial dial, Hello hello, Patience patience);

    void update(Seconds seconds) override;
    void ask(const together::Wish& wish) override;
    std::pair<std::uint64_t, std::uint64_t> traffic() const override { return traffic_; }

    /// Set once it has been turned away, or has given up.
    const std::optional<Farewell>& farewell() const { return farewell_; }
    /// Whether it has a link on which it has been given a seat.
    bool is_seated() const { return is_seated_; }
    /// Set once the match has begun.
    const std::optional<Ticket>& ticket() const { return ticket_; }
    /// The real time that it aims to stay behind the last turn. It grows with the gaps between turns.
    Seconds cushion() const { return cushion_; }
    std::optional<Mismatch> take_mismatch() { return std::exchange(mismatch_, std::nullopt); }

private:
    void redial(Seconds seconds);
    void listen(Seconds seconds);
    void hang_up(std::optional<Farewell> farewell);
    void send(const Request& request);
    void take(const Seating& seating);
    void take(const Turn& turn);
    void load(const Snapshot& snapshot, std::string_view bytes);
    /// Runs at most so many of the ticks that the host has allowed.
    void follow(Tick ticks);
    Tick ticks_due(Seconds seconds);

    Dial dial_;
    Hello hello_;
    Patience patience_;
    std::optional<Channel> channel_;
    std::optional<Farewell> farewell_;
    std::optional<Ticket> ticket_;
    /// Its own name for the match, which its saves go by.
    GameId id_;
    bool is_seated_ = false;
    /// Whether the game came by this link.
    bool is_current_ = false;
    bool is_finishing_ = false;
    std::optional<Snapshot> expected_;
    int snapshots_ = 0;
    std::optional<Mismatch> mismatch_;

    std::deque<Entry> entries_;
    std::size_t backlog_ = 0;
    Tick until_ = 0;
    Tick reported_ = -1;
    Seconds cushion_ = 0.15;
    Seconds since_turn_ = 0;
    Seconds since_report_ = 0;
    Seconds silent_for_ = 0;
    Seconds unseated_for_ = 0;
    Seconds next_dial_ = 0;
    std::pair<std::uint64_t, std::uint64_t> traffic_;
};

} // namespace wildcatter::net
