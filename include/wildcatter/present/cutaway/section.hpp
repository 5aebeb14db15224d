#pragma once

#include "wildcatter/present/cutaway/cut_face.hpp"
#include "wildcatter/rules/survey/odds.hpp"

/// What a company knows to lie along a cut, laid out on its face. docs/developers/methods.md has the method.
namespace wildcatter::present {

/// A field that a hole has met. Its width is an estimate, and it is drawn thicker than it is.
struct Pocket {
    /// None if only a rival has met it.
    std::optional<FieldRecord> record;
    Metres entry = 0;
    glm::vec2 centre{0};
    glm::vec2 radii{0};
    /// How far across each hole that proves it is.
    std::vector<float> proofs;
    /// Where its gas cap is across the face, and the share of the gas that is left.
    float dome = 0;
    double gas = 0;

    /// Whether a gauge has told how much oil it holds.
    bool is_measured() const { return record && record->held > 0; }
    double gone() const { return record ? record->gone : 0; }
    FieldKind kind() const { return record ? record->layer.kind : FieldKind::oil; }
    bool contains(glm::vec2 spot) const { return glm::length((spot - centre) / radii) < 1; }
    /// The heights of its floor and its roof.
    glm::vec2 span_at(float across) const;
};

struct Bore {
    enum class Work : std::uint8_t { idle, drilling, grinding, dry, lifting, injecting, core };

    SiteId site{};
    CompanyId owner = 0;
    Work work = Work::idle;
    glm::vec2 top{0};
    glm::vec2 foot{0};
    /// Which of the section's pockets it draws from or floods.
    std::optional<std::size_t> pocket;
    /// Whether its rig stands at the edge of the cut. If not, one is drawn there.
    bool is_at_edge = false;
    /// How far its oil or water has moved along it so far, on the face.
    double travelled = 0;
    double water_cut = 0;
};

/// Rock, gas or brine that a bit or a radar has met.
struct Lump {
    Substance substance = Substance::none;
    glm::vec2 centre{0};
    glm::vec2 radii{0};
};

/// A band of depth in which oil is only hinted at.
struct Mist {
    Metres depth = 0;
    /// Metres across, and the chance of oil there.
    std::vector<glm::vec2> chances;
};

struct Section {
    CutFace face;
    std::vector<Pocket> pockets;
    std::vector<Bore> bores;
    std::vector<Lump> lumps;
    std::vector<Mist> mists;
    /// Game seconds.
    double time = 0;

    /// These are null if there is none.
    const Pocket* pocket_at(glm::vec2 spot) const;
    const Bore* bore_near(glm::vec2 spot) const;
    const Bore* bore_of(std::optional<SiteId> site) const;
    /// Where a depth under a place is drawn: in the middle of a pocket, if one stands for it.
    glm::vec2 spot_of(Place place, Metres depth) const;
};

/// `between` is the share of a tick that has passed since the view's.
Section read_section(const CompanyView& view, const Odds& odds, CutFace face, float between = 0);

/// The way to cut through a well: along its slant, or toward the nearest well on its field, a rival's before its own.
std::optional<Place> best_line_through(const CompanyView& view, const Well& well);

/// The depths that a cut can be set to reach: a little past each rig's.
std::vector<Metres> cut_ranges(const Catalogue& catalogue);
/// The least of them that shows a depth.
Metres range_showing(const Catalogue& catalogue, Metres depth);

} // namespace wildcatter::present
