#include "present/pictures/easel.hpp"

#include <algorithm>

namespace wildcatter::present {

namespace {

constexpr float unpainted = -1e9F;

glm::u8vec3 bytes_of(glm::vec3 colour) {
    return {glm::round(255.0F * glm::clamp(colour, 0.0F, 1.0F))};
}

} // namespace

Easel::Easel(glm::ivec2 size, glm::vec3 background, Projection projection, glm::vec3 toward_viewer,
             glm::vec3 toward_light)
    : fineness_(size.x < 300 ? 3 : 2), size_(glm::max(size, 1) * fineness_), projection_(std::move(projection)),
      toward_viewer_(toward_viewer), toward_light_(glm::normalize(toward_light)),
      colours_(static_cast<std::size_t>(size_.x) * size_.y, bytes_of(background)),
      nearness_(colours_.size(), unpainted) {}

void Easel::paint(const Polygon& face, glm::vec3 colour) {
    constexpr glm::vec3 sky{0.6F, 0.61F, 0.68F};
    constexpr glm::vec3 sun{0.52F, 0.49F, 0.38F};
    glm::vec3 normal = normal_of(face);
    // A mirror image winds the other way.
    normal *= glm::dot(normal, toward_viewer_) < 0 ? -1 : 1;
    const glm::u8vec3 lit = bytes_of(colour * (sky + sun * std::max(0.0F, glm::dot(normal, toward_light_))));
    const auto placed = [&](std::size_t corner) { return projection_(face[corner]) * glm::vec3(size_, 1); };
    for (std::size_t corner = 2; corner < face.size(); ++corner) {
        fill({placed(0), placed(corner - 1), placed(corner)}, lit);
    }
}

void Easel::paint(const Part& part, glm::vec3 colour) {
    for (Polygon& face : faces_of(part, false)) {
        paint(face, colour);
        if (part.pair) {
            std::ranges::for_each(face, [](glm::vec3& corner) { corner.z = -corner.z; });
            paint(face, colour);
        }
    }
}

void Easel::fill(const std::array<glm::vec3, 3>& corners, glm::u8vec3 colour) {
    const auto [a, b, c] = corners;
    const auto cross = [](glm::vec2 one, glm::vec2 other) { return one.x * other.y - one.y * other.x; };
    const float area = cross(b - a, c - a);
    if (std::abs(area) < 1e-4F) {
        return;
    }
    const auto on_picture = [&](glm::vec2 point) {
        return glm::ivec2(glm::clamp(point, glm::vec2(0), glm::vec2(size_ - 1)));
    };
    const glm::ivec2 low = on_picture(glm::min(a, glm::min(b, c)));
    const glm::ivec2 high = on_picture(glm::max(a, glm::max(b, c)));
    // Without it, rounding would leave pinholes between neighbours.
    constexpr float overlap = 1e-4F;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 from_a = glm::vec2(x, y) + 0.5F - glm::vec2(a);
            const float toward_b = cross(from_a, c - a) / area;
            const float toward_c = cross(b - a, from_a) / area;
            const float nearness = a.z + toward_b * (b.z - a.z) + toward_c * (c.z - a.z);
            const std::size_t index = static_cast<std::size_t>(y) * size_.x + x;
            if (std::min({toward_b, toward_c, 1 - toward_b - toward_c}) >= -overlap && nearness >= nearness_[index]) {
                nearness_[index] = nearness;
                colours_[index] = colour;
            }
        }
    }
}

io::ColourImage Easel::picture() const {
    return resolve(false);
}

io::ColourImage Easel::cut_out() const {
    return resolve(true);
}

io::ColourImage Easel::resolve(bool is_cut_out) const {
    auto image = io::ColourImage::blank(size_.x / fineness_, size_.y / fineness_);
    const int samples = fineness_ * fineness_;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            glm::ivec3 sum{0};
            int covered = 0;
            for (int sample = 0; sample < samples; ++sample) {
                const int index = (y * fineness_ + sample / fineness_) * size_.x + x * fineness_ + sample % fineness_;
                if (!is_cut_out || nearness_[index] > unpainted) {
                    sum += glm::ivec3(colours_[index]);
                    ++covered;
                }
            }
            const glm::u8vec4 pixel(sum / std::max(covered, 1), 255 * covered / samples);
            std::ranges::copy(std::array{pixel.r, pixel.g, pixel.b, pixel.a}, image.at(x, y));
        }
    }
    return image;
}

} // namespace wildcatter::present
