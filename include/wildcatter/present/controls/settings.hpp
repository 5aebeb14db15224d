#pragma once

#include "wildcatter/present/controls/habits.hpp"
#include "wildcatter/present/scene/scene.hpp"

#include <array>
#include <string>

namespace wildcatter::present {
/// What a key can do, in the order of `Keys`.
enum class Action : std::uint8_t {
    pan_up,
    pan_down,
    pan_left,
    pan_right,
    turn_left,
    turn_right,
    zoom_in,
    zoom_out,
    rig,
    probe,
    radar,
    tank,
    road,
    dig,
    helicopter,
    underground,
    scans,
    wells,
    trucks,
    charts,
    odds,
    land,
    standings,
    sell,
    undo,
    pause,
    normal_speed,
    fast,
    fastest,
    quicksave,
    quickload,
    help,
    raw_map,
    fullscreen,
};

/// Each is the name of a key's position, as on a US keyboard, whatever the player's layout prints on it.
struct Keys {
    std::string pan_up = "W";
    std::string pan_down = "S";
    std::string pan_left = "A";
    std::string pan_right = "D";
    std::string turn_left = "Q";
    std::string turn_right = "E";
    std::string zoom_in = "=";
    std::string zoom_out = "-";
    std::string rig = "R";
    std::string probe = "P";
    std::string radar = "F";
    std::string tank = "T";
    std::string road = "G";
    std::string dig = "B";
    std::string helicopter = "J";
    std::string underground = "U";
    std::string scans = "V";
    std::string wells = "L";
    std::string trucks = "H";
    std::string charts = "C";
    std::string odds = "O";
    std::string land = "K";
    std::string standings = "N";
    std::string sell = "X";
    std::string undo = "Z";
    std::string pause = "Space";
    std::string normal_speed = "1";
    std::string fast = "2";
    std::string fastest = "3";
    std::string quicksave = "F5";
    std::string quickload = "F9";
    std::string help = "F1";
    std::string raw_map = "F3";
    std::string fullscreen = "F11";
    WILDCATTER_FIELDS(pan_up, pan_down, pan_left, pan_right, turn_left, turn_right, zoom_in, zoom_out, rig, probe,
                      radar, tank, road, dig, helicopter, underground, scans, wells, trucks, charts, odds, land,
                      standings, sell, undo, pause, normal_speed, fast, fastest, quicksave, quickload, help, raw_map,
                      fullscreen)

    const std::string& operator[](Action action) const;
    /// Whatever had the key before takes this action's old one, so no action is ever left without.
    void bind(Action action, const std::string& key);
    void check() const;
};

inline constexpr std::size_t action_count = field_count<Keys>;

/// For the settings and help screens.
std::string_view describe(Action action);

enum class DisplayMode : std::uint8_t { windowed, fullscreen };

constexpr auto names_of(DisplayMode /*tag*/) {
    return std::to_array<std::string_view>({"windowed", "fullscreen"});
}

struct Volumes {
    float master = 0.8F;
    float effects = 0.8F;
    float ambience = 0.6F;
    float music = 0.5F;
    WILDCATTER_FIELDS(master, effects, ambience, music)
    void check() const;
};

inline constexpr Range ui_scale_range{0.75, 1.5};

/// In the desktop's units, while the window is neither maximised nor fullscreen.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 1280;
    int height = 720;
    bool maximised = false;
    WILDCATTER_FIELDS(x, y, width, height, maximised)

    void check() const;
};

struct Settings {
    DisplayMode display = DisplayMode::windowed;
    /// Unset until the first launch has measured the machine.
    std::optional<Quality> quality;
    int frame_cap = 60;
    float ui_scale = 1;
    bool edge_scrolling = false;
    bool always_day = false;
    bool pause_on_emergency = false;
    bool hints = true;
    Volumes volume;
    Keys keys;
    /// The renderer that the quality was measured on. Unset, the quality is the player's own choice.
    std::optional<std::string> measured_on;
    std::optional<WindowPlace> window;
    bool reduced_motion = false;
    /// The name of a catalogue, such as `de`. Unset, it is the system's.
    std::optional<std::string> language;
    /// The frames a second to hold by drawing the world smaller. At zero it is always drawn in full.
    int steady_rate = 0;
    Habits habits;
    WILDCATTER_FIELDS(display, quality, frame_cap, ui_scale, edge_scrolling, always_day, pause_on_emergency, hints,
                      volume, keys, measured_on, window, reduced_motion, language, steady_rate, habits)
    static constexpr std::string_view added_from = "reduced_motion";
    void check() const;
};

/// The best preset that should still run smoothly, given how long a frame takes on low.
Quality quality_for(double low_frame_ms);

/// The least time from one frame to the next. Frames that do not fall evenly on a display's refreshes judder, so the
/// cap goes to the nearest whole fraction of its rate. Zero stands for a rate that is not known.
Seconds frame_period(int frame_cap, int refresh_rate);

} // namespace wildcatter::present
