#include "wildcatter/net/sockets.hpp"

#include "wildcatter/io/errors.hpp"

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/host_name.hpp>
#include <asio/ip/tcp.hpp>
#include <fmt/core.h>

#include <charconv>

namespace wildcatter::net {
namespace {

using asio::ip::tcp;

class SocketLink : public Link {
public:
    SocketLink(std::shared_ptr<asio::io_context> context, tcp::socket socket)
        : context_(std::move(context)), socket_(std::move(socket)) {
        start({});
    }

    explicit SocketLink(const Address& address) : context_(std::make_shared<asio::io_context>()), socket_(*context_) {
        resolver_.emplace(*context_).async_resolve(
            address.host, std::to_string(address.port), tcp::resolver::numeric_service,
            [this](const asio::error_code& unknown, const tcp::resolver::results_type& places) {
                failure_ = unknown;
                if (!unknown) {
                    asio::async_connect(socket_, places,
                                        [this](const asio::error_code& error, const tcp::endpoint&) { start(error); });
                }
            });
    }

    void send(std::string_view bytes) override {
        unsent_ += bytes;
        flush();
    }

    std::string receive(std::size_t most) override {
        flush();
        if (!is_connected_ || failure_) {
            return "";
        }
        std::array<char, 16'384> block; // NOLINT(cppcoreguidelines-pro-type-member-init): it is read into.
        const std::size_t size = socket_.read_some(asio::buffer(block, most), failure_);
        failure_ = failure_ == asio::error::would_block ? asio::error_code() : failure_;
        return {block.data(), size};
    }

    std::size_t unsent() const override { return unsent_.size(); }
    bool is_open() const override { return !failure_; }

private:
    void start(const asio::error_code& error) {
        failure_ = error;
        is_connected_ =
            !error && !socket_.non_blocking(true, failure_) && !socket_.set_option(tcp::no_delay(true), failure_);
    }

    void flush() {
        if (!is_connected_) {
            context_->poll();
        }
        // A failure is left for the reading to find, after whatever came before it.
        asio::error_code blocked;
        while (is_connected_ && !unsent_.empty() && !blocked) {
            unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), blocked));
        }
    }

    std::shared_ptr<asio::io_context> context_;
    tcp::socket socket_;
    std::optional<tcp::resolver> resolver_;
    bool is_connected_ = false;
    asio::error_code failure_;
    std::string unsent_;
};

} // namespace

Address Address::parse(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    const bool is_bracketed = text.starts_with('[') && text.find(']') != std::string_view::npos;
    const std::size_t end = is_bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
    Address address{std::string(is_bracketed ? text.substr(1, end - 2) : text.substr(0, end))};
    const std::string digits(text.substr(std::min(end + 1, text.size())));
    const char* last = digits.c_str() + digits.size();
    const auto [stop, error] = std::from_chars(digits.c_str(), last, address.port);
    const bool has_port = end < text.size();
    if (address.host.empty() || address.host.find_first_of(" /") != std::string::npos ||
        (has_port && (text[end] != ':' || error != std::errc{} || stop != last || address.port == 0))) {
        throw io::InputError(
            fmt::format("\"{}\" is not an address such as 192.168.1.20:{}", text, together::usual_port));
    }
    return address;
}

std::string Address::spelling() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

bool Address::is_loopback() const {
    asio::error_code not_numeric;
    return asio::ip::make_address(host, not_numeric).is_loopback() || host == "localhost";
}

std::string machine_name() {
    asio::error_code unknown;
    return asio::ip::host_name(unknown);
}

Listening listen_on(const Address& address) {
    constexpr int queue_length = 16;
    try {
        const auto context = std::make_shared<asio::io_context>();
        const tcp::endpoint place(asio::ip::make_address(address.host), address.port);
        // The context must outlive it, whichever copy goes last.
        const std::shared_ptr<tcp::acceptor> acceptor(new tcp::acceptor(*context, place.protocol()),
                                                      [context](const tcp::acceptor* done) { delete done; });
        acceptor->set_option(tcp::acceptor::reuse_address(true));
        acceptor->bind(place);
        acceptor->listen(queue_length);
        acceptor->non_blocking(true);
        return {[context, acceptor]() -> std::unique_ptr<Link> {
                    asio::error_code nobody;
                    tcp::socket socket = acceptor->accept(nobody);
                    return nobody ? nullptr : std::make_unique<SocketLink>(context, std::move(socket));
                },
                acceptor->local_endpoint().port()};
    } catch (const std::system_error& error) {
        throw io::InputError(fmt::format("cannot host on {}: {}", address.spelling(), error.code().message()));
    }
}

Dial dial(Address address) {
    return [address = std::move(address)] { return std::make_unique<SocketLink>(address); };
}

} // namespace wildcatter::net
