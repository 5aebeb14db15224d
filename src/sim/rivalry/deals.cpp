#include "sim/haulage/systems.hpp"
#include "sim/rivalry/effects.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::sim {

namespace {

void put_offer(World& world, Offer offer) {
    offer.expires = world.state.tick + to_ticks(world.stage->setup.rivalry.leases.offer_seconds);
    world.events.push_back({Event::Kind::offer_received, offer.awaits()});
    world.state.county.offers.push_back(offer);
}

/// Whether all that an offer is about is still there, and in the same hands.
bool still_stands(const State& state, const Offer& offer) {
    const auto has_well = [&](CompanyId company) {
        const Well* well = find_id(state.companies[company].wells, offer.well_of(company));
        return well != nullptr && (offer.deal != Deal::quota || well->layer);
    };
    if (state.companies[offer.from].standing.is_bankrupt) {
        return false;
    }
    return offer.deal == Deal::lease ? state.county.parcels[offer.parcel].owner == offer.to
                                     : has_well(offer.to) && (offer.deal == Deal::well || has_well(offer.from));
}

void name_fields(const State& state, Offer& quota) {
    quota.field = field_under(quota, quota.to, state.companies[quota.to]);
    quota.own_field = field_under(quota, quota.from, state.companies[quota.from]);
}

bool draws_under(const State& state, const Offer& quota, CompanyId party) {
    const Company& company = state.companies[party];
    return company.any_well([field = field_under(quota, party, company)](const Well& well) {
        return well.layer && well.layer->field == field;
    });
}

/// Once both sides have left the field, or one is out of business.
bool is_spent(const State& state, const Offer& quota) {
    return state.companies[quota.from].standing.is_bankrupt || state.companies[quota.to].standing.is_bankrupt ||
           !quota.field || !quota.own_field ||
           (!draws_under(state, quota, quota.from) && !draws_under(state, quota, quota.to));
}

/// The oil in its pit goes with it, but not its pipeline.
void hand_over(World& world, const Offer& offer, SiteId site, Money price) {
    State& state = world.state;
    Company& seller = state.companies[offer.to];
    Company& buyer = state.companies[offer.from];
    const std::uint32_t number = next_shown_number(buyer.wells);
    Well& well = buyer.wells.emplace_back(*find_id(seller.wells, site));
    well.plot.number = number;
    std::erase_if(seller.wells, [&](const Well& sold) { return sold.id == site; });
    seller.oil.stored -= well.stock;
    seller.oil.extracted -= well.stock;
    buyer.oil.stored += well.stock;
    buyer.oil.extracted += well.stock;
    if (well.layer) {
        well.layer->field = find_number(state, offer.from, state.index_of(offer.to, well.layer->field));
    }
    if (well.injector) {
        well.injector->field = find_number(state, offer.from, state.index_of(offer.to, well.injector->field));
    }
    well.invested = price;
    well.earned = 0;
    well.drained_by_others = 0;
    forget_source(world, offer.to, site);
    for (Pipe& pipe : state.transport.pipes) {
        pipe.source = pipe.source == site ? SiteId{} : pipe.source;
    }
}

/// Returns false if the buyer can no longer pay, or has no room.
bool close_sale(World& world, const Offer& offer) {
    State& state = world.state;
    const Money price = Money::from(offer.amount);
    const Plat plat = plat_of(world.view());
    std::vector<SiteId> wells;
    Place place = plat.centre(offer.parcel);
    for (const Well& well : state.companies[offer.to].wells) {
        if (offer.deal == Deal::well ? well.id == offer.well
                                     : plat.parcel_at(well.plot.ground.place()) == offer.parcel) {
            wells.push_back(well.id);
            place = well.plot.ground.place();
        }
    }
    Company& buyer = state.companies[offer.from];
    if (buyer.cash < price ||
        buyer.wells.size() + buyer.probes.size() + buyer.tanks.size() + wells.size() > max_sites) {
        return false;
    }
    pay_for_land(buyer, price);
    pay_for_land(state.companies[offer.to], -price);
    for (const SiteId well : wells) {
        hand_over(world, offer, well, Money{price.cents / std::ssize(wells)});
    }
    if (offer.deal == Deal::lease) {
        state.county.parcels[offer.parcel].owner = offer.from;
    }
    publish(world, {0, offer.deal == Deal::well ? Deed::Kind::bought_well : Deed::Kind::bought_lease, offer.from,
                    offer.to, place, offer.amount});
    return true;
}

Place place_of(const World& world, const Offer& quota) {
    const Plot* plot = world.state.companies[quota.to].plot(quota.well);
    return plot != nullptr ? plot->ground.place() : world.view(quota.to).camp();
}

bool agree_quota(World& world, const Offer& offer) {
    if (world.state.county.quotas.size() >= County::max_quotas) {
        return false;
    }
    world.state.county.quotas.push_back(offer);
    publish(world, {0, Deed::Kind::quota_agreed, offer.from, offer.to, place_of(world, offer), offer.amount});
    return true;
}

} // namespace

void carry_out(World& world, CompanyId company, const command::OfferForWell& offer) {
    put_offer(world, {.id = next_id(world.state.county.last_offer),
                      .from = company,
                      .to = world.view(company).rivals.well(offer.site)->owner,
                      .well = offer.site,
                      .amount = offer.dollars});
}

void carry_out(World& world, CompanyId company, const command::OfferForLease& offer) {
    const ParcelId parcel = *plat_of(world.view()).named(offer.parcel);
    put_offer(world, {.id = next_id(world.state.county.last_offer),
                      .deal = Deal::lease,
                      .from = company,
                      .to = *world.state.county.parcels[parcel].owner,
                      .parcel = parcel,
                      .amount = offer.dollars});
}

void carry_out(World& world, CompanyId company, const command::OfferQuota& offer) {
    put_offer(world, {.id = next_id(world.state.county.last_offer),
                      .deal = Deal::quota,
                      .from = company,
                      .to = world.view(company).rivals.well(offer.site)->owner,
                      .well = offer.site,
                      .own_well = offer.well,
                      .amount = offer.rate});
    name_fields(world.state, world.state.county.offers.back());
}

void carry_out(World& world, CompanyId company, const command::Answer& answer) {
    Offer offer = *find_id(world.state.county.offers, answer.offer);
    std::erase_if(world.state.county.offers, [&](const Offer& open) { return open.id == answer.offer; });
    if (answer.counter) {
        offer.amount = *answer.counter;
        offer.is_countered = true;
        put_offer(world, offer);
    } else if (!answer.accept || !still_stands(world.state, offer) ||
               !(offer.deal == Deal::quota ? agree_quota(world, offer) : close_sale(world, offer))) {
        world.events.push_back(
            {Event::Kind::offer_declined, offer.other_than(company), {}, {}, static_cast<double>(company)});
    }
}

void carry_out(World& world, CompanyId company, const command::BreakQuota& order) {
    const Offer quota = *find_id(world.state.county.quotas, order.quota);
    std::erase_if(world.state.county.quotas, [&](const Offer& other) { return other.id == order.quota; });
    if (Standing& wronged = world.state.companies[quota.other_than(company)].standing; !wronged.bears_grudge(company)) {
        wronged.wronged_by.push_back(company);
    }
    publish(world, {0, Deed::Kind::quota_broken, company, quota.other_than(company), place_of(world, quota)});
}

void lapse_deals(World& world) {
    State& state = world.state;
    std::erase_if(state.county.offers,
                  [&](const Offer& offer) { return state.tick >= offer.expires || !still_stands(state, offer); });
    for (Offer& quota : state.county.quotas) {
        name_fields(state, quota);
        quota.is_resting = !draws_under(state, quota, quota.from) || !draws_under(state, quota, quota.to);
    }
    std::erase_if(state.county.quotas, [&](const Offer& quota) { return is_spent(state, quota); });
}

} // namespace wildcatter::sim
