#pragma once

#include "wildcatter/app/gamepad.hpp"
#include "wildcatter/app/gui.hpp"
#include "wildcatter/app/keeper.hpp"
#include "wildcatter/app/match.hpp"
#include "wildcatter/audio/speaker.hpp"
#include "wildcatter/render/renderer.hpp"

#include <set>

namespace wildcatter::app {

/// How the program was asked to start.
struct Launch {
    /// Holds assets/, shaders/ and fonts/.
    io::Path data;
    /// Without these, it uses the default settings and touches none of the player's files.
    std::optional<UserFolders> folders;
    std::optional<glm::ivec2> size;
    /// For this run only.
    std::optional<present::Quality> quality;
    std::optional<double> hour;
    bool offscreen = false;
    /// Only draws: it reads the settings, but makes no sound and saves nothing.
    bool visiting = false;
    /// The game stays at the tick it was given.
    bool frozen = false;
    /// It opens no audio device.
    bool silent = false;
    /// The save that the game it is given came from, if any.
    io::Path loaded_from;
    /// The company to play in that game, in place of the one that its save names.
    std::optional<CompanyId> seat;
};

/// The game in its window: wires the input, the match, the HUD, the menus, the sound and the player's files together.
class Application {
public:
    /// With nothing to play, it opens the title menu. Throws `io::InputError` or `DisplayError`.
    Application(Launch launch, std::optional<Match::Source> source);

    /// Plays until the player quits.
    void run();

    /// Reads input, advances by this much real time and draws. It does not show the picture.
    void frame(Seconds seconds);
    /// Whether another frame would look the same as the last, until there is input.
    bool is_idle() const;

    Match& match() { return *match_; }
    const ui::Canvas& canvas() const { return gui_.canvas(); }
    ui::Screen screen() const { return menu_.screen(); }
    const present::Settings& settings() const { return settings_; }
    /// Waits for whatever is being read or written in the background.
    void finish_work();

    /// For the bench and screenshots.
    present::Scene scene(std::vector<present::Mask> masks = {}) const;
    /// The next frame saves the game, if there is anything new to save.
    void autosave() { autosave_due_ = true; }
    render::Renderer& renderer() { return renderer_; }
    render::Counts counts() const { return counts_; }
    glm::ivec2 pixels() const { return window_.pixels(); }
    io::ColourImage picture() const;

private:
    // application.cpp
    void advance(Seconds seconds);
    void sound(const Events& news);
    void lay_out(float seconds);
    /// What the clock says, and what the light does.
    double clock_hours() const;
    double hours() const;
    bool is_always_day() const;
    void tell(const std::string& text, present::Tone tone);

    // application_input.cpp
    void read_events();
    /// Returns whether the HUD must see this event before any more are read.
    bool take_event(const SDL_Event& event);
    void take_wheel(float notches);
    void take_window_event(int change);
    void take_button(const SDL_Event& event);
    void take_key(int scancode);
    void take_file(const io::Path& file);
    void perform(present::Action action);
    void steer_camera(float seconds);
    void steer_truck(const Wheel& wheel);
    void steer_helicopter(const Stick& stick);
    float axis(present::Action less, present::Action more) const;
    present::Pointer::Target target();
    bool points_at_world() const;
    void label_keys();

    // application_games.cpp
    void fulfil(const ui::Request& request);
    void fulfil(ui::request::Simple request);
    void play(Match::Source source, std::optional<CompanyId> seat = std::nullopt);
    /// Tells the story of a game that has not begun, if it has one.
    void brief();
    void warn_of_limits();

    void show_title();
    void load(const ui::request::Load& request);
    void mind_game(Seconds seconds);
    void mind_menus();
    void mind_preview();
    void mind_progress(Seconds seconds);
    bool is_being_played() const;

    // application_saving.cpp
    /// Gives a new game its identity, and starts its replay.
    void begin_recording();
    /// Null unless a game is on screen that is the player's to keep.
    game::Game* game_to_keep();
    void save(Keeper::Request request);
    void save_as(const ui::request::Store& store);
    void save_if_changed();
    /// Saves any change and waits for that. If it fails the player is asked, and `request` waits for their answer.
    bool may_leave(const ui::Request& request);
    void quickload();
    io::ColourImage thumbnail() const;

    // application_settings.cpp
    void load_settings();
    void measure_quality();
    void mind_settings();
    bool keeps_window_place() const;
    void note_window_place();

    Launch launch_;
    present::Look look_;
    audio::Speaker speaker_;
    Window window_;
    render::Renderer renderer_;
    Gui gui_;
    Gamepads gamepads_;
    render::Counts counts_;

    present::Settings settings_;
    /// As they are in effect, and on disk.
    Hash applied_settings_;
    present::Settings stored_settings_;
    std::optional<present::WindowPlace> window_place_;
    ui::KeyLabels key_labels_;

    std::unique_ptr<Match> match_;
    /// The title menu's world plays itself and is never saved.
    bool is_showcase_ = false;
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

    ui::MenuMemory menu_;
    ui::MenuFacts facts_;
    ui::Screen last_screen_ = ui::Screen::none;
    std::size_t last_tab_ = 0;
    present::Alerts notices_;
    present::Tips tips_;
    /// As it is on disk.
    Hash stored_progress_;
    ui::Requests requests_;

    std::optional<glm::vec2> mouse_;
    bool pressing_panel_ = false;
    /// The control that the last press was on, if any.
    std::string pressed_control_;
    std::set<present::Action> held_;
    bool is_minimised_ = false;
    Seconds quiet_for_ = 0;
    bool has_quit_ = false;

    Worker previewer_;
    Keeper keeper_;
};

} // namespace wildcatter::app
