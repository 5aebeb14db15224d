#pragma once

#include "wildcatter/present/goals/prospectus.hpp"
#include "wildcatter/present/wells/site_scene.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/quote.hpp"

#include <array>

namespace wildcatter::present {
/// A spot chosen on a radar slice or a core log.
struct Aim {
    Place place;
    Metres depth = 0;
    /// A rig placed here passes through fields that end above this depth.
    Metres below = 0;
};

/// The cores, strikes and signs of oil that are worth slanting a well toward.
std::vector<Aim> likely_aims(const CompanyView& view, const Odds& odds);

/// The tool in the player's hand, and what it would do where it points.
class Tools {
public:
    Tool tool() const { return tool_; }
    Tier tier() const { return tiers_.at(static_cast<std::size_t>(tool_)); }
    const std::optional<Aim>& aim() const { return aim_; }
    /// The rig and the radar last chosen, whatever is in hand.
    Tier rig_tier() const { return tiers_.at(static_cast<std::size_t>(Tool::rig)); }
    Tier radar_tier() const { return tiers_.at(static_cast<std::size_t>(Tool::radar)); }
    void choose_rig(Tier tier) { tiers_.at(static_cast<std::size_t>(Tool::rig)) = tier; }

    /// A slanted well takes two clicks: its target, and then where its rig stands.
    bool slants() const { return slants_ && tool_ == Tool::rig; }
    bool is_aiming() const { return slants() && !aim_; }
    /// Turning it on takes the cheapest rig that can slant, unless the one in hand does.
    void slant(const Catalogue& catalogue, bool on);

    /// The road tool's tiers are its modes.
    static constexpr Tier routed_road = 0;
    static constexpr Tier drawn_road = 1;
    static constexpr Tier removal = 2;
    bool removes() const { return tool_ == Tool::road && tier() == removal; }
    bool finds_its_own_way() const { return tool_ == Tool::road && tier() == routed_road; }
    /// So are the digging tool's; the first three are those of `command::Work`. The helicopter's are a survey, then the
    /// uses of a charge.
    static constexpr Tier berm = 1;
    static constexpr Tier blast = 3;
    static constexpr Tier water = 4;
    static constexpr Tier sump = 5;
    /// A brush works where it is clicked or dragged, and stays in hand.
    bool is_brush() const { return tool_ == Tool::dig && tier() < blast; }
    bool draws_line() const {
        return tool_ == Tool::radar || (tool_ == Tool::road && !removes()) || is_brush() ||
               (tool_ == Tool::helicopter && tier() == 0);
    }
    bool can_repeat() const {
        return (tool_ == Tool::rig || tool_ == Tool::tank || tool_ == Tool::probe) && !aim_ && !slants();
    }
    bool stays_in_hand() const {
        return removes() || (tool_ == Tool::dig && tier() != sump) || (repeats && can_repeat());
    }
    /// The tool whose model stands where it points, if any.
    Tool ghost() const;

    /// The radar line or the road so far.
    const std::vector<Place>& path() const { return path_; }

    /// Taking the tool that is in hand puts it down.
    void take(Tool tool);
    void choose_tier(Tier tier) {
        tiers_.at(static_cast<std::size_t>(tool_)) = tier;
        path_.resize(draws_line() ? path_.size() : 0);
    }
    void drop_path() { path_.clear(); }
    /// Takes the cheapest rig or probe that reaches the spot.
    void aim_at(const Catalogue& catalogue, Tool tool, const Aim& aim);
    /// Drops the line being drawn, or else the tool. Returns false if there was neither.
    bool cancel();

    /// The aim, seep or proven core within `radius`, or else the place itself.
    Place snap(const CompanyView& view, Place place, Metres radius) const;
    /// The line if it went on to a place, cut short at the radar's limit.
    std::vector<Place> path_to(const CompanyView& view, Place place) const;
    void extend_path(const CompanyView& view, Place place) { path_ = path_to(view, place); }

    /// What using the tool here would order. For the radar, the line ends here.
    std::optional<Command> command_at(const CompanyView& view, Place place) const;
    /// What the company knows of the oil under a place, for the ghost's label.
    Outlook outlook(const CompanyView& view, const Odds& odds, Place place) const;
    /// Of the rig in hand, without a preventer, under rules with blowouts.
    Risk risk(const CompanyView& view, Place place) const;

    bool wants_preventer = false;
    bool wants_bit = false;
    /// The tool stays in hand after it has built.
    bool repeats = false;
    /// As in `Habits`.
    bool lays_roads = false;
    bool goes_gently = false;
    bool burns_gas = false;

private:
    Metres longest_path(const CompanyView& view) const;
    Command digging_at(const CompanyView& view, Place place) const;
    bool is_aimed_at(Place place) const { return aim_ && (slants() || distance(aim_->place, place) < 60); }

    Tool tool_ = Tool::none;
    bool slants_ = false;
    std::array<Tier, 8> tiers_{};
    std::optional<Aim> aim_;
    std::vector<Place> path_;
};

/// The cheapest type that reaches a depth, or else the one that comes nearest.
template <class Type>
Tier tier_reaching(const std::vector<Type>& types, Metres depth) {
    const auto found =
        std::find_if(types.begin(), types.end() - 1, [&](const Type& type) { return type.reach >= depth; });
    return static_cast<Tier>(found - types.begin());
}

} // namespace wildcatter::present
