#include "wildcatter/present/scene/overlays.hpp"

#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::present {

namespace {

constexpr float border_piece = 30;
constexpr std::array<Place, 4> parcel_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

void lay_line(Sprites& sprites, const Terrain& terrain, Place from, Place to, Metres half_width, glm::vec4 colour) {
    const int pieces = 1 + static_cast<int>(distance(from, to) / border_piece);
    const Place side = right_of(unit_step(to - from)) * half_width;
    for (int piece = 0; piece < pieces; ++piece) {
        for (const auto& [end, across] : {std::pair(0, -1), {0, 1}, {1, 1}, {0, -1}, {1, 1}, {1, -1}}) {
            sprites.push_back(
                {top_at(terrain, from + (to - from) * (static_cast<double>(piece + end) / pieces) + side * across),
                 {across, 0, 0.6F},
                 colour});
        }
    }
}

Sprites lay_borders(const Style& style, const CompanyView& view, bool vacant_parcels) {
    const Plat plat = plat_of(view);
    Sprites sprites;
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        const std::optional<CompanyId> owner = view.county.parcels[parcel].owner;
        for (const Place out : parcel_sides) {
            const Place beyond = plat.centre(parcel) + out * plat.size;
            const bool is_inner = view.terrain.contains(beyond) && holder_at(view, beyond) == owner;
            // A lease's line runs just inside it, so that two neighbours each show their own.
            const Metres inset = owner && !is_inner ? 4 : 0;
            const Place middle = plat.centre(parcel) + out * (plat.size / 2 - inset);
            const Place half = right_of(out) * (plat.size / 2 - inset);
            if (owner && !is_inner) {
                lay_line(sprites, view.terrain, middle - half, middle + half, 3.6,
                         glm::vec4(style.paint_of(*owner).srgb, 1) * (vacant_parcels ? 1.0F : 0.75F));
            } else if (is_inner && vacant_parcels && out.x + out.z > 0) {
                lay_line(sprites, view.terrain, middle - half, middle + half, 2.2, glm::vec4(0.6F));
            }
        }
    }
    return sprites;
}

} // namespace

glm::vec3 odds_colour(const Style& style, double chance) {
    return along_ramp(style.odds, static_cast<float>(chance));
}

void Overlays::drape_odds(const Style& style, const Terrain& terrain, const Odds& odds, Metres reach) {
    Sprites nodes;
    for (int node = 0; node < odds.side() * odds.side(); ++node) {
        const auto [row, column] = std::div(node, odds.side());
        const Place place{column * Odds::pitch, row * Odds::pitch};
        const auto chance = static_cast<float>(odds.along(place, {}, 0, reach).of_oil);
        nodes.push_back({top_at(terrain, place),
                         {chance, 0, 0},
                         glm::vec4(odds_colour(style, chance), 1) * (0.62F + 0.2F * chance)});
    }
    for (int node = 0; node < odds.side() * (odds.side() - 1); ++node) {
        if (node % odds.side() + 1 < odds.side()) {
            const int below = odds.side();
            const auto step = [&](int from, int to) {
                return std::abs(nodes[node + from].shape.x - nodes[node + to].shape.x);
            };
            // Cut along the contour, since cutting across it makes it zigzag.
            for (const int corner : step(0, below + 1) < step(1, below)
                                        ? std::array{0, below, below + 1, 0, below + 1, 1}
                                        : std::array{0, below, 1, 1, below, below + 1}) {
                surface_.push_back(nodes[node + corner]);
            }
        }
    }
}

void Overlays::light_depths(const Style& style, const Terrain& terrain, const Odds& odds) {
    constexpr std::size_t most = 3000;
    for (int node = 0; node < odds.side() * odds.side(); ++node) {
        const auto [row, column] = std::div(node, odds.side());
        for (int band = 0; band < odds.bands(); ++band) {
            if (const auto chance = static_cast<float>(odds.in_cell(column, row, band)); chance >= 0.2F) {
                depths_.push_back({to_vec(terrain.surface({column * Odds::pitch, row * Odds::pitch}) -
                                          Point{0, (band + 0.5) * Odds::band_height, 0}),
                                   glm::vec4(odds_colour(style, chance), 1) * (0.2F + 0.7F * chance)});
            }
        }
    }
    // The likeliest are kept, and drawn last.
    std::ranges::stable_sort(depths_, {}, [](const Glow& glow) { return glow.colour.a; });
    depths_.erase(depths_.begin(), depths_.end() - static_cast<std::ptrdiff_t>(std::min(most, depths_.size())));
}

void Overlays::follow(const Style& style, const CompanyView& view, const Choice& choice) {
    if (const Hash now = Hash{}.add(view.county.parcels).add(choice.vacant_parcels);
        std::exchange(borders_of_, now) != now) {
        borders_ = lay_borders(style, view, choice.vacant_parcels);
    }
    const Hash now = choice.odds != nullptr ? Hash{}.add(choice.odds->revision()).add(choice.reach) : Hash{};
    if (std::exchange(odds_of_, now) != now) {
        surface_.clear();
        depths_.clear();
        if (choice.odds != nullptr) {
            drape_odds(style, view.terrain, *choice.odds, choice.reach);
            light_depths(style, view.terrain, *choice.odds);
        }
    }
}

void Overlays::draw(Scene& scene) const {
    for (auto piece = borders_.begin(); piece != borders_.end(); piece += 6) {
        if (scene.may_show({piece[0].position, piece[2].position}, 8)) {
            scene.borders.insert(scene.borders.end(), piece, piece + 6);
        }
    }
    if (scene.underground == 0) {
        scene.odds = surface_;
        return;
    }
    for (const Glow& glow : depths_) {
        add_disc(scene.sprites, glow.position, scene.camera.right() * 30.0F, scene.camera.up() * 19.0F,
                 glow.colour * scene.underground, 0.7F);
    }
}

} // namespace wildcatter::present
