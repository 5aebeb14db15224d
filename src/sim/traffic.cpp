#include "systems.hpp"

#include <numeric>

namespace wildcatter::sim {

namespace {

/// From a vehicle's middle to the edge of a tile that it must keep out of.
constexpr Metres clearance = 9;

Passage passage_of(std::span<const Tile> path, std::size_t leg) {
    return {path[leg], path[leg + 1], path[leg + 2]};
}

/// One step of all the traffic. A vehicle moves only over passages that it has reserved, so no two can meet.
class Traffic {
public:
    explicit Traffic(World& world)
        : world_(world), atlas_(world.atlas), transport_(world.state.transport), latest_(world.latest_claims) {
        latest_.resize(atlas_.size());
        for (const Vehicle& vehicle : transport_.vehicles) {
            claim(vehicle, 0);
            driven_ = transport_.is_driven(vehicle) ? &vehicle : driven_;
        }
    }

    void step() {
        // Whoever has waited longest asks first, so nobody is starved at a busy junction.
        std::vector<Vehicle*> queue;
        for (Vehicle& vehicle : transport_.vehicles) {
            vehicle.busy = std::max(0.0, vehicle.busy - traffic_seconds);
            if (&vehicle != driven_ && vehicle.waited > 0) {
                queue.push_back(&vehicle);
            }
        }
        std::ranges::stable_sort(queue, std::greater{}, &Vehicle::waited);
        for (Vehicle& vehicle : transport_.vehicles) {
            if (&vehicle != driven_ && vehicle.waited == 0) {
                queue.push_back(&vehicle);
            }
        }
        for (Vehicle* vehicle : queue) {
            vehicle->is_parked() ? pull_out(*vehicle) : drive(*vehicle);
        }
        for (const Claim& claimed : claims_) {
            latest_[claimed.passage.at] = 0;
        }
    }

private:
    struct Claim {
        Passage passage;
        VehicleId vehicle{};
        /// The one before it on the same tile, counting from 1.
        std::uint32_t earlier = 0;
    };

    void claim(const Vehicle& vehicle, std::size_t first_leg) {
        for (std::size_t leg = first_leg; leg + 2 < vehicle.path.size(); ++leg) {
            const Passage passage = passage_of(vehicle.path, leg);
            claims_.push_back({passage, vehicle.id, latest_[passage.at]});
            latest_[passage.at] = static_cast<std::uint32_t>(claims_.size());
        }
    }

    /// Two vehicles share a tile only when they pass in opposite lanes of the same road.
    bool can_share(Passage a, Passage b) const {
        const bool meet_behind = a.from == b.to && a.from != a.at;
        const bool meet_ahead = a.to == b.from && a.to != a.at;
        return atlas_.is_junction(a.at) ? meet_behind && meet_ahead : meet_behind || meet_ahead;
    }

    bool is_free(Passage passage, VehicleId asker) const {
        for (std::uint32_t index = latest_[passage.at]; index != 0; index = claims_[index - 1].earlier) {
            if (claims_[index - 1].vehicle != asker && !can_share(passage, claims_[index - 1].passage)) {
                return false;
            }
        }
        return true;
    }

    static bool ends_here(const Vehicle& vehicle) {
        return vehicle.path.size() > 2 && vehicle.path.back() == vehicle.path[vehicle.path.size() - 2];
    }

    /// Reserves the next tile. A junction is taken only with all that follow it and the way out, so it is never
    /// blocked.
    bool look_ahead(Vehicle& vehicle) {
        std::vector<Tile>& path = vehicle.path;
        const std::size_t before = path.size();
        do {
            const Tile at = path.back();
            const Tile from = path[path.size() - 2];
            const Tile next = vehicle.stop ? atlas_.next_toward(at, vehicle.stop->tile) : at;
            // To turn round, it pulls off the road and sets out afresh.
            path.push_back(next == from ? at : next);
            if (!is_free({from, at, path.back()}, vehicle.id)) {
                path.resize(before);
                return false;
            }
        } while (!ends_here(vehicle) && atlas_.is_junction(path[path.size() - 2]));
        claim(vehicle, before - 2);
        return true;
    }

    void pull_out(Vehicle& vehicle) {
        if (vehicle.busy > 0 || !vehicle.stop || atlas_.next_toward(vehicle.tile, vehicle.stop->tile) == vehicle.tile) {
            return;
        }
        vehicle.path = {vehicle.tile, vehicle.tile};
        const bool is_clear =
            driven_ == nullptr || distance(driven_->place, atlas_.place(vehicle.tile)) > 2 * clearance;
        if (is_clear && look_ahead(vehicle)) {
            vehicle.waited = 0;
            stand(vehicle);
        } else {
            vehicle.path.clear();
            vehicle.waited += traffic_seconds;
        }
    }

    Metres room_ahead(const Vehicle& vehicle) const {
        Metres room = ends_here(vehicle) ? -vehicle.along : -vehicle.along - clearance;
        for (std::size_t leg = vehicle.leg; leg + 2 < vehicle.path.size(); ++leg) {
            room += atlas_.length(passage_of(vehicle.path, leg));
        }
        return std::max(room, 0.0);
    }

    /// The player's truck reserves nothing, so drivers watch for it.
    Metres room_behind_player(const Vehicle& vehicle) const {
        const Place offset = driven_ != nullptr ? driven_->place - vehicle.place : Place{};
        const Metres ahead = dot(offset, vehicle.facing);
        return ahead > 0 && std::abs(dot(offset, right_of(vehicle.facing))) < 6.5 ? std::max(0.0, ahead - 2 * clearance)
                                                                                  : 1e9;
    }

    double top_speed(const Vehicle& vehicle) const {
        double straightness = 1;
        for (std::size_t leg = vehicle.leg; leg < vehicle.leg + 2 && leg + 2 < vehicle.path.size(); ++leg) {
            const auto [from, at, to] = passage_of(vehicle.path, leg);
            if (from != at && to != at) {
                straightness = std::min(straightness, dot(unit_step(atlas_.place(at) - atlas_.place(from)),
                                                          unit_step(atlas_.place(to) - atlas_.place(at))));
            }
        }
        const double rated =
            vehicle.truck ? world_.catalogue().trucks[*vehicle.truck].speed : world_.rules().haulage->town.car_speed;
        return rated * vehicle.driver.pace * (0.5 + 0.5 * std::max(straightness, 0.0));
    }

    void drive(Vehicle& vehicle) {
        const Driver& driver = vehicle.driver;
        const Metres needed = vehicle.speed * (vehicle.speed / (2 * driver.braking) + driver.reaction) + clearance;
        if (!ends_here(vehicle) && room_ahead(vehicle) < needed) {
            look_ahead(vehicle);
        }
        const Metres reserved = room_ahead(vehicle);
        const Metres room = std::min(reserved, room_behind_player(vehicle));
        if (room < 0.3) {
            vehicle.speed = vehicle.noticed = 0;
            vehicle.waited += traffic_seconds;
            if (ends_here(vehicle) && reserved < 0.3) {
                park(vehicle, vehicle.path.back(), 0);
            } else if (vehicle.waited > world_.rules().haulage->drivers.patience) {
                park(vehicle, vehicle.tile, 3);
            }
            return;
        }
        vehicle.waited = 0;
        vehicle.noticed = std::min(vehicle.noticed + traffic_seconds, driver.reaction);
        if (vehicle.noticed < driver.reaction) {
            return;
        }
        const double safe = std::min(top_speed(vehicle), std::sqrt(2 * driver.braking * room));
        vehicle.speed = std::clamp(safe, vehicle.speed - 1.5 * driver.braking * traffic_seconds,
                                   vehicle.speed + driver.acceleration * traffic_seconds);
        vehicle.speed = std::min(vehicle.speed, room / traffic_seconds);
        advance(vehicle, vehicle.speed * traffic_seconds);
    }

    void advance(Vehicle& vehicle, Metres metres) const {
        vehicle.along += metres;
        while (vehicle.leg + 3 < vehicle.path.size() &&
               vehicle.along >= atlas_.length(passage_of(vehicle.path, vehicle.leg))) {
            vehicle.along -= atlas_.length(passage_of(vehicle.path, vehicle.leg++));
        }
        // A tile is given up once the vehicle's tail has left it.
        const std::uint32_t passed = vehicle.along >= clearance ? vehicle.leg : std::max(vehicle.leg, 1U) - 1;
        vehicle.path.erase(vehicle.path.begin(), vehicle.path.begin() + passed);
        vehicle.leg -= passed;
        stand(vehicle);
    }

    void stand(Vehicle& vehicle) const {
        const Passage passage = passage_of(vehicle.path, vehicle.leg);
        const Stance stance = atlas_.stance(passage, std::min(1.0, vehicle.along / atlas_.length(passage)));
        vehicle.tile = passage.at;
        vehicle.place = stance.place;
        vehicle.facing = stance.facing;
    }

    World& world_;
    const Atlas& atlas_;
    Transport& transport_;
    std::vector<std::uint32_t>& latest_;
    std::vector<Claim> claims_;
    const Vehicle* driven_ = nullptr;
};

} // namespace

void park(Vehicle& vehicle, Tile tile, Seconds busy) {
    vehicle.path.clear();
    vehicle.tile = tile;
    vehicle.leg = 0;
    vehicle.along = vehicle.speed = vehicle.waited = vehicle.noticed = 0;
    vehicle.busy = busy;
}

void park_by_nearest_road(const Atlas& atlas, Vehicle& vehicle) {
    constexpr double cross_country = 15;
    const Tile nearest =
        std::ranges::min(atlas.paved(), {}, [&](Tile tile) { return distance(atlas.place(tile), vehicle.place); });
    park(vehicle, nearest, distance(atlas.place(nearest), vehicle.place) / cross_country);
    vehicle.place = atlas.place(nearest);
}

void add_vehicle(World& world, std::optional<Tier> truck) {
    Transport& transport = world.state.transport;
    const DriverRules& rules = world.rules().haulage->drivers;
    Random& dice = world.state.traffic_dice;
    const Tile home = truck ? transport.town.gates.front() : transport.town.customers.back();
    transport.vehicles.push_back({.id = static_cast<VehicleId>(++transport.last_id),
                                  .truck = truck,
                                  .driver = {rules.pace.draw(dice), rules.acceleration.draw(dice),
                                             rules.braking.draw(dice), rules.reaction.draw(dice)},
                                  .tile = home,
                                  .place = world.atlas.place(home)});
}

void redraw_atlas(World& world) {
    Transport& transport = world.state.transport;
    const Atlas& atlas = world.atlas = Atlas(world.stage->terrain, transport.roads);
    for (Vehicle& vehicle : transport.vehicles) {
        const auto is_gap = [&](Tile a, Tile b) { return a != b && !atlas.are_linked(a, b); };
        if (!transport.is_driven(vehicle) &&
            (!atlas.has_road(vehicle.tile) || std::ranges::adjacent_find(vehicle.path, is_gap) != vehicle.path.end())) {
            park_by_nearest_road(atlas, vehicle);
        }
    }
}

void move_traffic(World& world) {
    Traffic(world).step();
}

} // namespace wildcatter::sim
