#include "support/earth.hpp"
#include "support/rivalry.hpp"
#include "wildcatter/sim/geology/reveal.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

constexpr SiteId own_well{1};
constexpr SiteId their_well{2};

TEST(SharedPressure, ShowsOnTheGaugeAsWhatTheCompanyDidNotLift) {
    sim::World world = contested_world();
    const Well before = player(world).wells[0];
    run(world, 10);
    const Well& well = player(world).wells[0];
    const Barrels missing =
        before.gauge.remaining() - well.gauge.remaining() - (well.produced - before.produced).barrels();
    EXPECT_NEAR(missing, 100, 0.01);
    EXPECT_NEAR(well.drained_by_others, missing / 10, 0.01);
    EXPECT_EQ(likely_drainer(world.view(), well).value().well.id, their_well);

    must(world, 1, command::SetValve{their_well, false});
    run(world, 2);
    EXPECT_EQ(well.drained_by_others, 0);
    EXPECT_FALSE(likely_drainer(world.view(), well));
}

TEST(Quotas, HoldAllOfEachSidesWellsUntilOneBreaksIt) {
    sim::World world = contested_world();
    must(world, 0, command::Drill{"example", 770, 545});
    must(world, 0, command::OfferQuota{own_well, their_well, 4});
    EXPECT_FALSE(quote(world.view(), command::Answer{OfferId{1}, true}).allowed());
    must(world, 1, command::Answer{OfferId{1}, false, 6});
    must(world, 0, command::Answer{OfferId{1}, true});
    run(world, 5);
    EXPECT_NEAR(player(world).wells[0].debit, 3, 1e-3);
    EXPECT_NEAR(player(world).wells[1].debit, 3, 1e-3);
    EXPECT_NEAR(world.state.companies[1].wells[0].debit, 6, 1e-3);
    EXPECT_EQ(player(world).wells[0].state, WellState::on_quota);

    EXPECT_FALSE(quote(world.view(2), command::BreakQuota{OfferId{1}}).allowed());
    must(world, 0, command::BreakQuota{OfferId{1}});
    run(world, 1);
    EXPECT_NEAR(player(world).wells[0].debit, 10, 1e-3);
    EXPECT_TRUE(world.state.companies[1].standing.bears_grudge(0));
    EXPECT_FALSE(player(world).standing.bears_grudge(1));
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Offers, MoveAWellOrALeaseWithItsWellsForThePrice) {
    for (const bool with_lease : {false, true}) {
        sim::World world = contested_world();
        const Money before = world.state.companies[1].cash;
        must(world, 0,
             with_lease ? Command(command::OfferForLease{"C2", 7000}) : command::OfferForWell{their_well, 7000});
        must(world, 1, command::Answer{OfferId{1}, true});
        run(world, 2);
        EXPECT_EQ(world.state.companies[1].cash, before + Money::from(7000));
        EXPECT_EQ(player(world).books.land, -7000);
        EXPECT_TRUE(world.state.companies[1].wells.empty());
        EXPECT_EQ(player(world).wells.at(1).layer->field, player(world).wells[0].layer->field);
        EXPECT_EQ(player(world).wells[0].drained_by_others, 0);
        EXPECT_EQ(may_drill(world.view(), rival_ground), with_lease);
        EXPECT_TRUE(conserves_oil(world.state));
    }
}

TEST(Offers, ComeToNothingIfTheMoneyOrTheWellHasGoneOrTimeRunsOut) {
    sim::World spent = contested_world();
    must(spent, 0, command::OfferForWell{their_well, 7000});
    sim::World demolished = spent;
    sim::World ignored = spent;
    player(spent).cash = Money::from(10);
    must(demolished, 1, command::Demolish{their_well});
    for (sim::World* world : {&spent, &demolished}) {
        must(*world, 1, command::Answer{OfferId{1}, true});
        EXPECT_EQ(player(*world).wells.size(), 1);
        EXPECT_EQ(player(*world).books.land, 0);
    }
    run(ignored, 41);
    EXPECT_TRUE(ignored.state.county.offers.empty());
}

TEST(Rivals, GoBankruptAndLeaveNothingButTheirRoadsAndTheirSums) {
    game::Game game(load_setup(assets, {.seed = 7}));
    game.run_to(to_ticks(120));
    sim::World world = game.world();
    Company& rival = world.state.companies[1];
    ASSERT_GT(rival.oil.stored + rival.oil.in_transit, Oil{});
    rival.debt = Money::from(1e6);
    run(world, 62);
    EXPECT_TRUE(rival.standing.is_bankrupt);
    EXPECT_TRUE(rival.wells.empty());
    EXPECT_EQ(count_leases(world.state.county, 1), 0);
    EXPECT_EQ(net_worth(world.view(1)), Money{});
    EXPECT_EQ(quote(world.view(1), command::Borrow{10}).refusal, "The company is bankrupt");
    EXPECT_EQ(world.state.outcome, Outcome::playing);
    EXPECT_TRUE(conserves_oil(world.state));
    EXPECT_EQ(sim::validate(world.stage->setup, world.state), std::nullopt);
}

TEST(Rivals, PayTheFinesForTheirOwnSpills) {
    sim::World world = sim::new_world(load_setup(assets, {.seed = 7}));
    const Place town = world.atlas.place(world.state.transport.town.gates[0]);
    spill(world, town, 10, 500);
    std::swap(player(world).oil, world.state.companies[1].oil);
    world.state.companies[1].spill_origin = town;
    player(world).spill_origin = world.view().camp();
    spill(world, world.view().camp(), 6, 10);
    run(world, 20);
    EXPECT_LT(world.state.companies[1].books.fines, -10);
    EXPECT_EQ(player(world).books.fines, 0);
    EXPECT_TRUE(conserves_oil(world.state));
}

TEST(Retiring, GivesUpAContestEvenFromTheTopOfTheStandings) {
    for (const Dollars cash : {2e6, 5e5}) {
        sim::World world = shared_world({});
        player(world).cash = Money::from(cash);

        must(world, command::Retire{});
        EXPECT_EQ(world.state.outcome, Outcome::lost);
    }
}

TEST(Retiring, WinsWhenThereIsNobodyLeftToBeat) {
    sim::World outlasted = shared_world({}, 1);
    outlasted.state.companies[1].standing.is_bankrupt = true;
    for (sim::World world : {flat_world({}), outlasted}) {
        must(world, command::Retire{});
        EXPECT_EQ(world.state.outcome, Outcome::won);
    }
}

TEST(TheReveal, WrapsEachFieldAndTellsWhoDrainedItAndWhatWasMissed) {
    sim::World world = contested_world();
    world.state.fields.push_back({{lens({600, 720}, 300)}, Oil::from(5000), Oil::from(5000), 8});
    must(world, command::SinkProbe{"auger", 600, 600});
    run(world, 30);
    const Reveal truth = sim::reveal(world);
    EXPECT_EQ(truth.fields[0].taken,
              (std::vector{player(world).oil.extracted, world.state.companies[1].oil.extracted, Oil{}}));

    // By the divergence theorem, the faces enclose the worked example's 984,542 m3, less what their flatness cuts off.
    const TrueField& field = truth.fields[1];
    double volume = 0;
    for (std::size_t first = 0; first < field.corners.size(); first += 4) {
        const Place a = (field.corners[first + 2] - field.corners[first]).place();
        const Place b = (field.corners[first + 3] - field.corners[first + 1]).place();
        const Point sum =
            field.corners[first] + field.corners[first + 1] + field.corners[first + 2] + field.corners[first + 3];
        volume += (a.z * b.x - a.x * b.z) / 2 * (sum.y / 4 + 300);
        EXPECT_NEAR(world.state.fields[1].gaussians[0].at(field.corners[first]), 0.5, 0.005);
    }
    EXPECT_NEAR(volume, 984'542, 50'000);

    // The lens ends 80 sqrt(2 ln 2) = 94.2 m north of its middle, and the probe is 120 m north.
    EXPECT_EQ(truth.nearest_miss.value().field, 1);
    EXPECT_NEAR(distance(truth.nearest_miss->hole, truth.nearest_miss->oil), 25.8, 6);
}

} // namespace

} // namespace wildcatter::test
