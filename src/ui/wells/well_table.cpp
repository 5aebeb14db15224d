#include "present/text/tr.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

struct Column {
    const char* title;
    const char* tip;
    /// Its share of the row.
    float width;
};

constexpr std::array<Column, 5> well_columns{{
    {tr_later("Well"), "", 0.24F},
    {tr_later("State"), "", 0.35F},
    {tr_later("You keep"), tr_later("Oil lifted less oil burned"), 0.14F},
    {tr_later("Lifted"), tr_later("In barrels, over the well's life"), 0.12F},
    {tr_later("Profit"), tr_later("Net oil at the prices of its day, less what the well cost"), 0.15F},
}};

struct WellRow {
    SiteId id{};
    std::string control;
    present::Tone tone = present::Tone::plain;
    std::array<std::string, 5> cells;
    std::array<double, 5> ranks{};
};

WellRow row_of(const CompanyView& view, const Well& well) {
    const present::Diagnosis diagnosis = present::describe_state(view, well);
    const BarrelsPerSecond net = well.debit - well.energy;
    const Dollars profit = well.earned - well.invested.dollars();
    return {well.id,
            fmt::format("{} {}", view.type_of(well).name, shown_number(well)),
            diagnosis.tone,
            {present::site_name(view, well.id), diagnosis.title, format_rate(net), local_count(well.produced.barrels()),
             local_money(Money::from(profit))},
            {static_cast<double>(shown_number(well)),
             16.0 * static_cast<double>(diagnosis.tone) + static_cast<double>(well.state), net, well.produced.barrels(),
             profit}};
}

void draw_titles(const Hud& hud, Rect row) {
    HudMemory& memory = hud.memory;
    const float width = row.w;
    for (std::size_t i = 0; i < well_columns.size(); ++i) {
        const Column& column = well_columns.at(i);
        const Icon arrow = memory.wells_descend ? Icon::down : Icon::up;
        if (button(hud.canvas, row.cut_left(width * column.width).inset(1, 0),
                   {.label = tr(column.title),
                    .icon = i == memory.well_order ? arrow : Icon::none,
                    .tip = tr(column.tip),
                    .name = column.title})) {
            memory.wells_descend = i == memory.well_order ? !memory.wells_descend : i > 0;
            memory.well_order = i;
        }
    }
}

void draw_well_row(const Hud& hud, Rect row, float width, const WellRow& well) {
    Canvas& canvas = hud.canvas;
    const Touch touch = canvas.touch(row, well.control);
    if (touch.clicked) {
        hud.desk.visit(hud.view, well.id);
    }
    canvas.fill(row, colour::sunken);
    canvas.fill(row, faded(colour::brass, well.id == hud.desk.selected ? 0.6F : 0.3F * touch.glow));
    for (std::size_t i = 0; i < well_columns.size(); ++i) {
        Rect cell = row.cut_left(width * well_columns.at(i).width).inset(4, 0);
        if (i == 1) {
            lead_icon(canvas, cell, icon_of(well.tone), colour_of(well.tone));
        }
        canvas.text(
            cell, well.cells.at(i),
            {Face::small, well.ranks.at(i) <= -0.05 ? colour::bad : colour::text, i < 2 ? Align::left : Align::right});
    }
}

} // namespace

void draw_well_table(const Hud& hud, Rect room) {
    std::vector<WellRow> wells;
    std::vector<SiteId> shown;
    for (const Well& well : hud.view.company.wells) {
        if (present::passes(hud.view, well, hud.memory.well_list.filter)) {
            wells.push_back(row_of(hud.view, well));
            shown.push_back(well.id);
        }
    }
    Rect titles = room.cut_top(22, 3);
    tick_box(hud, titles, shown, "Tick all");
    titles.w -= 16;
    draw_titles(hud, titles);
    std::ranges::stable_sort(wells, {}, [&](const WellRow& well) {
        return well.ranks.at(hud.memory.well_order) * (hud.memory.wells_descend ? -1 : 1);
    });
    rows(hud.canvas, room, well_row_height, wells.size(), hud.memory.first_well, [&](Rect row, std::size_t i) {
        tick_box(hud, row, {&wells[i].id, 1}, "Tick " + wells[i].control);
        draw_well_row(hud, row, titles.w, wells[i]);
    });
}

} // namespace wildcatter::ui
