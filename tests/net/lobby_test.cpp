#include "support/files.hpp"
#include "support/together/wires.hpp"
#include "wildcatter/net/keepsakes.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wildcatter::test {
namespace {

using together::Taker;

TEST(Lobby, KeepsNamesAndColoursApartAndCarriesThemIntoTheGame) {
    Gathering party;
    const net::Guest& leaver = party.invite({.company = "Cy"});
    net::Guest& twin = party.invite({.company = "Ann"});
    EXPECT_EQ(leaver.table().seats[2].name, "Player 3");
    twin.ask(together::Choose{"{0} 100%s", 0, true});
    party.pass(0.5);
    EXPECT_EQ(twin.table().seats[2].paint, 2) << "Ann has the first colour";
    EXPECT_FALSE(party.host->table().is_everyone_ready());
    twin.ask(together::Choose{"", 3, true});
    party.guests.pop_front();
    party.pass(0.5);
    EXPECT_TRUE(party.host->table().is_everyone_ready());

    party.begin();
    ASSERT_EQ(twin.seat(), 1);
    const WorldSetup& setup = twin.game()->world().stage->setup;
    EXPECT_EQ(twin.game()->view(1).company.name, "{0} 100%s");
    EXPECT_THAT(setup.paints, testing::ElementsAre(0, 3, 1));
    EXPECT_EQ(twin.table().seats[2].taker, Taker::rival);
    EXPECT_TRUE(party.agrees());
}

TEST(Lobby, AsksAgainWhoIsReadyWhenTheMatchChangesAndTakesNobodysSeat) {
    Gathering party;
    party.invite({.company = "Bo"});
    net::Guest& cy = party.invite({.company = "Cy"});
    party.guests.pop_front();
    cy.ask(together::Choose{"", 2, true});
    party.pass(0.5);
    party.host->offer({.seed = 9}, 1);
    party.pass(0.5);
    ASSERT_EQ(cy.table().seats.size(), 2);
    EXPECT_EQ(cy.table().seats[cy.seat().value()].name, "Cy");
    EXPECT_EQ(cy.table().offering.seed, 9);
    EXPECT_FALSE(cy.table().is_everyone_ready());
    EXPECT_EQ(party.invite({}).farewell().value().why, net::Parting::full);
}

TEST(Lobby, NeedsItsPassword) {
    Gathering party({.password = "pétrole"});
    EXPECT_EQ(party.invite({}).farewell().value().why, net::Parting::wrong_password);
    EXPECT_EQ(party.invite({.password = "petrole"}).farewell().value().why, net::Parting::wrong_password);
    EXPECT_TRUE(party.invite({.password = "pétrole"}).is_seated());
    EXPECT_TRUE(party.host->advert().has_password);
}

TEST(Lobby, RefusesAnotherVersionWhateverElseItSaysAndBothAreNamed) {
    Gathering party;
    net::Channel stranger(party.network.dial()());
    stranger.send(R"({"do":"hello","version":"9.0.0-7.4","hat":"bowler"})");
    party.pass(0.2);
    auto farewell = std::get<net::Farewell>(net::parse_news(stranger.receive(1000).value()));
    EXPECT_EQ(farewell.why, net::Parting::other_version);
    EXPECT_EQ(farewell.version, net::this_version());
    farewell.version = "9.0.0-7.4";
    EXPECT_THAT(farewell.explanation().english(), AllOf(HasSubstr("9.0.0-7.4"), HasSubstr(net::this_version())));
}

TEST(Chat, StaysTextAndIsRationed) {
    Gathering party;
    net::Guest& bo = party.invite({.company = "Bo"});
    const std::string text = R"({1} %n ##x "../../a" 石油)";
    for (int line = 0; line < 100; ++line) {
        bo.ask(together::Say{text});
    }
    party.pass(0.5);
    EXPECT_EQ(bo.remarks().back().wording().english(), "Bo: " + text);
    EXPECT_EQ(std::ranges::count(party.host->remarks(), text, &together::Remark::text), 12);
    EXPECT_EQ(together::as_line("a\nb\x1B[0m\xC2\x9B é"), "a b [0m  é");
}

TEST(Address, IsReadAsPeopleTypeIt) {
    for (const auto& [typed, meant] : {std::pair(" 10.0.0.2:5000\n", "10.0.0.2:5000"),
                                       {"annspc", "annspc:47470"},
                                       {"[::1]:9", "[::1]:9"},
                                       {"[::1]", "[::1]:47470"}}) {
        EXPECT_EQ(net::Address::parse(typed).spelling(), meant);
    }
    for (const char* typed : {"", ":5", "a:", "a:0", "a:65536", "a:5x", "a:-1", "http://a", "a b", "[::1]9", "::1"}) {
        EXPECT_THAT(complaint([&] { net::Address::parse(typed); }), HasSubstr("is not an address")) << typed;
    }
}

TEST(Tickets, AreShownOnlyToTheHostThatGaveThemAndOnlyTheNewestAreKept) {
    const Scratch home;
    for (std::uint64_t ticket = 1; ticket <= 2 * net::max_tickets; ++ticket) {
        net::keep_ticket(home.path(), {"../a"}, {ticket});
    }
    EXPECT_EQ(net::read_tickets(home.path(), {"../a"}).size(), net::max_tickets);
    EXPECT_THAT(net::read_tickets(home.path(), {"b"}), testing::IsEmpty());
}

TEST(Finder, ListsAGameOnThisMachineForAsLongAsItAnswers) {
    net::Beacon beacon({net::loopback_address, 0});
    net::Finder finder({net::loopback_address, beacon.port()});
    std::vector<together::FoundGame> games;
    for (int attempt = 0; attempt < 1000 && games.empty(); ++attempt) {
        beacon.answer({.host = "Ann", .port = 5000, .people = 1, .seats = 4}, 0.1);
        games = finder.update(0.1);
    }
    ASSERT_EQ(games.size(), 1);
    EXPECT_EQ(games[0].address, "127.0.0.1:5000");
    EXPECT_EQ(games[0].advert.host, "Ann");
    EXPECT_THAT(finder.update(5), testing::IsEmpty());
}

} // namespace
} // namespace wildcatter::test
