#include "present/text/tr.hpp"
#include "ui/market/panels.hpp"
#include "wildcatter/present/market/unsold.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

/// With no room for another, it takes the place of the buyer's oldest, or else of the oldest of all.
void draw_place_order(const Hud& hud, Rect rect, const command::PlaceOrder& order) {
    const std::vector<StandingOrder>& orders = hud.view.company.orders;
    if (orders.size() < max_orders) {
        command_button(hud, rect, order, {.label = tr("Place order"), .name = "Place order", .primary = true});
        return;
    }
    const auto same = std::ranges::find(orders, hud.desk.buyer, &StandingOrder::buyer);
    if (command_button(hud, rect, command::CancelOrder{(same != orders.end() ? *same : orders.front()).id},
                       {.label = tr("Replace"),
                        .tip = tr("You can hold three orders. This one takes the place of the oldest at this buyer."),
                        .name = "Replace order",
                        .primary = true})) {
        hud.desk.outbox.emplace_back(order);
    }
}

} // namespace

float orders_height(const CompanyView& view) {
    return 126 +
           40 * static_cast<float>(std::max<std::size_t>(view.markets.size() > 1 ? 2 : 1, view.company.orders.size()));
}

void draw_orders(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const std::size_t buyer = hud.desk.buyer;
    canvas.text(heading,
                view.rules.haulage ? tr("New orders sell at {0}.", tr(view.rules.markets[buyer].name))
                                   : tr("They sell for you while the price is high."),
                {Face::small, colour::muted});

    // The slider keeps a price, not a position, so that the order does not drift with the market.
    const Range prices{price_floor, std::min(price_ceiling, std::ceil(2.5 * view.rules.markets[buyer].anchor))};
    Dollars& above = hud.memory.order_price;
    above = above > 0 ? above : present::advised_order_price(view, buyer);
    auto price_share = static_cast<float>((above - prices.low) / (prices.high - prices.low));
    const Barrels keep = std::round(hud.memory.order_keep * saleable_capacity(view, buyer).barrels());

    // The sheet grows upward with each order, so down here the form stays under the mouse.
    Rect form = room.cut_bottom(60, 8);
    draw_place_order(hud, form.cut_right(120, 12).inset(0, 13), {above, keep, view.rules.markets[buyer].id});
    Rect row = form.cut_top(30);
    canvas.text(row.cut_left(170), tr("Sell above {0}", local_price(above)));
    if (slider(canvas, row, "Order price", price_share, 180).held) {
        above = std::round(prices.at(price_share) * 20) / 20;
    }
    canvas.tip(form, tr("Oil that the order leaves unsold"));
    canvas.text(form.cut_left(170), tr("Hold back {0}", present::in_barrels_briefly(keep)));
    slider(canvas, form, "Order reserve", hud.memory.order_keep, 20);

    if (view.company.orders.empty()) {
        canvas.fill(room, colour::sunken);
        canvas.text(room, tr("No orders yet. An order sells for you whenever the price is above its limit."),
                    {Face::small, colour::muted, Align::centre});
    }
    for (const StandingOrder& order : view.company.orders) {
        Rect line = room.cut_top(36, 4);
        canvas.fill(line, colour::sunken);
        line = line.inset(8, 4);
        command_button(
            hud, line.cut_right(90, 8), command::CancelOrder{order.id},
            {.label = tr("Cancel"), .icon = Icon::close, .name = fmt::format("Cancel order {}", number_of(order.id))});
        lead_icon(canvas, line, Icon::clock, colour::good);
        canvas.text(line,
                    view.rules.haulage
                        ? tr("{0} above {1}, keeping {2}", tr(view.rules.markets[order.buyer].name),
                             local_price(order.above), present::in_barrels(order.keep))
                        : tr("Sell above {0}, keeping {1}", local_price(order.above), present::in_barrels(order.keep)));
    }
}

} // namespace wildcatter::ui
