#include "sim/earth/systems.hpp"

namespace wildcatter::sim {

namespace {

bool is_untouched(const Company& company) {
    return Hash{}.add(company.helicopter) == Hash{}.add(Helicopter{}) &&
           std::ranges::none_of(company.wells, [](const Well& well) { return well.gusher || well.preventer; }) &&
           std::ranges::none_of(company.tanks, &Tank::is_sump) &&
           std::ranges::all_of(company.scans, [](const Scan& scan) { return scan.instrument == Instrument::radar; });
}

bool flies_over_map(const Helicopter& helicopter, Metres extent) {
    const auto is_on_map = [&](Place place) {
        return std::min(place.x, place.z) >= 0 && std::max(place.x, place.z) <= extent;
    };
    const auto is_sound = [&](const Charge& charge) {
        return charge.stage != Charge::Stage::flying ||
               (is_on_map(charge.position.place()) && dot(charge.velocity, charge.velocity) < 1e8);
    };
    return is_on_map(helicopter.position.place()) && std::abs(helicopter.position.y) < max_depth &&
           std::ranges::all_of(helicopter.route, is_on_map) &&
           std::ranges::all_of(helicopter.errands, is_on_map, &Errand::target) &&
           std::ranges::all_of(helicopter.charges, is_sound);
}

} // namespace

std::optional<std::string> validate_earth(const Setup& setup, const State& state) {
    const Grid grid = Grid::of(setup.rules.land.samples, setup.rules.land.spacing);
    const PatchId patches = setup.rules.earth ? grid.patches() : 0;
    bool in_order = true;
    for_each_field(state.earth, [&](std::string_view, const auto& list) {
        const auto id_of = [](const auto& patch) { return patch.id; };
        in_order = in_order && std::ranges::adjacent_find(list, std::greater_equal{}, id_of) == list.end() &&
                   (list.empty() || list.back().id < patches);
    });
    if (!in_order) {
        return "a patch of ground is off the map, repeated or out of order";
    }

    Oil spilled;
    for (const Company& company : state.companies) {
        spilled += company.oil.spilled;
        if (!setup.rules.earth && !is_untouched(company)) {
            return "these rules have no blowouts or helicopter";
        }
        if (!flies_over_map(company.helicopter, grid.side * grid.pitch)) {
            return "the helicopter, a charge or a target is off the map";
        }
    }
    if (spilled.microbarrels != count_drops(state.earth.oil) * oil_drop.microbarrels) {
        return "the oil spilled is not what lies on the ground";
    }
    return std::nullopt;
}

} // namespace wildcatter::sim
