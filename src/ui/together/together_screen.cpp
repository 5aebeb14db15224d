#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "ui/together/panels.hpp"

namespace wildcatter::ui {
namespace {

void draw_found_game(const Menus& menus, Rect row, const together::FoundGame& game) {
    Canvas& canvas = menus.canvas;
    const together::Advert& advert = game.advert;
    canvas.fill(row, colour::raised);
    row = row.inset(8, 6);
    request_button(menus, row.cut_right(90, 8).inset(0, 3), request::Join{game.address},
                   {.label = advert.has_begun ? tr("Rejoin") : tr("Join"),
                    .icon = advert.has_password ? Icon::lock : Icon::none,
                    .tip = advert.has_password ? tr("Type its password above first.") : "",
                    .name = "Join " + game.address,
                    .primary = true});
    canvas.text(row.cut_top(20), advert.host.empty() ? tr("A server") : advert.host, {Face::strong});
    canvas.text(row, tr("{0} of {1} seats taken, at {2}", advert.people, advert.seats, game.address),
                {Face::small, colour::muted});
}

void draw_joining(const Menus& menus, Rect room) {
    Canvas& canvas = menus.canvas;
    PartyMemory& memory = menus.memory.party;
    canvas.text(room.cut_top(28, 4), tr("Join a match"), {Face::large, colour::accent});
    Rect row = room.cut_bottom(32, 4);
    const std::string refusal = memory.address.empty() ? tr("Type the host's address first.") : "";
    request_button(menus, row.cut_right(90, 6), request::Join{memory.address},
                   {.label = tr("Join"), .name = "Join", .refusal = refusal});
    if (canvas.edit(row, "Address", memory.address, 255) && refusal.empty()) {
        menus.requests.emplace_back(request::Join{memory.address});
    }
    canvas.text(room.cut_bottom(18, 6), tr("Or type the address that the host sees in their lobby"),
                {Face::small, colour::muted});
    canvas.fill(room, colour::sunken);
    const std::vector<together::FoundGame>& games = menus.facts.found_games;
    if (games.empty()) {
        placard(canvas, room.inset(20), tr("Looking for games on your local network…"));
    }
    rows(canvas, room.inset(4), 52, games.size(), menus.memory.first_row,
         [&](Rect one, std::size_t index) { draw_found_game(menus, one, games[index]); });
}

void draw_hosting(const Menus& menus, Rect room) {
    Canvas& canvas = menus.canvas;
    PartyMemory& memory = menus.memory.party;
    canvas.text(room.cut_top(28, 4), tr("Host a match"), {Face::large, colour::accent});
    canvas.edit(form_row(canvas, room, tr("Port"),
                         tr("Friends outside your network can reach it only if your router forwards this TCP port.")),
                "Port", memory.port, 5);
    if (button(canvas, room.cut_bottom(32, 6),
               {.label = tr("Host a saved match"),
                .icon = Icon::folder,
                .tip = tr("Every player's game saves the match, so anyone can host the rest of it."),
                .name = "Host a saved match"})) {
        menus.memory.open(Screen::load);
        memory.hosts_a_save = true;
    }
    request_button(menus, room.cut_bottom(42, 8), request::Host{},
                   {.label = tr("Host a new match"), .icon = Icon::derrick, .name = "Host", .primary = true});
    if (menus.look != nullptr) {
        draw_postcard(canvas, room, *menus.look, "", 1);
    }
}

} // namespace

void draw_together(const Menus& menus, Rect heading, Rect room) {
    Canvas& canvas = menus.canvas;
    menus.memory.party.hosts_a_save = false;
    canvas.text(heading, tr("Two to four people, over the same oil"), {Face::body, colour::muted});
    Rect top = room.cut_top(42, 4);
    Rect right = top.cut_right(320, 24);
    canvas.edit(form_row(canvas, top, tr("Company")), "Company", menus.memory.draft.company,
                together::max_player_name_bytes);
    canvas.edit(
        form_row(canvas, right, tr("Password"), tr("A host may set one. Whoever joins must then type the same.")),
        "Password", menus.memory.party.password, together::max_password_bytes);
    canvas.text(room.cut_bottom(22, 4), menus.facts.parting, {Face::body, colour::bad, Align::centre});
    draw_hosting(menus, room.cut_right(320, 24));
    draw_joining(menus, room);
}

void draw_cut_off(const Menus& menus, Rect /*heading*/, Rect room) {
    Canvas& canvas = menus.canvas;
    const Rect row = room.cut_bottom(40, 8);
    canvas.paragraph(room, menus.party != nullptr ? tr("Trying to reach the host again…") : menus.facts.parting,
                     {Face::strong}, 10);
    canvas.paragraph(room,
                     tr("The match is saved here. If the host is gone, one of you can host the rest of it, and the "
                        "others join that game. Bots mind the companies of anyone who is missing."));
    request_button(menus, row.column(0, 3, 6), request::Simple::host_the_rest,
                   {.label = tr("Host the rest"), .icon = Icon::derrick, .name = "Host the rest", .primary = true});
    request_button(menus, row.column(1, 3, 6), request::Simple::find_games,
                   {.label = tr("Join a game"), .icon = Icon::rivals, .name = "Join a game"});
    request_button(menus, row.column(2, 3, 6), request::Simple::title,
                   {.label = tr("Title menu"), .icon = Icon::home, .name = "Title menu"});
}

} // namespace wildcatter::ui
