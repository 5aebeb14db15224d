#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wildcatter::ui {

namespace {

void draw_counter_heading(Canvas& canvas, Rect& room, std::string_view text) {
    canvas.text(room.cut_top(20, 6), text, {Face::body, colour::muted});
}

void draw_hand(const CareerScreen& screen, Rect rect, const Perk& hand) {
    screen.canvas.fill(rect, colour::sunken);
    Rect room = rect.inset(10);
    const bool is_hired = std::ranges::count(screen.view.firm().hands, hand.id) > 0;
    step_button(screen, room.cut_bottom(32), career_step::Hire{hand.id},
                {.label = is_hired ? tr("Hired") : tr("Hire"),
                 .icon = is_hired ? Icon::check : Icon::none,
                 .name = "Hire " + hand.id,
                 .primary = true});
    draw_still_life(screen.canvas, room.cut_right(44, 4).cut_top(64), screen.look, hand.id,
                    paint_of(screen, screen.view.self));
    screen.canvas.text(room.cut_top(22, 2), tr(hand.name), {Face::strong});
    screen.canvas.paragraph(room, tr(hand.blurb), {Face::small, colour::muted});
}

void draw_gossip(const CareerScreen& screen, Rect rect) {
    screen.canvas.fill(rect, colour::sunken);
    Rect room = rect.inset(10);
    rumour_button(screen, room.cut_right(200, 12));
    std::vector<std::string> leases;
    for (const Word& word : screen.view.firm().words) {
        if (word.is_rumour) {
            leases.push_back(lease_name(word.id));
        }
    }
    screen.canvas.paragraph(room,
                            leases.empty() ? tr("Stand a round, and hear which lease is rich. It is not always true.")
                                           : tr("They say there is a sea of oil under {0}. It is marked on your map.",
                                                fmt::to_string(fmt::join(leases, ", "))),
                            {Face::small});
}

void draw_proposal(const CareerScreen& screen, Rect rect) {
    screen.canvas.fill(rect, colour::sunken);
    const std::optional<Proposal>& deal = screen.view.state.proposal;
    if (!deal) {
        placard(screen.canvas, rect, tr("No rival will deal with you today."));
        return;
    }
    Rect room = rect.inset(10);
    step_button(screen, room.cut_right(200, 12).inset(0, 18), career_step::Accept{},
                {.label = deal->is_accepted ? tr("Agreed") : tr("Shake on it"),
                 .icon = deal->is_accepted ? Icon::check : Icon::deal,
                 .name = "Accept"});
    present::Speech speech = present::owner_says(screen.view, deal->from, "");
    speech.text = present::describe(*deal);
    draw_speech(screen, room, speech);
}

/// One press for a whole run of raises.
void draw_bid_up_to(const CareerScreen& screen, Rect rect, std::size_t lot) {
    constexpr double headroom = 1.5;
    const Quote next = quote(screen.view, career_step::BidForLot{lot});
    const Money limit = Money::from(std::floor(std::min(headroom * next.cost.dollars(), screen.view.firm().cash)));
    if (button(screen.canvas, rect,
               {.label = tr("Up to {0}", local_money_briefly(std::max(limit, next.cost))),
                .tip = tr("Raises again and again until you lead, but never past this."),
                .name = fmt::format("Bid up {}", lot + 1),
                .refusal = tr(next.reason)})) {
        screen.memory.bidding = {lot, limit};
    }
}

void go_on_bidding(const CareerScreen& screen) {
    if (const auto bidding = screen.memory.bidding) {
        const career_step::BidForLot bid{bidding->first};
        if (const Quote next = quote(screen.view, bid); next.allowed() && next.cost <= bidding->second) {
            screen.requests.emplace_back(request::Step{bid});
        } else {
            screen.memory.bidding.reset();
        }
    }
}

void draw_share_lot(const CareerScreen& screen, Rect rect, std::size_t index) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const ShareLot& lot = view.state.lots[index];
    const bool leads = lot.leader == view.self;
    canvas.fill(rect, colour::sunken);
    if (leads) {
        canvas.frame(rect, colour::good, 3);
    }
    Rect room = rect.inset(10);
    canvas.text(room.cut_top(28, 6), tr_n("{0} share", "{0} shares", view.rules.plan(view.state.season).lot),
                {Face::large, colour::text, Align::centre});
    step_button(
        screen, room.cut_bottom(36, 8), career_step::BidForLot{index},
        {.label = leads ? tr("You lead") : tr("Bid"), .name = fmt::format("Bid {}", index + 1), .primary = true});
    if (!lot.leader) {
        canvas.text(room.cut_bottom(20, 4), tr("No bid yet"), {Face::small, colour::muted, Align::centre});
        draw_still_life(canvas, room, screen.look, "railway", paint_of(screen, view.self));
        return;
    }
    const present::Speech leader = present::owner_says(view, *lot.leader, "");
    if (!leads) {
        draw_bid_up_to(screen, room.cut_bottom(26, 4), index);
    }
    const Rect price = room.cut_bottom(20);
    canvas.tip(price,
               tr("{0} a share", format_dollars(lot.price / std::max(1, view.rules.plan(view.state.season).lot))));
    canvas.text(price, format_dollars(lot.price), {Face::strong, colour::text, Align::centre});
    canvas.text(room.cut_bottom(20, 4), leader.name, {Face::small, paint_of(screen, *lot.leader), Align::centre});
    draw_portrait(screen, Rect::around(room.centre(), {room.h, room.h}), leader);
}

void draw_holdings(const CareerScreen& screen, Rect room) {
    const CareerView& view = screen.view;
    // Always in one order, so that no face moves in the middle of the bidding.
    for (CompanyId company = 0; company < career_companies; ++company) {
        const Firm& firm = view.state.firms[company];
        const present::Speech owner = present::owner_says(view, company, "");
        const auto coming = std::ranges::count(view.state.lots, std::optional(company), &ShareLot::leader) *
                            view.rules.plan(view.state.season).lot;
        Rect cell = room.column(company, career_companies, 6);
        draw_portrait(screen, cell.cut_left(cell.h, 8), owner);
        screen.canvas.text(cell.cut_top(18), owner.name, {Face::small, paint_of(screen, company)});
        screen.canvas.text(cell.cut_top(20),
                           coming > 0 ? tr("{0} held, {1} bid for", firm.shares, coming)
                                      : tr_n("{0} share", "{0} shares", firm.shares),
                           {coming > 0 ? Face::small : Face::strong});
        screen.canvas.text(cell, tr("Cash {0}", local_money_briefly(Money::from(firm.cash))),
                           {Face::small, colour::muted});
    }
}

} // namespace

void rumour_button(const CareerScreen& screen, Rect rect) {
    step_button(screen, rect, career_step::BuyRumour{},
                {.label = tr("Rumour"),
                 .icon = Icon::speech,
                 .tip = tr("Names a lease that is said to be rich. {0:.0f}% of rumours have something in them.",
                           100 * screen.view.rules.figures.truthful),
                 .name = "Rumour"});
}

void draw_town_bank(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    const Firm& firm = view.firm();
    const Dollars unused = std::max(0.0, view.credit_limit() - firm.debt);
    room.cut_top(48);
    Rect safe = room.cut_right(190, 20);
    draw_still_life(canvas, safe.cut_top(220), screen.look, "strongbox", paint_of(screen, view.self));
    Rect figures = room.cut_top(64, 20);
    canvas.fill(figures, colour::sunken);
    figures = figures.inset(14, 15);
    figure(canvas, figures.column(0, 3), tr("You owe"), format_dollars(firm.debt), "",
           firm.debt > 0 ? colour::bad : colour::text);
    figure(canvas, figures.column(1, 3), tr("You may borrow"), format_dollars(unused));
    figure(canvas, figures.column(2, 3), tr("Interest each season"),
           fmt::format("{:.0f}%", 100 * view.rules.figures.interest));
    const Rect buttons = room.cut_top(42, 24);
    const Dollars step = std::floor(std::min(unused, view.credit_limit() / 4));
    step_button(screen, buttons.column(0, 3, 8), career_step::Borrow{step},
                {.label = tr("Borrow {0}", format_dollars(step)), .name = "Borrow", .primary = true});
    step_button(screen, buttons.column(1, 3, 8), career_step::Borrow{unused},
                {.label = tr("Borrow {0}", format_dollars(unused)), .name = "Borrow all"});
    step_button(screen, buttons.column(2, 3, 8), career_step::Repay{std::min(firm.debt, firm.cash)},
                {.label = tr("Repay"), .name = "Repay"});
    canvas.paragraph(room,
                     tr("After each season the bank takes back whatever you owe past its limit, and after the last "
                        "season all of it. If you cannot pay, you are ruined."),
                     {}, 12);
    canvas.paragraph(
        room, tr("You take up to {0} to your next lease. If you have less than {1}, the bank lends you the rest.",
                 format_dollars(view.full_stake()), format_dollars(view.priced(view.rules.prices.least_stake))));
}

void draw_saloon(const CareerScreen& screen, Rect room) {
    const CareerView& view = screen.view;
    room.cut_top(44);
    draw_counter_heading(screen.canvas, room, tr("Crew, for next season only. Each one costs double the last."));
    const Rect hands = room.cut_top(132, 16);
    for (std::size_t index = 0; index < view.state.idle_hands.size(); ++index) {
        if (const Perk* hand = find_id(view.rules.hands, view.state.idle_hands[index])) {
            draw_hand(screen, hands.column(index, view.state.idle_hands.size(), 6), *hand);
        }
    }
    draw_counter_heading(screen.canvas, room, tr("At the bar"));
    draw_gossip(screen, room.cut_top(58, 16));
    draw_counter_heading(screen.canvas, room, tr("At the card table"));
    draw_proposal(screen, room.cut_top(100));
}

void draw_exchange(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const CareerView& view = screen.view;
    canvas.text(room.cut_top(32, 12).column(1, 2),
                tr("{0} shares are left for later seasons", view.rules.shares_from(view.state.season + 1)),
                {Face::body, colour::muted, Align::right});
    draw_holdings(screen, room.cut_top(56, 14));
    if (view.state.lots.empty()) {
        draw_still_life(canvas, room.cut_top(room.h / 2).inset(0, 10), screen.look, "railway",
                        paint_of(screen, view.self));
        placard(canvas, room, tr("Nothing is on sale yet. Buy upgrades now, and they will earn the money for shares."));
        return;
    }
    go_on_bidding(screen);
    const Rect lots = room.cut_top(240, 12);
    for (std::size_t lot = 0; lot < view.state.lots.size(); ++lot) {
        draw_share_lot(screen, lots.column(lot, view.state.lots.size(), 6), lot);
    }
    canvas.paragraph(
        room,
        sentences({tr("Rivals answer each bid at once, and a beaten bid comes back to you."),
                   view.is_last_visit() ? ""
                                        : tr("Shares pay a dividend after every season, which follows what the county "
                                             "earns: the last was {0} a share. Later lots hold more shares.",
                                             format_dollars(view.dividend_per_share()))}),
        {Face::small, colour::muted}, 12);
    if (const std::optional<present::Speech> word = present::word_on_bidding(view)) {
        draw_speech(screen, room.cut_top(64), *word);
    }
}

} // namespace wildcatter::ui
