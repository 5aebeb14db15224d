#include "support/careers.hpp"
#include "support/files.hpp"
#include "wildcatter/io/archive.hpp"

#include <nlohmann/json.hpp>

namespace wildcatter::test {

namespace {

career::Career through_a_file(const career::Career& career) {
    const Scratch scratch;
    career::write_career(scratch / "a.wccareer", career);
    return career::read_career(scratch / "a.wccareer");
}

TEST(CareerFile, GivesTheSameHashWhereverItIsStoppedAndResumed) {
    career::Career straight = new_career(5);
    for (SeasonPlan& plan : straight.rules.seasons) {
        plan.minutes = 1;
    }
    career::Career stopped = straight;
    while (straight.state.season < 5 && straight.state.phase != Phase::over) {
        if (stopped.state.phase == Phase::lease) {
            game::Game game = career::game_of(stopped);
            game.hand_to_bot(ai::BotKind::expert);
            game.run_to(to_ticks(31.4));
            stopped.game = game.save();
        }
        stopped = through_a_file(stopped);
        career::play_phase(straight, ai::BotKind::expert);
        career::play_phase(stopped, ai::BotKind::expert);
        ASSERT_EQ(stopped.hash(), straight.hash())
            << "season " << straight.state.season << ", " << name_of(straight.state.phase);
    }
    EXPECT_EQ(straight.state.season, 5);
}

TEST(CareerFile, OpensWholeAsItsFirstVersionWroteIt) {
    const io::Path fixtures = source_folder / "tests/fixtures";
    career::Career career = career::read_career(fixtures / "career-v1.wccareer");
    EXPECT_EQ(career::make_report(career).json(), io::Json::parse(contents(fixtures / "career-v1.json")));
    career::play_phase(career, ai::BotKind::idle);
    EXPECT_FALSE(career::game_of(career).is_over());
}

TEST(CareerFile, IsRefusedWithItsNameAndTheCauseWhenItIsDamaged) {
    const Scratch scratch;
    career::write_career(scratch / "good", career_at(3, Phase::town));
    const std::string good = contents(scratch / "good");
    const auto refusal = [&](std::string_view bytes) {
        return complaint([&] { career::read_career(scratch.write("bad.wccareer", bytes)); });
    };
    const auto with = [&](const char* pointer, const io::Json& value) {
        io::Document document = io::unpack(good);
        document.json()[io::Json::json_pointer(pointer)] = value;
        return refusal(io::pack(document));
    };
    EXPECT_THAT(refusal(good.substr(0, good.size() / 2)), HasSubstr("bad.wccareer"));
    EXPECT_THAT(refusal(contents(source_folder / "tests/fixtures/v2.wcsave")), HasSubstr("wildcatter-career"));
    EXPECT_THAT(with("/version", 99), HasSubstr("99"));
    EXPECT_THAT(with("/state/season", 19), HasSubstr("past the last"));
    EXPECT_THAT(with("/state/phase", "lease"), HasSubstr("no lease"));
    EXPECT_THAT(with("/state/phase", "auction"), HasSubstr("no lease"));
    EXPECT_THAT(with("/state/firms/0/seasons/0/sums/bonus", 1e300), HasSubstr("bonus"));
    EXPECT_THAT(with("/state/phase", "reckoning"), HasSubstr("saved game"));
    EXPECT_THAT(with("/state/lots/0/leader", 4), HasSubstr("no company"));
    EXPECT_THAT(with("/state/firms/1/cash", -1), HasSubstr("cash"));
}

} // namespace

} // namespace wildcatter::test
