#include "support/earth.hpp"
#include "support/files.hpp"
#include "support/rivalry.hpp"
#include "wildcatter/rules/earth/earthworks.hpp"
#include "wildcatter/rules/haulage/routes.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

/// Seed 7 under the standard rules, a minute in: both rivals have wells and roads, and the player has money.
sim::World county_at_work() {
    game::Game game(load_setup(assets, {.seed = 7, .rivals = 2}));
    game.run_to(to_ticks(60));
    sim::World world = game.world();
    player(world).cash = Money::from(1e6);
    return world;
}

const Road& road_of(const sim::World& world, CompanyId builder) {
    return *std::ranges::find(world.state.transport.roads, std::optional(builder), &Road::builder);
}

std::string refusal_of(const sim::World& world, const Command& command) {
    return quote(world.view(), command).refusal;
}

bool is_every_well_served(const CompanyView& view) {
    return !view.company.any_well([&](const Well& well) { return is_cut_off(view, well); });
}

TEST(FairPlay, ATruckLeftAtTheTownGateCostsTheRivalsNothing) {
    const auto sold_by_rivals = [](bool blocks) {
        game::Game game(load_setup(assets, {.seed = 7, .rivals = 3, .skill = Skill::hard}));
        const Vehicle& truck = *std::ranges::find_if(game.view().transport.vehicles,
                                                     [](const Vehicle& vehicle) { return vehicle.is_truck_of(0); });
        EXPECT_TRUE(!blocks || game.submit(command::TakeWheel{truck.id}).allowed());
        game.run_to(to_ticks(360));
        return game.world().state.markets.front().sold.barrels();
    };
    const Barrels unhindered = sold_by_rivals(false);
    EXPECT_GT(unhindered, 1000);
    EXPECT_NEAR(sold_by_rivals(true), unhindered, 0.05 * unhindered);
}

TEST(FairPlay, NothingIsBuiltDugOrBlastedOnARivalsLease) {
    const sim::World world = county_at_work();
    const Place site = rig_site_near(world.view(1), world.view(1).camp(), 150).value();
    for (const Command& command : std::vector<Command>{
             command::Blast{site.x, site.z}, command::Reshape{command::Work::dig, {site}},
             command::Pour{site.x, site.z}, command::BuildTank{"stave", site.x, site.z},
             command::BuildSump{site.x, site.z}, command::SendCharge{ChargeUse::crater, site.x, site.z}}) {
        EXPECT_THAT(refusal_of(world, command), HasSubstr(world.state.companies[1].name + " holds parcel"))
            << command.index();
        EXPECT_TRUE(quote(world.view(1), command).is_possible()) << command.index();
    }
}

TEST(FairPlay, NoBlastAnywhereCutsARivalOff) {
    sim::World world = county_at_work();
    std::vector<Place> targets;
    for (const Road& road : world.state.transport.roads) {
        std::ranges::copy(road.points, std::back_inserter(targets));
    }
    int blasts = 0;
    for (const Place target : targets) {
        blasts += static_cast<int>(sim::execute(world, 0, command::Blast{target.x, target.z}).allowed());
    }
    EXPECT_GT(blasts, 3) << "the road to the player's own camp is theirs to ruin";
    EXPECT_TRUE(is_every_well_served(world.view(1)));
    EXPECT_TRUE(is_every_well_served(world.view(2)));
}

TEST(FairPlay, AChargeFiredByHandAtARivalsRoadDoesNotGoOff) {
    sim::World world = county_at_work();
    const Place target = road_of(world, 1).points.at(1);
    const std::size_t roads = world.state.transport.roads.size();
    player(world).helicopter.charges = {
        {Charge::Stage::flying, ChargeUse::crater, world.land.terrain.surface(target) + Point{0, 5, 0}, {1, -20, 0}}};
    run(world, 1);
    EXPECT_EQ(std::ranges::count(world.events, Event::Kind::charge_failed, &Event::kind), 1);
    EXPECT_TRUE(world.state.earth.scars.empty());
    EXPECT_EQ(world.state.transport.roads.size(), roads);
}

TEST(FairPlay, ARivalsOilIsNotLitAndItsFireIsItsOwnNews) {
    sim::World world = county_at_work();
    const Place pool = rig_site_near(world.view(), world.view().camp(), 150).value();
    spill(world, pool, 10, 200);
    std::swap(player(world).oil.spilled, world.state.companies[1].oil.spilled);
    EXPECT_THAT(refusal_of(world, command::Blast{pool.x, pool.z}), HasSubstr("would light the oil of"));
    world.state.county.parcels[plat_of(world.view()).parcel_at(pool)].owner = 1;
    world.state.companies[1].cash = Money::from(1000);
    must(world, 1, command::Blast{pool.x, pool.z});
    const auto fire = std::ranges::find(world.events, Event::Kind::caught_fire, &Event::kind);
    ASSERT_NE(fire, world.events.end());
    EXPECT_EQ(fire->company, 1);
}

TEST(FairPlay, ARoadThatARivalNeedsIsRemovedOnlyWithAWayRoundAtTheRemoversCost) {
    sim::World world = county_at_work();
    const Road needed = road_of(world, 1);
    EXPECT_THAT(refusal_of(world, command::RemoveRoad{needed.id}), HasSubstr("belongs to"));
    find_id(world.state.transport.roads, needed.id)->builder = 0;
    const Money before = player(world).cash;
    must(world, command::RemoveRoad{needed.id});
    EXPECT_EQ(find_id(world.state.transport.roads, needed.id), nullptr);
    EXPECT_TRUE(is_every_well_served(world.view(1)));
    EXPECT_GE((before - player(world).cash).dollars(),
              0.4 * 0.8 * path_length(world.state.transport.roads.back().points))
        << "$0.40 a metre at least";
    EXPECT_EQ(sim::validate(world.stage->setup, world.state), std::nullopt);
}

TEST(FairPlay, AnyoneMayTakeUpTheRoadsOfABankruptAndALeaseholderThoseOnItsLand) {
    sim::World world = county_at_work();
    world.state.companies[1].overdrawn_for = 1e3;
    world.state.companies[1].debt = Money::from(1e6);
    run(world, 1);
    ASSERT_TRUE(world.state.companies[1].standing.is_bankrupt);
    EXPECT_EQ(refusal_of(world, command::RemoveRoad{road_of(world, 1).id}), "");
    world.state.companies[2].cash = Money::from(1e4);
    const Place camp = world.view().camp();
    must(world, 2, command::BuildRoad{{camp + Place{120, 120}, camp + Place{170, 60}}});
    EXPECT_EQ(refusal_of(world, command::RemoveRoad{world.state.transport.roads.back().id}), "");
}

TEST(FairPlay, NoRouteToAWellCostsLessThanBuyingItOutright) {
    const sim::World start = level_world();
    const std::vector<RigType>& rigs = start.catalogue().rigs;
    Random dice{4};
    for (int round = 0; round < 12; ++round) {
        const bool preventer = round % 2 == 0;
        const Tier first = round % 3;
        const Place toward = open_country + Place{dice.unit() * rigs[first].slant * 300, 0};
        const auto drill = [&](Tier tier, bool fitted) {
            return command::Drill{rigs[tier].id, open_country.x, open_country.z, std::nullopt, fitted, toward, 300};
        };
        sim::World world = start;
        const bool fits_later = preventer && dice.chance(0.5);
        must(world, drill(first, preventer && !fits_later));
        if (fits_later) {
            must(world, command::FitPreventer{SiteId{1}});
        }
        for (Tier tier = first; tier + 1 < rigs.size();) {
            run(world, 11);
            tier += 1 + dice.below(rigs.size() - 1 - tier);
            must(world, command::Upgrade{SiteId{1}, rigs[tier].id});
        }
        EXPECT_GE(-player(world).books.equipment, quote(start.view(), drill(3, preventer)).cost.dollars()) << round;
    }
}

TEST(FairPlay, AnUpgradeInMidDeepeningPaysForTheBetterRigsDeepening) {
    sim::World world = flat_world({field_at({1000, 1000}, 100)});
    const SiteId well = sink_well(world, {1000, 1000});
    const Money plain = quote(world.view(), command::Upgrade{well, "titan"}).cost;
    must(world, command::Deepen{well});
    EXPECT_EQ((quote(world.view(), command::Upgrade{well, "titan"}).cost - plain).dollars(), 0.25 * (42'000 - 500));
}

/// The player's wells 1 and 3 and the rival's well 2 share a field, with a quota of 4 bbl/s agreed on well 1.
sim::World under_a_quota() {
    sim::World world = contested_world();
    world.state.fields.push_back(field_at({770, 600}, 500, 100'000, 9));
    world.bores.clear();
    must(world, 0, command::Drill{"example", 780, 650});
    run(world, 5);
    must(world, command::OfferQuota{SiteId{1}, SiteId{2}, 4});
    must(world, 1, command::Answer{world.state.county.last_offer, true});
    run(world, 1);
    return world;
}

TEST(FairPlay, AQuotaStaysWithItsFieldWhenTheWellThatAgreedItLeaves) {
    for (const Command& leaving : std::vector<Command>{command::Deepen{SiteId{1}}, command::Demolish{SiteId{1}}}) {
        sim::World world = under_a_quota();
        must(world, leaving);
        run(world, 5);
        EXPECT_NEAR(find_id(player(world).wells, SiteId{3})->debit, 4, 1e-3);
        EXPECT_NEAR(world.state.companies[1].wells[0].debit, 4, 1e-3);
        if (const Well* deepened = find_id(player(world).wells, SiteId{1})) {
            EXPECT_EQ(deepened->debit, 10) << "the field below is free";
        }
    }
}

TEST(FairPlay, AQuotaRestsWhileOneSideIsAwayAndBindsAgainOnItsReturn) {
    sim::World world = under_a_quota();
    must(world, command::Demolish{SiteId{1}});
    must(world, command::Demolish{SiteId{3}});
    run(world, 2);
    EXPECT_EQ(world.state.companies[1].wells[0].debit, 10);
    must(world, command::Drill{"example", 770, 600});
    run(world, 5);
    EXPECT_NEAR(player(world).wells[0].debit, 4, 1e-3);
}

TEST(FairPlay, AViewHoldsNoShareCode) {
    const sim::World world = sim::new_world(classic(123'456));
    EXPECT_THAT(world.stage->setup.briefing.share_code, HasSubstr("123456"));
    EXPECT_THAT(io::to_document(world.view().briefing).text(), testing::Not(HasSubstr("123456")));
}

} // namespace

} // namespace wildcatter::test
