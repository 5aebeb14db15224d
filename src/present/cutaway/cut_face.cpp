#include "wildcatter/present/cutaway/cut_face.hpp"

#include <algorithm>

namespace wildcatter::present {
namespace {

constexpr double squeeze = 0.62;

} // namespace

CutFace CutFace::through(const Terrain& terrain, const Cut& cut, float reach, float pixel) {
    CutFace face{cut, -reach, reach, pixel, {}, static_cast<float>(terrain.water_level)};
    const Place start = to_place(cut.point_at({0, 0}));
    for (const auto& [from, step] : {std::pair(start.x, cut.along.x), {start.z, cut.along.z}}) {
        // The slack keeps a face that runs along the map's very edge.
        constexpr Metres slack = 0.01;
        const double slope = std::abs(step) < 1e-9 ? 1e-9 : step;
        const auto one = static_cast<float>((-slack - from) / slope);
        const auto other = static_cast<float>((terrain.extent() + slack - from) / slope);
        face.left = std::max(face.left, std::min(one, other));
        face.right = std::min(face.right, std::max(one, other));
    }
    face.right = std::max(face.left, face.right);
    for (int sample = 0; sample <= static_cast<int>((face.right - face.left) / pitch) + 1; ++sample) {
        const Place place = start + cut.along * (face.left + pitch * static_cast<float>(sample));
        face.lands.push_back(static_cast<float>(terrain.height(terrain.kept_inside(place))));
    }
    return face;
}

float CutFace::land(float across) const {
    if (lands.empty()) {
        return 0;
    }
    const float sample = std::clamp((across - left) / pitch, 0.0F, static_cast<float>(lands.size()) - 1.001F);
    const auto first = static_cast<std::size_t>(sample);
    return glm::mix(lands[first], lands[first + 1], glm::fract(sample));
}

float CutFace::share_of(Metres depth) const {
    return static_cast<float>(std::pow(std::max(depth, 0.0) / cut.range, squeeze));
}

glm::vec2 CutFace::at(Metres across, Metres depth) const {
    return {across, glm::mix(land(static_cast<float>(across)), cut.foot, std::min(share_of(depth), 1.0F))};
}

Metres CutFace::depth_at(glm::vec2 spot) const {
    const float share = (land(spot.x) - spot.y) / (land(spot.x) - cut.foot);
    return cut.range * std::pow(std::clamp(share, 0.0F, 1.0F), 1 / squeeze);
}

bool CutFace::contains(glm::vec2 spot) const {
    return spot.x > left && spot.x < right && spot.y > cut.foot && spot.y < land(spot.x);
}

} // namespace wildcatter::present
