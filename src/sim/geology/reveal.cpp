#include "wildcatter/sim/geology/reveal.hpp"

#include <map>

namespace wildcatter::sim {

namespace {

using Node = std::array<int, 3>;

Node stepped(Node node, int axis, int by = 1) {
    node.at(axis % 3) += by;
    return node;
}

/// Wraps a field in a surface net: one face for each step of a lattice that crosses its boundary, with the corners then
/// drawn onto the boundary itself.
class Wrapper {
public:
    Wrapper(const Field& field, double threshold)
        : field_(field), threshold_(threshold), low_(field.gaussians.front().centre) {
        Point high = low_;
        for (const Gaussian& gaussian : field.gaussians) {
            const Point half = Point{gaussian.widest(), gaussian.sigma.y, gaussian.widest()} * 2.6;
            const Point from = gaussian.centre - half;
            const Point to = gaussian.centre + half;
            low_ = {std::min(low_.x, from.x), std::min(low_.y, from.y), std::min(low_.z, from.z)};
            high = {std::max(high.x, to.x), std::max(high.y, to.y), std::max(high.z, to.z)};
        }
        step_ = (high - low_) * (1.0 / steps);
    }

    void wrap(TrueField& shown) {
        std::vector<bool> inside;
        const auto index_of = [](Node node) { return (node[0] * (steps + 1) + node[1]) * (steps + 1) + node[2]; };
        const auto node_of = [](int index) {
            return Node{index / (steps + 1) / (steps + 1), index / (steps + 1) % (steps + 1), index % (steps + 1)};
        };
        for (int index = 0; index <= index_of({steps, steps, steps}); ++index) {
            inside.push_back(excess(point_of(node_of(index), 0)) > 0);
        }
        for (int edge = 0; edge < 3 * std::ssize(inside); ++edge) {
            const auto [index, axis] = std::div(edge, 3);
            const Node node = node_of(index);
            if (node.at(axis) == steps || inside[index] == inside[index_of(stepped(node, axis))]) {
                continue;
            }
            std::array cells{node, stepped(node, axis + 1, -1), stepped(stepped(node, axis + 1, -1), axis + 2, -1),
                             stepped(node, axis + 2, -1)};
            if (!inside[index]) {
                std::ranges::reverse(cells);
            }
            for (const Node cell : cells) {
                const Point corner = corner_in(cell);
                const Point slope = slope_at(corner);
                shown.corners.push_back(corner);
                shown.normals.push_back(slope * (-1 / std::sqrt(dot(slope, slope) + 1e-30)));
            }
        }
    }

private:
    static constexpr int steps = 20;

    Point point_of(Node node, double offset) const {
        return low_ + Point{(node[0] + offset) * step_.x, (node[1] + offset) * step_.y, (node[2] + offset) * step_.z};
    }

    double excess(Point point) const {
        double sum = -threshold_;
        for (const Gaussian& gaussian : field_.gaussians) {
            sum += gaussian.at(point);
        }
        return sum;
    }

    Point slope_at(Point point) const {
        const double here = excess(point);
        return Point{excess(point + Point{0.1, 0, 0}) - here, excess(point + Point{0, 0.1, 0}) - here,
                     excess(point + Point{0, 0, 0.1}) - here} *
               10;
    }

    /// Newton's method from the middle of a cell, measured in cells so that a flat field's rim is found as well as its
    /// top.
    Point corner_in(Node cell) {
        const auto [found, is_new] = corners_.try_emplace(cell, point_of(cell, 0.5));
        Point& corner = found->second;
        for (int round = 0; is_new && round < 5; ++round) {
            const Point slope = slope_at(corner);
            const Point scaled{slope.x * step_.x, slope.y * step_.y, slope.z * step_.z};
            const double steepness = std::sqrt(dot(scaled, scaled)) + 1e-12;
            const Point cells = scaled * (std::clamp(-excess(corner) / steepness, -0.5, 0.5) / steepness);
            corner = corner + Point{cells.x * step_.x, cells.y * step_.y, cells.z * step_.z};
        }
        return corner;
    }

    const Field& field_;
    double threshold_;
    Point low_;
    Point step_;
    std::map<Node, Point> corners_;
};

/// The two ends of each of a company's holes, with or without a rig on it still.
std::vector<std::pair<Point, Point>> holes_of(const World& world, CompanyId company) {
    std::vector<std::pair<Point, Point>> holes;
    const auto add = [&](Place place, Place lean, Metres depth) {
        const Point top = world.stage->terrain.surface(place);
        holes.emplace_back(top, top + Point{lean.x, -1, lean.z} * depth);
    };
    for (const Hole& hole : world.state.county.holes) {
        if (hole.company == company) {
            add(hole.top, hole.lean, hole.to);
        }
    }
    for (const Probe& probe : world.state.companies[company].probes) {
        add(probe.plot.ground.place(), {}, probe.depth);
    }
    return holes;
}

std::optional<NearMiss> find_nearest_miss(const World& world, CompanyId company, std::span<const TrueField> fields) {
    std::optional<NearMiss> nearest;
    for (const auto& [top, bottom] : holes_of(world, company)) {
        const Point way = bottom - top;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            for (const Point oil :
                 std::span(fields[field].corners).first(fields[field].was_found ? 0 : fields[field].corners.size())) {
                const Point hole = top + way * std::clamp(dot(oil - top, way) / (dot(way, way) + 1e-9), 0.0, 1.0);
                if (!nearest || distance(hole, oil) < distance(nearest->hole, nearest->oil)) {
                    nearest = {field, hole, oil};
                }
            }
        }
    }
    return nearest;
}

/// Oil that was taken before any record was kept is spread evenly over the time before the first.
std::vector<std::pair<Tick, Barrels>> history_of(const Field& field, CompanyId company, Barrels taken, Tick now) {
    std::vector<std::pair<Tick, Barrels>> history{{0, 0}};
    if (const Draining* draining = find_id(field.history, company)) {
        constexpr Barrels most_in_a_period = 1000;
        const std::vector<float>& values = draining->barrels.values;
        if (!values.empty() && values.front() < most_in_a_period) {
            history.front().first = std::max<Tick>(0, draining->first - Draining::period);
        }
        for (Tick tick = draining->first; const float barrels : values) {
            if (tick > history.back().first && tick < now) {
                history.emplace_back(tick, barrels);
            }
            tick += Draining::period * draining->barrels.stride;
        }
    }
    history.emplace_back(std::max(now, history.back().first), taken);
    return history;
}

} // namespace

Reveal reveal(const World& world, CompanyId company) {
    const State& state = world.state;
    Reveal truth;
    for (std::size_t index = 0; index < state.fields.size(); ++index) {
        const Field& field = state.fields[index];
        TrueField& shown = truth.fields.emplace_back();
        Wrapper(field, world.rules().geology.threshold).wrap(shown);
        shown.middle = std::ranges::max(field.gaussians, {}, [](const Gaussian& gaussian) {
                           return gaussian.sigma.x * gaussian.sigma.z;
                       }).centre;
        shown.depth = world.stage->terrain.height(shown.middle.place()) - shown.middle.y;
        shown.initial = field.initial_volume;
        shown.taken = field.taken;
        shown.taken.resize(state.companies.size());
        for (CompanyId taker = 0; taker < shown.taken.size(); ++taker) {
            shown.history.push_back(history_of(field, taker, shown.taken[taker].barrels(), state.tick));
        }
        shown.was_found = std::ranges::count(state.finds[company], index) > 0;
    }
    truth.nearest_miss = find_nearest_miss(world, company, truth.fields);
    return truth;
}

} // namespace wildcatter::sim
