#include "present/text/tr.hpp"
#include "ui/canvas/ornaments.hpp"
#include "ui/contracts/panels.hpp"
#include "ui/cutaway/panels.hpp"
#include "ui/earth/panels.hpp"
#include "ui/flight/panels.hpp"
#include "ui/geology/panels.hpp"
#include "ui/goals/panels.hpp"
#include "ui/haulage/panels.hpp"
#include "ui/hud/panels.hpp"
#include "ui/market/panels.hpp"
#include "ui/menus/panels.hpp"
#include "ui/rivalry/panels.hpp"
#include "ui/shares/panels.hpp"
#include "ui/survey/panels.hpp"
#include "ui/together/panels.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/rules/haulage/routes.hpp"
#include "wildcatter/rules/quote.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

constexpr float gutter = 8;

struct SheetPlan {
    const char* title;
    Icon icon;
    float width;
    float height;
    void (*draw)(const Hud&, Rect, Rect);
    /// For a list, which may need less than `height`.
    float (*fitted_height)(const CompanyView&) = nullptr;
};

/// In the order of `Sheet`.
constexpr std::array<SheetPlan, 12> sheet_plans{{
    {tr_later("Scans"), Icon::scan, 780, 310, draw_radar_viewer},
    {tr_later("Wells"), Icon::list, 760, 380, draw_well_list, well_list_height},
    {tr_later("Charts"), Icon::chart, 700, 280, draw_charts},
    {tr_later("Standing orders"), Icon::clock, 700, 268, draw_orders, orders_height},
    {tr_later("Bank"), Icon::bank, 700, 310, draw_bank},
    {tr_later("Trucks"), Icon::truck, 700, 290, draw_haulage, haulage_height},
    {tr_later("Land"), Icon::land, 700, 370, draw_land},
    {tr_later("Rivals"), Icon::rivals, 700, 300, draw_standings},
    {tr_later("Contracts"), Icon::deal, 700, 300, draw_contracts, contracts_height},
    {tr_later("Shares"), Icon::odds, 700, 300, draw_shares, shares_height},
    {tr_later("News"), Icon::newspaper, 700, 330, draw_log},
    {tr_later("Chat"), Icon::speech, 700, 250, draw_players},
}};

/// Cuts a box off the bottom of the middle, as near to the centre of the screen as will fit.
Rect dock(const Hud& hud, Rect& middle, float width, float height) {
    const Rect row = middle.cut_bottom(height, gutter);
    return Rect::around({hud.canvas.screen().centre().x, row.centre().y}, {std::min(width, row.w), height})
        .kept_in(row);
}

void draw_sheet(const Hud& hud, Rect& middle) {
    const SheetPlan& plan = sheet_plans.at(static_cast<std::size_t>(hud.desk.sheet) - 1);
    // The goal card must always fit above it.
    constexpr float headroom = 100;
    float wanted = plan.fitted_height != nullptr ? plan.fitted_height(hud.view) : plan.height;
    if (hud.desk.sheet == Sheet::land) {
        // The parcel itself is shown above it.
        wanted = std::max(304.0F, 0.5F * hud.canvas.screen().h);
    }
    Card card(hud.canvas, plan.title,
              dock(hud, middle, plan.width, std::min({wanted, plan.height, middle.h - headroom})));
    Rect heading = card.room.cut_top(26, 8);
    lead_icon(hud.canvas, heading, plan.icon, colour::accent);
    heading.cut_left(hud.canvas.text(heading, tr(plan.title), {Face::strong, colour::accent}), 14);
    if (button(hud.canvas, heading.cut_right(26, 10),
               {.icon = Icon::close, .tip = tr("Close  [Esc]"), .name = "Close"})) {
        hud.desk.sheet = Sheet::none;
    }
    plan.draw(hud, heading, card.room);
}

/// It takes forecasts, so it is worked out only for the button under the mouse.
void add_payback(const Hud& hud, Rect rect, const Command& command, const Quote& quoted, Button& button) {
    if (quoted.is_possible() && rect.contains(hud.canvas.mouse())) {
        button.tip = sentences({button.tip, present::payback_note(hud.view, command, quoted.cost)}, "\n");
    }
}

std::string advised_control(const Hud& hud) {
    return hud.hint.text == hud.memory.hidden_advice ? "" : hud.hint.control;
}

void draw_tools(const Hud& hud, Rect& room) {
    if (const Vehicle* truck = present::driven_truck(hud.view)) {
        draw_dashboard(hud, dock(hud, room, 552, 66), *truck);
    } else if (hud.view.company.helicopter.stick) {
        draw_cockpit(hud, dock(hud, room, 552, 76));
    } else {
        draw_toolbar(hud, dock(hud, room, toolbar_width(hud), 72));
    }
    if (hud.replay) {
        draw_replay_bar(hud, dock(hud, room, 552, 68), *hud.replay);
    }
    hud.memory.has_shown_seeps = hud.memory.has_shown_seeps && hud.desk.tools.tool() == Tool::rig;
    if (hud.desk.tools.tool() != Tool::none) {
        const Rect tray = dock(hud, room, 620, tool_tray_height(hud.view, hud.desk.tools.tool()));
        draw_tool_tray(hud, tray);
        uncover_seeps(hud, tray);
    } else if (hud.desk.sheet != Sheet::none) {
        draw_sheet(hud, room);
    } else if (hud.desk.camera.is_cut() || hud.desk.camera.is_underground() || hud.desk.cut_line) {
        draw_cut_bar(hud, dock(hud, room, 552, cut_bar_height));
    }
    if (hud.desk.shows_odds && hud.desk.sheet == Sheet::none && hud.desk.tools.tool() == Tool::none) {
        draw_odds_legend(hud, dock(hud, room, 552, 42));
    }
}

} // namespace

void draw_card_title(const Hud& hud, Rect row, Icon icon, Rgba colour, const std::string& title, Tick ends) {
    lead_icon(hud.canvas, row, icon, colour);
    row.cut_left(hud.canvas.text(row, title, {Face::strong}));
    hud.canvas.tip(row, tr("Time left"));
    hud.canvas.text(row, format_duration(to_seconds(std::max<Tick>(0, ends - hud.view.tick))),
                    {Face::strong, colour::text, Align::right});
}

void action_button(const Hud& hud, Rect rect, Action action, Button button) {
    button.name = button.name.empty() ? std::string(present::describe(action)) : button.name;
    button.tip =
        fmt::format("{}  [{}]", button.tip.empty() ? tr(present::describe(action)) : button.tip, hud.keys[action]);

    if (ui::button(hud.canvas, rect, button)) {
        hud.desk.perform(hud.view, action);
    }
}

bool command_button(const Hud& hud, Rect rect, const Command& command, Button button) {
    const Quote quoted = hud.desk.ask(hud.view, command);
    button.refusal = tr(quoted.reason);
    add_payback(hud, rect, command, quoted, button);
    // It stays down until the host has answered.
    button.selected =
        button.selected || (!hud.desk.pending.empty() &&
                            std::ranges::count(hud.desk.pending, together::digest(command), together::digest) > 0);
    return ui::button(hud.canvas, rect, button) && hud.desk.order(hud.view, command);
}

void route_button(const Hud& hud, Rect rect, const Command& command, Button button) {
    const Quote quoted = hud.desk.ask(hud.view, command);

    button.label = with_price(button.label, quoted.cost);
    add_payback(hud, rect, command, quoted, button);
    button.refusal = tr(quoted.reason);

    if (rect.contains(hud.canvas.mouse())) {
        const auto* connect = std::get_if<command::Connect>(&command);
        hud.memory.route = (connect != nullptr ? plan_route(hud.view, *connect)
                                               : plan_route(hud.view, std::get<command::LayPipe>(command)))
                               .points;
    }
    if (ui::button(hud.canvas, rect, button)) {
        hud.desk.order(hud.view, command);
    }
}

void draw_hud(const Hud& hud) {
    if (hud.truth != nullptr) {
        Rect room = hud.canvas.screen();
        draw_top_bar(hud, room.cut_top(44));
        draw_reveal(hud, room.inset(gutter), *hud.truth);
        return;
    }
    hud.canvas.highlight(hud.instruction ? hud.instruction->control : advised_control(hud));
    lift_veils(hud);
    // No label may cover what is being celebrated.
    if (hud.desk.moments.showing() == nullptr || hud.desk.tools.tool() != Tool::none || hud.desk.camera.is_cut()) {
        draw_world_marks(hud);
    }
    hud.memory.echo_mark.reset();
    hud.memory.route.clear();
    hud.memory.scan_mark.reset();
    if (hud.desk.sheet != Sheet::wells) {
        // Ticks that were left long ago would be acted on unawares.
        hud.memory.well_list.ticked.clear();
    }

    Rect room = hud.canvas.screen();
    draw_top_bar(hud, room.cut_top(44));
    room = room.inset(gutter);
    Rect left{room.x, room.y, 250, room.h - 160 - map_buttons_height(hud) - gutter};

    Rect right = room.cut_right(284, gutter);
    draw_market(hud, right.cut_bottom(190, gutter));
    draw_inspector(hud, right);
    Rect maps = room.cut_left(156, gutter);
    draw_minimap(hud, maps.cut_bottom(156, 4));
    draw_map_buttons(hud, maps.cut_bottom(map_buttons_height(hud)));

    draw_tools(hud, room);
    left.h = std::min(left.h, room.h);
    if (hud.is_trial && left.h > 180) {
        const Rect rect = left.cut_top(30, gutter);
        const Canvas::Panel panel(hud.canvas, "Trial", rect);
        draw_way_to_editor(hud, rect);
    }
    draw_takeover(hud, left);
    // Beside a sheet there is room for one card, and an offer does not wait.
    const float height = left.h;
    const bool is_cramped = height < 260;
    if (is_cramped) {
        draw_offer(hud, left);
    }
    if (left.h == height) {
        draw_goal(hud, left);
    }
    draw_blowout(hud, left);
    if (!is_cramped) {
        draw_offer(hud, left);
    }
    draw_rush(hud, left);
    draw_contract_card(hud, left);
    draw_auction(hud, left);
    room.cut_left(left.right() + gutter - room.x);
    // Low down, since the camera puts what it celebrates in the middle.
    if (const present::Moment* moment = hud.desk.moments.showing();
        moment != nullptr && room.h > 2.3F * headline_size.y) {
        draw_headline(hud.canvas, dock(hud, room, headline_size.x, headline_size.y), *moment);
    }
    draw_voice(hud, room);
}

} // namespace wildcatter::ui
