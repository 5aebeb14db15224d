#include "wildcatter/net/outbox.hpp"

#include "wildcatter/rules/together/table.hpp"

#include <algorithm>

namespace wildcatter::net {
namespace {

/// The same for all settings of one stick or slider. Unset for any other command.
std::optional<Hash> control_of(const Command& command) {
    if (const auto* fuel = std::get_if<command::SetEnergy>(&command)) {
        return Hash{}.add(command.index()).add(fuel->well);
    }
    const bool steers =
        std::holds_alternative<command::Steer>(command) || std::holds_alternative<command::MoveStick>(command);
    return steers ? std::optional(Hash{}.add(command.index())) : std::nullopt;
}

} // namespace

void Outbox::add(const Command& command) {
    if (control_of(command) && !pending_.empty() && control_of(pending_.back()) == control_of(command)) {
        if (together::digest(pending_.back()) == together::digest(command)) {
            return;
        }
        if (pending_.size() > gone_) {
            pending_.pop_back();
        }
    }
    if (pending_.size() < capacity) {
        pending_.push_back(command);
    }
}

std::vector<Command> Outbox::release(Seconds seconds) {
    commands_.refill(seconds);
    settings_.refill(seconds);
    std::vector<Command> going;
    while (gone_ < pending_.size()) {
        // Only the last can still be replaced, so only it gains by waiting.
        const bool may_change = gone_ + 1 == pending_.size() && control_of(pending_.back());
        if ((may_change && !settings_.take()) || !commands_.take()) {
            break;
        }
        going.push_back(pending_[gone_++]);
    }
    return going;
}

void Outbox::confirm() {
    if (gone_ > 0) {
        pending_.pop_front();
        --gone_;
    }
}

void Outbox::clear() {
    pending_.clear();
    gone_ = 0;
}

} // namespace wildcatter::net
