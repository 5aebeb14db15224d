#include "support/minds.hpp"
#include "support/rivalry.hpp"

namespace wildcatter::test {

namespace {

command::Answer answer_to(Dollars dollars) {
    sim::World world = contested_world();
    must(world, 0, command::OfferForWell{SiteId{2}, dollars});
    Thinker owner(world, 1);
    ai::bargain(owner.mind, owner.said);
    return as<command::Answer>(owner.said.at(0));
}

TEST(BotDeals, NameAPriceForAWellAndThenTakeExactlyThat) {
    const Dollars asked = answer_to(1).counter.value();
    EXPECT_TRUE(answer_to(asked).accept);
    EXPECT_FALSE(answer_to(asked - 1).accept);
}

TEST(BotDeals, AreProposedToWhoeverDrainsItsField) {
    sim::World world = contested_world();
    run(world, 60);
    Thinker thinker(world, 1);
    ai::bargain(thinker.mind, thinker.said);
    EXPECT_EQ(only<command::OfferForWell>(thinker.said).site, SiteId{1});
    ai::bargain(thinker.mind, thinker.said);
    EXPECT_EQ(thinker.said.size(), 1) << "it waits before it asks again";
}

TEST(BotBids, ContestAParcelWithOilButNeverItsOwnLead) {
    sim::World world = shared_world({field_at({600, 1000}, 300, 200'000)});
    const Plat plat = plat_of(world.view());
    const ParcelId parcel = plat.parcel_at({600, 1000});
    must(world, 1, command::Survey{world.catalogue().radars.back().id, {{400, 1000}, {800, 1000}}});
    EXPECT_FALSE(ai::next_bid(Thinker(world, 1).mind));
    must(world, 0, command::Bid{plat.name(parcel), least_bid(world.view(), parcel).dollars()});
    EXPECT_EQ(as<command::Bid>(ai::next_bid(Thinker(world, 1).mind)).parcel, plat.name(parcel));
    EXPECT_FALSE(ai::next_bid(Thinker(world, 0).mind));
}

} // namespace

} // namespace wildcatter::test
