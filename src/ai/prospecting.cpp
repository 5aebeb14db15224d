#include "wildcatter/ai/prospecting.hpp"

#include "wildcatter/core/maths.hpp"

#include <algorithm>

namespace wildcatter::ai {
namespace {

constexpr int block_columns = 16;
constexpr int block_rows = 4;

/// The mean over a block of pixels, which quiets the speckle.
double block_mean(const Slice& slice, int column, int row) {
    int sum = 0;
    for (int x = column; x < column + block_columns; ++x) {
        for (int y = row; y < row + block_rows; ++y) {
            sum += slice.level(x, y);
        }
    }
    return sum * static_cast<double>(Slice::full_scale) / (255.0 * block_columns * block_rows);
}

Metres gap_to_scans(const CompanyView& view, const RadarType& radar, Place place) {
    Metres gap = 300;
    for (const Scan& scan : view.company.scans) {
        if (view.type_of(scan).reach >= radar.reach) {
            gap = std::min(gap, closest_approach(scan.path, place).gap);
        }
    }
    return gap;
}

} // namespace

std::vector<Prospect> read_scan(const CompanyView& view, const Scan& scan) {
    const Slice& slice = *view.slices.at(scan.id);
    const RadarType& radar = view.type_of(scan);
    const Metres length = path_length(scan.path);
    std::vector<Prospect> bright;
    for (int column = 0; column + block_columns <= Slice::columns; column += block_columns / 2) {
        for (int row = 0; row + block_rows <= Slice::rows; row += block_rows / 2) {
            const double deepness = (row + block_rows / 2.0) / Slice::rows;
            const double noise = maths::mix(radar.surface_noise, radar.deep_noise, deepness);
            const double strength = block_mean(slice, column, row);
            if (strength > view.rules.geology.threshold + 0.05 + noise) {
                const Metres along = length * (column + block_columns / 2.0) / Slice::columns;
                bright.push_back({along_path(scan.path, along), deepness * radar.reach, strength});
            }
        }
    }
    std::ranges::stable_sort(bright, [](const Prospect& a, const Prospect& b) { return a.strength > b.strength; });
    std::vector<Prospect> peaks;
    for (const Prospect& candidate : bright) {
        if (std::ranges::none_of(peaks, [&](const Prospect& peak) {
                return distance(peak.place, candidate.place) < 200 && std::abs(peak.depth - candidate.depth) < 110;
            })) {
            peaks.push_back(candidate);
        }
    }
    return peaks;
}

std::vector<Place> fresh_line(const CompanyView& view, const RadarType& radar, Random& dice) {
    const Metres extent = view.terrain.extent();
    const auto inside = [&](Place place) {
        return Place{std::clamp(place.x, 60.0, extent - 60), std::clamp(place.z, 60.0, extent - 60)};
    };
    std::vector<Place> best;
    double best_score = -1;
    for (int attempt = 0; attempt < 12; ++attempt) {
        Place middle;
        middle.x = dice.uniform(0.1, 0.9) * extent;
        middle.z = dice.uniform(0.1, 0.9) * extent;
        const Place half = heading(dice.uniform(0, maths::pi)) * (0.499 * radar.max_path);
        const std::vector<Place> line{inside(middle - half), inside(middle + half)};
        const Metres length = path_length(line);
        double score = 0;
        for (int sample = 0; sample <= 8; ++sample) {
            score += length * gap_to_scans(view, radar, along_path(line, length * sample / 8));
        }
        if (score > best_score) {
            best_score = score;
            best = line;
        }
    }
    return best;
}

} // namespace wildcatter::ai
