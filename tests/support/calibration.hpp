#pragma once

#include "support/worlds.hpp"
#include "wildcatter/rules/survey/odds.hpp"

namespace wildcatter::test {

/// The share of holes at random, down to a depth, that would meet oil.
inline double blind_hit_share(const sim::World& world, Metres depth, int holes) {
    Random dice{world.stage->setup.seed};
    const Terrain& terrain = world.stage->terrain;
    int hits = 0;
    for (int hole = 0; hole < holes; ++hole) {
        const Point top = terrain.surface({dice.uniform(0, terrain.extent()), dice.uniform(0, terrain.extent())});
        hits +=
            sim::crossings(world.state.fields, world.rules().geology.threshold, top, top - Point{0, depth, 0}).empty()
                ? 0
                : 1;
    }
    return static_cast<double>(hits) / holes;
}

/// Of the places that an odds map marks within five points of 20, 50 and 80%, how many hold oil.
struct Calibration {
    struct Count {
        int marked = 0;
        int with_oil = 0;

        double share() const { return static_cast<double>(with_oil) / marked; }
    };

    static constexpr std::array marks{0.2, 0.5, 0.8};
    static constexpr std::array kinds{"on the surface", "on the surface, where evidence has moved the odds",
                                      "in depth"};

    /// For each kind and mark.
    std::array<std::array<Count, 3>, 3> counts{};

    /// Checks the player's map at random places against the true fields.
    static Calibration of(const sim::World& world) {
        Odds odds;
        odds.update(world.view());
        sim::World untouched = world;
        untouched.state.county.holes.clear();
        untouched.state.seeps.clear();
        player(untouched) = {};
        Odds prior;
        prior.update(untouched.view());

        Calibration tally;
        Random dice{world.stage->setup.seed};
        const Terrain& terrain = world.stage->terrain;
        for (int sample = 0; sample < 600; ++sample) {
            const Place place{dice.uniform(0, terrain.extent()), dice.uniform(0, terrain.extent())};
            const Point top = terrain.surface(place);
            const std::vector<sim::Crossing> truth =
                sim::crossings(world.state.fields, world.rules().geology.threshold, top, top - Point{0, 4000, 0});
            for (const RigType& rig : world.catalogue().rigs) {
                const double chance = odds.along(place, {}, 0, rig.reach).of_oil;
                const bool has_oil = !truth.empty() && truth.front().span.entry <= rig.reach;
                tally.add(0, chance, has_oil);
                tally.add(1, std::abs(chance - prior.along(place, {}, 0, rig.reach).of_oil) > 0.1 ? chance : 0,
                          has_oil);
            }
            for (int band = 0; band < odds.bands(); ++band) {
                const Metres from = band * Odds::band_height;
                tally.add(2, odds.along(place, {}, from, from + Odds::band_height).of_oil,
                          std::ranges::any_of(truth, [&](const sim::Crossing& crossing) {
                              return crossing.span.entry < from + Odds::band_height && crossing.span.exit > from;
                          }));
            }
        }
        return tally;
    }

    void add(std::size_t kind, double chance, bool has_oil) {
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            if (std::abs(chance - marks.at(mark)) <= 0.05) {
                ++counts.at(kind).at(mark).marked;
                counts.at(kind).at(mark).with_oil += has_oil ? 1 : 0;
            }
        }
    }

    void add(const Calibration& other) {
        for (std::size_t index = 0; index < kinds.size() * marks.size(); ++index) {
            counts.at(index / 3).at(index % 3).marked += other.counts.at(index / 3).at(index % 3).marked;
            counts.at(index / 3).at(index % 3).with_oil += other.counts.at(index / 3).at(index % 3).with_oil;
        }
    }
};

} // namespace wildcatter::test
