#include "screens.hpp"
#include "wildcatter/io/errors.hpp"

#include <fmt/chrono.h>

namespace wildcatter::ui {

namespace {

std::string date_of(const Listing& listing) {
    const auto time = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
        std::chrono::file_clock::to_sys(listing.written));
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

io::ColourImage thumbnail_of(const Listing& listing) {
    try {
        return io::decode_colour_png(listing.thumbnail);
    } catch (const io::InputError&) {
        // The game in the file is whole, so a bad picture only leaves a gap.
        return io::ColourImage::blank(1, 1);
    }
}

void describe(Canvas& canvas, Rect room, const Listing& listing, Icon stand_in) {
    const Rect frame = room.cut_left(room.h * 16 / 9, 12);
    canvas.fill(frame, colour::panel);
    canvas.icon(frame.centre(), listing.fault.empty() ? stand_in : Icon::warning,
                listing.fault.empty() ? colour::muted : colour::bad, Face::large_icon);
    if (!listing.thumbnail.empty()) {
        canvas.picture(frame, fmt::format("{} {}", listing.path.string(), listing.written.time_since_epoch().count()),
                       [&] { return thumbnail_of(listing); });
    }
    canvas.text(room.cut_top(24), listing.name, {Face::strong});
    canvas.text(room.cut_bottom(22), date_of(listing), {Face::small, colour::muted});
    if (!listing.fault.empty()) {
        canvas.tip(room, listing.fault);
        canvas.text(room, listing.fault, {Face::small, colour::bad});
        return;
    }
    const Summary& summary = listing.summary;
    const char* ending = std::array{"", ", won", ", lost"}.at(static_cast<std::size_t>(summary.outcome));
    canvas.text(room,
                fmt::format("{} sold in {}{}, by {}", format_barrels(summary.score), format_duration(summary.played),
                            ending, summary.company),
                {Face::small});
}

void delete_button(const Menus& menus, Rect rect, const Listing& listing) {
    io::Path& condemned = menus.memory.condemned;
    const bool asked = condemned == listing.path;
    if (asked && !rect.contains(menus.canvas.mouse())) {
        condemned.clear();
    }
    if (button(menus.canvas, rect,
               {.label = asked ? "Sure?" : "",
                .icon = asked ? Icon::none : Icon::trash,
                .tip = "Delete this file",
                .name = "Delete " + listing.name,
                .selected = asked})) {
        condemned = asked ? io::Path() : listing.path;
        if (asked) {
            menus.requests.emplace_back(request::Erase{listing.path});
        }
    }
}

void draw_listings(const Menus& menus, Rect room, const std::optional<std::vector<Listing>>& listings, Icon icon,
                   const std::function<void(Rect, const Listing&)>& draw_button) {
    if (!listings || listings->empty()) {
        placard(menus.canvas, room,
                listings ? "Nothing here yet. Games are saved and recorded as you play." : "Reading…");
        return;
    }
    rows(menus.canvas, room, 86, listings->size(), menus.memory.first_row, [&](Rect row, std::size_t i) {
        const Listing& listing = (*listings)[i];
        menus.canvas.fill(row, colour::sunken, 6);
        row = row.inset(8);
        delete_button(menus, row.cut_right(52, 6).inset(0, 17), listing);
        draw_button(row.cut_right(100, 10).inset(0, 17), listing);
        describe(menus.canvas, row, listing, icon);
    });
}

} // namespace

void draw_load(const Menus& menus, Rect heading, Rect room) {
    draw_tabs(menus, heading, {"Saves", "Replays"});
    const bool replays = menus.memory.tab == 1;
    draw_listings(
        menus, room, replays ? menus.facts.replays : menus.facts.saves, replays ? Icon::film : Icon::save,
        [&](Rect rect, const Listing& listing) {
            const std::string verb = replays ? "Watch" : "Load";
            request_button(
                menus, rect, replays ? Request(request::Watch{listing.path}) : Request(request::Load{listing.path}),
                {.label = verb, .name = verb + " " + listing.name, .refusal = listing.fault, .primary = true});
        });
}

void draw_save(const Menus& menus, Rect /*heading*/, Rect room) {
    std::string& name = menus.memory.save_name;
    const bool exists = menus.facts.saves && std::ranges::count(*menus.facts.saves, name, &Listing::name) > 0;
    Rect row = form_row(menus.canvas, room, "Name");
    const bool pressed = button(menus.canvas, row.cut_right(130, 8),
                                {.label = exists ? "Overwrite" : "Save",
                                 .icon = Icon::save,
                                 .name = "Save now",
                                 .refusal = name.empty() ? "Type a name." : "",
                                 .primary = true});
    if ((menus.canvas.edit(row, "Name", name, max_save_name_bytes) || pressed) && !name.empty()) {
        menus.requests.emplace_back(request::Store{name});
    }
    room.cut_top(12);
    draw_listings(menus, room, menus.facts.saves, Icon::save, [&](Rect rect, const Listing& listing) {
        if (button(menus.canvas, rect,
                   {.label = "Use name", .name = "Use " + listing.name, .selected = listing.name == name})) {
            name = listing.name;
        }
    });
}

} // namespace wildcatter::ui
