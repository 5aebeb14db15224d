#pragma once

#include "wildcatter/core/units.hpp"
#include "wildcatter/io/files.hpp"

#include <algorithm>

/// What another machine is allowed. docs/players/together.md lists these for players.
namespace wildcatter::net {

inline constexpr std::size_t max_hello_bytes = io::kibibyte;
inline constexpr std::size_t max_request_bytes = 16 * io::kibibyte;
inline constexpr std::size_t max_news_bytes = io::mebibyte;
inline constexpr std::size_t max_snapshot_bytes = 8 * io::mebibyte;
inline constexpr std::size_t max_unsent_bytes = 2 * max_snapshot_bytes;
inline constexpr std::size_t max_tickets = 16;
/// Connections that have not said who they are.
inline constexpr std::size_t max_strangers = 8;
/// Of commands that a guest has been sent and has not reached, and of the points in their paths.
inline constexpr std::size_t max_backlog = 200'000;
/// For one connection.
inline constexpr int max_repairs = 4;

inline constexpr Seconds hello_patience = 5;
inline constexpr Seconds silence_patience = 15;
/// How long a slow machine may hold the others up.
inline constexpr Seconds holding_patience = 20;

/// So much a second, of which so much can be saved up.
class Allowance {
public:
    constexpr Allowance(double rate, double most) : rate_(rate), most_(most), left_(most) {}

    void refill(Seconds seconds) { left_ = std::min(most_, left_ + rate_ * seconds); }
    bool take(double amount = 1) {
        const bool has_enough = left_ >= amount;
        left_ -= has_enough ? amount : 0;
        return has_enough;
    }

private:
    double rate_;
    double most_;
    double left_;
};

/// What a host takes from a guest before it drops it. A stall delivers many seconds' worth at once.
inline constexpr Allowance message_allowance{120, 1500};
inline constexpr Allowance byte_allowance{32 * io::kibibyte, 512 * io::kibibyte};
inline constexpr Allowance command_allowance{30, 600};
/// Chat and the like beyond this is ignored.
inline constexpr Allowance wish_allowance{2, 12};
inline constexpr Allowance connection_allowance{10, 20};
inline constexpr Allowance snapshot_allowance{0.2, 4};

} // namespace wildcatter::net
