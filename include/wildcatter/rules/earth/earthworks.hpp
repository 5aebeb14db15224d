#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/commands.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// What becomes of one texel. Only a height sample's `lift` is used.
struct Cut {
    Spot spot;
    /// Centimetres.
    int lift = 0;
    /// Unset, it is only cracked.
    std::optional<Matter> matter;
    int damage = 0;
};

/// An earthwork as it would be done. The quote and the work both come from one of these.
struct Earthwork {
    std::vector<Cut> cuts;
    Money cost;
    /// Why it cannot be done; empty if it can.
    std::string refusal;
    /// Whether some of the ground is too hard to give on this pass.
    bool meets_rock = false;
    /// What `refusal` says in English.
    Message reason;

    void refuse(Message why) {
        refusal = why.english();
        reason = std::move(why);
    }
};

Earthwork plan_earthwork(const CompanyView& view, const command::Reshape& reshape);
Earthwork plan_crater(const CompanyView& view, Place place);

/// Why a crater may not be made here: what it would do to another company's land, roads or oil. Empty if nothing.
Message harm_of_crater(const CompanyView& view, Place place);

/// A crater takes the points in it out of any road but a street. What is left on either side stays a road, with no id
/// yet.
bool is_cut_by_crater(const CompanyView& view, const Road& road, Place crater);
std::vector<Road> pieces_beside_crater(const CompanyView& view, const Road& road, Place crater);

/// Whether the ground at a texel may be moved at all: not at the rim, in the town or under a site.
bool is_workable(const MaterialMap& map, Spot spot);

/// From the lowest to the highest ground under a rig's pad.
Metres relief_of_pad(const Terrain& terrain, Place place);

} // namespace wildcatter
