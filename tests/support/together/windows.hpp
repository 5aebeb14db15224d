#pragma once

#include "support/player.hpp"
#include "support/together/wires.hpp"
#include "wildcatter/net/sockets.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

/// Runs a window and another session by turns until something holds.
inline void until(Player& player, net::Session* other, const std::function<bool()>& holds) {
    for (int frame = 0; frame < 300 && !holds(); ++frame) {
        if (other != nullptr) {
            other->update(0.05);
        }
        player.application().frame(0.05);
    }
    ASSERT_TRUE(holds()) << player.text();
}

inline void until_shown(Player& player, net::Session* other, const std::string& text) {
    until(player, other, [&] { return player.text().find(text) != std::string::npos; });
}

inline void fill_in(Player& player, const std::string& box, const std::string& text) {
    player.click(box);
    player.type(text);
}

/// The address that a host's lobby shows.
inline net::Address address_shown(Player& player) {
    const std::string text = player.text();
    const std::size_t start = text.find(net::loopback_address);
    return net::Address::parse(text.substr(start, text.find(' ', start) - start));
}

/// Plays as a guest from the title menu until the host has gone, and stops at each screen on the way.
inline void tour_together(Player& player, const std::function<void(const std::string&)>& visit) {
    net::Listening listening = net::listen_on({net::loopback_address, 0});
    WorldSetup setup = load_setup(assets, {.seed = 7, .rivals = 2, .players = 2, .minutes = 30});
    auto host = std::make_unique<net::Host>(
        std::move(listening.accept),
        net::HostOptions{together::offering_of(setup, std::nullopt), together::seats_of(setup), "", "Player"});
    player.click("Play together");
    visit("together");
    fill_in(player, "Port", "0");
    player.click("Host");
    player.settle();
    visit("lobby-host");
    player.click("Back");
    fill_in(player, "Address", net::Address{net::loopback_address, listening.port}.spelling());
    player.click("Join");
    until(player, host.get(), [&] { return player.application().canvas().find_control("Ready").has_value(); });
    host->ask(together::Say{"1, 2, 3"});
    until_shown(player, host.get(), "1, 2, 3");
    visit("lobby-guest");
    together::seat_people(setup, host->table());
    host->begin(game::Game(setup));
    until(player, host.get(), [&] { return player.view().self == 1 && player.view().tick > 0; });
    const Plat plat = plat_of(player.view());
    host->order(command::OfferForLease{plat.name(plat.parcel_at(player.view().camp())), 900});
    host->ask(together::Pause{true});
    until(player, host.get(), [&] { return !player.view().county.offers.empty(); });
    player.click("Chat");
    visit("chat");
    host.reset();
    until(player, nullptr, [&] { return player.application().screen() == ui::Screen::cut_off; });
    player.settle();
    visit("cut-off");
    player.click("Host the rest");
    visit("lobby-saved");
}

} // namespace wildcatter::test
