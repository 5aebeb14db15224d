#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/helicopter.hpp"
#include "wildcatter/rules/transport.hpp"

#include <string>
#include <variant>
/// Everything a company can do. The names and fields here are the ones that command files use.

namespace wildcatter::command {

struct Drill {
    static constexpr std::string_view name = "drill";
    std::string rig;
    Metres x = 0;
    Metres z = 0;
    /// Passes through fields that end above this depth.
    std::optional<Metres> below;
    /// Fits a blowout preventer, under rules that have them.
    std::optional<bool> preventer;
    /// Slants the bore so that it passes under this place at this depth.
    std::optional<Place> toward;
    std::optional<Metres> depth;
    WILDCATTER_FIELDS(rig, x, z, below, preventer, toward, depth)
};

struct Upgrade {
    static constexpr std::string_view name = "upgrade";
    SiteId well{};
    /// The next one up if unset.
    std::optional<std::string> rig;
    WILDCATTER_FIELDS(well, rig)
};

/// Drills on to the next field down. If there is none, the well goes back to the one it had.
struct Deepen {
    static constexpr std::string_view name = "deepen";
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct SetEnergy {
    static constexpr std::string_view name = "energy";
    SiteId well{};
    BarrelsPerSecond rate = 0;
    WILDCATTER_FIELDS(well, rate)
};

struct AutomateEnergy {
    static constexpr std::string_view name = "auto_energy";
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct SetValve {
    static constexpr std::string_view name = "valve";
    SiteId well{};
    bool open = true;
    WILDCATTER_FIELDS(well, open)
};

struct SinkProbe {
    static constexpr std::string_view name = "probe";
    std::string probe;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(probe, x, z)
};

struct Survey {
    static constexpr std::string_view name = "scan";
    std::string radar;
    std::vector<Place> path;
    WILDCATTER_FIELDS(radar, path)
};

struct BuildTank {
    static constexpr std::string_view name = "tank";
    std::string tank;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(tank, x, z)
};

struct Demolish {
    static constexpr std::string_view name = "demolish";
    SiteId site{};
    WILDCATTER_FIELDS(site)
};

struct Sell {
    static constexpr std::string_view name = "sell";
    Barrels barrels = 0;
    /// The first if unset.
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(barrels, buyer)
};

struct PlaceOrder {
    static constexpr std::string_view name = "order";
    Dollars above = 0;
    std::optional<Barrels> keep;
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(above, keep, buyer)
};

struct CancelOrder {
    static constexpr std::string_view name = "cancel_order";
    OrderId order{};
    WILDCATTER_FIELDS(order)
};

struct Borrow {
    static constexpr std::string_view name = "borrow";
    Dollars dollars = 0;
    WILDCATTER_FIELDS(dollars)
};

struct Repay {
    static constexpr std::string_view name = "repay";
    Dollars dollars = 0;
    WILDCATTER_FIELDS(dollars)
};

/// Ends the game.
struct Retire {
    static constexpr std::string_view name = "retire";
    WILDCATTER_FIELDS()
};

/// Goes on, without a goal, with a game that has been won or whose goal was missed.
struct PlayOn {
    static constexpr std::string_view name = "play_on";
    WILDCATTER_FIELDS()
};

// These need rivals.

/// Puts down the most that the company will pay, and puts the parcel up for auction if it is not already.
struct Bid {
    static constexpr std::string_view name = "bid";
    std::string parcel;
    Dollars dollars = 0;
    WILDCATTER_FIELDS(parcel, dollars)
};

struct OfferForWell {
    static constexpr std::string_view name = "offer_for_well";
    SiteId site{};
    Dollars dollars = 0;
    WILDCATTER_FIELDS(site, dollars)
};

/// The holder's wells on the parcel go with it.
struct OfferForLease {
    static constexpr std::string_view name = "offer_for_lease";
    std::string parcel;
    Dollars dollars = 0;
    WILDCATTER_FIELDS(parcel, dollars)
};

/// Proposes to the owner of `site` that neither side lift more than `rate` from the field of its well.
struct OfferQuota {
    static constexpr std::string_view name = "offer_quota";
    SiteId well{};
    SiteId site{};
    BarrelsPerSecond rate = 0;
    WILDCATTER_FIELDS(well, site, rate)
};

struct Answer {
    static constexpr std::string_view name = "answer";
    OfferId offer{};
    bool accept = false;
    /// The price or rate that would be accepted instead.
    std::optional<double> counter;
    WILDCATTER_FIELDS(offer, accept, counter)
};

struct BreakQuota {
    static constexpr std::string_view name = "break_quota";
    OfferId quota{};
    WILDCATTER_FIELDS(quota)
};

// These need rules with haulage.

struct BuildRoad {
    static constexpr std::string_view name = "road";
    std::vector<Place> path;
    /// Finds the cheapest way between the points, in place of straight lines.
    std::optional<bool> routed;
    WILDCATTER_FIELDS(path, routed)
};

/// The cheapest road from a site, or from a buyer, to the town's network.
struct Connect {
    static constexpr std::string_view name = "connect";
    std::optional<SiteId> site;
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(site, buyer)
};

struct RemoveRoad {
    static constexpr std::string_view name = "remove_road";
    RoadId road{};
    WILDCATTER_FIELDS(road)
};

/// The cheapest pipeline from a site to a buyer, or to another that leads there.
struct LayPipe {
    static constexpr std::string_view name = "pipeline";
    SiteId site{};
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(site, buyer)
};

struct RemovePipe {
    static constexpr std::string_view name = "remove_pipeline";
    PipeId pipeline{};
    WILDCATTER_FIELDS(pipeline)
};

struct BuyTruck {
    static constexpr std::string_view name = "buy_truck";
    std::string truck;
    WILDCATTER_FIELDS(truck)
};

struct SellTruck {
    static constexpr std::string_view name = "sell_truck";
    VehicleId truck{};
    WILDCATTER_FIELDS(truck)
};

/// With no buyer, trucks go to whichever pays best.
struct DeliverTo {
    static constexpr std::string_view name = "deliver_to";
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(buyer)
};

struct TakeRush {
    static constexpr std::string_view name = "take_rush";
    WILDCATTER_FIELDS()
};

struct TakeWheel {
    static constexpr std::string_view name = "take_wheel";
    VehicleId truck{};
    WILDCATTER_FIELDS(truck)
};

/// Holds until the next one.
struct Steer {
    static constexpr std::string_view name = "steer";
    double throttle = 0;
    double turn = 0;
    WILDCATTER_FIELDS(throttle, turn)
};

struct LeaveWheel {
    static constexpr std::string_view name = "leave_wheel";
    WILDCATTER_FIELDS()
};

// The rest need rules with an `earth`.

enum class Work : std::uint8_t { dig, berm, level };

constexpr auto names_of(Work /*tag*/) {
    return std::to_array<std::string_view>({"dig", "berm", "level"});
}

/// One pass of the brush. Levelling is to the height of the path's first point.
struct Reshape {
    static constexpr std::string_view name = "reshape";
    Work work = Work::dig;
    std::vector<Place> path;
    WILDCATTER_FIELDS(work, path)
};

struct Blast {
    static constexpr std::string_view name = "blast";
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
};

struct Pour {
    static constexpr std::string_view name = "pour";
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
};

/// The cheapest tank, with a pump that lifts oil off the ground.
struct BuildSump {
    static constexpr std::string_view name = "sump";
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(x, z)
};

struct FitPreventer {
    static constexpr std::string_view name = "preventer";
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

struct Cap {
    static constexpr std::string_view name = "cap";
    SiteId well{};
    WILDCATTER_FIELDS(well)
};

/// Has the helicopter scan a route.
struct Fly {
    static constexpr std::string_view name = "fly";
    std::vector<Place> path;
    WILDCATTER_FIELDS(path)
};

/// Has the helicopter deliver a charge, before going on with any route.
struct SendCharge {
    static constexpr std::string_view name = "charge";
    ChargeUse use = ChargeUse::snuff;
    Metres x = 0;
    Metres z = 0;
    WILDCATTER_FIELDS(use, x, z)
};

struct TakeStick {
    static constexpr std::string_view name = "take_stick";
    WILDCATTER_FIELDS()
};

/// Holds until the next one.
struct MoveStick {
    static constexpr std::string_view name = "stick";
    double pitch = 0;
    double turn = 0;
    double climb = 0;
    WILDCATTER_FIELDS(pitch, turn, climb)
};

struct FireCharge {
    static constexpr std::string_view name = "fire";
    ChargeUse use = ChargeUse::snuff;
    WILDCATTER_FIELDS(use)
};

/// Lets go of the stick, and drops any route and errands.
struct GoHome {
    static constexpr std::string_view name = "land";
    WILDCATTER_FIELDS()
};

using Command =
    std::variant<Drill, Upgrade, Deepen, SetEnergy, AutomateEnergy, SetValve, SinkProbe, Survey, BuildTank, Demolish,
                 Sell, PlaceOrder, CancelOrder, Borrow, Repay, BuildRoad, Connect, RemoveRoad, LayPipe, RemovePipe,
                 BuyTruck, SellTruck, DeliverTo, TakeRush, TakeWheel, Steer, LeaveWheel, Reshape, Blast, Pour,
                 BuildSump, FitPreventer, Cap, Fly, SendCharge, TakeStick, MoveStick, FireCharge, GoHome, Bid,
                 OfferForWell, OfferForLease, OfferQuota, Answer, BreakQuota, PlayOn, Retire>;

template <class T>
concept OfRivalry = is_among<T, Bid, OfferForWell, OfferForLease, OfferQuota, Answer, BreakQuota>;

template <class T>
concept OfFlight = is_among<T, Fly, SendCharge, TakeStick, MoveStick, FireCharge, GoHome>;

template <class T>
concept OfEarth = OfFlight<T> || is_among<T, Reshape, Blast, Pour, BuildSump, FitPreventer, Cap>;

template <class T>
concept OfHaulage = is_among<T, BuildRoad, Connect, RemoveRoad, LayPipe, RemovePipe, BuyTruck, SellTruck, DeliverTo,
                             TakeRush, TakeWheel, Steer, LeaveWheel>;

} // namespace wildcatter::command
