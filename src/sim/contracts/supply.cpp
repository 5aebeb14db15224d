#include "sim/contracts/effects.hpp"
#include "sim/contracts/systems.hpp"
#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/market/worth.hpp"

namespace wildcatter::sim {

namespace {

constexpr Barrels contract_lot = 100;

void publish_contract(World& world, Deed::Kind kind, const Contract& contract) {
    const Terrain& terrain = world.land.terrain;
    const Place place = world.rules().haulage ? terrain.buyers[contract.buyer] : Place{1, 1} * (terrain.extent() / 2);
    publish(world, {0, kind, contract.company, contract.company.value_or(0), place,
                    static_cast<double>(number_of(contract.id))});
}

void drop_bid(Company& company, ContractId contract) {
    std::erase_if(company.sealed_bids, [&](const SealedBid& bid) { return bid.id == contract; });
}

void offer_contract(World& world, const ContractRules& rules) {
    State& state = world.state;
    County& county = state.county;
    Random& dice = state.county_dice;
    county.next_contract = state.tick + to_ticks(rules.every.draw(dice) / companies_in_business(state));

    Contract contract{.buyer = static_cast<std::uint32_t>(dice.below(state.markets.size()))};
    const Barrels size = std::max(rules.least, average_output(state) * rules.size.draw(dice));
    contract.wanted = Oil::from(contract_lot * std::round(size / contract_lot));
    contract.price = std::round(10 * usual_price(state.markets[contract.buyer]) * rules.premium.draw(dice)) / 10;
    contract.closes = state.tick + to_ticks(std::round(rules.bidding));
    contract.due = contract.closes + to_ticks(std::round(rules.lead.draw(dice)));
    contract.due = std::min(contract.due, world.view().bell.value_or(contract.due));

    const auto settled = std::ranges::find_if(county.contracts, &Contract::is_settled);
    if (county.contracts.size() == County::max_contracts && settled != county.contracts.end()) {
        county.contracts.erase(settled);
    }
    // None is offered that could not be met before the bell.
    if (contract.due - contract.closes >= to_ticks(std::round(rules.lead.low)) &&
        county.contracts.size() < County::max_contracts) {
        contract.id = next_id(county.last_contract);
        publish_contract(world, Deed::Kind::contract_offered, county.contracts.emplace_back(contract));
    }
}

/// The lowest bid wins and, of equal ones, the poorer company's.
void open_bids(World& world, Contract& contract) {
    std::vector<Company>& companies = world.state.companies;
    for (CompanyId company = 0; company < companies.size(); ++company) {
        const SealedBid* bid = find_id(companies[company].sealed_bids, contract.id);
        if (bid != nullptr &&
            (!contract.company || std::pair(bid->price, companies[company].standing.worth) <
                                      std::pair(contract.price, companies[*contract.company].standing.worth))) {
            contract.company = company;
            contract.price = bid->price;
        }
        drop_bid(companies[company], contract.id);
    }
    if (contract.company) {
        contract.state = Contract::State::running;
        publish_contract(world, Deed::Kind::contract_won, contract);
    }
}

void load_contract(World& world, const ContractRules& rules, Contract& contract) {
    const CompanyId company = *contract.company;
    Company& supplier = world.state.companies[company];
    const Oil amount = std::min(contract.owed(), saleable(world.view(company), contract.buyer));
    supplier.oil.stored -= amount;
    if (world.rules().haulage) {
        supplier.held[contract.buyer] -= amount;
    }
    contract.delivered += amount;
    count_as_sold(world, company, amount);
    credit(supplier, amount.barrels() * contract.price, &Books::contracts);

    if (contract.owed() == Oil{}) {
        contract.state = Contract::State::met;
        publish_contract(world, Deed::Kind::contract_met, contract);
    } else if (world.state.tick >= contract.due) {
        contract.state = Contract::State::broken;
        pay_or_borrow(supplier, penalty_for(rules, contract), &Books::penalties);
        publish_contract(world, Deed::Kind::contract_broken, contract);
    }
}

} // namespace

void run_contracts(World& world, const ContractRules& rules) {
    const Tick tick = world.state.tick;
    County& county = world.state.county;
    for (Contract& contract : county.contracts) {
        if (contract.state == Contract::State::offered && tick >= contract.closes) {
            open_bids(world, contract);
        } else if (contract.state == Contract::State::running && tick >= contract.due - to_ticks(rules.loading)) {
            load_contract(world, rules, contract);
        }
    }
    std::erase_if(county.contracts,
                  [&](const Contract& contract) { return !contract.company && tick >= contract.closes; });
    if (tick >= std::max(county.next_contract, to_ticks(rules.first))) {
        offer_contract(world, rules);
    }
}

void void_contracts(World& world, CompanyId company) {
    world.state.companies[company].sealed_bids.clear();
    for (Contract& contract : world.state.county.contracts) {
        contract.state = is_running_for(contract, company) ? Contract::State::broken : contract.state;
    }
}

void carry_out(World& world, CompanyId company, const command::Tender& order) {
    drop_bid(world.state.companies[company], order.contract);
    world.state.companies[company].sealed_bids.push_back({order.contract, order.price});
}

void carry_out(World& world, CompanyId company, const command::WithdrawTender& order) {
    drop_bid(world.state.companies[company], order.contract);
}

} // namespace wildcatter::sim
