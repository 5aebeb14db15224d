#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/series.hpp"
#include "wildcatter/rules/flight/helicopter.hpp"
#include "wildcatter/rules/geology/features.hpp"
#include "wildcatter/rules/goals/storyline.hpp"
#include "wildcatter/rules/rivalry/county.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <memory>
/// What a company owns and knows. Nothing here tells of oil that it has not found.

namespace wildcatter {

inline constexpr std::size_t max_sites = 2000;
inline constexpr std::size_t max_scans = 200;
inline constexpr std::size_t max_path_points = 64;
inline constexpr std::size_t max_orders = 3;
inline constexpr std::size_t max_layers = 256;
inline constexpr std::size_t max_name_bytes = 64;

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

/// A radar picture. Columns are evenly spaced along the path, rows from the surface down to the radar's reach.
struct Slice {
    static constexpr int columns = 512;
    static constexpr int rows = 256;
    /// The influence that the brightest level stands for.
    static constexpr float full_scale = 1.5F;

    /// Column after column.
    std::vector<std::uint8_t> levels;
    /// What the radar can tell each pixel to be, in the same order. Empty under rules with nothing but oil.
    std::vector<Substance> marks;
    /// The same marks as stretches, under a place every so often along the path.
    std::vector<Trace> traces;

    std::uint8_t level(int column, int row) const { return levels[static_cast<std::size_t>(column) * rows + row]; }
    Substance mark(int column, int row) const {
        return marks.empty() ? Substance::none : marks[static_cast<std::size_t>(column) * rows + row];
    }
    float influence(int column, int row) const { return static_cast<float>(level(column, row)) * full_scale / 255; }
};

enum class Instrument : std::uint8_t { radar, helicopter, charge };

constexpr auto names_of(Instrument /*tag*/) {
    return std::to_array<std::string_view>({"radar", "helicopter", "charge"});
}

struct Scan {
    ScanId id{};
    /// Of a radar from the catalogue.
    Tier tier = 0;
    std::vector<Place> path;
    Instrument instrument = Instrument::radar;
    WILDCATTER_FIELDS(id, tier, path, instrument)
    void check() const { require_within(path, 2, max_path_points); }
};

/// What a company last knew of a field. A core shows how far it has emptied, and a gauge tells the rest.
struct FieldRecord {
    FindId id{};
    /// Where it was first met.
    Place place;
    Layer layer;
    /// The share of its oil that has gone.
    double gone = 0;
    /// These two are empty until a gauge is on it: the oil that it held at first, and what each company has taken.
    Barrels held = 0;
    std::vector<Barrels> taken;
    WILDCATTER_FIELDS(id, place, layer, gone, held, taken)

    void check() const;
};

/// Sells whenever the price is above `above`, but never pushes it lower or leaves less than `keep` in store.
struct StandingOrder {
    OrderId id{};
    Dollars above = 0;
    Barrels keep = 0;
    std::uint32_t buyer = 0;
    WILDCATTER_FIELDS(id, above, keep, buyer)
    void check() const;
};

/// Always, exactly: extracted = stored + in_transit + sold + burned + spilled + lost.
struct OilLedger {
    Oil extracted;
    Oil stored;
    Oil sold;
    Oil burned;
    /// In trucks and pipes.
    Oil in_transit;
    /// To fire, to lakes and drains, over the edge, or with what was demolished or sold while it held oil.
    Oil lost;
    /// On the ground.
    Oil spilled;
    WILDCATTER_FIELDS(extracted, stored, sold, burned, in_transit, lost, spilled)

    void check() const;
};

/// Dollars in, or below zero out, over the whole game.
struct Books {
    Dollars sales = 0;
    Dollars contracts = 0;
    Dollars equipment = 0;
    Dollars surveys = 0;
    Dollars haulage = 0;
    Dollars energy = 0;
    Dollars upkeep = 0;
    Dollars interest = 0;
    Dollars earthworks = 0;
    Dollars fines = 0;
    /// Leases, and wells bought from or sold to rivals.
    Dollars land = 0;
    /// A scenario's gifts and bills.
    Dollars telegrams = 0;
    Dollars penalties = 0;
    /// For keeping to quotas.
    Dollars bounties = 0;
    Dollars shares = 0;
    /// The cash and debts of companies that it has bought, less what its blocks of them were worth.
    Dollars takeovers = 0;
    WILDCATTER_FIELDS(sales, contracts, equipment, surveys, haulage, energy, upkeep, interest, earthworks, fines, land,
                      telegrams, penalties, bounties, shares, takeovers)
    static constexpr std::string_view added_from = "telegrams";

    void check() const {
        for_each_field(*this, [](std::string_view, const Dollars& line) { require_within(line, -1e30, 1e30); });
    }
};

/// The line of the books that a payment goes under.
using Account = Dollars Books::*;
/// Neither income nor expense: the debt moves with the cash.
inline constexpr Account loan_account = nullptr;

/// Money put down on an auction that the company leads.
struct Pledge {
    /// The parcel.
    ParcelId id = 0;
    Money limit;
    WILDCATTER_FIELDS(id, limit)
};

/// The books and the oil ledger as they stood at some tick.
struct Tally {
    Tick tick = 0;
    Books books;
    OilLedger oil;
    WILDCATTER_FIELDS(tick, books, oil)

    static constexpr Tick period = 5 * ticks_per_second;
    /// After a minute only one in four is kept, and after five minutes none.
    static constexpr std::size_t kept = 26;

    void check() const { require_within(tick, 0, max_game_ticks); }
};

/// A rival holds a majority, and gets the company if it still does when the time is up.
struct Takeover {
    CompanyId by = 0;
    Tick ends = 0;
    WILDCATTER_FIELDS(by, ends)

    void check() const { require_within(ends, 0, 2 * max_game_ticks); }
};

/// What the papers print about a company.
struct Standing {
    Money worth;
    /// One sample a second each.
    Series worth_history;
    Series sold_history;
    /// Out of business, whether wound up or bought.
    bool is_bankrupt = false;
    /// Those who have broken a quota with it.
    std::vector<CompanyId> wronged_by;
    /// These are kept only in a game with an exchange or a bell. `blocks` is what it holds of each company.
    Money business;
    std::vector<int> blocks;
    std::optional<Takeover> takeover;
    std::optional<CompanyId> bought_by;
    /// It retired from a match, or was ruined as that ended, and so ranks below those that stayed.
    bool has_withdrawn = false;
    WILDCATTER_FIELDS(worth, worth_history, sold_history, is_bankrupt, wronged_by, business, blocks, takeover,
                      bought_by, has_withdrawn)
    static constexpr std::string_view added_from = "business";

    bool bears_grudge(CompanyId other) const { return std::ranges::count(wronged_by, other) > 0; }
    void check() const { require_within(wronged_by, 0, 4); }
};

struct Company {
    std::string name;
    Money cash;
    /// The part of a cent left over from the last deal, so that many small ones add up like one large one.
    double loose_change = 0;
    Money debt;
    OilLedger oil;
    std::vector<Well> wells;
    std::vector<Probe> probes;
    std::vector<Tank> tanks;
    std::vector<Scan> scans;
    std::vector<StandingOrder> orders;
    ScanId last_scan{};
    OrderId last_order{};
    /// One sample a second each.
    Series cash_history;
    Series production_history;
    /// Under rules with haulage, the part of the stored oil that is at each buyer.
    std::vector<Oil> held;
    Books books;
    Seconds overdrawn_for = 0;
    Helicopter helicopter;
    /// The one buyer that its trucks serve, if it has chosen one and a road leads there.
    std::optional<std::uint32_t> deliver_to;
    /// Of its latest gusher. Oil on the ground is laid at the door of the nearest.
    Place spill_origin;
    std::vector<Pledge> pledges;
    Standing standing;
    std::vector<SealedBid> sealed_bids;
    /// Oldest first.
    std::vector<Tally> tallies;
    std::vector<FieldRecord> field_records;
    Storyline storyline;
    WILDCATTER_FIELDS(name, cash, loose_change, debt, oil, wells, probes, tanks, scans, orders, last_scan, last_order,
                      cash_history, production_history, held, books, overdrawn_for, helicopter, deliver_to,
                      spill_origin, pledges, standing, sealed_bids, tallies, field_records, storyline)
    static constexpr std::string_view added_from = "sealed_bids";

    /// Debit less energy, over all wells.
    BarrelsPerSecond net_production() const;
    /// The plot of a well, probe or tank, or null.
    const Plot* plot(SiteId id) const;
    template <class Test>
    bool any_well(const Test& test) const {
        return std::ranges::any_of(wells, test);
    }
    void check() const;
};

/// The number that the player knows a site by.
template <class Site>
std::uint32_t shown_number(const Site& site) {
    return site.plot.number != 0 ? site.plot.number : number_of(site.id);
}

/// For one more among these.
template <class Site>
std::uint32_t next_shown_number(const std::vector<Site>& sites) {
    std::uint32_t highest = 0;
    for (const Site& site : sites) {
        highest = std::max(highest, shown_number(site));
    }
    return highest + 1;
}

/// Calls `visit(site)` for each well, probe and tank.
template <class Owner, class Visitor>
void for_each_site(Owner& company, const Visitor& visit) {
    for (auto& well : company.wells) {
        visit(well);
    }
    for (auto& probe : company.probes) {
        visit(probe);
    }
    for (auto& tank : company.tanks) {
        visit(tank);
    }
}

} // namespace wildcatter
