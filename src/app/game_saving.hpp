#pragma once

#include "app/shell.hpp"

namespace wildcatter::app {

/// Decides when the game on screen is saved, and sees that it is never left unsaved by accident.
class GameSaving {
public:
    explicit GameSaving(Shell& shell) : shell_(shell) {}

    /// Gives a new game its identity, and starts its replay.
    void begin_recording();
    /// The save that the game came from never makes way for an autosave.
    void spare(io::Path save) { loaded_from_ = std::move(save); }
    /// Null unless a game is on screen that is the player's to keep.
    game::Game* game_to_keep() const;

    void save(BackgroundSaver::Request request);
    void save_as(const ui::request::Store& store);
    void quickload();
    io::ColourImage thumbnail() const;

    void schedule_autosave(Seconds seconds);
    void ask_for_autosave() { autosave_due_ = true; }
    bool is_due() const { return autosave_due_; }
    void save_if_due();

    /// Saves any change and waits for that. If it fails the player is asked, and `request` waits for their answer.
    bool may_leave(const ui::Request& request);
    void resume_leaving(bool unsaved, const std::function<void(const ui::Request&)>& fulfil);

private:
    void save_career(BackgroundSaver::Request request);
    bool has_nothing_new(const ui::Request& request) const;

    Shell& shell_;
    std::string recording_;
    /// The world and the viewpoint, as they last reached the disk or came from it.
    Hash saved_;
    Hash saved_viewpoint_;
    io::Path loaded_from_;
    /// What the player was doing when the game that they were leaving could not be saved.
    std::optional<ui::Request> leaving_;
    bool may_leave_unsaved_ = false;
    Seconds unsaved_for_ = 0;
    bool autosave_due_ = false;
    bool ending_shown_ = false;
};

} // namespace wildcatter::app
