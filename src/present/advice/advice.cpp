#include "wildcatter/present/advice/advice.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

std::string format_rate(BarrelsPerSecond rate) {
    const std::string figure =
        std::abs(rate) < 99.95 ? localised(fmt::format("{:.1f}", std::abs(rate) < 0.05 ? 0 : rate)) : local_count(rate);
    return tr("{0}/s", fmt::format("{} {}", figure, barrel_sign));
}

BarrelsPerSecond advised_energy(const CompanyView& view, const Well& well) {
    return well.is_producer() && well.state != WellState::depleted ? best_energy(view, well) : 0;
}

BarrelsPerSecond energy_in_use(const CompanyView& view, const Well& well) {
    if (well.state != WellState::pumping && well.state != WellState::low_pressure) {
        return well.energy;
    }
    return well.automatic ? advised_energy(view, well) : well.manual_energy;
}

bool is_untapped(const CompanyView& view, Place seep) {
    constexpr Metres on_the_seep = 60;
    bool is_free = std::ranges::count(view.county.dry_seeps, seep) == 0;
    view.rivals.for_each_structure(
        [&](Place place, bool is_well) { is_free = is_free && !(is_well && distance(place, seep) < on_the_seep); });
    return is_free;
}

std::string site_name(const CompanyView& view, SiteId site) {
    std::string name = tr("Site {0}", number_of(site));
    const auto take_name = [&](const auto& candidate) {
        if (candidate.id == site) {
            name = fmt::format("{} {}", tr(view.type_of(candidate).name), shown_number(candidate));
        }
    };
    for_each_site(view.company, take_name);
    if (const std::optional<Rivals::Sighting> theirs = view.rivals.well(site)) {
        take_name(theirs->well);
    }
    const Tank* tank = find_id(view.company.tanks, site);
    return tank != nullptr && tank->is_sump ? tr("Pool pump {0}", shown_number(*tank)) : name;
}

} // namespace wildcatter::present
