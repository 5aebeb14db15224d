#pragma once

#include "wildcatter/rules/together/table.hpp"

#include <deque>
#include <optional>
#include <string>

namespace wildcatter::ui {

/// The people that this window is playing with, or is trying to reach.
struct Party {
    const together::Table& table;
    /// Oldest first.
    const std::deque<together::Remark>& remarks;
    /// Unset while there is no link to the host.
    std::optional<CompanyId> seat;
    bool is_host = false;
    /// Where the others find the host.
    std::string address;
};

/// What the player has typed on the way to a table.
struct PartyMemory {
    std::string address;
    std::string password;
    std::string port = std::to_string(together::usual_port);
    std::string name;
    std::string chat;
    /// The load screen is choosing a match to host.
    bool hosts_a_save = false;
};

} // namespace wildcatter::ui
