#include "support/together/windows.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace wildcatter::test {
namespace {

TEST(Together, AWindowHostsTalksAndPlaysOnWhenItsGuestDrops) {
    const Scratch home;
    Player player(home, std::nullopt, {1024, 600});
    player.click("Play together");
    fill_in(player, "Port", "0");
    player.click("Host");
    for (const char* step : {"Change the match", "Small map", "1", "Done"}) {
        player.click(step);
    }
    auto guest = std::make_unique<net::Guest>(net::dial(address_shown(player)), net::Hello{.company = "100%s ##Bo"},
                                              net::Guest::Patience{9, 9});
    until_shown(player, guest.get(), "100%s ##Bo has joined");
    until(player, guest.get(), [&] { return guest->table().seats.size() == 2; });
    player.click("Colour 4");
    player.click("Start");
    EXPECT_EQ(player.application().screen(), ui::Screen::lobby) << "Bo is not ready";
    guest->ask(together::Choose{"", 1, true});
    until(player, guest.get(), [&] { return guest->table().is_everyone_ready(); });
    player.click("Start");
    until(player, guest.get(), [&] { return player.view().players == 2 && player.view().tick > 30; });
    ASSERT_TRUE(guest->game());
    EXPECT_THAT(guest->game()->world().stage->setup.paints, testing::ElementsAre(3, 1));

    player.click("Chat");
    fill_in(player, "Chat box", "Keep off my field");
    player.click("Send");
    until(player, guest.get(),
          [&] { return !guest->remarks().empty() && guest->remarks().back().text == "Keep off my field"; });
    player.click("Close");
    const Plat plat = plat_of(player.view());
    guest->order(command::OfferForLease{plat.name(plat.parcel_at(player.view().camp())), 0});
    until_shown(player, guest.get(), "asks your price");
    EXPECT_THAT(player.text(), Not(HasSubstr("Sell it")));
    player.click("Counter terms", 0.01F);
    player.click("Counter");
    until(player, guest.get(),
          [&] { return std::ranges::any_of(guest->game()->view(1).county.offers, &Offer::is_countered); });
    const Offer offer = guest->game()->view(1).county.offers.at(0);
    EXPECT_EQ(offer.amount, 100);
    guest->order(command::Answer{offer.id, true});
    until(player, guest.get(), [&] { return player.view().county.parcels[offer.parcel].owner == 1; });

    guest->ask(together::Pause{true});
    until_shown(player, guest.get(), "100%s ##Bo has paused");
    EXPECT_TRUE(player.desk().clock.paused);
    guest.reset();
    until_shown(player, nullptr, "A bot minds");
    EXPECT_FALSE(player.desk().clock.paused);
}

TEST(Together, AWindowJoinsSeesItsOrderAtOnceAndHostsTheRestWhenTheHostGoes) {
    net::Listening listening = net::listen_on({net::loopback_address, 0});
    WorldSetup setup = shared_setup(2);
    auto host = std::make_unique<net::Host>(std::move(listening.accept),
                                            net::HostOptions{{}, together::seats_of(setup), "crude", "Ann"});
    const Scratch home;
    Player player(home, std::nullopt, {1024, 600});
    player.click("Play together");
    fill_in(player, "Port", "0");
    fill_in(player, "Address", fmt::format("127.0.0.1:{}", listening.port));
    player.click("Join");
    until_shown(player, host.get(), "needs its password");
    fill_in(player, "Password", "crude");
    player.click("Join");
    until_shown(player, host.get(), "I am ready");
    fill_in(player, "Your name", "Bo");
    until(player, host.get(), [&] { return host->table().seats[1].name == "Bo"; });
    together::seat_people(setup, host->table());
    host->begin(game::Game(setup));
    until(player, host.get(), [&] { return player.view().self == 1 && player.view().tick > 30; });

    const std::optional<Place> site = rig_site_near(player.view(), player.view().camp() + Place{60, 0}, 100);
    player.desk().order(player.view(),
                        command::Drill{player.view().catalogue.rigs[0].id, site.value().x, site.value().z});
    player.frames();
    EXPECT_EQ(player.desk().pending.size(), 1);
    EXPECT_TRUE(player.application().match().shot({1024, 600}, present::Quality::low, 12).ghost);
    until(player, host.get(), [&] { return player.company().wells.size() == 1; });
    EXPECT_EQ(host->game()->view(1).company.wells.size(), 1);

    host.reset();
    until_shown(player, nullptr, "Host the rest");
    player.settle();
    EXPECT_EQ(game::SaveFolder(home.path()).saves().size(), 1);
    player.click("Host the rest");
    player.click("Start");
    const Tick before = player.view().tick;
    until(player, nullptr, [&] { return player.view().tick > before + 30; });
    EXPECT_EQ(player.company().name, "Bo");
    EXPECT_TRUE(player.application().match().game()->is_run_by_bot(0));
}

TEST(Together, ASharedSaveGoesOnAloneWithBotsAndKeepsItsColours) {
    WorldSetup setup = shared_setup(2);
    setup.paints = {2, 0};
    game::Save save = game::Game(setup).save();
    save.viewpoint.emplace().seat = 1;
    const Scratch home;
    game::write_save(home / "shared.wcsave", save);
    Player player(home, std::nullopt, {1024, 600});
    player.drop(home / "shared.wcsave");
    EXPECT_EQ(player.view().self, 1);
    EXPECT_TRUE(player.application().match().game()->is_run_by_bot(0));
    EXPECT_FALSE(player.application().match().game()->is_run_by_bot(1));
    EXPECT_THAT(player.application().match().world().stage->setup.paints, testing::ElementsAre(2, 0));
}

TEST(Together, RealProcessesOnTheLoopbackReportOneGame) {
    const Scratch home;
    const std::string script = home.write("play.sh", R"(set -e
        "$1" host --headless --bind 127.0.0.1 --port 0 --players 2 --rivals 1 --seed 7 --map small --seconds 90 \
            --password oil --user-dir server --record match.wcreplay >host.json 2>host.log &
        server=$!
        trap 'kill $server 2>/dev/null || true' EXIT
        until address=$(grep -o '127.0.0.1:[0-9]*' host.log); do kill -0 $server; sleep 0.1; done
        if "$1" join "$address" --headless --bot idle --user-dir a 2>refused.log; then exit 1; fi
        "$1" join "$address" --headless --bot expert --password oil --user-dir a >a.json 2>a.log &
        "$1" join "$address" --headless --bot seeps --password oil --user-dir b >b.json 2>b.log
        wait
        "$1" replay match.wcreplay >replay.json
    )");
    ASSERT_EQ(std::system(fmt::format("cd '{}' && bash '{}' '{}'", home.path().string(), script,
                                      (build_folder / "wildcatter").string())
                              .c_str()),
              0)
        << contents(home / "host.log");
    EXPECT_THAT(contents(home / "refused.log"), HasSubstr("password"));
    for (const char* report : {"a.json", "b.json", "replay.json"}) {
        EXPECT_EQ(contents(home / report), contents(home / "host.json")) << report;
    }
    const game::Replay replay = game::read_replay(home / "match.wcreplay");
    EXPECT_EQ(replay.last_tick(), 90 * ticks_per_second);
    for (const CompanyId company : {0, 1, 2}) {
        EXPECT_GT(std::ranges::count(replay.commands, company, &game::RecordedCommand::company), 0);
    }
}

} // namespace
} // namespace wildcatter::test
