#include "wildcatter/rules/haulage/routes.hpp"

#include "rules/haulage/bypass.hpp"
#include "rules/pricing.hpp"
#include "wildcatter/rules/flight/flight.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

#include <fmt/format.h>

#include <functional>
#include <queue>

namespace wildcatter {

namespace {

constexpr Metres site_clearance = 31;
/// A road's point may stray this far from the middle of its tile; any more and neighbouring roads could touch.
constexpr Metres most_stray = 7;
constexpr Metres camp_berth = 48;
constexpr Metres helipad_berth = 20;
constexpr double corner_rounding = 0.45;

Route no_route(Message why) {
    Route route;
    route.refuse(std::move(why));
    return route;
}

/// Finds and prices ways over the lattice, for one kind of way.
class Surveyor {
public:
    Surveyor(const CompanyView& view, const WayRules& rules, bool is_road)
        : atlas_(view.atlas), rules_(rules), is_road_(is_road), blocked_(blocked_tiles(view)) {}

    /// For a road on another network than today's, which keeps clear of these points.
    Surveyor(const CompanyView& view, const Atlas& atlas, std::span<const Place> avoided)
        : atlas_(atlas), rules_(view.haulage().road), is_road_(true), blocked_(blocked_tiles(view)) {
        for (const Place point : avoided) {
            blocked_[atlas.tile_at(point)] = true;
        }
    }

    /// What stops a step between neighbouring tiles; empty if nothing does.
    Message obstacle(Tile a, Tile b) const {
        switch (bar(a, b, run_between(a, b))) {
        case Bar::building: return message("something_stands_in_way", "Something stands in the way");
        case Bar::slope: return message("too_steep", "Too steep");
        case Bar::none: break;
        }
        return {};
    }

    /// Two roads may meet only at a tile, or their traffic would not see each other.
    bool cuts_a_road(Tile a, Tile b) const {
        const auto corners = atlas_.across(a, b);
        return is_road_ && corners && atlas_.are_linked(corners->first, corners->second);
    }

    /// The cheapest way from any start to any goal; empty if there is none.
    std::vector<Tile> search(std::span<const Tile> starts, const std::function<bool(Tile)>& is_goal) const {
        using Step = std::tuple<Dollars, Tile, Tile>;
        std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier;
        const Metres diagonal = distance({}, Place{tile_pitch, tile_pitch});
        std::vector<Dollars> best(atlas_.size(), 1e300);
        std::vector<std::optional<Tile>> came_from(atlas_.size());
        for (const Tile start : starts) {
            frontier.emplace(0, start, start);
        }
        while (!frontier.empty()) {
            const Step step = frontier.top();
            frontier.pop();
            const Dollars cost = std::get<0>(step);
            const Tile tile = std::get<1>(step);
            if (came_from[tile]) {
                continue;
            }
            came_from[tile] = std::get<2>(step);
            if (is_goal(tile)) {
                return trace_back(tile, came_from);
            }
            atlas_.for_each_around(tile, [&](Tile next, Spot way) {
                if (came_from[next]) {
                    return;
                }
                // Even a road that is already there costs a little, so that the way never wanders.
                const Metres run = way.column != 0 && way.row != 0 ? diagonal : tile_pitch;
                const Dollars total = cost + price(tile, next, run) + 4 * rules_.per_metre;
                if (total < best[next] && bar(tile, next, run) == Bar::none && !cuts_a_road(tile, next)) {
                    best[next] = total;
                    frontier.emplace(total, next, tile);
                }
            });
        }
        return {};
    }

    std::vector<Tile> free_tiles_by(Place place) const {
        std::vector<Tile> tiles = atlas_.around(atlas_.tile_at(place));
        std::erase_if(tiles, [&](Tile tile) {
            return blocked_[tile] || distance(atlas_.place(tile), place) > Atlas::site_reach - most_stray - 1;
        });
        return tiles;
    }

    Route finish(std::span<const Tile> tiles) const {
        Route route;
        Dollars cost = 0;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            route.points.push_back(smoothed(tiles, i));
            if (i > 0) {
                cost += price(tiles[i - 1], tiles[i], run_between(tiles[i - 1], tiles[i]));
                if (route.reason.empty()) {
                    route.refuse(obstacle(tiles[i - 1], tiles[i]));
                }
            }
        }
        route.cost = Money::from(std::ceil(cost));
        if (tiles.size() > max_road_points) {
            route.refuse(message("too_long_build_at_once", "Too long to build at once"));
        } else if (route.refusal.empty() && cost == 0) {
            route.refuse(tiles.size() < 2 ? message("too_short", "Too short")
                                          : message("road_here_already", "There is a road here already"));
        }
        return route;
    }

private:
    enum class Bar : std::uint8_t { none, building, slope };

    Metres run_between(Tile a, Tile b) const { return distance(atlas_.centre(a), atlas_.centre(b)); }
    double grade(Tile a, Tile b, Metres run) const { return std::abs(atlas_.height(a) - atlas_.height(b)) / run; }

    Bar bar(Tile a, Tile b, Metres run) const {
        if (is_road_ && atlas_.are_linked(a, b)) {
            return Bar::none;
        }
        const auto corners = atlas_.across(a, b);
        if ((blocked_[a] && !atlas_.has_road(a)) || (blocked_[b] && !atlas_.has_road(b)) ||
            (corners && blocked_[corners->first] && blocked_[corners->second])) {
            return Bar::building;
        }
        return grade(a, b, run) > rules_.max_grade ? Bar::slope : Bar::none;
    }

    Dollars price(Tile a, Tile b, Metres run) const {
        if (is_road_ && atlas_.are_linked(a, b)) {
            return 0;
        }
        const double water = atlas_.is_wet(a) || atlas_.is_wet(b) ? rules_.over_water : 1;
        return run * rules_.per_metre * (1 + rules_.per_grade * grade(a, b, run)) * water;
    }

    static std::vector<Tile> trace_back(Tile tile, const std::vector<std::optional<Tile>>& came_from) {
        std::vector<Tile> tiles{tile};
        while (came_from[tiles.back()] != tiles.back()) {
            tiles.push_back(came_from[tiles.back()].value_or(0));
        }
        std::ranges::reverse(tiles);
        return tiles;
    }

    /// Eases the lattice's staircase toward a straight line, except where other roads are near.
    Place smoothed(std::span<const Tile> tiles, std::size_t i) const {
        const Place own = atlas_.place(tiles[i]);
        const auto is_paved = [&](Tile tile) { return atlas_.has_road(tile); };
        if (i == 0 || i + 1 == tiles.size() || is_paved(tiles[i]) ||
            std::ranges::any_of(atlas_.around(tiles[i]), is_paved) || std::ranges::count(tiles, tiles[i]) > 1) {
            return own;
        }
        const Place pull = ((atlas_.centre(tiles[i - 1]) + atlas_.centre(tiles[i + 1])) * 0.5 - own) * corner_rounding;
        return own + unit_step(pull) * std::min(distance(pull, {}), most_stray);
    }

    const Atlas& atlas_;
    const WayRules& rules_;
    bool is_road_;
    std::vector<bool> blocked_;
};

/// Adds the tiles of a straight line, going round by a corner wherever it would cut across a road or itself.
void draw_line(const Atlas& atlas, const Surveyor& surveyor, Tile end, std::vector<Tile>& tiles) {
    const Place from = atlas.centre(tiles.back());
    const Place way = atlas.centre(end) - from;
    const auto steps = static_cast<int>(std::max(std::abs(way.x), std::abs(way.z)) / tile_pitch);
    for (int step = 1; step <= steps; ++step) {
        const Tile next = atlas.tile_at(from + way * (static_cast<double>(step) / steps));
        const auto corners = atlas.across(tiles.back(), next);
        if (corners && (surveyor.cuts_a_road(tiles.back(), next) || (std::ranges::count(tiles, corners->first) > 0 &&
                                                                     std::ranges::count(tiles, corners->second) > 0))) {
            tiles.push_back(corners->first);
        }
        tiles.push_back(next);
    }
}

Message no_way() {
    return message("no_way_leads", "No way leads there: it is closed in by steep ground or by buildings");
}

} // namespace

std::vector<bool> blocked_tiles(const CompanyView& view) {
    const Atlas& atlas = view.atlas;
    std::vector<bool> blocked(atlas.size());
    const auto block = [&](Place place, Metres radius) {
        blocked[atlas.tile_at(place)] = true;
        for (const Tile tile : atlas.around(atlas.tile_at(place))) {
            blocked[tile] = blocked[tile] || distance(atlas.centre(tile), place) < radius;
        }
    };
    view.rivals.for_each_structure([&](Place place, bool) { block(place, site_clearance); });
    for (const Place seep : view.seeps) {
        block(seep, site_clearance + most_stray);
    }
    for (const Place camp : std::span(view.terrain.camps).first(view.rivals.count())) {
        block(camp, camp_berth);
        if (view.rules.earth) {
            block(helipad(view.terrain, camp).place(), helipad_berth);
        }
    }
    for (const Lot& lot : view.transport.town.lots) {
        if (lot.use != Lot::Use::lamp) {
            blocked[atlas.tile_at(lot.place)] = true;
        }
    }
    // Lakes can be bridged, but not the banks, pools and fires of a patch that has changed.
    const auto block_changed = [&](const auto& patches) {
        for (const auto& patch : patches) {
            for (const Tile tile : atlas.tiles_on(view.map().grid(), patch.id)) {
                blocked[tile] = blocked[tile] || (!atlas.is_wet(tile) && view.map().blocks(atlas.centre(tile)));
            }
        }
    };
    for_each_field(view.earth, [&](std::string_view, const auto& patches) { block_changed(patches); });

    // The outermost tiles lie on the rim of the slab.
    for (int step = 0, last = atlas.side() - 1; step <= last; ++step) {
        for (const int tile : {step, last * atlas.side() + step, step * atlas.side(), step * atlas.side() + last}) {
            blocked[tile] = true;
        }
    }
    return blocked;
}

Route plan_route(const CompanyView& view, const command::BuildRoad& road) {
    if (road.path.size() < 2 || road.path.size() > max_path_points) {
        return no_route(message("road_needs_points", "A road needs 2 to {0} points", max_path_points));
    }
    if (!std::ranges::all_of(road.path, [&](Place place) { return view.terrain.contains(place); })) {
        return no_route(message("road_leaves_map", "The road leaves the map"));
    }
    const Surveyor surveyor(view, view.haulage().road, true);
    std::vector<Tile> tiles{view.atlas.tile_at(road.path.front())};
    for (const Place corner : std::span(road.path).subspan(1)) {
        const Tile end = view.atlas.tile_at(corner);
        if (!road.routed.value_or(false)) {
            draw_line(view.atlas, surveyor, end, tiles);
            continue;
        }
        const std::vector<Tile> leg = surveyor.search(std::array{tiles.back()}, [&](Tile tile) { return tile == end; });
        if (leg.empty()) {
            return no_route(no_way());
        }
        for (const Tile tile : std::span(leg).subspan(1)) {
            draw_line(view.atlas, surveyor, tile, tiles);
        }
    }
    return surveyor.finish(tiles);
}

Route plan_route(const CompanyView& view, const command::Connect& connect) {
    const Surveyor surveyor(view, view.haulage().road, true);
    const std::vector<Tile>& gates = view.transport.town.gates;
    std::vector<Tile> starts;
    if (connect.site.has_value() == connect.buyer.has_value()) {
        return no_route(message("name_either_site_or_buyer", "Name either a site or a buyer to connect"));
    }
    if (connect.buyer) {
        const std::optional<std::uint32_t> buyer = tier_of(view.rules.markets, *connect.buyer);
        if (!buyer || is_linked(view, *buyer)) {
            return no_route(buyer ? message("road_leads_already", "A road leads there already")
                                  : quotes::no_such_buyer(view, *connect.buyer));
        }
        starts = {gates[*buyer]};
    } else if (const std::optional<Store> store = store_of(view, *connect.site); !store || store->gate) {
        return no_route(store
                            ? message("road_leads_already", "A road leads there already")
                            : message("unknown_store", "You have no well or field tank {0}", number_of(*connect.site)));
    } else {
        starts = surveyor.free_tiles_by(store->place);
    }
    const std::vector<float>& to_town = view.atlas.distances_to(gates.front());
    const std::vector<Tile> tiles =
        surveyor.search(starts, [&](Tile tile) { return to_town[tile] != Atlas::unreachable; });
    return tiles.empty() ? no_route(no_way()) : surveyor.finish(tiles);
}

Route plan_route(const CompanyView& view, const command::LayPipe& pipe) {
    const std::optional<std::uint32_t> buyer = buyer_named(view, pipe.buyer);
    const std::optional<Store> store = store_of(view, pipe.site);
    if (!buyer || !store) {
        return no_route(buyer ? message("unknown_store", "You have no well or field tank {0}", number_of(pipe.site))
                              : quotes::no_such_buyer(view, pipe.buyer.value_or("")));
    }
    if (view.transport.pipe_from(pipe.site) != nullptr) {
        return no_route(message("has_pipeline_already", "It has a pipeline already"));
    }

    std::map<Tile, std::optional<PipeId>> ends;
    for (const Pipe& other : view.transport.pipes) {
        for (const Place point :
             std::span(other.points)
                 .subspan(1, other.buyer == *buyer && other.owner == view.self ? other.points.size() - 1 : 0)) {
            ends.try_emplace(view.atlas.tile_at(point), other.id);
        }
    }
    ends[view.transport.town.gates[*buyer]] = std::nullopt;
    const Surveyor surveyor(view, view.haulage().pipe, false);
    const std::vector<Tile> tiles =
        surveyor.search(surveyor.free_tiles_by(store->place), [&](Tile tile) { return ends.contains(tile); });
    if (tiles.empty()) {
        return no_route(no_way());
    }
    Route route = surveyor.finish(tiles);
    route.cost += Money::from(std::ceil(distance(store->place, route.points.front()) * view.haulage().pipe.per_metre));
    route.points.insert(route.points.begin(), store->place);
    route.refuse(route.points.size() > max_road_points ? message("too_long_build_at_once", "Too long to build at once")
                                                       : Message{});
    route.joins = ends.at(tiles.back());
    return route;
}

std::vector<Route> plan_bypass(const CompanyView& view, const Atlas& left, const Road& removed, Place from,
                               Tile served_by, Tile goal) {
    const Surveyor surveyor(view, left, removed.points);
    const std::vector<Tile> starts = left.has_road(served_by) ? std::vector{served_by} : surveyor.free_tiles_by(from);
    const std::vector<Tile> way = surveyor.search(starts, [&](Tile tile) { return tile == goal; });
    const auto is_linked = [&](Tile a, Tile b) { return left.are_linked(a, b); };
    std::vector<Route> stretches;
    for (auto first = way.begin();
         (first = std::adjacent_find(first, way.end(), std::not_fn(is_linked))) != way.end();) {
        const auto last = std::min(std::adjacent_find(first, way.end(), is_linked), way.end() - 1);
        stretches.push_back(surveyor.finish({first, last + 1}));
        first = last;
    }
    return stretches;
}

} // namespace wildcatter
