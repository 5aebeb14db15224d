#include "wildcatter/present/town/streets.hpp"

#include "wildcatter/core/maths.hpp"

#include <set>

namespace wildcatter::present {

namespace {

constexpr Metres road_half_width = 9.5;
constexpr Metres drive_half_width = 6;
constexpr float deck_height = 2.6F;
constexpr Metres pipe_length = 20;
/// The two triangles of a piece of road: which end each corner is at, and which side.
constexpr std::array<std::pair<int, int>, 6> strip_corners{{{0, -1}, {0, 1}, {1, 1}, {0, -1}, {1, 1}, {1, -1}}};

float yaw_of(Place facing) {
    return static_cast<float>(std::atan2(-facing.z, facing.x));
}

} // namespace

glm::vec3 road_surface(const Terrain& terrain, Place place) {
    return {place.x, std::max(terrain.height(place), terrain.water_level + deck_height), place.z};
}

Instance stand_on_road(const Ground& ground, const Terrain& terrain, Stance stance) {
    Instance instance = stand(ground, road_surface(terrain, stance.place), yaw_of(stance.facing));
    const auto rise = [&](Place way) {
        return (road_surface(terrain, stance.place + way * 5).y - road_surface(terrain, stance.place - way * 5).y) / 10;
    };
    instance.rows[1].x = rise(stance.facing);
    instance.rows[1].z = rise(right_of(stance.facing));
    return instance;
}

void Streets::pave(const CompanyView& view, Passage passage, bool is_street) {
    const bool is_straight = dot(view.atlas.stance(passage, 0).facing, view.atlas.stance(passage, 1).facing) > 0.99;
    const int pieces = is_straight ? 1 : 4;
    Sprites& strip = cells_[ground_.cell_at(view.atlas.place(passage.at))].roads;
    for (int piece = 0; piece < pieces; ++piece) {
        for (const auto& [end, across] : strip_corners) {
            const Stance edge =
                view.atlas.stance(passage, static_cast<double>(piece + end) / pieces, across * road_half_width);
            strip.push_back({road_surface(view.terrain, edge.place),
                             {across, 0, is_street ? 1 : 0},
                             ground_.nearest_vertex(edge.place).skyline});
        }
    }
}

void Streets::lay_roads(const CompanyView& view) {
    const Atlas& atlas = view.atlas;
    const std::set<Tile> streets = street_tiles(view);
    for (const Tile tile : atlas.paved()) {
        const std::span<const Tile> links = atlas.links(tile);
        Cell& cell = cells_[ground_.cell_at(atlas.place(tile))];
        const bool is_street = streets.contains(tile);
        if (links.size() == 1) {
            pave(view, {links[0], tile, tile}, is_street);
            // A round end, to turn in.
            for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, 1}, {-1, -1}, {1, 1}, {1, -1}}) {
                const Place place = atlas.place(tile) + Place{corner.x, corner.y} * (1.35 * road_half_width);
                cell.roads.push_back({road_surface(view.terrain, place),
                                      {corner, is_street ? 1 : 0},
                                      ground_.nearest_vertex(place).skyline});
            }
        }
        for (std::size_t first = 0; first < links.size(); ++first) {
            for (const Tile second : links.subspan(first + 1)) {
                pave(view, {links[first], tile, second}, is_street);
            }
        }
        if (atlas.is_wet(tile)) {
            cell.models.push_back(
                {&look_.models["trestle"],
                 stand_on_road(ground_, view.terrain,
                               atlas.stance({links.front(), tile, links.size() > 1 ? links[1] : tile}, 0.5, 0)),
                 -9});
        }
    }
}

void Streets::lay_drive(const CompanyView& view, Place site) {
    const std::optional<Tile> gate = view.atlas.gate_near(site, view.transport.town.gates);
    if (!gate) {
        return;
    }
    const std::span<const Tile> links = view.atlas.links(*gate);
    const Place start =
        links.size() == 1 ? view.atlas.place(*gate) : view.atlas.stance({links[0], *gate, links[1]}, 0.5, 0).place;
    const Place aside = right_of(unit_step(site - start)) * drive_half_width;
    constexpr int pieces = 3;
    for (int piece = 0; piece < pieces; ++piece) {
        for (const auto& [end, across] : strip_corners) {
            const Place edge = start + (site - start) * (static_cast<double>(piece + end) / pieces) + aside * across;
            cells_[ground_.cell_at(site)].roads.push_back(
                {road_surface(view.terrain, edge), {across, 0, 0}, ground_.nearest_vertex(edge).skyline});
        }
    }
}

void Streets::lay_pipe(const CompanyView& view, const Pipe& pipe) {
    const Metres length = path_length(pipe.points);
    const int pieces = 1 + static_cast<int>(length / pipe_length);
    for (int piece = 0; piece < pieces; ++piece) {
        const Place from = along_path(pipe.points, length * piece / pieces);
        const Place to = along_path(pipe.points, length * (piece + 1) / pieces);
        // It dips under the roads that it crosses.
        if (view.atlas.distance_to_road((from + to) * 0.5) < 13) {
            continue;
        }
        const glm::vec3 start = road_surface(view.terrain, from);
        const glm::vec3 run = (road_surface(view.terrain, to) - start) / static_cast<float>(pipe_length);
        Instance instance = stand(ground_, start, yaw_of(to - from));
        for (int axis = 0; axis < 3; ++axis) {
            instance.rows[axis].x = run[axis];
        }
        instance.paint = {look_.style.paint_of(pipe.owner).linear(), 0};
        cells_[ground_.cell_at(from)].models.push_back({&look_.models["pipe"], instance, -9, true});
    }
}

void Streets::raise_lots(const CompanyView& view) {
    const std::vector<Lot>& lots = view.transport.town.lots;
    // What was there at the start stands already; a new district goes up one building after another.
    const bool is_first = births_.empty();
    births_.resize(std::min(births_.size(), lots.size()));
    for (float delay = 0; births_.size() < lots.size(); delay += 0.25F) {
        births_.push_back(is_first ? -9 : age_ + delay);
    }
    for (std::size_t i = 0; i < lots.size(); ++i) {
        const Lot& lot = lots[i];
        const TownLook& town = look_.style.town;
        const bool is_works = lot.use == Lot::Use::works;
        const std::vector<std::string>& models =
            is_works ? for_tier(town.works, lot.variety % 16)
                     : *std::array{&town.houses, &town.shops, &town.civic, &town.props, &town.lamps}.at(
                           static_cast<std::size_t>(lot.use));
        Instance instance = stand(ground_, to_vec(view.terrain.surface(lot.place)),
                                  is_works ? 0 : static_cast<float>(std::atan2(lot.facing.x, lot.facing.z)),
                                  glm::vec3(lot.radius() > 0 && !is_works ? 1.2F : 1));
        instance.paint = {town.paints[lot.variety / 7 % town.paints.size()].linear(), 0};
        cells_[ground_.cell_at(lot.place)].models.push_back(
            {&look_.models[models[(is_works ? lot.variety / 16 : lot.variety) % models.size()]], instance, births_[i]});
    }
}

bool Streets::follow(const CompanyView& view) {
    const Transport& transport = view.transport;
    const std::array counts{transport.roads.size(), transport.pipes.size(), transport.town.lots.size()};
    const std::uint32_t newest = std::max(transport.roads.empty() ? 0 : number_of(transport.roads.back().id),
                                          transport.pipes.empty() ? 0 : number_of(transport.pipes.back().id));
    std::vector<Place> sites;
    if (view.rules.haulage) {
        view.rivals.for_each_structure([&](Place place, bool) { sites.push_back(place); });
    }
    if (counts == counts_ && newest == newest_way_ && sites == sites_) {
        return false;
    }
    counts_ = counts;
    newest_way_ = newest;
    sites_ = std::move(sites);
    std::ranges::fill(cells_, Cell{});
    // Drives go first, so that the roads cover their ends.
    for (const Place site : sites_) {
        lay_drive(view, site);
    }
    lay_roads(view);
    for (const Pipe& pipe : transport.pipes) {
        lay_pipe(view, pipe);
    }
    raise_lots(view);
    return true;
}

void Streets::redrape(const Terrain& terrain, std::size_t index) {
    for (SpriteVertex& corner : cells_[index].roads) {
        corner.position = road_surface(terrain, to_place(corner.position));
    }
    for (Placed& placed : cells_[index].models) {
        if (placed.is_pipe) {
            const auto height = [&](float along) {
                return road_surface(terrain, to_place(locate(placed.instance, {along, 0, 0}))).y;
            };
            placed.instance.rows[1].x = (height(pipe_length) - height(0)) / static_cast<float>(pipe_length);
            placed.instance.rows[1].w = height(0);
        }
    }
}

void Streets::draw(Scene& scene) const {
    for (std::size_t index = 0; index < cells_.size() && scene.underground <= 0.5F; ++index) {
        const Cell& cell = cells_[index];
        const Bounds& bounds = ground_.cells[index].bounds;
        if ((cell.roads.empty() && cell.models.empty()) ||
            !scene.camera.may_see({bounds.low - glm::vec3(70, 0, 70), bounds.high + glm::vec3(70)})) {
            continue;
        }
        for (auto piece = cell.roads.begin(); piece != cell.roads.end(); piece += 6) {
            if (scene.may_show({piece[0].position, piece[2].position}, 2 * road_half_width)) {
                const bool is_flooded = std::any_of(piece, piece + 6, [&](const SpriteVertex& corner) {
                    return ground_.is_flooded(to_place(corner.position));
                });
                Sprites& roads = is_flooded ? scene.flooded_roads : scene.roads;
                roads.insert(roads.end(), piece, piece + 6);
            }
        }
        for (Placed placed : cell.models) {
            if (age_ > placed.born) {
                placed.instance.rows[1].y *= glm::smoothstep(0.0F, 1.2F, age_ - placed.born);
                scene.add(*placed.model, placed.instance, {0.3F * scene.time});
            }
        }
    }
}

} // namespace wildcatter::present
