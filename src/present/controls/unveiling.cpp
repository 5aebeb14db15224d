#include "wildcatter/present/controls/unveiling.hpp"

#include "wildcatter/present/market/accounts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <algorithm>
#include <array>

namespace wildcatter::present {
namespace {

bool has_struck_oil(const CompanyView& view) {
    return view.company.oil.extracted > Oil{};
}

template <int Amount>
bool has_sold(const CompanyView& view) {
    return view.company.oil.sold.barrels() > Amount;
}

template <std::size_t Count>
bool has_wells(const CompanyView& view) {
    return view.company.wells.size() >= Count;
}

bool has_scanned(const CompanyView& view) {
    return !view.company.scans.empty();
}

/// A company with no seep of its own to drill must search from the start.
bool must_search(const CompanyView& view) {
    return has_wells<1>(view) || view.seeps.empty() ||
           view.rules.geology.seep_depth > view.catalogue.rigs.front().reach;
}

bool has_spill(const CompanyView& view) {
    return view.company.oil.spilled > Oil{} ||
           view.company.any_well([](const Well& well) { return well.gusher.has_value(); });
}

constexpr std::array<Veil, 16> all_veils{{
    {"Radar", must_search},
    {"Probe",
     [](const CompanyView& view) { return has_scanned(view) || (must_search(view) && !view.offers(Toolkit::radar)); }},
    {"Scans", has_scanned},
    {"Odds", [](const CompanyView& view) { return has_scanned(view) || !view.company.probes.empty(); }},
    {"Below", has_struck_oil},
    {"Trucks", has_sold<0>},
    {"Wells", has_wells<3>},
    {"Road", has_wells<4>},
    {"Flow", [](const CompanyView& view) { return count_trucks(view) >= 3; }},
    {"Tank",
     [](const CompanyView& view) {
         const auto [held, capacity] = oil_holdings(view);
         return has_sold<3000>(view) || held > capacity / 2;
     }},
    {"Charts", has_sold<5000>},
    {"Dig", [](const CompanyView& view) { return has_spill(view) || has_wells<10>(view); }},
    {"Heli",
     [](const CompanyView& view) {
         return has_spill(view) || (has_scanned(view) && view.company.cash.dollars() > 8000);
     }},
    {"Bank",
     [](const CompanyView& view) {
         return has_sold<0>(view) || view.company.debt > Money{} ||
                view.company.cash.dollars() < view.catalogue.rigs.front().cost;
     }},
    {"Contracts", [](const CompanyView& view) { return has_sold<0>(view) && !view.county.contracts.empty(); }},
    {"Shares", [](const CompanyView& view) { return has_exchange(view) && is_exchange_open(view); }},
}};

} // namespace

std::span<const Veil> veils() {
    return all_veils;
}

} // namespace wildcatter::present
