#include "wildcatter/present/models.hpp"

#include "wildcatter/core/units.hpp"
#include "wildcatter/io/toml.hpp"

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

namespace wildcatter::present {
namespace {

constexpr float never = 1e9F;
/// For each grade, the smallest face that is drawn and the smallest that casts a shadow, in square metres.
constexpr std::array<std::pair<float, float>, mesh_grades> least_faces{{{0, 5}, {6, 20}, {14, 38}, {22, never}}};

struct ModelFile {
    std::vector<Blueprint> models;
    WILDCATTER_FIELDS(models)
};

} // namespace

void Joint::check() const {
    require(glm::length(axis) > 0, axis, "must have a direction");
}

glm::mat4 Joint::transform(Pose pose) const {
    const float angle = turn * pose.phase;
    const glm::vec3 shift = slide * std::sin(angle) + sway * std::cos(angle) + travel * pose.level;
    const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), pivot + shift),
                                         spin * angle + glm::radians(rock) * std::sin(angle), axis);
    return glm::translate(turned, -pivot);
}

ModelLibrary::ModelLibrary(const io::Path& folder, const std::vector<Material>& materials) : folder_(folder) {
    for (const io::Path& path : io::list_files(folder, ".toml")) {
        const io::TomlFile file(path);
        auto blueprints = file.as<ModelFile>(io::Missing::keep_default).models;
        try {
            for (std::size_t i = 0; i < blueprints.size(); ++i) {
                add(std::move(blueprints[i]), materials, fmt::format("models[{}]", i));
            }
        } catch (const io::FieldError& error) {
            file.fail(error);
        }
    }
}

void ModelLibrary::add(Blueprint blueprint, const std::vector<Material>& materials, const std::string& path) {
    Model model{.first_mesh = meshes_.size()};
    std::vector<Mesh> pieces(1 + blueprint.joints.size());
    for (std::size_t i = 0; i < blueprint.parts.size(); ++i) {
        const Part& part = blueprint.parts[i];
        const Material* material = find_id(materials, part.material);
        const Joint* joint = find_id(blueprint.joints, part.joint);
        if (material == nullptr) {
            throw io::FieldError(fmt::format("{}.parts[{}].material", path, i),
                                 "is not among the materials in look.toml");
        }
        if (joint == nullptr && !part.joint.empty()) {
            throw io::FieldError(fmt::format("{}.parts[{}].joint", path, i), "is not among the model's joints");
        }
        Mesh& mesh = pieces[joint == nullptr ? 0 : 1 + joint - blueprint.joints.data()];
        add_part(mesh, part, {material->colour.linear(), material->paint, material->glow});
        model.height = std::max({model.height, part.at.y + part.size.y, part.to.y});
    }
    for (const Mesh& piece : pieces) {
        for (const auto& [least, least_in_shadow] : least_faces) {
            meshes_.push_back(piece.coarsened(least, blueprint.shadow ? least_in_shadow : never));
        }
    }
    model.blueprint = std::move(blueprint);
    models_.push_back(std::move(model));
}

const Model& ModelLibrary::operator[](const std::string& id) const {
    const auto found = std::ranges::find_if(models_, [&](const Model& model) { return model.blueprint.id == id; });
    if (found == models_.end()) {
        throw io::InputError(fmt::format("{}: no file there has a model called \"{}\"", folder_.string(), id));
    }
    return *found;
}

} // namespace wildcatter::present
