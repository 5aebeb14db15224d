#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/together/panels.hpp"

namespace wildcatter::ui {

using together::Seat;
using together::Taker;

std::string hold_up_of(const Party& party) {
    const together::Table& table = party.table;
    if (!party.seat) {
        return "";
    }
    const Seat& own = table.seats[*party.seat];
    if (own.taker == Taker::minder) {
        return tr("Catching up with the others…");
    }
    if (table.paused_by) {
        const Seat& pauser = table.seats[*table.paused_by];
        return tr("{0} has paused, for {1} at most. Anyone can resume.", pauser.name,
                  format_duration(pauser.pause_left));
    }
    if (table.waiting_for && table.waiting_for != party.seat) {
        return tr("Waiting for {0}…", table.seats[*table.waiting_for].name);
    }
    return "";
}

void draw_players(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    if (hud.party == nullptr) {
        placard(canvas, room, tr("The others have gone."));
        return;
    }
    canvas.text(heading, tr("It runs at the slowest speed that anyone has chosen."), {Face::small, colour::muted});
    Rect list = room.cut_left(std::min(230.0F, 0.42F * room.w), 10);
    for (const Seat& seat : hud.party->table.seats) {
        Rect row = list.cut_top(44, 3);
        canvas.fill(row, colour::sunken);
        row = row.inset(8, 3);
        draw_emblem(canvas, row.cut_left(16, 8).centre(), 7, hud.look, usual_paint(hud.look, seat.paint));
        canvas.text(row.cut_top(20), seat.name, {fitting_face(canvas, seat.name, row.w, {Face::strong, Face::small})});
        const char* bot = seat.taker == Taker::minder ? tr("Away: a bot minds it") : tr("A bot");
        canvas.text(row,
                    seat.taker == Taker::person ? tr("Speed {0}x, {1} of pause", together::speeds.at(seat.speed),
                                                     format_duration(seat.pause_left))
                                                : bot,
                    {Face::small, seat.taker == Taker::minder ? colour::bad : colour::muted});
    }
    draw_chat(canvas, room, hud.look, *hud.party, hud.memory.chat, hud.requests);
}

void draw_pending_marks(const Hud& hud) {
    const Rgba paint = faded(colour::chalk, 0.6F + 0.4F * hud.canvas.pulse());
    for (const Command& command : hud.desk.pending) {
        std::visit(
            [&](const auto& given) {
                if constexpr (requires { Place{given.x, given.z}; }) {
                    ring(hud, {given.x, given.z}, 24, paint);
                } else if constexpr (requires { drape(hud, given.path, paint, 3); }) {
                    drape(hud, given.path, paint, 3);
                }
            },
            command);
    }
}

} // namespace wildcatter::ui
