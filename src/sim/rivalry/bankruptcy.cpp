#include "sim/contracts/systems.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/shares/systems.hpp"
#include "sim/wells/systems.hpp"

namespace wildcatter::sim {

void close_down(World& world, CompanyId company) {
    for (Auction& auction : world.state.county.auctions) {
        auction = auction.leader == company ? Auction{auction.id, auction.closes} : auction;
    }
    void_contracts(world, company);
    Company& closed = world.state.companies[company];
    closed.pledges.clear();
    closed.orders.clear();
    closed.overdrawn_for = 0;
    closed.helicopter = {};
    closed.standing.is_bankrupt = true;
}

void wind_up(World& world, CompanyId company) {
    State& state = world.state;
    Company& failed = state.companies[company];
    std::vector<SiteId> sites;
    for_each_site(failed, [&](const auto& site) { sites.push_back(site.id); });
    for (const SiteId site : sites) {
        remove_site(world, company, site);
    }
    if (world.rules().haulage) {
        state.transport.wheel_of(company).reset();
        state.transport.rush_of(company).reset();
    }
    std::erase_if(state.transport.vehicles, [&](const Vehicle& vehicle) { return vehicle.is_truck_of(company); });
    std::erase_if(state.transport.pipes, [&](const Pipe& pipe) { return pipe.owner == company; });
    write_off(world, company, failed.oil.in_transit, failed.oil.in_transit);
    write_off(world, company, failed.oil.stored, failed.oil.stored);
    std::ranges::fill(failed.held, Oil{});

    for (Parcel& parcel : state.county.parcels) {
        parcel = parcel.owner == company ? Parcel{} : parcel;
    }
    // The bank takes what there is and writes off the rest.
    move_cash(failed, -failed.cash, loan_account);
    failed.debt = {};
    close_down(world, company);
    cancel_shares(world, company);
    publish(world, {.kind = Deed::Kind::bankrupt, .by = company, .place = world.view(company).camp()});
}

} // namespace wildcatter::sim
