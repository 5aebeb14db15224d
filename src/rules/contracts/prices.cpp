#include "rules/contracts/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& view, const command::Tender& tender) {
    const Contract* contract = find_id(view.county.contracts, tender.contract);
    if (contract == nullptr || contract->state != Contract::State::offered) {
        return refuse(message("contract_not_on_offer", "No contract {0} is on offer", number_of(tender.contract)));
    }
    if (!(tender.price >= price_floor && tender.price <= contract->price)) {
        return refuse(message("tender_out_of_range", "The bid must be from {0} to {1} a barrel",
                              format_price(price_floor), format_price(contract->price)));
    }
    const std::vector<SealedBid>& bids = view.company.sealed_bids;
    const auto running = std::ranges::count_if(view.county.contracts,
                                               [&](const Contract& other) { return is_running_for(other, view.self); });
    const int most = view.rules.contracts->most_at_once;
    if (find_id(bids, tender.contract) == nullptr && running + std::ssize(bids) >= most) {
        return refuse(message("too_many_contracts", "You already have {0} contracts or bids", most));
    }
    return {};
}

Price price(const CompanyView& view, const command::WithdrawTender& withdraw) {
    return find_id(view.company.sealed_bids, withdraw.contract) != nullptr
               ? Price{}
               : refuse(message("have_no_tender", "You have no bid for contract {0}", number_of(withdraw.contract)));
}

} // namespace wildcatter::quotes
