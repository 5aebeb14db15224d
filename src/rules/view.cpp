#include "wildcatter/rules/view.hpp"

#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {

namespace {

template <class Site>
Money site_refund(const CompanyView& view, const Site& site) {
    const Dollars price = view.type_of(site).cost;
    if (!site.plot.started) {
        if constexpr (std::is_same_v<Site, Well>) {
            return Money::from(price) + extras_price(view, site, view.type_of(site));
        }
        return Money::from(price);
    }
    // A probe is a service: once it is drilling there is nothing to sell back.
    return std::is_same_v<Site, Probe> ? Money{} : Money::from(price * view.rules.company.salvage);
}

Money fleet_price(const CompanyView& view) {
    Money price;
    for (const Vehicle& vehicle : view.transport.vehicles) {
        price += Money::from(vehicle.is_truck_of(view.self) ? view.catalogue.trucks[*vehicle.truck].cost : 0);
    }
    for (const Pipe& pipe : view.transport.pipes) {
        price += pipe.owner == view.self ? pipe.cost : Money{};
    }
    return price;
}

} // namespace

CompanyView CompanyView::of_rival(CompanyId other, const Company& seen) const {
    static const Slices none;
    return {rules,  catalogue, goal,     terrain,     natural,  land,    earth,   seeps, markets,
            market, transport, atlas,    seen,        none,     tick,    outcome, other, rivals,
            county, rivalry,   richness, has_retired, briefing, players, bell};
}

CompanyView CompanyView::offering(const Briefing& tools, const Catalogue& equipment) const {
    return {rules,  equipment, goal,     terrain,     natural, land,    earth,   seeps,          markets,
            market, transport, atlas,    company,     slices,  tick,    outcome, self,           rivals,
            county, rivalry,   richness, has_retired, tools,   players, bell,    optional_goals, radar_tables};
}

bool CompanyView::offers(Toolkit tool) const {
    if (!briefing.offers(tool)) {
        return false;
    }
    switch (tool) {
    case Toolkit::road: return rules.haulage && !haulage().road.is_off;
    case Toolkit::pipeline: return rules.haulage && !haulage().pipe.is_off;
    case Toolkit::dig: return rules.earth.has_value();
    case Toolkit::helicopter: return rules.earth && !earth_rules().helicopter.is_off;
    default: return true;
    }
}

const RadarType& CompanyView::type_of(const Scan& scan) const {
    if (scan.instrument == Instrument::radar) {
        return catalogue.radars[scan.tier];
    }
    const HelicopterRules& helicopter = earth_rules().helicopter;
    return scan.instrument == Instrument::helicopter ? helicopter.radar : helicopter.seismic;
}

Oil storage_capacity(const RuleSet& rules, const Catalogue& catalogue, const Company& company) {
    Oil capacity = Oil::from(rules.haulage ? rules.haulage->yard_capacity * static_cast<double>(rules.markets.size())
                                           : rules.company.camp_capacity);
    for (const Well& well : std::span(company.wells).first(rules.haulage ? company.wells.size() : 0)) {
        capacity += Oil::from(catalogue.rigs[well.plot.tier].pit);
    }
    for (const Tank& tank : company.tanks) {
        if (tank.plot.building == 0) {
            capacity += Oil::from(catalogue.tanks[tank.plot.tier].capacity);
        }
    }
    return capacity;
}

std::set<Tile> street_tiles(const CompanyView& view) {
    std::set<Tile> tiles;
    for (const Road& road : view.transport.roads) {
        if (road.is_street) {
            tiles.insert({view.atlas.tile_at(road.points.front()), view.atlas.tile_at(road.points.back())});
        }
    }
    return tiles;
}

Money refund_for(const CompanyView& view, SiteId site) {
    Money refund;
    for_each_site(view.company, [&](const auto& candidate) {
        if (candidate.id == site) {
            refund = site_refund(view, candidate);
        }
    });
    return refund;
}

Dollars equipment_price(const CompanyView& view) {
    Money price = fleet_price(view);
    for_each_site(view.company, [&]<class Site>(const Site& site) {
        price += Money::from(std::is_same_v<Site, Probe> ? 0 : view.type_of(site).cost);
    });
    return price.dollars();
}

Dollars upkeep_per_minute(const CompanyView& view) {
    return equipment_price(view) * view.rules.company.upkeep_per_minute;
}

Money credit_limit(const CompanyView& view) {
    return Money::from(view.rules.company.credit_limit +
                       view.rules.company.credit_on_equipment * equipment_price(view));
}

Money unused_credit(const CompanyView& view) {
    return std::max(Money{}, credit_limit(view) - view.company.debt);
}

Money salvage_value(const CompanyView& view) {
    Money value = Money::from(fleet_price(view).dollars() * view.rules.company.salvage);
    for (const Parcel& parcel : view.county.parcels) {
        value += Money::from(parcel.owner == view.self ? parcel.paid.dollars() * view.rules.company.salvage : 0);
    }
    for_each_site(view.company, [&](const auto& site) { value += site_refund(view, site); });
    return value;
}

double drill_speed_at(const RuleSet& rules, double speed, const Plot& plot, Metres depth) {
    return rules.earth
               ? speed / rules.earth->materials[stratum_at(*rules.earth, plot.ground.place(), depth).matter].hardness
               : speed;
}

Megapascals natural_pressure(const Well& well) {
    return well.layer ? natural_pressure(well.gauge.pressure, well.layer->entry) : 0;
}

BarrelsPerSecond best_energy(const CompanyView& view, const Well& well) {
    return best_energy(view.type_of(well), natural_pressure(well), well.throughput());
}

BarrelsPerSecond best_net(const CompanyView& view, const Well& well) {
    return best_net(view.type_of(well), natural_pressure(well), well.throughput());
}

} // namespace wildcatter
