#include "ui/menus/screens.hpp"
#include "wildcatter/rules/goals/goals.hpp"
#include "wildcatter/rules/quote.hpp"

namespace wildcatter::ui {

void draw_pause(const Menus& menus, Rect /*heading*/, Rect room) {
    const auto next = [&] { return room.cut_top(40, 5); };
    const std::string kept = menus.watching ? "" : " This game is saved first.";
    if (button(menus.canvas, next(), {.label = "Resume", .icon = Icon::play, .primary = true})) {
        menus.memory.back();
    }
    screen_button(menus, next(), Screen::save,
                  {.label = "Save",
                   .icon = Icon::save,
                   .refusal = menus.watching ? "This is a replay. Choose Play from here first." : ""});
    screen_button(menus, next(), Screen::load, {"Load", Icon::folder});
    screen_button(menus, next(), Screen::settings, {"Settings", Icon::cog});
    screen_button(menus, next(), Screen::help, {"Handbook", Icon::help});
    const std::string& code = menus.share_code;
    const Rect share = next();
    bool& has_copied = menus.memory.has_copied;
    has_copied = has_copied && share.contains(menus.canvas.mouse());
    if (button(menus.canvas, share,
               {.label = has_copied ? "Copied" : "Copy share code",
                .icon = Icon::shuffle,
                .tip = code.empty() ? "" : code + "\nPaste it under New game for this same world.",
                .name = "Copy share code",
                .refusal = code.empty() ? "Only a sandbox game on generated land has a code." : ""})) {
        Canvas::copy(code);
        has_copied = true;
    }
    const Rect retire = next();
    const bool gives_up = is_contest(menus.view);
    const char* confirmation = gives_up ? "Sure? You give up" : "Sure? The game ends";
    bool& is_sure = menus.memory.is_retiring;
    is_sure = is_sure && retire.contains(menus.canvas.mouse());
    if (button(menus.canvas, retire,
               {.label = is_sure ? confirmation : "Retire",
                .icon = Icon::flag,
                .tip = gives_up ? "Give up the contest, and see where all the oil was. It does not count as a win."
                                : "End the game, and see where all the oil was.",
                .name = "Retire",
                .refusal = menus.watching ? "This is a replay." : quote(menus.view, command::Retire{}).refusal,
                .selected = is_sure}) &&
        std::exchange(is_sure, true)) {
        menus.requests.emplace_back(request::Simple::retire);
    }
    request_button(menus, next(), request::Simple::restart,
                   {"Restart", Icon::restart, "Begin again on the same land, over the same oil." + kept});
    request_button(menus, next(), request::Simple::title,
                   {"Title menu", Icon::home, "Leave for the title menu." + kept});
    request_button(menus, next(), request::Simple::quit, {"Quit", Icon::power, "Close Wildcatter." + kept});
}

} // namespace wildcatter::ui
