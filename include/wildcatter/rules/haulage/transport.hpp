#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/per_company.hpp"
#include "wildcatter/rules/rivalry/county.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"

#include <optional>

namespace wildcatter {

/// Roads, vehicles and the town, which everyone can see.

/// Roads run between the nodes of a square lattice, each node in a tile of its own, numbered row by row.
using Tile = std::uint32_t;
inline constexpr Metres tile_pitch = 32;

inline constexpr std::size_t max_roads = 4000;
inline constexpr std::size_t max_road_points = 2000;
inline constexpr std::size_t max_vehicles = 1000;
inline constexpr std::size_t max_pipes = 500;

enum class RoadId : std::uint32_t {};
enum class PipeId : std::uint32_t {};
enum class VehicleId : std::uint32_t {};

struct Road {
    RoadId id{};
    /// The spline's control points, in neighbouring tiles. Roads that share a tile meet there.
    std::vector<Place> points;
    /// The town's streets cannot be removed.
    bool is_street = false;
    /// Anyone may drive on it. Unset for the county's own roads.
    std::optional<CompanyId> builder;
    WILDCATTER_FIELDS(id, points, is_street, builder)

    void check() const { require_within(points, 2, max_road_points); }
};

struct Pipe {
    PipeId id{};
    SiteId source{};
    std::uint32_t buyer = 0;
    /// From the source to the buyer, or to the pipe that it joins.
    std::vector<Place> points;
    std::optional<PipeId> joins;
    /// All the way to the buyer.
    Metres length = 0;
    Money cost;
    Oil content;
    CompanyId owner = 0;
    WILDCATTER_FIELDS(id, source, buyer, points, joins, length, cost, content, owner)

    void check() const;
};

/// Somewhere that a vehicle is going.
struct Stop {
    enum class Kind : std::uint8_t { site, buyer, customer };

    Kind kind = Kind::site;
    /// A site's number, or an index among the buyers or the town's customers.
    std::uint32_t index = 0;
    Tile tile = 0;
    /// Whether it goes to load, or else to unload.
    bool loads = false;
    WILDCATTER_FIELDS(kind, index, tile, loads)

    bool is_same_place(const Stop& other) const { return kind == other.kind && index == other.index; }
};

constexpr auto names_of(Stop::Kind /*tag*/) {
    return std::to_array<std::string_view>({"site", "buyer", "customer"});
}

struct Driver {
    double pace = 1;
    double acceleration = 1;
    double braking = 5;
    Seconds reaction = 0;
    WILDCATTER_FIELDS(pace, acceleration, braking, reaction)

    void check() const;
};

struct Vehicle {
    VehicleId id{};
    /// Its owner's truck of this type, or else a town car.
    std::optional<Tier> truck;
    Driver driver;
    std::optional<Stop> stop;
    Oil load;

    /// The tile it is on, or parked beside.
    Tile tile = 0;
    /// Empty while parked. Every three tiles in a row are a passage through the middle one, which it has reserved.
    /// A repeated tile at either end means that it starts or stops there.
    std::vector<Tile> path;
    /// Which of those it is on, and how far through.
    std::uint32_t leg = 0;
    Metres along = 0;
    double speed = 0;
    /// Seconds held up, seconds since the way ahead cleared, and seconds until it may leave its parking place.
    Seconds waited = 0;
    Seconds noticed = 0;
    Seconds busy = 0;

    Place place;
    /// A unit step.
    Place facing{1, 0};
    CompanyId owner = 0;
    WILDCATTER_FIELDS(id, truck, driver, stop, load, tile, path, leg, along, speed, waited, noticed, busy, place,
                      facing, owner)

    bool is_truck_of(CompanyId company) const { return truck && owner == company; }

    bool is_parked() const { return path.empty(); }
    void check() const;
};

/// A company's own hands on one of its trucks, which then leaves the lanes.
struct Wheel {
    VehicleId vehicle{};
    /// Each from -1 to 1: forward, and to the right.
    double throttle = 0;
    double turn = 0;
    WILDCATTER_FIELDS(vehicle, throttle, turn)

    void check() const {
        require_within(throttle, -1, 1);
        require_within(turn, -1, 1);
    }
};

/// A truck that is driven by hand loads or unloads when it is this near its stop and this slow.
inline constexpr Metres stopping_radius = 32;
inline constexpr double stopping_speed = 16;

/// A customer in town wants oil in a hurry, and asks one company for it.
struct Rush {
    std::uint32_t customer = 0;
    Barrels barrels = 0;
    Money pay;
    /// When the offer ends or, once it is taken, the time runs out.
    Tick ends = 0;
    Tick taken = 0;
    std::optional<VehicleId> vehicle;
    /// Where the truck fills up, if it had too little on board.
    std::optional<Stop> source;
    WILDCATTER_FIELDS(customer, barrels, pay, ends, taken, vehicle, source)

    void check() const;
};

struct Lot {
    enum class Use : std::uint8_t { house, shop, civic, prop, lamp, works };

    Use use = Use::house;
    Place place;
    /// Toward its street.
    Place facing;
    /// Picks among the models for its use. For works, it is the buyer plus 16 times the tile's place in the plan.
    std::uint32_t variety = 0;
    WILDCATTER_FIELDS(use, place, facing, variety)

    /// Zero for what nothing can bump into.
    Metres radius() const { return use == Use::lamp || use == Use::prop ? 0 : 11; }
};

constexpr auto names_of(Lot::Use /*tag*/) {
    return std::to_array<std::string_view>({"house", "shop", "civic", "prop", "lamp", "works"});
}

struct Town {
    /// The north-west tile of each. The first ones are the buyers' own.
    std::vector<Tile> districts;
    std::vector<Lot> lots;
    /// Where each buyer takes delivery.
    std::vector<Tile> gates;
    /// Delivery points, for rush contracts and for cars to drive between.
    std::vector<Tile> customers;
    WILDCATTER_FIELDS(districts, lots, gates, customers)

    void check() const;
};

/// What a company has in hand on the roads.
struct Duties {
    std::optional<Wheel> wheel;
    std::optional<Rush> rush;
    WILDCATTER_FIELDS(wheel, rush)
};

/// Empty under rules without haulage.
struct Transport {
    Town town;
    std::vector<Road> roads;
    std::vector<Pipe> pipes;
    std::vector<Vehicle> vehicles;
    /// The first company's, where the first release kept them. Use `wheel_of` and `rush_of`.
    std::optional<Wheel> wheel;
    std::optional<Rush> rush;

    /// Roads, pipes and vehicles share this counter.
    std::uint32_t last_id = 0;
    std::vector<Duties> later_duties;
    WILDCATTER_FIELDS(town, roads, pipes, vehicles, wheel, rush, last_id, later_duties)
    static constexpr std::string_view added_from = "later_duties";

    const std::optional<Wheel>& wheel_of(CompanyId company) const {
        return per_company(wheel, later_duties, &Duties::wheel, company);
    }
    std::optional<Wheel>& wheel_of(CompanyId company) {
        return per_company(wheel, later_duties, &Duties::wheel, company);
    }
    const std::optional<Rush>& rush_of(CompanyId company) const {
        return per_company(rush, later_duties, &Duties::rush, company);
    }
    std::optional<Rush>& rush_of(CompanyId company) { return per_company(rush, later_duties, &Duties::rush, company); }

    bool is_driven(const Vehicle& vehicle) const {
        const std::optional<Wheel>& held = wheel_of(vehicle.owner);
        return held && held->vehicle == vehicle.id;
    }
    const Pipe* pipe_from(SiteId site) const;
    void check() const;
};

} // namespace wildcatter
