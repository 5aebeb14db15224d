#include "wildcatter/rules/events.hpp"

namespace wildcatter {

Audience audience_of(Event::Kind kind) {
    using enum Event::Kind;
    switch (kind) {
    case bulletin:
    case town_grew:
    case deed:
    case telegram: return Audience::everyone;
    case placed:
    case upgraded:
    case demolished:
    case struck_oil:
    case dry_hole:
    case way_built:
    case blowout:
    case capped:
    case caught_fire:
    case burst: return Audience::onlookers;
    case nothing_deeper:
    case probe_finished:
    case scanned:
    case sold:
    case order_filled:
    case well_declining:
    case well_stalled:
    case well_depleted:
    case out_of_energy:
    case storage_full:
    case milestone:
    case game_over:
    case overdrawn:
    case awaiting_haulage:
    case oil_lost:
    case rush_offered:
    case rush_delivered:
    case rush_missed:
    case bumped:
    case snuffed:
    case fined:
    case earth_moved:
    case poured:
    case charge_fired:
    case charge_wasted:
    case out_of_fuel:
    case being_drained:
    case outbid:
    case offer_received:
    case offer_declined:
    case towed:
    case happening:
    case charge_failed: break;
    }
    return Audience::company;
}

} // namespace wildcatter
