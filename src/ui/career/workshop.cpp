#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"

namespace wildcatter::ui {

namespace {

enum class Shelf : std::uint8_t { on_sale, to_come, owned };

Shelf shelf_of(const CareerView& view, const Perk& upgrade) {
    if (view.firm().has(upgrade.id)) {
        return Shelf::owned;
    }
    return upgrade.from <= view.coming_season() && view.firm().has(upgrade.needs) ? Shelf::on_sale : Shelf::to_come;
}

std::string when_it_comes(const CareerView& view, const Perk& upgrade) {
    const Perk* needed = find_id(view.rules.upgrades, upgrade.needs);
    return upgrade.from > view.coming_season() || needed == nullptr ? tr("After season {0}", upgrade.from - 1)
                                                                    : tr("Needs {0}", tr(needed->name));
}

/// Of the equipment that an upgrade opens, if it opens any.
std::string price_on_a_lease(const Catalogue& catalogue, const Perk& upgrade) {
    std::string sentence;
    for_each_field(catalogue, [&](std::string_view, const auto& types) {
        if (const auto* type = upgrade.opens.empty() ? nullptr : find_id(types, upgrade.opens.front())) {
            sentence = tr("Each costs {0} on a lease.", format_dollars(type->cost));
        }
    });
    return sentence;
}

std::string what_it_must_earn(const CareerView& view, const Perk& upgrade) {
    const int seasons = std::max(1, view.rules.last_season() - view.state.season);
    const Money cost = quote(view, career_step::BuyUpgrade{upgrade.id}).cost;
    return sentences({tr("To repay itself it must earn {0} more in each season that is left.",
                         format_dollars(cost.dollars() / seasons)),
                      view.firm().seasons.empty()
                          ? ""
                          : tr("Your last season made {0}.", format_dollars(view.firm().seasons.back().profit()))},
                     "\n");
}

void draw_upgrade(const CareerScreen& screen, Rect rect, const Perk& upgrade) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Shelf shelf = shelf_of(view, upgrade);
    canvas.fill(rect, shelf == Shelf::to_come ? colour::panel : colour::sunken);
    canvas.frame(rect, colour::edge);
    Rect room = rect.inset(10, 7);
    draw_still_life(canvas, room.cut_left(64, 10), screen.look, upgrade.id, paint_of(screen, view.self));
    Rect row = room.cut_top(30, 3);
    if (shelf == Shelf::on_sale) {
        step_button(screen, row.cut_right(104, 6), career_step::BuyUpgrade{upgrade.id},
                    {.label = tr("Buy"),
                     .tip = what_it_must_earn(view, upgrade),
                     .name = "Buy " + upgrade.id,
                     .primary = true});
    } else {
        row.cut_right(canvas.text(row, shelf == Shelf::owned ? tr("Yours") : when_it_comes(view, upgrade),
                                  {Face::small, shelf == Shelf::owned ? colour::good : colour::muted, Align::right}),
                      6);
    }
    canvas.text(row, tr(upgrade.name),
                {fitting_face(canvas, tr(upgrade.name), row.w, {Face::strong, Face::small}),
                 shelf == Shelf::to_come ? colour::muted : colour::text});
    canvas.paragraph(room, sentences({tr(upgrade.blurb), price_on_a_lease(screen.game.catalogue, upgrade)}),
                     {Face::small, colour::muted});
}

} // namespace

void draw_workshop(const CareerScreen& screen, Rect room) {
    CareerMemory& memory = screen.memory;
    const CareerView& view = screen.view;
    if (const auto tab = choice(screen.canvas, room.cut_top(32, 12).cut_right(240),
                                {tr_later("On sale"), tr_later("Yours")}, memory.workshop_tab)) {
        memory.workshop_tab = *tab;
        memory.first_upgrade = 0;
    }
    // What is bought keeps its place on the first shelf until the player leaves, so that no button moves under the
    // mouse.
    std::vector<const Perk*> shown;
    for (const Perk& upgrade : view.rules.upgrades) {
        if (shelf_of(view, upgrade) == Shelf::on_sale) {
            memory.on_sale.insert(upgrade.id);
        }
        if (memory.workshop_tab == 0 ? memory.on_sale.contains(upgrade.id) || shelf_of(view, upgrade) == Shelf::to_come
                                     : shelf_of(view, upgrade) == Shelf::owned) {
            shown.push_back(&upgrade);
        }
    }
    std::ranges::stable_sort(shown, {}, [&](const Perk* upgrade) {
        return std::pair(memory.on_sale.contains(upgrade->id) ? 0 : upgrade->from, upgrade->cost);
    });
    if (shown.empty()) {
        placard(screen.canvas, room, tr("Nothing on this shelf."));
    }
    rows(screen.canvas, room, 104, (shown.size() + 1) / 2, memory.first_upgrade, [&](Rect row, std::size_t index) {
        for (std::size_t column = 0; column < 2 && 2 * index + column < shown.size(); ++column) {
            draw_upgrade(screen, row.column(column, 2, 4), *shown[2 * index + column]);
        }
    });
}

} // namespace wildcatter::ui
