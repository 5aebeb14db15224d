#pragma once

#include "wildcatter/rules/together/table.hpp"

#include <string>
#include <variant>
#include <vector>

/// What a host and its guests say to each other. Each message is one JSON object, named by its `do` key.
namespace wildcatter::net {

/// Raise this whenever a message changes.
inline constexpr int protocol_version = 1;

/// Two programs play together only if theirs are the same.
std::string this_version();

/// A secret that the host gives with a seat, and that takes the seat back.
using Ticket = Hash;

struct Hello {
    static constexpr std::string_view name = "hello";
    std::string version;
    std::string company;
    std::string password;
    std::vector<Ticket> tickets;
    /// Its earlier link has failed, though the host may not have noticed yet.
    bool is_redial = false;
    /// A person is watching, so the game must keep to real time.
    bool is_paced = true;
    WILDCATTER_FIELDS(version, company, password, tickets, is_redial, is_paced)

    void check() const;
};

/// It names no company: the host knows whose link it came by.
struct Give {
    static constexpr std::string_view name = "give";
    Command command;
    WILDCATTER_FIELDS(command)
};

struct Reached {
    static constexpr std::string_view name = "at";
    Tick tick = 0;
    /// On arriving at each whole second, before that tick's commands.
    std::optional<Hash> hash;
    WILDCATTER_FIELDS(tick, hash)
};

struct Differed {
    static constexpr std::string_view name = "differed";
    std::string field;
    WILDCATTER_FIELDS(field)

    void check() const;
};

using Request =
    std::variant<Hello, Give, Reached, Differed, together::Say, together::Choose, together::Pause, together::Hurry>;

struct Seating {
    static constexpr std::string_view name = "seating";
    together::Table table;
    CompanyId seat = 0;
    Ticket ticket;
    WILDCATTER_FIELDS(table, seat, ticket)

    void check() const;
};

/// The next frame is the host's game, as the bytes of a save.
struct Snapshot {
    static constexpr std::string_view name = "snapshot";
    std::vector<CompanyId> minded;
    /// The guest's own game has gone wrong, and can be compared with this one once it reaches the same tick.
    bool is_repair = false;
    WILDCATTER_FIELDS(minded, is_repair)

    void check() const;
};

/// A player's command, or a bot taking or leaving a player's company. It runs before the step from its tick.
struct Entry {
    Tick tick = 0;
    CompanyId company = 0;
    std::optional<Command> command;
    std::optional<bool> is_minded;
    WILDCATTER_FIELDS(tick, company, command, is_minded)
};

/// The host has reached a tick, having run these on the way. The guests may follow that far.
struct Turn {
    static constexpr std::string_view name = "turn";
    Tick until = 0;
    std::optional<std::vector<Entry>> entries;
    WILDCATTER_FIELDS(until, entries)
};

struct Heard {
    static constexpr std::string_view name = "heard";
    together::Remark remark;
    WILDCATTER_FIELDS(remark)
};

/// Why a guest is not, or is no longer, at the table.
enum class Parting : std::uint8_t {
    finished,
    closed,
    other_version,
    wrong_password,
    full,
    begun,
    busy,
    malformed,
    flooding,
    silent,
    too_slow,
    out_of_step,
    unreachable,
    lost,
    bad_host
};

constexpr auto names_of(Parting /*tag*/) {
    return std::to_array<std::string_view>({"finished", "closed", "other_version", "wrong_password", "full", "begun",
                                            "busy", "malformed", "flooding", "silent", "too_slow", "out_of_step",
                                            "unreachable", "lost", "bad_host"});
}

/// This, and a hello's `version`, must stay as they are in every version, so that two can tell each other why not.
struct Farewell {
    static constexpr std::string_view name = "farewell";
    Parting why = Parting::closed;
    /// The host's.
    std::string version;
    WILDCATTER_FIELDS(why, version)

    void check() const;
    Message explanation() const;
};

using News = std::variant<Seating, Snapshot, Turn, Heard, Farewell>;

std::string spell(const Request& request);
std::string spell(const News& news);

/// These throw `io::InputError`. Of a hello from another version, only the version is read.
Request parse_request(std::string_view text);
News parse_news(std::string_view text);

} // namespace wildcatter::net
