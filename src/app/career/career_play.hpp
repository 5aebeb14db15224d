#pragma once

#include "app/game_saving.hpp"
#include "app/shell.hpp"

namespace wildcatter::app {

/// Takes the career that is open from phase to phase, and puts the right world on screen for each.
class CareerPlay {
public:
    /// Puts a game on screen, and leaves the career open.
    using Stage = std::function<void(game::Game)>;

    CareerPlay(Shell& shell, GameSaving& saving, Stage stage)
        : shell_(shell), saving_(saving), stage_(std::move(stage)) {}

    /// With no file, or one from outside the player's folder, it goes on in a new file there.
    /// Throws `io::InputError`, and then nothing has changed.
    void open(career::Career career, const io::Path& file);
    void take(const CareerStep& step);
    void go_back();
    /// Begins the season once its terms are read, and reckons it once it is over everywhere.
    void update();
    Worker& worker() { return worker_; }

private:
    void show(OpenCareer next);
    void show_season(game::Game game);
    void show_town();

    Shell& shell_;
    GameSaving& saving_;
    Stage stage_;
    /// Plays the rivals' seasons, mostly while the player reads the terms of their own.
    Worker worker_{Worker::Priority::normal};
};

} // namespace wildcatter::app
