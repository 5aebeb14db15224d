#include "wildcatter/sim/geology/field.hpp"

#include "wildcatter/core/maths.hpp"

#include <algorithm>
#include <array>

namespace wildcatter::sim {
namespace {

/// Beyond this many sigmas a Gaussian is under a millionth of its peak.
constexpr double tail_sigmas = 5.3;

/// A Gaussian seen along a line: still a Gaussian, of one variable.
struct Bump {
    Metres centre = 0;
    Metres sigma = 0;
    double peak = 0;
    /// What multiplies the square of a distance in its exponent.
    double falloff = -0.5 / (sigma * sigma);
};

/// `start` is the line's offset from the centre and `pace` its direction, both in sigmas.
void add_bump(std::vector<Bump>& bumps, Point start, Point pace, double amplitude) {
    const Metres nearest = -dot(start, pace) / dot(pace, pace);
    const Point miss = start + pace * nearest;
    if (dot(miss, miss) < tail_sigmas * tail_sigmas) {
        bumps.push_back({nearest, 1 / std::sqrt(dot(pace, pace)), amplitude * maths::exp(-dot(miss, miss) / 2)});
    }
}

double sum_at(std::span<const Bump> bumps, Metres along) {
    double sum = 0;
    for (const Bump& bump : bumps) {
        const double sigmas = (along - bump.centre) / bump.sigma;
        sum += std::abs(sigmas) < tail_sigmas ? bump.peak * maths::exp(-sigmas * sigmas / 2) : 0;
    }
    return sum;
}

/// The sum less the threshold, to within `doubt` and with the exact sign. Only a close call needs the exact sum.
double excess_at(std::span<const Bump> bumps, Metres along, double threshold, double doubt) {
    double rough = 0;
    for (const Bump& bump : bumps) {
        const double exponent = maths::square(along - bump.centre) * bump.falloff;
        rough += exponent > -tail_sigmas * tail_sigmas / 2 ? bump.peak * maths::rough_exp(exponent) : 0;
    }
    return (std::abs(rough - threshold) > doubt ? rough : sum_at(bumps, along)) - threshold;
}

/// Where to test the sum: the ends, and closely around each peak, so that a grazing hit is not stepped over.
std::vector<Metres> test_points(std::span<const Bump> bumps, Metres length) {
    std::vector<Metres> points{0, length};
    for (const Bump& bump : bumps) {
        const int reach = bumps.size() == 1 || bump.peak < 0.02 ? 0 : 12;
        for (int quarter = -reach; quarter <= reach; ++quarter) {
            points.push_back(std::clamp(bump.centre + bump.sigma * quarter / 4, 0.0, length));
        }
    }
    std::ranges::sort(points);
    return points;
}

std::vector<Span> spans_above(std::span<const Bump> bumps, double threshold, Metres length) {
    std::vector<Span> spans;
    double peaks = 0;
    double steepest = 0;
    for (const Bump& bump : bumps) {
        peaks += bump.peak;
        // A Gaussian is steepest one sigma out, where its slope is e^-0.5 of its peak over its sigma.
        steepest += 0.61 * bump.peak / bump.sigma;
    }
    if (peaks <= threshold) {
        return spans;
    }
    const double doubt = 2e-6 * peaks;
    bool inside = false;
    Metres previous = 0;
    // Up to here, even the steepest slope cannot bring the sum to the threshold.
    Metres settled = -1;
    for (const Metres point : test_points(bumps, length)) {
        if (point <= settled) {
            previous = point;
            continue;
        }
        const double excess = excess_at(bumps, point, threshold, doubt);
        settled = point + (std::abs(excess) - 2 * doubt) / steepest;
        if ((excess > 0) != inside) {
            Metres after = point;
            while (after - previous > 1e-3) {
                const Metres middle = (previous + after) / 2;
                ((excess_at(bumps, middle, threshold, doubt) > 0) == inside ? previous : after) = middle;
            }
            const Metres edge = (previous + after) / 2;
            inside = !inside;
            if (inside) {
                spans.push_back({edge, length});
            } else {
                spans.back().exit = edge;
            }
        }
        previous = point;
    }
    return spans;
}

} // namespace

Point Gaussian::in_sigmas(Point offset) const {
    const Place axis = heading(yaw);
    return {(offset.x * axis.x + offset.z * axis.z) / sigma.x, offset.y / sigma.y,
            (-offset.x * axis.z + offset.z * axis.x) / sigma.z};
}

double Gaussian::at(Point point) const {
    const Point offset = in_sigmas(point - centre);
    return amplitude * maths::exp(-dot(offset, offset) / 2);
}

void Gaussian::check() const {
    require(std::min({sigma.x, sigma.y, sigma.z}) >= 1 && widest() <= 1000 && sigma.y <= 200, sigma,
            "must be from 1 to 1000 across and 1 to 200 down");
    require_within(yaw, -2 * maths::pi, 2 * maths::pi);
    require_within(amplitude, 0.01, 3);
}

Gauge Field::driven_gauge() const {
    constexpr Megapascals most = 1000;
    const double left = volume.barrels() / initial_volume.barrels();
    const double gas = drive ? drive->gas_share() : 1;
    const double held_up = drive ? drive->strength * gas : 0;
    const double kept = drive ? 1 - drive->bleed * (1 - gas) : 1;
    const double share = kept * (left + held_up * (1 - left)) + injected.barrels() / initial_volume.barrels();
    return {std::min(most, initial_pressure * share),
            initial_volume.barrels() / (initial_pressure * kept * (1 - held_up)), volume.barrels(),
            drive ? drive->gas.barrels() : 0};
}

void Drive::check() const {
    require(kind != FieldKind::oil, kind, "must be gas_cap or water_drive");
    require_within(strength, 0, 0.95);
    require_within(bleed, 0, 0.95);
    require(gas <= initial_gas, gas, "is more than the cap ever held");
}

void Field::check() const {
    require(!drive || drive->bodies.size() == gaussians.size(), drive, "must have a body for each Gaussian");
    require_within(history, 0, 4);
    require_within(gaussians, 1, max_gaussians);
    require(initial_volume >= Oil::from(1), initial_volume, "must be a barrel or more");
    require(volume <= initial_volume, volume, "is more than the field ever held");
    require_within(initial_pressure, 0.01, 1000);
    require_within(taken, 0, 4);
}

std::vector<Span> spans_inside(std::span<const Gaussian> gaussians, double threshold, Point from, Point to) {
    const Metres length = distance(from, to);
    if (length == 0) {
        return {};
    }
    const Point direction = (to - from) * (1 / length);
    std::vector<Bump> bumps;
    for (const Gaussian& gaussian : gaussians) {
        const Point offset = from - gaussian.centre;
        const Point miss = offset - direction * dot(offset, direction);
        if (dot(miss, miss) < maths::square(tail_sigmas * std::max(gaussian.widest(), gaussian.sigma.y))) {
            add_bump(bumps, gaussian.in_sigmas(offset), gaussian.in_sigmas(direction), gaussian.amplitude);
        }
    }
    return spans_above(bumps, threshold, length);
}

std::vector<Crossing> crossings(std::span<const Field> fields, double threshold, Point from, Point to) {
    std::vector<Crossing> found;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        for (const Span span : spans_inside(fields[field].gaussians, threshold, from, to)) {
            found.push_back({field, span});
        }
    }
    std::ranges::stable_sort(found, [](const Crossing& a, const Crossing& b) { return a.span.entry < b.span.entry; });
    return found;
}

double enclosed_volume(std::span<const Gaussian> gaussians, double threshold) {
    Point low = gaussians.front().centre;
    Point high = low;
    Metres step = gaussians.front().sigma.x;
    double peaks = 0;
    for (const Gaussian& gaussian : gaussians) {
        peaks += gaussian.amplitude;
    }
    // Farther than this from all of them, even their peaks together would fall short.
    const double reach = std::sqrt(2 * maths::log(std::max(peaks / threshold, 1.0)));
    // East, down and south in each Gaussian's sigmas, so that no column needs a sine.
    std::vector<std::array<Point, 3>> axes;
    for (const Gaussian& gaussian : gaussians) {
        const Point half = Point{gaussian.widest(), gaussian.sigma.y, gaussian.widest()} * reach;
        const Point from = gaussian.centre - half;
        const Point to = gaussian.centre + half;
        low = {std::min(low.x, from.x), std::min(low.y, from.y), std::min(low.z, from.z)};
        high = {std::max(high.x, to.x), std::max(high.y, to.y), std::max(high.z, to.z)};
        step = std::min({step, gaussian.sigma.x / 7, gaussian.sigma.z / 7});
        axes.push_back({gaussian.in_sigmas({1, 0, 0}), gaussian.in_sigmas({0, -1, 0}), gaussian.in_sigmas({0, 0, 1})});
    }
    std::vector<Bump> bumps;
    double thickness = 0;
    for (int row = 0; low.z + row * step < high.z; ++row) {
        for (int column = 0; low.x + column * step < high.x; ++column) {
            const Point top{low.x + (column + 0.5) * step, high.y, low.z + (row + 0.5) * step};
            bumps.clear();
            for (std::size_t i = 0; i < gaussians.size(); ++i) {
                const auto& [east, down, south] = axes[i];
                const Point offset = top - gaussians[i].centre;
                add_bump(bumps, east * offset.x - down * offset.y + south * offset.z, down, gaussians[i].amplitude);
            }
            for (const Span span : spans_above(bumps, threshold, high.y - low.y)) {
                thickness += span.exit - span.entry;
            }
        }
    }
    return thickness * step * step;
}

bool merges(const Gaussian& a, const Gaussian& b, double threshold) {
    const Metres apart = distance(a.centre, b.centre);
    if (apart > 3 * (std::max(a.widest(), a.sigma.y) + std::max(b.widest(), b.sigma.y))) {
        return false;
    }
    constexpr int steps = 256;
    for (int step = 0; step <= steps; ++step) {
        const Point between = a.centre + (b.centre - a.centre) * (static_cast<double>(step) / steps);
        if (a.at(between) + b.at(between) <= threshold) {
            return false;
        }
    }
    return true;
}

std::vector<std::vector<Gaussian>> merge_neighbours(std::span<const Gaussian> gaussians, double threshold) {
    std::vector<std::vector<Gaussian>> groups;
    std::vector<Gaussian> left(gaussians.begin(), gaussians.end());
    while (!left.empty()) {
        std::vector<Gaussian>& group = groups.emplace_back(1, left.front());
        left.erase(left.begin());
        for (std::size_t member = 0; member < group.size(); ++member) {
            const auto joined = std::ranges::stable_partition(
                left, [&](const Gaussian& other) { return !merges(group[member], other, threshold); });
            group.insert(group.end(), joined.begin(), joined.end());
            left.erase(joined.begin(), joined.end());
        }
    }
    return groups;
}

} // namespace wildcatter::sim
