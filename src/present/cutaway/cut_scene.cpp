#include "wildcatter/present/cutaway/cut_scene.hpp"

#include "present/cutaway/brush.hpp"

namespace wildcatter::present {
namespace {

/// Those of a sprite, a stretch of road or a square of the odds.
constexpr std::ptrdiff_t quad_corners = 6;

void drop_hidden(Sprites& sprites, const Cut& cut) {
    auto kept = sprites.begin();
    for (auto quad = sprites.begin(); sprites.end() - quad >= quad_corners; quad += quad_corners) {
        if (!cut.hides(to_place((quad[0].position + quad[2].position) / 2.0F))) {
            kept = kept == quad ? kept + quad_corners : std::copy_n(quad, quad_corners, kept);
        }
    }
    sprites.erase(kept, sprites.end());
}

void hang(Scene& scene, const Painting& painting, const Cut& cut, float light) {
    // The marks stand off the beds by enough for the depth buffer to tell them apart.
    const Metres proud = 0.0006 * scene.camera.orbit().distance;
    for (const auto& [from, to, gap] :
         {std::tuple(&painting.beds, &scene.beds, proud), {&painting.marks, &scene.face_marks, 2 * proud}}) {
        to->reserve(to->size() + from->size());
        for (const FlatVertex& vertex : *from) {
            to->push_back({cut.point_at(vertex.spot, gap), {}, vertex.colour * glm::vec4(light, light, light, 1)});
        }
    }
}

/// Carries a face on down into the dark, so that no sky shows under it.
Painting with_bedrock(Painting painting, const Style& style, const CutFace& face) {
    const glm::vec4 top(style.below.ground.srgb * 0.4F, 1);
    const glm::vec4 bottom(style.below.ground.srgb * 0.15F, 1);
    const float foot = face.cut.foot;
    const float low = foot - 330 * face.pixel;
    Brush(painting.beds, face.pixel)
        .quad({{face.left, foot}, top}, {{face.left, low}, bottom}, {{face.right, low}, bottom},
              {{face.right, foot}, top});
    return painting;
}

float metres_per_unit(const Camera& camera) {
    return camera.viewport().y / 720 / camera.pixels_per_metre(camera.orbit().distance);
}

/// The map's four edges, each as a cut that faces outward.
std::array<Cut, 4> edges_of(const Terrain& terrain, Metres range, float foot) {
    const Metres half = terrain.extent() / 2;
    std::array<Cut, 4> edges;
    Place along{1, 0};
    for (Cut& edge : edges) {
        edge = {{}, along, range, foot, 0};
        along = edge.toward_viewer();
        edge.origin = Place{half, half} + along * half;
    }
    return edges;
}

} // namespace

CutFace face_in_view(const Terrain& terrain, const Camera& camera) {
    const float reach = 0.62F * camera.viewport().x / camera.pixels_per_metre(camera.orbit().distance) + 80;
    return CutFace::through(terrain, *camera.cut(), reach, metres_per_unit(camera));
}

void cut_open(Scene& scene, const Style& style, const Terrain& terrain, const Section& section) {
    const Cut& cut = section.face.cut;
    for (Sprites* sprites : {&scene.roads, &scene.flooded_roads, &scene.stains, &scene.pools, &scene.borders,
                             &scene.odds, &scene.sprites}) {
        drop_hidden(*sprites, cut);
    }
    // The face is lit for reading, so night only dims it.
    const float light = 1 - 0.2F * scene.light.lamps;
    for (const Cut& edge : edges_of(terrain, cut.range, cut.foot)) {
        if (!edge.hides(to_place(scene.camera.eye()))) {
            continue;
        }
        // Only the stretch behind the cut is left standing.
        const Metres half = terrain.extent() / 2;
        const double slope = dot(edge.along, cut.toward_viewer());
        const Metres meeting =
            std::clamp((cut.lip - cut.in_front(edge.origin)) / (slope == 0 ? 1e-9 : slope), -half, half);
        const Metres from = slope < 0 ? meeting : -half;
        const Metres to = slope < 0 ? half : meeting;
        Cut side = edge;
        side.origin = edge.place_at((from + to) / 2);
        const CutFace wall =
            CutFace::through(terrain, side, static_cast<float>(to - from) / 2, 1.5F * section.face.pixel);
        hang(scene, with_bedrock(paint_strata(style, wall), style, wall), side, 0.72F * light);
    }
    hang(scene, with_bedrock(paint_section(style, section), style, section.face), cut, light);
}

void draw_pit(Scene& scene, const Style& style, const Terrain& terrain, Metres depth) {
    const auto foot = static_cast<float>(terrain.water_level - depth);
    std::vector<glm::vec3> floor;
    for (Cut edge : edges_of(terrain, depth, foot)) {
        const auto half = static_cast<float>(terrain.extent() / 2);
        floor.push_back(edge.point_at({half, foot}));
        if (!edge.hides(to_place(scene.camera.eye()))) {
            edge.along = edge.along * -1;
            Painting wall = paint_strata(style, CutFace::through(terrain, edge, half, metres_per_unit(scene.camera)));
            // In the reveal the turf has gone up with the lid.
            wall.marks.resize(scene.fields ? 0 : wall.marks.size());
            hang(scene, wall, edge, edge.along.x == 0 ? 0.9F : 1.05F);
            continue;
        }
        // The near sides are cut down to a plinth.
        constexpr float plinth = 70;
        const glm::vec4 shade(style.below.ground.srgb * (edge.along.x == 0 ? 0.3F : 0.4F), 1);
        for (const glm::vec2 corner : {glm::vec2(-1, 0), {1, 0}, {1, 1}, {-1, 0}, {1, 1}, {-1, 1}}) {
            scene.beds.push_back({edge.point_at({corner.x * half, foot - corner.y * plinth}), {}, shade});
        }
    }
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
        scene.beds.push_back({floor[corner], {}, {style.below.ground.srgb * 0.8F, 1}});
    }
}

} // namespace wildcatter::present
