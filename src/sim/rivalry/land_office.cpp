#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::sim {

void collect_rents(World& world, const MatchRules& rules) {
    for (const Parcel& parcel : world.state.county.parcels) {
        if (parcel.owner && parcel.paid > Money{}) {
            pay_or_borrow(world.state.companies[*parcel.owner], parcel.paid.dollars() * rules.rent / 60, &Books::land);
        }
    }
}

void pay_quota_bounties(World& world, const MatchRules& rules) {
    for (CompanyId company = 0; company < world.state.companies.size(); ++company) {
        const CompanyView view = world.view(company);
        for (const Well& well : view.company.wells) {
            if (well.state == WellState::on_quota) {
                credit(world.state.companies[company], quota_bounty(view, rules, well), &Books::bounties);
            }
        }
    }
}

} // namespace wildcatter::sim
