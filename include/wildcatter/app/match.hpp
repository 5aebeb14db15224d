#pragma once

#include "wildcatter/game/game.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/present/controls/pointer.hpp"
#include "wildcatter/ui/hud/hud.hpp"

#include <memory>

namespace wildcatter::app {

/// What is on screen: a game being played or a replay being watched, with the player's desk and its picture.
class Match {
public:
    using Source = std::variant<game::Game, game::Playback>;

    /// The look must outlive the match. It is seen as the company in `seat` sees it: by default the one that its save
    /// was played as. Throws `io::InputError` if no player runs that company.
    Match(const present::Look& look, Source source, std::optional<CompanyId> seat = std::nullopt);

    /// A game that is shared with other machines. Whoever else holds it steps it, and takes the desk's commands.
    Match(const present::Look& look, std::shared_ptr<game::Game> shared, CompanyId seat);

    const sim::World& world() const;
    bool is_shared() const { return shared_ != nullptr; }
    CompanyView view() const { return world().view(seat_); }
    /// Null during a replay.
    game::Game* game() { return shared_ ? shared_.get() : std::get_if<game::Game>(&source_); }

    /// Carries out the desk's commands and runs the ticks that are due. Returns the events that are news.
    Events advance(Seconds seconds, bool time_runs, glm::vec2 viewport);
    /// Runs the machines and their smoke for some seconds, but not the game.
    void settle(glm::vec2 viewport);
    /// Whether the world or anything that shows it is moving.
    bool is_moving() const;
    present::Shot shot(glm::vec2 viewport, present::Quality quality, double hours) const;

    std::optional<ui::ReplayStatus> replay_status() const;
    void seek(Tick tick);
    /// Turns a replay into a game that goes on from this moment.
    void take_over();

    /// The camera and the clock, for a save.
    Viewpoint viewpoint() const;

    /// Null until a game is over.
    const Reveal* truth() const { return truth_ ? &*truth_ : nullptr; }

private:
    bool has_ended() const;
    /// Carries out the desk's commands and runs the ticks, unless the game is shared.
    Events play(Seconds seconds, bool time_runs);
    void follow_game(glm::vec2 viewport);
    /// Shows the events, and returns those that are news to the player.
    Events take_notice(const Events& events);

    Source source_;
    /// If set, it stands in for the source.
    std::shared_ptr<game::Game> shared_;
    CompanyId seat_;
    std::optional<Reveal> truth_;

public:
    present::Desk desk;
    present::Diorama diorama;
    present::Pointer pointer;
    ui::HudMemory hud;
};

/// Seed 7, rich in oil, with three hard rivals.
Setup showcase_setup(const io::Path& assets);
/// A game that the expert bot has played for a while and goes on playing, for the title screen and the bench.
game::Game showcase_game(const io::Path& assets, Seconds played);

} // namespace wildcatter::app
