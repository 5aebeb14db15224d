#pragma once

#include "wildcatter/net/channel.hpp"
#include "wildcatter/net/session.hpp"

#include <list>
#include <map>

namespace wildcatter::net {

struct HostOptions {
    together::Offering offering;
    /// Those with nobody in them are open.
    std::vector<together::Seat> seats;
    std::string password;
    /// The name of this machine's own player. Unset, it is a dedicated server.
    std::optional<std::string> company;
    /// Whether a person is watching here.
    bool is_paced = true;
    /// The match is finished at this tick, if not before.
    std::optional<Tick> end;
};

/// Keeps the lobby, orders everyone's commands, and checks everyone's hashes.
class Host : public Session {
public:
    Host(Accept accept, HostOptions options);
    /// Tells the guests that it is going.
    ~Host() override;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    void update(Seconds seconds) override;
    void ask(const together::Wish& wish) override;
    std::pair<std::uint64_t, std::uint64_t> traffic() const override;

    /// In the lobby. Nobody loses a seat by it, and the guests must say again that they are ready.
    void offer(const together::Offering& offering, std::size_t seats);
    /// A new game's players must be the people at the table, in order, as `together::seat_people` makes them.
    /// Bots mind the players' companies that nobody has taken.
    void begin(game::Game game);
    /// Tells the guests that nothing follows what they have been sent.
    void finish();

    /// Whether the game is over, or at its last tick.
    bool has_ended() const;
    bool has_links() const { return !peers_.empty(); }
    together::Advert advert() const;

private:
    struct Peer {
        explicit Peer(std::unique_ptr<Link> link) : channel(std::move(link)) {}

        Channel channel;
        std::optional<CompanyId> seat;
        bool is_paced = true;
        /// Unset while it loads a snapshot.
        std::optional<Tick> reached;
        /// It has been sent a repair, so what it says of ticks up to this one is of no interest.
        Tick forgiven_until = -1;
        int repairs = 0;
        Seconds silent_for = 0;
        Seconds held_for = 0;
        /// It has been told to go, and has this long to read why.
        std::optional<Seconds> lingers;
        Hash last_seating;
        Allowance messages = message_allowance;
        Allowance bytes = byte_allowance;
        Allowance commands = command_allowance;
        Allowance wishes = wish_allowance;
    };

    // host.cpp: the links.
    void let_in(Seconds seconds);
    void listen_to(Peer& peer, Seconds seconds, Seconds elapsed);
    void take(Peer& peer, const Request& request);
    void greet(Peer& peer, const Hello& hello);
    std::optional<CompanyId> seat_kept_for(const Hello& hello);
    void dismiss(Peer& peer, Parting why);
    void broadcast(const News& news);
    void announce(together::Remark::Kind kind, CompanyId seat, std::string text = "");
    void send_seating(Peer& peer);

    // host_clock.cpp: the game and its pace.
    void fulfil(CompanyId& seat, const together::Wish& wish);
    void enter(Entry entry);
    void follow(Peer& peer, const Reached& reached);
    void send_snapshot(Peer& peer, bool is_repair);
    void send_turn();
    void count_pause(Seconds seconds);
    Tick furthest_tick(Seconds seconds);
    void advance(Seconds seconds);

    Accept accept_;
    HostOptions options_;
    /// Spelled beforehand, since a destructor must not throw.
    std::string last_words_ = spell(Farewell{Parting::closed, this_version()});
    std::list<Peer> peers_;
    /// By seat. One that nobody has ever taken has none.
    std::map<CompanyId, Ticket> tickets_;
    std::map<Tick, Hash> hashes_;
    std::vector<Entry> unsent_entries_;
    Tick told_until_ = 0;
    Seconds since_turn_ = 0;
    Seconds paused_for_ = 0;
    /// Even programs play in real time for a while after one drops, so that it can come back.
    Seconds grace_ = 0;
    Allowance connections_ = connection_allowance;
    std::map<CompanyId, Allowance> snapshots_;
    std::pair<std::uint64_t, std::uint64_t> past_traffic_;
};

} // namespace wildcatter::net
