#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/setup/setup.hpp"

#include <cmath>
#include <limits>
#include <span>

namespace wildcatter {

namespace {

/// Less than this at or below zero is only the lowest of the land.
constexpr double least_sea_share = 0.02;
/// The sea bed lies this share of the relief under the shore, however deep the real one is.
constexpr double sea_depth = 0.05;

struct Cells {
    int width = 0;
    int height = 0;
    std::vector<double> means;

    /// Of the neighbours that have one; NaN if none has.
    double mean_around(int cell) const {
        double sum = 0;
        double count = 0;
        for (const auto& [across, down] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
            const int column = std::clamp(cell % width + across, 0, width - 1);
            const double value =
                means[static_cast<std::size_t>(std::clamp(cell / width + down, 0, height - 1)) * width + column];
            sum += std::isnan(value) ? 0 : value;
            count += std::isnan(value) ? 0 : 1;
        }
        return count > 0 ? sum / count : std::numeric_limits<double>::quiet_NaN();
    }
};

template <class Sample>
Cells average_down(std::span<const Sample> samples, int width, int height, int max_side) {
    Cells cells{std::min(width, max_side), std::min(height, max_side), {}};
    for (int row = 0; row < cells.height; ++row) {
        for (int column = 0; column < cells.width; ++column) {
            double sum = 0;
            double count = 0;
            for (int y = row * height / cells.height; y < (row + 1) * height / cells.height; ++y) {
                for (int x = column * width / cells.width; x < (column + 1) * width / cells.width; ++x) {
                    const double value = samples[static_cast<std::size_t>(y) * width + x];
                    sum += std::isnan(value) ? 0 : value;
                    count += std::isnan(value) ? 0 : 1;
                }
            }
            cells.means.push_back(count > 0 ? sum / count : std::numeric_limits<double>::quiet_NaN());
        }
    }
    return cells;
}

void fill_voids(Cells& cells) {
    std::vector<int> voids;
    for (int cell = 0; cell < std::ssize(cells.means); ++cell) {
        if (std::isnan(cells.means[cell])) {
            voids.push_back(cell);
        }
    }
    // A sweep each way carries the edges across any void, and the rest smooth the seams into a membrane.
    constexpr int sweeps = 120;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const int cell : voids) {
            cells.means[cell] = cells.mean_around(cell);
        }
        std::ranges::reverse(voids);
    }
}

/// Stretches `lowest` to `highest` over the levels from `floor` up.
Heightmap stretched(const Cells& cells, double lowest, double floor) {
    const double highest = std::ranges::max(cells.means);
    const double scale = highest > lowest ? (1 - floor) * UINT16_MAX / (highest - lowest) : 0;
    Heightmap map{cells.width, cells.height, {}};
    for (const double mean : cells.means) {
        map.levels.push_back(
            static_cast<std::uint16_t>(mean > lowest ? std::lround(floor * UINT16_MAX + (mean - lowest) * scale) : 0));
    }
    return map;
}

} // namespace

Heightmap Heightmap::from(const io::GreyImage& image, int max_side) {
    const Cells cells = average_down(std::span(image.samples), image.width, image.height, max_side);
    return stretched(cells, std::ranges::min(cells.means), 0);
}

Heightmap Heightmap::from_elevations(const io::Elevations& land, int max_side) {
    Cells cells = average_down(std::span(land.values), land.width, land.height, max_side);
    fill_voids(cells);
    const auto sea = std::ranges::count_if(cells.means, [](double mean) { return mean <= 0; });
    if (static_cast<double>(sea) < least_sea_share * static_cast<double>(cells.means.size()) ||
        sea == std::ssize(cells.means)) {
        return stretched(cells, std::ranges::min(cells.means), 0);
    }
    Heightmap map = stretched(cells, 0, sea_depth);
    map.shore = sea_depth;
    return map;
}

double Heightmap::at(double u, double v) const {
    const double x = std::clamp(u, 0.0, 1.0) * (width - 1);
    const double y = std::clamp(v, 0.0, 1.0) * (height - 1);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto level = [&](int right, int down) {
        return levels[static_cast<std::size_t>(std::min(row + down, height - 1)) * width +
                      std::min(column + right, width - 1)] /
               65535.0;
    };
    return maths::mix(maths::mix(level(0, 0), level(1, 0), x - column),
                      maths::mix(level(0, 1), level(1, 1), x - column), y - row);
}

void Heightmap::check() const {
    require_within(width, 1, 2049);
    require_within(height, 1, 2049);
    require(shore.value_or(0) >= 0 && shore.value_or(0) <= 1, shore, "must be from 0 to 1");
    require(levels.size() == static_cast<std::size_t>(width) * height, levels, "does not match the width and height");
}

} // namespace wildcatter
