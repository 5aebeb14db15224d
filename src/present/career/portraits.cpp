#include "wildcatter/present/career/portraits.hpp"

#include "present/pictures/easel.hpp"
#include "wildcatter/core/units.hpp"

#include <glm/gtc/quaternion.hpp>

namespace wildcatter::present {

namespace {

std::optional<glm::vec3> tint_of(const Sitter& sitter, std::string_view material) {
    const std::array<std::pair<std::string_view, glm::vec3>, 8> tints{
        {{"skin", sitter.skin.srgb},
         {"hair", sitter.hair.srgb},
         {"cloth", sitter.cloth.srgb},
         {"hat", sitter.hat.srgb},
         {"trim", sitter.trim.srgb},
         {"lips", sitter.skin.srgb * glm::vec3(0.62F, 0.36F, 0.36F)},
         {"white", {0.97F, 0.95F, 0.9F}},
         {"dark", {0.12F, 0.1F, 0.1F}}}};
    const auto* found = std::ranges::find(tints, material, [](const auto& tint) { return tint.first; });
    return found == tints.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

void Feature::check() const {
    for (const Part& part : parts) {
        require(tint_of({}, part.material).has_value(), part.material,
                "must be skin, hair, cloth, hat, trim, lips, white or dark");
    }
}

void Portraits::check() const {
    require_within(sitters, 1, 100);
    for (const char* id : {"head", "pleased", "cross"}) {
        require(find_id(features, id) != nullptr, features, "must include head, pleased and cross");
    }
    for (const Sitter& sitter : sitters) {
        for (const std::string& id : sitter.features) {
            require(find_id(features, id) != nullptr, id, "is not among the features");
        }
    }
}

io::ColourImage Portraits::paint(const std::string& id, Mood mood, int side) const {
    constexpr float frame = 8.8F;
    constexpr glm::vec3 middle{0.3F, 5.2F, 0};
    const Sitter* named = find_id(sitters, id);
    const Sitter& sitter = named != nullptr ? *named : sitters.front();
    const glm::vec3 viewer = glm::normalize(glm::vec3(1, 0.08F, 0.3F));
    const glm::vec3 right = glm::normalize(glm::cross(glm::vec3(0, 1, 0), viewer));
    const glm::vec3 up = glm::cross(viewer, right);
    Easel easel({side, side}, sitter.backdrop.srgb,
                [&](glm::vec3 point) {
                    point = (point - middle) / frame;
                    return glm::vec3(0.5F + glm::dot(point, right), 0.5F - glm::dot(point, up),
                                     glm::dot(point, viewer));
                },
                viewer, {1, 0.7F, -0.35F});
    std::vector<std::string> worn = sitter.features;
    worn.insert(worn.end(), {"head", mood == Mood::pleased ? "pleased" : "cross"});
    for (const std::string& feature : worn) {
        for (const Part& part : find_id(features, feature)->parts) {
            easel.paint(part, *tint_of(sitter, part.material));
        }
    }
    return easel.picture();
}

} // namespace wildcatter::present
