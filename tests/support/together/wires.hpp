#pragma once

#include "support/worlds.hpp"
#include "wildcatter/net/guest.hpp"
#include "wildcatter/net/host.hpp"

#include <deque>
#include <list>

namespace wildcatter::test {

/// A network in memory, whose delays are seeded and whose time passes only when it is told to.
class Wires {
public:
    /// Both ways of one connection.
    struct Wire {
        std::array<std::deque<std::pair<Seconds, std::string>>, 2> bytes;
        /// Each end has been closed, and the other will learn of it.
        std::array<bool, 2> is_closed{};
        /// Nothing arrives before this time.
        Seconds stalled_until = 0;
    };

    Seconds now = 0;
    /// One way: this, and up to `jitter` more.
    Seconds delay = 0;
    Seconds jitter = 0;
    Random dice{1};
    bool is_listening = true;
    /// In the order that they were dialled.
    std::vector<std::shared_ptr<Wire>> wires;

    net::Accept accept() {
        return [this]() -> std::unique_ptr<net::Link> {
            return accepted_ < wires.size() ? std::make_unique<End>(*this, wires[accepted_++], 0) : nullptr;
        };
    }

    net::Dial dial() {
        return [this] {
            wires.push_back(std::make_shared<Wire>(Wire{.is_closed = {!is_listening, false}}));
            return std::make_unique<End>(*this, wires.back(), 1);
        };
    }

private:
    class End : public net::Link {
    public:
        End(Wires& network, std::shared_ptr<Wire> wire, std::size_t side)
            : network_(network), wire_(std::move(wire)), side_(side) {}
        End(const End&) = delete;
        End& operator=(const End&) = delete;
        ~End() override { wire_->is_closed.at(side_) = true; }

        void send(std::string_view bytes) override {
            if (!wire_->is_closed.at(side_)) {
                wire_->bytes.at(1 - side_).emplace_back(
                    network_.now + network_.delay + network_.jitter * network_.dice.uniform(0, 1), bytes);
            }
        }

        std::string receive(std::size_t most) override {
            auto& coming = wire_->bytes.at(side_);
            if (coming.empty() || std::max(coming.front().first, wire_->stalled_until) > network_.now) {
                return "";
            }
            // In pieces of any size, as a stream may give them.
            std::string& first = coming.front().second;
            std::string piece = first.substr(0, 1 + network_.dice.below(most));
            first.erase(0, piece.size());
            if (first.empty()) {
                coming.pop_front();
            }
            return piece;
        }

        std::size_t unsent() const override { return 0; }
        bool is_open() const override {
            return !wire_->is_closed.at(1 - side_) || !wire_->bytes.at(side_).empty() ||
                   wire_->stalled_until > network_.now;
        }

    private:
        Wires& network_;
        std::shared_ptr<Wire> wire_;
        std::size_t side_;
    };

    std::size_t accepted_ = 0;
};

/// A coarse map, so that a snapshot is quick to load.
inline WorldSetup shared_setup(int players, int rivals = 0) {
    WorldSetup setup =
        load_setup(assets, {.seed = 7, .starting_cash = 20'000, .rivals = rivals, .players = players, .minutes = 30});
    setup.rules.land.samples = 257;
    setup.rules.land.spacing = 8;
    return setup;
}

/// A host called Ann, and her guests, on one network.
struct Gathering {
    static constexpr Seconds frame = 1.0 / 30;

    explicit Gathering(net::HostOptions options = {}) {
        options.seats = options.seats.empty() ? together::seats_of(shared_setup(4)) : options.seats;
        options.company = options.company.value_or("Ann");
        host = std::make_unique<net::Host>(network.accept(), std::move(options));
    }

    net::Guest& invite(net::Hello hello) {
        net::Guest& guest = guests.emplace_back(network.dial(), std::move(hello), net::Guest::Patience{3, 30});
        pass(1);
        return guest;
    }

    /// With guests of these names, and one rival if there is room.
    void begin(std::initializer_list<const char*> names = {}) {
        for (const char* name : names) {
            invite({.company = name});
        }
        const auto people = static_cast<int>(host->table().people());
        WorldSetup setup = shared_setup(people, people < 4 ? 1 : 0);
        together::seat_people(setup, host->table());
        host->begin(game::Game(setup));
        pass(1);
    }

    void pass(Seconds seconds, const std::function<void()>& each_frame = {}) {
        for (const Seconds end = network.now + seconds; network.now < end - frame / 2; network.now += frame) {
            if (host) {
                host->update(frame);
            }
            for (net::Guest& guest : guests) {
                guest.update(frame);
            }
            if (each_frame) {
                each_frame();
            }
        }
    }

    /// Pauses, so that everyone comes to the same tick. Then whether every guest that is seated has the host's game.
    bool agrees() {
        host->ask(together::Pause{true});
        pass(3);
        const bool is_same = std::ranges::all_of(guests, [&](const net::Guest& guest) {
            return !guest.is_seated() || guest.game()->world().hash() == host->game()->world().hash();
        });
        host->ask(together::Pause{false});
        return is_same;
    }

    Wires network;
    std::unique_ptr<net::Host> host;
    std::list<net::Guest> guests;
};

} // namespace wildcatter::test
