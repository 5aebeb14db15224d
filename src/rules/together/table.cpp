#include "wildcatter/rules/together/table.hpp"

#include "wildcatter/core/limits.hpp"

#include <algorithm>

namespace wildcatter::together {

std::string as_line(std::string_view text) {
    std::string line;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        // The second range of controls, which a terminal obeys too, is C2 80 to C2 9F in UTF-8.
        if (line.ends_with('\xC2') && byte < 0xA0) {
            line.back() = ' ';
        } else {
            line += byte < ' ' || byte == 0x7F ? ' ' : letter;
        }
    }
    return line;
}

void require_line(const std::string& text, std::size_t most_bytes) {
    require_within(text, 0, static_cast<double>(most_bytes));
    require(as_line(text) == text, text, "must be one line of plain text");
}

void Seat::check() const {
    require_line(name, max_name_bytes);
    require_within(paint, 0, most_seats - 1);
    require_within(speed, 0, speeds.size() - 1);
    require_within(pause_left, 0, pause_allowance);
}

void Offering::check() const {
    require_within(title, 0, max_chat_bytes);
    require(minutes.value_or(1) >= 1 && minutes.value_or(1) <= max_minutes, minutes, "must be from 1 to 600");
    require(played.value_or(0) >= 0, played, "must not be negative");
}

std::size_t Table::people() const {
    return std::ranges::count(seats, Taker::person, &Seat::taker);
}

bool Table::is_everyone_ready() const {
    return std::ranges::all_of(seats, [](const Seat& seat) { return seat.taker != Taker::person || seat.is_ready; });
}

std::uint32_t Table::speed() const {
    std::uint32_t slowest = people() > 0 ? speeds.size() - 1 : 0;
    for (const Seat& seat : seats) {
        slowest = seat.taker == Taker::person ? std::min(slowest, seat.speed) : slowest;
    }
    return slowest;
}

void Table::check() const {
    require_within(seats, 1, most_seats);
    require(paused_by.value_or(0) < seats.size(), paused_by, "must be a seat");
    require(waiting_for.value_or(0) < seats.size(), waiting_for, "must be a seat");
}

Message Remark::wording() const {
    switch (kind) {
    case Kind::joined: return message("has_joined", "{0} has joined", name);
    case Kind::left: return message("has_left", "{0} has left", name);
    case Kind::dropped:
        return message("has_dropped", "{0} has dropped out. A bot minds the company until they return", name);
    case Kind::returned: return message("is_back", "{0} is back", name);
    case Kind::paused: return message("has_paused", "{0} paused the match", name);
    case Kind::resumed: return message("has_resumed", "{0} resumed the match", name);
    case Kind::hurried: return message("wants_speed", "{0} asks for speed {1}x. Choose it too, to agree", name, text);
    case Kind::differed: return message("has_differed", "The game of {0} differed and was put right: {1}", name, text);
    case Kind::said: break;
    }
    return message("says", "{0}: {1}", name, text);
}

void Remark::check() const {
    require_line(name, max_name_bytes);
    require_within(paint, 0, most_seats - 1);
    require_line(text, max_chat_bytes);
}

void Say::check() const {
    require_line(text, max_chat_bytes);
}

void Choose::check() const {
    require_line(company, max_player_name_bytes);
    require_within(paint, 0, most_seats - 1);
}

void Hurry::check() const {
    require_within(speed, 0, speeds.size() - 1);
}

void Advert::check() const {
    require_line(version, max_name_bytes);
    require_line(host, max_name_bytes);
    require_within(people, 0, most_seats);
    require_within(seats, 0, most_seats);
}

Hash digest(const Command& command) {
    return std::visit([&](const auto& given) { return Hash{}.add(command.index()).add(given); }, command);
}

void seat_people(Setup& setup, const Table& table) {
    std::vector<Seat> seats = table.seats;
    std::ranges::stable_partition(seats, [](const Seat& seat) { return seat.taker == Taker::person; });
    seats.resize(setup.rivalry.cast.size() + 1);
    setup.paints.clear();
    for (CompanyId company = 0; company < seats.size(); ++company) {
        if (seats[company].taker == Taker::person) {
            (company == 0 ? setup.company : setup.rivalry.cast[company - 1].name) = seats[company].name;
        }
        setup.paints.push_back(seats[company].paint);
    }
    if (std::ranges::is_sorted(setup.paints) && setup.paints.back() + 1 == setup.paints.size()) {
        setup.paints.clear();
    }
}

Offering offering_of(const Setup& setup, std::optional<Tick> played) {
    const std::string& title = setup.briefing.title.empty() ? setup.rules.name : setup.briefing.title;
    return {.title = title, .seed = setup.seed, .minutes = setup.minutes, .played = played};
}

std::vector<Seat> seats_of(const Setup& setup) {
    std::vector<Seat> seats;
    for (CompanyId company = 0; company <= setup.rivalry.cast.size(); ++company) {
        seats.push_back({as_line(company == 0 ? setup.company : setup.rivalry.cast[company - 1].name),
                         setup.paints.empty() ? company : setup.paints[company],
                         setup.is_player(company) ? Taker::nobody : Taker::rival});
    }
    return seats;
}

} // namespace wildcatter::together
