#include "sim/market/systems.hpp"
#include "sim/rivalry/effects.hpp"
#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::sim {

namespace {

const LeaseRules& lease_rules(const World& world) {
    return world.stage->setup.rivalry.leases;
}

Auction& announce_auction(World& world, ParcelId parcel, std::optional<CompanyId> by) {
    publish(world, {.kind = Deed::Kind::auction, .by = by, .place = plat_of(world.view()).centre(parcel)});
    return world.state.county.auctions.emplace_back(
        Auction{parcel, world.state.tick + to_ticks(lease_rules(world).auction_seconds)});
}

void return_pledge(Company& company, ParcelId parcel) {
    pay_for_land(company, -pledged_on(company, parcel));
    std::erase_if(company.pledges, [&](const Pledge& pledge) { return pledge.id == parcel; });
}

void bring_down_hammer(World& world, const Auction& auction) {
    if (auction.leader) {
        Company& winner = world.state.companies[*auction.leader];
        return_pledge(winner, auction.id);
        pay_for_land(winner, auction.price);
        world.state.county.parcels[auction.id] = {auction.leader, auction.price};
        publish(world, {.kind = Deed::Kind::leased,
                        .by = auction.leader,
                        .place = plat_of(world.view()).centre(auction.id),
                        .amount = auction.price.dollars()});
    }
}

} // namespace

void pay_for_land(Company& company, Money amount) {
    move_cash(company, -amount, &Books::land);
}

void publish(World& world, Deed deed) {
    std::vector<Deed>& deeds = world.state.county.deeds;
    if (deeds.size() == County::kept_deeds) {
        deeds.erase(deeds.begin());
    }
    deed.tick = world.state.tick;
    deeds.push_back(deed);
    world.events.push_back({.kind = Event::Kind::deed,
                            .company = nobody,
                            .where = world.land.terrain.surface(deed.place),
                            .amount = static_cast<double>(deed.kind)});
}

void grant_homesteads(World& world) {
    const Plat plat = plat_of(world.view());
    world.state.county.parcels.resize(plat.count());
    for (CompanyId company = 0; company < world.state.companies.size(); ++company) {
        world.state.county.parcels[plat.parcel_at(world.view(company).camp())].owner = company;
    }
    const auto camps = std::span(world.stage->terrain.camps).first(world.state.companies.size());
    for (ParcelId parcel = 0; parcel < plat.count() && world.stage->setup.divides_land; ++parcel) {
        const auto nearest = std::ranges::min_element(
            camps, {}, [&](Place camp) { return std::round(distance(camp, plat.centre(parcel))); });
        world.state.county.parcels[parcel].owner = static_cast<CompanyId>(nearest - camps.begin());
    }
}

void carry_out(World& world, CompanyId company, const command::Bid& bid) {
    const LeaseRules& rules = lease_rules(world);
    const ParcelId parcel = *plat_of(world.view()).named(bid.parcel);
    const Money least = least_bid(world.view(company), parcel);
    const Money limit = Money::from(bid.dollars);
    Auction* running = find_id(world.state.county.auctions, parcel);
    Auction& auction = running != nullptr ? *running : announce_auction(world, parcel, company);
    std::vector<Company>& companies = world.state.companies;
    if (auction.leader != company) {
        const Money defended = auction.leader ? pledged_on(companies[*auction.leader], parcel) : Money{};
        const bool takes_lead = limit > defended;
        auction.closes = std::max(auction.closes, world.state.tick + to_ticks(rules.last_call));
        auction.price = takes_lead ? std::clamp(next_bid(rules, defended), least, limit)
                                   : std::min(defended, next_bid(rules, limit));
        if (const std::optional<CompanyId> loser = takes_lead ? std::exchange(auction.leader, company) : company) {
            return_pledge(companies[*loser], parcel);
            world.events.push_back({Event::Kind::outbid, *loser, {}, {}, static_cast<double>(parcel)});
        }
    }
    if (auction.leader == company) {
        return_pledge(companies[company], parcel);
        pay_for_land(companies[company], limit);
        companies[company].pledges.push_back({parcel, limit});
    }
}

void hold_auctions(World& world) {
    State& state = world.state;
    County& county = state.county;
    const auto is_over = [&](const Auction& auction) { return state.tick >= auction.closes; };
    for (const Auction& auction : county.auctions) {
        if (is_over(auction)) {
            bring_down_hammer(world, auction);
        }
    }
    std::erase_if(county.auctions, is_over);

    const Tick since_first = state.tick - to_ticks(std::round(lease_rules(world).first_auction));
    if (since_first < 0 || since_first % to_ticks(std::round(lease_rules(world).auction_every)) != 0 ||
        !county.auctions.empty()) {
        return;
    }
    std::vector<ParcelId> vacant;
    for (ParcelId parcel = 0; parcel < county.parcels.size(); ++parcel) {
        if (!county.parcels[parcel].owner) {
            vacant.push_back(parcel);
        }
    }
    if (!vacant.empty()) {
        announce_auction(world, vacant[state.county_dice.below(vacant.size())], std::nullopt);
    }
}

} // namespace wildcatter::sim
