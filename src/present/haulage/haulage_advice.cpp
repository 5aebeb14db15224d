#include "wildcatter/present/haulage/haulage_advice.hpp"

#include "present/advice/remedies.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

std::optional<std::uint32_t> served_buyer(const CompanyView& view) {
    const std::optional<std::uint32_t> chosen = view.company.deliver_to;
    return chosen && is_linked(view, *chosen) ? chosen : std::nullopt;
}

HaulageTrouble find_haulage_trouble(const CompanyView& view, const Well& well) {
    const auto waiting = [](std::string reason) {
        return Diagnosis{tr("Waiting for transport"), std::move(reason), Tone::warning, true, true};
    };
    const auto road = [&view, &well] { return remedy::road(view, well.id); };
    const auto pipeline = [&view, &well] { return remedy::pipeline(view, well.id); };
    const auto truck = [&view] { return remedy::truck(view); };
    const auto make_room = [&view](std::size_t buyer) {
        return Remedies{[&view, buyer] { return remedy::sell_at(view, buyer); },
                        [&view, buyer] { return remedy::tank(view, buyer); }};
    };
    if (is_cut_off(view, well) && !view.offers(Toolkit::road)) {
        return {{tr("No pipeline to a buyer"),
                 tr("Its oil has no way out, so it stops when the tank at the well is full."), Tone::bad, true, true},
                {pipeline}};
    }
    if (is_cut_off(view, well)) {
        return {{tr("No road to a buyer"),
                 well.state == WellState::pumping
                     ? tr("No truck can reach it, so it will stop when the tank at the well is full.")
                     : tr("No truck can reach the oil in the tank at the well."),
                 Tone::bad, true, true},
                {road, pipeline}};
    }
    const auto is_full = [&](std::size_t buyer) {
        return view.company.held[buyer].barrels() >
               0.9 * yard_capacity(view.rules, view.catalogue, view.company, buyer).barrels();
    };
    if (const Pipe* pipe = view.transport.pipe_from(well.id)) {
        if (is_full(pipe->buyer)) {
            return {waiting(tr("The yard at the end of its pipeline is full.")), make_room(pipe->buyer)};
        }
        return {waiting(tr("Its pipeline is carrying all it can.")), {road, truck}};
    }
    bool has_room = false;
    for (std::uint32_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        has_room =
            has_room || (is_linked(view, buyer) && !is_full(buyer) && served_buyer(view).value_or(buyer) == buyer);
    }
    if (!has_room) {
        return {waiting(tr("The trucks have nowhere to unload.")), make_room(served_buyer(view).value_or(0))};
    }
    if (is_jammed(view.transport)) {
        return {waiting(tr("The roads are jammed.")), {pipeline}};
    }
    return {waiting(count_trucks(view) == 0 ? tr("You have no trucks.") : tr("The trucks cannot keep up.")),
            {truck, pipeline}};
}

std::size_t truck_number(const CompanyView& view, const Vehicle& truck) {
    // Ids are shared with every road and car, so a first truck's could be 37.
    const auto number = std::ranges::count_if(view.transport.vehicles, [&](const Vehicle& other) {
        return other.is_truck_of(view.self) && other.id <= truck.id;
    });
    return number;
}

std::string truck_name(const CompanyView& view, const Vehicle& truck) {
    return fmt::format("{} {}", tr(view.catalogue.trucks[truck.truck.value_or(0)].name), truck_number(view, truck));
}

std::string errand_of(const CompanyView& view, const Vehicle& truck) {
    // A stop at a site is brief, so only a tow takes this long.
    if (truck.busy > view.haulage().loading_seconds + 3) {
        return tr("Being towed to a road");
    }
    if (!truck.stop) {
        const char* idle = is_jammed(view.transport) ? tr("Waiting for a jam to clear") : tr("Nothing to fetch");
        return truck.load >= Oil::from(1) ? tr("Nowhere to unload") : idle;
    }
    const Stop& stop = *truck.stop;
    if (stop.kind == Stop::Kind::customer) {
        return tr("Rushing to the customer");
    }
    const std::string place = stop.kind == Stop::Kind::buyer ? tr(view.rules.markets[stop.index].name)
                                                             : site_name(view, static_cast<SiteId>(stop.index));
    return stop.loads ? tr("Fetching from {0}", place) : tr("Delivering to {0}", place);
}

std::string tell(const CompanyView& view, std::size_t buyer, const Bulletin& bulletin) {
    const std::string place = tr(view.rules.markets[buyer].name);
    const std::string headline = tr(view.rules.news->headlines[bulletin.headline].text);
    const bool rises = is_good_news(view, bulletin);
    switch (bulletin.kind) {
    case Bulletin::Kind::rumour:
        return rises ? tr("{0} rumour: {1}? The price would rise.", place, headline)
                     : tr("{0} rumour: {1}? The price would fall.", place, headline);
    case Bulletin::Kind::news:
        return rises ? tr("{0} news: {1}! The price jumps.", place, headline)
                     : tr("{0} news: {1}! The price drops.", place, headline);
    case Bulletin::Kind::denial: break;
    }
    return tr("{0}: the rumour was false.", place);
}

} // namespace wildcatter::present
