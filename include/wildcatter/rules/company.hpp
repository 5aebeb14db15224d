#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/series.hpp"
#include "wildcatter/rules/flight/helicopter.hpp"
#include "wildcatter/rules/geology/features.hpp"
#include "wildcatter/rules/goals/storyline.hpp"
#include "wildcatter/rules/market/books.hpp"
#include "wildcatter/rules/rivalry/county.hpp"
#include "wildcatter/rules/setup/catalogue.hpp"
#include "wildcatter/rules/survey/scan.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/rules/wells/site.hpp"

#include <memory>

/// What a company owns and knows. Nothing here tells of oil that it has not found.

namespace wildcatter {

inline constexpr std::size_t max_orders = 3;
inline constexpr std::size_t max_name_bytes = 64;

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
