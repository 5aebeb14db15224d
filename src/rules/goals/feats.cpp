#include "wildcatter/rules/goals/feats.hpp"

#include "wildcatter/rules/geology/drives.hpp"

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

double measure_feat(const CompanyView& view, Feat::Kind kind) {
    const Company& company = view.company;
    const Barrels sold = company.oil.sold.barrels();
    const std::vector<float>& flows = company.production_history.values;
    switch (kind) {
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
    case Feat::Kind::depth: {
        Metres deepest = 0;
        for (const FieldRecord& record : company.field_records) {
            deepest = std::max(deepest, record.held > 0 ? record.layer.entry : 0);
        }
        for (const Well& well : company.wells) {
            deepest = std::max(deepest, well.is_producer() ? well.layer->entry : 0);
        }
        return deepest;
    }
    case Feat::Kind::flow: return flows.empty() ? 0 : std::ranges::max(flows);
    case Feat::Kind::drain:
        return sum_over(company.field_records,
                        [](const FieldRecord& record) { return record.held > 0 && record.gone >= drained_share; });
    case Feat::Kind::slant:
        return sum_over(company.wells,
                        [](const Well& well) { return well.lean == Place{} ? 0 : well.produced.barrels(); });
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
    FeatStanding standing{measure_feat(view, feat.kind)};
    const double needed = std::max(feat.target, feat.kind == Feat::Kind::outpump ? most_sold_by_others(view) + 1 : 0);
    const bool is_limit = feat.kind == Feat::Kind::few_holes;
    // Only a gusher moves the origin of spills.
    standing.is_lost = (is_limit && standing.value > needed) ||
                       (feat.kind == Feat::Kind::no_spill && view.company.spill_origin != Place{});
    const double selling = feat.barrels > 0 ? view.company.oil.sold.barrels() / feat.barrels : 1;
    standing.share = standing.is_lost ? 0 : std::min({1.0, selling, is_limit ? 1 : standing.value / needed});
    standing.is_met = standing.share >= 1;
    return standing;
}

} // namespace wildcatter
