#include "wildcatter/app/match.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/geology/true_fields.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/sim/geology/reveal.hpp"

#include <fmt/format.h>

namespace wildcatter::app {

namespace {

CompanyId choose_seat(const Match::Source& source, std::optional<CompanyId> asked) {
    const Setup& setup =
        std::visit([](const auto& played) -> const Setup& { return played.world().stage->setup; }, source);
    if (asked && !setup.is_player(*asked)) {
        throw io::InputError(
            fmt::format("--seat: no player runs company {}; this game has {} player(s)", *asked, setup.players()));
    }
    const auto* game = std::get_if<game::Game>(&source);
    return asked.value_or(game != nullptr && game->viewpoint() ? std::min(game->viewpoint()->seat, setup.more_players)
                                                               : 0);
}

/// Takes in all the fields and the ground that lifts off them, beside the tally on the right of the screen.
void frame_fields(present::CameraRig& camera, const Reveal& truth, float extent, glm::vec2 viewport) {
    const auto depth = static_cast<float>(present::depth_scale(truth) * present::pit_depth(truth));
    camera.chase(std::nullopt);
    const float tally = 400 * ui::scale_for(viewport, 1);
    const float narrowness = std::max(1.0F, 1.25F * viewport.y / std::max(1.0F, viewport.x - tally));
    camera.go_underground(std::min(narrowness, 2.0F) *
                          std::max(0.9F * (depth + present::lid_height) + 0.3F * extent, 0.95F * extent));
    camera.set_depth(0.68F * depth - 0.3F * present::lid_height);
    // From over a corner, whichever way the player was facing.
    camera.rotate(0.55F - std::remainder(static_cast<float>(camera.viewpoint().yaw), present::turn / 4), 0.02F);
    camera.look_at({extent / 2, extent / 2});
    camera.pan({0.28F * tally / viewport.y, 0});
}

/// What a command will build, if anything.
std::optional<present::Ghost> ghost_of(const Catalogue& catalogue, const Command& command) {
    const auto ghost = [](present::Tool tool, const auto& types, const std::string& id, Place place) {
        const auto* type = find_id(types, id);
        return std::optional(
            present::Ghost{tool, static_cast<Tier>(type != nullptr ? type - types.data() : 0), place, true});
    };
    return std::visit(Overloaded{[&](const command::Drill& drill) {
                                     return ghost(present::Tool::rig, catalogue.rigs, drill.rig, {drill.x, drill.z});
                                 },
                                 [&](const command::SinkProbe& probe) {
                                     return ghost(present::Tool::probe, catalogue.probes, probe.probe,
                                                  {probe.x, probe.z});
                                 },
                                 [&](const command::BuildTank& tank) {
                                     return ghost(present::Tool::tank, catalogue.tanks, tank.tank, {tank.x, tank.z});
                                 },
                                 [](const auto&) { return std::optional<present::Ghost>(); }},
                      command);
}

} // namespace

Match::Match(const present::Look& look, Source source, std::optional<CompanyId> seat)
    : source_(std::move(source)), seat_(choose_seat(source_, seat)), desk(world().stage->terrain, seat_),
      diorama(look, world().stage->terrain) {
    desk.watching = game() == nullptr;
    desk.follows_events = !desk.watching;
    desk.parcel = plat_of(view()).parcel_at(view().camp());
    desk.odds.update(view());
    desk.odds.prepare_radars(view());
    // Nobody should be dropped into a moving truck.
    desk.clock.paused = !desk.watching && present::is_steering(view());
    // A game in progress opens where most is happening.
    const std::vector<Well>& wells = world().state.companies[seat_].wells;
    if (const auto busiest = std::ranges::max_element(wells, {}, &Well::debit); busiest != wells.end()) {
        desk.camera.look_at(busiest->plot.ground.place());
        desk.camera.settle();
    }
    if (const std::optional<Viewpoint> saved =
            game() != nullptr && !game()->is_over() ? game()->viewpoint() : std::nullopt) {
        desk.camera.restore(*saved);
        desk.clock.paused = desk.clock.paused || saved->paused;
        desk.clock.speed = std::min<std::size_t>(saved->speed, present::Clock::speeds.size() - 1);
    }
}

Match::Match(const present::Look& look, std::shared_ptr<game::Game> shared, CompanyId seat)
    : Match(look, Source(*shared), seat) {
    shared_ = std::move(shared);
}

Viewpoint Match::viewpoint() const {
    Viewpoint viewpoint = desk.camera.viewpoint();
    viewpoint.seat = seat_;
    viewpoint.paused = desk.clock.paused;
    viewpoint.speed = static_cast<std::uint32_t>(desk.clock.speed);
    return viewpoint;
}

const sim::World& Match::world() const {
    if (shared_) {
        return shared_->world();
    }
    return std::visit([](const auto& source) -> const sim::World& { return source.world(); }, source_);
}

bool Match::has_ended() const {
    const auto* playback = std::get_if<game::Playback>(&source_);
    return playback != nullptr ? playback->finished() : world().is_over();
}

void Match::follow_game(glm::vec2 viewport) {
    // A scan or two a frame, so that even starting again is no stall.
    desk.odds.update(view(), 2);
    const bool wants_parcels = desk.tools.tool() == present::Tool::rig || desk.sheet == present::Sheet::land;
    diorama.overlay(view(), {desk.shows_odds || desk.tools.slants() ? &desk.odds : nullptr,
                             present::for_tier(view().catalogue.rigs, desk.odds_tier()).reach, wants_parcels});
    if (truth_ && !has_ended()) {
        truth_.reset();
        diorama.reveal(truth_);
        desk.camera.come_up();
        desk.camera.look_at(view().camp(), 900);
    }
    if (game() != nullptr && game()->is_over() && !truth_) {
        truth_ = sim::reveal(world(), seat_);
        diorama.reveal(truth_);
        desk.lapse = {};
        frame_fields(desk.camera, *truth_, static_cast<float>(view().terrain.extent()), viewport);
        desk.sheet = present::Sheet::none;
    }
}

Events Match::take_notice(const Events& events) {
    Events news;
    for (const Event& event : events) {
        if (is_heard_by(event, seat_)) {
            diorama.notice(event);
            if (desk.notice(view(), event)) {
                news.push_back(event);
            }
        } else if (is_in_plain_view(event)) {
            // What a rival's gauges read is its own business.
            diorama.notice({event.kind, event.company, event.site, event.where});
        }
    }
    return news;
}

Events Match::play(Seconds seconds, bool time_runs) {
    for (const Command& command : shared_ ? std::vector<Command>{} : std::exchange(desk.outbox, {})) {
        if (const Quote result = game() != nullptr ? game()->submit(seat_, command) : Quote{}; !result.allowed()) {
            desk.hear_refusal(result.reason);
        }
    }

    if (present::is_steering(view()) && !desk.watching) {
        desk.clock.speed = 0;
        desk.tools.take(present::Tool::none);
        desk.sheet = desk.sheet == present::Sheet::trucks ? present::Sheet::none : desk.sheet;
        desk.selected.reset();
    }
    if (shared_) {
        return shared_->take_events();
    }
    const int ticks = time_runs && !has_ended() ? desk.clock.advance(seconds) : 0;
    return std::visit(
        [&](auto& source) {
            for (int tick = 0; tick < ticks; ++tick) {
                source.step();
            }
            return source.take_events();
        },
        source_);
}

Events Match::advance(Seconds seconds, bool time_runs, glm::vec2 viewport) {
    const Events events = play(seconds, time_runs);
    Events news = take_notice(events);
    follow_game(viewport);

    const auto real = static_cast<float>(seconds);
    const int speed = (time_runs || shared_) && !has_ended() ? desk.clock.rate() : 0;
    if (truth_) {
        desk.take(present::Tool::none);
        desk.lapse.update(seconds);
    } else if (const Helicopter& helicopter = view().company.helicopter; helicopter.stick) {
        const glm::vec3 position = present::helicopter_at(view(), desk.clock.between());
        desk.camera.chase(Stance{present::to_place(position), helicopter.facing}, position.y);
    } else {
        const Vehicle* driven = present::driven_truck(view());
        desk.camera.chase(driven != nullptr ? std::optional(diorama.fleet().stance_of(*driven)) : std::nullopt);
    }
    if (desk.follows_events && !truth_) {
        desk.alerts.watch(view());
        present::note_knacks(view(), desk);
    }
    desk.stage_moment(view(), real);
    desk.camera.update(real);
    desk.follow_cut(view(), viewport);
    diorama.update(view(), desk.camera.camera(viewport), desk.camera.is_underground(), real * static_cast<float>(speed),
                   real);
    return news;
}

void Match::settle(glm::vec2 viewport) {
    constexpr float step = 0.05F;
    for (int frame = 0; frame < 100; ++frame) {
        diorama.update(view(), desk.camera.camera(viewport), desk.camera.is_underground(), step, step);
    }
    desk.camera.settle();
    desk.lapse.seek(1);
}

bool Match::is_moving() const {
    return (truth_ && desk.lapse.is_playing) || (!desk.clock.paused && !has_ended()) || !desk.camera.is_still() ||
           !desk.alerts.showing().empty() || desk.moments.showing() != nullptr;
}

present::Shot Match::shot(glm::vec2 viewport, present::Quality quality, double hours) const {
    present::Shot shot{desk.camera.camera(viewport), quality, hours, desk.clock.between()};
    shot.raw_map = desk.raw_map;
    shot.section = desk.section && shot.camera.cut() ? &*desk.section : nullptr;
    shot.lapse = desk.lapse.share();
    if (desk.pointed && desk.tools.ghost() != present::Tool::none) {
        if (const std::optional<Command> command = desk.tools.command_at(view(), *desk.pointed)) {
            shot.ghost = {desk.tools.ghost(), desk.tools.ghost() == desk.tools.tool() ? desk.tools.tier() : 0,
                          *desk.pointed, quote(view(), *command).allowed()};
        }
    }
    for (const Command& command : desk.pending) {
        shot.ghost = shot.ghost ? shot.ghost : ghost_of(view().catalogue, command);
    }
    return shot;
}

std::optional<ui::ReplayStatus> Match::replay_status() const {
    const auto* playback = std::get_if<game::Playback>(&source_);
    if (playback == nullptr) {
        return std::nullopt;
    }
    ui::ReplayStatus status{playback->replay().first_tick(), playback->replay().last_tick()};
    if (playback->resynchronises()) {
        status.remark = tr("Recorded by another version, so it resynchronises at each keyframe.");
    } else if (const auto& divergence = playback->divergence()) {
        status.remark = tr("It stopped matching its recording at {0}.", format_duration(to_seconds(divergence->tick)));
    } else if (playback->finished()) {
        status.remark = tr("This is the end of the replay.");
    }
    return status;
}

void Match::seek(Tick tick) {
    if (auto* playback = std::get_if<game::Playback>(&source_)) {
        playback->seek(tick);
    }
}

void Match::take_over() {
    if (const auto* playback = std::get_if<game::Playback>(&source_)) {
        // The game shares the stage, so the desk and the diorama keep their terrain.
        source_ = playback->take_over();
    }
    desk.watching = false;
    desk.follows_events = true;
}

Setup showcase_setup(const io::Path& assets) {
    return load_setup(assets, {.seed = 7, .richness = 1.75, .rivals = max_rivals, .skill = Skill::hard});
}

game::Game showcase_game(const io::Path& assets, Seconds played) {
    game::Game game(showcase_setup(assets));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(played));
    return game;
}

} // namespace wildcatter::app
