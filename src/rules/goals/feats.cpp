#include "wildcatter/rules/goals/feats.hpp"

#include "wildcatter/rules/geology/drives.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter {

namespace {

template <class Items, class Measure>
double sum_over(const Items& items, const Measure& measure) {
    double sum = 0;
    for (const auto& item : items) {
        sum += measure(item);
    }
    return sum;
}

Metres deepest_tapped(const Company& company) {
    Metres deepest = 0;
    for (const FieldRecord& record : company.field_records) {
        deepest = std::max(deepest, record.held > 0 ? record.layer.entry : 0);
    }
    for (const Well& well : company.wells) {
        deepest = std::max(deepest, well.is_producer() ? well.layer->entry : 0);
    }
    return deepest;
}

double most_gone(const Company& company) {
    double most = 0;
    for (const FieldRecord& record : company.field_records) {
        most = std::max(most, record.held > 0 ? record.gone : 0);
    }
    return most;
}

double count_takeovers(const CompanyView& view) {
    double bought = 0;
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        bought += view.rivals.standing(other).bought_by == view.self ? 1 : 0;
    }
    return bought;
}

double measure_feat(const CompanyView& view, const Feat& feat) {
    const Market& market = view.markets[tier_of(view.rules.markets, feat.of).value_or(0)];
    const Company& company = view.company;
    const Barrels sold = company.oil.sold.barrels();
    const std::vector<float>& flows = company.production_history.values;
    switch (feat.kind) {
    case Feat::Kind::barrels:
    case Feat::Kind::no_spill:
    case Feat::Kind::outpump: return sold;
    case Feat::Kind::price: return (company.books.sales + company.books.contracts) / std::max(1.0, sold);
    case Feat::Kind::contract:
        return sum_over(view.county.contracts, [&](const Contract& contract) {
            return contract.company == view.self && contract.state == Contract::State::met;
        });
    case Feat::Kind::tame:
        return sum_over(company.wells, [&](const Well& well) {
            return well.is_producer() && strike_pressure(view.rules, *well.layer) > view.type_of(well).rated;
        });
    case Feat::Kind::few_holes:
        return sum_over(view.county.holes, [&](const Hole& hole) { return hole.company == view.self; });
    case Feat::Kind::hidden:
        return sum_over(company.field_records, [&](const FieldRecord& record) {
            return record.held > 0 && record.layer.entry > view.rules.geology.seep_depth;
        });
    case Feat::Kind::depth: return deepest_tapped(company);
    case Feat::Kind::flow: return flows.empty() ? 0 : std::ranges::max(flows);
    case Feat::Kind::drain:
        return sum_over(company.field_records,
                        [](const FieldRecord& record) { return record.held > 0 && record.gone >= drained_share; });
    case Feat::Kind::slant:
        return sum_over(company.wells,
                        [](const Well& well) { return well.lean == Place{} ? 0 : well.produced.barrels(); });
    case Feat::Kind::time: return to_seconds(view.tick);
    case Feat::Kind::cash: return company.cash.dollars();
    case Feat::Kind::debt: return company.debt.dollars();
    case Feat::Kind::worth: return company.standing.worth.dollars();
    case Feat::Kind::lifted: return company.oil.extracted.barrels();
    case Feat::Kind::wells: return sum_over(company.wells, [](const Well& well) { return well.is_producer(); });
    case Feat::Kind::field_gone: return 100 * most_gone(company);
    case Feat::Kind::buyer_price: return market.price;
    case Feat::Kind::bought: return market.sold.barrels();
    case Feat::Kind::spilled: return company.oil.spilled.barrels();
    case Feat::Kind::fines: return -company.books.fines;
    case Feat::Kind::leases: return static_cast<double>(count_leases(view.county, view.self));
    case Feat::Kind::takeovers: return count_takeovers(view);
    case Feat::Kind::event: return find_id(company.storyline.happenings, feat.of) != nullptr ? 1 : 0;
    }
    return 0;
}

} // namespace

Barrels most_sold_by_others(const CompanyView& view) {
    Barrels most = 0;
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        most = std::max(most, other == view.self ? 0 : view.rivals.sold(other).barrels());
    }
    return most;
}

FeatStanding standing_in(const CompanyView& view, const Feat& feat) {
    FeatStanding standing{measure_feat(view, feat)};
    const double selling = feat.barrels > 0 ? view.company.oil.sold.barrels() / feat.barrels : 1;
    if (feat.below) {
        standing.is_met = standing.value < *feat.below && selling >= 1;
        standing.share = std::min(selling, *feat.below / std::max(*feat.below, standing.value));
        return standing;
    }
    const double needed = std::max(feat.target, feat.kind == Feat::Kind::outpump ? most_sold_by_others(view) + 1 : 0);
    const bool is_limit = feat.kind == Feat::Kind::few_holes;
    // Only a gusher moves the origin of spills.
    standing.is_lost = (is_limit && standing.value > needed) ||
                       (feat.kind == Feat::Kind::no_spill && view.company.spill_origin != Place{});
    standing.share =
        standing.is_lost ? 0 : std::min({1.0, selling, is_limit ? 1 : std::max(0.0, standing.value / needed)});
    standing.is_met = standing.share >= 1;
    return standing;
}

bool all_hold(const CompanyView& view, std::span<const Condition> conditions) {
    return std::ranges::all_of(conditions, [&](const Condition& one) { return standing_in(view, one).is_met; });
}

} // namespace wildcatter
