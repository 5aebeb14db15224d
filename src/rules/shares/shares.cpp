#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter {

namespace {

/// Among those that are neither the company itself nor `except`.
std::optional<CompanyId> largest_holder(const CompanyView& view, CompanyId of, CompanyId except) {
    std::optional<CompanyId> largest;
    int most = 0;
    for (CompanyId holder = 0; holder < view.rivals.count(); ++holder) {
        if (holder != of && holder != except && blocks_held(view, holder, of) > most) {
            most = blocks_held(view, holder, of);
            largest = holder;
        }
    }
    return largest;
}

} // namespace

int blocks_held(const CompanyView& view, CompanyId holder, CompanyId of) {
    const std::vector<int>& blocks = view.rivals.standing(holder).blocks;
    return of < blocks.size() ? blocks[of] : 0;
}

int public_blocks(const CompanyView& view, CompanyId of) {
    int left = blocks_in_a_company;
    for (CompanyId holder = 0; holder < view.rivals.count(); ++holder) {
        left -= blocks_held(view, holder, of);
    }
    return left;
}

Money block_value(const CompanyView& view, CompanyId of) {
    const Standing& standing = view.rivals.standing(of);
    if (!has_exchange(view) || standing.is_bankrupt) {
        return {};
    }
    return Money::from(std::max(1.0, std::round(standing.business.dollars() / blocks_in_a_company)));
}

Money block_price(const CompanyView& view, CompanyId of, int more) {
    if (!has_exchange(view)) {
        return {};
    }
    const ShareRules& rules = *view.rules.shares;
    const int left = public_blocks(view, of) - more;
    const int bought = std::max(0, blocks_in_a_company - rules.founder_blocks - std::max(0, left));
    const double premium = (1 + rules.demand * bought) * (left > 0 ? 1 : rules.forced_premium);
    return Money::from(std::round(block_value(view, of).dollars() * premium));
}

std::optional<CompanyId> forced_seller(const CompanyView& view, CompanyId of) {
    return public_blocks(view, of) > 0 ? std::nullopt : largest_holder(view, of, view.self);
}

std::optional<Money> cost_of_blocks(const CompanyView& view, CompanyId of, int blocks) {
    const int kept = blocks_held(view, of, of) + (of == view.self ? 0 : blocks_held(view, view.self, of));
    if (blocks > blocks_in_a_company - kept) {
        return std::nullopt;
    }
    Money cost;
    for (int more = 0; more < blocks; ++more) {
        cost += block_price(view, of, more);
    }
    return cost;
}

std::optional<CompanyId> largest_outsider(const CompanyView& view, CompanyId of) {
    return largest_holder(view, of, of);
}

Money holdings_value(const CompanyView& view) {
    Money value;
    for (CompanyId of = 0; of < view.rivals.count() && has_exchange(view); ++of) {
        const int blocks = blocks_held(view, view.self, of) - (of == view.self ? view.rules.shares->founder_blocks : 0);
        value += Money::from(blocks * block_value(view, of).dollars());
    }
    return value;
}

} // namespace wildcatter
