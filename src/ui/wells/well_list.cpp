#include "present/text/tr.hpp"
#include "ui/wells/panels.hpp"

namespace wildcatter::ui {

namespace {

constexpr std::size_t wells_in_a_short_list = 6;

void draw_best_for_all(const Hud& hud, Rect rect) {
    std::vector<command::SetEnergy> changes;
    for (const Well& well : hud.view.company.wells) {
        const BarrelsPerSecond best = present::advised_energy(hud.view, well);
        if (well.is_producer() && !well.automatic && std::abs(best - well.manual_energy) > trickle) {
            changes.push_back({well.id, best});
        }
    }
    if (button(hud.canvas, rect,
               {.label = tr("Best fuel for all"),
                .icon = Icon::energy,
                .tip = tr("Gives every well that is set by hand its best amount of fuel."),
                .name = "Best for all",
                .refusal = changes.empty() ? tr("They are all at their best.")
                                           : tr(hud.desk.ask(hud.view, changes.front()).reason)})) {
        hud.desk.outbox.insert(hud.desk.outbox.end(), changes.begin(), changes.end());
    }
}

void draw_filters(const Hud& hud, Rect row) {
    WellListMemory& memory = hud.memory.well_list;
    if (const auto picked =
            choice(hud.canvas, row.cut_left(std::min(row.w - 76, 500.0F), 8),
                   {tr_later("All"), tr_later("In trouble"), tr_later("Worth upgrading"), tr_later("Spent")},
                   static_cast<std::size_t>(memory.filter))) {
        memory.filter = static_cast<present::WellFilter>(*picked);
        hud.memory.first_well = 0;
        memory.ticked.clear();
    }
    hud.canvas.text(row, memory.ticked.empty() ? "" : tr("{0} ticked", memory.ticked.size()),
                    {Face::small, colour::accent, Align::right});
}

} // namespace

void tick_box(const Hud& hud, Rect& row, std::span<const SiteId> wells, const std::string& name) {
    std::set<SiteId>& ticked = hud.memory.well_list.ticked;
    const Rect cell = row.cut_left(24, 2);
    const auto count = std::ranges::count_if(wells, [&](SiteId well) { return ticked.contains(well); });
    const bool is_whole = count > 0 && count == std::ssize(wells);
    const Touch touch = hud.canvas.touch(cell, name);
    const Rect box = Rect::around(cell.centre(), {16, 16});
    hud.canvas.fill(box, is_whole ? colour::brass : glm::mix(colour::raised, colour::brass, 0.4F * touch.glow));
    hud.canvas.frame(box, colour::walnut);
    if (is_whole) {
        hud.canvas.icon(box.centre(), Icon::check, colour::ink);
    } else if (count > 0) {
        hud.canvas.fill(box.inset(4), colour::accent);
    }
    for (const SiteId well : wells.first(touch.clicked ? wells.size() : 0)) {
        if (is_whole) {
            ticked.erase(well);
        } else {
            ticked.insert(well);
        }
    }
}

float well_list_height(const CompanyView& view) {
    const std::size_t wells = view.company.wells.size();
    const std::size_t rows =
        wells > wells_in_a_short_list ? present::summarise_fields(view, present::WellFilter::all).size() : wells;
    return 142 + (well_row_height + 3) * static_cast<float>(std::max(rows, std::clamp<std::size_t>(wells, 2, 5)));
}

void draw_well_list(const Hud& hud, Rect heading, Rect room) {
    const Company& company = hud.view.company;
    if (company.wells.empty()) {
        placard(hud.canvas, room, tr("No wells yet. Choose Rig to drill one."));
        return;
    }
    WellListMemory& memory = hud.memory.well_list;
    std::erase_if(memory.ticked, [&](SiteId well) { return find_id(company.wells, well) == nullptr; });
    const bool is_by_field = memory.is_by_field.value_or(company.wells.size() > wells_in_a_short_list);
    if (const auto picked = choice(hud.canvas, heading.cut_left(140, 8), {tr_later("By field"), tr_later("By well")},
                                   is_by_field ? 0 : 1)) {
        memory.is_by_field = *picked == 0;
        hud.memory.first_well = 0;
    }
    draw_best_for_all(hud, heading.cut_right(140, 6));
    hud.canvas.text(heading, tr("{0} in all", format_rate(company.net_production())), {Face::small, colour::muted});
    draw_filters(hud, room.cut_top(22, 4));
    if (const Rect foot = room.cut_bottom(28, 5); memory.ticked.empty()) {
        hud.canvas.text(foot, tr("Click a row to go there. Tick several to act on them at once."),
                        {Face::small, colour::muted, Align::centre});
    } else {
        draw_chores(hud, foot);
    }
    (is_by_field ? draw_field_table : draw_well_table)(hud, room);
}

} // namespace wildcatter::ui
