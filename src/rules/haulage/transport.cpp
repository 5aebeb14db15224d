#include "wildcatter/rules/haulage/transport.hpp"

namespace wildcatter {

void Pipe::check() const {
    require_within(points, 2, max_road_points);
    require_within(length, 1, 1e7);
    require(cost >= Money{} && cost <= Money::from(1e12), cost, "is out of range");
}

void Driver::check() const {
    require_within(pace, 0.2, 1);
    require_within(acceleration, 1, 100);
    require_within(braking, 5, 100);
    require_within(reaction, 0, 3);
}

void Vehicle::check() const {
    require(path.empty() ? leg == 0 : leg + std::size_t{3} <= path.size() && path.size() <= max_road_points, path,
            "does not hold the passage that the vehicle is on");
    require_within(along, 0, 4 * tile_pitch);
    require_within(speed, path.empty() ? -400 : 0, 400);
    for (const Seconds* seconds : {&waited, &noticed, &busy}) {
        require_within(*seconds, 0, 2 * max_game_seconds);
    }
    require(std::abs(dot(facing, facing) - 1) < 1e-3, facing, "must be a unit step");
    require(truck || load == Oil{}, load, "is for trucks only");
}

void Rush::check() const {
    require_within(barrels, 1, 1e6);
    require(pay >= Money{}, pay, "must not be negative");
    require_within(ends, 1, 2 * max_game_ticks);
    require_within(taken, 0, static_cast<double>(ends - 1));
}

void Town::check() const {
    require_within(districts, 0, 100);
    require_within(lots, 0, 3200);
    require_within(customers, 0, 1600);
}

const Pipe* Transport::pipe_from(SiteId site) const {
    const auto pipe = std::ranges::find(pipes, site, &Pipe::source);
    return pipe == pipes.end() ? nullptr : &*pipe;
}

void Transport::check() const {
    require_within(roads, 0, 2 * max_roads);
    require_within(pipes, 0, max_pipes);
    require_within(vehicles, 0, 2 * max_vehicles);
    require_within(last_id, 0, 1e9);
    require_within(later_duties, 0, max_rivals);
}

} // namespace wildcatter
