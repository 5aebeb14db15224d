#include "wildcatter/present/scene/scenery.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/noise.hpp"
#include "wildcatter/rules/flight/flight.hpp"

#include <algorithm>
#include <utility>

namespace wildcatter::present {
namespace {

constexpr std::size_t most_cabins = 18;

/// The camp grows with the score: a cabin for each doubling and a half.
std::size_t cabins_for(Barrels sold) {
    return 2 + static_cast<std::size_t>(1.5 * std::log2(1 + sold / 200));
}

} // namespace

Scenery::Scenery(const Look& look, const Terrain& terrain, const Ground& ground)
    : look_(look), terrain_(terrain), ground_(ground), props_(ground.cells.size()), tracks_(ground.cells.size()) {
    Random dice;
    const std::vector<Species>& kinds = look.style.trees;
    for (const Tree& tree : terrain.trees) {
        const auto kind = static_cast<Tier>(tree.variety * static_cast<float>(kinds.size()));
        props_[ground.cell_at(tree.place)].push_back(
            make_prop(for_tier(kinds, kind), tree.place, 0.72F + 0.55F * tree.size, dice));
    }
    scatter_rocks(dice);
    cabin_dice_ = dice;
}

Scenery::Prop Scenery::make_prop(const Species& species, Place place, float size, Random& dice) const {
    Prop prop{place, &look_.models[species.model], &look_.models[species.distant],
              stand(ground_, to_vec(terrain_.surface(place)), turn * static_cast<float>(dice.unit()), glm::vec3(size))};
    prop.instance.paint = {glm::mix(species.from.linear(), species.to.linear(), dice.unit()), 0};
    return prop;
}

void Scenery::scatter_rocks(Random& dice) {
    const auto attempts = static_cast<int>(maths::square(terrain_.extent() / 30));
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Place place{dice.uniform(15, terrain_.extent() - 15), dice.uniform(15, terrain_.extent() - 15)};
        const bool on_shore = std::abs(terrain_.height(place) - terrain_.water_level) < 0.7;
        const double chance = 0.012 + 0.4 * maths::smoothstep(0.25, 0.55, terrain_.slope(place)) +
                              (on_shore ? 0.2 : 0) + 0.3 * maths::smoothstep(0.3, 0.5, layered_noise(5, place, 170, 1));
        if ((on_shore || !terrain_.is_wet(place)) && dice.chance(chance)) {
            const auto size = static_cast<float>(0.45 + 1.2 * maths::square(dice.unit()));
            props_[ground_.cell_at(place)].push_back(make_prop(look_.style.rock, place, size, dice));
        }
    }
}

void Scenery::plan_cabins(Place camp, Random dice) {
    for (int attempt = 0; attempt < 400 && cabins_.size() < most_cabins; ++attempt) {

        const Place place = camp + heading(dice.uniform(0, 2 * maths::pi)) * (52 + 0.35 * attempt);
        const bool crowded =
            std::ranges::any_of(cabins_, [&](const Prop& other) { return distance(other.place, place) < 27; });
        if (!crowded && !terrain_.is_wet(place) && terrain_.slope(place) < 0.25) {
            const Model& model = look_.models[look_.style.cabins[cabins_.size() % look_.style.cabins.size()]];
            const auto facing = static_cast<float>(std::atan2(camp.x - place.x, camp.z - place.z));
            Prop& cabin = cabins_.emplace_back(
                Prop{place, &model, &model, stand(ground_, to_vec(terrain_.surface(place)), facing)});
            cabin.instance.paint = {
                glm::mix(glm::vec3(0.42F, 0.10F, 0.06F), glm::vec3(0.10F, 0.20F, 0.24F), dice.chance(0.35)), 0};
        }
    }
}

void Scenery::clear_around(Place place, Metres radius) {
    const auto across = static_cast<std::size_t>(ground_.cells_across);
    const std::size_t first = ground_.cell_at(place - Place{radius, radius});
    const std::size_t last = ground_.cell_at(place + Place{radius, radius});
    for (std::size_t row = first / across; row <= last / across; ++row) {
        for (std::size_t column = first % across; column <= last % across; ++column) {
            for (Prop& prop : props_[row * across + column]) {
                prop.cleared = prop.cleared || distance(prop.place, place) < radius;
            }
        }
    }
}

void Scenery::lay_track(Place from, Place to) {
    constexpr Metres half_width = 6;
    // A stain multiplies the ground by twice its colour.
    const glm::vec3 worn_earth =
        glm::min(0.5F * glm::mix(look_.style.ground.track.srgb / glm::max(look_.style.ground.meadow.srgb, 0.01F),
                                 glm::vec3(1), 0.3F),
                 1.0F);
    const Metres length = distance(from, to);
    const int pieces = 1 + static_cast<int>(length / 16);
    const Place side = Place{from.z - to.z, to.x - from.x} * (1 / std::max(length, 1.0));
    const auto middle = [&](int piece) {
        const double share = static_cast<double>(piece) / pieces;
        const Place straight = from + (to - from) * share;
        return straight +
               side * (std::min(length / 4, 60.0) * std::sin(maths::pi * share) * layered_noise(6, straight, 190, 1));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        if (terrain_.is_wet(middle(piece)) || terrain_.is_wet(middle(piece + 1))) {
            continue;
        }
        clear_around(middle(piece), 11);
        for (const auto& [end, across] : {std::pair(0, -1), {0, 1}, {1, 1}, {0, -1}, {1, 1}, {1, -1}}) {
            const glm::vec3 corner = to_vec(terrain_.surface(middle(piece + end) + side * (across * half_width)));
            tracks_[ground_.cell_at(middle(piece))].push_back({corner, {across, 0, 0.45F}, {worn_earth, 1}});
        }
    }
}

void Scenery::clear_ways(const Transport& transport) {
    const auto clear_along = [&](const std::vector<Place>& points, Metres radius) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            clear_around(points[i - 1], radius);
            clear_around((points[i - 1] + points[i]) * 0.5, radius);
        }
        clear_around(points.back(), radius + 6);
    };
    for (const Road& road : transport.roads) {
        clear_along(road.points, 23);
    }
    for (const Pipe& pipe : transport.pipes) {
        clear_along(pipe.points, 14);
    }
    for (const Lot& lot : transport.town.lots) {
        clear_around(lot.place, 28);
    }
}

void Scenery::follow(const CompanyView& view, bool ways_changed) {
    const std::span<const Place> camps = std::span(terrain_.camps).first(view.rivals.count());
    std::vector<Place> sites(camps.begin(), camps.end());
    view.rivals.for_each_structure([&](Place place, bool) { sites.push_back(place); });
    const std::size_t tracked = sites.size();
    for (const Probe& probe : view.company.probes) {
        sites.push_back(probe.plot.ground.place());
    }
    if (cabin_dice_) {
        plan_cabins(view.camp(), *std::exchange(cabin_dice_, std::nullopt));
    }
    // Where there is a town, it is the town that grows.
    const std::size_t cabins =
        view.rules.haulage ? 0 : std::min(cabins_for(view.company.oil.sold.barrels()), cabins_.size());
    if (!ways_changed && sites == sites_ && cabins == cabins_built_) {
        return;
    }
    sites_ = sites;
    cabins_built_ = cabins;
    for (std::size_t cell = 0; cell < props_.size(); ++cell) {
        tracks_[cell].clear();
        for (Prop& prop : props_[cell]) {
            prop.cleared = false;
        }
    }
    clear_ways(view.transport);
    for (const Place camp : camps.first(view.rules.earth ? camps.size() : 0)) {
        clear_around(helipad(terrain_, camp).place(), 26);
    }
    for (const Place seep : view.seeps) {
        clear_around(seep, 42);
    }
    for (std::size_t i = 0; i < sites.size(); ++i) {
        clear_around(sites[i], i < tracked ? 40 : 18);
        if (i >= camps.size() && i < tracked && !view.rules.haulage) {
            lay_track(*std::ranges::min_element(std::span(sites).first(i), {},
                                                [&](Place other) { return distance(other, sites[i]); }),
                      sites[i]);
        }
    }
    for (Prop& cabin : std::span(cabins_).first(cabins)) {
        cabin.cleared = std::ranges::any_of(sites, [&](Place site) { return distance(site, cabin.place) < 38; });
        clear_around(cabin.place, 20);
    }
}

void Scenery::follow_scars(const MaterialMap& map, std::size_t cell) {
    for (Prop& prop : props_[cell]) {
        const auto matter =
            static_cast<Matter>(map.read(map.earth.scars, &Scar::matter, map.grid().spot_at(prop.place)));
        prop.felled = (matter != Matter::grass && matter != Matter::ash) ||
                      std::abs(map.land.terrain.height(prop.place) - terrain_.height(prop.place)) > 0.5;
        prop.charred = matter == Matter::ash && prop.model->blueprint.id != look_.style.rock.model;
    }
}

void Scenery::draw_clouds(Scene& scene, Seconds time) const {
    // They circle the slab and never hide the land.
    const auto half = static_cast<float>(terrain_.extent() / 2);
    const Model& cloud = look_.models["cloud"];
    Random dice;
    for (int i = 0; i < 14; ++i) {
        const double angle = 2 * maths::pi * (i + dice.uniform(0, 0.7)) / 14 + time / 900;
        const double radius = half * dice.uniform(1.65, 2.3);
        const glm::vec3 position{half + radius * std::cos(angle), dice.uniform(-260, 150) + (i % 2 == 0 ? 420 : -160),
                                 half + radius * std::sin(angle)};
        const auto size = static_cast<float>(dice.uniform(0.8, 1.7));
        if (glm::distance(position, scene.camera.eye()) > 0.9F * scene.camera.orbit().distance + 300) {
            Instance instance{.rows = stand(ground_, position, static_cast<float>(i), glm::vec3(size)).rows};
            instance.paint = {
                glm::mix(scene.light.haze * scene.light.haze, glm::vec3(1), 0.5F * (1 - scene.light.lamps)), 0.7F};
            scene.add(cloud, instance);
        }
    }
}

void Scenery::draw(Scene& scene, Seconds time) const {
    if (scene.underground > 0.5F) {
        return;
    }
    const Model& snag = look_.models["snag"];
    for (std::size_t cell = 0; cell < props_.size(); ++cell) {
        // Room for the tallest tree, and for the shadow of one just out of view.
        const Bounds bounds{ground_.cells[cell].bounds.low - glm::vec3(30, 0, 30),
                            ground_.cells[cell].bounds.high + glm::vec3(30, 40, 30)};
        if (!scene.camera.may_see(bounds)) {
            continue;
        }
        const float range = range_to(scene.camera, bounds);
        const bool is_far = scene.camera.pixels_per_metre(range) < scene.distant_below;
        const std::size_t grade = scene.grade_at(range);
        for (const Prop& prop : props_[cell]) {
            if (!prop.cleared && !prop.felled && scene.may_show(*prop.model, prop.instance)) {
                const Model* alive = is_far ? prop.distant : prop.model;
                scene.instances[(prop.charred ? &snag : alive)->first_mesh + grade].push_back(prop.instance);
            }
        }
        scene.stains.insert(scene.stains.end(), tracks_[cell].begin(), tracks_[cell].end());
    }
    for (const Prop& cabin : std::span(cabins_).first(cabins_built_)) {
        if (!cabin.cleared) {
            scene.add(*cabin.model, cabin.instance);
        }
    }
    draw_clouds(scene, time);
}

} // namespace wildcatter::present
