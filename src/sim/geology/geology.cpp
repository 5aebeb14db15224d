#include "wildcatter/sim/geology/geology.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/noise.hpp"
#include "wildcatter/core/random.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::sim {
namespace {

Gaussian draw_shape(Random& dice, const Range& width, const Range& thickness) {
    Gaussian gaussian;
    gaussian.sigma.x = width.draw(dice);
    gaussian.sigma.y = thickness.draw(dice);
    gaussian.sigma.z = width.draw(dice);
    gaussian.yaw = dice.uniform(0, maths::pi);
    return gaussian;
}

std::vector<Gaussian> starter_gaussians(const GeologyRules& rules, const Terrain& terrain, Random dice) {
    std::vector<Gaussian> starters;
    const Random first = dice;
    for (const Place clearing : terrain.clearings) {
        // Every homestead gets the same pair.
        dice = starters.size() % 2 == 0 ? first : dice;
        Gaussian& gaussian = starters.emplace_back(draw_shape(dice, rules.starters.width, rules.starters.thickness));
        gaussian.amplitude = rules.amplitude.at(0.5);
        gaussian.centre = terrain.surface(clearing) - Point{0, rules.starters.depth.draw(dice), 0};
    }
    return starters;
}

std::size_t gaussians_wanted(const Setup& setup, const Terrain& terrain) {
    return static_cast<std::size_t>(setup.rules.geology.gaussians_per_km2 * setup.richness *
                                    maths::square(terrain.extent() / 1000));
}

std::size_t room_for_gaussians(const Setup& setup, const Terrain& terrain) {
    return max_gaussians - terrain.clearings.size() - setup.fields.size();
}

/// Draws seed points from a 3D noise density, so that oil comes in provinces.
std::vector<Gaussian> province_gaussians(const Setup& setup, const Terrain& terrain, std::string_view fluid,
                                         double share) {
    const GeologyRules& rules = setup.rules.geology;
    const auto count = static_cast<std::size_t>(
        share * static_cast<double>(std::min(gaussians_wanted(setup, terrain), room_for_gaussians(setup, terrain))));
    const std::uint64_t provinces = derive_seed(setup.seed, "provinces");
    const Metres lowest_ground = *std::ranges::min_element(terrain.heights);
    Random dice{derive_seed(setup.seed, fluid)};
    std::vector<Gaussian> gaussians;
    while (gaussians.size() < count) {
        Place place;
        place.x = dice.uniform(0.04, 0.96) * terrain.extent();
        place.z = dice.uniform(0.04, 0.96) * terrain.extent();
        const double deepness = maths::pow(1 - dice.unit(), rules.depth_bias);
        Point centre = terrain.surface(place) - Point{0, rules.depth.at(deepness), 0};
        const double density = perlin(provinces, centre * (1 / rules.province_wavelength));
        if (!dice.chance(0.02 + maths::smoothstep(0.02, 0.4, density))) {
            continue;
        }
        Gaussian gaussian = draw_shape(dice, rules.width, rules.thickness);
        const double widening = maths::mix(1, rules.deep_widening, deepness);
        gaussian.sigma = {gaussian.sigma.x * widening,
                          gaussian.sigma.y * maths::mix(1, rules.deep_thickening, deepness),
                          gaussian.sigma.z * widening};
        gaussian.amplitude = rules.amplitude.draw(dice);
        // No field may break out of a hillside.
        centre.y = std::min(centre.y, lowest_ground - 3 * gaussian.sigma.y);
        gaussian.centre = centre;
        gaussians.push_back(gaussian);
    }
    return gaussians;
}

Field fill_field(const GeologyRules& rules, const Terrain& terrain, std::vector<Gaussian> gaussians,
                 Megapascals pressure) {
    Metres depth = 0;
    for (const Gaussian& gaussian : gaussians) {
        depth += (terrain.height(gaussian.centre.place()) - gaussian.centre.y) / static_cast<double>(gaussians.size());
    }
    const Oil volume = Oil::from(std::max(1.0, enclosed_volume(gaussians, rules.threshold) * rules.barrels_per_m3));
    return {std::move(gaussians), volume, volume, pressure + rules.pressure_gradient * depth};
}

FieldKind draw_kind(const RuleSet& rules, Random& dice) {
    const double gas = rules.gas_caps ? rules.gas_caps->share : 0;
    const double water = rules.water_drive ? rules.water_drive->share : 0;
    const double drawn = dice.unit();
    if (drawn < gas) {
        return FieldKind::gas_cap;
    }
    return drawn < gas + water ? FieldKind::water_drive : FieldKind::oil;
}

/// Judged by their radii, with room for a field's gas or brine.
bool touches_a_field(const Gaussian& body, std::span<const Field> fields) {
    constexpr double radius = 1.2;
    constexpr double with_drive = 2.2;
    return std::ranges::any_of(fields, [&](const Field& field) {
        return std::ranges::any_of(field.gaussians, [&](const Gaussian& oil) {
            return std::abs(oil.centre.y - body.centre.y) < radius * body.sigma.y + with_drive * oil.sigma.y &&
                   distance(oil.centre.place(), body.centre.place()) < radius * (body.widest() + oil.widest());
        });
    });
}

template <class Placed>
Gaussian lens_for(const Placed& placed, const Terrain& terrain, double amplitude) {
    return {terrain.surface(placed.at) - Point{0, placed.depth, 0},
            {placed.width, placed.thickness, placed.width},
            0,
            amplitude};
}

std::vector<Gaussian> with_placed(std::vector<Gaussian> bodies, const Setup& setup, const Terrain& terrain,
                                  Substance kind) {
    for (const PlacedBody& body : setup.placed.bodies) {
        if (body.kind == kind) {
            bodies.resize(std::min(bodies.size(), max_gaussians - 1));
            bodies.insert(bodies.begin(), lens_for(body, terrain, 2 * setup.rules.geology.threshold));
        }
    }
    return bodies;
}

} // namespace

void give_drive(const RuleSet& rules, FieldKind kind, Field& field) {
    // Of the field's own sigmas.
    constexpr double dome_thickness = 0.9;
    constexpr double brine_width = 1.1;
    const bool is_gas = kind == FieldKind::gas_cap && rules.gas_caps;
    if (!is_gas && !(kind == FieldKind::water_drive && rules.water_drive)) {
        return;
    }
    Drive& drive = field.drive.emplace(Drive{kind, field.gaussians});
    for (Gaussian& body : drive.bodies) {
        const double width = is_gas ? rules.gas_caps->width : brine_width;
        body.centre.y += is_gas ? body.sigma.y : -body.sigma.y;
        body.sigma = {std::clamp(width * body.sigma.x, 1.0, 1000.0),
                      std::max(1.0, (is_gas ? dome_thickness : 1) * body.sigma.y),
                      std::clamp(width * body.sigma.z, 1.0, 1000.0)};
    }
    drive.strength = is_gas ? rules.gas_caps->drive : rules.water_drive->drive;
    if (is_gas) {
        drive.bleed = rules.gas_caps->bleed;
        drive.gas = drive.initial_gas = Oil::from(rules.gas_caps->gas_per_barrel * field.initial_volume.barrels());
    }
}

std::vector<Gaussian> make_rock(const Setup& setup, const Terrain& terrain, std::span<const Field> fields) {
    constexpr int tries_for_each = 4;
    const std::optional<HardRockRules>& rules = setup.rules.hard_rock;
    const auto count =
        std::min(max_gaussians,
                 static_cast<std::size_t>(rules ? rules->bodies_per_km2 * maths::square(terrain.extent() / 1000) : 0));
    const Metres lowest_ground = *std::ranges::min_element(terrain.heights);
    Random dice{derive_seed(setup.seed, "rock")};
    std::vector<Gaussian> rock;
    for (std::size_t tries = 0; rock.size() < count && tries < tries_for_each * count; ++tries) {
        Gaussian body = draw_shape(dice, rules->width, rules->thickness);
        body.amplitude = 2 * setup.rules.geology.threshold;
        body.centre.x = dice.uniform(0, terrain.extent());
        body.centre.z = dice.uniform(0, terrain.extent());
        body.centre.y =
            std::min(terrain.height(body.centre.place()) - rules->depth.draw(dice), lowest_ground - 2 * body.sigma.y);
        if (!touches_a_field(body, fields)) {
            rock.push_back(body);
        }
    }
    return rules ? with_placed(std::move(rock), setup, terrain, Substance::rock) : rock;
}

std::vector<Gaussian> make_brine(const Setup& setup, const Terrain& terrain, std::span<const Field> fields) {
    const std::optional<WaterDriveRules>& rules = setup.rules.water_drive;
    std::vector<Gaussian> brine = province_gaussians(setup, terrain, "brine", rules ? rules->lone_brine : 0);
    std::erase_if(brine, [&](const Gaussian& body) { return touches_a_field(body, fields); });
    return rules ? with_placed(std::move(brine), setup, terrain, Substance::brine) : brine;
}

std::vector<Field> make_fields(const Setup& setup, const Terrain& terrain) {
    const GeologyRules& rules = setup.rules.geology;
    const std::vector<Gaussian> starters =
        rules.starters.is_off ? std::vector<Gaussian>{}
                              : starter_gaussians(rules, terrain, Random{derive_seed(setup.seed, "starters")});
    std::vector<Gaussian> others = province_gaussians(setup, terrain, "oil", 1);
    std::vector<Gaussian> placed;
    placed.reserve(setup.fields.size());
    for (const PlacedField& field : setup.fields) {
        placed.push_back(lens_for(field, terrain, rules.amplitude.at(0.5)));
    }
    // So that a placed field is as its scenario describes it.
    std::erase_if(others, [&](const Gaussian& other) {
        return std::ranges::any_of(placed, [&](const Gaussian& one) { return merges(one, other, rules.threshold); });
    });
    // A starter stays a field of its own, and the first one that its seep's well meets.
    std::erase_if(others, [&](const Gaussian& other) {
        return std::ranges::any_of(starters, [&](const Gaussian& starter) {
            const bool overhead = other.centre.y > starter.centre.y - 3 * other.sigma.y &&
                                  distance(other.centre.place(), starter.centre.place()) < 3 * other.widest();
            return overhead || merges(starter, other, rules.threshold);
        });
    });

    Random dice{derive_seed(setup.seed, "pressure")};
    Random kinds{derive_seed(setup.seed, "kinds")};
    std::vector<Field> fields;
    const std::array pressures{rules.starters.pressure.draw(dice), rules.starters.pressure.draw(dice)};
    for (std::vector<Gaussian>& group : merge_neighbours(starters, rules.threshold)) {
        Field& field =
            fields.emplace_back(fill_field(rules, terrain, std::move(group), pressures.at(fields.size() % 2)));
        if (const std::optional<double> share = rules.starters.oil_share) {
            field.volume = field.initial_volume = Oil::from(std::max(1.0, *share * field.volume.barrels()));
        }
    }
    for (std::vector<Gaussian>& group : merge_neighbours(others, rules.threshold)) {
        fields.push_back(fill_field(rules, terrain, std::move(group), rules.pressure.draw(dice)));
        give_drive(setup.rules, draw_kind(setup.rules, kinds), fields.back());
    }
    for (const std::vector<Gaussian>& group : merge_neighbours(placed, rules.threshold)) {
        const auto first = std::ranges::find(setup.fields, group.front().centre.place(), &PlacedField::at);
        fields.push_back(fill_field(rules, terrain, group, 0));
        fields.back().initial_pressure = first->pressure;
        give_drive(setup.rules, first->kind, fields.back());
    }
    return fields;
}

std::optional<Message> richness_notice(const Setup& setup, const Terrain& terrain) {
    const std::size_t wanted = gaussians_wanted(setup, terrain);
    const std::size_t room = room_for_gaussians(setup, terrain);
    if (wanted <= room) {
        return std::nullopt;
    }
    return message("too_many_gaussians",
                   "This world asks for {0} Gaussians of oil, past the limit of {1}, so it has {2}% of the oil that it "
                   "asks for. Lower its size, its richness or geology.gaussians_per_km2.",
                   wanted, max_gaussians, 100 * room / wanted);
}

std::vector<Place> find_seeps(const RuleSet& rules, const Terrain& terrain, std::span<const Field> fields) {
    std::vector<Place> seeps;
    for (const Field& field : fields) {
        const auto shows = std::ranges::find_if(field.gaussians, [&](const Gaussian& gaussian) {
            const Place place = gaussian.centre.place();
            const Point top = terrain.surface(place);
            const bool is_built_over =
                std::ranges::any_of(terrain.buyers, [&](Place buyer) { return distance(buyer, place) < 130; });
            return !is_built_over && !terrain.is_wet(place) && terrain.slope(place) <= rules.company.max_slope &&
                   !spans_inside(field.gaussians, rules.geology.threshold, top,
                                 top - Point{0, rules.geology.seep_depth, 0})
                        .empty();
        });
        if (shows != field.gaussians.end()) {
            seeps.push_back(shows->centre.place());
        }
    }
    return seeps;
}

} // namespace wildcatter::sim
