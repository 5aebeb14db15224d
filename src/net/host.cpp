#include "wildcatter/net/host.hpp"

#include "net/seating.hpp"
#include "wildcatter/io/errors.hpp"

#include <algorithm>
#include <random>

namespace wildcatter::net {

using together::Remark;
using together::Seat;
using together::Taker;

namespace {

Ticket new_ticket() {
    std::random_device entropy;
    return {std::uniform_int_distribution<std::uint64_t>()(entropy)};
}

} // namespace

Host::Host(Accept accept, HostOptions options) : accept_(std::move(accept)), options_(std::move(options)) {
    table_ = {options_.offering, options_.seats};
    if (options_.company) {
        seat_ = take_seat(table_, *options_.company);
        table_.seats.at(seat_.value_or(0)).is_ready = true;
    }
}

Host::~Host() {
    for (Peer& peer : peers_) {
        if (!peer.lingers) {
            peer.channel.send(last_words_);
        }
    }
}

void Host::update(Seconds seconds) {
    const Seconds elapsed = take_elapsed(seconds);
    let_in(seconds);
    for (Peer& peer : peers_) {
        listen_to(peer, seconds, elapsed);
    }
    std::erase_if(peers_, [&](Peer& peer) {
        const bool is_gone = peer.lingers && (*peer.lingers <= 0 || !peer.channel.link().is_open());
        past_traffic_.first += is_gone ? peer.channel.bytes_sent() : 0;
        past_traffic_.second += is_gone ? peer.channel.bytes_received() : 0;
        return is_gone;
    });
    if (game_) {
        for (const Command& command : outbox_.release(elapsed)) {
            enter({.company = seat_.value_or(0), .command = command});
        }
        advance(seconds);
    }
    // In the lobby too, where it tells the guests that the host is still there.
    constexpr Seconds turn_period = 0.1;
    since_turn_ += seconds;
    const bool has_moved = game_ && game_->tick() != told_until_;
    if (since_turn_ >= turn_period || (has_moved && !table_.is_paced) ||
        (!unsent_entries_.empty() && since_turn_ >= turn_period / 3)) {
        send_turn();
    }
    for (Peer& peer : peers_) {
        send_seating(peer);
    }
}

void Host::let_in(Seconds seconds) {
    connections_.refill(seconds);
    for (auto& [seat, allowance] : snapshots_) {
        allowance.refill(seconds);
    }
    const auto is_stranger = [](const Peer& peer) { return !peer.seat; };
    // The rest wait in the system's queue, which costs the game nothing.
    for (Allowance left = connections_; left.take();) {
        std::unique_ptr<Link> link = accept_();
        if (!link) {
            break;
        }
        connections_ = left;
        if (std::cmp_greater_equal(std::ranges::count_if(peers_, is_stranger), max_strangers)) {
            peers_.erase(std::ranges::find_if(peers_, is_stranger));
        }
        peers_.emplace_back(std::move(link));
    }
}

void Host::listen_to(Peer& peer, Seconds seconds, Seconds elapsed) {
    if (peer.lingers) {
        // Closing on unread bytes would reset the link, and the farewell could be lost.
        peer.channel.link().receive(max_request_bytes);
        *peer.lingers -= seconds;
        return;
    }
    peer.silent_for += seconds;
    for (Allowance* allowance : {&peer.messages, &peer.bytes, &peer.commands}) {
        allowance->refill(elapsed);
    }
    peer.wishes.refill(seconds);
    try {
        while (!peer.lingers) {
            const auto frame = peer.channel.receive(peer.seat ? max_request_bytes : max_hello_bytes);
            if (!frame) {
                break;
            }
            peer.silent_for = 0;
            if (peer.messages.take() && peer.bytes.take(static_cast<double>(frame->size()))) {
                take(peer, parse_request(*frame));
            } else {
                dismiss(peer, Parting::flooding);
            }
        }
    } catch (const io::InputError&) {
        dismiss(peer, Parting::malformed);
    }
    if (!peer.channel.link().is_open()) {
        dismiss(peer, Parting::lost);
    } else if (peer.silent_for > (peer.seat ? silence_patience : hello_patience)) {
        dismiss(peer, Parting::silent);
    } else if (peer.channel.link().unsent() > max_unsent_bytes || peer.held_for > holding_patience) {
        dismiss(peer, Parting::too_slow);
    }
}

void Host::take(Peer& peer, const Request& request) {
    if (std::holds_alternative<Hello>(request) == peer.seat.has_value()) {
        throw io::InputError("a hello must come first, and only once");
    }
    CompanyId seat = peer.seat.value_or(0);
    std::visit(Overloaded{[&](const Hello& hello) { greet(peer, hello); },
                          [&](const Give& give) {
                              if (!game_ || !peer.commands.take()) {
                                  dismiss(peer, game_ ? Parting::flooding : Parting::malformed);
                              } else {
                                  enter({.company = seat, .command = give.command});
                              }
                          },
                          [&](const Reached& reached) { follow(peer, reached); },
                          [&](const Differed& differed) {
                              if (peer.repairs > 0 && peer.wishes.take()) {
                                  announce(Remark::Kind::differed, seat, differed.field);
                              }
                          },
                          [&](const auto& wish) {
                              if (peer.wishes.take()) {
                                  fulfil(seat, wish);
                                  peer.seat = seat;
                              }
                          }},
               request);
}

std::optional<CompanyId> Host::seat_kept_for(const Hello& hello) {
    for (CompanyId seat = 0; seat < table_.seats.size(); ++seat) {
        const auto ticket = tickets_.find(seat);
        const bool is_theirs = ticket != tickets_.end() ? std::ranges::count(hello.tickets, ticket->second) > 0
                                                        : table_.seats[seat].name == hello.company;
        const auto sitter = std::ranges::find(peers_, seat, &Peer::seat);
        // A living guest speaks twice a second.
        if (is_theirs && sitter != peers_.end() && (hello.is_redial || sitter->silent_for > 2)) {
            dismiss(*sitter, Parting::lost);
        }
        if (is_theirs && table_.seats[seat].taker == Taker::minder &&
            std::ranges::count(peers_, seat, &Peer::seat) == 0) {
            return seat;
        }
    }
    return std::nullopt;
}

void Host::greet(Peer& peer, const Hello& hello) {
    if (hello.version != this_version()) {
        dismiss(peer, Parting::other_version);
        return;
    }
    if (hello.password != options_.password) {
        dismiss(peer, Parting::wrong_password);
        return;
    }
    const std::optional<CompanyId> seat = game_ ? seat_kept_for(hello) : take_seat(table_, hello.company);
    if (!seat) {
        dismiss(peer, game_ ? Parting::begun : Parting::full);
        return;
    }
    if (game_ && !snapshots_.try_emplace(*seat, snapshot_allowance).first->second.take()) {
        dismiss(peer, Parting::busy);
        return;
    }
    if (!game_) {
        // A program has nothing to think over.
        table_.seats[*seat].is_ready = !hello.is_paced;
        announce(Remark::Kind::joined, *seat);
    } else {
        // Before it is seated, since its snapshot will hold all this.
        send_turn();
        tickets_.try_emplace(*seat, new_ticket());
    }
    peer.seat = seat;
    peer.is_paced = hello.is_paced;
    send_seating(peer);
    if (game_) {
        send_snapshot(peer, false);
    }
}

void Host::dismiss(Peer& peer, Parting why) {
    if (peer.lingers) {
        return;
    }
    constexpr Seconds rejoining_grace = 10;
    peer.lingers = why == Parting::finished ? silence_patience : 1;
    peer.channel.send(spell(Farewell{why, this_version()}));
    const std::optional<CompanyId> seat = std::exchange(peer.seat, std::nullopt);
    if (!seat || why == Parting::finished) {
        return;
    }
    if (!game_) {
        announce(Remark::Kind::left, *seat);
        leave_seat(table_, *seat);
    } else if (table_.seats[*seat].taker == Taker::person) {
        announce(game_->is_over() ? Remark::Kind::left : Remark::Kind::dropped, *seat);
        table_.seats[*seat].taker = Taker::minder;
        table_.paused_by = table_.paused_by == seat ? std::nullopt : table_.paused_by;
        grace_ = rejoining_grace;
        // The bot would never let go of a wheel or a stick.
        const CompanyView view = game_->view(*seat);
        if (view.wheel() || view.company.helicopter.stick) {
            enter({.company = *seat, .command = view.wheel() ? Command(command::LeaveWheel{}) : command::GoHome{}});
        }
        enter({.company = *seat, .is_minded = true});
    }
}

void Host::broadcast(const News& news) {
    const std::string text = spell(news);
    for (Peer& peer : peers_) {
        if (peer.seat) {
            peer.channel.send(text);
        }
    }
}

void Host::announce(Remark::Kind kind, CompanyId seat, std::string text) {
    const Remark remark{kind, table_.seats[seat].name, table_.seats[seat].paint, std::move(text)};
    broadcast(Heard{remark});
    hear(remark);
}

void Host::send_seating(Peer& peer) {
    if (!peer.seat) {
        return;
    }
    const auto ticket = tickets_.find(*peer.seat);
    const Seating seating{table_, *peer.seat, ticket != tickets_.end() ? ticket->second : Ticket{}};
    if (const Hash now = Hash{}.add(seating.table).add(seating.seat).add(seating.ticket.bits);
        std::exchange(peer.last_seating, now) != now) {
        peer.channel.send(spell(seating));
    }
}

void Host::offer(const together::Offering& offering, std::size_t seats) {
    const Hash before = Hash{}.add(table_.offering).add(table_.seats.size());
    table_.offering = offering;
    for (CompanyId seat = table_.seats.size(); seat-- > 0 && table_.seats.size() > seats;) {
        if (table_.seats[seat].taker == Taker::nobody) {
            table_.seats.erase(table_.seats.begin() + seat);
            for (Peer& peer : peers_) {
                peer.seat = peer.seat > seat ? std::optional(peer.seat.value_or(1) - 1) : peer.seat;
            }
        }
    }
    for (std::uint32_t paint = 0; table_.seats.size() < std::min(seats, together::most_seats); ++paint) {
        if (std::ranges::count(table_.seats, paint, &Seat::paint) == 0) {
            table_.seats.push_back({.paint = paint});
        }
    }
    for (const Peer& peer : peers_) {
        if (peer.seat && peer.is_paced && Hash{}.add(table_.offering).add(table_.seats.size()) != before) {
            table_.seats[*peer.seat].is_ready = false;
        }
    }
}

void Host::begin(game::Game game) {
    const auto company_of = [&](CompanyId seat) {
        const auto before = std::span(table_.seats).first(seat);
        return table_.offering.played ? seat
                                      : static_cast<CompanyId>(std::ranges::count(before, Taker::person, &Seat::taker));
    };
    std::vector<Seat> seats = together::seats_of(game.world().stage->setup);
    if (seat_) {
        seat_ = company_of(*seat_);
        seats.at(*seat_).taker = Taker::person;
        tickets_[*seat_] = new_ticket();
    }
    for (Peer& peer : peers_) {
        if (peer.seat) {
            peer.seat = company_of(*peer.seat);
            seats.at(*peer.seat).taker = Taker::person;
            tickets_[*peer.seat] = new_ticket();
        }
    }
    for (CompanyId company = 0; company < seats.size(); ++company) {
        if (seats[company].taker == Taker::nobody) {
            seats[company].taker = Taker::minder;
            game.hand_to_bot(company, ai::BotKind::expert);
        }
    }
    table_.seats = std::move(seats);
    table_.has_begun = true;
    told_until_ = game.tick();
    adopt(std::make_shared<game::Game>(std::move(game)));
    for (Peer& peer : peers_) {
        if (peer.seat) {
            send_seating(peer);
            send_snapshot(peer, false);
        }
    }
}

void Host::finish() {
    send_turn();
    for (Peer& peer : peers_) {
        dismiss(peer, Parting::finished);
    }
}

bool Host::has_ended() const {
    return game_ && (game_->is_over() || (options_.end && game_->tick() >= *options_.end));
}

together::Advert Host::advert() const {
    const auto open = std::ranges::count_if(table_.seats, [](const Seat& seat) { return seat.taker != Taker::rival; });
    return {.version = this_version(),
            .host = seat_ ? table_.seats[*seat_].name : "",
            .people = static_cast<std::uint32_t>(table_.people()),
            .seats = static_cast<std::uint32_t>(open),
            .has_password = !options_.password.empty(),
            .has_begun = table_.has_begun};
}

std::pair<std::uint64_t, std::uint64_t> Host::traffic() const {
    auto [sent, received] = past_traffic_;
    for (const Peer& peer : peers_) {
        sent += peer.channel.bytes_sent();
        received += peer.channel.bytes_received();
    }
    return {sent, received};
}

} // namespace wildcatter::net
