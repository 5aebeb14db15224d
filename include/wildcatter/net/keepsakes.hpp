#pragma once

#include "wildcatter/net/guest.hpp"
#include "wildcatter/net/sockets.hpp"

/// What a guest keeps on disk. No name of a file is made from anything that a host has sent.
namespace wildcatter::net {

/// The newest that this host has given. Those of other hosts are never shown to it.
std::vector<Ticket> read_tickets(const io::Path& user_data, const Address& host);
/// The oldest make way. Throws `io::WriteError`.
void keep_ticket(const io::Path& user_data, const Address& host, Ticket ticket);

/// Writes both games as saves, over the last pair, and returns their folder. Throws `io::WriteError`.
io::Path keep_mismatch(const io::Path& user_data, const Mismatch& mismatch);

} // namespace wildcatter::net
