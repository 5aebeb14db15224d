#include "wildcatter/rules/view.hpp"

#include "wildcatter/rules/flow.hpp"

namespace wildcatter {

namespace {

template <class Site>
Money site_refund(const CompanyView& view, const Site& site) {
    const Dollars price = view.type_of(site).cost;
    if (!site.plot.started) {
        return Money::from(price);
    }
    // A probe is a service: once it is drilling there is nothing to sell back.
    return std::is_same_v<Site, Probe> ? Money{} : Money::from(price * view.rules.company.salvage);
}

} // namespace

Oil storage_capacity(const RuleSet& rules, const Catalogue& catalogue, const Company& company) {
    Oil capacity = Oil::from(rules.company.camp_capacity);
    for (const Tank& tank : company.tanks) {
        if (tank.plot.building == 0) {
            capacity += Oil::from(catalogue.tanks[tank.plot.tier].capacity);
        }
    }
    return capacity;
}

Money refund_for(const CompanyView& view, SiteId site) {
    Money refund;
    for_each_site(view.company, [&](const auto& candidate) {
        if (candidate.id == site) {
            refund = site_refund(view, candidate);
        }
    });
    return refund;
}

Money unused_credit(const CompanyView& view) {
    return std::max(Money{}, Money::from(view.rules.company.credit_limit) - view.company.debt);
}

Money net_worth(const CompanyView& view) {
    const Company& company = view.company;
    Money worth = company.cash - company.debt;
    worth += Money::from(preview_sale(view.rules.market, view.market, company.oil.stored.barrels()).revenue);
    for_each_site(company, [&](const auto& site) { worth += site_refund(view, site); });
    return worth;
}

Megapascals natural_pressure(const Well& well) {
    return well.layer ? natural_pressure(well.gauge.pressure, well.layer->entry) : 0;
}

} // namespace wildcatter
