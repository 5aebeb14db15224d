#include "wildcatter/present/wells/site_scene.hpp"

#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/scene/plumes.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <algorithm>

namespace wildcatter::present {
namespace {

constexpr float gush_seconds = 5;

/// A strike's column leaps up, stands and sinks back.
float gush_share(float seconds_left) {
    return std::min(glm::smoothstep(-0.2F, 0.5F, gush_seconds - seconds_left), seconds_left / 1.2F);
}

bool in_view(const Camera& camera, Point ground) {
    return camera.may_see({to_vec(ground) - glm::vec3(70, 10, 70), to_vec(ground) + glm::vec3(70, 130, 70)});
}

void add_stain(Scene& scene, const Instance& where, float radius, glm::vec3 colour, float softness) {
    const glm::vec3 origin = locate(where, {0, 0, 0});
    add_disc(scene.stains, {origin.x, glm::dot(where.floor, {origin.x, origin.z, 1}), origin.z},
             glm::vec3(1, where.floor.x, 0) * radius, glm::vec3(0, -where.floor.y, -1) * radius,
             glm::vec4(colour, 1) * (1 - scene.underground), softness);
}

} // namespace

float gusher_height(Megapascals pressure) {
    return 62 + 7 * static_cast<float>(std::clamp(pressure, 0.0, 12.0));
}

double fullness_of(const CompanyView& view, const Tank& tank) {
    if (!view.rules.haulage) {
        return view.company.oil.stored.barrels() / storage_capacity(view).barrels();
    }
    return tank.yard ? view.company.held[*tank.yard].barrels() /
                           yard_capacity(view.rules, view.catalogue, view.company, *tank.yard).barrels()
                     : tank.stock.barrels() / view.type_of(tank).capacity;
}

float site_height(const Look& look, const Well& well) {
    return look.models[for_tier(look.style.rigs, well.plot.tier).derrick].height;
}

SiteScene::Motion SiteScene::motion_of(SiteId site) const {
    const auto found = motions_.find(site);
    return found == motions_.end() ? Motion{} : found->second;
}

Instance SiteScene::footing(glm::vec3 position, CompanyId owner) const {
    Instance instance = stand(ground_, position);
    // Lifted clear of the uphill side; the pad reaches down to the other.
    instance.rows[1].w += 14 * glm::length(glm::vec2(instance.floor));
    instance.paint = {look_.style.paint_of(owner).linear(), 0};
    return instance;
}

void SiteScene::notice(const Event& event) {
    const glm::vec3 where = to_vec(event.where);
    switch (event.kind) {
    case Event::Kind::struck_oil:
        motions_[event.site].gush = gush_seconds;
        motions_[event.site].gush_height = gusher_height(event.amount);
        break;
    case Event::Kind::demolished: particles_.emit(look_.effects.debris, {where + glm::vec3(0, 12, 0)}); [[fallthrough]];
    case Event::Kind::placed:
    case Event::Kind::way_built:
    case Event::Kind::bumped:
    case Event::Kind::upgraded:
    case Event::Kind::dry_hole: particles_.emit(look_.effects.puff, {where + glm::vec3(0, 5, 0)}); break;
    case Event::Kind::sold:
    case Event::Kind::rush_delivered:
    case Event::Kind::order_filled:
        // An order may sell four times a second, so it only trickles.
        particles_.emit(look_.effects.money,
                        {where + glm::vec3(0, 24, 0), static_cast<float>(std::log10(1 + event.revenue / 20)) *
                                                          (event.kind == Event::Kind::order_filled ? 0.06F : 1)});
        break;
    case Event::Kind::nothing_deeper:
    case Event::Kind::probe_finished:
    case Event::Kind::scanned:
    case Event::Kind::well_declining:
    case Event::Kind::well_stalled:
    case Event::Kind::well_depleted:
    case Event::Kind::out_of_energy:
    case Event::Kind::storage_full:
    case Event::Kind::milestone:
    case Event::Kind::game_over:
    case Event::Kind::bulletin:
    case Event::Kind::overdrawn:
    case Event::Kind::awaiting_haulage:
    case Event::Kind::oil_lost:
    case Event::Kind::town_grew:
    case Event::Kind::rush_offered:
    case Event::Kind::rush_missed:
    case Event::Kind::blowout:
    case Event::Kind::capped:
    case Event::Kind::caught_fire:
    case Event::Kind::snuffed:
    case Event::Kind::fined:
    case Event::Kind::earth_moved:
    case Event::Kind::poured:
    case Event::Kind::burst:
    case Event::Kind::charge_fired:
    case Event::Kind::charge_wasted:
    case Event::Kind::out_of_fuel:
    case Event::Kind::deed:
    case Event::Kind::being_drained:
    case Event::Kind::outbid:
    case Event::Kind::offer_received:
    case Event::Kind::offer_declined:
    case Event::Kind::telegram:
    case Event::Kind::happening:
    case Event::Kind::towed:
    case Event::Kind::charge_failed: break;
    }
}

void SiteScene::emit_from(const Well& well, const RigType& rig, const Motion& motion, float seconds) {
    const Effects& effects = look_.effects;
    const Instance where = footing(to_vec(well.plot.ground));
    const glm::vec3 hole = locate(where, {0, 5, 0});
    if (motion.gush > 0) {
        emit_spray(particles_, effects.strike, hole, motion.gush_height * gush_share(motion.gush), seconds);
    }
    const bool at_work = well.state == WellState::building || well.state == WellState::drilling;
    if (at_work) {
        particles_.emit(effects.dust, {hole, seconds});
    }
    const RigLook& models = for_tier(look_.style.rigs, well.plot.tier);
    const auto effort =
        well.state == WellState::drilling ? 0.4F : static_cast<float>(std::sqrt(well.energy / rig.max_energy));
    if (const auto& chimney = look_.models[models.derrick].blueprint.chimney) {
        particles_.emit(effects.exhaust, {locate(where, *chimney), seconds * effort, 0.6F + 0.6F * effort});
    }
    if (const auto& flare = look_.models[models.pump].blueprint.flare; flare && motion.pace > 0.15F && !at_work) {
        particles_.emit(effects.flame, {locate(where, *flare), seconds});
    }
}

void SiteScene::update(const CompanyView& view, const Camera& camera, float game_seconds, float real_seconds) {
    // At high speed machines hurry, but not so much that they blur.
    const float seconds = std::min(game_seconds, 2 * real_seconds);
    camp_phase_ = std::fmod(camp_phase_ + 0.3F * seconds, 1.0F);
    // Whatever is not run again has gone.
    std::map<SiteId, Motion> before = std::exchange(motions_, {});
    const auto run = [&](SiteId site, float pace) -> Motion& {
        before.try_emplace(site, Motion{.phase = 0.37F * static_cast<float>(number_of(site) % 100)});
        Motion& motion = motions_.insert(before.extract(site)).position->second;
        motion.pace = glm::mix(motion.pace, pace, easing(seconds, 1.5F));
        motion.phase = std::fmod(motion.phase + motion.pace * seconds, 1.0F);
        motion.gush -= std::min({motion.gush, seconds, real_seconds});
        return motion;
    };
    for_each_company(view, [&](const CompanyView& one) {
        for (const Well& well : one.company.wells) {
            const RigType& rig = view.type_of(well);
            const auto flow = static_cast<float>(std::sqrt(well.debit / rig.max_debit));
            const Motion& motion = run(well.id, well.state == WellState::drilling ? 0.9F : 0.55F * flow);
            if (in_view(camera, well.plot.ground)) {
                emit_from(well, rig, motion, std::min(seconds, real_seconds));
            }
        }
        for (const Probe& probe : one.company.probes) {
            if (!probe.finished) {
                run(probe.id, 1.6F);
                particles_.emit(look_.effects.dust, {to_vec(probe.plot.ground) + glm::vec3(0, 3, 0), 0.5F * seconds});
            }
        }
    });
    particles_.update(real_seconds);
}

/// A site under construction rises inside its scaffold.
Instance SiteScene::raise(Scene& scene, CompanyId owner, const Plot& plot, Seconds build_seconds, float between) const {
    Instance where = footing(to_vec(plot.ground), owner);
    if (plot.building > 0) {
        const auto done = static_cast<float>(1 - (static_cast<double>(plot.building) - (plot.started ? between : 0)) *
                                                     tick_seconds / build_seconds);
        scene.add(look_.models["scaffold"], where, {done * 2, done});
        where.rows[1].y = 0.08F + 0.92F * glm::smoothstep(0.0F, 1.0F, done);
    }
    return where;
}

void SiteScene::draw_well(Scene& scene, const CompanyView& view, const Well& well, float between) const {
    const RigLook& models = for_tier(look_.style.rigs, well.plot.tier);
    const Motion motion = motion_of(well.id);
    const Instance base = footing(to_vec(well.plot.ground), view.self);
    if (scene.underground < 0.5F) {
        scene.add(look_.models["pad"], base);
    }

    if (well.preventer) {
        scene.add(look_.models["preventer"], base);
    }
    Instance where = raise(scene, view.self, well.plot, view.type_of(well).build_seconds, between);
    const bool is_spent = well.state == WellState::dry || well.state == WellState::depleted;
    where.paint = is_spent || well.gusher ? glm::vec4(0.16F, 0.13F, 0.11F, 0) : where.paint;
    scene.add(look_.models[models.derrick], where, {is_spent ? 0 : camp_phase_});
    if (well.gusher && !well.gusher->burns) {
        draw_oil_column(scene, look_, locate(base, {0, 3, 0}), gusher_height(well.gauge.pressure));
    } else if (motion.gush > 0 && !well.gusher) {
        draw_oil_column(scene, look_, locate(base, {0, 3, 0}), motion.gush_height * gush_share(motion.gush));
    }
    if (well.state == WellState::drilling) {
        scene.add(look_.models[models.tools], where, {motion.phase});
    } else if (well.is_producer()) {
        // The pump goes up as the gusher dies down.
        where.rows[1].y = glm::smoothstep(gush_seconds, gush_seconds - 1.2F, motion.gush) + 0.01F;
        const Model& pump = look_.models[models.pump];
        scene.add(pump, where, {motion.phase});
        if (pump.blueprint.flare && motion.pace > 0.15F) {
            const float radius = 13 + 1.5F * std::sin(scene.time * 17 + motion.phase * turn);
            add_disc(scene.sprites, locate(where, *pump.blueprint.flare + glm::vec3(0, 3, 0)),
                     scene.camera.right() * radius, scene.camera.up() * radius,
                     glm::vec4(look_.effects.flame.colour.srgb, 0) * (0.15F + 0.5F * scene.light.lamps), 1);
        }
    }
}

/// Its hose points down the slope, which is where the oil is.
void SiteScene::draw_sump_pump(Scene& scene, const CompanyView& view, const Tank& sump) const {
    const Place place = sump.plot.ground.place();
    const auto fall = [&](Place way) { return view.terrain.height(place - way) - view.terrain.height(place + way); };
    scene.add(look_.models["sump_pump"],
              stand(ground_, to_vec(sump.plot.ground), static_cast<float>(std::atan2(-fall({0, 35}), fall({35, 0})))),
              {view.company.oil.spilled > Oil{} ? camp_phase_ : 0});
}

void SiteScene::draw(Scene& scene, const CompanyView& view, float between) const {
    for (const Place place : view.seeps) {
        Instance seep = stand(ground_, to_vec(view.terrain.surface(place)));
        add_stain(scene, seep, 34, {0.36F, 0.27F, 0.3F}, 0.7F);
        seep.rows[1].x = seep.floor.x;
        seep.rows[1].z = seep.floor.y;
        scene.add(look_.models["seep"], seep, {camp_phase_});
    }
    for_each_company(view, [&](const CompanyView& one) { draw_company(scene, one, between); });
    draw_particles(scene, look_, particles_);
}

void SiteScene::draw_company(Scene& scene, const CompanyView& view, float between) const {
    const Company& company = view.company;
    const auto fullness = static_cast<float>(company.oil.stored.barrels() / storage_capacity(view).barrels());
    const Instance camp = footing(to_vec(view.terrain.surface(view.camp())), view.self);
    scene.add(look_.models["camp"], camp, {camp_phase_, fullness});

    for (const Well& well : company.wells) {
        if (in_view(scene.camera, well.plot.ground)) {
            draw_well(scene, view, well, between);
        }
    }
    for (const Tank& tank : company.tanks) {
        const Instance where = raise(scene, view.self, tank.plot, view.type_of(tank).build_seconds, between);
        scene.add(look_.models[for_tier(look_.style.tanks, tank.plot.tier)], where,
                  {0, tank.plot.building > 0 ? 0 : static_cast<float>(fullness_of(view, tank))});
        if (tank.is_sump && tank.plot.building == 0) {
            draw_sump_pump(scene, view, tank);
        }
    }
    for (const Probe& probe : company.probes) {
        if (probe.finished) {
            Instance marker = stand(ground_, to_vec(probe.plot.ground));
            marker.paint = {probe.layers.empty() ? glm::vec3(0.5F)
                                                 : look_.style.radar.back().linear() * glm::vec3(0.3F, 0.8F, 0.35F),
                            0};
            scene.add(look_.models["marker"], marker, {camp_phase_});
        } else {
            scene.add(look_.models[for_tier(look_.style.probes, probe.plot.tier)],
                      raise(scene, view.self, probe.plot, view.type_of(probe).build_seconds, between),
                      {motion_of(probe.id).phase});
        }
    }
}

void SiteScene::draw_ghost(Scene& scene, Tool tool, Tier tier, glm::vec3 position, bool allowed) const {
    Instance where = footing(position);
    where.paint = allowed ? glm::vec4(0.75F, 1, 0.8F, 0.85F) : glm::vec4(0.9F, 0.12F, 0.08F, 0.85F);
    const Style& style = look_.style;
    const std::string& built = for_tier(tool == Tool::probe ? style.probes : style.tanks, tier);
    scene.add(look_.models[tool == Tool::rig ? for_tier(style.rigs, tier).derrick : built], where);
}

} // namespace wildcatter::present
