#include "wildcatter/net/guest.hpp"

#include "wildcatter/io/errors.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace wildcatter::net {
namespace {

/// The most that one update runs, so that a window still draws while it catches up.
constexpr Tick most_ticks_at_once = 4 * ticks_per_second;

std::size_t weight_of(const Entry& entry) {
    const auto points = [](const auto& command) -> std::size_t {
        if constexpr (requires { command.path.size(); }) {
            return command.path.size();
        }
        return 0;
    };
    return 1 + (entry.command ? std::visit(points, *entry.command) : 0);
}

/// As much of it as can be sent on as one line.
std::string abridged(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
    return text.substr(0, together::max_chat_bytes);
}

} // namespace

Guest::Guest(Dial dial, Hello hello, Patience patience)
    : dial_(std::move(dial)), hello_(std::move(hello)), patience_(patience) {
    hello_.version = this_version();
    std::random_device entropy;
    id_ = {std::uniform_int_distribution<std::uint64_t>(1)(entropy)};
}

void Guest::update(Seconds seconds) {
    if (farewell_) {
        return;
    }
    redial(seconds);
    try {
        listen(seconds);
        if (is_current_) {
            follow(ticks_due(seconds));
        }
    } catch (const io::InputError&) {
        hang_up(Farewell{Parting::bad_host});
    }
    if (is_finishing_ && (!is_current_ || game_->tick() == until_ || game_->is_over())) {
        hang_up(Farewell{Parting::finished});
    }
    if (!is_seated_) {
        return;
    }
    const Seconds elapsed = take_elapsed(seconds);
    for (const Command& command : is_current_ ? outbox_.release(elapsed) : std::vector<Command>{}) {
        send(Give{command});
    }
    constexpr Seconds report_period = 0.5;
    since_report_ += seconds;
    const Tick tick = is_current_ ? std::max(reported_, game_->tick()) : -1;
    if (since_report_ >= report_period || (tick != reported_ && (!table_.is_paced || reported_ < 0))) {
        send(Reached{reported_ = tick});
        since_report_ = 0;
    }
}

void Guest::ask(const together::Wish& wish) {
    if (is_seated_) {
        std::visit([&](const auto& one) { send(one); }, wish);
    }
}

void Guest::send(const Request& request) {
    if (channel_) {
        const std::uint64_t before = channel_->bytes_sent();
        channel_->send(spell(request));
        traffic_.first += channel_->bytes_sent() - before;
    }
}

void Guest::redial(Seconds seconds) {
    constexpr Seconds between_dials = 0.5;
    unseated_for_ = is_seated_ ? 0 : unseated_for_ + seconds;
    next_dial_ -= seconds;
    if (unseated_for_ > (seat_ ? patience_.later : patience_.at_first)) {
        hang_up(Farewell{seat_ ? Parting::lost : Parting::unreachable});
    } else if (!channel_ && next_dial_ <= 0) {
        channel_.emplace(dial_());
        next_dial_ = between_dials;
        silent_for_ = 0;
        send(hello_);
    }
}

void Guest::hang_up(std::optional<Farewell> farewell) {
    farewell_ = std::move(farewell);
    channel_.reset();
    is_seated_ = is_current_ = false;
    expected_.reset();
    snapshots_ = 0;
    outbox_.clear();
}

void Guest::listen(Seconds seconds) {
    silent_for_ += seconds;
    since_turn_ += seconds;
    // A host that floods must not keep the window from drawing.
    constexpr int most_messages = 2000;
    std::size_t bytes = 0;
    for (int count = 0; channel_ && !is_finishing_ && count < most_messages && bytes < max_news_bytes; ++count) {
        const std::uint64_t before = channel_->bytes_received();
        const std::optional<std::string> frame = channel_->receive(expected_ ? max_snapshot_bytes : max_news_bytes);
        bytes += channel_->bytes_received() - before;
        silent_for_ = bytes > 0 ? 0 : silent_for_;
        if (!frame) {
            if (!channel_->link().is_open() || silent_for_ > silence_patience) {
                hang_up(std::nullopt);
            }
            break;
        }
        if (const std::optional<Snapshot> snapshot = std::exchange(expected_, std::nullopt)) {
            load(*snapshot, *frame);
            continue;
        }
        std::visit(Overloaded{[&](const Snapshot& snapshot) { expected_ = snapshot; },
                              [&](const Heard& heard) { hear(heard.remark); },
                              [&](const Farewell& farewell) {
                                  const bool may_return =
                                      farewell.why == Parting::busy || (farewell.why == Parting::silent && ticket_);
                                  is_finishing_ = farewell.why == Parting::finished;
                                  if (!is_finishing_) {
                                      hang_up(may_return ? std::nullopt : std::optional(farewell));
                                  }
                              },
                              [&](const auto& news) { take(news); }},
                   parse_news(*frame));
    }
    traffic_.second += bytes;
}

void Guest::take(const Seating& seating) {
    if (is_current_ && (seating.seat != seat_ || !seating.table.has_begun)) {
        throw io::InputError("a seat cannot change in a match");
    }
    table_ = seating.table;
    seat_ = seating.seat;
    is_seated_ = true;
    hello_.company = table_.seats[seating.seat].name.size() <= together::max_player_name_bytes
                         ? table_.seats[seating.seat].name
                         : hello_.company;
    if (table_.has_begun) {
        ticket_ = seating.ticket;
        hello_.tickets = {seating.ticket};
        hello_.is_redial = true;
    } else {
        // It has dialled again, and found a new lobby where its match was.
        adopt(nullptr);
    }
}

void Guest::take(const Turn& turn) {
    // A cushion as long as the longest recent gap between turns is never used up.
    constexpr Seconds longest_cushion = 0.6;
    constexpr double kept_each_turn = 0.995;
    cushion_ = std::min(longest_cushion, std::max(cushion_ * kept_each_turn, std::exchange(since_turn_, 0)));
    if (!is_current_) {
        return;
    }
    Tick earliest = until_;
    for (const Entry& entry : turn.entries.value_or(std::vector<Entry>{})) {
        backlog_ += weight_of(entry);
        if (entry.tick < earliest || !game_->world().stage->setup.is_player(entry.company) || backlog_ > max_backlog) {
            throw io::InputError("an entry is out of order, for no player, or one too many");
        }
        earliest = entry.tick;
        entries_.push_back(entry);
    }
    if (turn.until < earliest || to_seconds(turn.until) > max_game_seconds) {
        throw io::InputError("a turn goes back in time, or past its end");
    }
    until_ = turn.until;
}

void Guest::load(const Snapshot& snapshot, std::string_view bytes) {
    if (!is_seated_ || !table_.has_begun || ++snapshots_ > max_repairs + 1) {
        throw io::InputError("a snapshot was not due");
    }
    game::Save save = game::save_from(io::unpack(bytes));
    // The id would choose the files that it is saved in.
    save.game.reset();
    save.thumbnail.reset();
    save.viewpoint.reset();
    const auto is_player = [&](CompanyId company) { return save.setup.is_player(company); };
    if (!is_player(seat_.value_or(0)) || !std::ranges::all_of(snapshot.minded, is_player)) {
        throw io::InputError("a snapshot does not fit the table");
    }
    constexpr Tick longest_comparison = 120 * ticks_per_second;
    if (snapshot.is_repair && is_current_ && until_ - game_->tick() < longest_comparison) {
        follow(longest_comparison);
        game::Save own = game_->save();
        own.game.reset();
        const auto field = io::first_difference(game::save_document(own), game::save_document(save));
        mismatch_ = {std::move(own), save, abridged(field.value_or("nothing that is saved"))};
        send(Differed{mismatch_->field});
    }
    auto game = std::make_shared<game::Game>(std::move(save));
    game->set_id(id_);
    for (const CompanyId company : snapshot.minded) {
        game->hand_to_bot(company, ai::BotKind::expert);
    }
    until_ = game->tick();
    entries_.clear();
    backlog_ = 0;
    reported_ = -1;
    is_current_ = true;
    adopt(std::move(game));
}

Tick Guest::ticks_due(Seconds seconds) {
    const int ticks_a_second = ticks_per_second * together::speeds.at(table_.speed());
    const Seconds behind = static_cast<double>(until_ - game_->tick()) / ticks_a_second;
    if (!hello_.is_paced || is_finishing_) {
        return most_ticks_at_once;
    }
    if (behind > cushion_ + 1) {
        return std::min(most_ticks_at_once, to_ticks((behind - cushion_) * together::speeds.at(table_.speed())));
    }
    // A little fast or slow, which nobody sees, until the cushion is right.
    const double rate = std::clamp(1 + (behind - cushion_), 0.75, 2.0);
    owed_ += rate * seconds * ticks_a_second;
    const auto ticks = static_cast<Tick>(owed_);
    owed_ = behind > 0 ? owed_ - static_cast<double>(ticks) : 0;
    return ticks;
}

void Guest::follow(Tick ticks) {
    for (;; --ticks) {
        for (; !entries_.empty() && entries_.front().tick == game_->tick(); entries_.pop_front()) {
            backlog_ -= weight_of(entries_.front());
            run(entries_.front());
        }
        if (game_->tick() == until_ || ticks <= 0) {
            return;
        }
        if (game_->is_over()) {
            // Its game has ended and the host's has not. No hash can match the host's at that tick, so this is
            // repaired.
            const Tick next_check = (game_->tick() / ticks_per_second + 1) * ticks_per_second;
            if (next_check <= until_ && reported_ < next_check) {
                send(Reached{reported_ = next_check, game_->world().hash()});
            }
            return;
        }
        step();
        if (game_->tick() % ticks_per_second == 0) {
            send(Reached{reported_ = game_->tick(), game_->world().hash()});
            since_report_ = 0;
        }
    }
}

} // namespace wildcatter::net
