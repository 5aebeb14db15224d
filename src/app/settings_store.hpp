#pragma once

#include "app/shell.hpp"

namespace wildcatter::app {

/// Puts the settings into effect, and keeps them on disk.
class SettingsStore {
public:
    explicit SettingsStore(Shell& shell) : shell_(shell) {}

    /// Before there is a game: reads them, and shows the window.
    void load();
    /// Once there is: says what came of that, and suits the quality to the machine.
    void welcome();
    /// Once a frame. Nothing is written while a slider may still be moving.
    void apply(bool is_being_dragged);
    void note_window_place();
    void close();

private:
    void speak();
    void measure_quality();
    bool keeps_window_place() const;

    Shell& shell_;
    LoadedSettings loaded_;
    /// As they are in effect, and on disk.
    Hash applied_settings_;
    present::Settings stored_settings_;
    std::optional<present::WindowPlace> window_place_;
    /// The setting, as it was when the language was last changed.
    std::optional<std::string> spoken_;
};

} // namespace wildcatter::app
