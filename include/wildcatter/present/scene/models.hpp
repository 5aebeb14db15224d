#pragma once

#include "wildcatter/io/files.hpp"
#include "wildcatter/present/scene/colour.hpp"
#include "wildcatter/present/scene/grading.hpp"

namespace wildcatter::present {
struct Material {
    std::string id;
    Colour colour;
    float paint = 0;
    float glow = 0;
    WILDCATTER_FIELDS(id, colour, paint, glow)
};

/// What drives a model's joints.
struct Pose {
    /// Cycles of the machine.
    float phase = 0;
    /// From 0 to 1, such as how full a tank is.
    float level = 0;
};

/// A group of parts that moves as one.
struct Joint {
    std::string id;
    glm::vec3 pivot{0};
    glm::vec3 axis{0, 0, 1};
    /// Turns for each cycle.
    float spin = 0;
    /// Degrees each way.
    float rock = 0;
    /// Metres each way: `slide` in step with the rocking, `sway` a quarter of a cycle ahead.
    glm::vec3 slide{0};
    glm::vec3 sway{0};
    /// Metres moved at level 1.
    glm::vec3 travel{0};
    WILDCATTER_FIELDS(id, pivot, axis, spin, rock, slide, sway, travel)
    void check() const;

    glm::mat4 transform(Pose pose) const;
};

struct Lamp {
    glm::vec3 at{0};
    Colour colour;
    /// The radius of its halo, and of the pool of light on the ground below.
    float halo = 0;
    float pool = 0;
    WILDCATTER_FIELDS(at, colour, halo, pool)
};

/// A model as an asset file describes it.
struct Blueprint {
    std::string id;
    bool shadow = true;
    std::vector<Part> parts;
    std::vector<Joint> joints;
    std::vector<Lamp> lamps;
    /// Where exhaust leaves it, and where gas is flared.
    std::optional<glm::vec3> chimney;
    std::optional<glm::vec3> flare;
    WILDCATTER_FIELDS(id, shadow, parts, joints, lamps, chimney, flare)
};

struct Model {
    Blueprint blueprint;
    /// Among the library's meshes: the body's grades start here, and those of each joint follow.
    std::size_t first_mesh = 0;
    float height = 0;
    /// In every pose it lies within this of its upright axis, between these heights.
    float radius = 0;
    float lowest = 0;
    float highest = 0;
};

class ModelLibrary {
public:
    /// Reads every TOML file in a folder. Throws `io::InputError`.
    ModelLibrary(const io::Path& folder, const std::vector<Material>& materials);

    /// Throws `io::InputError` if there is none by that name.
    const Model& operator[](const std::string& id) const;
    const std::vector<Mesh>& meshes() const { return meshes_; }

private:
    void add(Blueprint blueprint, const std::vector<Material>& materials, const std::string& path);

    io::Path folder_;
    std::vector<Model> models_;
    std::vector<Mesh> meshes_;
};

} // namespace wildcatter::present
