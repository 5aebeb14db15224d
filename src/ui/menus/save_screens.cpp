#include "io/platform/platform.hpp"
#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/io/errors.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <fmt/chrono.h>

namespace wildcatter::ui {

namespace {

io::ColourImage thumbnail_of(const Listing& listing) {
    try {
        return io::decode_colour_png(listing.thumbnail);
    } catch (const io::InputError&) {
        // The game in the file is whole, so a bad picture only leaves a gap.
        return io::ColourImage::blank(1, 1);
    }
}

void describe(Canvas& canvas, Rect room, const Listing& listing, Icon stand_in, bool names_world) {
    const Rect frame = room.cut_left(room.h * 16 / 9, 12);
    canvas.fill(frame, colour::panel);
    canvas.icon(frame.centre(), listing.fault.empty() ? stand_in : Icon::warning,
                listing.fault.empty() ? colour::muted : colour::bad, Face::large_icon);
    if (!listing.thumbnail.empty()) {
        canvas.picture(frame, fmt::format("{} {}", listing.path.string(), listing.written.time_since_epoch().count()),
                       [&] { return thumbnail_of(listing); });
    }
    canvas.text(room.cut_top(24), listing.name, {Face::strong});
    canvas.text(room.cut_bottom(22),
                listing.world.empty() || !names_world ? format_date(listing.written)
                                                      : format_date(listing.written) + "   " + world_of(listing),
                {Face::small, colour::muted});
    if (!listing.fault.empty()) {
        canvas.tip(room, listing.fault);
        canvas.text(room, listing.fault, {Face::small, colour::bad});
        return;
    }
    const Summary& summary = listing.summary;
    const std::string oil = present::in_barrels(summary.score);
    const std::string time = format_duration(summary.played);
    const std::array results{tr("{0} sold in {1}, by {2}", oil, time, summary.company),
                             tr("{0} sold in {1}, won, by {2}", oil, time, summary.company),
                             tr("{0} sold in {1}, lost, by {2}", oil, time, summary.company)};
    canvas.text(room, results.at(static_cast<std::size_t>(summary.outcome)), {Face::small});
}

void draw_listings(const Menus& menus, Rect room, const std::vector<const Listing*>& listings, bool names_worlds,
                   const std::function<void(Rect, const Listing&)>& draw_button) {
    rows(menus.canvas, room, 86, listings.size(), menus.memory.first_file, [&](Rect row, std::size_t i) {
        const Listing& listing = *listings[i];
        menus.canvas.fill(row, colour::sunken);
        row = row.inset(8);
        delete_button(menus, row.cut_right(52, 6).inset(0, 17), listing.path, listing.name);
        draw_button(row.cut_right(names_worlds ? 100 : 76, 10).inset(0, 17), listing);
        describe(menus.canvas, row, listing, menus.memory.tab == 1 ? Icon::film : Icon::save, names_worlds);
    });
}

template <class Test>
std::vector<const Listing*> those_of(const std::vector<Listing>& listings, const Test& is_wanted) {
    std::vector<const Listing*> found;
    for (const Listing& listing : listings) {
        if (is_wanted(listing)) {
            found.push_back(&listing);
        }
    }
    return found;
}

/// The newest file of each game that is whole, or else its newest.
std::vector<const Listing*> games_among(const std::vector<Listing>& listings) {
    std::vector<const Listing*> games;
    for (const Listing& listing : listings) {
        const auto known = std::ranges::find(games, listing.game, &Listing::game);
        if (known == games.end()) {
            games.push_back(&listing);
        } else if (!(*known)->fault.empty() && listing.fault.empty()) {
            *known = &listing;
        }
    }
    return games;
}

/// Returns the game that is chosen.
GameId draw_games(const Menus& menus, Rect room, const std::vector<Listing>& listings) {
    MenuMemory& memory = menus.memory;
    const std::vector<const Listing*> games = games_among(listings);
    const GameId shown = memory.shown_game && std::ranges::count(games, *memory.shown_game, &Listing::game) > 0
                             ? *memory.shown_game
                             : games.front()->game;
    rows(menus.canvas, room, 62, games.size(), memory.first_row, [&](Rect row, std::size_t i) {
        const Listing& newest = *games[i];
        const bool selected = newest.game == shown;
        Rgba ink;
        if (button_face(menus.canvas, row, {.name = fmt::format("Game {}", i + 1), .selected = selected}, ink)) {
            memory.shown_game = newest.game;
            memory.first_file = 0;
        }
        row = row.inset(10, 5);
        menus.canvas.text(row.cut_top(19), newest.fault.empty() ? world_of(newest) : tr("Files that cannot be read"),
                          {Face::strong, ink});
        menus.canvas.text(row.cut_top(16), newest.summary.company, {Face::small, ink});
        menus.canvas.text(row, format_date(newest.written), {Face::small, selected ? ink : colour::muted});
        menus.canvas.text(row, newest.fault.empty() ? format_duration(newest.summary.played) : "",
                          {Face::small, selected ? ink : colour::muted, Align::right});
    });
    return shown;
}

} // namespace

std::string format_date(std::filesystem::file_time_type written) {
    const auto time =
        std::chrono::time_point_cast<std::chrono::system_clock::duration>(std::chrono::file_clock::to_sys(written));
    return fmt::format("{:%Y-%m-%d %H:%M}", io::platform::local_calendar(std::chrono::system_clock::to_time_t(time)));
}

void delete_button(const Menus& menus, Rect rect, const io::Path& file, const std::string& name) {
    io::Path& condemned = menus.memory.condemned;
    const bool asked = condemned == file;
    if (asked && !rect.contains(menus.canvas.mouse())) {
        condemned.clear();
    }
    if (button(menus.canvas, rect,
               {.label = asked ? tr("Sure?") : "",
                .icon = asked ? Icon::none : Icon::trash,
                .tip = tr("Delete this file"),
                .name = "Delete " + name,
                .selected = asked})) {
        condemned = asked ? io::Path() : file;
        if (asked) {
            menus.requests.emplace_back(request::Erase{file});
        }
    }
}

float load_height(const Menus& menus, float /*width*/) {
    const auto& listings = menus.memory.tab == 1 ? menus.facts.replays : menus.facts.saves;
    return !listings || listings->empty() ? 460
                                          : 22 + 89 * static_cast<float>(std::max<std::size_t>(2, listings->size()));
}

float save_height(const Menus& menus, float /*width*/) {
    const auto named = menus.facts.saves ? std::ranges::count(*menus.facts.saves, false, &Listing::is_automatic) : 0;
    return 160 + 89 * static_cast<float>(named);
}

void draw_load(const Menus& menus, Rect heading, Rect room) {
    draw_tabs(menus, heading, {tr_later("Saves"), tr_later("Replays")});
    const bool replays = menus.memory.tab == 1;
    const std::optional<std::vector<Listing>>& listings = replays ? menus.facts.replays : menus.facts.saves;
    if (!listings) {
        placard(menus.canvas, room, tr("Reading…"));
        return;
    }
    if (listings->empty()) {
        draw_empty_list(
            menus, room, "cable",
            tr("Nothing here yet. Games are saved and recorded as you play. Careers are kept under Career."));
        return;
    }
    menus.canvas.text(room.cut_bottom(16, 6),
                      replays
                          ? tr("Each game keeps its own last three recordings, and always its newest.")
                          : tr("Each game keeps its own quicksave and last three autosaves, and always its newest."),
                      {Face::small, colour::muted});
    const GameId game = draw_games(menus, room.cut_left(270, 14), *listings);
    draw_listings(
        menus, room, those_of(*listings, [&](const Listing& listing) { return listing.game == game; }), false,
        [&](Rect rect, const Listing& listing) {
            std::pair<std::string, Request> use{tr_later("Load"), request::Load{listing.path}};
            if (replays) {
                use = {tr_later("Watch"), request::Watch{listing.path}};
            } else if (menus.memory.party.hosts_a_save) {
                use = {tr_later("Host"), request::Host{listing.path}};
            }
            const auto& [verb, request] = use;
            request_button(
                menus, rect, request,
                {.label = tr(verb), .name = verb + " " + listing.name, .refusal = listing.fault, .primary = true});
        });
}

void draw_save(const Menus& menus, Rect /*heading*/, Rect room) {
    std::string& name = menus.memory.save_name;
    const std::vector<const Listing*> named =
        menus.facts.saves ? those_of(*menus.facts.saves, [](const Listing& listing) { return !listing.is_automatic; })
                          : std::vector<const Listing*>{};
    const bool exists = std::ranges::count(named, name, &Listing::name) > 0;
    Rect about = room.cut_top(104, 10);
    if (const Rect picture = about.cut_left(170, 16); menus.look != nullptr) {
        draw_postcard(menus.canvas, picture, *menus.look, menus.view.briefing.palette, 0);
    }
    const Company& company = menus.view.company;
    menus.canvas.text(about.cut_top(40), menus.view.rivals.name(menus.view.self), {Face::large, colour::accent});
    menus.canvas.text(about.cut_top(22), tr("{0} in cash and {1} sold, after {2}", local_money(company.cash),
                                            present::in_barrels(company.oil.sold.barrels()),
                                            format_duration(to_seconds(menus.view.tick))));
    menus.canvas.text(about.cut_top(22), tr("A save with a name is kept until you delete it."),
                      {Face::small, colour::muted});
    Rect row = form_row(menus.canvas, room, tr("Name"));
    const bool pressed = button(menus.canvas, row.cut_right(130, 8),
                                {.label = exists ? tr("Overwrite") : tr("Save"),
                                 .icon = Icon::save,
                                 .name = "Save now",
                                 .refusal = name.empty() ? tr("Type a name.") : "",
                                 .primary = true});
    if ((menus.canvas.edit(row, "Name", name, max_save_name_bytes) || pressed) && !name.empty()) {
        menus.requests.emplace_back(request::Store{name});
    }
    room.cut_top(4);
    draw_listings(menus, room, named, true, [&](Rect rect, const Listing& listing) {
        if (button(menus.canvas, rect,
                   {.label = tr("Use name"), .name = "Use " + listing.name, .selected = listing.name == name})) {
            name = listing.name;
        }
    });
}

void draw_name_taken(const Menus& menus, Rect /*heading*/, Rect room) {
    const NameClash& clash = menus.facts.clash;
    const Rect buttons = room.cut_bottom(40, 12);
    for (const auto& [caption, listing] : {std::pair(tr("The save that is there"), &clash.stored),
                                           {tr("The game that you are playing"), &clash.current}}) {
        menus.canvas.text(room.cut_top(20, 4), caption, {Face::body, colour::muted});
        const Rect row = room.cut_top(86, 12);
        menus.canvas.fill(row, colour::sunken);
        describe(menus.canvas, row.inset(8), *listing, Icon::save, true);
    }
    request_button(menus, buttons.column(0, 3, 6), request::Store{clash.free_name},
                   {.label = tr("Keep both"),
                    .tip = tr("Save this game as {0}", clash.free_name),
                    .name = "Keep both",
                    .primary = true});
    request_button(menus, buttons.column(1, 3, 6), request::Store{clash.stored.name, true},
                   {.label = tr("Replace it"), .tip = tr("The other game's save is lost."), .name = "Replace it"});
    if (button(menus.canvas, buttons.column(2, 3, 6), {.label = tr("Cancel"), .name = "Cancel"})) {
        menus.memory.back();
    }
}

void draw_unsaved(const Menus& menus, Rect /*heading*/, Rect room) {
    const Rect buttons = room.cut_bottom(40, 12);
    menus.canvas.paragraph(room,
                           tr("It is still open, and nothing is lost yet. Make room on the disk, or put right what is "
                              "named here, and try again."),
                           {}, 10);
    menus.canvas.paragraph(room, menus.facts.save_failure, {Face::small, colour::bad});
    request_button(menus, buttons.column(0, 3, 6), request::Simple::retry_leaving,
                   {.label = tr("Try again"), .icon = Icon::save, .name = "Try again", .primary = true});
    if (button(menus.canvas, buttons.column(1, 3, 6), {.label = tr("Stay"), .name = "Stay"})) {
        menus.memory.back();
    }
    request_button(
        menus, buttons.column(2, 3, 6), request::Simple::leave_unsaved,
        {.label = tr("Leave unsaved"), .tip = tr("All since the last save is lost."), .name = "Leave unsaved"});
}

} // namespace wildcatter::ui
