#include "wildcatter/rules/survey/odds.hpp"

#include "rules/survey/evidence.hpp"
#include "wildcatter/core/maths.hpp"

namespace wildcatter {

namespace {

constexpr Metres farthest_evidence = (evidence::distances - 1) * evidence::distance_step;

/// What the sum of two weights multiplies the odds by, from a sum of -128 up.
const std::array<double, 256> factors = [] {
    std::array<double, 256> table{};
    for (int index = 0; index < std::ssize(table); ++index) {
        table[index] = maths::exp((index - 128) / evidence::weight_steps);
    }
    return table;
}();

/// The first band that hard rock shadows under a column, or one past the last.
int shadowed_from(const Slice& slice, Metres reach, int column) {
    int row = slice.marks.empty() ? Slice::rows : 0;
    while (row < Slice::rows && slice.mark(column, row) != Substance::rock) {
        ++row;
    }
    return static_cast<int>(reach * row / Slice::rows / Odds::band_height);
}

/// For each band under a stretch of a slice, the outcome of the brightest echo that peaks in it.
std::vector<int> read_columns(const CompanyView& view, const Slice& slice, Metres reach, int first, int end) {
    std::array<int, Slice::rows> sums{};
    for (int column = first; column < end; ++column) {
        for (int row = 0; row < Slice::rows; ++row) {
            sums[row] += slice.level(column, row);
        }
    }
    // Rock, gas and brine are not oil, and an echo from under rock is stronger than it looks.
    double dimming = 1;
    for (int row = 0; row < Slice::rows && !slice.marks.empty(); ++row) {
        const Substance mark = slice.mark((first + end) / 2, row);
        dimming = mark == Substance::rock ? view.rules.hard_rock->shadow : dimming;
        sums[row] = mark == Substance::none ? static_cast<int>(sums[row] / dimming) : 0;
    }
    std::array<int, Slice::rows> smooth{};
    for (int row = 0; row < Slice::rows; ++row) {
        smooth[row] = sums[std::max(row - 1, 0)] + 2 * sums[row] + sums[std::min(row + 1, Slice::rows - 1)];
    }
    const Metres row_height = reach / Slice::rows;
    std::vector<int> bands(static_cast<std::size_t>(reach / Odds::band_height));
    for (int row = 0; row < Slice::rows; ++row) {
        // Most rows lie on a slope, and need no search for a brighter one.
        if (smooth[row] < std::max(smooth[std::max(row - 1, 0)], smooth[std::min(row + 1, Slice::rows - 1)])) {
            continue;
        }
        const Metres depth = (row + 0.5) * row_height;
        const auto band = static_cast<std::size_t>(depth / Odds::band_height);
        const double influence = smooth[row] * static_cast<double>(Slice::full_scale) / (255.0 * 4 * (end - first));
        const int outcome = std::min(static_cast<int>(influence / evidence::reading_step), evidence::outcomes - 1);
        // Nor do most peaks beat their band's best.
        if (band >= bands.size() || outcome <= bands[band]) {
            continue;
        }
        const int window = 2 + static_cast<int>(0.7 * usual_thickness(view.rules.geology, depth) / row_height);
        if (std::max_element(smooth.begin() + std::max(0, row - window),
                             smooth.begin() + std::min(Slice::rows, row + window + 1)) == smooth.begin() + row) {
            bands[band] = outcome;
        }
    }
    return bands;
}

} // namespace

double deepness_of(const GeologyRules& rules, Metres depth) {
    return std::clamp((depth - rules.depth.low) / std::max(1.0, rules.depth.high - rules.depth.low), 0.0, 1.0);
}

Metres usual_thickness(const GeologyRules& rules, Metres depth) {
    return 1.9 * rules.thickness.at(0.5) * maths::mix(1, rules.deep_thickening, deepness_of(rules, depth));
}

Gauge guess_gauge(const GeologyRules& rules, const Layer& layer) {
    const Metres radius =
        1.2 * rules.width.at(0.5) * maths::mix(1, rules.deep_widening, deepness_of(rules, layer.entry));
    const Barrels volume = rules.barrels_per_m3 * maths::pi * radius * radius * (layer.exit - layer.entry);
    return {layer.pressure, std::max(1.0, volume) / std::max(layer.pressure, 0.1)};
}

int Odds::band_of(Metres depth) const {
    return std::min(static_cast<int>(depth / band_height), bands() - 1);
}

void Odds::start(const CompanyView& view) {
    const GeologyRules& rules = view.rules.geology;
    const Metres extent = view.terrain.extent();
    side_ = static_cast<int>(extent / pitch) + 1;
    priors_ = evidence::priors(rules, view.richness);
    for (double& prior : priors_) {
        prior /= 1 - prior;
    }
    edges_.clear();
    for (int step = 0; step < side_; ++step) {
        // No field has its middle in the outermost twenty-fifth of the map.
        edges_.push_back(
            0.02 + 0.98 * maths::smoothstep(-150, 150, std::min(step * pitch, extent - step * pitch) - 0.04 * extent));
    }
    cells_.assign(static_cast<std::size_t>(side_) * side_ * priors_.size(), {});
    changed_.clear();
    has_changed_.assign(cells_.size(), false);
    ranked_.clear();
    cores_ = cores_.empty() ? evidence::of_cores(rules, view.richness) : cores_;
    holes_ = 0;
    probes_.clear();
    scans_.clear();
    const Table seeps = evidence::of_seeps(rules, view.richness);
    for (const Place seep : view.seeps) {
        observe(seeps, seep, band_of(0.85 * rules.seep_depth), 0);
    }
    ++revision_;
}

void Odds::weigh(const Table& table, std::size_t node, int band, int outcome, Metres gap) {
    const Weight weight = table[evidence::index_of(
        band, outcome, static_cast<int>((gap + evidence::distance_step / 2) / evidence::distance_step))];
    const std::size_t index = node * priors_.size() + band;
    if (Cell& cell = cells_[index]; weight > cell.best || weight < cell.worst) {
        cell = {std::max(cell.best, weight), std::min(cell.worst, weight)};
        if (!has_changed_[index]) {
            has_changed_[index] = true;
            changed_.push_back(static_cast<int>(index));
        }
    }
}

void Odds::observe(const Table& table, Place place, int band, int outcome) {
    evidence::around(side_, place, farthest_evidence,
                     [&](std::size_t node, Metres gap) { weigh(table, node, band, outcome, gap); });
}

void Odds::read_hole(const GeologyRules& rules, const Hole& hole) {
    const int struck = hole.struck ? band_of(hole.to + usual_thickness(rules, hole.to) / 2) : bands();
    for (auto band = static_cast<int>(std::ceil(hole.from / band_height));
         band < struck && (band + 1) * band_height <= hole.to; ++band) {
        observe(cores_, hole.place_at((band + 0.5) * band_height), band, 0);
    }
    if (hole.struck) {
        observe(cores_, hole.place_at(hole.to), struck, 1);
    }
}

void Odds::read_probe(const Probe& probe) {
    std::vector<std::pair<int, int>> readings;
    for (int band = 0; band < bands(); ++band) {
        const bool has_oil = std::ranges::any_of(
            probe.layers, [&](const Layer& layer) { return band_of((layer.entry + layer.exit) / 2) == band; });
        if (has_oil || (band + 1) * band_height <= probe.depth) {
            readings.emplace_back(band, has_oil ? 1 : 0);
        }
    }
    evidence::around(side_, probe.plot.ground.place(), farthest_evidence, [&](std::size_t node, Metres gap) {
        for (const auto& [band, outcome] : readings) {
            weigh(cores_, node, band, outcome, gap);
        }
    });
}

const Odds::Table& Odds::table_for(const CompanyView& view, RadarType radar, bool is_shadowed) {
    const std::optional<WaterDriveRules>& water = view.rules.water_drive;
    const double decoys = water && !tells_brine(*water, radar) ? water->lone_brine : 0;
    if (const std::optional<HardRockRules>& rock = view.rules.hard_rock; rock && is_shadowed) {
        radar.surface_noise *= rock->shadow_noise / rock->shadow;
        radar.deep_noise *= rock->shadow_noise / rock->shadow;
    }
    RadarTables& tables = view.radar_tables != nullptr ? *view.radar_tables : radars_;
    Table& table = tables[{radar.blur.value_or(0), radar.reach, radar.surface_noise, radar.deep_noise, decoys}];
    if (table.empty()) {
        table = evidence::of_radar(view.rules.geology, view.richness, radar, decoys);
    }
    return table;
}

void Odds::prepare_radars(const CompanyView& view) {
    for (const RadarType& radar : view.catalogue.radars) {
        table_for(view, radar, false);
        table_for(view, radar, true);
    }
}

void Odds::read_scan(const CompanyView& view, const Scan& scan) {
    const RadarType& radar = view.type_of(scan);
    const Slice& slice = *view.slices.at(scan.id);
    const Table& table = table_for(view, radar, false);
    const Table& in_shadow =
        table_for(view, radar, std::ranges::find(slice.marks, Substance::rock) != slice.marks.end());
    const Metres length = path_length(scan.path);
    const int stretches = std::clamp(static_cast<int>(length / pitch), 1, Slice::columns);
    // Each node hears only from the stretch that is nearest to it.
    std::vector<Metres> gaps(static_cast<std::size_t>(side_) * side_, farthest_evidence);
    std::vector<int> nearest(gaps.size(), -1);
    std::vector<std::vector<int>> readings;
    std::vector<int> shadows;
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const int first = stretch * Slice::columns / stretches;
        const int end = (stretch + 1) * Slice::columns / stretches;
        readings.push_back(read_columns(view, slice, radar.reach, first, end));
        shadows.push_back(shadowed_from(slice, radar.reach, (first + end) / 2));
        evidence::around(side_, along_path(scan.path, length * (stretch + 0.5) / stretches), farthest_evidence,
                         [&](std::size_t node, Metres gap) {
                             // Stretches only count up, so this needs no branch, which would be hard to predict.
                             nearest[node] = std::max(nearest[node], gap < gaps[node] ? stretch : -1);
                             gaps[node] = std::min(gaps[node], gap);
                         });
    }
    for (std::size_t node = 0; node < nearest.size(); ++node) {
        const int stretch = nearest[node];
        for (int band = 0; stretch >= 0 && band < std::min<int>(bands(), std::ssize(readings[stretch])); ++band) {
            weigh(band < shadows[stretch] ? table : in_shadow, node, band, readings[stretch][band], gaps[node]);
        }
    }
}

bool Odds::update(const CompanyView& view, std::size_t most) {
    const Company& company = view.company;
    const auto is_logged = [&](SiteId id) {
        const Probe* probe = find_id(company.probes, id);
        return probe != nullptr && probe->finished;
    };
    const auto is_whole = [&](ScanId id) { return view.slices.contains(id) && id != company.helicopter.scan; };
    // A weight cannot be taken back, so it starts again if any evidence has gone.
    if (cells_.empty() || holes_ > view.county.holes.size() || !std::ranges::all_of(probes_, is_logged) ||
        !std::ranges::all_of(scans_, is_whole)) {
        start(view);
    }
    for (; holes_ < view.county.holes.size(); ++holes_, ++revision_) {
        read_hole(view.rules.geology, view.county.holes[holes_]);
    }
    for (const Probe& probe : company.probes) {
        if (probe.finished && std::ranges::count(probes_, probe.id) == 0) {
            read_probe(probe);
            probes_.push_back(probe.id);
            ++revision_;
        }
    }
    for (const Scan& scan : company.scans) {
        if (std::ranges::count(scans_, scan.id) == 0 && is_whole(scan.id)) {
            if (most-- == 0) {
                return false;
            }
            read_scan(view, scan);
            scans_.push_back(scan.id);
            ++revision_;
        }
    }
    return true;
}

double Odds::in_cell(int column, int row, int band) const {
    const Cell cell = cells_[(static_cast<std::size_t>(row) * side_ + column) * priors_.size() + band];
    // What has been seen near the edge is there, however unlikely it was.
    const double edge = cell.best > 2 * evidence::weight_steps ? 1 : edges_[column] * edges_[row];
    const double odds = priors_[band] * edge * factors[cell.best + cell.worst + 128];
    return odds / (1 + odds);
}

Chance Odds::along(Place top, Place lean, Metres from, Metres to) const {
    const Grid lattice{side_, pitch};
    double dry = 1;
    double likeliest = 0;
    Metres depth = (from + to) / 2;
    for (int band = band_of(from); band < bands() && band * band_height < to; ++band) {
        const Metres middle = (band + 0.5) * band_height;
        const Spot node = lattice.spot_at(top + lean * middle + Place{pitch / 2, pitch / 2});
        const double first = dry * in_cell(node.column, node.row, band);
        if (first > likeliest) {
            likeliest = first;
            depth = std::min(middle, to);
        }
        dry -= first;
    }
    return {1 - dry, depth};
}

} // namespace wildcatter
