#include "wildcatter/rules/earth/earth_rules.hpp"

#include "wildcatter/core/noise.hpp"

namespace wildcatter {

void MatterRules::check() const {
    require_within(hardness, 0.2, 20);
    require(repose.value_or(1) >= 0.2 && repose.value_or(1) <= 10, repose, "must be from 0.2 to 10");
    require(burns_for.value_or(1) >= 0.1 && burns_for.value_or(1) <= 600, burns_for, "must be from 0.1 to 600");
    require(fine.value_or(0) >= 0 && fine.value_or(0) <= 1e4, fine, "must be from 0 to 10000");
}

const MatterRules& Matters::operator[](Matter matter) const {
    return *std::apply([](const auto&... rules) { return std::array{&rules...}; }, tied())
                .at(static_cast<std::size_t>(matter));
}

void Bed::check() const {
    require(matter == Matter::soil || matter == Matter::sand || matter == Matter::rock, matter,
            "must be soil, sand or rock");
    require_within(thickness, 1, 1000);
}

void FluidRules::check() const {
    require_within(momentum, 0, 0.97);
    require_within(mobility, 0.05, 1);
    require_within(film, 0, 0.2);
}

void DiggingRules::check() const {
    require_within(radius, 6, 40);
    require_within(depth, 0.5, 10);
    require_within(longest, 50, 1000);
    require_within(blast_radius, 8, 60);
    require_within(blast_depth, 0.5, 16);
    require_within(blast_power, 1, 20);
    require_within(water_m3, 1, 1e4);
    require_within(pad_relief, 5, 100);
    for (const Dollars* price : {&per_m3, &blast_cost, &water_cost}) {
        require_within(*price, 0, 1e6);
    }
}

void FireRules::check() const {
    require_within(spread_on_oil, 0, 15);
    require_within(spread_on_land, 0, 15);
    require_within(oil_burns, 0.015, 1);
}

void BlowoutRules::check() const {
    for (const double* share : {&chance, &chance_per_megapascal, &ignition, &cap_cost}) {
        require_within(*share, 0, 1);
    }
    require_within(preventer_cost, 0, 1000);
    require_within(flow, 0.1, 20);
    require_within(cap_seconds, 1, 600);
    require_within(sump_reach, 20, 150);
    require_within(sump_rate, 1, 1000);
}

void HelicopterRules::check() const {
    require_within(sortie_cost, 0, 1e6);
    require_within(fuel, 10, 3600);
    require_within(charges, 1, 8);
    require_within(speed, 20, 150);
    require_within(turning, 0.5, 3);
    require_within(cruise_height, 30, 120);
    require_within(charge_speed, 40, 400);
    require_within(charge_range, 200, 1000);
    require_within(snuff_radius, 20, 200);
}

Stratum stratum_at(const EarthRules& rules, Place place, Metres depth) {
    const double stretch = 1 + 0.35 * layered_noise(7, place, 700, 1);
    Stratum stratum{rules.strata.front().matter, 0, rules.strata.front().thickness * stretch};
    for (std::size_t next = 1; stratum.bottom <= depth; ++next) {
        const Bed& bed = rules.strata[next % rules.strata.size()];
        stratum = {bed.matter, stratum.bottom, stratum.bottom + bed.thickness * stretch};
    }
    return stratum;
}

} // namespace wildcatter
