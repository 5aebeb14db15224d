#include "wildcatter/rules/rivalry/county.hpp"

#include "wildcatter/rules/goals/briefing.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"

#include <fmt/format.h>

namespace wildcatter {

Plat Plat::of(Metres extent, Metres wanted_size) {
    const int across = std::clamp(2 * static_cast<int>(extent / wanted_size / 2) + 1, 3, 25);
    return {across, extent / across};
}

ParcelId Plat::parcel_at(Place place) const {
    const auto step = [&](Metres metres) { return static_cast<int>(std::clamp(metres / size, 0.0, across - 1.0)); };
    return step(place.z) * across + step(place.x);
}

Place Plat::centre(ParcelId parcel) const {
    const auto [row, column] = std::div(static_cast<int>(parcel), across);
    return Place{column + 0.5, row + 0.5} * size;
}

Place Plat::nearest_in(ParcelId parcel, Place place, Metres margin) const {
    const Place middle = centre(parcel);
    const Metres half = size / 2 - margin;
    return {std::clamp(place.x, middle.x - half, middle.x + half),
            std::clamp(place.z, middle.z - half, middle.z + half)};
}

std::string Plat::name(ParcelId parcel) const {
    return fmt::format("{}{}", static_cast<char>('A' + parcel % across), parcel / across + 1);
}

std::optional<ParcelId> Plat::named(const std::string& text) const {
    for (ParcelId parcel = 0; parcel < count(); ++parcel) {
        if (name(parcel) == text) {
            return parcel;
        }
    }
    return std::nullopt;
}

void Hole::check() const {
    require(dot(lean, lean) <= 4.01, lean, "is too steep");
    require_within(from, 0, 2 * max_depth);
    require_within(to, 0, max_depth);
}

void County::check() const {
    require_within(offers, 0, 16);
    require_within(telegram, 0, max_sentence_bytes);
    require_within(quotas, 0, max_quotas);
    require_within(holes, 0, max_holes);
    require_within(dry_seeps, 0, max_holes);
    require_within(deeds, 0, kept_deeds);
    require_within(contracts, 0, max_contracts);
    require_within(next_contract, 0, 2 * max_game_ticks);
    require(number_of(last_contract) <= 1'000'000'000, last_contract, "is out of range");
    require(number_of(last_offer) <= 1'000'000'000, last_offer, "is out of range");
}

} // namespace wildcatter
