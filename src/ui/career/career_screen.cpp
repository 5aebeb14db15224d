#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"

namespace wildcatter::ui {

namespace {

void draw_purse(const CareerScreen& screen, Rect& room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Firm& firm = view.firm();
    const Rect cash = room.cut_left(150, 10);
    canvas.tip(cash, tr("Your cash. It is kept from season to season."));
    canvas.text(cash, format_dollars(std::round(canvas.eased("career cash", firm.cash))),
                {Face::large, colour::accent});
    if (view.state.phase == Phase::over || view.is_last_visit()) {
        return;
    }
    const Dollars spare = view.spare_cash();
    figure(canvas, room.cut_left(112, 8).inset(0, 6), tr("Free to spend"), format_dollars(std::max(0.0, spare)),
           tr("What is left once you have a lease, and a stake of {0} to drill it with. Spend more, and you drill with "
              "less.",
              format_dollars(view.full_stake())),
           spare < 0 ? colour::bad : colour::text);
    if (firm.debt > 0) {
        figure(canvas, room.cut_left(92, 8).inset(0, 6), tr("Debt"), format_dollars(firm.debt), "", colour::bad);
    }
}

void draw_career_bar(const CareerScreen& screen, Rect rect) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Canvas::Panel panel(canvas, "Career bar", rect);
    const Canvas::Over ink(canvas, Backing::ink);
    bar(canvas, rect);
    Rect room = rect.inset(12, 0);
    if (button(canvas, room.cut_right(32, 14).inset(0, 7),
               {.icon = Icon::menu, .tip = tr("Menu  [Esc]"), .name = "Menu"})) {
        screen.requests.emplace_back(request::Simple::menu);
    }
    canvas.text(room.cut_left(190, 10),
                view.state.phase == Phase::town
                    ? tr("After season {0} of {1}", view.state.season, view.rules.last_season())
                    : tr("Season {0} of {1}", view.state.season, view.rules.last_season()),
                {Face::strong});
    draw_purse(screen, room);
    Rect control = room.cut_right(std::min(room.w, 330.0F)).inset(0, 5);
    canvas.tip(control, tr("Whoever holds the most of the railway's shares after the last season wins."));
    canvas.text(control.cut_top(18, 4),
                tr("The railway: you hold {0} of {1} shares", view.firm().shares, view.rules.shares_from(1)),
                {Face::small, colour::muted});
    draw_control(screen, control.cut_top(9));
}

} // namespace

Rgba paint_of(const CareerScreen& screen, CompanyId company) {
    return {screen.look.palettes.at("").paint_of(company).srgb, 1};
}

void draw_portrait(const CareerScreen& screen, Rect rect, const present::Speech& speaker) {
    screen.canvas.fill(rect, speaker.company ? paint_of(screen, *speaker.company) : colour::walnut);
    rect = rect.inset(2);
    const int side = static_cast<int>(std::lround(rect.h * screen.canvas.scale()));
    screen.canvas.picture(rect, fmt::format("portrait {} {} {}", speaker.sitter, static_cast<int>(speaker.mood), side),
                          [&] { return screen.look.portraits.paint(speaker.sitter, speaker.mood, side); });
    if (speaker.company) {
        const float radius = std::clamp(0.11F * rect.h, 4.5F, 9.0F);
        screen.canvas.disc(rect.at(1, 1) - 0.8F * radius, 1.5F * radius, colour::chalk);
        draw_emblem(screen.canvas, rect.at(1, 1) - 0.8F * radius, radius, screen.look,
                    paint_of(screen, *speaker.company));
    }
}

void draw_speech(const CareerScreen& screen, Rect row, const present::Speech& speech, Face face) {
    Canvas& canvas = screen.canvas;
    draw_portrait(screen, row.cut_left(row.h, 12), speech);
    Rect names = row.cut_top(20, 2);
    names.cut_left(canvas.text(names, speech.name,
                               {Face::strong, speech.company ? paint_of(screen, *speech.company) : colour::accent}),
                   10);
    if (canvas.width(speech.of, Face::small) <= names.w) {
        canvas.text(names, speech.of, {Face::small, colour::muted});
    }
    canvas.paragraph(row, speech.text, {canvas.height(speech.text, face, row.w) <= row.h + 2 ? face : Face::small});
}

void step_button(const CareerScreen& screen, Rect rect, const CareerStep& step, Button button) {
    const Quote quoted = quote(screen.view, step);
    button.label = with_price(button.label, quoted.cost);
    button.refusal = tr(quoted.reason);
    if (quoted.allowed() && quoted.cost > Money{} && quoted.cost.dollars() > screen.view.spare_cash() &&
        screen.view.state.phase == Phase::town) {
        button.tip = sentences({button.tip, tr("This eats into next season's stake.")}, "\n");
        button.icon = Icon::warning;
        button.primary = false;
    }
    if (ui::button(screen.canvas, rect, button)) {
        screen.requests.emplace_back(request::Step{step});
    }
}

void draw_control(const CareerScreen& screen, Rect bar) {
    const float per_share = bar.w / static_cast<float>(std::max(1, screen.view.rules.shares_from(1)));
    screen.canvas.fill(bar, colour::edge);
    for (CompanyId company = 0; company < career_companies; ++company) {
        const Rect held = bar.cut_left(per_share * static_cast<float>(screen.view.state.firms[company].shares));
        screen.canvas.fill(held, paint_of(screen, company));
        if (held.w > 14) {
            draw_emblem(screen.canvas, held.centre(), 4.5F, screen.look, paint_of(screen, company));
        }
    }
}

void draw_career(const CareerScreen& screen) {
    CareerMemory& memory = screen.memory;
    Rect room = screen.canvas.screen();
    const Phase phase = screen.view.state.phase;
    if (phase == Phase::lease) {
        // The first season has no auction to tell its story before.
        if (!memory.has_heard_story && screen.view.state.season == 1 && screen.game.tick == 0) {
            memory.has_heard_story = draw_story_card(screen, room);
        } else {
            memory.has_begun = draw_terms_card(screen, room);
        }
        return;
    }
    draw_career_bar(screen, room.cut_top(44));
    if (phase == Phase::auction && !memory.has_heard_story) {
        memory.has_heard_story = draw_story_card(screen, room);
    } else if (phase == Phase::auction) {
        draw_land_auction(screen, room);
    } else if (phase == Phase::town) {
        draw_town(screen, room.inset(career_gutter));
    } else if (phase == Phase::over) {
        draw_ending(screen, room);
    }
}

} // namespace wildcatter::ui
