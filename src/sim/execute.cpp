#include "earth_systems.hpp"
#include "rivalry_systems.hpp"
#include "systems.hpp"
#include "wildcatter/rules/haulage.hpp"
#include "wildcatter/rules/leases.hpp"

#include <algorithm>

namespace wildcatter::sim {
namespace {

/// When a gauge leaves a field, the cores of that field take its reading, or they would promise oil that has gone.
void note_last_reading(Company& company, const Well& well) {
    for (Probe& probe : company.probes) {
        for (Layer& layer : probe.layers) {
            layer.pressure =
                layer.field == well.layer->field ? std::min(layer.pressure, well.gauge.pressure) : layer.pressure;
        }
    }
}

/// Carries out commands that their quote has allowed.
struct Executor {
    World& world;
    std::size_t index;
    Company& company;
    Money cost;

    void report(Event::Kind kind, SiteId site, Point where, double amount = 0) const {
        world.events.push_back({kind, index, site, where, amount});
    }

    template <class Site, class Type>
    Site& place(std::vector<Site>& sites, const std::vector<Type>& types, const std::string& id, Place where) const {
        const Tier tier = tier_of(types, id).value_or(0);
        const std::uint32_t number = next_shown_number(sites);
        Site& site = sites.emplace_back();
        site.id = next_id(world.state.last_site);
        site.plot = {world.land.terrain.surface(where), tier, to_ticks(types[tier].build_seconds), false, number};
        company.cash -= cost;
        lay_cover(world);
        report(Event::Kind::placed, site.id, site.plot.ground);
        return site;
    }

    Well& well(SiteId id) const { return *find_id(company.wells, id); }

    /// Pays for work that stops a well's flow.
    void start_work(Well& target, WellState state) const {
        company.cash -= cost;
        target.invested += cost;
        target.state = state;
        target.debit = 0;
        target.energy = 0;
    }

    void operator()(const command::Drill& drill) const {
        Well& placed = place(company.wells, world.catalogue().rigs, drill.rig, {drill.x, drill.z});
        placed.seeking_below = drill.below.value_or(0);
        placed.automatic = world.catalogue().rigs[placed.plot.tier].automatic_energy;
        placed.invested = cost;
        placed.lean = lean_of(drill);
        placed.preventer = drill.preventer.value_or(false);
    }

    void operator()(const command::Upgrade& upgrade) const {
        Well& target = well(upgrade.well);
        const bool had_governor = world.catalogue().rigs[target.plot.tier].automatic_energy;
        target.plot.tier = upgrade_tier(world.catalogue(), target, upgrade).value_or(target.plot.tier);
        const RigType& rig = world.catalogue().rigs[target.plot.tier];
        target.plot.building = to_ticks(rig.build_seconds);
        target.automatic = rig.automatic_energy && (target.automatic || !had_governor);
        target.manual_energy = std::min(target.manual_energy, rig.max_energy);
        start_work(target, WellState::building);
        report(Event::Kind::upgraded, target.id, target.plot.ground);
    }

    void operator()(const command::Deepen& deepen) const {
        Well& target = well(deepen.well);
        note_last_reading(company, target);
        target.seeking_below = target.depth;
        start_work(target, WellState::drilling);
    }

    void operator()(const command::SetEnergy& energy) const {
        well(energy.well).manual_energy = energy.rate;
        well(energy.well).automatic = false;
    }

    void operator()(const command::AutomateEnergy& automate) const { well(automate.well).automatic = true; }

    void operator()(const command::SetValve& valve) const { well(valve.well).open = valve.open; }

    void operator()(const command::SinkProbe& probe) const {
        place(company.probes, world.catalogue().probes, probe.probe, {probe.x, probe.z});
    }

    void operator()(const command::BuildTank& tank) const {
        place(company.tanks, world.catalogue().tanks, tank.tank, {tank.x, tank.z}).yard =
            yard_at(world.view(index), {tank.x, tank.z});
    }

    void operator()(const command::Survey& survey) const {
        company.cash -= cost;
        announce_scan(
            world, index,
            add_scan(world, index, {{}, tier_of(world.catalogue().radars, survey.radar).value_or(0), survey.path}));
    }

    void operator()(const command::BuildSump& sump) const {
        const std::vector<TankType>& tanks = world.catalogue().tanks;
        place(company.tanks, tanks, tanks.front().id, {sump.x, sump.z}).is_sump = true;
    }

    void operator()(const command::Demolish& demolish) const {
        remove_site(world, index, demolish.site);
        company.cash -= cost;
    }

    void operator()(const command::Sell& sell) const {
        sell_oil(world, index, buyer_named(world.view(index), sell.buyer).value_or(0), Oil::from(sell.barrels),
                 Event::Kind::sold);
    }

    void operator()(const command::PlaceOrder& order) const {
        // Highest price first, so that each order gets its turn as a sale pushes the price down.
        const auto later =
            std::ranges::find_if(company.orders, [&](const StandingOrder& other) { return other.above < order.above; });
        company.orders.insert(later, {next_id(company.last_order), order.above, order.keep.value_or(0),
                                      buyer_named(world.view(index), order.buyer).value_or(0)});
    }

    void operator()(const command::CancelOrder& cancel) const {
        std::erase_if(company.orders, [&](const StandingOrder& order) { return order.id == cancel.order; });
    }

    void operator()(const command::Borrow& /*borrow*/) const { settle_loan(); }
    void operator()(const command::Repay& /*repay*/) const { settle_loan(); }

    template <command::OfHaulage Order>
    void operator()(const Order& order) const {
        carry_out(world, index, order);
        company.cash -= cost;
    }

    template <command::OfEarth Order>
    void operator()(const Order& order) const {
        carry_out(world, index, order);
        company.cash -= cost;
    }

    template <command::OfRivalry Order>
    void operator()(const Order& order) const {
        carry_out(world, index, order);
    }

    void operator()(const command::PlayOn& /*play_on*/) const { play_on(world); }

    void operator()(const command::Retire& /*retire*/) const { retire(world, static_cast<CompanyId>(index)); }

    void settle_loan() const {
        company.cash -= cost;
        company.debt -= cost;
    }
};

/// Sales and deals enter themselves, and a loan is neither income nor expense.
template <class Order>
void enter_in_books(Books& books, const Order& /*order*/, Money cost) {
    if constexpr (command::OfHaulage<Order>) {
        books.haulage -= cost.dollars();
    } else if constexpr (command::OfEarth<Order> && !is_among<Order, command::BuildSump, command::FitPreventer>) {
        books.earthworks -= cost.dollars();
    } else if constexpr (is_among<Order, command::Survey, command::SinkProbe>) {
        books.surveys -= cost.dollars();
    } else if constexpr (!command::OfRivalry<Order> &&
                         !is_among<Order, command::Sell, command::Borrow, command::Repay>) {
        books.equipment -= cost.dollars();
    }
}

} // namespace

void remove_site(World& world, CompanyId company, SiteId site) {
    Company& owner = world.state.companies[company];
    world.events.push_back({Event::Kind::demolished, company, site, owner.plot(site)->ground});
    if (find_id(owner.probes, site) == nullptr) {
        write_off(world, company, owner.oil.stored, stock_of(owner, site));
    }
    if (const Well* well = find_id(owner.wells, site); well != nullptr && well->is_producer()) {
        note_last_reading(owner, *well);
    }
    forget_source(world, company, site);
    const auto is_it = [&](const auto& other) { return other.id == site; };
    std::erase_if(owner.wells, is_it);
    std::erase_if(owner.probes, is_it);
    std::erase_if(owner.tanks, is_it);
    world.bores.erase(site);
    lay_cover(world);
}

Quote execute(World& world, std::size_t company, const Command& command) {
    Quote result = quote(world.view(company), command);
    if (result.allowed()) {
        std::visit(Executor{world, company, world.state.companies[company], result.cost}, command);
        std::visit([&](const auto& order) { enter_in_books(world.state.companies[company].books, order, result.cost); },
                   command);
    }
    return result;
}

} // namespace wildcatter::sim
