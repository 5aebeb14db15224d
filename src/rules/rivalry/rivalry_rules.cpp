#include "wildcatter/rules/rivalry/rivalry_rules.hpp"

namespace wildcatter {

void SkillRules::check() const {
    require_within(pause, 0, 600);
    require_within(timing, 0, 1);
    require_within(wanted_return, 1, 100);
    require_within(curiosity, 0, 1.5);
}

void TemperamentRules::check() const {
    for (const double* share : {&drills_at, &bid_share, &give, &temptation}) {
        require_within(*share, 0, 1);
    }
    for (const double* factor : {&envy, &hunch, &markup, &daring}) {
        require_within(*factor, 0, 10);
    }
    require_within(alarm, 0, 10);
}

void LeaseRules::check() const {
    require_within(parcel_size, 380, 700);
    require_within(reserve, 1, 1e6);
    require_within(reserve_growth, 1, 3);
    require_within(bid_step, 0.01, 1);
    for (const Seconds* seconds : {&first_auction, &auction_every, &auction_seconds, &last_call, &offer_seconds}) {
        require_within(*seconds, 1, 1e5);
    }
}

} // namespace wildcatter
