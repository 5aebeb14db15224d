#include "sim/contracts/systems.hpp"

namespace wildcatter::sim {

std::optional<std::string> validate_contracts(const Setup& setup, const State& state) {
    const County& county = state.county;
    ContractId previous{};
    for (const Contract& contract : county.contracts) {
        if (!setup.rules.contracts || contract.id <= std::exchange(previous, contract.id) ||
            contract.id > county.last_contract || contract.buyer >= state.markets.size() ||
            contract.company.value_or(0) >= state.companies.size()) {
            return "a contract is misnumbered, or names no buyer or company of this game";
        }
    }
    for (const Company& company : state.companies) {
        std::set<ContractId> seen;
        for (const SealedBid& bid : company.sealed_bids) {
            const Contract* contract = find_id(county.contracts, bid.id);
            if (contract == nullptr || contract->company || bid.price > contract->price ||
                !seen.insert(bid.id).second) {
                return "a bid is for no contract on offer, or above its price";
            }
        }
    }
    return std::nullopt;
}

} // namespace wildcatter::sim
