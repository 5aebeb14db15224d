#pragma once

#include "wildcatter/rules/company.hpp"
#include "wildcatter/rules/earth/material_map.hpp"
#include "wildcatter/rules/geology/terrain.hpp"
#include "wildcatter/rules/goals/briefing.hpp"
#include "wildcatter/rules/haulage/atlas.hpp"
#include "wildcatter/rules/market/market.hpp"
#include "wildcatter/rules/rivalry/rivalry_rules.hpp"
#include "wildcatter/rules/rivalry/rivals.hpp"

#include <map>
#include <set>

namespace wildcatter {

enum class Outcome : std::uint8_t { playing, won, lost };

constexpr auto names_of(Outcome /*tag*/) {
    return std::to_array<std::string_view>({"playing", "won", "lost"});
}

using Slices = std::map<ScanId, std::shared_ptr<const Slice>>;

/// All that one company may know. It refers into the running world, so take a fresh one after a tick or command.
struct CompanyView {
    const RuleSet& rules;
    const Catalogue& catalogue;
    const std::optional<Goal>& goal;
    /// As it is now, and as nature made it.
    const Terrain& terrain;
    const Terrain& natural;
    const Land& land;
    const Earth& earth;
    const std::vector<Place>& seeps;
    /// One for each buyer, and the first of them.
    const std::vector<Market>& markets;
    const Market& market;
    const Transport& transport;
    const Atlas& atlas;
    const Company& company;
    /// The picture of each of the company's scans.
    const Slices& slices;
    Tick tick;
    Outcome outcome;
    CompanyId self;
    Rivals rivals;
    const County& county;
    const RivalryRules& rivalry;
    /// Scales the number of fields.
    double richness;
    bool has_retired;
    const Briefing& briefing;
    /// Companies from 0 up to this are run by players.
    CompanyId players = 1;
    /// When the closing bell rings, if this is a match.
    std::optional<Tick> bell;
    std::span<const OptionalGoal> optional_goals;
    /// A cache, if the world has one.
    RadarTables* radar_tables = nullptr;

    /// Whether the rules have it, and the scenario does not leave it out.
    bool offers(Toolkit tool) const;

    Place camp() const { return terrain.camps[self]; }
    const std::optional<Wheel>& wheel() const { return transport.wheel_of(self); }
    const std::optional<Rush>& rush() const { return transport.rush_of(self); }
    /// Another company's view, as far as this one can imagine it. `seen` is from `rivals.seen(other)`.
    CompanyView of_rival(CompanyId other, const Company& seen) const;
    /// The same view, with other tools and equipment on offer. Both must outlive it.
    CompanyView offering(const Briefing& tools, const Catalogue& equipment) const;

    /// These three only under rules that have them.
    const EarthRules& earth_rules() const { return *rules.earth; }
    MaterialMap map() const { return {natural, land, earth}; }
    const HaulageRules& haulage() const { return *rules.haulage; }

    const RigType& type_of(const Well& well) const { return catalogue.rigs[well.plot.tier]; }
    const ProbeType& type_of(const Probe& probe) const { return catalogue.probes[probe.plot.tier]; }
    const TankType& type_of(const Tank& tank) const { return catalogue.tanks[tank.plot.tier]; }
    const RadarType& type_of(const Scan& scan) const;
};

/// The camp, or with haulage the pits and the buyers' yards; and every finished tank.
Oil storage_capacity(const RuleSet& rules, const Catalogue& catalogue, const Company& company);

inline Oil storage_capacity(const CompanyView& view) {
    return storage_capacity(view.rules, view.catalogue, view.company);
}

/// Whether the bulletin's headline would raise the price.
inline bool is_good_news(const CompanyView& view, const Bulletin& bulletin) {
    return view.rules.news->headlines[bulletin.headline].factor.low > 1;
}

/// The tiles of the town's own streets.
std::set<Tile> street_tiles(const CompanyView& view);

/// What demolishing a site would return.
Money refund_for(const CompanyView& view, SiteId site);

/// The price of every rig, tank, truck and pipeline.
Dollars equipment_price(const CompanyView& view);
Dollars upkeep_per_minute(const CompanyView& view);
Money credit_limit(const CompanyView& view);
Money unused_credit(const CompanyView& view);

/// What the equipment and the leases would fetch.
Money salvage_value(const CompanyView& view);

/// Cash, bids, salvage, oil in store and in the ground, and shares, less debt. market/worth.hpp has the parts.
Money net_worth(const CompanyView& view);

/// Metres a second, for a bit of this speed in the bed that it has reached.
double drill_speed_at(const RuleSet& rules, double speed, const Plot& plot, Metres depth);

/// The pressure at a producing well's rig before any energy.
Megapascals natural_pressure(const Well& well);

/// Of a producing well as it stands, with its choke and its water.
BarrelsPerSecond best_energy(const CompanyView& view, const Well& well);
BarrelsPerSecond best_net(const CompanyView& view, const Well& well);

} // namespace wildcatter
