#include "wildcatter/net/sockets.hpp"

#include "io/platform/platform.hpp"
#include "wildcatter/io/errors.hpp"

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/host_name.hpp>
#include <asio/ip/tcp.hpp>
#include <fmt/format.h>

#include <charconv>

namespace wildcatter::net {
namespace {

using asio::ip::tcp;

/// One for the program, since destroying one waits for any lookup of a name that it has begun.
asio::io_context& context() {
    static asio::io_context shared;
    return shared;
}

/// Shared with the lookup and the connecting, which may outlive the link.
struct Socket {
    tcp::socket stream{context()};
    tcp::resolver resolver{context()};
    bool is_connected = false;
    asio::error_code failure;

    void start(const asio::error_code& error) {
        failure = error;
        is_connected =
            !error && !stream.non_blocking(true, failure) && !stream.set_option(tcp::no_delay(true), failure);
    }
};

class SocketLink : public Link {
public:
    explicit SocketLink(tcp::socket accepted) {
        socket_->stream = std::move(accepted);
        socket_->start({});
    }

    explicit SocketLink(const Address& address) {
        socket_->resolver.async_resolve(
            address.host, std::to_string(address.port), tcp::resolver::numeric_service,
            [socket = socket_](const asio::error_code& unknown, const tcp::resolver::results_type& places) {
                socket->failure = unknown ? unknown : socket->failure;
                if (!socket->failure) {
                    asio::async_connect(
                        socket->stream, places,
                        [socket](const asio::error_code& error, const tcp::endpoint&) { socket->start(error); });
                }
            });
    }

    SocketLink(const SocketLink&) = delete;
    SocketLink& operator=(const SocketLink&) = delete;
    ~SocketLink() override {
        const asio::error_code closing = socket_->stream.close(socket_->failure);
        socket_->failure = closing ? closing : asio::error::operation_aborted;
    }

    void send(std::string_view bytes) override {
        unsent_ += bytes;
        flush();
    }

    std::string receive(std::size_t most) override {
        flush();
        asio::error_code& failure = socket_->failure;
        if (!socket_->is_connected || failure) {
            return "";
        }
        std::string block(std::min<std::size_t>(most, 16'384), '\0');
        block.resize(socket_->stream.read_some(asio::buffer(block), failure));
        failure = failure == asio::error::would_block ? asio::error_code() : failure;
        return block;
    }

    std::size_t unsent() const override { return unsent_.size(); }
    bool is_open() const override { return !socket_->failure; }

private:
    void flush() {
        if (!socket_->is_connected) {
            context().restart();
            context().poll();
        }
        // A failure is left for the reading to find, after whatever came before it.
        asio::error_code blocked;
        while (socket_->is_connected && !unsent_.empty() && !blocked) {
            unsent_.erase(0, socket_->stream.write_some(asio::buffer(unsent_), blocked));
        }
    }

    std::shared_ptr<Socket> socket_ = std::make_shared<Socket>();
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
        const tcp::endpoint place(asio::ip::make_address(address.host), address.port);
        const auto acceptor = std::make_shared<tcp::acceptor>(context(), place.protocol());
        // This lets a host start again at once. Windows allows that anyway, and would let two programs share the port.
        acceptor->set_option(tcp::acceptor::reuse_address(io::platform::this_system != io::platform::System::windows));
        acceptor->bind(place);
        acceptor->listen(queue_length);
        acceptor->non_blocking(true);
        return {[acceptor]() -> std::unique_ptr<Link> {
                    asio::error_code nobody;
                    tcp::socket socket = acceptor->accept(nobody);
                    return nobody ? nullptr : std::make_unique<SocketLink>(std::move(socket));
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
