#include "wildcatter/core/geometry.hpp"

#include "wildcatter/core/maths.hpp"

namespace wildcatter {

Place heading(double radians) {
    return {maths::cos(radians), maths::sin(radians)};
}

Metres path_length(std::span<const Place> path) {
    Metres length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += distance(path[i - 1], path[i]);
    }
    return length;
}

Place along_path(std::span<const Place> path, Metres travelled) {
    travelled = std::max(travelled, 0.0);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Metres leg = distance(path[i - 1], path[i]);
        if (travelled < leg) {
            return path[i - 1] + (path[i] - path[i - 1]) * (travelled / leg);
        }
        travelled -= leg;
    }
    return path.back();
}

PathApproach closest_approach(std::span<const Place> path, Place place) {
    PathApproach best{0, distance(path.front(), place)};
    Metres travelled = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Place step = path[i] - path[i - 1];
        const Metres leg = distance(path[i - 1], path[i]);
        const double share = leg > 0 ? std::clamp(dot(place - path[i - 1], step) / (leg * leg), 0.0, 1.0) : 0;
        const Metres gap = distance(path[i - 1] + step * share, place);
        if (gap < best.gap) {
            best = {travelled + share * leg, gap};
        }
        travelled += leg;
    }
    return best;
}

} // namespace wildcatter
