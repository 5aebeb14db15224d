#include "wildcatter/present/town/townspeople.hpp"

#include "wildcatter/core/noise.hpp"
#include "wildcatter/present/town/streets.hpp"

namespace wildcatter::present {

namespace {

constexpr std::size_t people_in_a_district = 4;
constexpr float tumble_seconds = 1.5F;
constexpr float rise_seconds = 0.6F;

} // namespace

Passage Townspeople::onward(const Atlas& atlas, Tile from, Tile at) {
    std::vector<Tile> ways;
    std::ranges::copy_if(atlas.links(at), std::back_inserter(ways),
                         [&](Tile next) { return next != from && streets_.contains(next); });
    return {from, at, ways.empty() ? at : ways[dice_.below(ways.size())]};
}

void Townspeople::walk(const CompanyView& view, Walker& walker, std::uint64_t identity, float seconds) {
    const double pace = 4 + static_cast<double>(identity % 5) / 2;
    walker.share +=
        walker.doing == Walker::Doing::walking ? pace * seconds / std::max(view.atlas.length(walker.passage), 1.0) : 0;
    const Place before = walker.stance.place;
    const bool turns_back = walker.share >= 1 && walker.passage.to == walker.passage.at;
    if (walker.share >= 1) {
        walker.share = 0;
        walker.passage = onward(view.atlas, walker.passage.at, walker.passage.to);
    }
    const Place way =
        view.atlas.stance(walker.passage, walker.share, 10.5 + 3 * perlin(identity, {walker.strides / 9, 0.5, 0.5}))
            .place;
    // At the end of a street they cross to the other side.
    walker.strayed = turns_back ? before - way : walker.strayed;
    if (walker.doing == Walker::Doing::walking) {
        walker.strayed =
            walker.strayed - unit_step(walker.strayed) * std::min(distance(walker.strayed, {}), pace * seconds);
    }
    walker.stance.place = way + walker.strayed;
    if (const Metres moved = distance(before, walker.stance.place);
        moved > 1e-3 && walker.doing <= Walker::Doing::running) {
        walker.stance.facing = unit_step(walker.stance.place - before);
        walker.strides += static_cast<float>(std::min(moved, 9.0) / 4);
    }
}

void Townspeople::give_way_to_traffic(const CompanyView& view, Walker& walker, float seconds) {
    using enum Walker::Doing;
    if (walker.doing == tumbling || walker.doing == rising) {
        walker.since += seconds;
        walker.strayed = walker.strayed + walker.flight * seconds;
        walker.flight = walker.flight * (1 - easing(seconds, 3));
        walker.doing = walker.since < tumble_seconds ? tumbling : rising;
        walker.doing = walker.since < tumble_seconds + rise_seconds ? walker.doing : walking;
        return;
    }
    walker.doing = walking;
    for (const Vehicle& vehicle : view.transport.vehicles) {
        const Place travel = vehicle.facing * (vehicle.speed < 0 ? -1 : 1);
        const Place offset = walker.stance.place - vehicle.place;
        const Metres ahead = dot(offset, travel);
        const Metres aside = dot(offset, right_of(travel));
        const Place away = right_of(travel) * (aside < 0 ? -1 : 1);
        if (std::abs(vehicle.speed) < 3 || ahead < -7 || ahead > 10 + 0.6 * std::abs(vehicle.speed) ||
            std::abs(aside) > 6) {
            continue;
        }
        if (ahead < 8 && std::abs(aside) < 3.6) {
            walker.doing = tumbling;
            walker.since = 0;
            walker.flight = travel * (0.7 * std::abs(vehicle.speed)) + away * 26;
            return;
        }
        walker.doing = running;
        walker.strayed = walker.strayed + away * (13 * seconds);
    }
}

std::size_t Townspeople::update(const CompanyView& view, const Camera& camera, float seconds) {
    const std::size_t districts = view.transport.town.districts.size();
    if (std::exchange(districts_, districts) != districts) {
        streets_ = street_tiles(view);
        std::erase_if(walkers_, [&](const Walker& walker) {
            return !streets_.contains(walker.passage.at) || !streets_.contains(walker.passage.to);
        });
        while (walkers_.size() < people_in_a_district * districts) {
            const Tile home = *std::next(streets_.begin(), static_cast<std::ptrdiff_t>(dice_.below(streets_.size())));
            walkers_.push_back({.passage = onward(view.atlas, home, home),
                                .share = dice_.unit(),
                                .stance = {view.atlas.place(home), {1, 0}},
                                .owed = static_cast<float>(dice_.unit())});
        }
    }

    std::size_t moved = 0;
    for (std::size_t index = 0; index < walkers_.size(); ++index) {
        Walker& walker = walkers_[index];
        const glm::vec3 feet = road_surface(view.terrain, walker.stance.place);
        const bool is_seen = camera.may_see({feet - 20.0F, feet + 20.0F});
        walker.owed += seconds;
        if (is_seen || walker.owed >= 1) {
            if (is_seen || walker.doing != Walker::Doing::walking) {
                give_way_to_traffic(view, walker, walker.owed);
            }
            walk(view, walker, index, std::exchange(walker.owed, 0));
            ++moved;
        }
    }
    return moved;
}

void Townspeople::draw(Scene& scene, const Look& look, const CompanyView& view) const {
    for (std::size_t index = 0; index < walkers_.size() && scene.underground <= 0.5F; ++index) {
        const Walker& walker = walkers_[index];
        const glm::vec3 feet = road_surface(view.terrain, walker.stance.place);
        if (!scene.camera.may_see({feet - 10.0F, feet + 10.0F}) ||
            scene.grade_at(glm::distance(feet, scene.camera.eye())) > 1) {
            continue;
        }
        Instance where = stand_on_road(*scene.ground, view.terrain, walker.stance);
        if (walker.doing >= Walker::Doing::tumbling) {
            // Head over heels once and a quarter, a rest on the ground, and back up.
            const float flown = std::min(1.0F, walker.since / 0.8F);
            const float lean = walker.doing == Walker::Doing::tumbling
                                   ? 1.25F * flown
                                   : 0.25F * (1 - (walker.since - tumble_seconds) / rise_seconds);
            const Joint roll{.axis = {0, 0, 1}, .spin = lean, .travel = {0, 1, 0}};
            where.rows = glm::transpose(roll.transform({1, 1 + 30 * flown * (1 - flown)})) * where.rows;
        }
        where.paint = {look.style.town.paints[index % look.style.town.paints.size()].linear(), 0};
        scene.add(look.models["person"], where, {walker.strides});
    }
}

} // namespace wildcatter::present
