#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "ui/together/panels.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {
namespace {

using together::Seat;
using together::Taker;

together::Choose choice_of(const Seat& seat) {
    return {"", seat.paint, seat.is_ready};
}

void draw_paints(const Menus& menus, Rect row, const Seat& own) {
    const std::vector<Seat>& seats = menus.party->table.seats;
    for (std::uint32_t paint = 0; paint < together::most_seats; ++paint) {
        const Rect cell = row.column(paint, together::most_seats, 3);
        const auto wearer = std::ranges::find(seats, paint, &Seat::paint);
        const bool is_taken = wearer != seats.end() && wearer->taker == Taker::person && paint != own.paint;
        Rgba ink;
        if (button_face(menus.canvas, cell,
                        {.tip = tr("Your colour and emblem"),
                         .name = fmt::format("Colour {}", paint + 1),
                         .refusal = is_taken ? tr("{0} has this colour.", wearer->name) : "",
                         .selected = paint == own.paint},
                        ink)) {
            menus.requests.emplace_back(request::Ask{together::Choose{"", paint, own.is_ready}});
        }
        draw_emblem(menus.canvas, cell.centre(), is_taken ? 4 : 8, *menus.look, usual_paint(*menus.look, paint));
    }
}

void draw_lobby_seat(const Menus& menus, Rect row, CompanyId index) {
    Canvas& canvas = menus.canvas;
    const Party& party = *menus.party;
    const Seat& seat = party.table.seats[index];
    const bool is_saved = party.table.offering.played.has_value();
    canvas.fill(row, index == party.seat ? colour::raised : colour::sunken);
    row = row.inset(10, 6);
    draw_emblem(canvas, row.cut_left(22, 10).centre(), 9, *menus.look, usual_paint(*menus.look, seat.paint));
    Rect state = row.cut_right(150, 8);
    if (seat.taker == Taker::person) {
        lead_icon(canvas, state, seat.is_ready ? Icon::check : Icon::clock,
                  seat.is_ready ? colour::good : colour::muted);
        canvas.text(state, seat.is_ready ? tr("Ready") : tr("Not ready"),
                    {Face::body, seat.is_ready ? colour::good : colour::muted});
    } else if (seat.taker == Taker::nobody && is_saved) {
        request_button(menus, state, request::Ask{together::Choose{"", seat.paint, party.is_host}},
                       {.label = tr("Play this one"),
                        .tip = tr("If nobody does, a bot minds it."),
                        .name = fmt::format("Take seat {}", index + 1)});
    } else {
        canvas.text(state, tr("A bot plays it"), {Face::body, colour::muted});
    }
    if (index == party.seat && !is_saved) {
        draw_paints(menus, row.cut_right(140, 8), seat);
        canvas.edit(row, "Your name", menus.memory.party.name, together::max_player_name_bytes);
    } else {
        const bool is_open = seat.taker == Taker::nobody && !is_saved;
        canvas.text(row, is_open ? tr("An open seat") : seat.name,
                    {is_open ? Face::body : Face::strong, is_open ? colour::muted : colour::text});
    }
}

void draw_offering(const Menus& menus, Rect room) {
    Canvas& canvas = menus.canvas;
    const together::Offering& offering = menus.party->table.offering;
    if (menus.party->is_host && !offering.played) {
        screen_button(menus, room.cut_bottom(32, 8), Screen::new_game,
                      {.label = tr("Change the match"), .icon = Icon::cog, .name = "Change the match"});
        draw_preview(menus, Rect::around(room.cut_top(200, 8).centre(), {200, 200}), menus.memory.draft);
    } else {
        draw_postcard(canvas, room.cut_top(200, 8), *menus.look, "", 1);
    }
    const auto line = [&](const char* what, const std::string& value) {
        Rect row = room.cut_top(22);
        row.cut_left(canvas.text(row, what, {Face::small, colour::muted}), 8);
        canvas.text(row, value, {Face::body, colour::text, Align::right});
    };
    line(tr("Rules"), tr(offering.title));
    line(tr("Map number"), std::to_string(offering.seed));
    line(tr("Length"), offering.minutes ? tr("{0} min", *offering.minutes) : tr("Endless"));
    if (offering.map && offering.difficulty) {
        line(tr("Size"),
             std::array{tr("Small map"), tr("Usual map"), tr("Large map")}.at(static_cast<std::size_t>(*offering.map)));
        line(tr("Difficulty"),
             std::array{tr("Easy"), tr("Normal"), tr("Hard")}.at(static_cast<std::size_t>(*offering.difficulty)));
    }
    if (offering.played) {
        line(tr("Goes on from"), format_duration(to_seconds(*offering.played)));
    }
}

void draw_way_in(const Menus& menus, Rect rect, const Seat& own) {
    const together::Table& table = menus.party->table;
    if (menus.party->is_host) {
        request_button(menus, rect, request::Simple::begin_match,
                       {.label = table.people() > 1 ? tr("Start") : tr("Start without guests"),
                        .icon = Icon::play,
                        .name = "Start",
                        .refusal = table.is_everyone_ready() ? "" : tr("Not everyone is ready."),
                        .primary = table.people() > 1});
        return;
    }
    together::Choose choice = choice_of(own);
    choice.is_ready = !own.is_ready;
    request_button(menus, rect, request::Ask{choice},
                   {.label = own.is_ready ? tr("Waiting for the host") : tr("I am ready"),
                    .icon = Icon::check,
                    .tip = own.is_ready ? tr("Press again if you are not ready after all.") : "",
                    .name = "Ready",
                    .primary = !own.is_ready,
                    .selected = own.is_ready});
}

} // namespace

void draw_lobby(const Menus& menus, Rect heading, Rect room) {
    Canvas& canvas = menus.canvas;
    if (menus.party == nullptr || menus.look == nullptr) {
        return;
    }
    const Party& party = *menus.party;
    if (!party.seat || party.table.has_begun) {
        placard(canvas, room, party.seat ? tr("Fetching the match…") : tr("Calling {0}…", party.address));
        return;
    }
    canvas.text(heading, party.is_host ? tr("The others join at {0}", party.address) : party.address,
                {Face::body, colour::muted});
    Rect side = room.cut_right(280, 24);
    draw_way_in(menus, side.cut_bottom(42, 6), party.table.seats[*party.seat]);
    draw_offering(menus, side);
    for (CompanyId seat = 0; seat < party.table.seats.size(); ++seat) {
        draw_lobby_seat(menus, room.cut_top(44, 4), seat);
    }
    room.cut_top(6);
    draw_chat(canvas, room, *menus.look, party, menus.memory.party.chat, menus.requests);
}

} // namespace wildcatter::ui
