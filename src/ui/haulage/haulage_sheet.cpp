#include "present/text/tr.hpp"
#include "ui/haulage/panels.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/haulage/routes.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

constexpr float truck_row_height = 30;

void draw_truck(const Hud& hud, Rect row, const Vehicle& truck) {
    Canvas& canvas = hud.canvas;
    const std::string name =
        fmt::format("{} {}", hud.view.catalogue.trucks[*truck.truck].name, present::truck_number(hud.view, truck));
    canvas.fill(row, colour::sunken);
    row = row.inset(6, 3);
    draw_still_life(hud, row.cut_left(34, 6), hud.view.catalogue.trucks[*truck.truck].id);
    const command::SellTruck sell{truck.id};
    const std::string loss = truck.load >= Oil::from(1)
                                 ? tr("The {0} on board would be lost.", present::in_barrels(truck.load.barrels()))
                                 : "";
    command_button(hud, row.cut_right(28, 3), sell,
                   {.icon = Icon::trash,
                    .tip = sentences({tr("Sell it for {0}.", local_money(-quote(hud.view, sell).cost)), loss}),
                    .name = "Sell " + name});
    command_button(hud, row.cut_right(54, 8), command::TakeWheel{truck.id},
                   {.label = tr("Drive"), .tip = tr("Take the wheel yourself."), .name = "Drive " + name});
    if (canvas.touch(row, name).clicked) {
        hud.desk.camera.look_at(truck.place);
    }
    canvas.text(row.cut_right(60), present::in_barrels_briefly(truck.load.barrels()),
                {Face::small, colour::text, Align::right});
    canvas.text(row.cut_left(130), present::truck_name(hud.view, truck), {Face::small});
    canvas.text(row, present::errand_of(hud.view, truck), {Face::small, truck.stop ? colour::muted : colour::accent});
}

void draw_destination(const Hud& hud, Rect heading) {
    const std::vector<MarketRules>& buyers = hud.view.rules.markets;
    std::vector<std::string> labels{tr_later("Best price")};
    for (const MarketRules& buyer : buyers) {
        labels.push_back(buyer.name);
    }
    const std::optional<std::uint32_t> chosen = hud.view.company.deliver_to;
    if (const auto picked = choice(hud.canvas, heading.cut_right(290, 8), labels, chosen ? *chosen + 1 : 0)) {
        hud.desk.order(hud.view,
                       command::DeliverTo{*picked == 0 ? std::nullopt : std::optional(buyers[*picked - 1].id)});
    }
    const bool is_in_vain = chosen != present::served_buyer(hud.view);
    hud.canvas.text(heading, is_in_vain ? tr("No road yet: trucks go elsewhere") : tr("Deliver to"),
                    {Face::small, is_in_vain ? colour::accent : colour::muted, Align::right});
}

} // namespace

float haulage_height(const CompanyView& view) {
    return 92 + (truck_row_height + 3) * static_cast<float>(std::max<std::size_t>(count_trucks(view), 2));
}

void draw_haulage(const Hud& hud, Rect heading, Rect room) {
    const CompanyView& view = hud.view;
    draw_destination(hud, heading);

    // The sheet grows upward with the fleet, so down here its buttons stay under the mouse.
    const Rect shop = room.cut_bottom(28, 8);
    const std::size_t last = view.markets.size() - 1;
    const std::size_t columns = view.catalogue.trucks.size() + (is_linked(view, last) ? 0 : 1);
    for (std::size_t i = 0; i < view.catalogue.trucks.size(); ++i) {
        const TruckType& type = view.catalogue.trucks[i];
        command_button(hud, shop.column(i, columns, 4), command::BuyTruck{type.id},
                       {.label = with_price(tr(type.name), Money::from(type.cost)),
                        .icon = Icon::plus,
                        .tip = sentences({tr(type.blurb), tr("It holds {0}.", present::in_barrels(type.capacity))}),
                        .name = "Buy " + type.name});
    }
    if (!is_linked(view, last)) {
        const MarketRules& buyer = view.rules.markets[last];
        route_button(hud, shop.column(columns - 1, columns, 4), command::Connect{.buyer = buyer.id},
                     {.label = tr("{0} road", tr(buyer.name)),
                      .tip = tr("Another buyer, with a price of its own."),
                      .name = buyer.name + " road"});
    }

    std::vector<const Vehicle*> trucks;
    for (const Vehicle& vehicle : view.transport.vehicles) {
        if (vehicle.is_truck_of(view.self)) {
            trucks.push_back(&vehicle);
        }
    }
    if (trucks.empty()) {
        placard(hud.canvas, room, tr("You have no trucks to take oil to a buyer."));
    }
    rows(hud.canvas, room, truck_row_height, trucks.size(), hud.memory.first_truck,
         [&](Rect row, std::size_t i) { draw_truck(hud, row, *trucks[i]); });
}

void connect_button(const Hud& hud, Rect rect, SiteId site) {
    if (hud.view.offers(Toolkit::road)) {
        route_button(hud, rect, command::Connect{site},
                     {.label = tr("Connect by road"),
                      .icon = Icon::road,
                      .tip = tr("Builds the cheapest road from here to the town's network."),
                      .name = "Connect by road",
                      .primary = true});
    } else {
        const MarketRules& buyer = hud.view.rules.markets.front();
        route_button(hud, rect, command::LayPipe{site, buyer.id},
                     {.label = tr("Pipeline to {0}", tr(buyer.name)),
                      .tip = tr("Transport has the other buyers."),
                      .name = "Pipeline to " + buyer.name,
                      .primary = true});
    }
}

void inspect_haulage(const Hud& hud, Rect room, SiteId site) {
    const CompanyView& view = hud.view;
    const Store store = store_of(view, site).value_or(Store{});
    const Well* well = find_id(view.company.wells, site);
    const Oil stock = well != nullptr ? well->stock : store.available;
    const bool is_piped = view.transport.pipe_from(site) != nullptr;
    const std::size_t buttons =
        (view.offers(Toolkit::road) ? 1 : 0) + (view.offers(Toolkit::pipeline) ? view.markets.size() : 0);
    if (const float spare = room.h - 26 - 31 * static_cast<float>(buttons); spare > 56) {
        Rect story = room.cut_top(std::min(spare - 4, 110.0F), 4);
        hud.canvas.fill(story, colour::sunken);
        story = story.inset(6);
        draw_still_life(hud, story.cut_left(84, 8), is_piped || !view.offers(Toolkit::road) ? "pipeline" : "tanker");
        const char* by_road = store.gate ? tr("Its oil waits in the tank here until one of your trucks fetches it.")
                                         : tr("Its oil waits in the tank here. Nothing can fetch it yet.");
        const char* how = is_piped ? tr("Its oil flows down a pipeline.") : by_road;
        story.cut_top(std::max(0.0F, story.h - hud.canvas.height(how, Face::small, story.w)) / 2);
        hud.canvas.paragraph(story, how, {Face::small});
    }
    Rect level = room.cut_top(20, 6);
    hud.canvas.text(level.cut_left(150),
                    stock + store.room == Oil{} ? tr("Being built")
                                                : tr("Holds {0} of {1}", local_count(stock.barrels()),
                                                     local_count((stock + store.room).barrels())),
                    {Face::small});
    meter(hud.canvas, level.inset(0, 7), stock.barrels() / std::max(1.0, (stock + store.room).barrels()),
          colour::old_brass);
    if (store.gate && view.offers(Toolkit::road)) {
        action_button(hud, room.cut_top(28, 3), Action::trucks,
                      {.label = tr("See your trucks"),
                       .icon = Icon::truck,
                       .tip = tr("See your trucks, or buy more"),
                       .name = "Trucks come here"});
    } else if (view.offers(Toolkit::road)) {
        connect_button(hud, room.cut_top(28, 3), site);
    }
    if (const Pipe* pipe = view.transport.pipe_from(site)) {
        Rect row = room.cut_top(59);
        hud.canvas.tip(row, view.offers(Toolkit::road) ? tr("The Road tool can remove it. The oil inside is then lost.")
                                                       : "");
        lead_icon(hud.canvas, row, Icon::check, colour::good);
        hud.canvas.text(row,
                        tr("Piped to {0}: {1} inside", tr(view.rules.markets[pipe->buyer].name),
                           present::in_barrels(pipe->content.barrels())),
                        {Face::small});
        return;
    }
    for (const MarketRules& buyer :
         std::span(view.rules.markets).first(view.offers(Toolkit::pipeline) ? view.markets.size() : 0)) {
        route_button(hud, room.cut_top(28, 3), command::LayPipe{site, buyer.id},
                     {.label = tr("Pipeline to {0}", tr(buyer.name)),
                      .tip = tr("It needs no road and no trucks, and later pipelines can join it."),
                      .name = "Pipeline to " + buyer.name});
    }
}

} // namespace wildcatter::ui
