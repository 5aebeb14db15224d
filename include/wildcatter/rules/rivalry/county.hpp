#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/units.hpp"
#include "wildcatter/rules/contracts/contract.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wildcatter {

/// The public record: who holds which land, what is for sale, what has been agreed and where holes have gone.

/// Those that players run come first.
using CompanyId = std::uint32_t;
using ParcelId = std::uint32_t;

enum class OfferId : std::uint32_t {};

/// The map cut into square parcels, numbered row by row. An odd number lie along a side, so that one is in the middle.
struct Plat {
    int across = 1;
    Metres size = 1;

    static Plat of(Metres extent, Metres wanted_size);

    ParcelId count() const { return across * across; }
    /// Beyond the edge, the nearest one.
    ParcelId parcel_at(Place place) const;
    Place centre(ParcelId parcel) const;
    /// The place in a parcel, at least `margin` from its border, that is nearest to another.
    Place nearest_in(ParcelId parcel, Place place, Metres margin) const;
    /// "C2": the column from the west, and the row from the north.
    std::string name(ParcelId parcel) const;
    std::optional<ParcelId> named(const std::string& text) const;
};

struct Parcel {
    std::optional<CompanyId> owner;
    Money paid;
    WILDCATTER_FIELDS(owner, paid)
};

/// Bids are by proxy: the leader pays one step more than the next best, up to a limit that only it knows.
struct Auction {
    /// The parcel.
    ParcelId id = 0;
    Tick closes = 0;
    std::optional<CompanyId> leader;
    Money price;
    WILDCATTER_FIELDS(id, closes, leader, price)

    void check() const { require_within(closes, 0, 2 * max_game_ticks); }
};

enum class Deal : std::uint8_t { well, lease, quota };

constexpr auto names_of(Deal /*tag*/) {
    return std::to_array<std::string_view>({"well", "lease", "quota"});
}

struct Offer {
    OfferId id{};
    Deal deal = Deal::well;
    /// The buyer or proposer, and the owner of `parcel` or `well`.
    CompanyId from = 0;
    CompanyId to = 0;
    ParcelId parcel = 0;
    SiteId well{};
    /// For a quota, the proposer's well on the same field.
    SiteId own_well{};
    /// Dollars, or for a quota barrels a second.
    double amount = 0;
    /// Whether `to` has named its own figure, which `from` must now take or leave.
    bool is_countered = false;
    Tick expires = 0;
    /// A quota binds the fields that those wells drew from when it was proposed, by each owner's own number, whatever
    /// becomes of the wells. One from an older save has only the wells.
    std::optional<FindId> field;
    std::optional<FindId> own_field;
    /// A quota rests, and binds nobody, while one side has no well on its field.
    bool is_resting = false;
    WILDCATTER_FIELDS(id, deal, from, to, parcel, well, own_well, amount, is_countered, expires, field, own_field,
                      is_resting)
    static constexpr std::string_view added_from = "field";

    CompanyId awaits() const { return is_countered ? from : to; }
    bool concerns(CompanyId company) const { return from == company || to == company; }
    CompanyId other_than(CompanyId company) const { return company == from ? to : from; }
    SiteId well_of(CompanyId company) const { return company == from ? own_well : well; }

    void check() const {
        require_within(amount, 0, 1e12);
        require_within(expires, 0, 2 * max_game_ticks);
    }
};

/// What a rig's bit met. Drillers must file this, so everyone knows it.
struct Hole {
    CompanyId company = 0;
    Place top;
    /// Metres sideways for each metre down.
    Place lean;
    /// It tested the ground between these depths, and struck oil at the second if at all.
    Metres from = 0;
    Metres to = 0;
    bool struck = false;
    /// When it was filed; zero in an older save.
    Tick tick = 0;
    WILDCATTER_FIELDS(company, top, lean, from, to, struck, tick)
    static constexpr std::string_view added_from = "tick";

    Place place_at(Metres depth) const { return top + lean * depth; }
    void check() const;
};

/// A line of the county's news.
struct Deed {
    enum class Kind : std::uint8_t {
        struck,
        dry,
        blowout,
        auction,
        leased,
        bought_well,
        bought_lease,
        quota_agreed,
        quota_broken,
        bankrupt,
        /// `other` is the company whose shares they are.
        bought_shares,
        sold_shares,
        takeover_begun,
        takeover_foiled,
        taken_over,
        /// `amount` is the contract's number.
        contract_offered,
        contract_won,
        contract_met,
        contract_broken
    };

    Tick tick = 0;
    Kind kind = Kind::struck;
    /// Unset for the land office.
    std::optional<CompanyId> by;
    CompanyId other = 0;
    Place place;
    /// Metres, dollars or barrels a second.
    double amount = 0;
    WILDCATTER_FIELDS(tick, kind, by, other, place, amount)

    void check() const {
        require_within(tick, 0, max_game_ticks);
        require_within(amount, 0, 1e14);
    }
};

constexpr auto names_of(Deed::Kind /*tag*/) {
    return std::to_array<std::string_view>({"struck", "dry", "blowout", "auction", "leased", "bought_well",
                                            "bought_lease", "quota_agreed", "quota_broken", "bankrupt", "bought_shares",
                                            "sold_shares", "takeover_begun", "takeover_foiled", "taken_over",
                                            "contract_offered", "contract_won", "contract_met", "contract_broken"});
}

struct County {
    /// Empty for a company that has the land to itself.
    std::vector<Parcel> parcels;
    std::vector<Auction> auctions;
    std::vector<Offer> offers;
    /// Offers of a quota that were accepted. Each party lifts at most `amount` from its well's field.
    std::vector<Offer> quotas;
    /// Oldest first.
    std::vector<Hole> holes;
    std::vector<Deed> deeds;
    OfferId last_offer{};
    /// The text of a scenario's latest event.
    std::string telegram;
    /// The seeps that have stopped, because the field under them is drained.
    std::vector<Place> dry_seeps;
    /// Oldest first. One that nobody bids for is dropped.
    std::vector<Contract> contracts;
    ContractId last_contract{};
    Tick next_contract = 0;
    WILDCATTER_FIELDS(parcels, auctions, offers, quotas, holes, deeds, last_offer, telegram, dry_seeps, contracts,
                      last_contract, next_contract)
    static constexpr std::string_view added_from = "dry_seeps";

    /// Later holes go unrecorded.
    static constexpr std::size_t max_holes = 4000;
    static constexpr std::size_t kept_deeds = 40;
    static constexpr std::size_t max_quotas = 64;
    /// The oldest that is settled makes way.
    static constexpr std::size_t max_contracts = 200;

    void check() const;
};

} // namespace wildcatter
