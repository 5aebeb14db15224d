#pragma once

#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// Questions about where a company's oil is and how it can travel. All but the first five need rules with haulage.

/// The first buyer if none is named; nothing if there is no such buyer.
std::optional<std::uint32_t> buyer_named(const CompanyView& view, const std::optional<std::string>& id);
std::string unknown_buyer(const CompanyView& view, const std::string& id);
/// The room for what can be sold to a buyer: its yard or, without haulage, the whole store.
Oil saleable_capacity(const CompanyView& view, std::size_t buyer);
/// What can be sold to a buyer this instant: without haulage, the whole store.
Oil saleable(const CompanyView& view, std::size_t buyer);

/// Whether a barrel or more can be sold to some buyer this instant.
bool has_oil_to_sell(const CompanyView& view);

/// The buyer's own room for the company, and that of the finished tanks in its yard.
Oil yard_capacity(const RuleSet& rules, const Catalogue& catalogue, const Company& company, std::size_t buyer);
/// The buyer whose yard a tank built here would join.
std::optional<std::uint32_t> yard_at(const CompanyView& view, Place place);
/// Whether a road joins this buyer to the town.
bool is_linked(const CompanyView& view, std::size_t buyer);

/// Whether a site's oil has neither a road nor a pipeline to leave by.
template <class Site>
bool is_cut_off(const CompanyView& view, const Site& site) {
    return view.rules.haulage && view.transport.pipe_from(site.id) == nullptr &&
           !(view.offers(Toolkit::road) && view.atlas.gate_near(site.plot.ground.place(), view.transport.town.gates));
}

/// A well's pit, or a tank outside any yard.
struct Store {
    SiteId site{};
    Place place;
    /// What may be taken: a well that burns energy keeps a little back.
    Oil available;
    Oil room;
    BarrelsPerSecond filling = 0;
    /// Whether trucks may also bring oil to it.
    bool is_tank = false;
    /// Where trucks stop for it, if a road leads from there to a buyer.
    std::optional<Tile> gate;
    /// A well that will give no more: what it holds is its last.
    bool is_spent = false;
};

Oil available_from(const Well& well);
std::optional<Store> store_of(const CompanyView& view, SiteId site);
std::vector<Store> stores_of(const CompanyView& view);

std::size_t count_trucks(const CompanyView& view);
/// While several vehicles have been held up for long, no empty one sets out, so the queues drain.
bool is_jammed(const Transport& transport);

/// What a contract that has been taken pays if it is delivered at this tick.
Dollars rush_pay(const RushRules& rules, const Rush& rush, Tick tick);

/// How a rush contract would be run if it were taken now.
struct RushPlan {
    VehicleId vehicle{};
    std::optional<Stop> source;
    Seconds allowed = 0;
};

/// With the truck that has the shortest way; nothing if none can get enough oil there.
std::optional<RushPlan> plan_rush(const CompanyView& view, const Rush& rush);

} // namespace wildcatter
