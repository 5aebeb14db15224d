#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/series.hpp"
#include "wildcatter/rules/geology/features.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter {

inline constexpr std::size_t max_sites = 2000;
inline constexpr std::size_t max_layers = 256;

/// Where a hole passes through a field, in metres down from the surface.
struct Layer {
    FindId field{};
    Metres entry = 0;
    Metres exit = 0;
    /// The field's pressure when the bit arrived. A core's falls to the last reading of a well that leaves the field.
    Megapascals pressure = 0;
    FieldKind kind = FieldKind::oil;
    /// How much gas the hole passed through on its way in.
    Metres gas = 0;
    WILDCATTER_FIELDS(field, entry, exit, pressure, kind, gas)
    static constexpr std::string_view added_from = "kind";
    void check() const;
};

/// What wells, probes and tanks share.
struct Plot {
    Point ground;
    /// Which of the catalogue's types stands here.
    Tier tier = 0;
    /// Ticks of construction left.
    Tick building = 0;
    /// Until work starts, demolishing is an undo and returns the full price.
    bool started = false;
    /// Among its owner's wells, or probes, or tanks, from 1. A site from an older save has none, and goes by its id.
    std::uint32_t number = 0;
    WILDCATTER_FIELDS(ground, tier, building, started, number)
    static constexpr std::string_view added_from = "number";

    void check() const {
        require_within(building, 0, max_game_ticks);
        require_within(number, 0, 2e9);
    }
};

/// `pumping` is flow by the equation alone; every other state names what holds the well back.
enum class WellState : std::uint8_t {
    building,
    drilling,
    dry,
    pumping,
    low_pressure,
    short_of_energy,
    storage_full,
    depleted,
    shut_in,
    awaiting_haulage,
    gushing,
    on_quota,
    injecting
};

constexpr auto names_of(WellState /*tag*/) {
    return std::to_array<std::string_view>({"building", "drilling", "dry", "pumping", "low_pressure", "short_of_energy",
                                            "storage_full", "depleted", "shut_in", "awaiting_haulage", "gushing",
                                            "on_quota", "injecting"});
}

/// What a producing well's instruments say about its field.
struct Gauge {
    Megapascals pressure = 0;
    /// The oil that lowers the pressure by one megapascal: Vi / P0.
    double barrels_per_megapascal = 1;
    /// The oil left, where gas or water holds the pressure up so that it no longer tells.
    std::optional<Barrels> left;
    /// The barrels of energy left in its gas cap.
    Barrels gas = 0;
    /// The megapascals a second that injectors add, while the pressure is under `ceiling`.
    double rise = 0;
    Megapascals ceiling = 0;
    WILDCATTER_FIELDS(pressure, barrels_per_megapascal, left, gas, rise, ceiling)
    static constexpr std::string_view added_from = "left";

    Barrels remaining() const { return left.value_or(pressure * barrels_per_megapascal); }
    /// What it will read after oil has left the field at this rate for a while.
    Gauge after(BarrelsPerSecond lifted, Seconds time) const {
        Gauge later = *this;
        later.pressure = std::max(0.0, pressure - lifted * time / barrels_per_megapascal);
        if (left) {
            later.left = std::max(0.0, *left - lifted * time);
            later.pressure += std::clamp(ceiling - later.pressure, 0.0, rise * time);
        }
        return later;
    }
    void check() const;
};

/// A well that has blown out.
struct Gusher {
    /// Then its oil burns in the air, and the capping crew must wait.
    bool burns = false;
    /// The work left, once a crew has been sent.
    std::optional<Seconds> capping;
    WILDCATTER_FIELDS(burns, capping)
};

/// The field that a well puts water into, and the depth at which it does.
struct Injector {
    FindId field{};
    Metres depth = 0;
    /// What the last tick put in.
    BarrelsPerSecond water = 0;
    WILDCATTER_FIELDS(field, depth, water)

    void check() const;
};

struct Well {
    SiteId id{};
    Plot plot;
    WellState state = WellState::building;
    /// How far down the bit has been.
    Metres depth = 0;
    /// Set while the well looks for oil: fields that end above this depth are cased off.
    std::optional<Metres> seeking_below;
    /// The field it draws from. Its entry is the lift.
    std::optional<Layer> layer;
    Gauge gauge;

    bool open = true;
    bool automatic = false;
    BarrelsPerSecond manual_energy = 0;

    /// What the last tick really supplied and lifted.
    BarrelsPerSecond energy = 0;
    BarrelsPerSecond debit = 0;
    Oil produced;
    Oil energy_used;
    Money invested;
    /// Net oil valued at the price when it was lifted.
    Dollars earned = 0;
    /// One sample a second since the strike.
    Series debit_history;
    /// In its pit, under rules with haulage.
    Oil stock;
    bool preventer = false;
    std::optional<Gusher> gusher;
    /// Metres sideways for each metre down. All its depths are vertical.
    Place lean;
    /// What the fall of its gauge shows to be leaving the field, beyond what the company lifts.
    BarrelsPerSecond drained_by_others = 0;
    bool diamond_bit = false;
    /// What its bit has passed through, from the top down.
    std::vector<Trace> traces;
    /// Whether it is set to burn gas, and how much the last tick did burn. `energy` is only the oil.
    bool burns_gas = false;
    BarrelsPerSecond gas_burned = 0;
    /// The share of its rig's limit that it holds back.
    double choke = 0;
    /// The share of what it lifts that is water. `debit` is only the oil.
    double water_cut = 0;
    /// An injector has no `layer`.
    std::optional<Injector> injector;
    WILDCATTER_FIELDS(id, plot, state, depth, seeking_below, layer, gauge, open, automatic, manual_energy, energy,
                      debit, produced, energy_used, invested, earned, debit_history, stock, preventer, gusher, lean,
                      drained_by_others, diamond_bit, traces, burns_gas, gas_burned, choke, water_cut, injector)
    static constexpr std::string_view added_from = "diamond_bit";

    Place place_at(Metres down) const { return plot.ground.place() + lean * down; }
    /// Above where it meets its field, or else above its bit.
    Place strike() const { return place_at(layer ? layer->entry : depth); }

    Throughput throughput() const { return {1 - choke, 1 - water_cut}; }
    bool is_in_hard_rock() const {
        return state == WellState::drilling && !traces.empty() && traces.back().substance == Substance::rock &&
               traces.back().bottom >= depth;
    }
    /// Finished, and connected to a field.
    bool is_producer() const { return layer && !seeking_below && plot.building == 0 && !gusher; }
    void check() const;
};

struct Probe {
    SiteId id{};
    Plot plot;
    Metres depth = 0;
    bool finished = false;
    /// The core log so far, from the top down.
    std::vector<Layer> layers;
    std::vector<Trace> traces;
    WILDCATTER_FIELDS(id, plot, depth, finished, layers, traces)
    static constexpr std::string_view added_from = "traces";
    void check() const;
};

struct Tank {
    SiteId id{};
    Plot plot;
    /// Under rules with haulage, a tank either enlarges a buyer's yard or holds a stock of its own.
    std::optional<std::uint32_t> yard;
    Oil stock;
    /// A sump fills itself from the oil on the ground around it.
    bool is_sump = false;
    WILDCATTER_FIELDS(id, plot, yard, stock, is_sump)
};

} // namespace wildcatter
