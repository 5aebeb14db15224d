#include "wildcatter/present/cutaway/section.hpp"

#include "present/cutaway/known_fields.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <set>

namespace wildcatter::present {
namespace {

/// Holes and traces this near to the cut are drawn on it.
constexpr Metres near_cut = 70;

/// Lays out one section.
class Surveyor {
public:
    Surveyor(const CompanyView& view, Section& section, float between)
        : view_(view), section_(section), face_(section.face), cut_(face_.cut), moment_(between * tick_seconds) {}

    void add_pocket(const KnownField& field) {
        const Metres gap = std::abs(cut_.in_front(field.centre));
        const auto across = static_cast<float>(cut_.across(field.centre));
        const auto half = static_cast<float>(std::sqrt(std::max(0.0, field.radius * field.radius - gap * gap)));
        const float from = std::max(across - half, face_.left);
        const float to = std::min(across + half, face_.right);
        if (to - from < 50 || face_.share_of(field.entry) > 0.97F) {
            return;
        }
        Pocket pocket{field.record != nullptr ? std::optional(*field.record) : std::nullopt, field.entry};
        pocket.radii.x = (to - from) / 2;
        pocket.centre.x = from + pocket.radii.x;
        const float height = face_.land(pocket.centre.x) - cut_.foot;
        pocket.radii.y = std::min(0.3F * pocket.radii.x, std::max(0.1F * height, 17 * face_.pixel));
        // It lies level, so it must keep under the lowest of the land above it.
        float roof = face_.at(pocket.centre.x, field.entry).y;
        for (const float side : {-0.8F, -0.4F, 0.4F, 0.8F}) {
            roof = std::min(roof, face_.land(pocket.centre.x + side * pocket.radii.x) - 16 * face_.pixel);
        }
        pocket.centre.y = std::max(roof - 0.8F * pocket.radii.y, cut_.foot + 1.15F * pocket.radii.y);
        for (const Place proof : field.proofs) {
            pocket.proofs.push_back(static_cast<float>(cut_.across(proof)));
        }
        if (pocket.kind() == FieldKind::gas_cap) {
            place_gas(pocket);
        }
        for (const SiteId well : field.wells) {
            taps_[well] = section_.pockets.size();
        }
        section_.pockets.push_back(std::move(pocket));
    }

    void add_well(CompanyId owner, const Well& well) {
        const RigType& rig = view_.type_of(well);
        const bool drills = well.state == WellState::drilling;
        const Metres depth =
            well.depth + (drills && !well.is_in_hard_rock()
                              ? drill_speed_at(view_.rules, rig.drill_speed, well.plot, well.depth) * moment_
                              : 0);
        const auto tap = well.seeking_below ? taps_.end() : taps_.find(well.id);
        if (tap == taps_.end() && !is_near(well.plot.ground.place()) && !is_near(well.place_at(depth))) {
            return;
        }
        Bore bore = bore_from(well.id, owner, well.plot, well.place_at(depth), depth);
        if (tap != taps_.end()) {
            bore.pocket = tap->second;
            dip(bore, section_.pockets[tap->second], well.injector.has_value());
        }
        bore.work = work_of(well);
        if (bore.work == Bore::Work::dry) {
            pass_beside(bore);
        }
        bore.water_cut = well.water_cut;
        // A rival's meter cannot be read, but its pump can be seen to run.
        const Barrels lifted = owner == view_.self && !well.injector ? well.produced.barrels() + well.debit * moment_
                                                                     : rig.max_debit * section_.time;
        bore.travelled = 24 * lifted / std::sqrt(rig.max_debit);
        add(bore);
    }

    void add_probe(const Probe& probe) {
        if (const Place place = probe.plot.ground.place(); is_near(place)) {
            Bore bore = bore_from(probe.id, view_.self, probe.plot, place, probe.depth);
            bore.work = Bore::Work::core;
            add(bore);
        }
    }

    void add_trace(const Trace& trace) {
        const Metres across = cut_.across(trace.place);
        if (!is_near(trace.place) || across < face_.left + 30 || across > face_.right - 30 ||
            trace.bottom > cut_.range) {
            return;
        }
        const glm::vec2 top = face_.at(across, trace.top);
        const glm::vec2 bottom = face_.at(across, trace.bottom);
        const Lump lump{
            trace.substance, (top + bottom) / 2.0F, {36, std::max((top.y - bottom.y) / 2, 7 * face_.pixel)}};
        // A pocket draws its own gas and brine.
        const bool is_drawn =
            trace.substance != Substance::rock && std::ranges::any_of(section_.pockets, [&](const Pocket& pocket) {
                return pocket.record && std::abs(across - pocket.centre.x) < 1.3F * pocket.radii.x &&
                       std::abs(trace.top - pocket.entry) < 170;
            });
        if (!is_drawn &&
            lumps_.emplace(trace.substance, std::floor(dot(trace.place, cut_.along) / 16), std::floor(trace.top / 90))
                .second) {
            section_.lumps.push_back(lump);
        }
    }

    void add_mist(const Odds& odds, int band) {
        constexpr double faintest = 0.12;
        Mist mist{(band + 0.5) * Odds::band_height};
        const auto pitch = static_cast<float>(Odds::pitch);
        // Samples stay put in the ground as the view slides along it.
        const auto first = static_cast<float>(
            face_.left + pitch - std::fmod(std::abs(dot(cut_.origin, cut_.along) + face_.left + 1e6), pitch));
        for (int step = 0; first + pitch * static_cast<float>(step) < face_.right; ++step) {
            const float across = first + pitch * static_cast<float>(step);
            const bool is_proved = std::ranges::any_of(section_.pockets, [&](const Pocket& pocket) {
                return std::abs(mist.depth - pocket.entry) < 170 &&
                       std::abs(across - pocket.centre.x) < pocket.radii.x + (pocket.is_measured() ? 50.0F : 0.0F);
            });
            const double chance = is_proved ? 0 : chance_at(odds, cut_.place_at(across), band);
            mist.chances.emplace_back(across, std::max(0.0, chance - faintest) / (1 - faintest));
        }
        if (std::ranges::any_of(mist.chances, [](glm::vec2 sample) { return sample.y > 0; })) {
            section_.mists.push_back(std::move(mist));
        }
    }

    /// Wells one behind the other would share a line, so they are moved apart.
    void spread_bores() {
        std::ranges::sort(section_.bores, {}, [](const Bore& bore) { return std::pair(bore.top.x, bore.site); });
        float free_from = face_.left;
        for (Bore& bore : section_.bores) {
            const float shift = std::max(0.0F, free_from - bore.top.x);
            bore.top = {bore.top.x + shift, face_.top(bore.top.x + shift)};
            bore.foot.x += shift;
            free_from = bore.top.x + (bore.work == Bore::Work::core ? 8.0F : 15.0F) * face_.pixel;
        }
    }

private:
    static double chance_at(const Odds& odds, Place place, int band) {
        const glm::dvec2 node = glm::clamp(glm::dvec2(place.x, place.z) / Odds::pitch, 0.0, odds.side() - 1.001);
        const glm::ivec2 first(node);
        const auto along_row = [&](int row) {
            return glm::mix(odds.in_cell(first.x, row, band), odds.in_cell(first.x + 1, row, band), glm::fract(node.x));
        };
        return glm::mix(along_row(first.y), along_row(first.y + 1), glm::fract(node.y));
    }

    static Bore::Work work_of(const Well& well) {
        if (well.state == WellState::drilling) {
            return well.is_in_hard_rock() ? Bore::Work::grinding : Bore::Work::drilling;
        }
        if (well.injector && well.injector->water > 0) {
            return Bore::Work::injecting;
        }
        if (well.debit > 0 || well.gusher) {
            return Bore::Work::lifting;
        }
        return well.state == WellState::dry ? Bore::Work::dry : Bore::Work::idle;
    }

    /// Ends a bore in its pocket, like a straw.
    static void dip(Bore& bore, const Pocket& pocket, bool floods) {
        const float reach = (floods ? 0.9F : 0.72F) * pocket.radii.x;
        const float shift = std::clamp(bore.foot.x, pocket.centre.x - reach, pocket.centre.x + reach) - bore.foot.x;
        const glm::vec2 span = pocket.span_at(bore.foot.x + shift);
        bore.foot = {bore.foot.x + shift, glm::mix(span.x, span.y, 0.16F)};
        bore.top.x += shift;
        bore.is_at_edge = bore.is_at_edge && std::abs(shift) < 12;
    }

    /// A dry hole in front of a field, or behind it, must not seem to go through its oil.
    void pass_beside(Bore& bore) const {
        for (const Pocket& pocket : section_.pockets) {
            const float out = bore.foot.x - pocket.centre.x;
            if (const float clear = pocket.radii.x + 5 * face_.pixel;
                std::abs(out) < clear && bore.foot.y < pocket.centre.y + pocket.radii.y) {
                const float shift = std::copysign(clear, out) - out;
                bore.top.x += shift;
                bore.foot.x += shift;
                bore.is_at_edge = false;
            }
        }
    }

    bool is_near(Place place) const { return std::abs(cut_.in_front(place)) < near_cut; }

    Bore bore_from(SiteId site, CompanyId owner, const Plot& plot, Place end, Metres depth) const {
        const Place place = plot.ground.place();
        return {.site = site,
                .owner = owner,
                .top = face_.at(cut_.across(place), 0),
                .foot = face_.at(cut_.across(end), depth),
                .is_at_edge = !face_.lands.empty() && std::abs(cut_.in_front(place)) <= cut_.lip};
    }

    void add(const Bore& bore) {
        if (bore.top.x > face_.left && bore.top.x < face_.right) {
            section_.bores.push_back(bore);
        }
    }

    /// Over a hole that went through it, or else as far as may be from those that did not.
    void place_gas(Pocket& pocket) const {
        const FieldRecord& record = *pocket.record;
        std::vector<float> clear;
        std::optional<float> struck;
        const auto note = [&](const Layer& layer, Place place) {
            const auto across = static_cast<float>(cut_.across(place));
            layer.gas > 0 ? void(struck = across) : clear.push_back(across);
        };
        note(record.layer, record.place);
        pocket.gas = 1;
        for (const Well& well : view_.company.wells) {
            if (well.is_producer() && well.layer->field == record.id) {
                note(*well.layer, well.strike());
                pocket.gas = record.held > 0 && view_.rules.gas_caps
                                 ? well.gauge.gas / (record.held * view_.rules.gas_caps->gas_per_barrel)
                                 : 1;
            }
        }
        const float room = 0.45F * pocket.radii.x;
        const auto clearance = [&](float offset) {
            float least = room;
            for (const float across : clear) {
                least = std::min(least, std::abs(across - pocket.centre.x - offset));
            }
            return least;
        };
        pocket.dome =
            std::clamp(struck.value_or(pocket.centre.x + std::ranges::max({0.0F, -room, room}, {}, clearance)),
                       pocket.centre.x - room, pocket.centre.x + room);
    }

    const CompanyView& view_;
    Section& section_;
    const CutFace& face_;
    const Cut& cut_;
    Seconds moment_;
    std::map<SiteId, std::size_t> taps_;
    /// One lump is enough for each small stretch of the face.
    std::set<std::tuple<Substance, double, double>> lumps_;
};

} // namespace

glm::vec2 Pocket::span_at(float across) const {
    const float out = std::clamp((across - centre.x) / radii.x, -1.0F, 1.0F);
    const float fullness = std::pow(1 - out * out, 0.55F);
    // Each field has an outline of its own.
    const auto phase = static_cast<float>(entry);
    return centre.y + radii.y * fullness *
                          glm::vec2(-0.92F - 0.09F * std::sin(4.3F * out + 1.7F * phase),
                                    0.93F + 0.08F * std::sin(3.4F * out + phase) + 0.03F * std::sin(9 * out));
}

const Pocket* Section::pocket_at(glm::vec2 spot) const {
    const auto found = std::ranges::find_if(pockets, [&](const Pocket& pocket) { return pocket.contains(spot); });
    return found == pockets.end() ? nullptr : &*found;
}

const Bore* Section::bore_near(glm::vec2 spot) const {
    const Bore* nearest = nullptr;
    float least = 9 * face.pixel;
    for (const Bore& bore : bores) {
        const glm::vec2 way = bore.foot - bore.top;
        const float share = std::clamp(glm::dot(spot - bore.top, way) / (glm::dot(way, way) + 1), 0.0F, 1.0F);
        if (const float gap = glm::distance(spot, bore.top + way * share); gap < least) {
            nearest = &bore;
            least = gap;
        }
    }
    return nearest;
}

const Bore* Section::bore_of(std::optional<SiteId> site) const {
    const auto found = std::ranges::find(bores, site.value_or(SiteId{}), &Bore::site);
    return found == bores.end() ? nullptr : &*found;
}

glm::vec2 Section::spot_of(Place place, Metres depth) const {
    const glm::vec2 spot = face.at(face.cut.across(place), depth);
    const auto pocket = std::ranges::find_if(pockets, [&](const Pocket& one) {
        return std::abs(one.entry - depth) < 25 && std::abs(spot.x - one.centre.x) < one.radii.x;
    });
    return {spot.x, pocket != pockets.end() ? pocket->centre.y : spot.y};
}

Section read_section(const CompanyView& view, const Odds& odds, CutFace face, float between) {
    Section section{.face = std::move(face), .time = to_seconds(view.tick) + between * tick_seconds};
    Surveyor surveyor(view, section, between);
    for (const KnownField& field : known_fields(view, odds)) {
        surveyor.add_pocket(field);
    }
    for (const Well& well : view.company.wells) {
        surveyor.add_well(view.self, well);
    }
    view.rivals.for_each_well([&](CompanyId owner, const Well& well) { surveyor.add_well(owner, well); });
    for (const Probe& probe : view.company.probes) {
        surveyor.add_probe(probe);
    }
    surveyor.spread_bores();
    for_each_trace(view, [&](const Trace& trace) { surveyor.add_trace(trace); });
    for (int band = 0; band < odds.bands() && (band + 1) * Odds::band_height <= section.face.cut.range; ++band) {
        surveyor.add_mist(odds, band);
    }
    return section;
}

std::optional<Place> best_line_through(const CompanyView& view, const Well& well) {
    if (well.lean != Place{}) {
        return unit_step(well.lean);
    }
    std::optional<Place> way;
    Metres least = 1e9;
    const auto consider = [&](const Well& other, Metres handicap) {
        const Metres gap = distance(other.strike(), well.strike());
        if (gap > 1 && gap + handicap < least && may_share_field(well, other)) {
            least = gap + handicap;
            way = unit_step(other.strike() - well.strike());
        }
    };
    view.rivals.for_each_well([&](CompanyId, const Well& other) { consider(other, 0); });
    for (const Well& other : view.company.wells) {
        consider(other, 1e4);
    }
    return way;
}

std::vector<Metres> cut_ranges(const Catalogue& catalogue) {
    std::vector<Metres> ranges;
    for (const RigType& rig : catalogue.rigs) {
        if (const Metres range = 100 * std::ceil(0.0112 * rig.reach); ranges.empty() || range > ranges.back()) {
            ranges.push_back(range);
        }
    }
    return ranges;
}

Metres range_showing(const Catalogue& catalogue, Metres depth) {
    const std::vector<Metres> ranges = cut_ranges(catalogue);
    return *std::find_if(ranges.begin(), ranges.end() - 1, [&](Metres range) { return range >= 1.12 * depth; });
}

} // namespace wildcatter::present
