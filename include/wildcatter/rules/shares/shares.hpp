#pragma once

#include "wildcatter/rules/view.hpp"

/// Questions about the exchange. All that they tell is public.

namespace wildcatter {

inline bool has_exchange(const CompanyView& view) {
    return view.rules.shares && view.rivals.count() > 1;
}

inline bool is_exchange_open(const CompanyView& view) {
    return has_exchange(view) && to_seconds(view.tick) >= view.rules.shares->opens;
}

int blocks_held(const CompanyView& view, CompanyId holder, CompanyId of);
int public_blocks(const CompanyView& view, CompanyId of);

/// A tenth of the company's business, as last published. A block counts for this in its holder's worth, and sells for
/// it.
Money block_value(const CompanyView& view, CompanyId of);

/// What the public asks for its next block, after `more` have been bought.
Money block_price(const CompanyView& view, CompanyId of, int more = 0);

/// Who must give a block up to the viewer when the public has none. Nobody is ever made to sell their own.
std::optional<CompanyId> forced_seller(const CompanyView& view, CompanyId of);

/// What the viewer would pay for so many more blocks, one after another; nothing if there are not that many to be had.
std::optional<Money> cost_of_blocks(const CompanyView& view, CompanyId of, int blocks);

/// The other company that holds the most of one, if any holds some.
std::optional<CompanyId> largest_outsider(const CompanyView& view, CompanyId of);

/// What the viewer's blocks add to its worth. The founder's add nothing, and each of them that is sold takes away.
Money holdings_value(const CompanyView& view);

} // namespace wildcatter
