#pragma once

#include "wildcatter/core/units.hpp"
#include "wildcatter/net/transport.hpp"
#include "wildcatter/rules/together/table.hpp"

/// The transport over TCP, and the list of games over UDP. Nothing here waits. Use it from one thread.
namespace wildcatter::net {

inline constexpr const char* loopback_address = "127.0.0.1";
inline constexpr const char* every_address = "0.0.0.0";

struct Address {
    std::string host;
    std::uint16_t port = together::usual_port;

    /// HOST, HOST:PORT or [IPv6]:PORT. Throws `io::InputError`.
    static Address parse(std::string_view text);
    std::string spelling() const;
    /// Whether it is this machine, by an address that never leaves it.
    bool is_loopback() const;
};

/// This machine's name on its network.
std::string machine_name();

struct Listening {
    Accept accept;
    /// The one that the system chose, if 0 was asked for.
    std::uint16_t port = 0;
};

/// The port is open for as long as a copy of `accept` lives. Throws `io::InputError`.
Listening listen_on(const Address& address);
Dial dial(Address address);

/// Answers those who look for games. If its port cannot be had, the game is simply not listed.
class Beacon {
public:
    explicit Beacon(const Address& address);
    Beacon(const Beacon&) = delete;
    Beacon& operator=(const Beacon&) = delete;
    ~Beacon();

    void answer(const together::Advert& advert, Seconds seconds);
    std::uint16_t port() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Asks once a second which games there are.
class Finder {
public:
    static constexpr std::size_t most_games = 32;

    /// On the loopback address it asks this machine alone; on any other, the whole local network.
    explicit Finder(const Address& address);
    Finder(const Finder&) = delete;
    Finder& operator=(const Finder&) = delete;
    ~Finder();

    /// Those that have answered lately, in the order of their addresses.
    std::vector<together::FoundGame> update(Seconds seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace wildcatter::net
