#include "support/together/wires.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wildcatter::test {
namespace {

using net::Parting;

/// Why the host has sent it away, if it has.
std::optional<Parting> fate_of(net::Channel& channel) {
    bool is_snapshot = false;
    while (const std::optional<std::string> frame = channel.receive(net::max_snapshot_bytes)) {
        if (std::exchange(is_snapshot, false)) {
            continue;
        }
        const net::News news = net::parse_news(*frame);
        is_snapshot = std::holds_alternative<net::Snapshot>(news);
        if (const auto* farewell = std::get_if<net::Farewell>(&news)) {
            return farewell->why;
        }
    }
    return std::nullopt;
}

/// A match of Ann, Bo, and a third whose messages the test writes.
struct Haunted : Gathering {
    net::Channel rogue{network.dial()()};

    Haunted() {
        rogue.send(net::spell(net::Hello{net::this_version(), "Rogue"}));
        begin({"Bo"});
        rogue.send(net::spell(net::Reached{0}));
    }

    /// Checks that the others play on.
    std::optional<Parting> verdict() {
        pass(0.5);
        const Tick before = host->game()->tick();
        pass(1);
        EXPECT_NEAR(host->game()->tick() - before, 60, 1);
        EXPECT_TRUE(guests.front().is_seated());
        EXPECT_TRUE(agrees());
        return fate_of(rogue);
    }
};

TEST(Peer, ThatSendsNonsenseIsDroppedWhileTheRestPlayOn) {
    for (const std::string& text :
         {std::string("\xFF\xFE"), std::string(5000, '['),
          std::string(R"({"do":"give","company":0,"command":{"do":"retire"}})"),
          std::string(R"({"do":"say","text":"a\u001b[2J"})"), std::string(R"({"do":"at","tick":999999})"),
          net::spell(net::Hello{net::this_version(), "Again"})}) {
        Haunted party;
        party.rogue.send(text);
        EXPECT_EQ(party.verdict(), Parting::malformed) << text.substr(0, 60);
    }
}

TEST(Peer, CommandsOnlyItsOwnCompany) {
    Haunted party;
    party.rogue.send(net::spell(net::Give{command::Borrow{50}}));
    party.pass(0.5);
    for (CompanyId company = 0; company < 3; ++company) {
        EXPECT_EQ(party.guests.front().game()->view(company).company.debt.dollars(), company == 1 ? 50 : 0);
    }
}

TEST(Peer, IsDroppedOnTheLengthOfALongMessageAlone) {
    Haunted party;
    party.rogue.link().send(std::string("\0\0\x40\x01", 4));
    EXPECT_EQ(party.verdict(), Parting::malformed);
}

TEST(Peer, ThatFloodsIsDropped) {
    for (const net::Request& request : {net::Request(net::Give{command::Repay{1}}), net::Request(net::Reached{0})}) {
        Haunted party;
        for (int count = 0; count < 2000; ++count) {
            party.rogue.send(net::spell(request));
        }
        EXPECT_EQ(party.verdict(), Parting::flooding);
    }
}

TEST(Peer, ThatIsSilentIsWaitedForAndThenDropped) {
    Haunted party;
    party.pass(5);
    EXPECT_EQ(party.guests.front().table().waiting_for, 1);
    EXPECT_EQ(party.host->game()->tick(), 3 * ticks_per_second);
    party.pass(net::silence_patience - 5);
    EXPECT_EQ(party.verdict(), Parting::silent);
}

TEST(Peer, ThatCrawlsCannotHoldTheMatchForEver) {
    Haunted party;
    for (Tick tick = 1; tick < net::holding_patience + 6; ++tick) {
        party.pass(1);
        party.rogue.send(net::spell(net::Reached{tick}));
    }
    EXPECT_EQ(party.verdict(), Parting::too_slow);
}

TEST(Strangers, AreFewAndSoonSentAwayAndKeepNobodyOut) {
    Gathering party;
    std::vector<std::unique_ptr<net::Link>> strangers(18);
    std::ranges::generate(strangers, party.network.dial());
    party.pass(0.2);
    const auto still_open = [&] {
        return std::ranges::count_if(party.network.wires, [](const auto& wire) { return !wire->is_closed[0]; });
    };
    EXPECT_EQ(still_open(), net::max_strangers);
    EXPECT_TRUE(party.invite({}).is_seated());
    party.pass(net::hello_patience + 1);
    EXPECT_EQ(still_open(), 1);
}

TEST(Host, ThatSendsNonsenseIsLeftAndChoosesNoFileOfTheGuests) {
    game::Save save = game::Game(shared_setup(2, 1)).save();
    save.game = GameId{5};
    const std::string snapshot = io::pack(game::save_document(save));
    const together::Table table{.seats = together::seats_of(save.setup), .has_begun = true};
    const auto turn = [](Tick until, net::Entry entry) { return net::spell(net::Turn{until, {{std::move(entry)}}}); };
    for (const std::vector<std::string>& frames :
         std::vector<std::vector<std::string>>{{turn(9, {10, 0, command::Retire{}})},
                                               {turn(9, {5, 2, command::Retire{}})},
                                               {net::spell(net::Turn{9}), net::spell(net::Turn{8})},
                                               {net::spell(net::Seating{table, 0})},
                                               {net::spell(net::Snapshot{}), snapshot.substr(0, 500)},
                                               {net::spell(net::Snapshot{{3}}), snapshot},
                                               {std::string(net::max_news_bytes + 1, ' ')}}) {
        Wires network;
        net::Guest guest(network.dial(), {}, {3, 3});
        guest.update(0);
        net::Channel host(network.accept()());
        for (const std::string& frame : {net::spell(net::Seating{table, 1}), net::spell(net::Snapshot{}), snapshot}) {
            host.send(frame);
        }
        guest.update(0);
        ASSERT_TRUE(guest.game());
        EXPECT_NE(guest.game()->id(), GameId{5});
        for (const std::string& frame : frames) {
            host.send(frame);
        }
        guest.update(0);
        EXPECT_EQ(guest.farewell().value().why, Parting::bad_host) << frames.front().substr(0, 80);
    }
}

} // namespace
} // namespace wildcatter::test
