#include "sim/goals/systems.hpp"
#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/shares/effects.hpp"
#include "sim/shares/systems.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::sim {

namespace {

int& blocks_of(World& world, CompanyId holder, CompanyId of) {
    return world.state.companies[holder].standing.blocks[of];
}

void publish_dealing(World& world, Deed::Kind kind, CompanyId by, CompanyId of, Money amount = {}) {
    publish(world, {0, kind, by, of, world.view(of).camp(), amount.dollars()});
}

/// A countdown runs for as long as one rival holds a majority.
void review_control(World& world, CompanyId of) {
    const CompanyView view = world.view(of);
    std::optional<Takeover>& takeover = world.state.companies[of].standing.takeover;
    if (takeover && blocks_held(view, takeover->by, of) < majority) {
        publish_dealing(world, Deed::Kind::takeover_foiled, takeover->by, of);
        takeover.reset();
    }
    const std::optional<CompanyId> raider = largest_outsider(view, of);
    if (!takeover && view.bell && raider && blocks_held(view, *raider, of) >= majority) {
        takeover = {*raider, view.tick + to_ticks(view.rules.shares->countdown)};
        publish_dealing(world, Deed::Kind::takeover_begun, *raider, of);
    }
}

void complete_takeover(World& world, CompanyId buyer, CompanyId target) {
    std::vector<Company>& companies = world.state.companies;
    const Money value = block_value(world.view(), target);
    const auto paid_for = [&](CompanyId holder) {
        return Money::from(value.dollars() * blocks_of(world, holder, target));
    };
    const Money founders_pay = paid_for(target);
    for (CompanyId holder = 0; holder < companies.size(); ++holder) {
        if (holder != target) {
            move_cash(companies[holder], paid_for(holder), &Books::shares);
        }
    }
    // The buyer's blocks turn into the business, and not into cash.
    move_cash(companies[buyer], -paid_for(buyer), &Books::takeovers);
    for (CompanyId of = 0; of < companies.size(); ++of) {
        const int blocks = of == target ? 0 : std::exchange(blocks_of(world, target, of), 0);
        blocks_of(world, buyer, of) += blocks;
    }
    absorb(world, buyer, target);
    cancel_shares(world, target);
    move_cash(companies[target], founders_pay, &Books::shares);
    publish_dealing(world, Deed::Kind::taken_over, buyer, target, founders_pay);
    publish_worth(world);
    conclude(world, target, Outcome::lost);
}

} // namespace

void issue_shares(World& world) {
    for (CompanyId company = 0; company < world.state.companies.size(); ++company) {
        world.state.companies[company].standing.blocks.resize(world.state.companies.size());
        blocks_of(world, company, company) = world.rules().shares->founder_blocks;
    }
}

void cancel_shares(World& world, CompanyId company) {
    for (CompanyId other = 0; other < world.state.companies.size() && has_exchange(world.view()); ++other) {
        blocks_of(world, other, company) = 0;
        blocks_of(world, company, other) = 0;
    }
    world.state.companies[company].standing.takeover.reset();
}

void carry_out(World& world, CompanyId company, const command::BuyShares& order, Money cost) {
    if (const std::optional<CompanyId> seller = forced_seller(world.view(company), order.of)) {
        --blocks_of(world, *seller, order.of);
        move_cash(world.state.companies[*seller], cost, &Books::shares);
    }
    ++blocks_of(world, company, order.of);
    publish_dealing(world, Deed::Kind::bought_shares, company, order.of, cost);
    review_control(world, order.of);
}

void carry_out(World& world, CompanyId company, const command::SellShares& order, Money cost) {
    --blocks_of(world, company, order.of);
    publish_dealing(world, Deed::Kind::sold_shares, company, order.of, -cost);
    review_control(world, order.of);
}

void run_takeovers(World& world) {
    for (CompanyId target = 0; target < world.state.companies.size() && !world.is_over(); ++target) {
        review_control(world, target);
        if (const std::optional<Takeover> takeover = world.state.companies[target].standing.takeover;
            takeover && world.state.tick >= takeover->ends) {
            complete_takeover(world, takeover->by, target);
        }
    }
}

} // namespace wildcatter::sim
