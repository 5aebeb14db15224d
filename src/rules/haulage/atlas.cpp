#include "wildcatter/rules/haulage/atlas.hpp"

#include <queue>

namespace wildcatter {

Atlas::Atlas(const Terrain& terrain, std::span<const Road> roads)
    : side_(side_for(terrain.extent())), nodes_(static_cast<std::size_t>(side_) * side_),
      measures_(1U << measure_bits) {
    for (Tile tile = 0; tile < size(); ++tile) {
        nodes_[tile].place = centre(tile);
        resurvey(terrain, tile);
    }
    for (const Road& road : roads) {
        for (std::size_t i = 0; i < road.points.size(); ++i) {
            const Tile here = tile_at(road.points[i]);
            const Tile before = tile_at(road.points[i == 0 ? 0 : i - 1]);
            nodes_[here].place = road.points[i];
            if (here != before && !are_linked(here, before)) {
                nodes_[here].links.push_back(before);
                nodes_[before].links.push_back(here);
            }
        }
    }
    for (Tile tile = 0; tile < size(); ++tile) {
        if (has_road(tile)) {
            paved_.push_back(tile);
        }
    }
}

void Atlas::resurvey(const Terrain& terrain, Tile tile) {
    nodes_[tile].height = static_cast<float>(terrain.top(centre(tile)));
    nodes_[tile].is_wet = terrain.is_wet(centre(tile));
}

Tile Atlas::tile_at(Place place) const {
    const auto step = [&](Metres metres) {
        return static_cast<Tile>(std::clamp(metres / tile_pitch + 0.5, 0.0, side_ - 1.0));
    };
    return step(place.z) * side_ + step(place.x);
}

Place Atlas::centre(Tile tile) const {
    const Tile row = tile / side_;
    const Tile column = tile % side_;
    return {column * tile_pitch, row * tile_pitch};
}

std::vector<Tile> Atlas::around(Tile tile) const {
    std::vector<Tile> tiles;
    tiles.reserve(8);
    for_each_around(tile, [&](Tile next, Spot) { tiles.push_back(next); });
    return tiles;
}

std::vector<Tile> Atlas::tiles_on(const Grid& grid, PatchId patch) const {
    // A patch is one to two tiles wide.
    std::vector<Tile> tiles;
    tiles.reserve(9);
    for (int near = 0; near < 9; ++near) {
        tiles.push_back(
            tile_at(grid.centre(grid.spot_in(patch) + Spot{near % 3 * patch_side / 2, near / 3 * patch_side / 2})));
    }
    return tiles;
}

std::optional<std::pair<Tile, Tile>> Atlas::across(Tile a, Tile b) const {
    const Tile corner = a - a % side_ + b % side_;
    return corner == a || corner == b ? std::nullopt : std::optional(std::pair(corner, a + b - corner));
}

const std::vector<float>& Atlas::distances_to(Tile goal) const {
    distances_.resize(size());
    std::vector<float>& distances = distances_[goal];
    if (!distances.empty()) {
        return distances;
    }
    distances.assign(size(), unreachable);
    using Reached = std::pair<float, Tile>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    for (frontier.emplace(0, goal); !frontier.empty();) {
        const auto [metres, tile] = frontier.top();
        frontier.pop();
        if (metres < distances[tile]) {
            distances[tile] = metres;
            for (const Tile next : links(tile)) {
                if (distances[next] == unreachable) {
                    frontier.emplace(metres + static_cast<float>(distance(place(tile), place(next))), next);
                }
            }
        }
    }
    return distances;
}

Tile Atlas::next_toward(Tile from, Tile goal) const {
    const std::vector<float>& distances = distances_to(goal);
    if (from == goal || distances[from] == unreachable) {
        return from;
    }
    return std::ranges::min(links(from), {},
                            [&](Tile next) { return distances[next] + distance(place(from), place(next)); });
}

std::optional<Tile> Atlas::gate_near(Place place, std::span<const Tile> goals, Metres reach) const {
    const auto [top, left] = std::div(static_cast<int>(tile_at(place - Place{reach, reach})), side_);
    const auto [bottom, right] = std::div(static_cast<int>(tile_at(place + Place{reach, reach})), side_);
    std::optional<Tile> nearest;
    for (int row = top; row <= bottom; ++row) {
        for (Tile tile = row * side_ + left; tile <= static_cast<Tile>(row * side_ + right); ++tile) {
            const Metres away = has_road(tile) ? distance(place, nodes_[tile].place) : reach;
            if (away < reach &&
                std::ranges::any_of(goals, [&](Tile goal) { return distances_to(goal)[tile] != unreachable; })) {
                reach = away;
                nearest = tile;
            }
        }
    }
    return nearest;
}

Metres Atlas::distance_to_road(Place place) const {
    Metres least = 1e9;
    if (nodes_.empty()) {
        return least;
    }
    const auto try_roads_of = [&](Tile tile, Spot) {
        for (const Tile next : links(tile)) {
            least = std::min(least, closest_approach(std::array{nodes_[tile].place, nodes_[next].place}, place).gap);
        }
    };
    for_each_around(tile_at(place), try_roads_of);
    try_roads_of(tile_at(place), {});
    return least;
}

std::array<Place, 3> Atlas::controls(Passage passage) const {
    const Place first = (place(passage.from) + place(passage.at)) * 0.5;
    const Place last = (place(passage.at) + place(passage.to)) * 0.5;
    const bool is_half = passage.from == passage.at || passage.to == passage.at;
    return {first, is_half ? (first + last) * 0.5 : place(passage.at), last};
}

Atlas::Measures Atlas::measure(Passage passage) const {
    const auto [from, at, to] = passage;
    // A curve is longer than its chord and shorter than its control points' path; their mean is close.
    const auto [first, middle, last] = controls(passage);
    return {passage, (distance(first, middle) + distance(middle, last) + distance(first, last)) / 2,
            from == at || to == at ? 1 : dot(unit_step(place(at) - place(from)), unit_step(place(to) - place(at)))};
}

Stance Atlas::stance(Passage passage, double share, Metres offset) const {
    const auto [first, middle, last] = controls(passage);
    const Place early = first + (middle - first) * share;
    const Place late = middle + (last - middle) * share;
    const Place facing = unit_step(late - early);
    return {early + (late - early) * share + right_of(facing) * offset, facing};
}

} // namespace wildcatter
