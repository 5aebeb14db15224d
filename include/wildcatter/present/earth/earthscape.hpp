#pragma once

#include "wildcatter/present/scene/ground.hpp"
#include "wildcatter/rules/view.hpp"

#include <set>

namespace wildcatter::present {

/// Keeps the drawn ground up with earthworks, fluids and fire, rebuilding only the cells that they touch.
class Earthscape {
public:
    struct Changes {
        /// The cells whose heights have changed, and those whose solid ground may have.
        std::set<std::size_t> reshaped;
        std::set<std::size_t> scarred;
    };

    /// The ground must outlive this.
    explicit Earthscape(Ground& ground) : ground_(ground) {}

    Changes follow(const CompanyView& view);

private:
    void paint(const MaterialMap& map, PatchId patch);
    void remesh(const MaterialMap& map, std::size_t index);
    void mark_cells(const MaterialMap& map);

    Ground& ground_;
    std::vector<std::uint64_t> shape_stamps_;
    std::vector<std::uint64_t> texel_stamps_;
};

} // namespace wildcatter::present
