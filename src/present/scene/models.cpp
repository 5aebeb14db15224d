#include "wildcatter/present/scene/models.hpp"

#include "wildcatter/core/units.hpp"
#include "wildcatter/io/toml.hpp"
#include "wildcatter/present/camera/space.hpp"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace wildcatter::present {
namespace {

struct ModelFile {
    std::vector<Blueprint> models;
    WILDCATTER_FIELDS(models)
};

void take_in(Model& model, const Mesh& mesh, const Joint& joint) {
    for (int pose = 0; pose < 16; ++pose) {
        const glm::mat4 moved = joint.transform({static_cast<float>(pose % 8) / 8, pose < 8 ? 0.0F : 1.0F});
        for (const Vertex& vertex : mesh.vertices) {
            const glm::vec3 point = moved * glm::vec4(vertex.position, 1);
            model.radius = std::max(model.radius, glm::length(glm::vec2(point.x, point.z)));
            model.lowest = std::min(model.lowest, point.y);
            model.highest = std::max(model.highest, point.y);
        }
    }
}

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
    std::vector<std::vector<PaintedPart>> pieces(1 + blueprint.joints.size());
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
        pieces[joint == nullptr ? 0 : 1 + joint - blueprint.joints.data()].push_back(
            {part, {material->colour.linear(), material->paint, material->glow}});
        model.height = std::max({model.height, part.at.y + part.size.y, part.to.y});
    }
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        for (std::size_t grade = 0; grade < mesh_grades; ++grade) {
            meshes_.push_back(grade_mesh(pieces[piece], grade, blueprint.shadow));
        }
        take_in(model, meshes_[meshes_.size() - mesh_grades], piece == 0 ? Joint{} : blueprint.joints[piece - 1]);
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
