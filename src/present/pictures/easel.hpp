#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/present/scene/parts.hpp"

#include <functional>

namespace wildcatter::present {

/// Paints flat-shaded faces into a picture, for the still lifes that the HUD shows.
class Easel {
public:
    /// From the model's space to shares of the picture's width and height, with a z that grows toward the viewer.
    using Projection = std::function<glm::vec3(glm::vec3)>;

    /// Both directions are in the model's space.
    Easel(glm::ivec2 size, glm::vec3 background, Projection projection, glm::vec3 toward_viewer,
          glm::vec3 toward_light);

    /// Colours are sRGB.
    void paint(const Polygon& face, glm::vec3 colour);
    void paint(const Part& part, glm::vec3 colour);
    io::ColourImage picture() const;
    /// The same, but clear wherever nothing has been painted.
    io::ColourImage cut_out() const;

private:
    io::ColourImage resolve(bool is_cut_out) const;
    void fill(const std::array<glm::vec3, 3>& corners, glm::u8vec3 colour);

    /// Each pixel of the picture is the mean of this many samples each way.
    int fineness_;
    glm::ivec2 size_;
    Projection projection_;
    glm::vec3 toward_viewer_;
    glm::vec3 toward_light_;
    std::vector<glm::u8vec3> colours_;
    std::vector<float> nearness_;
};

} // namespace wildcatter::present
