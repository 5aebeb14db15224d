#pragma once

#include "wildcatter/rules/together/table.hpp"

/// The host's rules for who sits where in a lobby.
namespace wildcatter::net {

/// Gives a newcomer the free seat that has their name, or else the first.
std::optional<CompanyId> take_seat(together::Table& table, const std::string& name);
void leave_seat(together::Table& table, CompanyId seat);
/// Does as much of it as is free. Returns the seat that the player then has.
CompanyId grant(together::Table& table, CompanyId seat, const together::Choose& choice);

} // namespace wildcatter::net
