#include "wildcatter/rules/market/market.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

TEST(Selling, MatchesTheWorkedExamples) {
    struct Example {
        double depth, growth, price, sold, amount, revenue, price_after;
    };
    for (const Example& row : {Example{100, 1, 5, 0, 50, 202.73, 3.3333},
                               {100, 1, 5, 0, 1000, 1404.72, 1},
                               {100, 1, 5, 1000, 1000, 3556.45, 2.6190},
                               {2000, 0.05, 6, 20'000, 1500, 7095.26, 3.6616}}) {
        const Sale sale = preview_sale({.depth = row.depth, .depth_growth = row.growth},
                                       {.price = row.price, .sold = Oil::from(row.sold)}, row.amount);
        EXPECT_NEAR(sale.revenue, row.revenue, 0.005);
        EXPECT_NEAR(sale.price_after, row.price_after, 0.00005);
    }
}

TEST(Selling, EarnsWhatBarrelByBarrelIntegrationDoes) {
    for (const double growth : {0.001, 0.05, 0.5, 1.0}) {
        constexpr int lots = 200'000;
        constexpr double lot = 3000.0 / lots;
        double price = 9;
        double revenue = 0;
        for (int sold = 0; sold < lots; ++sold) {
            revenue += price * lot;
            price = std::max(1.0, price * (1 - lot / (700 + growth * (250 + sold * lot))));
        }
        const Sale sale =
            preview_sale({.depth = 700, .depth_growth = growth}, {.price = 9, .sold = Oil::from(250)}, 3000);
        EXPECT_NEAR(sale.revenue, revenue, 0.2) << growth;
        EXPECT_NEAR(sale.price_after, price, 1e-3) << growth;
    }
}

TEST(Selling, UpToALimitStopsExactlyThere) {
    // With k = 1 the price is inversely proportional to 100 + S.
    EXPECT_NEAR(barrels_until({.depth = 100, .depth_growth = 1}, {.price = 8, .sold = Oil::from(400)}, 5), 300, 1e-6);
    EXPECT_EQ(barrels_until({.depth = 100, .depth_growth = 1}, {.price = 4}, 5), 0);
}

} // namespace

} // namespace wildcatter::test
