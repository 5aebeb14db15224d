#include "wildcatter/present/advice/knacks.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <algorithm>
#include <utility>

namespace wildcatter::present {

void note_knacks(const CompanyView& view, Desk& desk) {
    const Company& company = view.company;
    const auto count_wells = [&](const auto& test) { return std::ranges::count_if(company.wells, test); };
    const auto producers = count_wells([](const Well& well) { return well.is_producer(); });
    const std::initializer_list<std::pair<Knack, bool>> shown{
        {Knack::drilling, producers >= 2},
        {Knack::selling, company.oil.sold > Oil{}},
        {Knack::connecting, view.rules.haulage && producers >= 3 && !desk.knacks.contains(Knack::connecting) &&
                                count_wells([&](const Well& well) { return !is_cut_off(view, well); }) >= 3},
        {Knack::scanning, company.scans.size() >= 2},
        {Knack::probing, company.probes.size() >= 2},
        {Knack::energy, count_wells([](const Well& well) { return well.manual_energy > 0; }) >= 3},
        {Knack::leasing, has_leases(view) && !view.briefing.season && count_leases(view.county, view.self) >= 2},
        {Knack::deep_rigs, company.any_well([](const Well& well) { return well.plot.tier > 0; })},
        {Knack::growing, producers >= 12},
        {Knack::orders, !company.orders.empty()},
        {Knack::cutaway, desk.camera.is_cut()},
        {Knack::odds, desk.shows_odds},
        {Knack::bank, desk.sheet == Sheet::bank},
        {Knack::slant, desk.tools.slants()},
        {Knack::fields, desk.sheet == Sheet::wells && producers > 6},
        {Knack::pipelines, std::ranges::count(view.transport.pipes, view.self, &Pipe::owner) > 0},
        {Knack::railhead, desk.buyer > 0 && company.held[desk.buyer] > Oil{}},
        {Knack::helicopter, company.helicopter.is_airborne},
        {Knack::injection, company.any_well([](const Well& well) { return well.injector.has_value(); })},
        {Knack::contracts, !company.sealed_bids.empty()}};
    for (const auto& [knack, is_shown] : shown) {
        if (is_shown) {
            desk.knacks.insert(knack);
        }
    }
}

void share_knacks(Knacks& knacks, Progress& progress) {
    for (std::uint8_t index = 0; const std::string_view name : names_of(Knack{})) {
        const auto knack = static_cast<Knack>(index++);
        if (std::ranges::count(progress.knacks, name) > 0) {
            knacks.insert(knack);
        } else if (knacks.contains(knack)) {
            progress.knacks.emplace_back(name);
        }
    }
}

std::string camera_lesson(const Knacks& knacks) {
    if (!knacks.contains(Knack::pan)) {
        return tr("Have a look around: drag the land to move the view.");
    }
    if (!knacks.contains(Knack::zoom)) {
        return tr("Turn the mouse wheel to look closer.");
    }
    return knacks.contains(Knack::orbit) ? "" : tr("Drag with the right button to turn the view.");
}

} // namespace wildcatter::present
