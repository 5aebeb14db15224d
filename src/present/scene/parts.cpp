#include "wildcatter/present/scene/parts.hpp"

#include "wildcatter/core/limits.hpp"
#include "wildcatter/present/camera/space.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace wildcatter::present {
namespace {

using Ring = Polygon;

/// Builds one part's faces in its own space and puts them in the model's.
class Carpenter {
public:
    Carpenter(const Part& part, bool sparse) : part_(part), sparse_(sparse), rotation_(glm::radians(part.rotate)) {}

    std::vector<Polygon> build() {
        switch (part_.shape) {
        case Shape::box: solid({square(1, 0), square(part_.taper, 1)}); break;
        case Shape::cylinder: solid({circle(1, 0), circle(part_.taper, 1)}); break;
        case Shape::cone: skin({circle(1, 0), circle(0, 1)}); break;
        case Shape::tube: skin({circle(1, 0), circle(1, 1), circle(0.9F, 1), circle(0.9F, 0)}); break;
        case Shape::ball: ball(); break;
        case Shape::roof: roof(); break;
        case Shape::beam: beam({0, 0, 0}, part_.to - part_.at, part_.gauge, 4); break;
        case Shape::lattice: lattice(); break;
        }
        return std::move(faces_);
    }

private:
    Ring circle(float width, float height, float twist = 0) const {
        Ring ring;
        for (int side = 0; side < part_.sides; ++side) {
            const float angle = turn * (static_cast<float>(side) + twist) / static_cast<float>(part_.sides);
            ring.push_back(part_.size * glm::vec3(std::cos(angle) * width / 2, height, -std::sin(angle) * width / 2));
        }
        return ring;
    }

    Ring square(float width, float height) const {
        const glm::vec3 corner = part_.size * glm::vec3(width / 2, height, width / 2);
        return {corner, corner * glm::vec3(1, 1, -1), corner * glm::vec3(-1, 1, -1), corner * glm::vec3(-1, 1, 1)};
    }

    void face(Ring corners) {
        corners.erase(std::ranges::unique(corners).begin(), corners.end());
        if (corners.front() == corners.back()) {
            corners.pop_back();
        }
        if (corners.size() < 3) {
            return;
        }
        for (glm::vec3& corner : corners) {
            corner = part_.at + rotation_ * corner;
        }
        faces_.push_back(std::move(corners));
    }

    /// Joins each ring to the next. Twisted rings are joined by triangles, since their quads would not be flat.
    void skin(const std::vector<Ring>& rings, bool twisted = false) {
        for (std::size_t level = 1; level < rings.size(); ++level) {
            const Ring& low = rings[level - 1];
            const Ring& high = rings[level];
            for (std::size_t i = 0; i < low.size(); ++i) {
                const std::size_t next = (i + 1) % low.size();
                if (twisted) {
                    face({low[i], low[next], high[i]});
                    face({low[next], high[next], high[i]});
                } else {
                    face({low[i], low[next], high[next], high[i]});
                }
            }
        }
    }

    void solid(const std::vector<Ring>& rings) {
        skin(rings);
        face(rings.back());
        // The base of something that stands on the ground is never seen.
        if (part_.at.y > 0 || part_.rotate.x != 0 || part_.rotate.z != 0) {
            face({rings.front().rbegin(), rings.front().rend()});
        }
    }

    void ball() { skin({circle(0, 0), circle(1, 0.3F), circle(0.86F * part_.taper, 0.76F, 0.5F), circle(0, 1)}, true); }

    void roof() {
        Ring ridge = square(1, 1);
        for (glm::vec3& corner : ridge) {
            corner.z = 0;
        }
        skin({square(1, 0), ridge});
    }

    void beam(glm::vec3 from, glm::vec3 to, float gauge, int sides) {
        const glm::vec3 along = glm::normalize(to - from);
        const glm::vec3 across =
            glm::normalize(glm::cross(along, std::abs(along.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
        std::vector<Ring> ends(2);
        for (int side = 0; side < sides; ++side) {
            const float angle = turn * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
            const glm::vec3 out =
                (across * std::cos(angle) + glm::cross(along, across) * std::sin(angle)) * (0.7F * gauge);
            ends[0].push_back(from + out);
            ends[1].push_back(to + out);
        }
        skin(ends);
    }

    /// A brace is a flat strip with a face on each side: a third of the triangles of a beam.
    void brace(glm::vec3 from, glm::vec3 to, glm::vec3 outward) {
        const glm::vec3 half =
            glm::normalize(glm::cross(to - from, outward)) * ((sparse_ ? 0.5F : 0.36F) * part_.gauge);
        face({from + half, to + half, to - half, from - half});
        if (!sparse_) {
            face({from - half, to - half, to + half, from + half});
        }
    }

    void lattice() {
        const Ring feet = square(1, 0);
        const Ring crown = square(part_.taper, 1);
        for (std::size_t leg = 0; leg < 4; ++leg) {
            const std::size_t next = (leg + 1) % 4;
            beam(feet[leg], crown[leg], part_.gauge, 3);
            const glm::vec3 outward = feet[leg] + feet[next];
            // Storeys shorten toward the top, as the tower narrows.
            const auto joint = [&](std::size_t corner, int storey) {
                const float share = static_cast<float>(storey) / static_cast<float>(part_.sides);
                return glm::mix(feet[corner], crown[corner], share * (1.3F - 0.3F * share));
            };
            for (int storey = 0; storey < part_.sides; ++storey) {
                if (!sparse_) {
                    brace(joint(leg, storey + 1), joint(next, storey + 1), outward);
                }
                brace(joint(storey % 2 == 0 ? leg : next, storey), joint(storey % 2 == 0 ? next : leg, storey + 1),
                      outward);
            }
        }
    }

    const Part& part_;
    bool sparse_;
    glm::quat rotation_;
    std::vector<Polygon> faces_;
};

} // namespace

void Part::check() const {
    require(glm::all(glm::greaterThan(size, glm::vec3(0))), size, "must be above zero each way");
    require(shape != Shape::beam || to != at, to, "must differ from at");
    require_within(taper, 0, 4);
    require_within(gauge, 0.01, 50);
    require_within(sides, 3, 32);
}

std::vector<Polygon> faces_of(const Part& part, bool sparse) {
    return Carpenter(part, sparse).build();
}

} // namespace wildcatter::present
