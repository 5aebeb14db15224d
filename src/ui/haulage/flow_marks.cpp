#include "present/text/tr.hpp"
#include "ui/canvas/draping.hpp"
#include "ui/haulage/panels.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::ui {

namespace {

/// A driver who has stood for so long is in a jam, and not just giving way.
constexpr Seconds held_in_a_jam = 5;
/// Marks that are nearer together than this are told as one.
constexpr Metres one_mark = 130;

struct Heap {
    Place place;
    double amount = 0;
};

void heap_up(std::vector<Heap>& heaps, Place place, double amount) {
    const auto near =
        std::ranges::find_if(heaps, [&](const Heap& heap) { return distance(heap.place, place) < one_mark; });
    (near != heaps.end() ? *near : heaps.emplace_back(Heap{place})).amount += amount;
}

/// Each stretch of road is drawn once, wider for each truck that is bound along it.
void mark_routes(const Hud& hud) {
    const Atlas& atlas = hud.view.atlas;
    std::map<std::pair<Tile, Tile>, int> stretches;
    for (const Vehicle& truck : hud.view.transport.vehicles) {
        if (!truck.is_truck_of(hud.view.self) || !truck.stop) {
            continue;
        }
        for (Tile tile = truck.tile, next = atlas.next_toward(tile, truck.stop->tile); next != tile;
             tile = std::exchange(next, atlas.next_toward(next, truck.stop->tile))) {
            ++stretches[std::minmax(tile, next)];
        }
    }
    for (const auto& [ends, trucks] : stretches) {
        const auto from = on_canvas(hud, atlas.place(ends.first));
        const auto to = on_canvas(hud, atlas.place(ends.second));
        if (from && to) {
            hud.canvas.line(*from, *to, faded(colour::text, 0.85F), std::min(6.0F, 1.5F + static_cast<float>(trucks)));
        }
    }
}

void mark_pipe_loads(const Hud& hud) {
    const CompanyView& view = hud.view;
    const HaulageRules& rules = view.haulage();
    for (const Pipe& pipe : view.transport.pipes) {
        if (pipe.owner != view.self) {
            continue;
        }
        const double load = std::min(1.0, pipe.content.barrels() / (rules.pipe_rate * pipe.length / rules.pipe_speed));
        const Rgba ink = load > 0.95 ? colour::bad : colour::water;
        drape(hud, pipe.points, faded(ink, load > 0.005 ? 0.9F : 0.35F), 1.5F + 4 * static_cast<float>(load));
        const auto point = on_canvas(hud, along_path(pipe.points, path_length(pipe.points) / 2), 4);
        if (point &&
            (load > 0.25 || pipe.source == hud.desk.selected || glm::distance(*point, hud.canvas.mouse()) < 40)) {
            bubble(hud.canvas, *point, Icon::oil, ink, tr("{0:.0f}% load", 100 * load));
        }
    }
}

void mark_waiting_oil(const Hud& hud) {
    constexpr Barrels worth_a_mark = 100;
    std::vector<Heap> heaps;
    for (const Store& store : stores_of(hud.view)) {
        heap_up(heaps, store.place, store.available.barrels());
    }
    for (const Heap& heap : heaps) {
        if (const auto point = heap.amount >= worth_a_mark ? on_canvas(hud, heap.place) : std::nullopt) {
            bubble(hud.canvas, *point, Icon::tank, colour::text, present::in_barrels(heap.amount));
        }
    }
}

} // namespace

void mark_jams(const Hud& hud) {
    std::vector<Heap> jams;
    for (const Vehicle& truck : hud.view.transport.vehicles) {
        if (truck.is_truck_of(hud.view.self) && truck.waited > held_in_a_jam) {
            heap_up(jams, truck.place, 1);
        }
    }
    for (const Heap& jam : jams) {
        if (const auto point = on_canvas(hud, jam.place, 14)) {
            bubble(hud.canvas, *point, Icon::truck, colour::bad,
                   tr_n("Jam: one truck", "Jam: {0} trucks", static_cast<std::size_t>(jam.amount)));
        }
    }
}

void mark_flow(const Hud& hud) {
    mark_routes(hud);
    mark_pipe_loads(hud);
    mark_waiting_oil(hud);
}

} // namespace wildcatter::ui
