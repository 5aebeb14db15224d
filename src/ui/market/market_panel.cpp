#include "present/text/tr.hpp"
#include "ui/canvas/chart.hpp"
#include "ui/market/panels.hpp"
#include "wildcatter/present/market/accounts.hpp"
#include "wildcatter/present/market/unsold.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/setup/placements.hpp"

#include <fmt/format.h>

#include <numeric>

namespace wildcatter::ui {

namespace {

/// Two are of one width. Three share the row by the length of their names.
std::vector<Rect> lay_out_tabs(const Hud& hud, Rect row) {
    constexpr float gap = 4;
    const std::vector<MarketRules>& buyers = hud.view.rules.markets;
    std::vector<float> needs;
    needs.reserve(buyers.size());
    for (const MarketRules& buyer : buyers) {
        needs.push_back(buyers.size() < max_buyers
                            ? 1
                            : 14 + std::clamp(hud.canvas.width(tr(buyer.name), Face::small), 58.0F, 96.0F));
    }
    const float stretch =
        (row.w - gap * static_cast<float>(needs.size() - 1)) / std::reduce(needs.begin(), needs.end());
    std::vector<Rect> tabs;
    std::ranges::transform(needs, std::back_inserter(tabs),
                           [&](float need) { return row.cut_left(stretch * need, gap); });
    return tabs;
}

void draw_buyer_tabs(const Hud& hud, Rect row) {
    const CompanyView& view = hud.view;
    const std::vector<Rect> tabs = lay_out_tabs(hud, row);
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        Rect tab = tabs[buyer];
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
        if (button_face(hud.canvas, tab,
                        {.tip = is_served ? tr("Your yard here holds {0} of {1}.", local_count(held),
                                               present::in_barrels(capacity))
                                          : unserved,
                         .name = name,
                         .selected = hud.desk.buyer == buyer,
                         .is_highlighted = hud.desk.buyer != buyer && present::lies_unsold(view, buyer)},
                        ink)) {
            hud.desk.buyer = buyer;
        }
        tab = tab.inset(7, 2);
        hud.canvas.text(tab.cut_top(15), tr(name), {Face::small, ink});
        tab.cut_left(hud.canvas.text(tab, local_price(view.markets[buyer].price), {Face::strong, ink}), 4);
        if (held >= 1 && view.markets.size() == max_buyers) {
            // There is no room for the figure, which the tooltip has.
            hud.canvas.text(tab, present::barrel_sign,
                            {Face::small, held > 0.9 * capacity ? colour::bad : ink, Align::right});
        } else if (held >= 1) {
            const std::string stock = held < 1e5 ? present::in_barrels_briefly(held) : local_count(held);
            hud.canvas.text(
                tab, stock,
                {Face::small, held > 0.9 * capacity && hud.desk.buyer != buyer ? colour::bad : ink, Align::right});
        }
    }
}

void draw_heading(const Hud& hud, Rect row) {
    if (hud.view.rules.haulage) {
        draw_buyer_tabs(hud, row);
        return;
    }
    // A price is never eased, or it could lag below the price after a sale.
    const Dollars price = hud.view.market.price;
    hud.canvas.tip(row, tr("The price of a barrel. Its mean over the last three minutes is {0}.",
                           local_price(hud.view.market.recent_mean())));
    row.cut_left(hud.canvas.text(row, local_price(price), {price < 1e4 ? Face::large : Face::strong}), 8);
    hud.canvas.text(row, tr("is what a barrel fetches"), {Face::small, colour::muted});
}

void draw_prices(const Hud& hud, Rect rect, Dollars price_after) {
    const Market& market = hud.view.markets[hud.desk.buyer];
    std::vector<float> prices = market.recent;
    prices.push_back(static_cast<float>(market.price));
    std::vector marked{price_after};
    for (const StandingOrder& order : hud.view.company.orders) {
        marked.push_back(order.buyer == hud.desk.buyer ? order.above : price_after);
    }
    const Plotted plot = draw_chart(hud.canvas, rect,
                                    {.values = prices,
                                     .span = static_cast<double>(market.recent.size()),
                                     .format = local_price,
                                     .colour = colour::water,
                                     .also = marked});
    for (const StandingOrder& order : hud.view.company.orders) {
        const float y = plot.y_of(order.above);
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

/// Says why there is nothing to sell to the buyer that is chosen.
void draw_whereabouts(const Hud& hud, Rect row) {
    const CompanyView& view = hud.view;
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        if (buyer != hud.desk.buyer && unpromised(view, buyer) >= Oil::from(1)) {
            hud.canvas.text(row, tr("Your oil is at: {0}", tr(view.rules.markets[buyer].name)),
                            {Face::small, colour::bad});
            return;
        }
    }
    const bool is_coming =
        view.rules.haulage && promised_to(view, hud.desk.buyer) == Oil{} && present::oil_holdings(view).held >= 1;
    const char* at_first = is_coming ? tr("Your oil has not reached this buyer yet") : tr("No oil here to sell yet");
    hud.canvas.text(row, view.company.oil.sold > Oil{} ? tr("None of your oil is here just now") : at_first,
                    {Face::small, colour::muted});
}

} // namespace

void draw_market(const Hud& hud, Rect rect) {
    Canvas& canvas = hud.canvas;
    Card card(canvas, "Market", rect, 10);
    const command::Sell sell = hud.desk.sale(hud.view);
    const Sale sale =
        preview_sale(hud.view.rules.markets[hud.desk.buyer], hud.view.markets[hud.desk.buyer], sell.barrels);
    const bool has_oil = sale.revenue >= 1 && sell.barrels >= 0.5;
    const char* nothing =
        hud.view.rules.haulage ? tr("None of your oil has reached this buyer.") : tr("There is no oil in store.");

    const bool is_promised = promised_to(hud.view, hud.desk.buyer) > Oil{};
    nothing = is_promised ? tr("Your oil here is kept for a contract.") : nothing;
    draw_heading(hud, card.room.cut_top(hud.view.rules.haulage ? 38 : 26, 6));
    Rect buttons = card.room.cut_bottom(32, 4);
    const std::size_t orders = hud.view.company.orders.size();
    if (button(canvas, buttons.cut_right(74, 4),
               {.label = orders == 0 ? tr("Orders") : tr("Orders {0}", orders),
                .tip = tr("Standing orders: sell whenever the price is high"),
                .name = "Orders",
                .selected = hud.desk.sheet == Sheet::orders})) {
        hud.desk.toggle(Sheet::orders);
    }
    const char* idle = is_promised ? tr("Kept for a contract") : tr("Sell");
    action_button(hud, buttons, Action::sell,
                  {.label = has_oil ? tr("Sell for {0}", local_money(Money::from(sale.revenue))) : idle,
                   .tip = has_oil ? tr("Sells {0}. The price falls to {1}.", present::in_barrels(sell.barrels),
                                       local_price(sale.price_after))
                                  : tr("Sell oil from your store"),
                   .name = "Sell",
                   .refusal = has_oil ? tr(hud.desk.ask(hud.view, sell).reason) : nothing,
                   .primary = true});
    Rect row = card.room.cut_bottom(22, 4);
    if (has_oil) {
        canvas.text(row.cut_right(112), tr("Price after: {0}", local_price(sale.price_after)),
                    {Face::small, colour::muted, Align::right});
    }
    canvas.tip(row, tr("How much of your oil here to sell"));
    if (has_oil) {
        canvas.text(row.cut_left(66), present::in_barrels_briefly(sell.barrels), {Face::small});
        slider(canvas, row, "Share to sell", hud.desk.sale_share, 20);
    } else {
        draw_whereabouts(hud, row);
    }
    hud.desk.sale_share = std::max(hud.desk.sale_share, 0.05F);
    draw_prices(hud, card.room, sale.price_after);
}

} // namespace wildcatter::ui
