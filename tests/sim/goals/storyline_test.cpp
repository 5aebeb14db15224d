#include "support/editing.hpp"
#include "support/match.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/rules/goals/feats.hpp"
#include "wildcatter/rules/goals/goals.hpp"

namespace wildcatter::test {

namespace {

using Figure = Condition::Kind;

sim::World with_events(std::vector<TimedEvent> events, std::optional<Goal> goal = std::nullopt) {
    return flat_world({field_at({1000, 1000}, 100, 2000)}, [&](WorldSetup& setup) {
        setup.events = std::move(events);
        setup.goal = std::move(goal);
    });
}

std::vector<std::string> telegrams_of(const sim::World& world, CompanyId company = 0) {
    std::vector<std::string> texts;
    for (const auto& happening : world.state.companies[company].storyline.happenings) {
        texts.push_back(happening.text);
    }
    std::erase(texts, "");
    return texts;
}

TEST(Storyline, AnEventComesOnceAsSoonAsItsConditionsHold) {
    sim::World world = with_events({{.text = "First oil", .cash = 40, .when = {{Figure::lifted}}},
                                    {.text = "Half gone", .when = {{Figure::field_gone, 50}}},
                                    {.text = "Poor", .when = {{.kind = Figure::cash, .below = 500}}}});
    const SiteId well = sink_well(world, {1000, 1000});
    run(world, 5);
    EXPECT_THAT(telegrams_of(world), testing::IsEmpty());
    must(world, command::SetValve{well, true});
    run(world, 3);
    EXPECT_THAT(telegrams_of(world), testing::ElementsAre("First oil"));
    while (telegrams_of(world).size() == 1) {
        ASSERT_LT(player(world).oil.extracted.barrels(), 1000 + 2 * player(world).wells.front().debit);
        run(world, 1);
    }
    EXPECT_GE(player(world).oil.extracted.barrels(), 1000);
    EXPECT_EQ(player(world).books.telegrams, 40);
    player(world).cash = Money::from(500);
    EXPECT_FALSE(standing_in(world.view(), world.stage->setup.events[2].when[0]).is_met) << "below is not at";
    player(world).cash = Money::from(499);
    run(world, 1);
    EXPECT_THAT(telegrams_of(world), testing::ElementsAre("First oil", "Half gone", "Poor"));
}

const std::vector<TimedEvent> loan_offer{
    {.at = 2, .text = "Borrow?", .choices = {{"Yes", "yes", 700, 1000}, {"No", "no"}}},
    {.at = 10, .text = "Pay up", .after = "yes", .debt = -400},
    {.text = "Wise", .after = "no"}};

TEST(Storyline, AnAnswerHasItsEffectsAndLeadsOnlyToWhatComesAfterIt) {
    sim::World world = with_events(loan_offer);
    EXPECT_EQ(quote(world.view(), command::Reply{0, 0}).reason.id, "no_telegram_waits");
    run(world, 3);
    EXPECT_EQ(quote(world.view(), command::Reply{1, 0}).reason.id, "no_telegram_waits");
    EXPECT_EQ(quote(world.view(), command::Reply{0, 2}).reason.id, "no_such_answer");
    const Money cash = player(world).cash;
    must(world, command::Reply{0, 0});
    EXPECT_EQ(player(world).cash - cash, Money::from(700));
    EXPECT_EQ(player(world).debt, Money::from(1000));
    EXPECT_EQ(player(world).books.telegrams, 700 - 1000);
    run(world, 9);
    EXPECT_THAT(telegrams_of(world), testing::ElementsAre("Borrow?"));
    run(world, 1);
    EXPECT_THAT(telegrams_of(world), testing::ElementsAre("Borrow?", "Pay up"));
    EXPECT_NEAR(player(world).debt.dollars(), 600, 5) << "with ten seconds of interest at most";
}

TEST(Storyline, SilenceForAMinuteIsTheLastAnswer) {
    sim::World world = with_events(loan_offer);
    run(world, 61);
    EXPECT_TRUE(player(world).storyline.question);
    run(world, 1);
    EXPECT_THAT(telegrams_of(world), testing::ElementsAre("Borrow?", "Wise"));
    EXPECT_EQ(player(world).debt, Money{});
}

TEST(Storyline, ForgivesNoMoreThanIsOwed) {
    sim::World world = with_events({{.at = 1, .text = "Forgiven", .debt = -900}});
    const Money cash = player(world).cash;
    run(world, 1);
    EXPECT_EQ(std::pair(player(world).cash, player(world).debt), std::pair(cash, Money{}));
}

TEST(Storyline, ComesToEachPlayerByItsOwnFiguresAndToNoRival) {
    sim::World world = sim::new_world(from_text("players = 2\nrivals = 1\nevents = [{ text = \"Rich\", price = 2, when "
                                                "= [{ kind = \"cash\", target = 5000 }] }]"));
    give_cash(world, 1, 9000);
    give_cash(world, 2, 9000);
    run(world, 1);
    EXPECT_THAT(telegrams_of(world, 0), testing::IsEmpty());
    EXPECT_THAT(telegrams_of(world, 1), testing::ElementsAre("Rich"));
    EXPECT_THAT(telegrams_of(world, 2), testing::IsEmpty());
    give_cash(world, 0, 9000);
    run(world, 1);
    EXPECT_THAT(telegrams_of(world, 0), testing::ElementsAre("Rich"));
    EXPECT_NEAR(world.view().market.price, 10, 2) << "doubled once, not twice";
}

TEST(Storyline, NewsForOneBuyerLeavesTheOtherAloneAndPasses) {
    game::Game game(
        from_text("rivals = 0\nevents = [{ at = 1, text = \"Navy\", buyer = \"railhead\", price = 2, lasts = 20 }]\n"
                  "[tweaks]\nnews = false\nmarkets.town.sigma = 0\nmarkets.railhead.sigma = 0"));
    WorldSetup uneventful = game.world().stage->setup;
    uneventful.events.clear();
    game::Game quiet(uneventful);
    quiet.run_to(to_ticks(20));
    game.run_to(to_ticks(20));
    EXPECT_EQ(game.view().markets[0].price, quiet.view().markets[0].price);
    EXPECT_NEAR(game.view().markets[1].price, 13.6, 0.1);
    game.run_to(to_ticks(240));
    EXPECT_NEAR(game.view().markets[1].price, 6.8, 0.1);
}

TEST(Storyline, HoldingOutWinsUnlessALimitIsPassedFirst) {
    const Goal goal{.all = {{Figure::time, 30}}, .keep = {{.kind = Figure::debt, .below = 100}}};
    sim::World world = with_events({}, goal);
    sim::World spendthrift = world;
    run(world, 29);
    EXPECT_EQ(world.view().outcome, Outcome::playing);
    run(world, 1);
    EXPECT_EQ(world.view().outcome, Outcome::won);

    must(spendthrift, command::Borrow{100});
    run(spendthrift, 1);
    EXPECT_EQ(spendthrift.view().outcome, Outcome::lost);
    EXPECT_EQ(defeat_of(spendthrift.view()), Defeat::broke_terms);
}

TEST(Storyline, WithNoTimesTheMedalGoesByTheOptionalGoals) {
    const auto by = [](Seconds time) {
        return TimedEvent{.text = "Done", .when = {{Figure::time, time}}, .optional_goal = true};
    };
    sim::World world = with_events({by(2), by(4), by(6)}, Goal{1e6});
    for (const Medal medal : {Medal::bronze, Medal::silver, Medal::gold}) {
        run(world, 2);
        EXPECT_EQ(medal_earned(world.view()), medal);
    }
}

TEST(Storyline, CountsATakeover) {
    sim::World world = open_match();
    const Condition one{Figure::takeovers};
    buy_blocks(world, 1, 2, majority);
    EXPECT_FALSE(standing_in(world.view(1), one).is_met);
    run(world, world.rules().shares->countdown + 2);
    EXPECT_TRUE(standing_in(world.view(1), one).is_met);
    EXPECT_FALSE(standing_in(world.view(0), one).is_met);
}

TEST(Storyline, IsHeldBySavesAndReplaysAndAnsweredByTheExpert) {
    game::Game game(from_text(eventful_scenario));
    game.run_to(to_ticks(20));
    ASSERT_TRUE(game.view().company.storyline.question);
    game::Game twin(game::save_from(game::save_document(game.save())));
    for (game::Game* one : {&game, &twin}) {
        one->hand_to_bot(ai::BotKind::expert);
        one->run_to(to_ticks(60));
    }
    EXPECT_EQ(twin.world().hash(), game.world().hash());
    EXPECT_FALSE(game.view().company.storyline.question);
    EXPECT_EQ(find_id(game.view().company.storyline.happenings, "taken"), nullptr) << "it would owe more than it got";
    game::Playback playback(game::replay_from(game::replay_document(game.replay())));
    while (!playback.finished()) {
        playback.step();
    }
    EXPECT_EQ(playback.world().hash(), game.world().hash());

    game::Save damaged = game.save();
    damaged.state.companies[0].storyline.happenings[0].event = 3;
    EXPECT_THAT(complaint([&] { game::save_from(game::save_document(damaged)); }), HasSubstr("an event has happened"));
}

} // namespace

} // namespace wildcatter::test
