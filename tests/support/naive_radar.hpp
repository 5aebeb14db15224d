#pragma once

#include "wildcatter/sim/survey/radar.hpp"

#include <cmath>

namespace wildcatter::test {

/// The definition of a slice: one `exp` for each pixel and Gaussian.
inline std::vector<float> naive_influence(const sim::Curtain& curtain, std::span<const sim::Field> fields) {
    std::vector<float> image(std::size_t{Slice::columns} * Slice::rows);
    for (const sim::Field& field : fields) {
        for (const sim::Gaussian& gaussian : field.gaussians) {
            const double cosine = std::cos(gaussian.yaw);
            const double sine = std::sin(gaussian.yaw);
            for (std::size_t pixel = 0; pixel < image.size(); ++pixel) {
                const Point d =
                    curtain.point(static_cast<int>(pixel / Slice::rows), static_cast<int>(pixel % Slice::rows)) -
                    gaussian.centre;
                const Point sigmas{(d.x * cosine + d.z * sine) / gaussian.sigma.x, d.y / gaussian.sigma.y,
                                   (d.z * cosine - d.x * sine) / gaussian.sigma.z};
                image[pixel] +=
                    static_cast<float>(gaussian.amplitude) * std::exp(static_cast<float>(-dot(sigmas, sigmas) / 2));
            }
        }
    }
    return image;
}

} // namespace wildcatter::test
