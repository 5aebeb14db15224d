#include "io/platform/platform.hpp"
#include "present/text/tr.hpp"
#include "ui/editor/dialogs.hpp"
#include "ui/menus/notice.hpp"
#include "ui/menus/screens.hpp"
#include "ui/together/panels.hpp"

namespace wildcatter::ui {

namespace {

struct ScreenPlan {
    Screen screen;
    const char* title;
    Icon icon;
    glm::vec2 size;
    void (*draw)(const Menus&, Rect, Rect);
    /// For a screen whose text may need less than the full height.
    float (*fitted_height)(const Menus&, float) = nullptr;
};

constexpr std::array<ScreenPlan, 19> screen_plans{{
    {Screen::pause, tr_later("Paused"), Icon::pause, {340, 542}, draw_pause, pause_height},
    {Screen::new_game, tr_later("New game"), Icon::derrick, {900, 564}, draw_new_game},
    {Screen::campaign, tr_later("Challenges"), Icon::flag, {1000, 570}, draw_campaign},
    {Screen::briefing, tr_later("Briefing"), Icon::flag, {640, 560}, draw_briefing, briefing_height},
    {Screen::heightmap, tr_later("Choose a picture of heights"), Icon::picture, {640, 520}, draw_heightmap_browser},
    {Screen::load, tr_later("Load"), Icon::folder, {960, 536}, draw_load, load_height},
    {Screen::name_taken, tr_later("Another game has this name"), Icon::warning, {640, 396}, draw_name_taken},
    {Screen::unsaved, tr_later("The game could not be saved"), Icon::warning, {640, 300}, draw_unsaved},
    {Screen::save, tr_later("Save"), Icon::save, {760, 540}, draw_save, save_height},
    {Screen::settings, tr_later("Settings"), Icon::cog, {860, 470}, draw_settings, settings_height},
    {Screen::scores, tr_later("High scores"), Icon::trophy, {760, 470}, draw_scores, scores_height},
    {Screen::help, tr_later("Handbook"), Icon::help, {1000, 570}, draw_help},
    {Screen::careers, tr_later("Career"), Icon::star, {900, 480}, draw_careers},
    {Screen::daily, tr_later("Daily challenge"), Icon::calendar, {720, 380}, draw_daily},
    {Screen::together, tr_later("Play together"), Icon::rivals, {900, 520}, draw_together},
    {Screen::lobby, tr_later("Lobby"), Icon::rivals, {960, 540}, draw_lobby},
    {Screen::cut_off, tr_later("Cut off from the match"), Icon::warning, {680, 250}, draw_cut_off},
    {Screen::new_scenario, tr_later("Editor"), Icon::pencil, {800, 530}, draw_new_scenario},
    {Screen::unsaved_scenario, tr_later("Save the level?"), Icon::warning, {600, 200}, draw_unsaved_scenario},
}};

void draw_dialog(const Menus& menus, const ScreenPlan& plan) {
    Canvas& canvas = menus.canvas;
    canvas.fill(canvas.screen(), faded(colour::ink, static_cast<float>(canvas.eased("backdrop", 0.4, 0))));
    constexpr float margin = 22;
    constexpr float heading_height = 32;
    constexpr float gap = 16;
    glm::vec2 size = plan.size;
    if (plan.fitted_height != nullptr) {
        size.y = std::min(size.y, 2 * margin + heading_height + gap + plan.fitted_height(menus, size.x - 2 * margin));
    }
    // Nothing may move from under the mouse as a tab is chosen, or as a list is read.
    const bool may_grow = plan.screen == Screen::save || plan.screen == Screen::load ||
                          plan.screen == Screen::settings || plan.screen == Screen::scores;
    Rect rect = Rect::around(canvas.screen().centre(), may_grow ? plan.size : size);
    rect.h = size.y;
    Card card(canvas, plan.title, rect, margin);
    Rect heading = card.room.cut_top(heading_height);
    heading.y -= 4;
    draw_rule(canvas, card.room.cut_top(gap - 6, 6));
    canvas.icon(heading.cut_left(26, 10).centre(), plan.icon, colour::accent, Face::large_icon);
    heading.cut_left(
        canvas.text(heading,
                    plan.screen == Screen::pause && menus.party != nullptr ? tr("The match goes on") : tr(plan.title),
                    {Face::large}),
        24);
    const bool closed =
        button(canvas, heading.cut_right(32, 12), {.icon = Icon::close, .tip = tr("Back  [Esc]"), .name = "Back"});
    plan.draw(menus, heading, card.room);
    if (closed) {
        menus.memory.back();
    }
}

} // namespace

Hash land_of(const Scenario& scenario) {
    // A scenario or an image may have been edited and still have the same name.
    const auto written =
        scenario.heightmap ? io::platform::written_at(*scenario.heightmap).time_since_epoch().count() : 0;
    return Hash{}
        .add(scenario.rules)
        .add(scenario.seed)
        .add(scenario.roughness)
        .add(scenario.map)
        .add(scenario.heightmap)
        .add(scenario.heightmap_encoding)
        .add(written)
        .add(scenario.rivals)
        .add(scenario.cast.size())
        .add(scenario.palette)
        .add(scenario.tweaks.name)
        .add(scenario.tweaks.file ? scenario.tweaks.file->digest().bits : 0);
}

std::size_t MenuFacts::next_level() const {
    const auto unwon = std::find_if(campaign.begin() + 1, campaign.end(),
                                    [&](const Level& level) { return find_id(progress.wins, level.id) == nullptr; });
    return static_cast<std::size_t>(unwon - campaign.begin()) % campaign.size();
}

void draw_preview(const Menus& menus, Rect map, const Scenario& scenario) {
    const LandPreview& preview = menus.facts.preview;
    menus.canvas.fill(map, colour::sunken);
    if (preview.of != land_of(scenario)) {
        placard(menus.canvas, map, tr("Drawing the map…"));
    } else if (preview.fault.empty()) {
        menus.canvas.picture(map, "preview " + std::to_string(preview.edition), [&] { return preview.map; });
        menus.canvas.frame(map, colour::walnut, 2);
    } else {
        placard(menus.canvas, map.inset(14), preview.fault);
    }
}

void MenuMemory::open(Screen screen) {
    trail.push_back(screen);
    tab = first_row = first_file = 0;
    shown_game.reset();
}

void MenuMemory::back() {
    if (!trail.empty() && screen() != Screen::title && screen() != Screen::editor && screen() != Screen::career) {
        trail.pop_back();
    }
    tab = first_row = 0;
    rebinding.reset();
}

void MenuMemory::roll_seed() {
    draft.seed = dice.below(1'000'000);
    seed = std::to_string(draft.seed);
}

void screen_button(const Menus& menus, Rect rect, Screen screen, const Button& button) {
    if (ui::button(menus.canvas, rect, button)) {
        menus.memory.open(screen);
    }
}

void request_button(const Menus& menus, Rect rect, Request request, const Button& button) {
    if (ui::button(menus.canvas, rect, button)) {
        menus.requests.push_back(std::move(request));
    }
}

void draw_empty_list(const Menus& menus, Rect room, const std::string& picture, std::string_view text) {
    room = Rect::around(room.centre(), {room.w, 320});
    const Rect frame = Rect::around(room.cut_top(190, 6).centre(), {230, 190});
    if (menus.look != nullptr) {
        draw_still_life(menus.canvas, frame, *menus.look, picture, colour::brass);
    }
    placard(menus.canvas, room.cut_top(70, 6), text);
    if (menus.memory.trail.front() == Screen::title && !menus.memory.party.hosts_a_save) {
        request_button(menus, Rect::around(room.centre(), {220, 42}), request::Simple::new_game,
                       {.label = tr("New game"), .icon = Icon::derrick, .name = "New game", .primary = true});
    }
}

void draw_tabs(const Menus& menus, Rect heading, const std::vector<std::string>& labels) {
    if (const auto tab =
            choice(menus.canvas, heading.cut_right(std::min(heading.w, 110 * static_cast<float>(labels.size()))),
                   labels, menus.memory.tab)) {
        menus.memory.tab = *tab;
        menus.memory.first_row = 0;
        menus.memory.rebinding.reset();
    }
}

Rect form_row(Canvas& canvas, Rect& room, std::string_view label, std::string tip) {
    Rect row = room.cut_top(32, 10);
    const Rect caption = row.cut_left(112);
    canvas.tip(caption, std::move(tip));
    canvas.text(caption, label, {Face::body, colour::muted});
    return row;
}

void draw_menus(const Menus& menus) {
    const auto* plan = std::ranges::find(screen_plans, menus.memory.screen(), &ScreenPlan::screen);
    if (plan != screen_plans.end()) {
        draw_dialog(menus, *plan);
    } else if (menus.memory.screen() == Screen::title) {
        draw_title(menus);
    }

    Rect column = menus.canvas.screen().inset(12).cut_right(356);
    const bool is_editing = menus.memory.screen() == Screen::editor;
    column.cut_top(is_editing ? 84 : 0);
    // A career's screens have their main button in that corner.
    column.cut_bottom(menus.is_in_career ? 64 : 0);
    for (const present::Alert& notice : menus.notices.showing()) {
        const float height = notice_height(menus.canvas, notice, column.w);
        // The title menu has cards along its foot, and the editor its cut.
        draw_notice(menus.canvas,
                    menus.memory.screen() == Screen::title || is_editing ? column.cut_top(height, 4)
                                                                         : column.cut_bottom(height, 4),
                    notice);
    }
}

} // namespace wildcatter::ui
