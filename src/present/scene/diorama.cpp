#include "wildcatter/present/scene/diorama.hpp"

#include "present/batching/blinds.hpp"
#include "wildcatter/present/cutaway/cut_scene.hpp"
#include "wildcatter/present/earth/hazards.hpp"
#include "wildcatter/present/geology/true_fields.hpp"
#include "wildcatter/present/geology/underground.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"

namespace wildcatter::present {
namespace {

constexpr float sweep_seconds = 1.6F;
constexpr float fade_seconds = 0.45F;
/// Along a side. The vertices of a wider map would take over 60 MB.
constexpr int most_samples_kept = 1025;
/// The reveal hangs in an evening sky, whatever the hour.
constexpr glm::vec3 reveal_zenith{0.36F, 0.62F, 0.8F};
constexpr glm::vec3 reveal_haze{0.96F, 0.74F, 0.5F};

void lift_onto_lid(Scene& scene) {
    for (std::vector<Instance>& copies : scene.instances) {
        for (Instance& copy : copies) {
            copy.rows[1].w += scene.lift * lid_height;
        }
    }
    scene.sprites.clear();
}

/// Each field's shadow on the floor of the pit shows where it lies, and how high.
void draw_shaded_pit(Scene& scene, const Style& style, const Reveal& truth, const Terrain& terrain) {
    const Metres depth = depth_scale(truth) * pit_depth(truth) + 40;
    draw_pit(scene, style, terrain, depth);
    constexpr int sides = 20;
    const glm::vec4 shade(style.below.ground.srgb * 0.62F, 1);
    for (const TrueField& field : truth.fields) {
        if (field.corners.empty()) {
            continue;
        }
        const auto [west, east] = std::ranges::minmax(field.corners, {}, &Point::x);
        const auto [north, south] = std::ranges::minmax(field.corners, {}, &Point::z);
        const auto at = [&](int side, double reach) {
            const Place out = heading(turn * static_cast<double>(side) / sides) * (reach / 2);
            return glm::vec3(std::clamp((west.x + east.x) / 2 + out.x * (east.x - west.x), 0.0, terrain.extent()),
                             terrain.water_level - depth + 6,
                             std::clamp((north.z + south.z) / 2 + out.z * (south.z - north.z), 0.0, terrain.extent()));
        };
        for (int side = 0; side < sides; ++side) {
            scene.beds.insert(scene.beds.end(),
                              {{at(0, 0), {}, shade}, {at(side, 1), {}, shade}, {at(side + 1, 1), {}, shade}});
        }
    }
}

/// Underground the light is even, whatever the hour, so that curtains read the same.
Daylight even_for_underground(Daylight light, float amount) {
    light.zenith = glm::mix(light.zenith, reveal_zenith, amount);
    light.haze = glm::mix(light.haze, reveal_haze, amount);
    light.ambient = glm::mix(light.ambient, glm::vec3(0.6F), amount);
    light.fog *= 1 - amount;
    return light;
}

} // namespace

Diorama::Diorama(const Look& look, const Terrain& terrain)
    : look_(look),
      ground_(std::make_shared<Ground>(terrain.samples > most_samples_kept ? make_sparse_ground(terrain, look.style)
                                                                           : make_ground(terrain, look.style))),
      earthscape_(*ground_), scenery_(look, terrain, *ground_), sites_(look, *ground_), streets_(look, *ground_),
      fleet_(look, *ground_) {}

void Diorama::notice(const Event& event) {
    if (event.kind == Event::Kind::scanned) {
        sweeps_[static_cast<ScanId>(event.amount)] = 0;
    }
    sites_.notice(event);
    show_hazard(sites_.particles(), look_.effects, event);
}

void Diorama::reveal(const std::optional<Reveal>& truth) {
    fields_ = truth
                  ? std::make_shared<const Mesh>(shape_fields(
                        look_.style, as_shown(*truth, ground_->cell_size * static_cast<float>(ground_->cells_across))))
                  : nullptr;
    truth_ = truth.value_or(Reveal{});
    revealed_for_ = 0;
}

void Diorama::update(const CompanyView& view, const Camera& camera, bool underground, float game_seconds,
                     float real_seconds) {
    time_ += real_seconds;
    revealed_for_ += real_seconds;
    underground_ = std::clamp(underground_ + (underground ? real_seconds : -real_seconds) / fade_seconds, 0.0F, 1.0F);
    for (auto& [scan, share] : sweeps_) {
        share += real_seconds / sweep_seconds;
    }
    std::erase_if(sweeps_, [](const auto& sweep) { return sweep.second >= 1; });
    const Earthscape::Changes changes = earthscape_.follow(view);
    for (const std::size_t cell : changes.scarred) {
        scenery_.follow_scars(view.map(), cell);
    }
    for (const std::size_t cell : changes.reshaped) {
        streets_.redrape(view.terrain, cell);
    }
    emit_hazards(sites_.particles(), look_.effects, view, camera, real_seconds);
    for_each_company(view, [&](const CompanyView& one) {
        aircraft_.at(one.self).update(one, sites_.particles(), look_.effects, std::min(game_seconds, real_seconds));
    });
    scenery_.follow(view, streets_.follow(view));
    streets_.update(real_seconds);
    fleet_.update(view, game_seconds);
    people_.update(view, camera, std::min(game_seconds, 2 * real_seconds));
    sites_.update(view, camera, game_seconds, real_seconds);
}

float Diorama::swept(ScanId scan) const {
    const auto sweep = sweeps_.find(scan);
    return sweep == sweeps_.end() ? 1 : sweep->second;
}

Scene Diorama::scene(const CompanyView& view, const Shot& shot) const {
    const auto preset = static_cast<std::size_t>(shot.quality);
    // Detail follows the size of the picture, so a large screen costs no more triangles.
    const float screen = shot.camera.viewport().y / 720 / shot.share;
    const float underground = glm::smoothstep(0.0F, 1.0F, underground_);
    Scene scene{.camera = shot.camera,
                .light = even_for_underground(
                    look_.timeline.at(underground > 0.5F ? look_.timeline.always_day_hour : shot.hours), underground),
                .time = static_cast<float>(std::fmod(time_, 3600)),
                .underground = underground,
                .distant_below = screen * std::array{2.1F, 1.3F, 0.95F}.at(preset),
                .ground = ground_,
                .cells = choose_cells(*ground_, shot.camera, screen * std::array{34.0F, 30.0F, 26.0F}.at(preset)),
                .masks = shot.masks,
                .blinds = blinds_among(shot.masks)};
    scene.instances.resize(look_.models.meshes().size());
    if (fields_ && underground > 0) {
        scene.light = look_.timeline.at(look_.timeline.always_day_hour);
        scene.light.zenith = reveal_zenith;
        scene.light.haze = reveal_haze;
        scene.light.fog = 0;
        scene.fields = fields_;
        scene.lift = glm::smoothstep(0.3F, 4.0F, revealed_for_);
        const auto tick = static_cast<Tick>(std::llround(shot.lapse * static_cast<double>(view.tick)));
        scene.drained = drained_at(truth_, tick);
        scene.underground = 0;
        scenery_.draw(scene, time_);
        sites_.draw(scene, view, 0);
        streets_.draw(scene);
        scene.underground = underground;
        lift_onto_lid(scene);
        draw_shaded_pit(scene, look_.style, truth_, view.natural);
        draw_holes(scene, look_, view, tick, depth_scale(truth_));
        return scene;
    }
    scenery_.draw(scene, time_);
    sites_.draw(scene, view, shot.between);
    streets_.draw(scene);
    fleet_.draw(scene, view);
    people_.draw(scene, look_, view);
    for_each_company(view,
                     [&](const CompanyView& one) { aircraft_.at(one.self).draw(scene, look_, one, shot.between); });
    overlays_.draw(scene);
    draw_firelight(scene, look_.effects, view);
    scene.raw_map = shot.raw_map && view.rules.earth;
    if (shot.ghost) {
        sites_.draw_ghost(scene, shot.ghost->tool, shot.ghost->tier, top_at(view.terrain, shot.ghost->place),
                          shot.ghost->allowed);
    }
    if (underground > 0) {
        // A little dim, since an echo shows only where it is the brighter.
        draw_pit(scene, look_.style, view.natural, seen_through_depth(view));
        for (auto& corner : scene.beds) {
            corner.colour *= glm::vec4(glm::vec3(0.8F), 1);
        }
        for_each_company(view, [&](const CompanyView& one) { draw_bores(scene, look_, one, shot.between); });
        // The odds already sum up the scans.
        for (const Scan& scan :
             std::span(view.company.scans).first(overlays_.shows_odds() ? 0 : view.company.scans.size())) {
            scene.curtains.emplace_back(hang_curtain(view, scan)).swept = swept(scan.id);
        }
    }
    if (shot.section != nullptr) {
        cut_open(scene, look_.style, view.terrain, *shot.section);
    }
    drop_hidden_marks(scene);
    return scene;
}

} // namespace wildcatter::present
