#include "support/careers.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

namespace step = career_step;

Dollars price_of(const career::Career& career, const CareerStep& wanted) {
    return quote(career.view(), wanted).cost.dollars();
}

TEST(CareerTown, KeepsCashFromSeasonToSeason) {
    career::Career career = new_career();
    bring_home(career, 10'000, 3000);
    must(career, step::SettleWells{false});
    EXPECT_EQ(career.view().firm().cash, career.rules.plan(1).stake + 13'000);
}

TEST(CareerTown, PaysADwindlingRoyaltyOnWellsThatAreKept) {
    career::Career career = new_career();
    career.rules.figures.royalty = 0.5;
    career.rules.figures.dwindling = 0.6;
    bring_home(career, 50'000, 10'000);
    must(career, step::SettleWells{true});
    skip_to(career, 4, Phase::town);
    std::vector<Dollars> paid;
    for (const SeasonRecord& season : career.view().firm().seasons) {
        paid.push_back(season.sums.royalties + season.sums.wells);
    }
    EXPECT_THAT(paid, testing::ElementsAre(0, 5000, 3000, 1800));
}

TEST(CareerTown, MakesEachUpgradeRaiseThePriceOfTheRest) {
    career::Career career = career_at(1, Phase::town);
    career.rules.figures.dearer = 0.1;
    const Dollars listed = find_id(career.rules.upgrades, "pumps")->cost;
    must(career, step::BuyUpgrade{"bits"});
    must(career, step::BuyUpgrade{"governor"});
    EXPECT_NEAR(price_of(career, step::BuyUpgrade{"pumps"}), 1.21 * listed, 50);
}

TEST(CareerTown, ChangesNothingForAStepThatIsRefused) {
    career::Career career = career_at(1, Phase::town);
    const Hash before = career.hash();
    for (const CareerStep& refused :
         std::vector<CareerStep>{step::BuyUpgrade{"titan"}, step::BuyUpgrade{"none"}, step::Hire{"fighter"},
                                 step::Borrow{1e9}, step::Borrow{-5}, step::Repay{1}, step::BidForLot{0},
                                 step::BidForLease{0}, step::BuySurvey{999}, step::Sign{}, step::SettleWells{}}) {
        EXPECT_FALSE(career::take_step(career, 0, refused).allowed()) << refused.index();
    }
    EXPECT_EQ(career.hash(), before);
}

TEST(CareerTown, ChargesInterestAndRuinsACompanyThatCannotPay) {
    career::Career career = career_at(1, Phase::town);
    career.rules.figures.interest = 0.1;
    must(career, step::Borrow{5000});
    skip_to(career, 2, Phase::town);
    EXPECT_EQ(career.view().firm().seasons.back().sums.interest, -500);

    const Hash in_town = career.hash();
    skip_to(career, 3, Phase::lease);
    bring_home(career, -1e6);
    must(career, step::SettleWells{});
    EXPECT_EQ(career.state.phase, Phase::over);
    EXPECT_EQ(career.state.outcome_of(0), Outcome::lost);
    ASSERT_TRUE(career::go_back(career));
    EXPECT_EQ(career.hash(), in_town);
}

TEST(CareerTown, LetsACompanySurviveOneSeasonThatLosesItsWholeStake) {
    career::Career career = new_career();
    bring_home(career, -career.view().firm().stake);
    skip_to(career, 2, Phase::lease);
    EXPECT_EQ(career.state.outcome_of(0), Outcome::playing);
    EXPECT_GE(career.view().firm().stake, 2 * career::season_setup(career, 0).catalogue.rigs.front().cost);
}

TEST(CareerExchange, GivesEachLotToTheBestBidAndReturnsTheOthers) {
    career::Career career = career_at(3, Phase::town);
    Firm& firm = career.state.firms[0];
    const Dollars cash = firm.cash = 1e7;
    while (career.state.lots[2].leader != 0) {
        must(career, step::BidForLot{2});
    }
    EXPECT_EQ(firm.cash, cash - career.state.lots[2].price);
    must(career, step::LeaveTown{});
    EXPECT_EQ(firm.shares, career.rules.plan(3).lot);
}

TEST(CareerExchange, GivesTheCountyToWhoeverHoldsTheMostShares) {
    career::Career career = career_at(career_rules().last_season(), Phase::town);
    career.state.firms[0].cash = 1e9;
    career.state.firms[2].shares = 500;
    must(career, step::LeaveTown{});
    EXPECT_EQ(career.state.winner, 2);
}

TEST(CareerAuction, LeavesARivalWithAGrudgeAndOtherLandOnceItIsOutbid) {
    career::Career career = career_at(2, Phase::auction);
    career.state.firms[0].cash = 1e7;
    const LeaseId lease = career.state.firms[2].claim->lease;
    while (career.view().claimant(lease) != 0) {
        must(career, step::BidForLease{lease});
    }
    EXPECT_EQ(career.view().firm().cash, 1e7 - career.view().firm().claim->price);
    EXPECT_EQ(career.view(2).grudges_against(0), 1);
    EXPECT_NE(career.state.firms[2].claim.value().lease, lease);
    skip_to(career, 7, Phase::lease);
    EXPECT_EQ(career.view(2).grudges_against(0), 0) << "it is forgotten after four seasons";
}

TEST(CareerAuction, SellsSurveysThatAreTrueAndTellOfTheLeasesBeside) {
    double near = 0;
    double far = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        career::Career career = career_at(11, Phase::auction, seed);
        career.state.firms[0].cash = 1e9;
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            career::take_step(career, 0, step::BuySurvey{lease});
        }
        const auto richness = [&](LeaseId lease) {
            const Worked* worked = find_id(career.state.worked, lease);
            return worked != nullptr ? worked->richness : estimate_of(career.view(), lease).richness;
        };
        for (LeaseId lease = 0; lease < CareerRules::leases / 2; ++lease) {
            near += std::abs(richness(lease) - richness(lease + CareerRules::columns));
            far += std::abs(richness(lease) - richness(lease + 4 * CareerRules::columns));
        }
        career::play_phase(career, ai::BotKind::idle);
        EXPECT_EQ(career::season_setup(career, 0).richness, richness(career.view().firm().claim->lease));
    }
    EXPECT_LT(near, 0.8 * far);
}

TEST(CareerTown, StaysValidAndEndsWhateverStepsAreTaken) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        career::Career career = new_career(seed);
        Random dice{seed};
        for (int taken = 0; taken < 20'000 && career.state.phase != Phase::over; ++taken) {
            if (career.state.phase == Phase::lease) {
                bring_home(career, career.view().firm().stake * dice.uniform(-1, 12), 5000);
            }
            career::take_step(career, 0, random_step(career, dice));
            career.state.check();
            std::ranges::for_each(career.state.firms, &Firm::check);
        }
        EXPECT_EQ(career.state.phase, Phase::over);
    }
}

} // namespace

} // namespace wildcatter::test
