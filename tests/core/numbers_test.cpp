#include "wildcatter/core/format.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/noise.hpp"
#include "wildcatter/core/random.hpp"
#include "wildcatter/core/series.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Maths, AgreesWithTheSystemLibrary) {
    Random dice{1};
    for (int trial = 0; trial < 5000; ++trial) {
        const double x = dice.uniform(-50, 50);
        ASSERT_NEAR(maths::exp(x) / std::exp(x), 1, 1e-13);
        ASSERT_NEAR(maths::rough_exp(-std::abs(x)) / std::exp(-std::abs(x)), 1, 1e-6);
        ASSERT_NEAR(maths::log(std::exp(x)), x, 1e-12);
        ASSERT_NEAR(maths::sin(x), std::sin(x), 1e-12);
        ASSERT_NEAR(maths::cos(x), std::cos(x), 1e-12);
        ASSERT_NEAR(maths::pow(1.7, x) / std::pow(1.7, x), 1, 1e-12);
    }
}

TEST(Random, IsSplitMix64) {
    Random dice{0};
    EXPECT_EQ(dice.bits(), 0xE220A8397B1DCDAFULL);
    EXPECT_EQ(dice.bits(), 0x6E789E6AA1B965F4ULL);
    EXPECT_NE(derive_seed(1, "market"), derive_seed(1, "radar"));
}

TEST(Noise, IsZeroOnTheLatticeAndSmoothBetween) {
    EXPECT_EQ(perlin(3, {4, -2, 9}), 0);
    Random dice{2};
    double largest = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Point at{dice.uniform(-9, 9), dice.uniform(-9, 9), dice.uniform(-9, 9)};
        ASSERT_NEAR(perlin(3, at), perlin(3, at + Point{1e-3, 1e-3, 1e-3}), 0.01);
        largest = std::max(largest, std::abs(perlin(3, at)));
    }
    EXPECT_GT(largest, 0.5);
    EXPECT_LT(largest, 1.1);
}

TEST(Money, SaturatesAndStaysLegible) {
    const Money past_32_bits = Money::from(21'474'836.47) + Money{1};
    EXPECT_EQ(past_32_bits.cents, 2'147'483'648);
    EXPECT_EQ(format_money(past_32_bits), "$21.5M");
    const Money most = Money::from(1e300);
    EXPECT_EQ((most + most).cents, Money::max_cents);
    EXPECT_EQ((-most - most).cents, -Money::max_cents);
    EXPECT_EQ(format_money(most), "$90.0T");
}

TEST(Format, WritesFiguresAsAPlayerReadsThem) {
    EXPECT_EQ(format_money(Money::from(12'480.99)), "$12,480");
    EXPECT_EQ(format_money(Money::from(-31)), "-$31");
    EXPECT_EQ(format_price(6.2), "$6.20");
    EXPECT_EQ(format_barrels(1240.9), "1,240 bbl");
    EXPECT_EQ(format_duration(245), "4:05");
    EXPECT_EQ(format_duration(3845), "1:04:05");
}

TEST(Share, RoundsExactlyEvenAtTheLimit) {
    const Share third{Oil{1}, Oil{3}};
    EXPECT_EQ(third.rounded_down(Oil{10}).microbarrels, 3);
    EXPECT_EQ(third.rounded_up(Oil{10}).microbarrels, 4);
    const Oil most = Oil::from(Oil::limit);
    EXPECT_EQ((Share{most - Oil{1}, most}.rounded_down(most)), most - Oil{1});
}

TEST(Series, KeepsAWholeHistoryInBoundedMemory) {
    Series series;
    for (int second = 0; second < 5000; ++second) {
        series.offer(second);
    }
    ASSERT_LE(series.values.size(), Series::capacity);
    ASSERT_GE(series.values.size(), Series::capacity / 2);
    for (std::size_t i = 0; i < series.values.size(); ++i) {
        ASSERT_EQ(series.values[i], static_cast<float>(i * series.stride));
    }
}

TEST(Path, IsMeasuredAlongItsCorners) {
    const std::vector<Place> path{{0, 0}, {30, 40}, {30, 140}};
    EXPECT_EQ(path_length(path), 150);
    EXPECT_EQ(along_path(path, 100), (Place{30, 90}));
    EXPECT_EQ(along_path(path, 999), path.back());
    EXPECT_DOUBLE_EQ(closest_approach(path, {50, 100}).along, 110);
    EXPECT_DOUBLE_EQ(closest_approach(path, {50, 100}).gap, 20);
}

TEST(Format, ShortensMoneyToThreeFigures) {
    for (const auto& [dollars, text] : {std::pair(9999.0, "$9,999"),
                                        {40'560, "$40.6k"},
                                        {-188'280, "-$188k"},
                                        {999'700, "$1M"},
                                        {2'240'614, "$2.24M"}}) {
        EXPECT_EQ(format_money_briefly(Money::from(dollars)), text);
    }
}

} // namespace

} // namespace wildcatter::test
