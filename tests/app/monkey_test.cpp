#include "support/monkey.hpp"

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

} // namespace

} // namespace wildcatter::test
