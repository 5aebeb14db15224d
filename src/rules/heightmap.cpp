#include "wildcatter/core/maths.hpp"
#include "wildcatter/rules/setup.hpp"

#include <cmath>

namespace wildcatter {

Heightmap Heightmap::from(const io::GreyImage& image, int max_side) {
    Heightmap map{std::min(image.width, max_side), std::min(image.height, max_side), {}};
    std::vector<double> means;
    for (int row = 0; row < map.height; ++row) {
        for (int column = 0; column < map.width; ++column) {
            double sum = 0;
            int count = 0;
            for (int y = row * image.height / map.height; y < (row + 1) * image.height / map.height; ++y) {
                for (int x = column * image.width / map.width; x < (column + 1) * image.width / map.width; ++x) {
                    sum += *image.at(x, y);
                    ++count;
                }
            }
            means.push_back(sum / count);
        }
    }
    const auto [lowest, highest] = std::ranges::minmax_element(means);
    const double scale = *highest > *lowest ? 65535 / (*highest - *lowest) : 0;
    for (const double mean : means) {
        map.levels.push_back(static_cast<std::uint16_t>(std::lround((mean - *lowest) * scale)));
    }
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
    require(levels.size() == static_cast<std::size_t>(width) * height, levels, "does not match the width and height");
}

} // namespace wildcatter
