#pragma once

#include "wildcatter/rules/rivalry/county.hpp"

namespace wildcatter {

/// The truth, which is told only once a game is over.

struct TrueField {
    /// Its surface: every four are the corners of a face, anticlockwise from outside, with their outward normals.
    std::vector<Point> corners;
    std::vector<Point> normals;
    Point middle;
    Metres depth = 0;
    Oil initial;
    /// By each company.
    std::vector<Oil> taken;
    /// Whether a hole of the company's went into it.
    bool was_found = false;
    /// For each company, what it had taken at some ticks, in order. The last is the end of the game.
    std::vector<std::vector<std::pair<Tick, Barrels>>> history;

    /// Straight between the ticks that are known.
    Barrels taken_by(CompanyId company, Tick tick) const;
};

/// Where a hole of the company's came nearest to a field that it never found.
struct NearMiss {
    std::size_t field = 0;
    Point hole;
    Point oil;
};

struct Reveal {
    std::vector<TrueField> fields;
    std::optional<NearMiss> nearest_miss;
};

} // namespace wildcatter
