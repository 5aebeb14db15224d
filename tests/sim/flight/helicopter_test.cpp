#include "support/earth.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

/// Hovers at the stick over `open_country`, facing east.
Helicopter& hover(sim::World& world) {
    must(world, command::TakeStick{});
    Helicopter& helicopter = player(world).helicopter;
    helicopter.position = world.land.terrain.surface(open_country) + Point{0, 70, 0};
    return helicopter;
}

std::optional<Event> run_to_event(sim::World& world, Event::Kind kind, Seconds limit = 60) {
    world.events.clear();
    const auto found = [&] { return std::ranges::find(world.events, kind, &Event::kind); };
    run_for_at_most(world, limit, [&] { return found() != world.events.end(); });
    return found() == world.events.end() ? std::nullopt : std::optional(*found());
}

TEST(Helicopter, PitchEasesInAndOutLikeACriticallyDampedSpring) {
    sim::World world = level_world();
    const Helicopter& helicopter = hover(world);
    must(world, command::MoveStick{1, 0, 0});
    for (int tenth = 1; tenth <= 20; ++tenth) {
        run(world, 0.1);
        const double phase = 4 * tenth / 10.0;
        EXPECT_NEAR(helicopter.pitch.value, 0.38 * (1 - (1 + phase) * std::exp(-phase)), 0.012);
    }
    run(world, 4);
    EXPECT_NEAR(helicopter.velocity.x, 70, 1.5);
    must(world, command::MoveStick{});
    run(world, 0.5);
    EXPECT_GT(helicopter.velocity.x, 55);
}

TEST(Helicopter, LeansIntoATurnAboutItsOwnAxes) {
    sim::World world = level_world();
    const Helicopter& helicopter = hover(world);
    must(world, command::MoveStick{1, 0, 0});
    run(world, 3);
    must(world, command::MoveStick{1, 1, 0});
    run(world, 0.8);
    const Attitude body = helicopter.attitude();
    EXPECT_GT(helicopter.facing.z, 0.3);
    EXPECT_LT(body.right.y, -0.2);
    EXPECT_NEAR(body.forward.y, -std::sin(helicopter.pitch.value), 1e-6);
    EXPECT_NEAR(std::abs(dot(body.forward, body.up)) + std::abs(dot(body.forward, body.right)) +
                    std::abs(dot(body.up, body.right)),
                0, 1e-6);
}

TEST(Helicopter, NoStickTakesItThroughTheGroundOrOffTheMap) {
    sim::World world =
        shaped_world([](Place way) { return std::sin(way.x / 40) * std::sin(way.z / 50) > 0.3 ? 250 : -50; });
    const Helicopter& helicopter = hover(world);
    Random dice{8};
    for (int tick = 0; tick < 60 * 95; ++tick) {
        if (tick % 90 == 0) {
            must(world, command::MoveStick{dice.uniform(0.5, 1), dice.uniform(-0.5, 0.5), -1});
        }
        sim::step(world);
        ASSERT_TRUE(world.land.terrain.contains(helicopter.position.place()));
        ASSERT_GE(helicopter.position.y, std::max(world.land.terrain.height(helicopter.position.place()), -40.0));
    }
}

TEST(Helicopter, FuelEndsTheSortieAndItLandsOnItsPad) {
    sim::World world = level_world();
    const Helicopter& helicopter = hover(world);
    const Tick start = world.state.tick;
    EXPECT_EQ(player(world).books.earthworks, -800);
    ASSERT_TRUE(run_to_event(world, Event::Kind::out_of_fuel, 200));
    EXPECT_NEAR(to_seconds(world.state.tick - start), 100, 0.1);
    EXPECT_FALSE(quote(world.view(), command::TakeStick{}).allowed());
    EXPECT_LT(run_for_at_most(world, 60, [&] { return !helicopter.is_airborne; }), 60);
    EXPECT_EQ(distance(helicopter.position, helipad(world.view())), 0);
    EXPECT_EQ(quote(world.view(), command::TakeStick{}).cost, Money::from(800));
}

TEST(Helicopter, ItsScanFollowsTheRouteAndSeesFartherAsideThanAGroundRadar) {
    sim::World world = level_world();
    // Its edge is 94 m from its middle.
    world.state.fields = {field_at(open_country + Place{0, 130}, 200)};
    const std::vector<Place> route{open_country - Place{400, 0}, open_country + Place{300, 0},
                                   open_country + Place{300, 500}};
    must(world, command::Fly{route});
    ASSERT_TRUE(run_to_event(world, Event::Kind::scanned, 100));
    const Scan& scan = player(world).scans.front();
    EXPECT_NEAR(path_length(scan.path), 1200, 120);
    for (const Place place : scan.path) {
        EXPECT_LT(closest_approach(route, place).gap, 70);
    }
    const auto echo = [&](const Scan& of) {
        const auto column =
            static_cast<int>(Slice::columns * closest_approach(of.path, open_country).along / path_length(of.path));
        const auto row = static_cast<int>(Slice::rows * 218 / world.view().type_of(of).reach);
        double sum = 0;
        for (int near = -10; near <= 10; ++near) {
            sum += world.slices[0].at(of.id)->influence(column + near, row);
        }
        return sum;
    };
    const double from_the_air = echo(scan);
    must(world, command::Survey{world.catalogue().radars.back().id, {route[0], route[1]}});
    EXPECT_GT(from_the_air, 1.2 * echo(player(world).scans.back()));
}

TEST(Charges, AreFiveASortieAndFallAlongTheHeadingToWhereTheSightShows) {
    sim::World world = level_world();
    Helicopter& helicopter = hover(world);
    helicopter.facing = {0.6, 0.8};
    const Point aim = sight(world.view()).value();
    EXPECT_NEAR(distance(aim.place(), open_country + helicopter.facing * (85 * std::sqrt(2 * 70 / 45.0))), 0, 1.5);
    for (int charge = 0; charge < 5; ++charge) {
        must(world, command::FireCharge{ChargeUse::crater});
    }
    EXPECT_EQ(quote(world.view(), command::FireCharge{}).refusal, "No charge is left");
    EXPECT_EQ(distance(run_to_event(world, Event::Kind::burst).value().where, aim), 0);
    EXPECT_LT(world.land.terrain.height(aim.place()), -8);
    EXPECT_EQ(helicopter.charges.size(), 5);
}

TEST(Charges, AreWastedBeyondTheirRange) {
    sim::World world = level_world();
    hover(world).position.y = 200;
    EXPECT_FALSE(sight(world.view()));
    must(world, command::FireCharge{ChargeUse::crater});
    EXPECT_NEAR(run_to_event(world, Event::Kind::charge_wasted).value().where.x, open_country.x + 220, 2);
    EXPECT_TRUE(world.state.earth.scars.empty());
}

TEST(Charges, CannotPassThroughADerrickHoweverFastTheyAre) {
    sim::World world = level_world();
    must(world, command::Drill{"cable", open_country.x, open_country.z});
    const auto fly_past = [&](Metres aside) {
        Charge charge{
            Charge::Stage::flying, ChargeUse::snuff, {open_country.x - 40, 30, open_country.z + aside}, {5000, 0, 0}};
        advance(world.view(), charge);
        return charge.position.x - open_country.x;
    };
    EXPECT_NEAR(fly_past(5), -12, 0.01);
    EXPECT_NEAR(fly_past(14), 5000.0 / 60 - 40, 0.01);
}

TEST(Charges, OrderedByAClickLandOnTheirTargetsInHillyCountry) {
    sim::World world = standard_seven();
    player(world).cash = Money::from(1e6);
    Random dice{5};
    for (int errand = 0; errand < 12; ++errand) {
        const command::SendCharge send{ChargeUse::seismic, dice.uniform(100, 1900), dice.uniform(100, 1900)};
        run_for_at_most(world, 90, [&] { return quote(world.view(), send).allowed(); });
        must(world, send);
        const Place landed = run_to_event(world, Event::Kind::burst).value().where.place();
        EXPECT_LT(distance(landed, {send.x, send.z}), 20);
        EXPECT_EQ(player(world).scans.back().instrument, Instrument::charge);
        EXPECT_LT(closest_approach(player(world).scans.back().path, landed).gap, 0.01);
    }
}

} // namespace

} // namespace wildcatter::test
