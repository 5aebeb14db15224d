#pragma once

#include "wildcatter/net/transport.hpp"

#include <cstdint>
#include <optional>

namespace wildcatter::net {

/// Frames over a link: each is its length in four bytes, the most significant first, and then its contents.
class Channel {
public:
    explicit Channel(std::unique_ptr<Link> link) : link_(std::move(link)) {}

    void send(std::string_view frame);
    /// The next frame, once it has all come. Throws `io::InputError` as soon as its length is seen to be over `most`.
    std::optional<std::string> receive(std::size_t most);

    Link& link() { return *link_; }
    std::uint64_t bytes_sent() const { return sent_; }
    std::uint64_t bytes_received() const { return received_; }

private:
    bool fill_to(std::size_t size);

    std::unique_ptr<Link> link_;
    std::string partial_;
    std::uint64_t sent_ = 0;
    std::uint64_t received_ = 0;
};

} // namespace wildcatter::net
