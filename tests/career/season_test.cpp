#include "support/careers.hpp"
#include "support/files.hpp"
#include "wildcatter/rules/goals/feats.hpp"

#include <set>

namespace wildcatter::test {

namespace {

TEST(CareerContent, IsAsLargeAsTheManualSays) {
    const CareerRules& rules = career_rules();
    std::set<Feat::Kind> bonuses;
    for (const SeasonPlan& plan : rules.seasons) {
        EXPECT_THAT(plan.minutes, AllOf(testing::Ge(8), testing::Le(12)));
        for (const Feat& bonus : plan.bonuses) {
            bonuses.insert(bonus.kind);
        }
    }
    EXPECT_EQ(rules.last_season(), 14);
    EXPECT_EQ(bonuses.size(), 12);
    EXPECT_EQ(rules.upgrades.size(), 27);
    EXPECT_EQ(rules.shares_from(1), 200);
}

TEST(CareerContent, NamesTheChangeThatAltersNothing) {
    const Scratch scratch;
    std::filesystem::copy(assets, scratch.path(), std::filesystem::copy_options::recursive);
    scratch.write("career.toml", replaced(contents(assets / "career.toml"), "rigs.cost * 0.85", "rigs.prise * 0.85"));
    EXPECT_THAT(complaint([&] { career::load_rules(scratch.path()); }),
                AllOf(HasSubstr("career.toml"), HasSubstr("rigs.prise")));
}

TEST(Season, BringsOneNewThingAtATime) {
    career::Career career = new_career();
    std::map<std::string, int> first;
    for (int season = 1; season <= career.rules.last_season(); ++season) {
        skip_to(career, season, Phase::lease);
        const WorldSetup setup = career::season_setup(career, 0);
        for (const auto& [thing, is_there] : {std::pair("radar", setup.briefing.offers(Toolkit::radar)),
                                              {"tanks", setup.briefing.offers(Toolkit::tank)},
                                              {"roads", setup.rules.haulage.has_value()},
                                              {"contracts", setup.rules.contracts.has_value()},
                                              {"blowouts", setup.rules.earth.has_value()},
                                              {"helicopter", setup.briefing.offers(Toolkit::helicopter)},
                                              {"better rigs", setup.catalogue.rigs.size() > 1}}) {
            if (is_there) {
                first.try_emplace(thing, season);
            }
        }
    }
    EXPECT_EQ(first,
              (std::map<std::string, int>{
                  {"radar", 2}, {"tanks", 3}, {"roads", 4}, {"contracts", 6}, {"blowouts", 9}, {"helicopter", 12}}));
}

TEST(Season, HasWhatWasBoughtAndLosesAHandAfterOne) {
    career::Career career = career_at(3, Phase::town);
    const RigType plain = career.base.catalogue.rigs.front();
    must(career, career_step::BuyUpgrade{"pumps"});
    must(career, career_step::BuyUpgrade{"rotary"});
    career.state.idle_hands = {"pumper"};
    must(career, career_step::Hire{"pumper"});
    skip_to(career, 4, Phase::lease);
    EXPECT_EQ(career::season_setup(career, 0).catalogue.rigs.back().id, "rotary");
    EXPECT_DOUBLE_EQ(career::season_setup(career, 0).catalogue.rigs.front().max_debit, plain.max_debit * 1.2 * 1.1);
    skip_to(career, 5, Phase::lease);
    EXPECT_DOUBLE_EQ(career::season_setup(career, 0).catalogue.rigs.front().max_debit, plain.max_debit * 1.2);
}

TEST(Season, GivesValidRulesWithEveryUpgradeAndHandInEveryRegion) {
    career::Career career = career_at(career_rules().last_season(), Phase::lease);
    Firm& firm = career.state.firms[0];
    std::ranges::transform(career.rules.upgrades, std::back_inserter(firm.upgrades), &Perk::id);
    std::ranges::transform(career.rules.hands, std::back_inserter(firm.hands), &Perk::id);
    for (const LeaseId lease : {0U, 11U, 84U, 95U}) {
        firm.claim->lease = lease;
        const WorldSetup setup = career::season_setup(career, 0);
        setup.check();
        EXPECT_EQ(setup.catalogue.rigs.size(), career.base.catalogue.rigs.size());
    }
}

TEST(Season, PutsTheRivalNextDoorOnTheMapAndInTheSameField) {
    career::Career career = career_at(3, Phase::lease);
    const std::array<LeaseId, 4> leases{13, 40, 14, 5};
    for (CompanyId company = 0; company < career_companies; ++company) {
        career.state.firms[company].claim->lease = leases.at(company);
    }
    EXPECT_EQ(career::season_setup(career, 1).rivalry.cast.size(), 0);
    game::Game game = career::game_of(career);
    EXPECT_EQ(game.view().rivals.name(1), career.state.firms[2].name);
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(*game.view().bell);
    const career::Takings takings = career::takings_of(game);
    EXPECT_GT(takings.neighbours_gain, 0);
    EXPECT_THAT(takings.wrongs, testing::Contains(Grudge::Kind::drank));
}

TEST(Season, HandicapsOnlyTheRivalsOnEasy) {
    const career::Career career = career::new_career(assets, career_rules(), 1, Skill::easy);
    const auto lift_of = [&](CompanyId company) {
        return career::season_setup(career, company).catalogue.rigs.front().max_debit;
    };
    EXPECT_DOUBLE_EQ(lift_of(0), 3);
    EXPECT_DOUBLE_EQ(lift_of(1), 1.8);
}

TEST(Season, CanBeCalledEarlyWithNothingLost) {
    const career::Career career = new_career();
    game::Game game = career::game_of(career);
    game.run_to(60);
    ASSERT_TRUE(game.submit(command::Retire{}).allowed());
    ASSERT_TRUE(game.is_over());
    EXPECT_EQ(career::takings_of(game).cash, career.view().firm().stake);
}

TEST(Season, HasABackerWhoHelpsOnlyACompanyWithNoWell) {
    game::Game game = career::game_of(new_career());
    for (int rig = 0; rig < 3; ++rig) {
        const Place site = rig_site_near(game.view(), game.view().terrain.clearings.at(rig % 2), 60).value();
        ASSERT_TRUE(game.submit(command::Drill{"cable", site.x, site.z}).allowed());
    }
    game.run_to(to_ticks(11));
    EXPECT_EQ(game.view().company.cash, Money::from(2000 - 3 * 600));
}

TEST(Feats, CountWhatTheirTitlesSay) {
    sim::World world = flat_world({field_at({400, 400}, 700), field_at({1000, 1000}, 80)});
    const auto value = [&](Feat::Kind kind) { return standing_in(world.view(), {kind}).value; };
    for (const Place place : {Place{400, 400}, {1000, 1000}}) {
        must(world, command::SetValve{sink_well(world, place), true});
    }
    run(world, 30);
    must(world, command::Sell{10});
    EXPECT_EQ(value(Feat::Kind::barrels), 10);
    EXPECT_NEAR(value(Feat::Kind::depth), 700, 1);
    EXPECT_EQ(value(Feat::Kind::hidden), 1);
    EXPECT_EQ(value(Feat::Kind::few_holes), 2);
    EXPECT_EQ(value(Feat::Kind::drain) + value(Feat::Kind::slant) + value(Feat::Kind::contract), 0);
    EXPECT_DOUBLE_EQ(value(Feat::Kind::price), world.view().company.books.sales / 10);
    EXPECT_TRUE(standing_in(world.view(), {Feat::Kind::few_holes, 1}).is_lost);
    EXPECT_TRUE(standing_in(world.view(), {Feat::Kind::few_holes, 2, 10}).is_met);
    EXPECT_DOUBLE_EQ(standing_in(world.view(), {Feat::Kind::few_holes, 2, 40}).share, 0.25);
}

TEST(DailyChallenge, IsTheSameAllDayAndHasAShareCodeForTheSameWorld) {
    const auto world_of = [](const Scenario& scenario) { return Hash{}.add(load_setup(assets, scenario)); };
    const Scenario today = daily_challenge("2026-12-30");
    EXPECT_EQ(world_of(from_share_code(load_setup(assets, today).briefing.share_code)), world_of(today));
    EXPECT_NE(world_of(daily_challenge("2026-12-31")), world_of(today));
}

TEST(Season, PaysABonusOfHalfWhatTheLeaseMadeWithinItsLimits) {
    // Season 12 has a stake of $110,000, so its bonus lies between $33,000 and $330,000.
    const career::Career before = career_at(12, Phase::lease);
    for (const auto& [cash, wells, bonus] :
         {std::tuple(24'000.0, 76'000.0, 50'000.0), {-5'000, 0, 33'000}, {2e6, 0, 330'000}}) {
        career::Career career = before;
        std::vector<career::Takings> takings;
        takings.reserve(career_companies);
        for (const Firm& firm : career.state.firms) {
            takings.push_back({.has_bonus = firm.is_player, .cash = firm.stake + cash, .wells = wells});
        }
        career::reckon(career, takings);
        EXPECT_EQ(career.state.firms[0].seasons.back().sums.bonus, bonus);
        EXPECT_EQ(career.state.firms[1].seasons.back().sums.bonus, 0);
    }
}

} // namespace

} // namespace wildcatter::test
