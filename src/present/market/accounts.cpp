#include "wildcatter/present/market/accounts.hpp"

namespace wildcatter::present {

Tally ledger_for_last(const CompanyView& view, Seconds seconds) {
    const Company& company = view.company;
    const auto start = std::ranges::lower_bound(company.tallies, view.tick - to_ticks(seconds), {}, &Tally::tick);
    if (start == company.tallies.end()) {
        return {};
    }
    Tally period{view.tick - start->tick, company.books, company.oil};
    const auto subtract = [](auto now, const auto& then) {
        std::apply([&](auto&... line) { std::apply([&](const auto&... before) { ((line -= before), ...); }, then); },
                   now);
    };
    subtract(period.books.tied(), start->books.tied());
    subtract(period.oil.tied(), start->oil.tied());
    return period;
}

Dollars cash_flow(const Books& books) {
    Dollars flow = 0;
    for_each_field(books, [&](std::string_view, Dollars line) { flow += line; });
    return flow;
}

Dollars running_cash_flow(const Books& books) {
    return books.sales + books.contracts + books.bounties + books.penalties + books.energy + books.upkeep +
           books.interest + books.fines;
}

OilHoldings oil_holdings(const CompanyView& view) {
    OilHoldings oil{(view.company.oil.stored + view.company.oil.in_transit).barrels(),
                    storage_capacity(view).barrels()};
    for (const Vehicle& vehicle : view.transport.vehicles) {
        oil.room += vehicle.is_truck_of(view.self) ? view.catalogue.trucks[*vehicle.truck].capacity : 0;
    }
    for (const Pipe& pipe : view.transport.pipes) {
        oil.room += pipe.owner == view.self ? pipe.content.barrels() : 0;
    }
    return oil;
}

} // namespace wildcatter::present
