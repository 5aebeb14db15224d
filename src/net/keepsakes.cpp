#include "wildcatter/net/keepsakes.hpp"

#include "io/platform/platform.hpp"
#include "wildcatter/io/errors.hpp"

#include <algorithm>
#include <random>

namespace wildcatter::net {
namespace {

constexpr std::string_view ticket_extension = ".ticket";

/// Newest first. Each is a file of its own, since several games on one machine may write at once.
std::vector<io::Path> ticket_files(const io::Path& folder) {
    std::vector<io::Path> files = io::list_files(folder, ticket_extension);
    std::ranges::stable_sort(files, std::greater(), io::platform::written_at);
    return files;
}

io::Path ticket_folder(const io::Path& user_data, const Address& host) {
    return user_data / "tickets" / Hash{}.add(host.spelling()).spelling();
}

} // namespace

std::vector<Ticket> read_tickets(const io::Path& user_data, const Address& host) {
    std::vector<Ticket> tickets;
    for (const io::Path& file : ticket_files(ticket_folder(user_data, host))) {
        try {
            if (const auto ticket = Ticket::parse(io::read_file(file, io::kibibyte));
                ticket && tickets.size() < max_tickets) {
                tickets.push_back(*ticket);
            }
        } catch (const io::InputError&) { // NOLINT(bugprone-empty-catch): the host will say that no seat is theirs.
        }
    }
    return tickets;
}

void keep_ticket(const io::Path& user_data, const Address& host, Ticket ticket) {
    if (std::ranges::count(read_tickets(user_data, host), ticket) > 0) {
        return;
    }
    const io::Path folder = ticket_folder(user_data, host);
    io::make_folder(folder);
    io::write_file(folder / (std::to_string(std::random_device()()) + std::string(ticket_extension)),
                   ticket.spelling());
    const std::vector<io::Path> files = ticket_files(folder);
    for (std::size_t old = max_tickets; old < files.size(); ++old) {
        std::error_code gone;
        std::filesystem::remove(files[old], gone);
    }
}

io::Path keep_mismatch(const io::Path& user_data, const Mismatch& mismatch) {
    io::Path folder = user_data / "mismatch";
    io::make_folder(folder);
    game::write_save(folder / "guest.wcsave", mismatch.own);
    game::write_save(folder / "host.wcsave", mismatch.hosts);
    return folder;
}

} // namespace wildcatter::net
