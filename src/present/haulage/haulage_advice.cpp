#include "wildcatter/present/haulage/haulage_advice.hpp"

#include "present/advice/remedies.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/core.h>

namespace wildcatter::present {

std::optional<std::uint32_t> served_buyer(const CompanyView& view) {
    const std::optional<std::uint32_t> chosen = view.company.deliver_to;
    return chosen && is_linked(view, *chosen) ? chosen : std::nullopt;
}

HaulageTrouble find_haulage_trouble(const CompanyView& view, const Well& well) {
    const auto waiting = [](std::string reason) {
        return Diagnosis{"Waiting for haulage", std::move(reason), Tone::warning, true, true};
    };
    const auto road = [&view, &well] { return remedy::road(view, well.id); };
    const auto pipeline = [&view, &well] { return remedy::pipeline(view, well.id); };
    const auto truck = [&view] { return remedy::truck(view); };
    const auto make_room = [&view](std::size_t buyer) {
        return Remedies{[&view, buyer] { return remedy::sell_at(view, buyer); },
                        [&view, buyer] { return remedy::tank(view, buyer); }};
    };
    if (is_cut_off(view, well) && !view.offers(Toolkit::road)) {
        return {{"No pipeline to a buyer", "Its oil has no way out, so it stops when its pit is full.", Tone::bad, true,
                 true},
                {pipeline}};
    }
    if (is_cut_off(view, well)) {
        return {{"No road to a buyer",
                 well.state == WellState::pumping ? "No truck can reach it, so it will stop when its pit is full."
                                                  : "No truck can reach the oil in its pit.",
                 Tone::bad, true, true},
                {road, pipeline}};
    }
    const auto is_full = [&](std::size_t buyer) {
        return view.company.held[buyer].barrels() >
               0.9 * yard_capacity(view.rules, view.catalogue, view.company, buyer).barrels();
    };
    if (const Pipe* pipe = view.transport.pipe_from(well.id)) {
        if (is_full(pipe->buyer)) {
            return {waiting("The yard at the end of its pipeline is full."), make_room(pipe->buyer)};
        }
        return {waiting("Its pipeline is carrying all it can."), {road, truck}};
    }
    bool has_room = false;
    for (std::uint32_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        has_room =
            has_room || (is_linked(view, buyer) && !is_full(buyer) && served_buyer(view).value_or(buyer) == buyer);
    }
    if (!has_room) {
        return {waiting("The trucks have nowhere to unload."), make_room(served_buyer(view).value_or(0))};
    }
    if (is_jammed(view.transport)) {
        return {waiting("The roads are jammed."), {pipeline}};
    }
    return {waiting(count_trucks(view) == 0 ? "You have no trucks." : "The trucks cannot keep up."), {truck, pipeline}};
}

std::string truck_name(const CompanyView& view, const Vehicle& truck) {
    // Ids are shared with every road and car, so a first truck's could be 37.
    const auto number = std::ranges::count_if(view.transport.vehicles, [&](const Vehicle& other) {
        return other.is_truck_of(view.self) && other.id <= truck.id;
    });
    return fmt::format("{} {}", view.catalogue.trucks[truck.truck.value_or(0)].name, number);
}

std::string errand_of(const CompanyView& view, const Vehicle& truck) {
    // A stop at a site is brief, so only a tow takes this long.
    if (truck.busy > view.haulage().loading_seconds + 3) {
        return "Being towed to a road";
    }
    if (!truck.stop) {
        const char* idle = is_jammed(view.transport) ? "Waiting for a jam to clear" : "Nothing to fetch";
        return truck.load >= Oil::from(1) ? "Nowhere to unload" : idle;
    }
    const Stop& stop = *truck.stop;
    if (stop.kind == Stop::Kind::customer) {
        return "Rushing to the customer";
    }
    return (stop.loads ? "Fetching from " : "Delivering to ") +
           (stop.kind == Stop::Kind::buyer ? view.rules.markets[stop.index].name
                                           : site_name(view, static_cast<SiteId>(stop.index)));
}

std::string tell(const CompanyView& view, std::size_t buyer, const Bulletin& bulletin) {
    const std::string& place = view.rules.markets[buyer].name;
    const std::string& headline = view.rules.news->headlines[bulletin.headline].text;
    const bool rises = is_good_news(view, bulletin);
    switch (bulletin.kind) {
    case Bulletin::Kind::rumour:
        return fmt::format("{} rumour: {}? The price would {}.", place, headline, rises ? "rise" : "fall");
    case Bulletin::Kind::news:
        return fmt::format("{} news: {}! The price {}.", place, headline, rises ? "jumps" : "drops");
    case Bulletin::Kind::denial: break;
    }
    return fmt::format("{}: the rumour was false.", place);
}

} // namespace wildcatter::present
