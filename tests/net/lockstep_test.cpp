#include "support/files.hpp"
#include "support/together/wires.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/net/keepsakes.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wildcatter::test {
namespace {

using together::Taker;

TEST(Lockstep, KeepsFourPlayersOnOneHashThroughDelaysStallsAndBreaksAndLeavesAReplay) {
    Gathering party;
    party.network.delay = 0.06;
    party.network.jitter = 0.08;
    party.begin({"Bo", "Cy", "Di"});
    party.host->play_as(ai::BotKind::expert);
    party.guests.front().play_as(ai::BotKind::expert);
    Random dice{5};
    party.pass(45, [&] {
        if (net::Guest& di = party.guests.back(); dice.chance(0.1) && di.is_seated()) {
            const Command command = random_command(di.game()->view(3), dice);
            di.order(std::holds_alternative<command::Retire>(command) ? command::Borrow{1} : command);
        }
        Wires::Wire& wire = *party.network.wires[dice.below(party.network.wires.size())];
        wire.stalled_until = dice.chance(0.005) ? party.network.now + dice.uniform(0.2, 5) : wire.stalled_until;
        if (dice.chance(0.003)) {
            wire.is_closed = {true, true};
        }
    });
    party.pass(8);
    EXPECT_GT(party.network.wires.size(), 3) << "a link was broken";
    EXPECT_EQ(party.host->table().people(), 4);
    EXPECT_TRUE(party.agrees());
    EXPECT_EQ(std::ranges::count(party.host->remarks(), together::Remark::Kind::differed, &together::Remark::kind), 0);
    EXPECT_FALSE(party.host->game()->view(1).company.wells.empty());

    game::Playback playback(game::replay_from(game::replay_document(party.host->game()->replay())));
    while (!playback.finished()) {
        playback.step();
    }
    EXPECT_FALSE(playback.divergence());
    EXPECT_EQ(playback.world().hash(), party.host->game()->world().hash());
}

/// Of 300 frames, those in which a guest's game ran no tick or more than twice the usual; and its cushion.
std::pair<int, Seconds> roughness_at(Seconds delay, Seconds jitter) {
    Gathering party;
    party.network.delay = delay;
    party.network.jitter = jitter;
    party.begin({"Bo"});
    party.pass(5);
    const net::Guest& bo = party.guests.front();
    int rough = 0;
    Tick before = bo.game()->tick();
    party.pass(10, [&] {
        const Tick ticks = bo.game()->tick() - std::exchange(before, bo.game()->tick());
        rough += ticks == 0 || ticks > 4 ? 1 : 0;
    });
    return {rough, bo.cushion()};
}

TEST(Lockstep, IsSmoothAt150MillisecondsWithJitterByTrailingFurther) {
    const auto [rough_nearby, cushion_nearby] = roughness_at(0, 0);
    const auto [rough_afar, cushion_afar] = roughness_at(0.15, 0.1);
    EXPECT_EQ(rough_nearby, 0);
    EXPECT_EQ(rough_afar, 0);
    EXPECT_GT(cushion_afar, cushion_nearby + 0.04);
}

TEST(Lockstep, HoldsACommandAsPendingUntilItRunsAndSaysWhyItWasRefused) {
    Gathering party;
    party.network.delay = 0.075;
    party.begin({"Bo"});
    party.pass(3);
    net::Guest& bo = party.guests.front();
    bo.order(command::Borrow{100});
    bo.order(command::Demolish{static_cast<SiteId>(99)});
    party.pass(0.1);
    EXPECT_EQ(bo.pending().size(), 2);
    party.pass(0.4);
    EXPECT_THAT(bo.pending(), testing::IsEmpty());
    EXPECT_EQ(bo.game()->view(1).company.debt.dollars(), 100);
    EXPECT_EQ(bo.game()->view(0).company.debt.dollars(), 0);
    EXPECT_EQ(bo.take_refusals().size(), 1);
}

TEST(Lockstep, NeedsUnderFiveKilobytesASecondWithEveryoneSteering) {
    Gathering party;
    party.begin({"Bo", "Cy", "Di"});
    const auto bytes = [&] { return party.host->traffic().first + party.host->traffic().second; };
    const std::uint64_t before = bytes();
    party.pass(10, [&] {
        for (net::Guest& guest : party.guests) {
            guest.order(command::Steer{party.network.dice.below(5) / 4.0, party.network.dice.below(5) / 4.0});
        }
    });
    EXPECT_LT((bytes() - before) / party.guests.size() / 10, 5000) << "for each link";
}

TEST(Outbox, SendsSteeringTenTimesASecondAndAlwaysItsLastSetting) {
    net::Outbox outbox;
    std::vector<Command> sent;
    for (int frame = 1; frame <= 660; ++frame) {
        outbox.add(command::Steer{std::min(frame, 600) / 600.0, 0});
        std::ranges::copy(outbox.release(1.0 / 60), std::back_inserter(sent));
    }
    EXPECT_NEAR(sent.size(), 103, 2);
    EXPECT_EQ(std::get<command::Steer>(sent.back()).throttle, 1);
}

TEST(Pace, IsTheSlowestAskedForAndPausesRunOut) {
    Gathering party;
    party.begin({"Bo"});
    net::Guest& bo = party.guests.front();
    const auto ticks_in = [&](Seconds seconds) {
        party.pass(0.2);
        const Tick before = party.host->game()->tick();
        party.pass(seconds);
        return party.host->game()->tick() - before;
    };
    bo.ask(together::Hurry{2});
    EXPECT_NEAR(ticks_in(1), 60, 1);
    party.host->ask(together::Hurry{1});
    EXPECT_NEAR(ticks_in(1), 180, 1);
    party.host->ask(together::Hurry{0});

    bo.ask(together::Pause{true});
    bo.order(command::Borrow{100});
    EXPECT_EQ(ticks_in(together::pause_allowance - 1), 0);
    EXPECT_EQ(bo.game()->view(1).company.debt.dollars(), 100) << "building and selling go on in a pause";
    party.pass(1);
    bo.ask(together::Pause{true});
    EXPECT_NEAR(ticks_in(1), 60, 1);
    party.host->ask(together::Pause{true});
    EXPECT_EQ(ticks_in(1), 0);
    bo.ask(together::Pause{false});
    EXPECT_NEAR(ticks_in(1), 60, 1);
}

TEST(Pace, IsNotForOneWhoHasRetiredToSet) {
    Gathering party;
    party.begin({"Bo"});
    party.guests.front().order(command::Retire{});
    party.pass(1);
    party.guests.front().ask(together::Pause{true});
    party.host->ask(together::Hurry{1});
    party.pass(0.5);
    EXPECT_FALSE(party.host->table().paused_by);
    EXPECT_EQ(party.host->table().speed(), 1);
}

TEST(Seat, OfOneWhoDropsIsMindedByABotAndGoesBackOnlyToThem) {
    Gathering party;
    party.begin({"Bo", "Cy"});
    const net::Ticket ticket = party.guests.back().ticket().value();
    const net::Ticket bos = party.guests.front().ticket().value();
    party.guests.pop_back();
    party.pass(20);
    EXPECT_EQ(party.guests.front().table().seats[2].taker, Taker::minder);
    EXPECT_LT(party.host->game()->view(2).company.cash.dollars(), 19'500) << "the bot has been at work";
    EXPECT_EQ(party.invite({.company = "Cy"}).farewell().value().why, net::Parting::begun);
    EXPECT_EQ(party.invite({.company = "Cy", .tickets = {bos}}).farewell().value().why, net::Parting::begun);

    const net::Guest& cy = party.invite({.tickets = {bos, ticket}});
    EXPECT_EQ(cy.seat(), 2);
    EXPECT_EQ(party.host->table().people(), 3);
    EXPECT_FALSE(party.guests.front().game()->is_run_by_bot(2));
    party.pass(3);
    EXPECT_TRUE(party.agrees());
}

TEST(Match, GoesOnFromAGuestsSaveWhenTheHostDies) {
    Gathering first;
    first.begin({"Bo", "Cy"});
    first.pass(2);
    first.network.wires[0]->is_closed[0] = true;
    first.network.is_listening = false;
    first.host.reset();
    first.pass(31);
    EXPECT_EQ(first.guests.front().farewell().value().why, net::Parting::lost);
    EXPECT_EQ(first.guests.back().farewell().value().why, net::Parting::closed);

    const game::Save save = first.guests.front().game()->save();
    Gathering second({together::offering_of(save.setup, save.state.tick), together::seats_of(save.setup), "", "Bo"});
    EXPECT_EQ(second.invite({.company = "Cy"}).seat(), 2);
    second.host->begin(game::Game(save));
    second.pass(2);
    EXPECT_EQ(second.host->seat(), 1);
    EXPECT_TRUE(second.host->game()->is_run_by_bot(0));
    EXPECT_EQ(second.invite({.company = "Ann"}).seat(), 0);
    EXPECT_GT(second.host->game()->tick(), save.state.tick);
    EXPECT_TRUE(second.agrees());
}

TEST(Mismatch, IsNamedKeptAndRepaired) {
    Gathering party;
    party.begin({"Bo"});
    net::Guest& bo = party.guests.front();
    bo.game()->submit(1, command::Borrow{7});
    party.pass(3);
    const net::Mismatch mismatch = bo.take_mismatch().value();
    EXPECT_THAT(mismatch.field, HasSubstr("state.companies[1].cash"));
    EXPECT_EQ(party.host->remarks().back().text, mismatch.field);
    const Scratch home;
    const io::Path folder = net::keep_mismatch(home.path(), mismatch);
    const game::Save own = game::read_save(folder / "guest.wcsave");
    const game::Save hosts = game::read_save(folder / "host.wcsave");
    EXPECT_EQ(own.state.tick, hosts.state.tick);
    EXPECT_GT(own.state.companies[1].debt, hosts.state.companies[1].debt);
    EXPECT_TRUE(party.agrees());

    bo.game()->submit(1, command::Borrow{7});
    party.pass(15, [&] { bo.game()->submit(1, command::Borrow{1}); });
    EXPECT_EQ(bo.farewell().value().why, net::Parting::out_of_step);
}

TEST(Deals, AreStruckBetweenPeople) {
    Gathering party;
    party.network.delay = 0.05;
    party.begin({"Bo"});
    net::Guest& bo = party.guests.front();
    const auto owner_of = [&](ParcelId parcel) { return bo.game()->view(1).county.parcels[parcel].owner; };
    const Plat plat = plat_of(bo.game()->view(1));
    const ParcelId anns = plat.parcel_at(bo.game()->view(0).camp());
    ASSERT_EQ(owner_of(anns), 0);
    bo.order(command::OfferForLease{plat.name(anns), 3000});
    party.pass(1);
    party.host->order(command::Answer{party.host->game()->view(0).county.offers.at(0).id, true});
    party.pass(1);
    EXPECT_EQ(owner_of(anns), 1);
    EXPECT_TRUE(party.agrees());
}

} // namespace
} // namespace wildcatter::test
