#include "present/text/tr.hpp"
#include "ui/wells/panels.hpp"

namespace wildcatter::ui {

namespace {

using FieldCells = std::array<std::string, 6>;

/// Each column's share of the row.
constexpr std::array<float, 6> field_widths{0.25F, 0.08F, 0.14F, 0.12F, 0.12F, 0.29F};

void draw_field_cells(Canvas& canvas, Rect row, const FieldCells& cells, Rgba ink, Rgba last_ink) {
    const float width = row.w;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool is_last = index + 1 == cells.size();
        Rect cell = row.cut_left(width * field_widths.at(index));
        cell.cut_left(is_last ? 22 : 0);
        canvas.text(cell, cells.at(index),
                    {Face::small, is_last ? last_ink : ink, index == 0 || is_last ? Align::left : Align::right});
    }
}

FieldCells cells_of(const CompanyView& view, const present::FieldSummary& field) {
    const std::string wells = std::to_string(field.wells.size());
    if (field.id == FindId{}) {
        return {tr("On no field"), wells};
    }
    const std::string others =
        field.drainer ? fmt::format("{}, {}", view.rivals.name(*field.drainer), local_count(std::ceil(field.others)))
                      : format_rate(field.others);
    return {tr("Field {0}, {1}", number_of(field.id), local_metres(field.depth)),
            wells,
            format_rate(field.net),
            local_count(field.oil_left),
            field.time_left ? format_duration(*field.time_left) : tr("Hours"),
            field.others > 0 ? others : ""};
}

/// A row of drops, the longest for the richest field.
void draw_barrels_left(Canvas& canvas, Rect cell, double share) {
    constexpr float pitch = 11;
    canvas.tip(cell, tr("The oil left, beside that of your richest field."));
    const int drops = static_cast<int>(std::ceil(share * std::floor(cell.w / pitch)));
    for (int drop = 0; drop < drops; ++drop) {
        canvas.icon(cell.cut_left(pitch).centre(), Icon::oil, colour::ink);
    }
}

void draw_field_row(const Hud& hud, Rect row, float width, const present::FieldSummary& field, Barrels richest) {
    const std::string name = fmt::format("Field {}", number_of(field.id));
    tick_box(hud, row, field.wells, "Tick " + name);
    const Touch touch = hud.canvas.touch(row, name);
    const auto selected = std::ranges::find(field.wells, hud.desk.selected.value_or(SiteId{}));
    if (touch.clicked) {
        // Each click goes on to the field's next well.
        const auto next = selected == field.wells.end() ? 0 : selected - field.wells.begin() + 1;
        hud.desk.visit(hud.view, field.wells[next % field.wells.size()]);
    }
    hud.canvas.fill(row, colour::sunken);
    hud.canvas.fill(row, faded(colour::brass, selected != field.wells.end() ? 0.6F : 0.3F * touch.glow));
    row.w = width;
    if (const Rect mark = row.cut_left(22); field.needs_attention) {
        hud.canvas.icon(mark.centre(), Icon::warning, colour::accent);
        hud.canvas.tip(row, tr("A well here needs you. Click to see why."));
    } else {
        draw_still_life(hud, mark.inset(1),
                        hud.view.type_of(*find_id(hud.view.company.wells, field.wells.front())).kind());
    }
    draw_field_cells(hud.canvas, row, cells_of(hud.view, field), colour::text, paint_of(hud, field.drainer));
    if (field.others <= 0 && field.id != FindId{}) {
        draw_barrels_left(hud.canvas, row.cut_right(row.w * field_widths.back() - 22), field.oil_left / richest);
    }
}

} // namespace

void draw_field_table(const Hud& hud, Rect room) {
    const std::vector<present::FieldSummary> fields = present::summarise_fields(hud.view, hud.memory.well_list.filter);
    std::vector<SiteId> shown;
    Barrels richest = 1;
    bool is_drained = false;
    for (const present::FieldSummary& field : fields) {
        richest = std::max(richest, field.oil_left);
        is_drained = is_drained || field.others > 0;
        shown.insert(shown.end(), field.wells.begin(), field.wells.end());
    }
    Rect titles = room.cut_top(22, 3);
    tick_box(hud, titles, shown, "Tick all");
    titles.w -= 16;
    const float width = titles.w;
    titles.cut_left(22);
    hud.canvas.tip(titles, tr("Time left is how long until a field is nearly spent. The "
                              "drops show each field's oil beside that of your richest."));
    draw_field_cells(hud.canvas, titles,
                     {tr("Field"), tr_in("how many, over a narrow column", "Wells"), tr("You keep"), tr("Oil left"),
                      tr("Time left"), is_drained ? tr("Rivals take") : tr_in("of a field", "Size")},
                     colour::muted, colour::muted);
    rows(hud.canvas, room, well_row_height, fields.size(), hud.memory.first_well,
         [&](Rect row, std::size_t index) { draw_field_row(hud, row, width, fields[index], richest); });
}

} // namespace wildcatter::ui
