#include "wildcatter/present/haulage_advice.hpp"

#include "wildcatter/rules/haulage.hpp"

#include <fmt/core.h>

namespace wildcatter::present {

Diagnosis diagnose_haulage(const CompanyView& view, const Well& well) {
    const auto waiting = [](std::string reason) {
        return Diagnosis{"Waiting for haulage", std::move(reason), Tone::warning, true, true};
    };
    if (is_cut_off(view, well) && !view.offers(Toolkit::road)) {
        return {"No pipeline to a buyer", "Its oil has no way out, so it stops when its pit is full.", Tone::bad, true,
                true};
    }
    if (is_cut_off(view, well)) {
        return {"No road to a buyer",
                well.state == WellState::awaiting_haulage
                    ? "Its pit is full, and no truck can reach it."
                    : "No truck can reach it, so it will stop when its pit is full.",
                Tone::bad, true, true};
    }
    const auto is_full = [&](std::size_t buyer) {
        return view.company.held[buyer].barrels() >
               0.9 * yard_capacity(view.rules, view.catalogue, view.company, buyer).barrels();
    };
    if (const Pipe* pipe = view.transport.pipe_from(well.id)) {
        return waiting(is_full(pipe->buyer)
                           ? "The yard at the end of its pipeline is full. Sell there, or build a tank beside it."
                           : "Its pipeline is carrying all it can. Trucks can take the rest.");
    }
    bool has_room = false;
    for (std::uint32_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        has_room =
            has_room || (is_linked(view, buyer) && !is_full(buyer) && view.company.deliver_to.value_or(buyer) == buyer);
    }
    if (!has_room) {
        return waiting("The trucks have nowhere to unload. Sell some oil, or build a tank.");
    }
    if (is_jammed(view.transport)) {
        return waiting("The roads are jammed. Use larger trucks, add a road, or lay a pipeline.");
    }
    return waiting(count_trucks(view) == 0 ? "You have no trucks. Buy one, or lay a pipeline."
                                           : "The trucks cannot keep up. Buy another, or lay a pipeline.");
}

std::string truck_name(const CompanyView& view, const Vehicle& truck) {
    // Ids are shared with every road and car, so a first truck's could be 37.
    const auto number = std::ranges::count_if(view.transport.vehicles, [&](const Vehicle& other) {
        return other.is_truck_of(view.self) && other.id <= truck.id;
    });
    return fmt::format("{} {}", view.catalogue.trucks[truck.truck.value_or(0)].name, number);
}

std::string errand_of(const CompanyView& view, const Vehicle& truck) {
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
