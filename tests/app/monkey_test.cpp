#include "support/monkey/grounds.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(RandomInput, BreaksNothing) {
    const Scratch home;
    Player player(home, app::showcase_game(assets, 200), {640, 375});
    Random dice{3};
    for (int input = 0; input < 250; ++input) {
        ASSERT_EQ(monkey_around(player, dice), "") << "at input " << input;
    }
}

class RandomInputElsewhere : public testing::TestWithParam<Grounds> {};

TEST_P(RandomInputElsewhere, BreaksNothing) {
    MonkeyGrounds grounds(GetParam(), {640, 375}, true);
    Random dice{3};
    for (int input = 0; input < 60; ++input) {
        ASSERT_EQ(grounds.take_turn(dice), "") << "at input " << input;
    }
}

INSTANTIATE_TEST_SUITE_P(Grounds, RandomInputElsewhere,
                         testing::Values(Grounds::town, Grounds::raiding, Grounds::editor, Grounds::network));

} // namespace

} // namespace wildcatter::test
