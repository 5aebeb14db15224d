#include "present/text/tr.hpp"
#include "ui/canvas/chart.hpp"
#include "ui/market/panels.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/core.h>

namespace wildcatter::ui {

namespace {

void draw_buyer_tabs(const Hud& hud, Rect row) {
    const CompanyView& view = hud.view;
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        Rect tab = row.column(buyer, view.markets.size(), 4);
        const std::string& name = view.rules.markets[buyer].name;
        const Barrels held = saleable(view, buyer).barrels();
        const Barrels capacity = yard_capacity(view.rules, view.catalogue, view.company, buyer).barrels();
        const bool is_served =
            held > 0 || is_linked(view, buyer) || std::ranges::any_of(view.transport.pipes, [&](const Pipe& pipe) {
                return pipe.buyer == buyer && pipe.owner == view.self;
            });
        const char* unserved = view.offers(Toolkit::road) ? tr("Nothing leads here yet. See Trucks for a road.")
                                                          : tr("Nothing leads here yet.");
        Rgba ink;
        if (button_face(
                hud.canvas, tab,
                {.tip = is_served ? tr("Your yard here holds {0} of {1}.", format_count(held), format_barrels(capacity))
                                  : unserved,
                 .name = name,
                 .selected = hud.desk.buyer == buyer},
                ink)) {
            hud.desk.buyer = buyer;
        }
        tab = tab.inset(7, 2);
        Rect gauge = tab.cut_right(6, 3).inset(0, 4);
        hud.canvas.fill(gauge, faded(ink, 0.2F));
        hud.canvas.fill(gauge.cut_bottom(gauge.h * static_cast<float>(held / capacity)),
                        held > 0.9 * capacity ? colour::bad : ink);
        hud.canvas.text(tab.cut_top(15), tr(name), {Face::small, ink});
        hud.canvas.text(tab, format_price(view.markets[buyer].price), {Face::strong, ink});
    }
}

void draw_heading(const Hud& hud, Rect row) {
    const bool has_tabs = hud.view.rules.haulage.has_value();
    const Company& company = hud.view.company;
    const auto opener = [&](float width, Sheet sheet, Button spec) {
        spec.selected = hud.desk.sheet == sheet;

        spec.label = has_tabs ? "" : spec.label;
        if (button(hud.canvas, row.cut_right(has_tabs ? 30 : width, 4), spec)) {
            hud.desk.toggle(sheet);
        }
    };
    opener(66, Sheet::bank,
           {.label = company.debt > Money{} ? tr("Debt") : tr("Bank"),
            .icon = Icon::bank,
            .tip = tr("Finances and loans"),
            .name = "Bank"});
    opener(90, Sheet::orders,
           {.label = company.orders.empty() ? tr("Orders") : tr("Orders {0}", company.orders.size()),
            .icon = Icon::clock,
            .tip = tr("Standing orders: sell whenever the price is high"),
            .name = "Orders"});
    if (has_tabs) {
        draw_buyer_tabs(hud, row);
        return;
    }
    // A price is never eased, or it could lag below the price after a sale.
    const Dollars price = hud.view.market.price;
    hud.canvas.tip(row, tr("The price of a barrel. Its mean over the last three minutes is {0}.",
                           format_price(hud.view.market.recent_mean())));
    hud.canvas.text(row, format_price(price), {price < 1e4 ? Face::large : Face::strong});
}

void draw_prices(const Hud& hud, Rect rect, Dollars price_after) {
    const Market& market = hud.view.markets[hud.desk.buyer];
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
        if (order.buyer == hud.desk.buyer) {
            hud.canvas.dashes({plot.area.x, y}, {plot.area.right(), y}, colour::good);
        }
    }
    mark_news(hud, plot, static_cast<double>(market.recent.size()));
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
    const Sale sale =
        preview_sale(hud.view.rules.markets[hud.desk.buyer], hud.view.markets[hud.desk.buyer], sell.barrels);
    const bool has_oil = sale.revenue >= 1;
    const char* nothing =
        hud.view.rules.haulage ? tr("None of your oil has reached this buyer.") : tr("There is no oil in store.");

    const bool is_promised = promised_to(hud.view, hud.desk.buyer) > Oil{};
    nothing = is_promised ? tr("Your oil here is kept for a contract.") : nothing;
    draw_heading(hud, card.room.cut_top(hud.view.rules.haulage ? 38 : 26, 6));
    const char* idle = is_promised ? tr("Kept for a contract") : tr("Sell");
    action_button(
        hud, card.room.cut_bottom(32, 4), Action::sell,
        {.label = has_oil
                      ? tr("Sell {0} for {1}",
                           sell.barrels < 10 ? fmt::format("{:.1f} bbl", sell.barrels) : format_barrels(sell.barrels),
                           format_money(Money::from(sale.revenue)))
                      : idle,
         .tip = has_oil ? tr("The price falls to {0}", format_price(sale.price_after)) : tr("Sell oil from your store"),
         .name = "Sell",
         .refusal = has_oil ? tr(hud.desk.ask(hud.view, sell).reason) : nothing,
         .primary = true});

    Rect row = card.room.cut_bottom(22, 4);
    canvas.text(row.cut_right(128), has_oil ? tr("Price after: {0}", format_price(sale.price_after)) : "",
                {Face::small, colour::muted, Align::right});
    canvas.tip(row, tr("How much of the store to sell"));
    canvas.text(row.cut_right(38, 4), fmt::format("{:.0f}%", 100 * hud.desk.sale_share), {Face::small});
    slider(canvas, row, "Share to sell", hud.desk.sale_share, 20);
    hud.desk.sale_share = std::max(hud.desk.sale_share, 0.05F);

    draw_prices(hud, card.room, sale.price_after);
}

} // namespace wildcatter::ui
