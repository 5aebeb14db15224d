#include "sim/haulage/systems.hpp"
#include "wildcatter/core/maths.hpp"

#include <numeric>

namespace wildcatter::sim {

namespace {

/// From a vehicle's middle to the edge of a tile that it must keep out of.
constexpr Metres clearance = 9;
/// Between the middles of two vehicles side by side.
constexpr Metres berth = 7;
/// Drivers pass a truck that is driven by hand at fewer metres a second than this.
constexpr double passing_speed = 20;

Passage passage_of(std::span<const Tile> path, std::size_t leg) {
    return {path[leg], path[leg + 1], path[leg + 2]};
}

/// One step of all the traffic. A vehicle moves only over passages that it has reserved, and behind any that it shares
/// them with, so no two can meet.
class Traffic {
public:
    explicit Traffic(World& world)
        : world_(world), atlas_(world.atlas), transport_(world.state.transport), latest_(world.latest_claims) {
        latest_.resize(atlas_.size());
        blockers_.resize(transport_.vehicles.size());
        claims_.reserve(4 * transport_.vehicles.size());
        for (Vehicle& vehicle : transport_.vehicles) {
            claim(vehicle, 0);
            if (transport_.is_driven(vehicle)) {
                driven_.push_back(&vehicle);
            }
        }
    }

    void step() {
        // Whoever has waited longest asks first, so nobody is starved at a busy junction.
        std::vector<Vehicle*> queue;
        queue.reserve(transport_.vehicles.size());
        for (Vehicle& vehicle : transport_.vehicles) {
            vehicle.busy = std::max(0.0, vehicle.busy - traffic_seconds);
            if (!is_driven(vehicle) && vehicle.waited > 0) {
                queue.push_back(&vehicle);
            }
        }
        std::ranges::sort(queue, {}, [](Vehicle* waiter) { return std::pair(-waiter->waited, waiter); });
        for (Vehicle& vehicle : transport_.vehicles) {
            if (!is_driven(vehicle) && vehicle.waited == 0) {
                queue.push_back(&vehicle);
            }
        }
        for (Vehicle* vehicle : queue) {
            vehicle->is_parked() ? pull_out(*vehicle) : drive(*vehicle);
        }
        break_gridlock(queue);
        for (const Claim& claimed : claims_) {
            latest_[claimed.passage.at] = 0;
        }
    }

private:
    struct Claim {
        Passage passage;
        Vehicle* vehicle = nullptr;
        /// Where the vehicle is, from the start of this passage.
        Metres offset = 0;
        /// If not, it only keeps others out.
        bool granted = false;
        /// Whether it is sure to leave the passage, so that another may follow it in.
        bool passes_on = false;
        /// The one before it on the same tile, counting from 1.
        std::uint32_t earlier = 0;
    };

    /// Calls `visit(leg, passage, offset)` for each passage that a vehicle holds.
    template <class Visitor>
    void for_each_passage(const Vehicle& vehicle, const Visitor& visit) const {
        Metres offset = vehicle.along;
        for (std::size_t leg = 0; leg < vehicle.leg; ++leg) {
            offset += atlas_.length(passage_of(vehicle.path, leg));
        }
        for (std::size_t leg = 0; leg + 2 < vehicle.path.size(); ++leg) {
            visit(leg, passage_of(vehicle.path, leg), offset);
            offset -= leg + 3 < vehicle.path.size() ? atlas_.length(passage_of(vehicle.path, leg)) : 0;
        }
    }

    void claim(Vehicle& vehicle, std::size_t first_leg, bool granted = true) {
        for_each_passage(vehicle, [&](std::size_t leg, Passage passage, Metres offset) {
            if (leg >= first_leg) {
                const bool passes_on = granted && passage.from != passage.at &&
                                       atlas_.straightness(passage) >= Atlas::hairpin &&
                                       (leg + 3 < vehicle.path.size() || ends_here(vehicle));
                claims_.push_back(
                    {passage, &vehicle, granted ? offset : -1e9, granted, passes_on, latest_[passage.at]});
                latest_[passage.at] = static_cast<std::uint32_t>(claims_.size());
            }
        });
    }

    /// To the tail of the next vehicle in the lane.
    Metres room_behind_leader(const Vehicle& vehicle) const {
        Metres room = 1e9;
        for_each_passage(vehicle, [&](std::size_t, Passage passage, Metres offset) {
            for (std::uint32_t index = latest_[passage.at]; index != 0; index = claims_[index - 1].earlier) {
                const Claim& other = claims_[index - 1];
                if (other.vehicle != &vehicle && other.passage == passage && other.offset > offset) {
                    room = std::min(room, std::max(0.0, other.offset - offset - 2.3 * clearance));
                }
            }
        });
        return room;
    }

    /// Whether two ways over a junction never come within a vehicle's width.
    bool keep_apart(Passage a, Passage b) const {
        constexpr std::array shares{0.5, 0.3, 0.7, 0.0, 1.0};
        std::array<Place, 5> other{};
        std::ranges::transform(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, other.begin(),
                               [&](double share) { return atlas_.stance(b, share).place; });
        return std::min(atlas_.straightness(a), atlas_.straightness(b)) >= Atlas::hairpin &&
               std::ranges::all_of(shares, [&](double share) {
                   return closest_approach(other, atlas_.stance(a, share).place).gap > 6.5;
               });
    }

    /// Two vehicles share a tile only when they pass in opposite lanes, or their ways over it keep apart.
    bool can_share(Passage a, Passage b) const {
        const bool meet_behind = a.from == b.to && a.from != a.at;
        const bool meet_ahead = a.to == b.from && a.to != a.at;
        if (a.from != a.at && a.to != a.at && b.from != b.at && b.to != b.at && !(meet_behind && meet_ahead)) {
            return a.from != b.from && a.to != b.to && keep_apart(a, b);
        }
        if (meet_behind && meet_ahead) {
            return atlas_.straightness(a) >= Atlas::hairpin;
        }
        // One that starts or stops here does so in the tile's middle, which a bend cuts inside of.
        return (meet_behind || meet_ahead) && !atlas_.is_junction(a.at) && atlas_.straightness(a.at) > 0.9;
    }

    std::size_t index_of(const Vehicle& vehicle) const { return &vehicle - transport_.vehicles.data(); }

    const DriverRules& drivers() const { return world_.rules().haulage->drivers; }

    /// Of a ring of vehicles that wait for each other. Those that wait to pull out have no road to give up.
    Vehicle& first_on_the_road(Vehicle& start) const {
        Vehicle* member = &start;
        while (member->is_parked() && blockers_[index_of(*member)] != &start) {
            member = blockers_[index_of(*member)];
        }
        return *member;
    }

    /// Where vehicles wait for each other in a ring, one pulls off the road, and the gap travels round.
    void break_gridlock(const std::vector<Vehicle*>& queue) {
        std::vector<const Vehicle*> visited_from(blockers_.size());
        for (Vehicle* first : queue) {
            Vehicle* next = first->waited > drivers().patience ? first : nullptr;
            while (next != nullptr && visited_from[index_of(*next)] == nullptr) {
                visited_from[index_of(*next)] = first;
                next = blockers_[index_of(*next)];
            }
            if (next != nullptr && visited_from[index_of(*next)] == first) {
                Vehicle& yielder = drivers().give_way ? first_on_the_road(*next) : *next;
                if (!yielder.is_parked() && yielder.speed == 0) {
                    park(yielder, yielder.tile, 3);
                }
            }
        }
    }

    /// Directly, or through others who are held up.
    bool waits_for(const Vehicle& waiter, const Vehicle& other) const {
        const Vehicle* next = blockers_[index_of(waiter)];
        for (std::size_t links = 0; next != nullptr && next != &other && links < blockers_.size(); ++links) {
            next = blockers_[index_of(*next)];
        }
        return next == &other;
    }

    /// A driver gains nothing by keeping out the vehicle that must move before it can.
    bool gives_way(const Claim& claimed, const Vehicle& asker) const {
        return drivers().give_way && !claimed.granted && waits_for(*claimed.vehicle, asker);
    }

    /// If it is not, notes who is in the way.
    bool is_free(Passage passage, const Vehicle& asker) {
        for (std::uint32_t index = latest_[passage.at]; index != 0; index = claims_[index - 1].earlier) {
            const Claim& other = claims_[index - 1];
            if (other.vehicle != &asker && !(other.passes_on && other.passage == passage) &&
                !can_share(passage, other.passage) && !gives_way(other, asker)) {
                blockers_[index_of(asker)] = other.vehicle;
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
            if (!is_free({from, at, path.back()}, vehicle)) {
                // After a wait it noses out, so that what it needs is not taken piecemeal as it comes free. It gives
                // way again every few seconds, in case it is itself what blocks the rest.
                if (std::fmod(vehicle.waited, 14) > (vehicle.waited < 14 ? 6 : 2)) {
                    claim(vehicle, before - 2, false);
                }
                path.resize(before);
                return false;
            }
        } while (!ends_here(vehicle) && atlas_.is_junction(path[path.size() - 2]));
        claim(vehicle, before - 2);
        return true;
    }

    void pull_out(Vehicle& vehicle) {
        if (vehicle.busy > 0 || !vehicle.stop || atlas_.next_toward(vehicle.tile, vehicle.stop->tile) == vehicle.tile) {
            vehicle.waited = 0;
            return;
        }
        vehicle.path = {vehicle.tile, vehicle.tile};
        if (look_ahead(vehicle)) {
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

    /// A truck that is driven by hand reserves nothing, so drivers watch for it. They follow it only while it makes
    /// way; otherwise they pass it, or it could close a road.
    Metres room_behind_driven(const Vehicle& vehicle) const {
        Metres room = 1e9;
        for (const Vehicle* driven : driven_) {
            const Place offset = driven->place - vehicle.place;
            const Metres ahead = dot(offset, vehicle.facing);
            if (driven->speed * dot(driven->facing, vehicle.facing) >= passing_speed && ahead > 0 &&
                std::abs(dot(offset, right_of(vehicle.facing))) < berth) {
                room = std::min(room, std::max(0.0, ahead - 2 * clearance));
            }
        }
        return room;
    }

    bool is_driven(const Vehicle& vehicle) const { return std::ranges::count(driven_, &vehicle) > 0; }

    /// How far to the right of its lane a vehicle swings to pass such a truck: over the verge, unless it stands there.
    Metres swerve(Stance lane) const {
        for (const Vehicle* driven : driven_) {
            const Place offset = driven->place - lane.place;
            if (const Metres aside = dot(offset, right_of(lane.facing));
                distance(offset, {}) <= 3 * clearance && std::abs(aside) < berth) {
                return (aside < berth / 2 ? aside + berth : aside - berth) *
                       maths::smoothstep(2.8 * clearance, 1.2 * clearance, std::abs(dot(offset, lane.facing)));
            }
        }
        return 0;
    }

    double top_speed(const Vehicle& vehicle) const {
        double straightness = 1;
        for (std::size_t leg = vehicle.leg; leg < vehicle.leg + 2 && leg + 2 < vehicle.path.size(); ++leg) {
            straightness = std::min(straightness, atlas_.straightness(passage_of(vehicle.path, leg)));
        }
        const double rated =
            vehicle.truck ? world_.catalogue().trucks[*vehicle.truck].speed : world_.rules().haulage->town.car_speed;
        return rated * vehicle.driver.pace * (0.6 + 0.4 * std::max(straightness, 0.0));
    }

    void drive(Vehicle& vehicle) {
        const Driver& driver = vehicle.driver;
        const Metres needed = vehicle.speed * (vehicle.speed / (2 * driver.braking) + driver.reaction) + clearance;
        // Open road is taken early, which tells those behind that they can follow over a junction in a stream.
        const Metres margin = atlas_.is_junction(vehicle.path.back()) ? 0 : 4 * tile_pitch;
        Metres reserved = room_ahead(vehicle);
        if (!ends_here(vehicle) && reserved < needed + margin && look_ahead(vehicle)) {
            reserved = room_ahead(vehicle);
        }
        const Metres room = std::min({reserved, room_behind_leader(vehicle), room_behind_driven(vehicle)});
        if (room < 0.3) {
            vehicle.speed = vehicle.noticed = 0;
            vehicle.waited += traffic_seconds;
            if (ends_here(vehicle) && reserved < 0.3) {
                park(vehicle, vehicle.path.back(), 0);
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
        vehicle.place = world_.land.terrain.kept_inside(stance.place + right_of(stance.facing) * swerve(stance));
        vehicle.facing = stance.facing;
    }

    World& world_;
    const Atlas& atlas_;
    Transport& transport_;
    std::vector<std::uint32_t>& latest_;
    std::vector<Claim> claims_;
    /// For each vehicle, the one that it waits for.
    std::vector<Vehicle*> blockers_;
    std::vector<const Vehicle*> driven_;
};

} // namespace

void move_traffic(World& world) {
    Traffic(world).step();
}

} // namespace wildcatter::sim
