#include "wildcatter/present/geology/true_fields.hpp"

#include "wildcatter/present/camera/space.hpp"

namespace wildcatter::present {

Mesh shape_fields(const Style& style, const Reveal& truth) {
    Mesh mesh;
    for (float index = 0; const TrueField& field : truth.fields) {
        // Ground that faces up or down counts for its area on the map, so that the black core seen from above is to
        // scale.
        std::vector<std::pair<Metres, double>> rings;
        for (std::size_t corner = 0; corner < field.corners.size(); ++corner) {
            const std::size_t first = corner / 4 * 4;
            const Point one = field.corners[first + 2] - field.corners[first];
            const Point other = field.corners[first + 3] - field.corners[first + 1];
            rings.emplace_back(distance(field.corners[corner].place(), field.middle.place()),
                               std::abs(one.x * other.z - one.z * other.x));
        }
        std::ranges::sort(rings);
        for (double within = 1e-9; auto& ring : rings) {
            ring.second = within += ring.second;
        }
        for (std::size_t corner = 0; corner < field.corners.size(); ++corner) {
            if (const auto first = static_cast<std::uint32_t>(mesh.vertices.size()); corner % 4 == 0) {
                mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
            }
            const auto ring =
                std::ranges::lower_bound(rings, distance(field.corners[corner].place(), field.middle.place()), {},
                                         &std::pair<Metres, double>::first);
            mesh.vertices.push_back(
                {to_vec(field.corners[corner]),
                 to_vec(field.normals[corner]),
                 {style.untapped.srgb, static_cast<float>(1 - ring->second / rings.back().second), index}});
        }
        ++index;
    }
    return mesh;
}

std::vector<glm::u8vec4> drained_at(const Reveal& truth, Tick tick) {
    std::vector<glm::u8vec4> drained;
    for (const TrueField& field : truth.fields) {
        glm::u8vec4& shares = drained.emplace_back();
        Barrels taken = 0;
        for (int company = 0; company < 4; ++company) {
            taken += field.taken_by(company, tick);
            shares[company] = static_cast<std::uint8_t>(
                std::lround(255 * std::min(1.0, taken / std::max(field.initial.barrels(), 1.0))));
        }
    }
    return drained;
}

Metres pit_depth(const Reveal& truth) {
    Metres deepest = 200;
    for (const TrueField& field : truth.fields) {
        deepest = std::max(deepest, field.depth);
    }
    return deepest + 120;
}

double depth_scale(const Reveal& truth) {
    constexpr Metres deepest_shown = 900;
    return std::min(1.0, deepest_shown / pit_depth(truth));
}

Reveal as_shown(Reveal truth, Metres extent) {
    for (TrueField& field : truth.fields) {
        const Metres rise = shown_rise(truth, field);
        for (Point& corner : field.corners) {
            corner = {std::clamp(corner.x, 0.0, extent), corner.y + rise, std::clamp(corner.z, 0.0, extent)};
        }
    }
    return truth;
}

} // namespace wildcatter::present
