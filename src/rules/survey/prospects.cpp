// Picks the spots worth a look out of the odds.
#include "rules/survey/evidence.hpp"
#include "wildcatter/rules/survey/odds.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace wildcatter {

namespace {

constexpr double fair_chance = 0.35;
/// No prospect lies this near to a better one, in its band or the next.
constexpr Metres prospect_spacing = 200;

} // namespace

std::optional<double> Odds::rank_of(int cell) const {
    if (cells_[cell].best + cells_[cell].worst <= evidence::weight_steps) {
        return std::nullopt;
    }
    const int band = cell % bands();
    const Spot at{cell / bands() % side_, cell / bands() / side_};
    const double chance = in_cell(at.column, at.row, band);
    if (chance < fair_chance || !Grid{side_, pitch}.contains(at, 1)) {
        return std::nullopt;
    }
    double rank = 2 * chance;
    for (const Spot way : four_ways) {
        rank += in_cell(at.column + way.column, at.row + way.row, band);
    }
    return rank;
}

void Odds::rank_changed_cells() const {
    const int count = static_cast<int>(cells_.size());
    const std::array with_neighbours{0, -bands(), bands(), -side_ * bands(), side_ * bands()};
    std::vector<std::uint8_t> is_stale(count);
    std::vector<std::pair<double, int>> fresh;
    for (const int changed : changed_) {
        has_changed_[changed] = false;
        for (const int step : with_neighbours) {
            const int cell = changed + step;
            if (cell < 0 || cell >= count || std::exchange(is_stale[cell], 1) != 0) {
                continue;
            }
            if (const std::optional<double> rank = rank_of(cell)) {
                fresh.emplace_back(-*rank, cell);
            }
        }
    }
    changed_.clear();
    std::erase_if(ranked_, [&](const auto& entry) { return is_stale[entry.second] != 0; });
    std::ranges::sort(fresh);
    std::ranges::inplace_merge(ranked_, ranked_.insert(ranked_.end(), fresh.begin(), fresh.end()));
}

const std::vector<Prospect>& Odds::prospects() const {
    if (std::exchange(prospects_revision_, revision_) == revision_) {
        return prospects_;
    }
    rank_changed_cells();
    prospects_.clear();
    const int count = bands();
    std::vector<std::uint8_t> is_near_a_better(cells_.size());
    for (const auto& [rank, cell] : ranked_) {
        if (is_near_a_better[cell] != 0) {
            continue;
        }
        const auto [node, band] = std::div(cell, count);
        const auto [row, column] = std::div(node, side_);
        const Place place{column * pitch, row * pitch};
        prospects_.push_back({place, (band + 0.5) * band_height, in_cell(column, row, band)});
        const std::array touching{std::max(band - 1, 0), band, std::min(band + 1, count - 1)};
        evidence::around(side_, place, prospect_spacing, [&](std::size_t near, Metres) {
            for (const int other : touching) {
                is_near_a_better[near * count + other] = 1;
            }
        });
    }
    return prospects_;
}

} // namespace wildcatter
