#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace wildcatter::net {

/// A stream of bytes to another machine, in order and without loss. No call waits. Destroying it closes it.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    virtual void send(std::string_view bytes) = 0;
    /// Whatever has arrived, up to `most` bytes.
    virtual std::string receive(std::size_t most) = 0;
    /// What the other side has yet to take.
    virtual std::size_t unsent() const = 0;
    /// False once it has failed or been closed, and all that came has been received.
    virtual bool is_open() const = 0;
};

/// Gives the next link that another machine has opened, or null.
using Accept = std::function<std::unique_ptr<Link>()>;
/// Opens a link to the host. A failure shows as the link closing.
using Dial = std::function<std::unique_ptr<Link>()>;

} // namespace wildcatter::net
