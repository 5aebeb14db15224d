#include "wildcatter/audio/soundscape.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::audio {
namespace {

float loudness_at(const Listener& listener, Place place) {
    constexpr Metres half_as_loud = 420;
    const Metres range = std::hypot(distance(place, listener.focus), 0.55 * listener.distance);
    return static_cast<float>(1 / (1 + range * range / (half_as_loud * half_as_loud)));
}

float pan_at(const Listener& listener, Place place) {
    return static_cast<float>(
        std::clamp(1.4 * dot(place - listener.focus, listener.right) / listener.distance, -0.8, 0.8));
}

/// Many machines heard as one. They are out of step, so their powers add.
struct Chorus {
    float power = 0;
    float leaning = 0;

    void add(const Listener& listener, Place place, double effort) {
        const float loudness = loudness_at(listener, place) * static_cast<float>(effort);
        power += loudness * loudness;
        leaning += loudness * loudness * pan_at(listener, place);
    }

    void hold(Mixer& mixer, std::string_view sound, bool running) const {
        mixer.hold(sound, Bus::effects, running ? std::min(std::sqrt(power), 1.0F) : 0,
                   power > 0 ? leaning / power : 0);
    }
};

void sound_deed(Mixer& mixer, Deed::Kind kind) {
    if (kind == Deed::Kind::takeover_begun) {
        mixer.play("siren");
    } else if (kind == Deed::Kind::taken_over || kind == Deed::Kind::contract_offered ||
               kind == Deed::Kind::takeover_foiled) {
        mixer.play("telegraph");
    }
}

void sound_hazards(Mixer& mixer, const Listener& listener, const CompanyView& view, bool running) {
    Chorus rotor;
    Chorus gushers;
    Chorus fires;
    const Helicopter& helicopter = view.company.helicopter;
    rotor.add(listener, helicopter.position.place(), helicopter.is_airborne ? 0.8 : 0);
    for (const Well& well : view.company.wells) {
        if (well.gusher) {
            (well.gusher->burns ? fires : gushers).add(listener, well.plot.ground.place(), 1);
        }
    }
    for (const Blaze& blaze : view.earth.fires) {
        fires.add(listener, view.map().grid().centre(view.map().grid().spot_in(blaze.id)), 0.3);
    }
    rotor.hold(mixer, "rotor", running);
    gushers.hold(mixer, "gusher", running);
    fires.hold(mixer, "fire", running);
}

} // namespace

void sound_event(Mixer& mixer, const Listener& listener, const Event& event) {
    using Kind = Event::Kind;
    // News from across the map must still be heard.
    const auto play_there = [&](std::string_view sound) {
        mixer.play(sound, 0.5F + 0.5F * loudness_at(listener, event.where.place()),
                   pan_at(listener, event.where.place()));
    };
    switch (event.kind) {
    case Kind::placed:
    case Kind::way_built:
    case Kind::upgraded: play_there("build"); break;
    case Kind::demolished: play_there("demolish"); break;
    case Kind::struck_oil: play_there("strike"); break;
    case Kind::blowout: play_there("strike"); [[fallthrough]];
    case Kind::caught_fire: mixer.play("siren"); break;
    case Kind::burst: play_there("blast"); break;
    case Kind::charge_fired: play_there("launch"); break;
    case Kind::poured:
    case Kind::earth_moved:
        if (event.amount == 0) {
            play_there("shovel");
        }
        break;
    case Kind::scanned: mixer.play("ping"); break;
    case Kind::bumped: mixer.play("bump"); break;
    case Kind::towed: break;
    case Kind::deed: sound_deed(mixer, static_cast<Deed::Kind>(event.amount)); break;
    case Kind::offer_received:
    case Kind::telegram:
    case Kind::happening:
    case Kind::bulletin: mixer.play("telegraph"); break;
    case Kind::capped:
    case Kind::snuffed:
    case Kind::town_grew:
    case Kind::rush_offered: mixer.play("good_news"); break;
    case Kind::rush_delivered:
    case Kind::sold: mixer.play("till"); break;
    case Kind::order_filled: mixer.play("till", 0.5F); break;
    case Kind::probe_finished: mixer.play(event.amount > 0 ? "good_news" : "bad_news"); break;
    case Kind::milestone: mixer.play("fanfare"); break;
    case Kind::game_over: mixer.play(event.amount > 0 ? "lament" : "fanfare"); break;
    case Kind::well_declining: mixer.play("bad_news", 0.4F); break;
    case Kind::dry_hole:
    case Kind::nothing_deeper:
    case Kind::well_stalled:
    case Kind::well_depleted:
    case Kind::out_of_energy:
    case Kind::storage_full:
    case Kind::overdrawn:
    case Kind::awaiting_haulage:
    case Kind::oil_lost:
    case Kind::rush_missed:
    case Kind::fined:
    case Kind::charge_wasted:
    case Kind::out_of_fuel:
    case Kind::being_drained:
    case Kind::outbid:
    case Kind::offer_declined:
    case Kind::charge_failed: mixer.play("bad_news"); break;
    }
}

float urgency_of(const CompanyView& view) {
    constexpr Seconds rises_for = 180;
    const std::optional<Seconds> deadline = view.goal ? view.goal->within_seconds : std::nullopt;
    const std::optional<Seconds> end = view.bell ? to_seconds(*view.bell) : deadline;
    const Seconds left = end.value_or(0) - to_seconds(view.tick);
    return left > 0 && view.outcome == Outcome::playing ? static_cast<float>(std::max(0.0, 1 - left / rises_for)) : 0;
}

void sound_surroundings(Mixer& mixer, const Listener& listener, const CompanyView& view, bool machines_run,
                        float night) {
    Chorus drills;
    Chorus pumps;
    const auto hear = [&](const Well& well) {
        drills.add(listener, well.plot.ground.place(), well.state == WellState::drilling ? 1 : 0);
        pumps.add(listener, well.plot.ground.place(), std::sqrt(well.debit / view.type_of(well).max_debit));
    };
    std::ranges::for_each(view.company.wells, hear);
    view.rivals.for_each_well([&](CompanyId, const Well& well) { hear(well); });
    for (const Probe& probe : view.company.probes) {
        drills.add(listener, probe.plot.ground.place(), probe.finished || probe.plot.building > 0 ? 0 : 0.6);
    }
    Chorus engines;
    for (const Vehicle& vehicle : view.transport.vehicles) {
        engines.add(listener, vehicle.place,
                    view.transport.is_driven(vehicle) ? 0.35 + std::abs(vehicle.speed) / 80 : vehicle.speed / 110);
    }
    engines.hold(mixer, "engine", machines_run);
    sound_hazards(mixer, listener, view, machines_run);
    drills.hold(mixer, "drill", machines_run);
    pumps.hold(mixer, "pump", machines_run);
    mixer.set_music(view.briefing.palette, urgency_of(view));
    mixer.hold("day", Bus::ambience, 1 - night);
    mixer.hold("night", Bus::ambience, night);
}

} // namespace wildcatter::audio
