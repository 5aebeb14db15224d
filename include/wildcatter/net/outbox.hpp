#pragma once

#include "wildcatter/net/limits.hpp"
#include "wildcatter/rules/quote.hpp"

#include <deque>
#include <vector>

namespace wildcatter::net {

/// A player's commands from the click until they have run. It lets them go no faster than a host will take them.
class Outbox {
public:
    static constexpr std::size_t capacity = 1000;

    /// A new setting of a stick or a slider replaces one that has not gone, and a repeated one is dropped.
    void add(const Command& command);
    /// Those that may go now.
    std::vector<Command> release(Seconds seconds);
    /// The oldest of those that have gone has run.
    void confirm();
    void clear();

    /// Oldest first, whether they have gone or not.
    const std::deque<Command>& pending() const { return pending_; }

private:
    std::deque<Command> pending_;
    std::size_t gone_ = 0;
    Allowance commands_{20, 200};
    Allowance settings_{10, 3};
};

} // namespace wildcatter::net
