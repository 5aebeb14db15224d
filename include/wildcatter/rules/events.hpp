#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/rules/rivalry/county.hpp"

#include <limits>

namespace wildcatter {

/// In place of a company, for what happens to the whole county.
inline constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

/// Something that happened to a company, for alerts, effects and sounds. The world never reads events back.
struct Event {
    enum class Kind : std::uint8_t {
        placed,
        upgraded,
        demolished,
        /// `amount` is the pressure at the rig.
        struck_oil,
        dry_hole,
        /// Drilling deeper found nothing, and the well is back on its old field.
        nothing_deeper,
        /// `amount` is the number of layers.
        probe_finished,
        /// `amount` is the scan's number.
        scanned,
        /// `amount` is the barrels, `revenue` what they fetched.
        sold,
        order_filled,
        well_declining,
        well_stalled,
        well_depleted,
        out_of_energy,
        storage_full,
        /// `amount` is the barrels sold.
        milestone,
        /// `amount` is 1 for a loss.
        game_over,
        /// `amount` is the buyer, whose last bulletin it is.
        bulletin,
        overdrawn,
        way_built,
        awaiting_haulage,
        /// `amount` is the barrels.
        oil_lost,
        town_grew,
        rush_offered,
        /// `amount` is the barrels, `revenue` the pay.
        rush_delivered,
        rush_missed,
        bumped,
        /// `amount` is the field's pressure.
        blowout,
        capped,
        /// Of a gusher, or else of a pool.
        caught_fire,
        /// `amount` is the number of gushers put out.
        snuffed,
        /// `amount` is the `Matter` that the oil has reached.
        fined,
        /// Reported every so often along the way.
        earth_moved,
        poured,
        /// `amount` is the `ChargeUse`.
        burst,
        charge_fired,
        charge_wasted,
        out_of_fuel,
        /// `amount` is the `Deed::Kind`, of the county's latest deed of that kind at `where`.
        deed,
        /// `amount` is the barrels a second.
        being_drained,
        /// `amount` is the parcel.
        outbid,
        offer_received,
        /// `amount` is the other company.
        offer_declined,
        telegram,
        /// A truck that had no way to a buyer is being towed to a road that has one.
        towed,
        /// A crater charge struck where it would have harmed another company, and did not go off.
        charge_failed,
        /// A telegram for one company. `amount` is its place among that company's happenings.
        happening,
    };

    Kind kind = Kind::placed;
    std::size_t company = 0;
    SiteId site{};
    Point where;
    double amount = 0;
    Dollars revenue = 0;
};

enum class Audience : std::uint8_t {
    company,
    /// Its company is told of it, and the others see only that it happened, and where.
    onlookers,
    everyone,
};

Audience audience_of(Event::Kind kind);

/// Whether a company is told of an event, with all its figures.
inline bool is_heard_by(const Event& event, CompanyId company) {
    return event.company == company || audience_of(event.kind) == Audience::everyone;
}

/// Whether an event of one company's shows on the land for all to see.
inline bool is_in_plain_view(const Event& event) {
    return audience_of(event.kind) == Audience::onlookers;
}

using Events = std::vector<Event>;

} // namespace wildcatter
