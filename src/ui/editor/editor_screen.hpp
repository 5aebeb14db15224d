#pragma once

#include "present/editor/drafting.hpp"
#include "present/editor/history.hpp"
#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/rules/goals/trial_report.hpp"
#include "wildcatter/ui/menus/menus.hpp"

namespace wildcatter::ui {

enum class EditorPage : std::uint8_t { story, land, oil, places, money, rules, goal, events, check };

/// What a press on the land, or on the cut, does.
enum class EditorTool : std::uint8_t {
    move,
    raise,
    lower,
    flatten,
    lake,
    erase,
    oil,
    gas,
    water,
    rock,
    brine,
    well,
    road
};

/// A list of options that is open beside the form.
struct OpenList {
    std::string key;
    std::vector<std::string> options;
    std::vector<std::string> tips;
    std::size_t chosen = 0;
    /// The form takes it in the next frame.
    std::optional<std::size_t> picked;
};

/// A press that has not been let go.
struct EditorDrag {
    /// Without one, it pans or draws.
    std::optional<present::Thing> thing;
    glm::vec2 pressed_at{0};
    bool has_moved = false;
    glm::vec3 grabbed{0};
    /// From the pointer to the thing's middle, on the land or on the cut.
    Place offset;
    std::vector<Place> stroke;
};

/// The draft, and where its author is in it.
struct EditorMemory {
    Draft draft;
    present::History history;

    EditorPage page = EditorPage::story;
    std::size_t first_row = 0;
    /// As many as the form had in the last frame.
    std::size_t row_count = 0;
    /// The key whose row the form is to scroll to.
    std::string sought;
    std::optional<OpenList> list;
    std::optional<std::size_t> open_event;

    EditorTool tool = EditorTool::move;
    std::optional<present::Thing> selected;
    std::optional<EditorDrag> drag;
    Metres brush_radius = 160;
    Metres brush_height = 40;
    /// The cut runs from west to east, this far south, and shows this much depth.
    std::optional<Metres> cut_at;
    Metres cut_range = 1200;

    void turn_to(EditorPage wanted);
    /// Closes the innermost thing that is open. Returns false if nothing was.
    bool back_out();
};

/// A mistake in the player's language, as far as it can be.
struct ShownMistake {
    std::string key;
    Message why;
    /// For one that only the file's own checks have words for.
    std::string detail;

    std::string text() const;
};

/// What the editor shows but cannot find out for itself.
struct EditorFacts {
    /// The draft's rule set and the whole catalogue, with no tweaks.
    Setup plain;
    /// The fields that the map number gives.
    std::vector<PlacedField> natural_fields;
    std::vector<ShownMistake> mistakes;
    /// Empty until it has been saved.
    io::Path file;
    bool is_saved = false;
    /// From 0 to 1, while the bots are playing.
    std::optional<double> checking;
    std::optional<TrialReport> report;
    /// The level has changed since, in more than its words and its medals.
    bool is_report_stale = false;
};

/// All that the editor is drawn from, and acts on, in one frame.
struct Editor {
    Canvas& canvas;
    EditorMemory& memory;
    const EditorFacts& facts;
    const Menus& menus;
    /// These two are of the world that the draft last gave.
    present::Desk& desk;
    const CompanyView& view;
    const present::Camera& camera;

    Draft& draft() const { return memory.draft; }
    Scenario& scenario() const { return memory.draft.scenario; }
};

void draw_editor(const Editor& editor);

} // namespace wildcatter::ui
