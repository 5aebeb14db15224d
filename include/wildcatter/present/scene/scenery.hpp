#pragma once

#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {
/// What stands on the land without being part of the game: trees, rocks, cabins, tracks and clouds.
class Scenery {
public:
    /// All three must outlive the scenery.
    Scenery(const Look& look, const Terrain& terrain, const Ground& ground);

    /// Clears the ground around whatever is built, if that has changed. Where there are no roads it lays tracks.
    void follow(const CompanyView& view, bool ways_changed);
    /// Fells or chars what stood on ground in a cell that has been dug or burned.
    void follow_scars(const MaterialMap& map, std::size_t cell);
    void draw(Scene& scene, Seconds time) const;

private:
    struct Prop {
        Place place;
        const Model* model = nullptr;
        const Model* distant = nullptr;
        Instance instance;
        bool cleared = false;
        bool felled = false;
        bool charred = false;
    };

    Prop make_prop(const Species& species, Place place, float size, Random& dice) const;
    void scatter_rocks(Random& dice);
    void plan_cabins(Place camp, Random dice);
    void clear_around(Place place, Metres radius);
    void clear_ways(const Transport& transport);
    void lay_track(Place from, Place to);
    void draw_clouds(Scene& scene, Seconds time) const;

    const Look& look_;
    const Terrain& terrain_;
    const Ground& ground_;
    /// For each cell, so that one test culls them with it.
    std::vector<std::vector<Prop>> props_;
    /// In the order that the camp grows.
    std::vector<Prop> cabins_;
    /// Kept until the first view says whose camp the cabins stand around.
    std::optional<Random> cabin_dice_;
    std::size_t cabins_built_ = 0;
    std::vector<Place> sites_;
    std::vector<Sprites> tracks_;
};

} // namespace wildcatter::present
