#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/setup/scenario.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

/// What people who play together see of each other. None of it is part of the world.
namespace wildcatter::together {

inline constexpr std::uint16_t usual_port = 47'470;
inline constexpr std::size_t most_seats = max_rivals + 1;
inline constexpr std::size_t max_player_name_bytes = 24;
inline constexpr std::size_t max_chat_bytes = 200;
inline constexpr std::size_t max_password_bytes = 64;
/// Real seconds for which each player may hold a match paused, in all.
inline constexpr int pause_allowance = 120;
inline constexpr std::array<int, 3> speeds{1, 3, 8};

/// Who runs a company. A `minder` is a bot that stands in for a person.
enum class Taker : std::uint8_t { nobody, person, minder, rival };

constexpr auto names_of(Taker /*tag*/) {
    return std::to_array<std::string_view>({"nobody", "person", "minder", "rival"});
}

struct Seat {
    std::string name;
    /// The company whose usual colour and emblem it has.
    std::uint32_t paint = 0;
    Taker taker = Taker::nobody;
    bool is_ready = false;
    /// The index of the speed that its player has asked for.
    std::uint32_t speed = 0;
    int pause_left = pause_allowance;
    WILDCATTER_FIELDS(name, paint, taker, is_ready, speed, pause_left)

    void check() const;
};

/// The match that is on offer.
struct Offering {
    /// The name of the level, or else of the rules.
    std::string title;
    std::uint64_t seed = 0;
    std::optional<int> minutes;
    /// Both are unset for a world that was made before the lobby opened.
    std::optional<MapSize> map;
    std::optional<Skill> difficulty;
    /// Set if it goes on from a save, whose companies keep their names and colours.
    std::optional<Tick> played;
    WILDCATTER_FIELDS(title, seed, minutes, map, difficulty, played)

    void check() const;
};

struct Table {
    Offering offering;
    /// Once the match has begun, in the order of the companies.
    std::vector<Seat> seats;
    bool has_begun = false;
    /// Whether it keeps to real time. With only programs at the table it runs as fast as they can.
    bool is_paced = true;
    std::optional<CompanyId> paused_by;
    /// Whose machine the others are waiting for.
    std::optional<CompanyId> waiting_for;
    WILDCATTER_FIELDS(offering, seats, has_begun, is_paced, paused_by, waiting_for)

    std::size_t people() const;
    bool is_everyone_ready() const;
    /// The index of the slowest that any person has asked for.
    std::uint32_t speed() const;
    void check() const;
};

/// A line of chat, or something that has happened at the table.
struct Remark {
    enum class Kind : std::uint8_t { said, joined, left, dropped, returned, paused, resumed, hurried, differed };

    Kind kind = Kind::said;
    std::string name;
    std::uint32_t paint = 0;
    /// What was said, the speed that was asked for, or the field that differed.
    std::string text;
    WILDCATTER_FIELDS(kind, name, paint, text)

    Message wording() const;
    void check() const;
};

constexpr auto names_of(Remark::Kind /*tag*/) {
    return std::to_array<std::string_view>(
        {"said", "joined", "left", "dropped", "returned", "paused", "resumed", "hurried", "differed"});
}

/// What a player can ask of the table, as opposed to the world.
struct Say {
    static constexpr std::string_view name = "say";
    std::string text;
    WILDCATTER_FIELDS(text)

    void check() const;
};

/// In the lobby. An empty name changes nothing. In a saved match, a paint picks the free company that has it.
struct Choose {
    static constexpr std::string_view name = "choose";
    std::string company;
    std::uint32_t paint = 0;
    bool is_ready = false;
    WILDCATTER_FIELDS(company, paint, is_ready)

    void check() const;
};

struct Pause {
    static constexpr std::string_view name = "pause";
    bool on = false;
    WILDCATTER_FIELDS(on)
};

struct Hurry {
    static constexpr std::string_view name = "hurry";
    std::uint32_t speed = 0;
    WILDCATTER_FIELDS(speed)

    void check() const;
};

using Wish = std::variant<Say, Choose, Pause, Hurry>;

/// A game on the local network, as its host describes it.
struct Advert {
    std::string version;
    std::string host;
    std::uint16_t port = usual_port;
    std::uint32_t people = 0;
    std::uint32_t seats = 0;
    bool has_password = false;
    bool has_begun = false;
    WILDCATTER_FIELDS(version, host, port, people, seats, has_password, has_begun)

    void check() const;
};

struct FoundGame {
    /// As HOST:PORT.
    std::string address;
    Advert advert;
};

/// With a space for each control character.
std::string as_line(std::string_view text);
/// Bounds a line of text from another machine, and refuses control characters in it.
void require_line(const std::string& text, std::size_t most_bytes);

/// Equal for equal commands.
Hash digest(const Command& command);

/// Gives the players' companies the names of the people at a table, in order, and every company its paint.
void seat_people(Setup& setup, const Table& table);

Offering offering_of(const Setup& setup, std::optional<Tick> played);
/// The seats of a world that exists already, with nobody in the players'.
std::vector<Seat> seats_of(const Setup& setup);

} // namespace wildcatter::together
