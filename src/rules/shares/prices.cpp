#include "rules/shares/prices.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::quotes {

namespace {

Message trading_refusal(const CompanyView& view, CompanyId of) {
    if (of >= view.rivals.count()) {
        return message("no_such_company", "There is no company {0}", of);
    }
    if (view.rivals.standing(of).is_bankrupt) {
        return message("out_of_business", "{0} is out of business", view.rivals.name(of));
    }
    return is_exchange_open(view)
               ? Message{}
               : message("exchange_not_open", "The exchange opens at {0}", format_duration(view.rules.shares->opens));
}

} // namespace

Price price(const CompanyView& view, const command::BuyShares& buy) {
    if (Message refusal = trading_refusal(view, buy.of); !refusal.empty()) {
        return refuse(std::move(refusal));
    }
    if (const std::optional<Money> cost = cost_of_blocks(view, buy.of, 1)) {
        return {*cost};
    }
    return refuse(blocks_held(view, view.self, buy.of) == blocks_in_a_company
                      ? message("hold_every_block", "You hold every block already")
                      : message("keeps_own_blocks", "{0} will not sell its own blocks", view.rivals.name(buy.of)));
}

Price price(const CompanyView& view, const command::SellShares& sell) {
    if (Message refusal = trading_refusal(view, sell.of); !refusal.empty()) {
        return refuse(std::move(refusal));
    }
    if (blocks_held(view, view.self, sell.of) == 0) {
        return refuse(message("hold_no_block", "You hold no block of {0}", view.rivals.name(sell.of)));
    }
    return {-block_value(view, sell.of)};
}

} // namespace wildcatter::quotes
