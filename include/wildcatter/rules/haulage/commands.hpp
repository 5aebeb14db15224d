#pragma once

#include "wildcatter/rules/command_terms.hpp"
#include "wildcatter/rules/haulage/transport.hpp"

namespace wildcatter::command {

struct BuildRoad {
    static constexpr std::string_view name = "road";
    static constexpr Terms terms{.needs = System::haulage, .tool = Toolkit::road, .account = &Books::haulage};
    std::vector<Place> path;
    /// Finds the cheapest way between the points, in place of straight lines.
    std::optional<bool> routed;
    WILDCATTER_FIELDS(path, routed)
};

/// The cheapest road from a site, or from a buyer, to the town's network.
struct Connect {
    static constexpr std::string_view name = "connect";
    static constexpr Terms terms{.needs = System::haulage, .tool = Toolkit::road, .account = &Books::haulage};
    std::optional<SiteId> site;
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(site, buyer)
};

struct RemoveRoad {
    static constexpr std::string_view name = "remove_road";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    RoadId road{};
    WILDCATTER_FIELDS(road)
};

/// The cheapest pipeline from a site to a buyer, or to another that leads there.
struct LayPipe {
    static constexpr std::string_view name = "pipeline";
    static constexpr Terms terms{.needs = System::haulage, .tool = Toolkit::pipeline, .account = &Books::haulage};
    SiteId site{};
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(site, buyer)
};

struct RemovePipe {
    static constexpr std::string_view name = "remove_pipeline";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    PipeId pipeline{};
    WILDCATTER_FIELDS(pipeline)
};

struct BuyTruck {
    static constexpr std::string_view name = "buy_truck";
    static constexpr Terms terms{.needs = System::haulage, .tool = Toolkit::road, .account = &Books::haulage};
    std::string truck;
    WILDCATTER_FIELDS(truck)
};

struct SellTruck {
    static constexpr std::string_view name = "sell_truck";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    VehicleId truck{};
    WILDCATTER_FIELDS(truck)
};

/// With no buyer, trucks go to whichever pays best.
struct DeliverTo {
    static constexpr std::string_view name = "deliver_to";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    std::optional<std::string> buyer;
    WILDCATTER_FIELDS(buyer)
};

struct TakeRush {
    static constexpr std::string_view name = "take_rush";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    WILDCATTER_FIELDS()
};

struct TakeWheel {
    static constexpr std::string_view name = "take_wheel";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    VehicleId truck{};
    WILDCATTER_FIELDS(truck)
};

/// Holds until the next one.
struct Steer {
    static constexpr std::string_view name = "steer";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    double throttle = 0;
    double turn = 0;
    WILDCATTER_FIELDS(throttle, turn)
};

struct LeaveWheel {
    static constexpr std::string_view name = "leave_wheel";
    static constexpr Terms terms{.needs = System::haulage, .account = &Books::haulage};
    WILDCATTER_FIELDS()
};

} // namespace wildcatter::command
