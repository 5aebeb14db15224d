#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"

#include <numeric>

namespace wildcatter::ui {

namespace {

using present::Door;

struct DoorPlan {
    const char* name;
    void (*draw)(const CareerScreen&, Rect);
};

/// In the order of `Door`.
constexpr std::array<DoorPlan, present::door_count> door_plans{
    {{"Workshop", draw_workshop}, {"Bank", draw_town_bank}, {"Saloon", draw_saloon}, {"Exchange", draw_exchange}}};

bool can_bid_for_shares(const CareerView& view) {
    bool can = false;
    for (std::size_t lot = 0; lot < view.state.lots.size(); ++lot) {
        can = can || quote(view, career_step::BidForLot{lot}).allowed();
    }
    return can;
}

/// What a door's sign says, and whether it is worth a visit.
std::pair<std::string, bool> news_at(const CareerScreen& screen, Door door) {
    const CareerView& view = screen.view;
    if (door == Door::exchange) {
        return {view.state.lots.empty() ? tr("Not open yet") : tr("Railway shares"), can_bid_for_shares(view)};
    }
    if (view.is_last_visit()) {
        return {tr("Gone to the auction"), false};
    }
    if (door == Door::workshop) {
        const auto affordable = std::ranges::count_if(view.rules.upgrades, [&](const Perk& upgrade) {
            const Quote quoted = quote(view, career_step::BuyUpgrade{upgrade.id});
            return quoted.allowed() && quoted.cost.dollars() <= view.spare_cash();
        });
        return {affordable > 0 ? tr_n("{0} upgrade in reach", "{0} upgrades in reach", affordable)
                               : tr("Lasting upgrades"),
                affordable > 0};
    }
    if (door == Door::bank) {
        return {view.firm().debt > 0 ? tr("You owe {0}", local_money_briefly(Money::from(view.firm().debt)))
                                     : tr("Loans"),
                view.spare_cash() < 0};
    }
    return {view.state.proposal && !view.state.proposal->is_accepted ? tr("Crew, and a deal") : tr("Crew and gossip"),
            false};
}

bool is_overlooked(const CareerScreen& screen, Door door) {
    return news_at(screen, door).second && !screen.memory.visited.contains(door);
}

void draw_sign(const CareerScreen& screen, Rect slot, Door door) {
    Canvas& canvas = screen.canvas;
    const DoorPlan& plan = door_plans.at(static_cast<std::size_t>(door));
    const glm::vec2 building = screen.doors.at(static_cast<std::size_t>(door)) / canvas.scale();
    const Rect sign =
        Rect::around({building.x,
                      std::ranges::min(screen.doors, {}, [](glm::vec2 at) { return at.y; }).y / canvas.scale() - 100},
                     {std::min(slot.w, 216.0F), 68})
            .kept_in(slot);
    const present::Speech keeper = present::keeper_says(screen.view, door, "");
    const std::string news = news_at(screen, door).first;
    const bool beckons = is_overlooked(screen, door);
    const Touch touch =
        canvas.touch(Rect::around(building, {56, 48}).kept_in(canvas.screen()), fmt::format("{} door", plan.name));
    const glm::vec2 roof = building - glm::vec2(0, 22);
    canvas.line({std::clamp(roof.x, sign.x + 12, sign.right() - 12), sign.bottom()}, roof, colour::walnut, 3);
    canvas.disc(roof, 7 + 3 * touch.glow, colour::walnut);
    canvas.disc(roof, 4 + 3 * touch.glow, colour::brass);
    const Canvas::Panel panel(canvas, fmt::format("{} sign", plan.name), sign);
    Rgba ink;
    if (button_face(canvas, sign, {.name = plan.name, .is_highlighted = beckons}, ink) || touch.clicked) {
        screen.memory.door = door;
    }
    canvas.frame(sign, colour::walnut, 2);
    Rect room = sign.inset(6);
    draw_portrait(screen, room.cut_left(room.h, 8), keeper);
    canvas.text(room.cut_top(30), keeper.of, {Face::large, ink});
    canvas.text(room, news, {Face::small, beckons ? colour::accent : colour::muted});
}

void draw_signs(const CareerScreen& screen, Rect room) {
    std::array<std::size_t, present::door_count> order{};
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t door) { return screen.doors.at(door).x; });
    room = Rect::around(room.centre(), {std::min(room.w, 1060.0F), room.h});
    for (std::size_t slot = 0; slot < order.size(); ++slot) {
        draw_sign(screen, room.column(slot, order.size(), career_gutter), static_cast<Door>(order.at(slot)));
    }
}

void draw_rivals_in_town(const CareerScreen& screen, Rect row) {
    for (CompanyId rival = 1; rival < career_companies; ++rival) {
        const Firm& firm = screen.view.state.firms[rival];
        const Rect rect = row.column(rival - 1, max_rivals, career_gutter);
        const Card card(screen.canvas, fmt::format("Rival {}", rival), rect, 8);
        present::Speech speech = present::remark_of(screen.view, rival);
        screen.canvas.tip(
            rect,
            sentences(
                {firm.name, tr("Cash: {0}", format_dollars(firm.cash)), tr("Upgrades: {0}", firm.upgrades.size()),
                 screen.view.state.backed == rival ? tr("Backed by the Eastern Trust") : "",
                 speech.mood == present::Mood::cross ? tr("Bears you a grudge, and will bid harder against you.") : ""},
                "\n"));
        speech.of = tr_n("{0} share", "{0} shares", firm.shares);
        draw_speech(screen, card.room, speech, Face::small);
    }
}

void draw_way_out(const CareerScreen& screen, Rect rect) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const SeasonPlan& next = view.rules.plan(view.coming_season());
    Card card(canvas, "Way out", rect, 9);
    const Rect leave = card.room.cut_right(236, 12);
    card.room.cut_left(4);
    canvas.text(card.room.cut_top(22),
                view.is_last_visit() ? tr("The last auction") : tr("Next season: {0}", tr(next.title)),
                {Face::strong, colour::accent});
    const char* last_word = can_bid_for_shares(view) ? tr("Cash is no use after this. Spend it all at the Exchange.")
                                                     : tr("You can bid for no more shares. Leave to hear the result.");
    canvas.text(card.room, view.is_last_visit() ? last_word : tr(next.twist), {Face::small});
    bool& is_sure = screen.memory.is_leaving;
    is_sure = is_sure && leave.contains(canvas.mouse());
    const bool forgoes_shares =
        is_overlooked(screen, Door::exchange) || (view.is_last_visit() && can_bid_for_shares(view));
    const bool must_ask = forgoes_shares || is_overlooked(screen, Door::workshop);
    const char* doubt = forgoes_shares ? tr("Sure? Shares are on sale") : tr("Sure? Upgrades await");
    const char* way = view.is_last_visit() ? tr("Bring down the hammer") : tr("To the land auction");
    if (button(canvas, leave,
               {.label = is_sure ? doubt : way,
                .icon = Icon::gavel,
                .tip = tr("Leave town. The best bid takes each lot of shares."),
                .name = "Leave town",
                .primary = true}) &&
        (std::exchange(is_sure, true) || !must_ask)) {
        screen.requests.emplace_back(request::Step{career_step::LeaveTown{}});
    }
}

void draw_indoors(const CareerScreen& screen, Rect room, Door door) {
    Canvas& canvas = screen.canvas;
    const DoorPlan& plan = door_plans.at(static_cast<std::size_t>(door));
    Card card(canvas, plan.name,
              Rect::around(room.centre(),
                           {std::min(room.w, 1040.0F), std::min(room.h, door == Door::bank ? 390.0F : 510.0F)}),
              16);
    Rect side = card.room.cut_left(176, 20);
    const bool is_shut = door == Door::exchange && screen.view.state.lots.empty();
    const present::Speech keeper = present::keeper_says(screen.view, door, is_shut ? "closed" : "greets");
    draw_portrait(screen, side.cut_top(side.w, 8), keeper);
    canvas.text(side.cut_top(22, 4), keeper.name, {Face::strong, colour::accent});
    const bool goes_out = button(canvas, side.cut_bottom(40),
                                 {.label = tr("Back to the street"), .icon = Icon::previous, .name = "Back"});
    canvas.paragraph(side, keeper.text);
    canvas.text(Rect(card.room).cut_top(32).cut_left(180), keeper.of, {Face::large});
    plan.draw(screen, card.room);
    screen.memory.visited.insert(door);
    screen.memory.door = goes_out ? std::nullopt : std::optional(door);
}

} // namespace

void draw_town(const CareerScreen& screen, Rect room) {
    if (screen.memory.door) {
        draw_indoors(screen, room, *screen.memory.door);
        return;
    }
    draw_way_out(screen, room.cut_bottom(62, career_gutter));
    draw_rivals_in_town(screen, room.cut_bottom(92, career_gutter));
    draw_signs(screen, room);
}

} // namespace wildcatter::ui
