#include "wildcatter/rules/rivalry/rivals.hpp"

#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {

Well as_seen(const Well& well, const Catalogue& catalogue) {
    Well seen{.id = well.id, .plot = well.plot, .state = well.state, .depth = well.depth};
    seen.lean = well.lean;
    seen.preventer = well.preventer;
    seen.gusher = well.gusher ? std::optional(Gusher{well.gusher->burns}) : std::nullopt;
    seen.seeking_below = well.seeking_below ? std::optional(0.0) : std::nullopt;
    if (well.layer) {
        seen.layer = {FindId{}, well.layer->entry, well.layer->entry};
    }
    if (well.injector) {
        seen.injector = {FindId{}, well.injector->depth, well.injector->water};
    }
    if (well.is_producer()) {
        seen.state = well.debit > trickle ? WellState::pumping : WellState::shut_in;
        seen.debit = well.debit > trickle ? catalogue.rigs[well.plot.tier].max_debit : 0;
    }
    return seen;
}

Company Rivals::seen(CompanyId company) const {
    const Company& whole = (*companies_)[company];
    Company face{.name = whole.name};
    for (const Well& well : whole.wells) {
        face.wells.push_back(as_seen(well, *catalogue_));
    }
    for (const Tank& tank : whole.tanks) {
        face.tanks.push_back({tank.id, tank.plot, tank.yard, {}, tank.is_sump});
    }
    for (const Probe& probe : whole.probes) {
        if (!probe.finished) {
            face.probes.push_back({probe.id, probe.plot});
        }
    }
    face.held.resize(whole.held.size());
    const Helicopter& flying = whole.helicopter;
    face.helicopter = {flying.is_airborne, flying.position, flying.velocity, flying.facing, flying.pitch, flying.roll};
    return face;
}

std::optional<Rivals::Sighting> Rivals::well(SiteId id) const {
    for (CompanyId owner = 0; owner < count(); ++owner) {
        if (const Well* found = owner == self_ ? nullptr : find_id((*companies_)[owner].wells, id)) {
            return Sighting{owner, as_seen(*found, *catalogue_)};
        }
    }
    return std::nullopt;
}

CompanyId Rivals::spiller_at(Place place) const {
    const auto nearest = std::ranges::min_element(*companies_, {}, [&](const Company& company) {
        return company.oil.spilled > Oil{} ? distance(company.spill_origin, place)
                                           : std::numeric_limits<Metres>::infinity();
    });
    return static_cast<CompanyId>(nearest - companies_->begin());
}

} // namespace wildcatter
