#pragma once

#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/career/career_state.hpp"
#include "wildcatter/rules/goals/progress.hpp"
#include "wildcatter/rules/goals/summary.hpp"
#include "wildcatter/rules/setup/scenario.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"
#include "wildcatter/ui/requests.hpp"
#include "wildcatter/ui/together/party.hpp"

namespace wildcatter::ui {

enum class Screen : std::uint8_t {
    none,
    title,
    pause,
    new_game,
    heightmap,
    load,
    save,
    settings,
    scores,
    help,
    campaign,
    briefing,
    name_taken,
    unsaved,
    careers,
    /// A career between its games.
    career,
    daily,
    together,
    lobby,
    /// The host of a match cannot be reached.
    cut_off,
    /// What the editor is to start from.
    new_scenario,
    editor,
    unsaved_scenario
};

/// Where the player is among the menus, and what they have typed there.
struct MenuMemory {
    /// The last one shows. While it is empty the game does.
    std::vector<Screen> trail;
    std::size_t tab = 0;
    std::size_t first_row = 0;

    Scenario draft{.minutes = 30};
    std::string seed = "1";
    Random dice;
    /// As typed or pasted, and why it gives no world.
    std::string code;
    std::string code_fault;
    /// On the campaign screen.
    std::size_t level = 0;
    /// Where the sliders of the handbook's page stand.
    std::array<float, 3> dials{0.5F, 0.5F, 0.5F};
    /// Where the heightmap browser is, and what it found there.
    io::Path folder;
    std::optional<std::vector<io::Path>> folder_entries;
    std::string save_name;
    /// The file whose Delete has been pressed once.
    io::Path condemned;
    /// Whether Retire has been pressed once.
    bool is_retiring = false;
    bool has_copied = false;
    /// The action that takes the next key pressed.
    std::optional<present::Action> rebinding;
    /// On the load screen: the game whose files are shown, or else the newest; and its first file in view.
    std::optional<GameId> shown_game;
    std::size_t first_file = 0;
    PartyMemory party;

    /// Among the settings' tabs.
    static constexpr std::size_t language_tab = 2;

    Screen screen() const { return trail.empty() ? Screen::none : trail.back(); }
    void open(Screen screen);
    /// The title screen, the editor and a career's have nothing behind them, so they stay.
    void back();
    void roll_seed();
};

struct RuleChoice {
    std::string id;
    std::string name;
    std::string blurb;
    int rivals = 0;
};

/// A scenario on the campaign screen.
struct Level {
    /// The key to its medal.
    std::string id;
    Scenario scenario;
    /// Why it cannot be played; empty if it can.
    std::string fault;
    io::Path file;

    const std::string& title() const { return scenario.title.empty() ? id : scenario.title; }
};

/// Changes whenever the preview of the land would.
Hash land_of(const Scenario& scenario);

/// The land that the new game screen's choices would give, or why they give none.
struct LandPreview {
    Hash of;
    io::ColourImage map;
    std::string fault;
    /// Tells pictures apart, since a scenario's file may have been edited between two of them.
    std::uint64_t edition = 0;
};

/// A save's name that belongs to another game.
struct NameClash {
    Listing stored;
    Listing current;
    /// One that no save has.
    std::string free_name;
};

struct CareerListing {
    io::Path path;
    std::filesystem::file_time_type written;
    /// Why it cannot be opened; empty if it can.
    std::string fault;
    CareerState state;
    int last_season = 0;
};

struct LanguageChoice {
    std::string code;
    /// In the language itself.
    std::string name;
    bool is_players_own = false;
    /// Why it cannot be used; empty if it can.
    std::string fault;
};

/// What the menus show but cannot find out for themselves.
struct MenuFacts {
    std::vector<RuleChoice> rules;
    std::vector<Goal> goals;
    LandPreview preview;
    /// Newest first, and unset until they have been read.
    std::optional<std::vector<Listing>> saves;
    std::optional<std::vector<Listing>> replays;
    std::vector<HighScore> scores;
    std::string version;
    /// The first is the tutorial.
    std::vector<Level> campaign;
    std::vector<Level> own_levels;
    io::Path scenario_folder;
    Progress progress;
    /// The standard rules, for the handbook's diagrams.
    Setup example;
    NameClash clash;
    /// Why the game that is being left could not be saved.
    std::string save_failure;
    /// Newest first, and unset until they have been read.
    std::optional<std::vector<CareerListing>> careers;
    /// The date in UTC, as it was when the daily challenge was last opened.
    std::string today;
    std::vector<together::FoundGame> found_games;
    /// Why the last attempt to play together has ended.
    std::string parting;
    /// Read when the settings' page for them is opened.
    std::vector<LanguageChoice> languages;
    io::Path language_folder;

    const std::vector<Level>& levels(std::size_t tab) const { return tab == 0 ? campaign : own_levels; }
    /// The first one after the tutorial that has not been won, if there is one.
    std::size_t next_level() const;
};

/// All that the menus are drawn from, and act on, in one frame.
struct Menus {
    Canvas& canvas;
    MenuMemory& memory;
    Requests& requests;
    present::Settings& settings;
    const MenuFacts& facts;
    const KeyLabels& keys;
    const present::Alerts& notices;
    /// The game behind the menus.
    const CompanyView& view;
    bool watching = false;
    /// Of that game. It holds the seed, so the view has none.
    std::string share_code;
    bool is_in_career = false;
    /// Without it the menus have no pictures of the land.
    const present::Look* look = nullptr;
    const Party* party = nullptr;
    /// The game behind the menus is the editor's level.
    bool is_trial = false;
};

void draw_menus(const Menus& menus);

} // namespace wildcatter::ui
