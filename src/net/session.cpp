#include "wildcatter/net/session.hpp"

#include "wildcatter/io/errors.hpp"

#include <algorithm>

namespace wildcatter::net {

void Session::order(const Command& command) {
    if (!game_ || !seat_) {
        return;
    }
    // What the others could not read must not run here either.
    try {
        if (const std::string text = spell(Give{command}); text.size() <= max_request_bytes) {
            outbox_.add(std::get<Give>(parse_request(text)).command);
            return;
        }
    } catch (const io::InputError&) { // NOLINT(bugprone-empty-catch): it is refused below.
    }
    refusals_.push_back(message("cannot_be_sent", "That is too much to send to the other players"));
}

void Session::run(const Entry& entry) {
    if (entry.is_minded == true) {
        game_->hand_to_bot(entry.company, ai::BotKind::expert);
    } else if (entry.is_minded == false) {
        game_->hand_to_player(entry.company);
    }
    if (!entry.command) {
        return;
    }
    const Quote result = game_->submit(entry.company, *entry.command);
    if (entry.company == seat_) {
        outbox_.confirm();
        if (!result.allowed() && refusals_.size() < kept_remarks) {
            refusals_.push_back(result.reason);
        }
    }
}

void Session::step() {
    // It must see what its last commands did before it gives more.
    if (bot_kind_ && seat_ && ai::is_time_to_think(game_->tick(), *seat_) && pending().empty() &&
        !game_->is_run_by_bot(*seat_)) {
        if (!bot_) {
            bot_ = ai::new_bot(*bot_kind_, game_->view(*seat_));
        }
        for (const Command& command : ai::think(game_->view(*seat_), *bot_)) {
            order(command);
        }
    }
    game_->step();
    ++stepped_;
}

void Session::adopt(std::shared_ptr<game::Game> game) {
    game_ = std::move(game);
    bot_.reset();
    owed_ = 0;
}

Seconds Session::take_elapsed(Seconds real) {
    return std::max(real, to_seconds(std::exchange(stepped_, 0)));
}

void Session::hear(together::Remark remark) {
    remarks_.push_back(std::move(remark));
    if (remarks_.size() > kept_remarks) {
        remarks_.pop_front();
    }
    unread_ = std::min(unread_ + 1, remarks_.size());
}

std::vector<together::Remark> Session::take_remarks() {
    return {remarks_.end() - static_cast<std::ptrdiff_t>(std::exchange(unread_, 0)), remarks_.end()};
}

} // namespace wildcatter::net
