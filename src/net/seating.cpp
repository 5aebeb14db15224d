#include "net/seating.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::net {

using together::Seat;
using together::Table;
using together::Taker;

namespace {

bool is_free_name(const Table& table, CompanyId seat, const std::string& name) {
    return name.find_first_not_of(' ') != std::string::npos &&
           std::ranges::none_of(table.seats, [&](const Seat& other) {
               return &other != &table.seats[seat] && other.taker != Taker::nobody && other.name == name;
           });
}

} // namespace

std::optional<CompanyId> take_seat(Table& table, const std::string& name) {
    auto seat = std::ranges::find_if(table.seats,
                                     [&](const Seat& one) { return one.taker == Taker::nobody && one.name == name; });
    seat = seat != table.seats.end() ? seat : std::ranges::find(table.seats, Taker::nobody, &Seat::taker);
    if (seat == table.seats.end()) {
        return std::nullopt;
    }
    const auto index = static_cast<CompanyId>(seat - table.seats.begin());
    seat->taker = Taker::person;
    if (!table.offering.played) {
        seat->name = name.empty() && index == 0 ? "Player" : name;
        for (CompanyId number = index + 1; !is_free_name(table, index, seat->name); ++number) {
            seat->name = fmt::format("Player {}", number);
        }
    }
    return index;
}

void leave_seat(Table& table, CompanyId seat) {
    Seat& left = table.seats[seat];
    left = {table.offering.played ? left.name : "", left.paint};
}

CompanyId grant(Table& table, CompanyId seat, const together::Choose& choice) {
    const auto wearer = std::ranges::find(table.seats, choice.paint, &Seat::paint);
    const bool is_worn = wearer != table.seats.end();
    if (!table.offering.played) {
        Seat& own = table.seats[seat];
        own.name = is_free_name(table, seat, choice.company) ? choice.company : own.name;
        if (!is_worn) {
            own.paint = choice.paint;
        } else if (wearer->taker != Taker::person) {
            std::swap(own.paint, wearer->paint);
        }
    } else if (is_worn && wearer->taker == Taker::nobody) {
        leave_seat(table, std::exchange(seat, static_cast<CompanyId>(wearer - table.seats.begin())));
        wearer->taker = Taker::person;
    }
    table.seats[seat].is_ready = choice.is_ready;
    return seat;
}

} // namespace wildcatter::net
