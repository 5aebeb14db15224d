#include "support/worlds.hpp"
#include "wildcatter/core/maths.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

sim::Span span_through(const sim::Gaussian& gaussian, Point from, Point to) {
    return sim::spans_inside(std::span(&gaussian, 1), 0.5, from, to).at(0);
}

TEST(Field, IsEnteredAndLeftAsInTheWorkedExample) {
    const sim::Gaussian gaussian = lens({0, 0}, 100);
    EXPECT_NEAR(span_through(gaussian, {0, 0, 0}, {0, -500, 0}).entry, 100 - 17.661, 0.002);
    EXPECT_NEAR(span_through(gaussian, {0, 0, 0}, {0, -500, 0}).exit, 100 + 17.661, 0.002);
    EXPECT_NEAR(span_through(gaussian, {60, 0, 0}, {60, -500, 0}).entry, 100 - 15.990, 0.002);
    EXPECT_TRUE(sim::spans_inside(std::span(&gaussian, 1), 0.5, {142, 0, 0}, {142, -500, 0}).empty());
}

TEST(Field, IsTurnedAboutTheVerticalByItsYaw) {
    sim::Gaussian gaussian = lens({0, 0}, 0);
    gaussian.yaw = 0.7;
    const double u = 50 * std::cos(0.7) + 30 * std::sin(0.7);
    const double w = -50 * std::sin(0.7) + 30 * std::cos(0.7);
    EXPECT_NEAR(gaussian.at({50, 6, 30}), std::exp(-(u * u / 14'400 + 36.0 / 225 + w * w / 6400) / 2), 1e-12);
}

TEST(Field, IsCrossedByAnyStraightLineWhereAFineWalkFindsIt) {
    Random dice{3};
    int crossed = 0;
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<sim::Gaussian> group;
        for (int member = 0; member < 3; ++member) {
            group.push_back(lens({dice.uniform(-150, 150), dice.uniform(-90, 90)}, 100));
            group.back().centre.y -= dice.uniform(0, 90);
            group.back().yaw = dice.uniform(0, 3);
        }
        const Point from{dice.uniform(-250, 250), 0, dice.uniform(-150, 150)};
        const Point to{dice.uniform(-250, 250), -300, dice.uniform(-150, 150)};
        std::vector<Metres> edges;
        const int steps = static_cast<int>(distance(from, to) / 0.05);
        for (int step = 0; step < steps; ++step) {
            const Point at = from + (to - from) * (static_cast<double>(step) / steps);
            if ((group[0].at(at) + group[1].at(at) + group[2].at(at) > 0.5) != (edges.size() % 2 == 1)) {
                edges.push_back(distance(from, at));
            }
        }
        const std::vector<sim::Span> spans = sim::spans_inside(group, 0.5, from, to);
        ASSERT_EQ(2 * spans.size(), edges.size());
        for (std::size_t i = 0; i < spans.size(); ++i, ++crossed) {
            EXPECT_NEAR(spans[i].entry, edges[2 * i], 0.1);
            EXPECT_NEAR(spans[i].exit, edges[2 * i + 1], 0.1);
        }
    }
    EXPECT_GT(crossed, 20);
}

TEST(Field, IsFoundByALineThatOnlyGrazesIt) {
    // Two in one place sum to one that peaks at 0.505, which passes 0.5 within sqrt(2 ln 1.01) sigmas of its middle.
    const sim::Gaussian half{{0, -100, 0}, {120, 15, 80}, 0, 0.2525};
    const Metres reach = 15 * std::sqrt(2 * std::log(1.01));
    for (int start = 0; start < 60; ++start) {
        const std::vector<sim::Span> spans =
            sim::spans_inside(std::array{half, half}, 0.5, {0, -1.0 * start, 0}, {0, -300, 0});
        ASSERT_EQ(spans.size(), 1);
        EXPECT_NEAR(spans[0].entry, 100 - start - reach, 1e-3);
        EXPECT_NEAR(spans[0].exit, 100 - start + reach, 1e-3);
    }
}

TEST(Field, HasTheVolumeOfTheWorkedExampleAndCountsOverlapsOnce) {
    const sim::Gaussian gaussian = lens({0, 0}, 100);
    EXPECT_NEAR(sim::enclosed_volume(std::array{gaussian}, 0.5), 984'542, 1000);
    // Two in one place are one of twice the amplitude: an ellipsoid of sqrt(2 ln 4) sigmas.
    const double doubled = 4 * maths::pi / 3 * 120 * 15 * 80 * std::pow(2 * std::log(4), 1.5);
    EXPECT_NEAR(sim::enclosed_volume(std::array{gaussian, gaussian}, 0.5) / doubled, 1, 0.005);
}

TEST(Field, MergesNeighboursUnder399Point6MetresApartAndTransitively) {
    EXPECT_TRUE(sim::merges(lens({0, 0}, 100), lens({399.5, 0}, 100), 0.5));
    EXPECT_FALSE(sim::merges(lens({0, 0}, 100), lens({399.7, 0}, 100), 0.5));
    const auto groups = sim::merge_neighbours(
        std::array{lens({0, 0}, 100), lens({780, 0}, 100), lens({1300, 0}, 100), lens({390, 0}, 100)}, 0.5);
    ASSERT_EQ(groups.size(), 2);
    EXPECT_EQ(groups[0].size(), 3);
}

} // namespace

} // namespace wildcatter::test
