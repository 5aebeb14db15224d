#pragma once

#include "present/scene/render_scale.hpp"
#include "ui/editor/editor_screen.hpp"
#include "wildcatter/app/application.hpp"
#include "wildcatter/career/career.hpp"
#include "wildcatter/ui/career/career_screen.hpp"

namespace wildcatter::app {

struct OpenCareer {
    career::Career career;
    io::Path file;
    ui::CareerMemory memory;
    /// The rivals' takings this season, once they have been played.
    std::optional<std::vector<career::Takings>> elsewhere;
    std::array<Place, present::door_count> doors;
};

struct OpenEditor {
    ui::EditorMemory memory;
    ui::EditorFacts facts;
};

/// The devices, and what is on screen: all that the application's parts share.
struct Shell {
    explicit Shell(Launch how);

    Launch launch;
    present::Look look;
    audio::Speaker speaker;
    Window window;
    render::Renderer renderer;
    present::RenderScale render_scale;
    Gui gui;
    Gamepads gamepads;
    bool is_minimised = false;
    /// Since the last input or background work.
    Seconds quiet_for = 0;

    present::Settings settings;
    ui::KeyLabels key_labels;

    std::unique_ptr<Match> match;
    /// The title menu's world, like a career's town, runs by itself and is never saved.
    bool is_showcase = false;

    std::optional<OpenCareer> career;
    /// While its level is being tried, that game is the match. Otherwise the match is a still picture of the level.
    std::optional<OpenEditor> editor;
    ui::MenuMemory menu;
    ui::MenuFacts facts;
    present::Alerts notices;
    ui::Requests requests;
    /// Of this frame, once its HUD is drawn.
    bool wants_picture = false;
    /// Whether the tutorial had an instruction in the last frame.
    bool is_guiding = false;
    /// Last, so that its jobs end before what they use is gone.
    BackgroundSaver saver;

    ui::Screen screen() const { return menu.screen(); }
    bool is_being_played() const;
    bool is_trying_a_level() const { return editor && !is_showcase; }
    /// Unset, unless the tutorial is guiding the player.
    std::optional<present::Instruction> instruction() const;
    void tell(const std::string& text, present::Tone tone);
    /// Puts a picture in the window at once, for work that holds up the frames. `share` is how much of it is done.
    void show_progress(float share);
    /// Whether the match is a backdrop that runs by itself, as the title's and a career's town are.
    bool is_backdrop() const { return is_showcase && !editor; }
    void label_keys();
    /// Changes the language; with no code, to the system's. Throws `io::InputError`.
    void speak(const std::optional<std::string>& code);

    present::Shot shot(std::vector<present::Mask> masks = {}) const;
    /// It asks nothing of the window, so any thread may call it.
    present::Scene scene(const present::Shot& shot) const;
    /// What the clock says, and what the light does.
    double clock_hours() const;
    double hours() const;
    bool is_always_day() const;
};

} // namespace wildcatter::app
