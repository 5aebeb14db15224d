#include "chart.hpp"
#include "panels.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

void draw_heading(const Hud& hud, Rect row) {
    const Company& company = hud.view.company;
    const auto opener = [&](float width, Sheet sheet, Button spec) {
        spec.selected = hud.desk.sheet == sheet;
        spec.beckons = hud.hint.control == spec.name;
        if (button(hud.canvas, row.cut_right(width, 4), spec)) {
            hud.desk.toggle(sheet);
        }
    };
    opener(66, Sheet::bank, {company.debt > Money{} ? "Debt" : "Bank", Icon::bank, "Borrow and repay", "Bank"});
    opener(90, Sheet::orders,
           {company.orders.empty() ? "Orders" : fmt::format("Orders {}", company.orders.size()), Icon::clock,
            "Sell by itself whenever the price is high", "Orders"});
    const Dollars price = hud.canvas.eased("price", hud.view.market.price);
    hud.canvas.tip(row, "The price of a barrel. Its mean over the last three minutes is " +
                            format_price(hud.view.market.recent_mean()) + ".");
    hud.canvas.text(row, format_price(price), {price < 1e4 ? Face::large : Face::strong});
}

void draw_prices(const Hud& hud, Rect rect, Dollars price_after) {
    const Market& market = hud.view.market;
    std::vector<float> prices = market.recent;
    prices.push_back(static_cast<float>(market.price));
    const Plotted plot = draw_chart(hud.canvas, rect,
                                    {.values = prices,
                                     .span = static_cast<double>(market.recent.size()),
                                     .format = format_price,
                                     .colour = colour::water,
                                     .also = {price_after}});
    for (const StandingOrder& order : hud.view.company.orders) {
        const float y = plot.y_of(std::clamp(order.above, plot.low, plot.high));
        hud.canvas.dashes({plot.area.x, y}, {plot.area.right(), y}, colour::good);
    }
    if (price_after < market.price) {
        const glm::vec2 after{plot.area.right(), plot.y_of(price_after)};
        hud.canvas.line({after.x, plot.y_of(market.price)}, after, colour::accent, 1.5F);
        hud.canvas.disc(after, 2.8F, colour::accent);
    }
}

} // namespace

void draw_market(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    Card card(canvas, "Market", rect, 10);
    const command::Sell sell = hud.desk.sale(hud.view);
    const Sale sale = preview_sale(hud.view.rules.markets[0], hud.view.market, sell.barrels);
    const bool has_oil = sell.barrels > 0;

    draw_heading(hud, card.room.cut_top(26, 6));
    action_button(hud, card.room.cut_bottom(32, 4), Action::sell,
                  {.label = has_oil ? fmt::format("Sell {} for {}",
                                                  sell.barrels < 10 ? fmt::format("{:.1f} bbl", sell.barrels)
                                                                    : format_barrels(sell.barrels),
                                                  format_money(Money::from(sale.revenue)))
                                    : "Sell",
                   .tip = has_oil ? "The price falls to " + format_price(sale.price_after) : "Sell oil from your store",
                   .name = "Sell",
                   .refusal = hud.view.company.oil.stored == Oil{} ? "There is no oil in store."
                                                                   : hud.desk.ask(hud.view, sell).refusal,
                   .primary = true});

    Rect row = card.room.cut_bottom(22, 4);
    canvas.text(row.cut_right(128), has_oil ? "Price after: " + format_price(sale.price_after) : "",
                {Face::small, colour::muted, Align::right});
    canvas.tip(row, "How much of the store to sell");
    canvas.text(row.cut_right(38, 4), fmt::format("{:.0f}%", 100 * hud.desk.sale_share), {Face::small});
    slider(canvas, row, "Share to sell", hud.desk.sale_share, 20);
    hud.desk.sale_share = std::max(hud.desk.sale_share, 0.05F);

    draw_prices(hud, card.room, sale.price_after);
}

} // namespace wildcatter::ui
