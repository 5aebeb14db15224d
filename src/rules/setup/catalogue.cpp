#include "wildcatter/rules/setup/catalogue.hpp"

namespace wildcatter {

namespace {

template <class Type>
void check_listing(const Type& type) {
    require_within(type.id, 1, 32);
    require_within(type.name, 1, 40);
    require_within(type.blurb, 0, 200);
    require_within(type.cost, 1, 1e9);
}

template <class Type>
void check_drill(const Type& type) {
    require_within(type.reach, 10, max_depth);
    require_within(type.build_seconds, 0.1, 600);
    require_within(type.drill_speed, 0.1, 1000);
}

template <class Type>
void check_tiers(const std::vector<Type>& types) {
    require_within(types, 1, 6);
    for (std::size_t i = 1; i < types.size(); ++i) {
        require(types[i].cost > types[i - 1].cost, types, "each must cost more than the one before");
        require(tier_of(types, types[i].id) == i, types, "two have the same id");
    }
}

} // namespace

void RigType::check() const {
    require_within(slant, 0, 2);
    check_listing(*this);
    check_drill(*this);
    require_within(f, 0.01, 1000);
    require_within(efficiency, 1.01, 1000);
    require_within(max_debit, 0.01, 10'000);
    require_within(max_energy, 0.01, 10'000);
    require_within(pit, 10, 1e5);
    require_within(rated, 0, 1000);
}

void RadarType::check() const {
    check_listing(*this);
    require_within(reach, 100, max_depth);
    require_within(max_path, 100, 20'000);
    require_within(surface_noise, 0, 2);
    require_within(deep_noise, surface_noise, 2);
    require(blur.value_or(0) >= 0 && blur.value_or(0) <= 300, blur, "must be from 0 to 300");
}

void ProbeType::check() const {
    check_listing(*this);
    check_drill(*this);
}

void TankType::check() const {
    check_listing(*this);
    require_within(capacity, 1, 1e6);
    require_within(build_seconds, 0.1, 600);
}

void TruckType::check() const {
    check_listing(*this);
    require_within(capacity, 10, 1e5);
    require_within(speed, 5, 100);
}

void Catalogue::check() const {
    check_tiers(trucks);
    check_tiers(rigs);
    check_tiers(radars);
    check_tiers(probes);
    check_tiers(tanks);
    for (std::size_t i = 1; i < rigs.size(); ++i) {
        require(rigs[i].reach >= rigs[i - 1].reach, rigs, "each must reach at least as deep as the one before");
        require(rigs[i].pit >= rigs[i - 1].pit, rigs, "each must have a pit as large as the one before");
    }
}

} // namespace wildcatter
