#pragma once

#include "wildcatter/core/geometry.hpp"

namespace wildcatter {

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
    };

    Kind kind = Kind::placed;
    std::size_t company = 0;
    SiteId site{};
    Point where;
    double amount = 0;
    Dollars revenue = 0;
};

using Events = std::vector<Event>;

} // namespace wildcatter
