#include "ui/editor/pages.hpp"
#include "ui/menus/screens.hpp"

namespace wildcatter::ui {

namespace {

using Act = request::Edit::Act;

struct PagePlan {
    const char* title;
    Icon icon;
    void (*draw)(const Editor&, Form&);
    /// The keys whose mistakes it shows. The first page that has one wins, and `rules` takes what is left.
    std::vector<std::string_view> keys;
};

/// In the order of `EditorPage`.
const std::array<PagePlan, 9>& page_plans() {
    static const std::array<PagePlan, 9> plans{{
        {tr_later("Story"), Icon::book, draw_story_page, {"title", "story", "twist", "palette", "company"}},
        {tr_later("Terrain"),
         Icon::tree,
         draw_land_page,
         {"seed", "roughness", "map", "heightmap", "heightmap_encoding", "shapes", "tweaks.land"}},
        {tr_later("Oil"), Icon::oil, draw_oil_page, {"fields", "bodies", "richness", "tweaks.geology"}},
        {tr_later("Places"), Icon::pin, draw_places_page, {"camps", "buyers", "wells", "roads", "tweaks.markets"}},
        {tr_later("Companies"),
         Icon::rivals,
         draw_money_page,
         {"starting_cash", "debt", "difficulty", "rivals", "players", "cast", "leases", "minutes"}},
        {tr_later("Rules"), Icon::cog, draw_rules_page, {}},
        {tr_later("Goal"), Icon::flag, draw_goal_page, {"goal"}},
        {tr_later("Events"), Icon::speech, draw_events_page, {"events"}},
        {tr_later("Check"), Icon::check, draw_check_page, {}},
    }};
    return plans;
}

EditorPage page_for(const std::string& key) {
    const auto* plan = std::ranges::find_if(page_plans(), [&](const PagePlan& page) {
        return std::ranges::any_of(page.keys, [&](std::string_view table) { return is_within_key(key, table); });
    });
    return plan != page_plans().end() ? static_cast<EditorPage>(plan - page_plans().begin()) : EditorPage::rules;
}

void go_to_mistake(const Editor& editor, const std::string& key) {
    EditorMemory& memory = editor.memory;
    memory.turn_to(page_for(key));
    for (const present::Thing thing : present::things_in(memory.draft, editor.view)) {
        if (is_within_key(key, present::key_of(memory.draft, editor.view, thing))) {
            select_thing(editor, thing);
        }
    }
    for (std::size_t event = 0; event < editor.scenario().events.size(); ++event) {
        memory.open_event = is_within_key(key, fmt::format("events[{}]", event)) ? event : memory.open_event;
    }
    memory.sought = key;
}

void draw_editor_bar(const Editor& editor, Rect rect) {
    Canvas& canvas = editor.canvas;
    const Menus& menus = editor.menus;
    const EditorFacts& facts = editor.facts;
    const Canvas::Panel panel(canvas, "Editor", rect);
    const Canvas::Over ink(canvas, Backing::ink);
    bar(canvas, rect);
    Rect room = Rect{rect.x, rect.y, rect.w, rect.h - 2}.inset(12, 6);
    const std::string refusal = facts.mistakes.empty() ? "" : tr("Put the mistakes right first.");
    const auto act = [&](float width, float gap, Act what, const Button& label) {
        request_button(menus, room.cut_right(width, gap), request::Edit{what}, label);
    };
    request_button(menus, room.cut_right(32, 14), request::Simple::title,
                   {.icon = Icon::close, .tip = tr("Close the editor"), .name = "Close the editor"});
    act(104, 4, Act::play,
        {.label = tr("Play"),
         .icon = Icon::play,
         .tip = tr("Try the level now, and come back here"),
         .name = "Play",
         .refusal = refusal,
         .primary = true});
    act(104, 14, Act::check,
        {.label = tr("Check"),
         .icon = Icon::check,
         .tip = tr("Have bots play it, to see whether it can be won"),
         .name = "Run check",
         .refusal = refusal});
    act(112, 4, Act::share,
        {.label = tr("Share"),
         .icon = Icon::share,
         .tip = tr("Write one file with all of the level in it, to give to a friend"),
         .name = "Share",
         .refusal = refusal});
    act(112, 14, Act::save,
        {.label = tr("Save"),
         .icon = Icon::save,
         .tip = tr("It then appears under Challenges, Your own.  [Ctrl+S]"),
         .name = "Save"});
    const present::History& history = editor.memory.history;
    act(34, 3, Act::redo,
        {.icon = Icon::redo,
         .tip = tr("Redo  [Ctrl+Y]"),
         .name = "Redo",
         .refusal = history.can_redo() ? "" : tr("There is nothing to redo.")});
    act(34, 14, Act::undo,
        {.icon = Icon::undo,
         .tip = tr("Undo  [Ctrl+Z]"),
         .name = "Undo",
         .refusal = history.can_undo() ? "" : tr("There is nothing to undo.")});
    lead_icon(canvas, room, Icon::pencil, colour::accent);
    canvas.tip(room, facts.file.string());
    const std::string state = facts.is_saved ? tr("Saved") : tr("Not saved");
    const Rect name = Rect(room).cut_left(room.w - canvas.width(state, Face::small) - 14);
    room.cut_left(
        canvas.text(name, editor.scenario().title.empty() ? facts.file.filename().string() : editor.scenario().title,
                    {Face::strong}),
        12);
    canvas.text(room, state, {Face::small, facts.is_saved ? colour::good : colour::muted});
}

void draw_pages(const Editor& editor, Rect rect) {
    Canvas& canvas = editor.canvas;
    EditorMemory& memory = editor.memory;
    Card card(canvas, "Form", rect, 10);
    Rect tabs = card.room.cut_left(80, 12);
    const float pitch = std::min(64.0F, (tabs.h + 3) / static_cast<float>(page_plans().size()));
    for (std::size_t index = 0; index < page_plans().size(); ++index) {
        const PagePlan& plan = page_plans().at(index);
        const auto page = static_cast<EditorPage>(index);
        Rect tab = tabs.cut_top(pitch - 3, 3);
        if (button(canvas, tab,
                   {.label = tr(plan.title),
                    .icon = plan.icon,
                    .name = std::string("Page ") + plan.title,
                    .selected = memory.page == page})) {
            memory.turn_to(page);
        }
        if (std::ranges::count(editor.facts.mistakes, page, [](const ShownMistake& one) { return page_for(one.key); }) >
            0) {
            canvas.icon(tab.cut_top(24).cut_right(22).centre(), Icon::warning, colour::bad);
        }
    }
    Form form(editor, card.room);
    const EditorPage page = memory.page;
    page_plans().at(static_cast<std::size_t>(page)).draw(editor, form);
    // Those of an item show when it is opened, and it is marked until then.
    form.finish([&](const std::string& key) {
        const bool is_of_item =
            key.find('[') != std::string::npos && page != EditorPage::goal && page != EditorPage::rules;
        return page_for(key) == page && (!is_of_item || key == memory.sought || is_within_key(key, "shapes"));
    });
}

void draw_first_mistake(const Editor& editor, Rect rect) {
    const std::vector<ShownMistake>& mistakes = editor.facts.mistakes;
    Card card(editor.canvas, "Mistakes", rect, 5);
    if (button(editor.canvas, card.room.cut_right(84, 8), {.label = tr("Show"), .name = "Show mistake"})) {
        go_to_mistake(editor, mistakes.front().key);
    }
    card.room.cut_left(5);
    lead_icon(editor.canvas, card.room, Icon::warning, colour::bad);
    editor.canvas.text(card.room, tr_n("{0} thing to put right", "{0} things to put right", mistakes.size()),
                       {Face::body, colour::bad});
}

/// An undo, or a new world, may have taken away what was picked.
void forget_what_has_gone(const Editor& editor) {
    EditorMemory& memory = editor.memory;
    const std::vector<present::Thing> things = present::things_in(memory.draft, editor.view);
    if (memory.selected && std::ranges::count(things, *memory.selected) == 0) {
        memory.selected.reset();
    }
    if (memory.drag && memory.drag->thing && std::ranges::count(things, *memory.drag->thing) == 0) {
        memory.drag.reset();
    }
    if (memory.open_event >= editor.scenario().events.size()) {
        memory.open_event.reset();
    }
}

} // namespace

std::string ShownMistake::text() const {
    return why.empty() ? detail : tr(why);
}

void EditorMemory::turn_to(EditorPage wanted) {
    page = wanted;
    first_row = row_count = 0;
    tool = EditorTool::move;
    list.reset();
    open_event.reset();
    selected.reset();
    drag.reset();
}

bool EditorMemory::back_out() {
    drag.reset();
    if (list || tool != EditorTool::move) {
        tool = list ? tool : EditorTool::move;
        list.reset();
        return true;
    }
    const bool had_something_open = selected || open_event;
    turn_to(page);
    return had_something_open;
}

void draw_editor(const Editor& editor) {
    constexpr float gutter = 8;
    const Canvas& canvas = editor.canvas;
    EditorMemory& memory = editor.memory;
    forget_what_has_gone(editor);
    // This is what has the parcels' borders drawn.
    editor.desk.sheet = memory.page == EditorPage::places ? present::Sheet::land : present::Sheet::none;
    mark_land(editor);
    Rect room = canvas.screen();
    draw_editor_bar(editor, room.cut_top(44));
    room = room.inset(gutter);
    draw_pages(editor, room.cut_left(452, gutter));
    forget_what_has_gone(editor);
    if (memory.list && memory.list->picked) {
        // Its row has gone from the form.
        memory.list.reset();
    }
    if (memory.list) {
        draw_open_list(editor, room);
        return;
    }
    if (memory.page == EditorPage::oil) {
        draw_editor_cut(editor, room.cut_bottom(std::min(300.0F, 0.42F * room.h), gutter));
    }
    if (!editor.facts.mistakes.empty()) {
        draw_first_mistake(editor, room.cut_top(38).cut_left(340));
    }
    handle_land(editor, room);
}

} // namespace wildcatter::ui
