#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/goals/goal_advice.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

void draw_medal_times(Canvas& canvas, Rect row, const Goal& goal) {
    for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        const std::optional<Seconds> by = goal.deadline(medal);
        if (by || medal == Medal::bronze) {
            draw_medal(canvas, row.cut_left(16, 6).inset(0, -2), medal);
            row.cut_left(canvas.text(row,
                                     by ? tr("{0} by {1}", present::medal_name(medal), format_duration(*by))
                                        : tr("{0} for a win", present::medal_name(medal)),
                                     {Face::small, colour::muted}),
                         12);
        }
    }
}

std::string aim_of(const std::optional<Goal>& goal) {
    return goal ? present::describe(*goal) : tr("There is no goal: play for as long as you like.");
}

constexpr float term_gap = 10;
constexpr float medals_height = 18;

/// Of a term's text, beside its icon.
float term_height(Canvas& canvas, const std::string& text, float width) {
    return canvas.height(text, Face::body, width - 26);
}

/// The twist and the goal go at the bottom of `room`, and are cut off it.
void draw_terms(Canvas& canvas, Rect& room, const std::string& twist, const std::optional<Goal>& goal,
                bool earns_medals = true) {
    const auto term = [&](Icon icon, const std::string& text) {
        Rect row = room.cut_bottom(term_height(canvas, text, room.w), term_gap);
        canvas.icon(row.cut_left(18, 8).cut_top(20).centre(), icon, colour::accent);
        canvas.paragraph(row, text);
    };
    if (goal && earns_medals) {
        draw_medal_times(canvas, room.cut_bottom(medals_height, term_gap), *goal);
    } else if (goal) {
        canvas.text(room.cut_bottom(medals_height, term_gap),
                    tr("Flags have altered this level, so it earns no medal."), {Face::small, colour::muted});
    }
    term(Icon::flag, aim_of(goal));
    if (!twist.empty()) {
        term(Icon::warning, twist);
    }
}

/// In smaller type, and then cut short, if it is too long for its room.
void draw_story(Canvas& canvas, Rect room, const std::string& story) {
    const Face face = canvas.height(story, Face::body, room.w) <= room.h ? Face::body : Face::small;
    for (const std::string_view line : canvas.wrap(story, face, room.w)) {
        if (const float height = canvas.height("A", face, room.w); height <= room.h) {
            canvas.text(room.cut_top(height), line, {face, colour::muted});
        }
    }
}

void draw_level_card(const Menus& menus, Rect rect, const Level& level, std::size_t index) {
    Canvas& canvas = menus.canvas;
    Rgba ink;
    const bool selected = menus.memory.level == index;
    if (button_face(canvas, rect, {.name = level.title(), .selected = selected}, ink)) {
        menus.memory.level = index;
    }
    rect = rect.inset(6, 5);
    const std::string title = tr(level.title());
    canvas.text(rect.cut_bottom(22), title,
                {fitting_face(canvas, title, rect.w, {Face::strong, Face::small}), ink, Align::centre});
    if (menus.look != nullptr) {
        draw_postcard(canvas, rect, *menus.look, level.scenario.palette, static_cast<Tier>(index / 2));
    }
    Rect top = rect.cut_top(38);
    const Rect mark = top.cut_right(30);
    if (!level.fault.empty()) {
        canvas.icon(mark.centre(), Icon::warning, colour::bad, Face::large_icon);
    } else if (const Win* win = find_id(menus.facts.progress.wins, level.id)) {
        canvas.tip(mark, tr("{0}, in {1}", present::medal_name(win->medal), format_duration(win->seconds)));
        draw_medal(canvas, mark, win->medal);
    }
    canvas.text(top.cut_top(20), std::to_string(index + 1), {Face::strong, selected ? ink : colour::muted});
}

void draw_level(const Menus& menus, Rect room, const Level& level) {
    Canvas& canvas = menus.canvas;
    const LandPreview& preview = menus.facts.preview;
    const bool is_current = preview.of == land_of(level.scenario);
    if (const std::string fault = level.fault.empty() && is_current ? preview.fault : level.fault; !fault.empty()) {
        canvas.text(room.cut_top(32, 8), tr("This file has a mistake"), {Face::large, colour::bad});
        draw_story(canvas, room, fault);
        return;
    }
    Rect last = room.cut_bottom(42, 16);
    const Win* win = find_id(menus.facts.progress.wins, level.id);
    request_button(
        menus, last.cut_right(170, 10), request::Start{level.scenario},
        {.label = win != nullptr ? tr("Play again") : tr("Play"), .icon = Icon::play, .name = "Play", .primary = true});
    if (win != nullptr) {
        canvas.text(last, tr("Your best: {0}, in {1}", tr(name_of(win->medal)), format_duration(win->seconds)),
                    {Face::strong, colour_of(win->medal)});
    }
    draw_terms(canvas, room, tr(level.scenario.twist), level.scenario.goal);
    canvas.text(room.cut_top(32, 8), tr(level.title()), {Face::large, colour::accent});
    draw_preview(menus, room.cut_right(150, 14).cut_top(150), level.scenario);
    draw_story(canvas, room, tr(level.scenario.story));
}

} // namespace

void draw_campaign(const Menus& menus, Rect heading, Rect room) {
    MenuMemory& memory = menus.memory;
    const std::size_t tab = memory.tab;
    draw_tabs(menus, heading, {tr_later("Levels"), tr_later("Your own")});
    memory.level = tab == memory.tab ? memory.level : 0;
    const std::vector<Level>& levels = menus.facts.levels(memory.tab);
    if (levels.empty()) {
        placard(menus.canvas, room,
                tr("Scenarios that you write appear here. Put their TOML files in {0}. The manual's page on scenarios "
                   "has an example.",
                   menus.facts.scenario_folder.string()));
        return;
    }
    memory.level = std::min(memory.level, levels.size() - 1);
    constexpr std::size_t across = 3;
    rows(menus.canvas, room.cut_left(480, 20), (room.h - 7) / 3, (levels.size() + across - 1) / across,
         memory.first_row, [&](Rect row, std::size_t line) {
             for (std::size_t index = across * line; index < std::min(levels.size(), across * (line + 1)); ++index) {
                 draw_level_card(menus, row.column(index % across, across, 3), levels[index], index);
             }
         });
    draw_level(menus, room, levels[memory.level]);
}

float briefing_height(const Menus& menus, float width) {
    const Briefing& briefing = menus.view.briefing;
    const std::optional<Goal>& goal = menus.view.goal;
    const auto term = [&](const std::string& text) { return term_height(menus.canvas, text, width) + term_gap; };
    constexpr float title_and_button = 112;
    return title_and_button + menus.canvas.height(tr(briefing.story), Face::body, width) + term(tr(briefing.twist)) +
           term(aim_of(goal)) + (goal ? medals_height + term_gap : 0.0F);
}

void draw_briefing(const Menus& menus, Rect /*heading*/, Rect room) {
    const Briefing& briefing = menus.view.briefing;
    if (button(menus.canvas, room.cut_bottom(42, 16).cut_right(200),
               {.label = menus.view.tick == 0 ? tr("Begin") : tr("Resume"),
                .icon = Icon::play,
                .name = menus.view.tick == 0 ? "Begin" : "Resume",
                .primary = true})) {
        menus.memory.back();
    }
    draw_terms(menus.canvas, room, tr(briefing.twist), menus.view.goal, !briefing.id.empty());
    menus.canvas.text(room.cut_top(32, 8), tr(briefing.title), {Face::large, colour::accent});
    draw_story(menus.canvas, room, tr(briefing.story));
}

} // namespace wildcatter::ui
