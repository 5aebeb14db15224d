#include "support/careers.hpp"
#include "support/player.hpp"
#include "wildcatter/game/scores.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

const CareerState& state_of(Player& player) {
    return player.application().career()->state;
}

void click_through(Player& player, std::initializer_list<std::string> controls) {
    for (const std::string& control : controls) {
        player.click(control);
        player.settle();
    }
}

career::Career stored_career(const Scratch& home) {
    return career::read_career(io::list_files(home / "careers", career::career_extension).at(0));
}

TEST(CareerPlay, GoesRoundASeasonByMouseAndIsSavedAtEveryStep) {
    const Scratch home;
    Player player(home, career_at(3, Phase::town));
    const auto take = [&](std::initializer_list<std::string> controls) {
        const Hash before = player.application().career()->hash();
        click_through(player, controls);
        EXPECT_NE(player.application().career()->hash(), before) << *controls.begin();
        EXPECT_EQ(stored_career(home).hash(), player.application().career()->hash()) << *controls.begin();
    };
    click_through(player, {"Workshop door"});
    player.wheel(player.control("Buy governor").centre(), -3);
    take({"Buy rotary"});
    take({"Back", "Bank", "Borrow"});
    take({"Repay"});
    take({"Back", "Saloon", "Hire " + state_of(player).idle_hands.front()});
    take({"Rumour"});
    take({"Back", "Exchange", "Bid 1"});
    take({"Back", "Leave town"});
    take({"Go on", "Lease " + lease_name(state_of(player).firms[0].words.back().id), "Bid"});
    while (!state_of(player).firms[0].claim) {
        take({"Bid"});
    }
    take({"Sign"});
    EXPECT_EQ(player.view().catalogue.rigs.back().id, "rotary");
    take({"Begin", "End season", "End season"});
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Season 4 is over"), HasSubstr("Bonus missed")));
    EXPECT_GT(state_of(player).firms[1].seasons.back().profit(), 0) << "a rival's season is played to its bell";
    take({"Sell wells"});
    EXPECT_THAT(player.text(), HasSubstr("After season 4 of 14"));
}

TEST(CareerPlay, ContinuesInMidSeasonBesideAnotherCareer) {
    const Scratch home;
    Hash world;
    {
        Player player(home, std::nullopt);
        click_through(player, {"Career", "Start a career", "Go on", "Begin", "Menu", "Title menu", "Career", "Hard",
                               "Start a career", "Go on", "Begin"});
        player.application().match().game()->run_to(to_ticks(20));
        click_through(player, {"Menu", "Quit"});
        world = player.application().match().world().hash();
    }
    EXPECT_EQ(io::list_files(home / "careers", career::career_extension).size(), 2);
    Player player(home, std::nullopt);
    click_through(player, {"Continue"});
    EXPECT_EQ(state_of(player).difficulty, Skill::hard);
    EXPECT_EQ(player.application().match().world().hash(), world);
    click_through(player, {"Resume", "Menu", "Title menu", "Career", "Continue career 2"});
    EXPECT_EQ(state_of(player).difficulty, Skill::normal);
}

TEST(CareerPlay, KeepsAToolInHandToBuildSeveral) {
    const Scratch home;
    Player player(home, new_career());
    click_through(player, {"Go on", "Begin", "Rig", "Build several"});
    for (const Place seep : std::span(player.view().terrain.clearings).first(2)) {
        player.move(player.pixel_of(seep));
        player.click(player.pixel_of(seep));
    }
    EXPECT_EQ(player.company().wells.size(), 2);
    EXPECT_EQ(player.desk().tools.tool(), present::Tool::rig);
}

TEST(CareerPlay, LooksBackOnAWinAndOffersAHarderCounty) {
    career::Career career = career_at(14, Phase::lease);
    career.state.firms[0].shares = 150;
    bring_home(career, 3e6);
    skip_to(career, 14, Phase::over);
    const Scratch home;
    Player player(home, career);
    EXPECT_THAT(player.text(), HasSubstr("The county is yours!"));
    click_through(player, {"Look back"});
    EXPECT_THAT(player.text(),
                AllOf(HasSubstr("0 of 14"), HasSubstr("fourteen volumes"), HasSubstr("Try a harder county")));
    click_through(player, {"Another career"});
    EXPECT_EQ(state_of(player).season, 1);
    EXPECT_EQ(state_of(player).difficulty, Skill::hard);
    EXPECT_EQ(state_of(player).firms[0].name, "Player");
}

TEST(CareerPlay, OffersARuinedPlayerTheSeasonAgain) {
    career::Career career = career_at(3, Phase::lease);
    bring_home(career, -1e6);
    must(career, career_step::SettleWells{});
    const Scratch home;
    Player player(home, career);
    EXPECT_THAT(player.text(), HasSubstr("You are ruined"));
    click_through(player, {"Go back"});
    EXPECT_THAT(player.text(), HasSubstr("After season 2 of 14"));
}

TEST(CareerPlay, IsNotLeftUnsavedWithoutAsking) {
    const Scratch home;
    home.write("careers", "");
    Player player(home, career_at(1, Phase::town));
    click_through(player, {"Menu", "Title menu"});
    EXPECT_EQ(player.application().screen(), ui::Screen::unsaved);
    std::filesystem::remove(home / "careers");
    click_through(player, {"Try again"});
    EXPECT_EQ(player.application().screen(), ui::Screen::title);
    EXPECT_EQ(stored_career(home).state.phase, Phase::town);
}

TEST(CareerPlay, StaysOpenWhenADamagedCareerIsDropped) {
    const Scratch home;
    Player player(home, career_at(1, Phase::town));
    player.drop(home.write("bad.wccareer", "nonsense"));
    EXPECT_THAT(player.text(), AllOf(HasSubstr("bad.wccareer"), HasSubstr("After season 1")));
}

TEST(DailyChallenge, KeepsTheBestOfTheDay) {
    const Scratch home;
    Player player(home, std::nullopt);
    click_through(player, {"Daily challenge", "Play"});
    game::Game& game = *player.application().match().game();
    game.hand_to_bot(ai::BotKind::seeps);
    game.run_to(*game.view().bell);
    player.settle();
    const std::vector<DailyBest> bests = game::read_progress(home / "progress.json").dailies;
    ASSERT_EQ(bests.size(), 1);
    EXPECT_EQ(daily_challenge(bests[0].id).seed, game.world().stage->setup.seed);
    EXPECT_EQ(bests[0].worth, game.view().company.standing.worth.dollars());
}

TEST(CareerPlay, SkipsAheadToTheBellAndRenewsItsOrdersNextSeason) {
    const Scratch home;
    {
        Player player(home, career_at(3, Phase::lease), {1024, 600});
        click_through(player, {"Begin"});
        const MarketRules buyer = player.view().rules.markets.front();
        player.desk().order(player.view(), command::PlaceOrder{1.25 * buyer.anchor, 0, buyer.id});
        player.click("Odds");
        player.click("Skip ahead");
        const Tick before = player.view().tick;
        player.wait(1);
        EXPECT_EQ(player.view().tick - before, 60 * ticks_per_second);
        player.click("Normal speed");
        EXPECT_EQ(player.desk().clock.rate(), 1);
        player.click("Skip ahead");
        player.wait(to_seconds(player.view().bell.value()) / 60);
        player.settle();
        EXPECT_EQ(state_of(player).phase, Phase::reckoning);
        player.settle();
    }
    Player player(home, career_at(6, Phase::lease), {1024, 600});
    click_through(player, {"Begin"});
    EXPECT_TRUE(player.desk().shows_odds);
    ASSERT_EQ(player.company().orders.size(), 1);
    EXPECT_NEAR(player.company().orders[0].above, 1.25 * player.view().rules.markets.front().anchor, 0.01);
}

TEST(CareerPlay, BidsUpToALimitInOnePress) {
    const Scratch home;
    career::Career career = career_at(9, Phase::town);
    career.state.firms[0].cash = 1e8;
    for (Firm& rival : std::span(career.state.firms).subspan(1)) {
        rival.cash = 1e6;
    }
    must(career, career_step::BidForLot{0});
    const auto lot = std::ranges::find_if(career.state.lots, [](const ShareLot& one) { return one.leader > 0U; });
    ASSERT_NE(lot, career.state.lots.end());
    const auto index = static_cast<std::size_t>(lot - career.state.lots.begin());
    const Money limit = Money::from(1.5 * quote(career.view(), career_step::BidForLot{index}).cost.dollars());
    career::Career by_hand = career;
    for (Quote next; (next = quote(by_hand.view(), career_step::BidForLot{index})).allowed() && next.cost <= limit;) {
        must(by_hand, career_step::BidForLot{index});
    }
    Player player(home, career, {1024, 600});
    click_through(player, {"Exchange", "Bid up " + std::to_string(index + 1)});
    player.wait(3);
    EXPECT_NE(by_hand.hash(), career.hash());
    EXPECT_EQ(player.application().career()->hash(), by_hand.hash());
}

} // namespace

} // namespace wildcatter::test
