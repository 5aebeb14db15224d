#include "wildcatter/present/haulage/fleet.hpp"

#include "wildcatter/present/town/streets.hpp"

namespace wildcatter::present {

void Fleet::update(const CompanyView& view, float game_seconds) {
    const Transport& transport = view.transport;
    std::map<VehicleId, Shown> now;
    std::map<Tile, int> parked;
    for (const Vehicle& vehicle : transport.vehicles) {
        Shown goal{{vehicle.place, vehicle.facing}};
        if (vehicle.is_parked() && !transport.is_driven(vehicle)) {
            // There is room on the verge for one each side.
            const int slot = parked[vehicle.tile]++;
            const Place along =
                unit_step(view.atlas.place(vehicle.tile) - view.atlas.place(view.atlas.has_road(vehicle.tile)
                                                                                ? view.atlas.links(vehicle.tile).front()
                                                                                : vehicle.tile));
            const Place facing = along * ((dot(along, vehicle.facing) < 0) == (slot == 0) ? -1 : 1);
            goal = {{view.atlas.place(vehicle.tile) + right_of(facing) * 13, facing}, slot < 2 ? 1.0F : 0.0F};
        }
        const auto before = shown_.find(vehicle.id);
        Shown shown = before == shown_.end() ? goal : before->second;
        // It coasts on at its own speed, and is drawn toward where the simulation has it.
        const double pull = easing(game_seconds, vehicle.is_parked() && !transport.is_driven(vehicle) ? 4 : 12);
        const Place coasted = shown.stance.place + vehicle.facing * (vehicle.speed * game_seconds);
        const bool has_jumped = distance(coasted, goal.stance.place) > 120;
        shown.stance = {has_jumped ? goal.stance.place : coasted + (goal.stance.place - coasted) * pull,
                        unit_step(shown.stance.facing +
                                  (goal.stance.facing - shown.stance.facing) * std::min(1.0, 1.5 * pull) +
                                  right_of(shown.stance.facing) *
                                      (dot(shown.stance.facing, goal.stance.facing) < -0.5 ? -pull : 0))};
        shown.size = glm::mix(shown.size, goal.size, easing(game_seconds, 8));
        now[vehicle.id] = shown;
    }
    shown_ = std::move(now);
}

Stance Fleet::stance_of(const Vehicle& vehicle) const {
    const auto shown = shown_.find(vehicle.id);
    return shown == shown_.end() ? Stance{vehicle.place, vehicle.facing} : shown->second.stance;
}

void Fleet::light_up(Scene& scene, const Instance& where, bool is_driven) const {
    const glm::vec3 ahead = locate(where, {1, 0, 0}) - locate(where, {0, 0, 0});
    if (is_driven) {
        scene.spotlight = {locate(where, {6, 9, 0}), glm::normalize(ahead - glm::vec3(0, 0.14F, 0))};
        return;
    }
    const glm::vec3 side = locate(where, {0, 0, 1}) - locate(where, {0, 0, 0});
    add_disc(scene.pools, locate(where, {22, 0, 0}), ahead * 19.0F, side * -10.0F,
             glm::vec4(look_.style.town.headlight.srgb, 0) * (0.5F * scene.light.lamps), 1);
}

void Fleet::draw(Scene& scene, const CompanyView& view) const {
    const TownLook& town = look_.style.town;
    for (const Vehicle& vehicle : view.transport.vehicles) {
        const auto shown = shown_.find(vehicle.id);
        if (shown == shown_.end() || shown->second.size < 0.05F) {
            continue;
        }
        const glm::vec3 middle = road_surface(view.terrain, shown->second.stance.place);
        if (!scene.camera.may_see({middle - 40.0F, middle + 40.0F})) {
            continue;
        }
        Instance where = stand_on_road(ground_, view.terrain, shown->second.stance);
        for (int row = 0; row < 3; ++row) {
            where.rows[row] *= glm::vec4(glm::vec3(shown->second.size), 1);
        }
        where.paint = {(vehicle.truck ? look_.style.paint_of(vehicle.owner)
                                      : town.paints[number_of(vehicle.id) % town.paints.size()])
                           .linear(),
                       0};
        const float fullness =
            vehicle.truck ? static_cast<float>(vehicle.load.barrels() / view.catalogue.trucks[*vehicle.truck].capacity)
                          : 0;
        scene.add(look_.models[vehicle.truck ? for_tier(town.trucks, *vehicle.truck)
                                             : town.cars[number_of(vehicle.id) % town.cars.size()]],
                  where, {0, fullness});

        const bool is_driven = vehicle.owner == view.self && view.transport.is_driven(vehicle);
        if (scene.light.lamps > 0.01F && (is_driven || !vehicle.is_parked())) {
            light_up(scene, where, is_driven);
        }
    }
}

} // namespace wildcatter::present
