#pragma once

#include "wildcatter/ai/bot.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

namespace wildcatter::ai {

/// Weighing every option is the costly part of a thought, so the kinds of decision take turns, by the second.
struct Turn {
    Tick every = 1;
    Tick at = 0;

    static const Turn wells, surveys, trucks, sumps, bargains, bids, ways, tanks, tenders, shares, drives, injectors;
};
inline constexpr Turn Turn::wells{4, 0};
inline constexpr Turn Turn::surveys{8, 1};
inline constexpr Turn Turn::trucks{8, 2};
inline constexpr Turn Turn::sumps{8, 3};
inline constexpr Turn Turn::bargains{4, 3};
inline constexpr Turn Turn::bids{8, 5};
inline constexpr Turn Turn::ways{8, 6};
inline constexpr Turn Turn::tanks{8, 7};
inline constexpr Turn Turn::tenders{8, 2};
inline constexpr Turn Turn::shares{8, 6};
inline constexpr Turn Turn::drives{4, 1};
inline constexpr Turn Turn::injectors{8, 7};

/// What the parts of one thought of the expert's, or of a rival's, share.
struct Mind {
    const CompanyView& view;
    Memory& memory;
    const Odds& odds;
    const SkillRules& skill;
    const TemperamentRules& temperament;
    /// Cash, plus what the store would fetch and the credit that it would use.
    Dollars means = 0;

    Tick second() const { return view.tick / ticks_per_second; }
    bool has_turn(Turn turn) const { return second() % turn.every == turn.at; }
};

/// An investment must pay within this time.
inline constexpr Seconds horizon = 600;

/// Somewhere that a field is known or thought to be.
struct Target {
    Place place;
    Layer layer;
    Gauge gauge;
    /// Scales what it is expected to give.
    double weight = 1;
    /// What other companies take from it.
    BarrelsPerSecond drain = 0;
    /// Only a scan speaks for it.
    bool is_unproven = false;
};

/// From cores, gauges, the odds and the strikes of others.
std::vector<Target> list_targets(const Mind& mind);

/// Weighs rigs for one hole. What the field would give without it is forecast once, and only if a rig is weighed.
class Gains {
public:
    /// For one more well. The view must outlive it.
    Gains(const CompanyView& view, const Target& target);
    /// For the hole of a well that produces.
    Gains(const CompanyView& view, const Well& well);

    /// The net oil that a rig there would add to what the company gets, within the horizon.
    Barrels from(const RigType& rig);

private:
    Barrels net_yield() const;

    const CompanyView& view_;
    Target target_;
    SiteId replaced_{};
    Throughput through_;
    std::vector<Tap> taps_;
    std::optional<Barrels> without_;
};

/// The one new well, lease for one, or upgrade that gains most for its price. It may cost more than the company has.
std::optional<Command> best_investment(const Mind& mind, Dollars budget);

/// Near a place, on land that no other company holds.
std::optional<Place> probe_site(const CompanyView& view, Place place);

/// A probe of the best prospect that a rig within its means could reach.
std::optional<Command> next_probe(const Mind& mind);

/// A scan of the ground that it knows least about and could best use: above all, a parcel at auction.
/// Nothing if the radar that it can afford has already been nearly everywhere.
std::optional<Command> next_survey(const Mind& mind);

inline bool can_survey(const CompanyView& view) {
    return view.offers(Toolkit::radar) || view.offers(Toolkit::helicopter);
}

/// In place of a scan: a probe of the ground that is farthest from any other.
std::optional<Command> wildcat_probe(const Mind& mind);

/// A bid in an auction that is running, if a parcel is worth more to it than the price.
std::optional<Command> next_bid(const Mind& mind);

/// What a parcel that it holds is worth to it, without the wells.
Dollars lease_worth(const Mind& mind, ParcelId parcel);

/// Answers offers, makes its own and may break a quota.
void bargain(const Mind& mind, std::vector<Command>& commands);

/// The dearest type that costs no more than a budget, or else the cheapest.
template <class Type>
const Type& best_within(const std::vector<Type>& types, Dollars budget) {
    const auto dearest =
        std::find_if(types.rbegin(), types.rend(), [&](const Type& type) { return type.cost <= budget; });
    return dearest == types.rend() ? types.front() : *dearest;
}

} // namespace wildcatter::ai
