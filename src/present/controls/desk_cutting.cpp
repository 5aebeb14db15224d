#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/present/cutaway/cut_scene.hpp"
#include "wildcatter/present/geology/underground.hpp"

namespace wildcatter::present {
namespace {

/// Anyone's. Null if there is no such well.
const Well* well_named(const CompanyView& view, std::optional<SiteId> site) {
    const std::optional<Rivals::Sighting> theirs = view.rivals.well(site.value_or(SiteId{}));
    return theirs ? &theirs->well : find_id(view.company.wells, site.value_or(SiteId{}));
}

/// Null if none of the company's is in view. One that has struck comes before one that has not.
const Well* well_near(const CompanyView& view, Place middle) {
    constexpr Metres in_view = 800;
    const auto nearest = std::ranges::min_element(view.company.wells, {}, [&](const Well& well) {
        return distance(well.strike(), middle) + (well.layer ? 0 : in_view / 2);
    });
    return nearest != view.company.wells.end() && distance(nearest->strike(), middle) < in_view ? &*nearest : nullptr;
}

} // namespace

void Desk::cut_open(const CompanyView& view) {
    const Place middle = camera.intended_cut().origin;
    const Well* well = selected ? well_named(view, selected) : well_near(view, middle);
    const Probe* probe = find_id(view.company.probes, selected.value_or(SiteId{}));
    Place place = selected ? place_of_site(view, *selected).value_or(middle) : middle;
    Metres depth = probe != nullptr ? probe->depth : for_tier(view.catalogue.rigs, tools.rig_tier()).reach;
    Place way;
    if (const std::optional<Aim>& target = tools.aim()) {
        place = target->place;
        depth = target->depth;
    } else if (well != nullptr) {
        place = well->place_at(0.7 * well->depth);
        // Its field is drawn under where the bit stopped.
        depth = (well->layer ? 1.1 : 1) * well->depth;
        way = best_line_through(view, *well).value_or(Place{});
    }
    cut_between(view, place - way, place + way, depth);
}

void Desk::cut_between(const CompanyView& view, Place from, Place to, Metres depth) {
    sheet = Sheet::none;
    cut_line.reset();
    if (tools.tool() != Tool::rig && tools.tool() != Tool::probe) {
        tools.take(Tool::none);
    }
    camera.open_cut(range_showing(view.catalogue, depth));
    camera.look_at((from + to) * 0.5);
    if (from != to) {
        camera.cut_along(to - from);
    }
}

void Desk::begin_cut_line() {
    take(Tool::none);
    camera.come_up();
    cut_line.emplace();
}

void Desk::see_through(const CompanyView& view) {
    sheet = Sheet::none;
    const auto depth = static_cast<float>(seen_through_depth(view));
    const auto extent = static_cast<float>(view.terrain.extent());
    // From outside and over a corner, so that it reads as a box of rock under a glass lid.
    camera.go_underground(0.45F * depth + 0.52F * extent);
    camera.look_at({extent / 2, extent / 2});
    camera.set_depth(0.42F * depth + 0.06F * extent);
    camera.rotate(0.4F - std::remainder(static_cast<float>(camera.viewpoint().yaw), turn / 4), 0.04F);
}

void Desk::follow_cut(const CompanyView& view, glm::vec2 viewport) {
    camera.raise_cut(tools.tool() != Tool::none);
    if (const Well* well = find_id(view.company.wells, selected.value_or(SiteId{}));
        camera.is_cut() && well != nullptr && well->state == WellState::drilling) {
        camera.open_cut(std::max(camera.intended_cut().range, range_showing(view.catalogue, well->depth)));
    }
    const Camera now = camera.camera(viewport);
    section = now.cut() ? std::optional(read_section(view, odds, face_in_view(view.terrain, now), clock.between()))
                        : std::nullopt;
}

} // namespace wildcatter::present
