#pragma once

#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {

/// The surface of a road at a place: the ground, or the deck of a bridge.
glm::vec3 road_surface(const Terrain& terrain, Place place);
/// Stands a model that faces along x on a road, tilted with it.
Instance stand_on_road(const Ground& ground, const Terrain& terrain, Stance stance);

/// Shows the roads, bridges, pipelines and the town's buildings.
class Streets {
public:
    /// Both must outlive the streets.
    Streets(const Look& look, const Ground& ground) : look_(look), ground_(ground), cells_(ground.cells.size()) {}

    /// Rebuilds if anything has changed, and returns whether it had.
    bool follow(const CompanyView& view);
    /// Lays what crosses a cell over its new heights.
    void redrape(const Terrain& terrain, std::size_t index);
    void update(float seconds) { age_ += seconds; }
    void draw(Scene& scene) const;

private:
    struct Placed {
        const Model* model = nullptr;
        Instance instance;
        /// When it began to rise from the ground.
        float born = 0;
        /// For a length of pipe, which runs along its own x.
        bool is_pipe = false;
    };
    struct Cell {
        Sprites roads;
        std::vector<Placed> models;
    };

    void pave(const CompanyView& view, Passage passage, bool is_street);
    void lay_roads(const CompanyView& view);
    /// A site may stand well back from its road, so a narrow drive shows that the two are joined.
    void lay_drive(const CompanyView& view, Place site);
    void lay_pipe(const CompanyView& view, const Pipe& pipe);
    void raise_lots(const CompanyView& view);

    const Look& look_;
    const Ground& ground_;
    std::vector<Cell> cells_;
    std::array<std::size_t, 3> counts_{};
    std::uint32_t newest_way_ = 0;
    std::vector<Place> sites_;
    std::vector<float> births_;
    float age_ = 0;
};

} // namespace wildcatter::present
