#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/quote.hpp"

namespace wildcatter::ui {

namespace {

void retire_button(const Menus& menus, Rect rect) {
    const bool gives_up = is_contest(menus.view);
    const char* confirmation = gives_up ? tr("Sure? You give up") : tr("Sure? The game ends");
    bool& is_sure = menus.memory.is_retiring;
    is_sure = is_sure && rect.contains(menus.canvas.mouse());
    if (button(menus.canvas, rect,
               {.label = is_sure ? confirmation : tr("Retire"),
                .icon = Icon::flag,
                .tip = gives_up ? tr("Give up the contest, and see where all the oil was. It does not count as a win.")
                                : tr("End the game, and see where all the oil was."),
                .name = "Retire",
                .refusal = menus.watching ? tr("This is a replay.") : tr(quote(menus.view, command::Retire{}).reason),
                .selected = is_sure}) &&
        std::exchange(is_sure, true)) {
        menus.requests.emplace_back(request::Simple::retire);
    }
}

void draw_trial_choices(const Menus& menus, Rect room) {
    const auto next = [&] { return room.cut_top(40, 5); };
    request_button(menus, next(), request::Edit{request::Edit::Act::come_back},
                   {.label = tr("Back to the editor"), .icon = Icon::pencil, .name = "Back to the editor"});
    request_button(menus, next(), request::Simple::restart,
                   {.label = tr("Restart"), .icon = Icon::restart, .name = "Restart"});
    screen_button(menus, next(), Screen::settings, {.label = tr("Settings"), .icon = Icon::cog, .name = "Settings"});
    screen_button(menus, next(), Screen::help, {.label = tr("Handbook"), .icon = Icon::help, .name = "Handbook"});
}

} // namespace

void copy_code_button(const Menus& menus, Rect rect, const std::string& code) {
    bool& has_copied = menus.memory.has_copied;
    has_copied = has_copied && rect.contains(menus.canvas.mouse());
    if (button(menus.canvas, rect,
               {.label = has_copied ? tr("Copied") : tr("Copy share code"),
                .icon = Icon::shuffle,
                .tip = code.empty() ? "" : tr("{0}\nPaste it under New game for this same world.", code),
                .name = "Copy share code",
                .refusal = code.empty() ? tr("Only a sandbox game on generated land has a code.") : ""})) {
        Canvas::copy(code);
        has_copied = true;
    }
}

float pause_height(const Menus& menus, float /*width*/) {
    if (menus.is_trial) {
        return 5 * 45;
    }
    return menus.is_in_career ? 7 * 45 : 10 * 45;
}

void draw_pause(const Menus& menus, Rect /*heading*/, Rect room) {
    const auto next = [&] { return room.cut_top(40, 5); };
    const std::string kept = sentences(
        {menus.watching ? "" : tr("This game is saved first."),
         menus.party != nullptr && menus.party->is_host ? tr("One of the others must then host the rest.") : ""});
    if (button(menus.canvas, next(), {.label = tr("Resume"), .icon = Icon::play, .name = "Resume", .primary = true})) {
        menus.memory.back();
    }
    if (menus.is_trial) {
        draw_trial_choices(menus, room);
        return;
    }
    if (menus.is_in_career) {
        request_button(menus, next(), request::Simple::quicksave,
                       {.label = tr("Save"),
                        .icon = Icon::save,
                        .tip = tr("A career also saves itself at every step."),
                        .name = "Save"});
    } else {
        screen_button(menus, next(), Screen::save,
                      {.label = tr("Save"),
                       .icon = Icon::save,
                       .name = "Save",
                       .refusal = menus.watching ? tr("This is a replay. Choose Play from here first.") : ""});
    }
    screen_button(menus, next(), Screen::load, {.label = tr("Load"), .icon = Icon::folder, .name = "Load"});
    screen_button(menus, next(), Screen::settings, {.label = tr("Settings"), .icon = Icon::cog, .name = "Settings"});
    screen_button(menus, next(), Screen::help, {.label = tr("Handbook"), .icon = Icon::help, .name = "Handbook"});
    if (!menus.is_in_career) {
        copy_code_button(menus, next(), menus.share_code);
        retire_button(menus, next());
        request_button(menus, next(), request::Simple::restart,
                       {.label = tr("Restart"),
                        .icon = Icon::restart,
                        .tip = sentences({tr("Begin again on the same land, over the same oil."), kept}),
                        .name = "Restart",
                        .refusal = menus.party != nullptr ? tr("Not while others are playing.") : ""});
    }
    request_button(menus, next(), request::Simple::title,
                   {.label = tr("Title menu"),
                    .icon = Icon::home,
                    .tip = sentences({tr("Leave for the title menu."), kept}),
                    .name = "Title menu"});
    request_button(
        menus, next(), request::Simple::quit,
        {.label = tr("Quit"), .icon = Icon::power, .tip = sentences({tr("Close Wildcatter."), kept}), .name = "Quit"});
}

} // namespace wildcatter::ui
