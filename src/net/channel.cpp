#include "wildcatter/net/channel.hpp"

#include "wildcatter/io/errors.hpp"

#include <fmt/format.h>

#include <utility>

namespace wildcatter::net {
namespace {

constexpr std::size_t length_bytes = 4;

} // namespace

void Channel::send(std::string_view frame) {
    std::string bytes;
    for (std::size_t byte = length_bytes; byte-- > 0;) {
        bytes += static_cast<char>(frame.size() >> (8 * byte));
    }
    bytes += frame;
    sent_ += bytes.size();
    link_->send(bytes);
}

bool Channel::fill_to(std::size_t size) {
    while (partial_.size() < size) {
        const std::string more = link_->receive(size - partial_.size());
        if (more.empty()) {
            return false;
        }
        partial_ += more;
        received_ += more.size();
    }
    return true;
}

std::optional<std::string> Channel::receive(std::size_t most) {
    if (!fill_to(length_bytes)) {
        return std::nullopt;
    }
    std::size_t length = 0;
    for (const unsigned char byte : std::string_view(partial_).substr(0, length_bytes)) {
        length = length << 8U | byte;
    }
    if (length > most) {
        throw io::InputError(fmt::format("a message of {} bytes is over the limit of {}", length, most));
    }
    return fill_to(length_bytes + length) ? std::optional(std::exchange(partial_, {}).substr(length_bytes))
                                          : std::nullopt;
}

} // namespace wildcatter::net
