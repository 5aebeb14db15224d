#include "wildcatter/net/messages.hpp"

#include "wildcatter/io/codec.hpp"
#include "wildcatter/net/limits.hpp"
#include "wildcatter/sim/world.hpp"

#include <fmt/format.h>

namespace wildcatter::net {

std::string this_version() {
    return fmt::format("{}-{}.{}", WILDCATTER_VERSION, sim::simulation_version, protocol_version);
}

void Hello::check() const {
    together::require_line(version, max_name_bytes);
    together::require_line(company, together::max_player_name_bytes);
    require_within(password, 0, together::max_password_bytes);
    require_within(tickets, 0, max_tickets);
}

void Differed::check() const {
    together::require_line(field, together::max_chat_bytes);
}

void Seating::check() const {
    require(seat < table.seats.size(), seat, "must be a seat");
}

void Snapshot::check() const {
    require_within(minded, 0, together::most_seats);
}

void Farewell::check() const {
    together::require_line(version, max_name_bytes);
}

Message Farewell::explanation() const {
    switch (why) {
    case Parting::finished: return message("match_finished", "The match is over");
    case Parting::closed: return message("host_left", "The host has left");
    case Parting::other_version:
        return message("other_version", "The host has version {0} of the game, and you have version {1}", version,
                       this_version());
    case Parting::wrong_password: return message("wrong_password", "This game needs its password");
    case Parting::full: return message("game_full", "Every seat in this game is taken");
    case Parting::begun: return message("match_begun", "This match has begun, and none of its seats is yours");
    case Parting::busy: return message("host_busy", "The host is busy. Try again in a moment");
    case Parting::malformed: return message("sent_nonsense", "The host could not understand your game");
    case Parting::flooding: return message("sent_too_much", "Your game sent the host too much at once");
    case Parting::silent: return message("sent_nothing", "The host heard nothing from your game for too long");
    case Parting::too_slow: return message("too_slow", "Your game kept the others waiting for too long");
    case Parting::out_of_step: return message("out_of_step", "Your game keeps coming out differently from the host's");
    case Parting::unreachable: return message("no_answer", "No game answers at that address");
    case Parting::lost: return message("link_lost", "The connection to the host is lost");
    case Parting::bad_host: break;
    }
    return message("bad_host", "The host sent something that makes no sense");
}

std::string spell(const Request& request) {
    return io::to_document(request).text();
}

std::string spell(const News& news) {
    return io::to_document(news).text();
}

Request parse_request(std::string_view text) {
    const io::Document document = io::Document::parse(text);
    const io::Reader root = document.reader();
    if (root.member(io::variant_key).text() == Hello::name && root.member("version").text() != this_version()) {
        return Hello{};
    }
    return io::decoded<Request>(root);
}

News parse_news(std::string_view text) {
    return io::decoded<News>(io::Document::parse(text).reader());
}

} // namespace wildcatter::net
