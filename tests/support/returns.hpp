#pragma once

#include <cmath>
#include <numeric>
#include <vector>

namespace wildcatter::test {

inline double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The mean product of each deviation, raised to `power`, with the one `lag` later.
inline double moment(const std::vector<double>& values, int power, std::size_t lag = 0) {
    const double mean = mean_of(values);
    std::vector<double> products;
    for (std::size_t i = lag; i < values.size(); ++i) {
        products.push_back(std::pow(values[i] - mean, power - 1) * (values[i - lag] - mean));
    }
    return mean_of(products);
}

inline double excess_kurtosis(const std::vector<double>& values) {
    return moment(values, 4) / std::pow(moment(values, 2), 2) - 3;
}

inline double autocorrelation(const std::vector<double>& values) {
    return moment(values, 2, 1) / moment(values, 2);
}

/// The logarithmic returns over every so many prices.
inline std::vector<double> returns_of(const std::vector<double>& prices, std::size_t step) {
    std::vector<double> returns;
    for (std::size_t i = step; i < prices.size(); i += step) {
        returns.push_back(std::log(prices[i] / prices[i - step]));
    }
    return returns;
}

} // namespace wildcatter::test
