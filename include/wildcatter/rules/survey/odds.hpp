#pragma once

#include "wildcatter/rules/view.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace wildcatter {

/// The chance of oil on some way down, and where it most likely lies.
struct Chance {
    double of_oil = 0;
    Metres depth = 0;
};

/// A spot that the evidence picks out.
struct Prospect {
    Place place;
    Metres depth = 0;
    double chance = 0;
};

/// The chance of oil everywhere, given all that one company knows. docs/developers/methods.md has the method.
/// It follows from the company's view alone, in whatever order the evidence came, so it is a cache and is never saved.
class Odds {
public:
    /// It holds a chance for each band of depth under each node of a square lattice.
    static constexpr Metres pitch = 32;
    static constexpr Metres band_height = 100;

    /// Takes in what is new, up to `most` scans of it. Returns whether none is left.
    bool update(const CompanyView& view, std::size_t most = max_scans);

    /// Does now the work that a radar's first scan would need, so that no frame waits for it.
    void prepare_radars(const CompanyView& view);

    /// It changes whenever any chance may have.
    std::uint64_t revision() const { return revision_; }
    int side() const { return side_; }
    int bands() const { return static_cast<int>(priors_.size()); }

    /// That the middle of a field lies in a band under a node.
    double in_cell(int column, int row, int band) const;

    /// For a bore from a place that tests the ground between two depths.
    Chance along(Place top, Place lean, Metres from, Metres to) const;

    /// Likeliest first, each some way from the others.
    const std::vector<Prospect>& prospects() const;

private:
    /// The logarithm of what an observation multiplies the odds by, in sixteenths.
    using Weight = std::int8_t;

    /// For each band, outcome and distance from the observation.
    using Table = std::vector<Weight>;

    /// Observations of one spot repeat each other, so only the strongest for and the strongest against count.
    struct Cell {
        Weight best = 0;
        Weight worst = 0;
    };

    void start(const CompanyView& view);
    void read_hole(const GeologyRules& rules, const Hole& hole);
    void read_probe(const Probe& probe);
    const Table& table_for(const CompanyView& view, RadarType radar, bool is_shadowed);
    void read_scan(const CompanyView& view, const Scan& scan);
    void observe(const Table& table, Place place, int band, int outcome);
    void weigh(const Table& table, std::size_t node, int band, int outcome, Metres gap);
    int band_of(Metres depth) const;
    /// None without a fair chance. Its neighbours count, so that the middle of a sure patch comes before its edge.
    std::optional<double> rank_of(int cell) const;
    void rank_changed_cells() const;

    int side_ = 0;
    /// The odds in each band before any evidence, and what the edge of the map leaves of them along a side.
    std::vector<double> priors_;
    std::vector<double> edges_;
    std::vector<Cell> cells_;
    Table cores_;
    /// For a view that brings none.
    RadarTables radars_;

    /// What has been taken in.
    std::size_t holes_ = 0;
    std::vector<SiteId> probes_;
    std::vector<ScanId> scans_;
    std::uint64_t revision_ = 0;

    /// The cells that have a rank, best first. Ranks are negated, so that ties stay in the lattice's order.
    mutable std::vector<std::pair<double, int>> ranked_;
    /// The cells whose weights have changed since they were ranked, as a list and as flags.
    mutable std::vector<int> changed_;
    mutable std::vector<bool> has_changed_;
    mutable std::vector<Prospect> prospects_;
    mutable std::uint64_t prospects_revision_ = 0;
};

/// How much larger than at the surface fields are at a depth: from 0 to 1.
double deepness_of(const GeologyRules& rules, Metres depth);

/// From top to bottom, through the usual field at a depth.
Metres usual_thickness(const GeologyRules& rules, Metres depth);

/// Before a gauge is on a field, its size is a guess from the layer's thickness and the usual width at that depth.
Gauge guess_gauge(const GeologyRules& rules, const Layer& layer);

} // namespace wildcatter
