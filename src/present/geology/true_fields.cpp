#include "wildcatter/present/geology/true_fields.hpp"

#include "wildcatter/present/camera/space.hpp"

namespace wildcatter::present {

Mesh shape_fields(const Style& style, const Reveal& truth) {
    Mesh mesh;
    for (const TrueField& field : truth.fields) {
        // Its faces in order from west to east, so that a share of them is about that share of its area.
        std::vector<std::size_t> faces;
        for (std::size_t first = 0; first < field.corners.size(); first += 4) {
            faces.push_back(first);
        }
        std::ranges::stable_sort(
            faces, {}, [&](std::size_t first) { return field.corners[first].x + field.corners[first + 2].x; });
        for (std::size_t rank = 0; rank < faces.size(); ++rank) {
            Barrels left =
                field.initial.barrels() * (static_cast<double>(rank) + 0.5) / static_cast<double>(faces.size());
            CompanyId drainer = 0;
            for (; drainer < field.taken.size() && left >= field.taken[drainer].barrels(); ++drainer) {
                left -= field.taken[drainer].barrels();
            }
            const Surface surface{(drainer < field.taken.size() ? style.paint_of(drainer) : style.untapped).linear()};
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + corner);
            }
            for (std::size_t corner = faces[rank]; corner < faces[rank] + 4; ++corner) {
                mesh.vertices.push_back({to_vec(field.corners[corner]), to_vec(field.normals[corner]), surface});
            }
        }
    }
    return mesh;
}

} // namespace wildcatter::present
