#include "wildcatter/io/codec.hpp"
#include "wildcatter/net/limits.hpp"
#include "wildcatter/net/sockets.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include <map>

namespace wildcatter::net {
namespace {

using asio::ip::udp;

/// No answer is longer than its question, so a forged question gains its sender nothing.
constexpr std::size_t datagram_bytes = 512;
constexpr int most_datagrams_at_once = 64;

std::string question() {
    std::string text = "wildcatter?";
    text.resize(datagram_bytes, ' ');
    return text;
}

} // namespace

/// A socket that is left closed if anything fails.
struct Mailbox {
    explicit Mailbox(const Address& address) {
        asio::error_code error;
        const udp::endpoint place(asio::ip::make_address(address.host, error), address.port);
        if (error || socket.open(place.protocol(), error) || socket.non_blocking(true, error) ||
            socket.set_option(udp::socket::reuse_address(true), error) || socket.bind(place, error)) {
            failure = socket.close(error);
        }
    }

    /// Calls `take(text, sender)` for what has come.
    template <class Take>
    void read(const Take& take) {
        std::array<char, datagram_bytes> block{};
        udp::endpoint sender;
        for (int count = 0; count < most_datagrams_at_once; ++count) {
            const std::size_t size = socket.receive_from(asio::buffer(block), sender, 0, failure);
            if (failure) {
                return;
            }
            take(std::string_view(block.data(), size), sender);
        }
    }

    void send(const std::string& text, const udp::endpoint& to) { socket.send_to(asio::buffer(text), to, 0, failure); }

    asio::io_context context;
    udp::socket socket{context};
    /// Of the last call. A datagram may be lost anyway, so nothing is done about it.
    asio::error_code failure;
};

struct Beacon::Parts {
    Mailbox mailbox;
    Allowance answers{20, 40};

    explicit Parts(const Address& address) : mailbox(address) {}
};

Beacon::Beacon(const Address& address) : parts_(std::make_unique<Parts>(address)) {}

Beacon::~Beacon() = default;

std::uint16_t Beacon::port() const {
    return parts_->mailbox.socket.local_endpoint(parts_->mailbox.failure).port();
}

void Beacon::answer(const together::Advert& advert, Seconds seconds) {
    parts_->answers.refill(seconds);
    parts_->mailbox.read([&](std::string_view text, const udp::endpoint& sender) {
        if (text == question() && parts_->answers.take()) {
            parts_->mailbox.send(io::to_document(advert).text().substr(0, datagram_bytes), sender);
        }
    });
}

struct Finder::Parts {
    Mailbox mailbox;
    udp::endpoint asked;
    Seconds now = 0;
    Seconds next_question = 0;
    /// With when each last answered.
    std::map<std::string, std::pair<together::Advert, Seconds>> games;

    explicit Parts(const Address& address) : mailbox({address.host, 0}) {}
};

Finder::Finder(const Address& address) : parts_(std::make_unique<Parts>(address)) {
    using asio::ip::address_v4;
    Mailbox& mailbox = parts_->mailbox;
    parts_->asked = {address.is_loopback() ? address_v4::loopback() : address_v4::broadcast(), address.port};
    mailbox.failure = mailbox.socket.set_option(udp::socket::broadcast(!address.is_loopback()), mailbox.failure);
}

Finder::~Finder() = default;

std::vector<together::FoundGame> Finder::update(Seconds seconds) {
    constexpr Seconds remembered_for = 3.5;
    Parts& parts = *parts_;
    parts.now += seconds;
    if (parts.now >= parts.next_question) {
        parts.next_question = parts.now + 1;
        parts.mailbox.send(question(), parts.asked);
    }
    parts.mailbox.read([&](std::string_view text, const udp::endpoint& sender) {
        try {
            const auto advert = io::decoded<together::Advert>(io::Document::parse(text).reader());
            const std::string address = Address{sender.address().to_string(), advert.port}.spelling();
            if (parts.games.size() < most_games || parts.games.contains(address)) {
                parts.games[address] = {advert, parts.now};
            }
        } catch (const io::InputError&) { // NOLINT(bugprone-empty-catch): some other program has answered.
        }
    });
    std::erase_if(parts.games, [&](const auto& game) { return parts.now - game.second.second > remembered_for; });
    std::vector<together::FoundGame> found;
    found.reserve(parts.games.size());
    for (const auto& [address, game] : parts.games) {
        found.push_back({address, game.first});
    }
    return found;
}

} // namespace wildcatter::net
