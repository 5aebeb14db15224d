#include "sim/haulage/systems.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <set>

namespace wildcatter::sim {

namespace {

/// Checks that every tile, index and id in a state's transport names something, and that its oil adds up.
class TransportAudit {
public:
    TransportAudit(const Setup& setup, const State& state)
        : setup_(setup), companies_(state.companies), transport_(state.transport), town_(transport_.town),
          extent_((setup.rules.land.samples - 1) * setup.rules.land.spacing), side_(Atlas::side_for(extent_)) {}

    bool town_is_sound() const {
        const auto is_tile = [&](Tile tile) { return this->is_tile(tile); };
        const bool has_a_street = std::ranges::any_of(transport_.roads, &Road::is_street);
        return has_a_street && town_.gates.size() == setup_.rules.markets.size() &&
               town_.districts.size() >= town_.gates.size() && !town_.customers.empty() &&
               std::ranges::all_of(town_.gates, is_tile) && std::ranges::all_of(town_.customers, is_tile) &&
               std::ranges::all_of(town_.districts, is_tile) &&
               std::ranges::all_of(town_.lots, [&](const Lot& lot) { return is_on_map(lot.place); });
    }

    bool ways_are_sound() {
        const auto is_sound = [&](const Road& road) {
            const auto is_jump = [](Place a, Place b) {
                return distance(a, b) < 12 || distance(a, b) > 2 * tile_pitch;
            };
            return is_new_id(number_of(road.id)) && are_on_map(road.points) &&
                   std::ranges::adjacent_find(road.points, is_jump) == road.points.end() &&
                   std::ranges::all_of(road.points, [](Place point) {
                       return std::abs(std::remainder(point.x, tile_pitch)) < 8 &&
                              std::abs(std::remainder(point.z, tile_pitch)) < 8;
                   });
        };
        const auto is_sound_pipe = [&](const Pipe& pipe) {
            const Company& owner = companies_[pipe.owner < companies_.size() ? pipe.owner : 0];
            const Tank* tank = find_id(owner.tanks, pipe.source);
            return is_new_id(number_of(pipe.id)) && are_on_map(pipe.points) && pipe.buyer < town_.gates.size() &&
                   pipe.owner < companies_.size() && find_id(owner.probes, pipe.source) == nullptr &&
                   (tank == nullptr || !tank->yard);
        };
        return std::ranges::all_of(transport_.roads, is_sound) && std::ranges::all_of(transport_.pipes, is_sound_pipe);
    }

    bool vehicles_are_sound() {
        const auto is_sound = [&](const Vehicle& vehicle) {
            const bool fits =
                !vehicle.truck || (*vehicle.truck < setup_.catalogue.trucks.size() &&
                                   vehicle.load <= Oil::from(setup_.catalogue.trucks[*vehicle.truck].capacity));
            return is_new_id(number_of(vehicle.id)) && fits && vehicle.owner < companies_.size() &&
                   is_tile(vehicle.tile) && is_on_map(vehicle.place) && is_path(vehicle.path) && is_stop(vehicle.stop);
        };
        bool are_sound = std::ranges::all_of(transport_.vehicles, is_sound);
        for (CompanyId company = 0; company <= max_rivals; ++company) {
            are_sound = are_sound && duties_are_sound(company);
        }
        return are_sound;
    }

    bool duties_are_sound(CompanyId company) const {
        const std::optional<Wheel>& wheel = transport_.wheel_of(company);
        const std::optional<Rush>& rush = transport_.rush_of(company);
        const Vehicle* driven = wheel ? find_id(transport_.vehicles, wheel->vehicle) : nullptr;
        const Vehicle* rushing = rush && rush->vehicle ? find_id(transport_.vehicles, *rush->vehicle) : nullptr;
        return (!wheel || (driven != nullptr && driven->is_truck_of(company) && driven->is_parked())) &&
               (!rush || (rush->customer < town_.customers.size() && is_stop(rush->source) &&
                          (rushing == nullptr || rushing->is_truck_of(company))));
    }

    bool oil_adds_up(CompanyId owner) const {
        const Company& company = companies_[owner];
        // In barrels' millionths as doubles, which cannot overflow and are exact wherever the sums could be right.
        double stored = 0;
        double moving = 0;
        bool fits = company.held.size() == town_.gates.size() && company.deliver_to.value_or(0) < town_.gates.size();
        const auto hold = [&](Oil stock, Oil capacity) {
            stored += static_cast<double>(stock.microbarrels);
            fits = fits && stock <= capacity;
        };
        for (const Well& well : company.wells) {
            hold(well.stock, Oil::from(setup_.catalogue.rigs[well.plot.tier].pit));
        }
        for (const Tank& tank : company.tanks) {
            hold(tank.stock,
                 Oil::from(tank.yard || tank.plot.building > 0 ? 0 : setup_.catalogue.tanks[tank.plot.tier].capacity));
            fits = fits && tank.yard.value_or(0) < town_.gates.size();
        }
        for (std::size_t buyer = 0; buyer < company.held.size(); ++buyer) {
            hold(company.held[buyer], yard_capacity(setup_.rules, setup_.catalogue, company, buyer));
        }
        for (const Vehicle& vehicle : transport_.vehicles) {
            moving += vehicle.owner == owner ? static_cast<double>(vehicle.load.microbarrels) : 0;
        }
        for (const Pipe& pipe : transport_.pipes) {
            moving += pipe.owner == owner ? static_cast<double>(pipe.content.microbarrels) : 0;
        }
        return fits && stored == static_cast<double>(company.oil.stored.microbarrels) &&
               moving == static_cast<double>(company.oil.in_transit.microbarrels);
    }

private:
    bool is_tile(Tile tile) const { return tile < static_cast<Tile>(side_ * side_); }
    bool is_on_map(Place place) const {
        return place.x >= 0 && place.z >= 0 && place.x <= extent_ && place.z <= extent_;
    }
    bool are_on_map(std::span<const Place> places) const {
        return std::ranges::all_of(places, [&](Place place) { return is_on_map(place); });
    }
    bool is_new_id(std::uint32_t id) { return id >= 1 && id <= transport_.last_id && ids_.insert(id).second; }

    bool is_path(std::span<const Tile> path) const {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const auto [row, column] = std::div(static_cast<int>(path[i]), side_);
            const auto [last_row, last_column] = std::div(static_cast<int>(path[i == 0 ? 0 : i - 1]), side_);
            const bool doubles_back =
                i >= 2 && (path[i] == path[i - 2] || (path[i] == path[i - 1] && i + 1 < path.size()));
            if (!is_tile(path[i]) || doubles_back || std::abs(row - last_row) > 1 ||
                std::abs(column - last_column) > 1) {
                return false;
            }
        }
        return true;
    }

    bool is_stop(const std::optional<Stop>& stop) const {
        return !stop ||
               (is_tile(stop->tile) &&
                stop->index < std::array<std::size_t, 3>{SIZE_MAX, town_.gates.size(), town_.customers.size()}.at(
                                  static_cast<std::size_t>(stop->kind)));
    }

    const Setup& setup_;
    const std::vector<Company>& companies_;
    const Transport& transport_;
    const Town& town_;
    Metres extent_;
    int side_;
    std::set<std::uint32_t> ids_;
};

} // namespace

std::optional<std::string> validate_transport(const Setup& setup, const State& state) {
    if (!setup.rules.haulage) {
        const auto hauls = [](const Company& company) {
            return std::ranges::any_of(company.wells, [](const Well& well) { return well.stock > Oil{}; }) ||
                   std::ranges::any_of(company.tanks,
                                       [](const Tank& tank) { return tank.stock > Oil{} || tank.yard; }) ||
                   !company.held.empty() || company.oil.in_transit > Oil{} || company.deliver_to;
        };
        const bool is_empty =
            Hash{}.add(state.transport) == Hash{}.add(Transport{}) && std::ranges::none_of(state.companies, hauls);
        return is_empty ? std::nullopt : std::optional("these rules have no haulage");
    }
    TransportAudit audit(setup, state);
    if (!audit.town_is_sound()) {
        return "the town is off the map, or lacks a street, a gate or a customer";
    }
    if (!audit.ways_are_sound()) {
        return "a road or pipeline is off the map, broken or misnumbered";
    }
    if (!audit.vehicles_are_sound()) {
        return "a vehicle is off its road, overloaded, misnumbered or bound for nowhere";
    }
    for (CompanyId owner = 0; owner < state.companies.size(); ++owner) {
        if (!audit.oil_adds_up(owner)) {
            return "the oil in store or in transit does not add up";
        }
    }
    return std::nullopt;
}

} // namespace wildcatter::sim
