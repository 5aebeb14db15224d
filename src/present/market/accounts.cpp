#include "wildcatter/present/market/accounts.hpp"

namespace wildcatter::present {

Money cash_change_in_last_minute(const Company& company) {
    constexpr std::int64_t minute = 60;
    const Series& history = company.cash_history;
    const std::int64_t first =
        (std::max<std::int64_t>(0, history.offered - 1 - minute) + history.stride - 1) / history.stride;
    if (first >= std::ssize(history.values)) {
        return {};
    }
    // The history is in floats, so cash is rounded as they were.
    return Money::from(static_cast<double>(static_cast<float>(company.cash.dollars())) - history.values[first]);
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
