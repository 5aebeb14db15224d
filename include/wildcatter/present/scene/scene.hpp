#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/present/scene/detail.hpp"
#include "wildcatter/present/scene/ground.hpp"
#include "wildcatter/rules/company.hpp"

#include <glm/gtc/type_precision.hpp>

#include <memory>

namespace wildcatter::present {
enum class Quality : std::uint8_t { low, medium, high };

constexpr auto names_of(Quality /*tag*/) {
    return std::to_array<std::string_view>({tr_later("low"), tr_later("medium"), tr_later("high")});
}

/// One copy of a mesh.
struct Instance {
    /// The rows of its transform.
    glm::mat3x4 rows{1};
    /// A linear colour for its painted parts. Alpha turns the whole of it into a flat, self-lit ghost of that colour.
    /// Below zero, it is how far its own lamps light it.
    glm::vec4 paint{1, 1, 1, 0};
    /// The ground beneath as y = x * floor.x + z * floor.y + floor.z, for the low preset's shadows.
    glm::vec3 floor{0};
    glm::vec4 skyline{0};
};

/// A corner of a round sprite, or of a soft-edged strip.
struct SpriteVertex {
    glm::vec3 position;
    /// x and y run from -1 to 1 across it; z is the softness of its edge.
    glm::vec3 shape;
    /// As shown on screen, already multiplied by alpha.
    glm::vec4 colour;
};

/// Triangles.
using Sprites = std::vector<SpriteVertex>;

/// Adds a disc spanned by two radii.
void add_disc(Sprites& sprites, glm::vec3 centre, glm::vec3 right, glm::vec3 up, glm::vec4 colour, float softness);

/// A radar slice hung in its true place.
struct Curtain {
    std::shared_ptr<const Slice> slice;
    /// Along its upper edge: a position, and in w the share of the path so far.
    std::vector<glm::vec4> tops;
    float reach = 0;
    /// The share that has swept in.
    float swept = 1;
};

struct Spotlight {
    glm::vec3 position;
    glm::vec3 direction;
};

/// An opaque box of the HUD. It is drawn before the world, so that nothing behind it is shaded.
struct Mask {
    /// The left, top, width and height, in pixels.
    glm::ivec4 box;
    glm::vec4 colour;
};

/// Everything the renderer draws in one frame. It is built afresh from a company's view each time.
struct Scene {
    Camera camera;
    Daylight light;
    /// Real seconds, for ripples.
    float time = 0;
    /// From 0 on the surface to 1 with the ground translucent.
    float underground = 0;
    /// Where a metre is fewer pixels than this, trees and rocks give way to their stand-ins.
    float distant_below = 0;
    std::shared_ptr<const Ground> ground;
    std::vector<CellDraw> cells;
    /// For each of the model library's meshes.
    std::vector<std::vector<Instance>> instances;
    /// Lying on the ground. A stain multiplies it by twice its colour; a pool lights it.
    /// A road's shape says in z whether it is a street, and its colour holds the skyline.
    Sprites roads;
    /// The stretches that fluid may lie over.
    Sprites flooded_roads;
    Sprites stains;
    Sprites pools;
    Sprites borders;
    /// The chance of oil is in the x of each corner's shape.
    Sprites odds;
    /// In the reveal: the true fields, and the share of its way that the ground has lifted off them.
    std::shared_ptr<const Mesh> fields;
    float lift = 0;
    /// For each of those fields, in 255ths: the share that the first company has taken, the first two, and so on.
    std::vector<glm::u8vec4> drained;
    /// The cutaway's face, or the reveal's walls: triangles in flat colours, the first opaque and the second not.
    Sprites beds;
    Sprites face_marks;
    /// Facing the camera: halos and particles.
    Sprites sprites;
    std::vector<Curtain> curtains;
    std::optional<Spotlight> spotlight;
    /// Shows the material map's own channels in place of the ground's look.
    bool raw_map = false;

    /// From back to front.
    std::vector<Mask> masks;
    /// The boxes of those that are large enough to hide a model.
    std::vector<glm::ivec4> blinds;

    /// False only if nothing within `radius` of the lines between these points can be seen.
    bool may_show(std::initializer_list<glm::vec3> points, float radius) const;
    /// The same for a model and its shadow.
    bool may_show(const Model& model, const Instance& where) const;

    /// Which of a mesh's grades suits something this far away, and scaled by this much.
    std::size_t grade_at(float range, float scale = 1) const;

    /// Adds a model's body, joints and lamps.
    void add(const Model& model, const Instance& where, Pose pose = {});
};

/// Stands something on the ground, turned by `yaw` radians.
Instance stand(const Ground& ground, glm::vec3 position, float yaw = 0, glm::vec3 scale = glm::vec3(1));

/// Where a point of a model ends up.
inline glm::vec3 locate(const Instance& instance, glm::vec3 point) {
    return glm::vec4(point, 1) * instance.rows;
}

} // namespace wildcatter::present
