#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/geology/features.hpp"

#include <map>
#include <memory>

namespace wildcatter {

inline constexpr std::size_t max_scans = 200;
inline constexpr std::size_t max_path_points = 64;

/// A radar picture. Columns are evenly spaced along the path, rows from the surface down to the radar's reach.
struct Slice {
    static constexpr int columns = 512;
    static constexpr int rows = 256;
    /// The influence that the brightest level stands for.
    static constexpr float full_scale = 1.5F;

    /// Column after column.
    std::vector<std::uint8_t> levels;
    /// What the radar can tell each pixel to be, in the same order. Empty if it can tell none.
    std::vector<Substance> marks;
    /// The same marks as stretches, under a place every so often along the path.
    std::vector<Trace> traces;

    std::uint8_t level(int column, int row) const { return levels[static_cast<std::size_t>(column) * rows + row]; }
    Substance mark(int column, int row) const {
        return marks.empty() ? Substance::none : marks[static_cast<std::size_t>(column) * rows + row];
    }
    float influence(int column, int row) const { return static_cast<float>(level(column, row)) * full_scale / 255; }
};

enum class Instrument : std::uint8_t { radar, helicopter, charge };

constexpr auto names_of(Instrument /*tag*/) {
    return std::to_array<std::string_view>({"radar", "helicopter", "charge"});
}

struct Scan {
    ScanId id{};
    /// Of a radar from the catalogue.
    Tier tier = 0;
    std::vector<Place> path;
    Instrument instrument = Instrument::radar;
    WILDCATTER_FIELDS(id, tier, path, instrument)
    void check() const { require_within(path, 2, max_path_points); }
};

/// What a radar's readings say of the odds, by its blur, reach, two noises and the decoys that fool it. Each takes
/// milliseconds to work out and follows from the rules alone, so all companies share them.
using RadarTables = std::map<std::array<double, 5>, std::vector<std::int8_t>>;

} // namespace wildcatter
