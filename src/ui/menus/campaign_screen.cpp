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

/// What a level asks, in words.
struct Terms {
    Terms(const std::string& its_twist, const std::optional<Goal>& its_goal, std::span<const OptionalGoal> optional,
          std::span<const MarketRules> buyers = {})
        : twist(tr(its_twist)), goal(its_goal),
          aim(goal ? present::describe(*goal, buyers) : tr("There is no goal: play for as long as you like.")),
          extras(present::describe(optional, buyers)),
          goes_by_extras(goal && has_medals_by_optional_goals(*goal, optional)) {}

    std::string twist;
    const std::optional<Goal>& goal;
    std::string aim;
    std::string extras;
    bool goes_by_extras;
};

Terms terms_of(const CompanyView& view) {
    return {view.briefing.twist, view.goal, view.optional_goals, view.rules.markets};
}

constexpr float term_gap = 10;
constexpr float medals_height = 18;

/// Of the terms' text, beside their icons.
float terms_height(const Canvas& canvas, const Terms& terms, Face face, float width) {
    float height = terms.goal ? medals_height + term_gap : 0;
    for (const std::string* text : {&terms.twist, &terms.aim, &terms.extras}) {
        height += text->empty() ? 0 : canvas.height(*text, face, width - 26) + term_gap;
    }
    return height;
}

/// They go at the bottom of `room`, and are cut off it, leaving at least `spared` if small type allows.
void draw_terms(Canvas& canvas, Rect& room, const Terms& terms, float spared, bool earns_medals = true) {
    const Face face = terms_height(canvas, terms, Face::body, room.w) <= room.h - spared ? Face::body : Face::small;
    if (terms.goal) {
        const Rect row = room.cut_bottom(medals_height, term_gap);
        if (earns_medals && !terms.goes_by_extras) {
            draw_medal_times(canvas, row, *terms.goal);
        } else {
            canvas.text(row,
                        earns_medals ? tr("Gold is for all the optional goals, and silver for half.")
                                     : tr("Flags have altered this level, so it earns no medal."),
                        {Face::small, colour::muted});
        }
    }
    for (const auto& [icon, text] :
         {std::pair(Icon::star, &terms.extras), {Icon::flag, &terms.aim}, {Icon::warning, &terms.twist}}) {
        if (!text->empty()) {
            Rect row = room.cut_bottom(canvas.height(*text, face, room.w - 26), term_gap);
            canvas.icon(row.cut_left(18, 8).cut_top(20).centre(), icon, colour::accent);
            canvas.paragraph(row, *text, {face});
        }
    }
}

/// In smaller type, and then cut short, if it is too long for its room.
void draw_story(Canvas& canvas, Rect room, const std::string& story) {
    const auto fits = [&](Face face) { return canvas.height(story, face, room.w) <= room.h; };
    const Face smaller = fits(Face::small) ? Face::small : Face::tiny;
    const Face face = fits(Face::body) ? Face::body : smaller;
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
    Rect last = room.cut_bottom(42, 16);
    request_button(menus, last.cut_left(42, 10), request::Edit{request::Edit::Act::open, level.file},
                   {.icon = Icon::pencil, .tip = tr("Open it in the editor"), .name = "Edit"});
    if (const std::string fault = level.fault.empty() && is_current ? preview.fault : level.fault; !fault.empty()) {
        canvas.text(room.cut_top(32, 8), tr("This file has a mistake"), {Face::large, colour::bad});
        draw_story(canvas, room, fault);
        return;
    }
    const Win* win = find_id(menus.facts.progress.wins, level.id);
    request_button(
        menus, last.cut_right(170, 10), request::Start{level.scenario},
        {.label = win != nullptr ? tr("Play again") : tr("Play"), .icon = Icon::play, .name = "Play", .primary = true});
    if (win != nullptr) {
        canvas.text(last, tr("Your best: {0}, in {1}", tr(name_of(win->medal)), format_duration(win->seconds)),
                    {Face::strong, colour_of(win->medal)});
    }
    draw_terms(canvas, room, {level.scenario.twist, level.scenario.goal, optional_goals_among(level.scenario.events)},
               190);
    canvas.text(room.cut_top(32, 8), tr(level.title()), {Face::large, colour::accent});
    const float side = std::clamp(room.h, 40.0F, 150.0F);
    draw_preview(menus, room.cut_right(side, 14).cut_top(side), level.scenario);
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
        request_button(menus, Rect::around(room.at(0.5F, 0.62F), {220, 42}), request::Edit{},
                       {.label = tr("Editor"), .icon = Icon::pencil, .name = "Editor", .primary = true});
        placard(menus.canvas, room.cut_top(0.8F * room.h),
                tr("Levels that you make in the editor appear here. So do any that you put in {0}",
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
    constexpr float title_and_button = 112;
    return title_and_button + menus.canvas.height(tr(menus.view.briefing.story), Face::body, width) +
           terms_height(menus.canvas, terms_of(menus.view), Face::body, width);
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
    draw_terms(menus.canvas, room, terms_of(menus.view), 100, !briefing.id.empty());
    menus.canvas.text(room.cut_top(32, 8), tr(briefing.title), {Face::large, colour::accent});
    draw_story(menus.canvas, room, tr(briefing.story));
}

} // namespace wildcatter::ui
