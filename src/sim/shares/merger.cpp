#include "sim/haulage/effects.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/market/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/shares/systems.hpp"
#include "sim/survey/systems.hpp"
#include "sim/wells/systems.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::sim {

namespace {

/// Moves each kind of thing that one company has to another.
class Merger {
public:
    Merger(World& world, CompanyId buyer, CompanyId target)
        : world_(world), state_(world.state), buyer_(buyer), target_(target), to_(state_.companies[buyer]),
          from_(state_.companies[target]) {}

    void move_sites() {
        std::vector<SiteId> sites;
        for_each_site(from_, [&](const auto& site) { sites.push_back(site.id); });
        const std::size_t room = max_sites - to_.wells.size() - to_.probes.size() - to_.tanks.size();
        for (const SiteId site : std::span(sites).subspan(std::min(room, sites.size()))) {
            remove_site(world_, target_, site);
        }
        for (Well& well : from_.wells) {
            if (well.layer) {
                renumber(well.layer->field);
            } else if (well.injector) {
                renumber(well.injector->field);
            }
        }
        for (Probe& probe : from_.probes) {
            std::ranges::for_each(probe.layers, [&](Layer& layer) { renumber(layer.field); });
        }
        for (FieldRecord& record : std::exchange(from_.field_records, {})) {
            renumber(record.id);
            record.layer.field = record.id;
            if (find_id(to_.field_records, record.id) == nullptr) {
                to_.field_records.push_back(std::move(record));
            }
        }
        append(to_.wells, from_.wells);
        append(to_.probes, from_.probes);
        append(to_.tanks, from_.tanks);
    }

    void move_scans() {
        if (const Scan* unfinished = from_.helicopter.scan ? find_id(from_.scans, *from_.helicopter.scan) : nullptr) {
            develop_scan(world_, target_, *unfinished);
        }
        Slices pictures = std::exchange(world_.slices[target_], {});
        for (Scan& scan : std::exchange(from_.scans, {})) {
            std::shared_ptr<const Slice> picture = std::move(pictures[scan.id]);
            world_.slices[buyer_][file_scan(world_, buyer_, std::move(scan)).id] = std::move(picture);
        }
    }

    void move_haulage() {
        Transport& transport = state_.transport;
        if (world_.view(target_).wheel()) {
            carry_out(world_, target_, command::LeaveWheel{});
        }
        transport.rush_of(target_).reset();
        for (Vehicle& vehicle : transport.vehicles) {
            vehicle.owner = vehicle.is_truck_of(target_) ? buyer_ : vehicle.owner;
        }
        for (Pipe& pipe : transport.pipes) {
            pipe.owner = pipe.owner == target_ ? buyer_ : pipe.owner;
        }
        for (Road& road : transport.roads) {
            road.builder = road.builder == target_ ? buyer_ : road.builder;
        }
    }

    /// The target's own room at each buyer does not go with it, so what will not fit is sold.
    void move_oil() {
        for (const auto account : {&OilLedger::stored, &OilLedger::in_transit}) {
            const Oil amount = std::exchange(from_.oil.*account, {});
            from_.oil.extracted -= amount;
            to_.oil.extracted += amount;
            to_.oil.*account += amount;
        }
        for (std::size_t yard = 0; yard < from_.held.size(); ++yard) {
            to_.held[yard] += std::exchange(from_.held[yard], {});
        }
        for (std::size_t yard = 0; yard < state_.markets.size(); ++yard) {
            const CompanyView view = world_.view(buyer_);
            if (const Oil excess = saleable(view, yard) - saleable_capacity(view, yard); excess > Oil{}) {
                sell_oil(world_, buyer_, yard, excess, Event::Kind::sold);
            }
        }
    }

    void move_papers() {
        for (Parcel& parcel : state_.county.parcels) {
            parcel.owner = parcel.owner == target_ ? buyer_ : parcel.owner;
        }
        for (Contract& contract : state_.county.contracts) {
            contract.company = is_running_for(contract, target_) ? buyer_ : contract.company;
        }
        for (const Pledge& pledge : from_.pledges) {
            pay_for_land(from_, -pledge.limit);
        }
    }

    void move_money() {
        const Money debt = from_.debt;
        move_cash(from_, debt, &Books::takeovers);
        move_cash(from_, -debt, loan_account);
        move_cash(to_, debt, loan_account);
        move_cash(to_, from_.cash - debt, &Books::takeovers);
        move_cash(from_, -from_.cash, &Books::takeovers);
    }

private:
    void renumber(FindId& field) { field = find_number(state_, buyer_, state_.index_of(target_, field)); }

    template <class Site>
    static void append(std::vector<Site>& to, std::vector<Site>& from) {
        for (Site& site : std::exchange(from, {})) {
            site.plot.number = next_shown_number(to);
            to.push_back(std::move(site));
        }
    }

    World& world_;
    State& state_;
    CompanyId buyer_;
    CompanyId target_;
    Company& to_;
    Company& from_;
};

} // namespace

void absorb(World& world, CompanyId buyer, CompanyId target) {
    Merger merger(world, buyer, target);
    merger.move_sites();
    merger.move_scans();
    if (world.rules().haulage) {
        merger.move_haulage();
    }
    merger.move_oil();
    merger.move_papers();
    merger.move_money();
    close_down(world, target);
    world.state.companies[target].standing.bought_by = buyer;
}

} // namespace wildcatter::sim
