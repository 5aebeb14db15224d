#include "present/scene/render_scale.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

/// On a machine whose frame costs `fixed`, and `pixels` more at full size. Returns how often the scale changed.
int draw_frames(present::RenderScale& scale, int frames, Seconds fixed, Seconds pixels, int rate = 30) {
    int changes = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const float share = scale.share();
        const Seconds hitch = frame % 20 == 0 ? 0.5 : 0;
        scale.note(fixed + pixels * share * share + hitch, rate);
        changes += static_cast<int>(scale.share() != share);
    }
    return changes;
}

TEST(RenderScale, SettlesOnTheLargestSizeThatHoldsTheRateAndComesBack) {
    present::RenderScale scale;
    // 10 + 44 ms at full size, 41 at 0.84, and 32 at 0.71: the first within a thirtieth of a second.
    EXPECT_EQ(draw_frames(scale, 600, 0.010, 0.044), 2);
    EXPECT_NEAR(scale.share(), 0.7071, 1e-4);
    EXPECT_EQ(draw_frames(scale, 600, 0.005, 0.015), 2);
    EXPECT_EQ(scale.share(), 1);
}

TEST(RenderScale, StopsAtHalfSizeAndIsFullAtOnceWhenTurnedOff) {
    present::RenderScale scale;
    draw_frames(scale, 600, 0.010, 0.400);
    EXPECT_FLOAT_EQ(scale.share(), 0.5F);
    draw_frames(scale, 1, 0.010, 0.400, 0);
    EXPECT_EQ(scale.share(), 1);
}

TEST(RenderScale, StaysSharpWhereFewerPixelsDoNotHelp) {
    present::RenderScale scale;
    EXPECT_EQ(draw_frames(scale, 1500, 0.060, 0.002), 5);
    EXPECT_EQ(scale.share(), 1);
}

} // namespace

} // namespace wildcatter::test
