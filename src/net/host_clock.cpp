#include "net/seating.hpp"
#include "wildcatter/io/errors.hpp"
#include "wildcatter/net/host.hpp"

#include <algorithm>
#include <limits>

namespace wildcatter::net {

using together::Remark;
using together::Taker;

namespace {

/// How far the host may run ahead of a guest: in real seconds, and among programs in ticks. The latter is short enough
/// for a bot's commands to run before its next thought.
constexpr Seconds paced_lead = 3;
constexpr Tick unpaced_lead = 28;
constexpr std::size_t kept_hashes = 600;

} // namespace

void Host::ask(const together::Wish& wish) {
    if (seat_) {
        fulfil(*seat_, wish);
    }
}

void Host::fulfil(CompanyId& seat, const together::Wish& wish) {
    const bool plays =
        game_ && table_.seats[seat].taker == Taker::person && game_->world().state.outcome_of(seat) == Outcome::playing;
    std::visit(Overloaded{[&](const together::Say& say) { announce(Remark::Kind::said, seat, say.text); },
                          [&](const together::Choose& choice) { seat = game_ ? seat : grant(table_, seat, choice); },
                          [&](const together::Pause& pause) {
                              int& left = table_.seats[seat].pause_left;
                              if (plays && pause.on != table_.paused_by.has_value() && (!pause.on || left > 0)) {
                                  table_.paused_by = pause.on ? std::optional(seat) : std::nullopt;
                                  // Each costs a second at least, or short ones would be free.
                                  left -= pause.on ? 1 : 0;
                                  paused_for_ = 0;
                                  announce(pause.on ? Remark::Kind::paused : Remark::Kind::resumed, seat);
                              }
                          },
                          [&](const together::Hurry& hurry) {
                              const std::uint32_t before = std::exchange(table_.seats[seat].speed, hurry.speed);
                              if (plays && hurry.speed > std::max(before, table_.speed())) {
                                  announce(Remark::Kind::hurried, seat,
                                           std::to_string(together::speeds.at(hurry.speed)));
                              }
                          }},
               wish);
}

void Host::enter(Entry entry) {
    entry.tick = game_->tick();
    run(entry);
    unsent_entries_.push_back(std::move(entry));
    // Even of the longest commands, so many fit in one message.
    if (unsent_entries_.size() >= max_news_bytes / max_request_bytes / 4) {
        send_turn();
    }
}

void Host::send_turn() {
    told_until_ = game_ ? game_->tick() : 0;
    since_turn_ = 0;
    broadcast(Turn{told_until_, unsent_entries_.empty() ? std::nullopt : std::optional(unsent_entries_)});
    unsent_entries_.clear();
}

void Host::send_snapshot(Peer& peer, bool is_repair) {
    Snapshot snapshot{.is_repair = is_repair};
    for (CompanyId company = 0; company < table_.seats.size(); ++company) {
        if (table_.seats[company].taker == Taker::minder) {
            snapshot.minded.push_back(company);
        }
    }
    game::Save save = game_->save();
    save.game.reset();
    peer.channel.send(spell(snapshot));
    peer.channel.send(io::pack(game::save_document(save)));
    peer.forgiven_until = game_->tick();
}

void Host::follow(Peer& peer, const Reached& reached) {
    // In the lobby, or before its snapshot has come, it only says that it is still there.
    if (!game_ || reached.tick < 0) {
        return;
    }
    if (reached.tick > told_until_ || reached.tick < peer.reached.value_or(0)) {
        throw io::InputError("a guest can neither lead nor go back");
    }
    peer.held_for = !table_.is_paced && peer.reached != reached.tick ? 0 : peer.held_for;
    peer.reached = reached.tick;
    const auto own = hashes_.find(reached.tick);
    if (reached.hash && reached.tick > peer.forgiven_until && own != hashes_.end() && own->second != *reached.hash) {
        if (++peer.repairs > max_repairs) {
            dismiss(peer, Parting::out_of_step);
            return;
        }
        send_turn();
        send_snapshot(peer, true);
    }
    const CompanyId company = peer.seat.value_or(0);
    together::Seat& seat = table_.seats[company];
    const std::uint32_t speed = table_.speed();
    if (seat.taker == Taker::minder && game_->tick() - reached.tick <= ticks_per_second * together::speeds.at(speed)) {
        seat.taker = Taker::person;
        seat.speed = 0;
        grace_ = 0;
        enter({.company = company, .is_minded = false});
        announce(Remark::Kind::returned, company);
    }
}

void Host::count_pause(Seconds seconds) {
    paused_for_ += seconds;
    for (; table_.paused_by && paused_for_ >= 1; --paused_for_) {
        int& left = table_.seats[*table_.paused_by].pause_left;
        table_.paused_by = left == 0 ? std::nullopt : table_.paused_by;
        left = std::max(0, left - 1);
    }
}

Tick Host::furthest_tick(Seconds seconds) {
    const Tick lead = table_.is_paced ? to_ticks(paced_lead * together::speeds.at(table_.speed())) : unpaced_lead;
    Tick furthest = options_.end.value_or(std::numeric_limits<Tick>::max());
    table_.waiting_for.reset();
    for (Peer& peer : peers_) {
        // People do not wait for one who is catching up.
        if (!peer.seat || (table_.is_paced && table_.seats[*peer.seat].taker == Taker::minder)) {
            continue;
        }
        const Tick allowed = peer.reached ? *peer.reached + lead : game_->tick();
        const bool holds = allowed <= game_->tick() && !has_ended();
        peer.held_for = holds ? peer.held_for + seconds : std::max(0.0, peer.held_for - seconds / 4);
        table_.waiting_for = holds && table_.is_paced ? peer.seat : table_.waiting_for;
        furthest = std::min(furthest, allowed);
    }
    return furthest;
}

void Host::advance(Seconds seconds) {
    grace_ -= seconds;
    table_.is_paced = options_.is_paced || grace_ > 0 ||
                      std::ranges::any_of(peers_, [](const Peer& peer) { return peer.seat && peer.is_paced; });
    count_pause(seconds);
    // One who only watches does not slow the rest.
    for (CompanyId company = 0; company < table_.seats.size() && !game_->is_over(); ++company) {
        if (game_->world().state.outcome_of(company) != Outcome::playing) {
            table_.seats[company].speed = together::speeds.size() - 1;
        }
    }
    const Tick furthest = furthest_tick(seconds);
    // A server whose players have all gone keeps the match for them.
    if (table_.paused_by || table_.people() == 0) {
        return;
    }
    owed_ += table_.is_paced ? seconds * together::speeds.at(table_.speed()) * ticks_per_second : unpaced_lead;
    for (; owed_ >= 1 && game_->tick() < furthest && !game_->is_over(); --owed_) {
        step();
        if (game_->tick() % ticks_per_second == 0) {
            hashes_[game_->tick()] = game_->world().hash();
        }
    }
    owed_ -= std::floor(owed_);
    while (hashes_.size() > kept_hashes) {
        hashes_.erase(hashes_.begin());
    }
}

} // namespace wildcatter::net
