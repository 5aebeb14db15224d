#include "wildcatter/game/report.hpp"

#include "wildcatter/io/codec.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/flight/flight.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <fmt/format.h>

namespace wildcatter::game {
namespace {

/// Fills in one JSON object, key by key.
struct Table {
    io::Writer out;

    template <class T>
    const Table& operator()(std::string_view key, const T& value) const {
        io::encode(out.member(key), value);
        return *this;
    }

    template <class T>
    void or_null(std::string_view key, const std::optional<T>& value) const {
        const io::Writer member = out.member(key);
        if (value) {
            io::encode(member, *value);
        }
    }

    io::Writer list(std::string_view key) const {
        const io::Writer items = out.member(key);
        items.make_list();
        return items;
    }
};

void report_oil(const Table& table, const sim::State& state) {
    OilLedger all;
    for (const Company& company : state.companies) {
        all = {
            all.extracted + company.oil.extracted, all.stored + company.oil.stored,         all.sold + company.oil.sold,
            all.burned + company.oil.burned,       all.in_transit + company.oil.in_transit, all.lost + company.oil.lost,
            all.spilled + company.oil.spilled};
    }

    table("extracted", all.extracted.barrels())("stored", all.stored.barrels())("in_transit", all.in_transit.barrels());
    table("sold", all.sold.barrels())("burned", all.burned.barrels())("spilled", all.spilled.barrels())(
        "lost", all.lost.barrels());
}

void report_company(const Table& table, const CompanyView& view) {
    const Company& company = view.company;
    table("name", company.name)("cash", company.cash.dollars())("net_worth", net_worth(view).dollars());
    table("oil_sold", company.oil.sold.barrels())("debt", company.debt.dollars());
    table("capacity", storage_capacity(view).barrels())("orders", company.orders)("scans", std::ssize(company.scans));
    table("outcome", view.outcome)("player", view.self < view.players);
    table("bankrupt", company.standing.is_bankrupt && !company.standing.bought_by)("camp", view.camp());
    table("books", company.books)("credit_limit", credit_limit(view).dollars());

    std::vector<int> shares(view.rivals.count());
    std::ranges::copy(company.standing.blocks, shares.begin());
    table("rank", rank_of(view, view.self))("reserves_value", reserves_value(view).dollars());
    table("share_price", block_price(view, view.self).dollars())("shares", shares);
    table.or_null("bought_by", company.standing.bought_by);
    if (const std::optional<Takeover>& takeover = company.standing.takeover) {
        Table{table.out.member("takeover")}("by", takeover->by)("ends", to_seconds(takeover->ends));
    }
}

void report_well(const Table& table, const sim::World& world, std::size_t company, const Well& well, bool reveal) {
    const RigType& rig = world.catalogue().rigs[well.plot.tier];
    table("id", well.id)("company", company)("state", well.state)("rig", rig.id)("position", well.plot.ground)(
        "depth_m", well.depth);
    if (reveal && well.layer) {
        table("field", world.state.index_of(company, well.layer->field));
        const Point down{well.lean.x, -1, well.lean.z};
        table("entry", well.plot.ground + down * well.layer->entry)("exit", well.plot.ground + down * well.layer->exit);
    }
    table("lift_m", well.layer ? well.layer->entry : 0.0)("f", rig.f)("efficiency", rig.efficiency);
    table("energy", well.energy)("max_debit", rig.max_debit)("debit", well.debit)("produced", well.produced.barrels());
    table("lean", well.lean)("drained_by_others", well.drained_by_others);
    table("water_cut", well.water_cut)("injecting", well.injector.has_value())("choked", well.choke > 0);
    table("diamond_bit", well.diamond_bit)("gas_burned", well.gas_burned)("in_gas", well.layer && well.layer->gas > 0);
    table("stock", well.stock.barrels())("preventer", well.preventer)("burning", well.gusher && well.gusher->burns);
}

void report_probe(const Table& table, std::size_t company, const Probe& probe) {
    table("id", probe.id)("company", company)("position", probe.plot.ground)("depth_m", probe.depth)("finished",
                                                                                                     probe.finished);
    const io::Writer layers = table.list("layers");
    for (const Layer& layer : probe.layers) {
        Table{layers.append()}("entry_m", layer.entry)("exit_m", layer.exit)("pressure_mpa", layer.pressure)(
            "kind", layer.kind)("gas_m", layer.gas);
    }
}

void report_buyers(const io::Writer& list, const CompanyView& view) {
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        const Table table{list.append()};
        const Market& market = view.markets[buyer];
        table("id", view.rules.markets[buyer].id)("price", market.price)("bought", market.sold.barrels());
        table("held", saleable(view, buyer).barrels())("bulletins", market.bulletins);
        if (view.rules.haulage) {
            table("gate", view.atlas.place(view.transport.town.gates[buyer]))("linked", is_linked(view, buyer));
        }
    }
}

void report_transport(const Table& report, const CompanyView& view) {
    const Transport& transport = view.transport;
    const io::Writer roads = report.list("roads");
    for (const Road& road : transport.roads) {
        if (!road.is_street) {
            Table{roads.append()}("id", road.id)("points", road.points);
        }
    }
    const io::Writer pipes = report.list("pipelines");
    for (const Pipe& pipe : transport.pipes) {
        Table{pipes.append()}("id", pipe.id)("site", pipe.source)("buyer", view.rules.markets[pipe.buyer].id)(
            "length_m", pipe.length)("content", pipe.content.barrels())("company", pipe.owner);
    }
    const io::Writer vehicles = report.list("vehicles");
    for (const Vehicle& vehicle : transport.vehicles) {
        const Table table{vehicles.append()};
        table("id", vehicle.id)("kind", vehicle.truck ? view.catalogue.trucks[*vehicle.truck].id : "car")(
            "position", vehicle.place)("facing", vehicle.facing)("speed", vehicle.speed);
        if (vehicle.truck) {
            table("company", vehicle.owner);
        }
        table("load", vehicle.load.barrels())("parked", vehicle.is_parked() && !transport.is_driven(vehicle))(
            "driven", transport.is_driven(vehicle));
    }
    report("districts", transport.town.districts.size());
    if (view.rush()) {
        const Table table{report.out.member("rush")};
        table("barrels", view.rush()->barrels)("pay", view.rush()->pay.dollars())("ends",
                                                                                  to_seconds(view.rush()->ends));
        table("customer", view.atlas.place(transport.town.customers[view.rush()->customer]))(
            "truck", number_of(view.rush()->vehicle.value_or(VehicleId{})));
    }
}

void report_earth(const Table& report, const CompanyView& view) {
    const Earth& earth = view.earth;
    const Metres pitch = view.map().grid().pitch;
    std::int64_t burning = 0;
    for (const Blaze& blaze : earth.fires) {
        burning += patch_texels - std::ranges::count(blaze.age.cells, 0);
    }
    const Table ground{report.out.member("ground")};
    ground("changed_patches", earth.scars.size())("burning_m2", static_cast<double>(burning) * pitch * pitch);
    ground("water_m3", static_cast<double>(count_drops(earth.water)) / drops_per_metre * pitch * pitch);
    if (const std::optional<Place> pool = deepest_pool(view)) {
        ground("deepest_pool", *pool);
    }

    const Helicopter& helicopter = view.company.helicopter;
    const Table table{report.out.member("helicopter")};
    table("airborne", helicopter.is_airborne)("position", helicopter.is_airborne ? helicopter.position : helipad(view));
    table("facing", helicopter.facing)("pitch", helicopter.pitch.value)("roll", helicopter.roll.value);
    table("fuel_seconds", helicopter.fuel)("charges", helicopter.spare_charges());
}

void report_county(const Table& report, const CompanyView& view) {
    const Plat plat = plat_of(view);
    const io::Writer leases = report.list("leases");
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        if (const std::optional<CompanyId> owner = view.county.parcels[parcel].owner) {
            Table{leases.append()}("parcel", plat.name(parcel))("company", *owner)("centre", plat.centre(parcel));
        }
    }
    const io::Writer auctions = report.list("auctions");
    for (const Auction& auction : view.county.auctions) {
        const Table table{auctions.append()};
        table("parcel", plat.name(auction.id))("closes", to_seconds(auction.closes))("price", auction.price.dollars());
        if (auction.leader) {
            table("leader", *auction.leader);
        }
    }
    report("offers", view.county.offers)("quotas", view.county.quotas);
}

void report_contracts(const io::Writer& list, const CompanyView& view) {
    for (const Contract& contract : view.county.contracts) {
        const Table table{list.append()};
        table("id", contract.id).or_null("company", contract.company);
        table("barrels", contract.wanted.barrels())("delivered", contract.delivered.barrels())("price", contract.price);
        table("due", to_seconds(contract.due))("state", contract.state);
        table("buyer", view.rules.markets[contract.buyer].id)("closes", to_seconds(contract.closes));
    }
}

/// As the players saw it: the one who won, or else the last to go out.
void report_ending(const Table& report, const sim::World& world) {
    const std::vector<CompanyId> order = companies_by_rank(world.view());
    const Setup& setup = world.stage->setup;
    const std::optional<CompanyId> winner = world.winner();
    const CompanyId player =
        winner && setup.is_player(*winner)
            ? *winner
            : *std::ranges::find_if(order, [&](CompanyId company) { return setup.is_player(company); });
    report.or_null("ending", world.is_over() ? ending_of(world.view(player)) : std::nullopt);
    report.or_null("winner", winner);
}

void report_terrain(const Table& table, const Terrain& terrain) {
    constexpr int blocks = 16;
    const auto [lowest, highest] = std::ranges::minmax(terrain.heights);
    const auto wet = std::ranges::count_if(terrain.heights, [&](float height) { return height < terrain.water_level; });
    table("lowest_m", lowest)("highest_m", highest);
    table("water_share", static_cast<double>(wet) / static_cast<double>(terrain.heights.size()));
    const int side = (terrain.samples - 1) / blocks;
    std::vector<std::vector<Metres>> means(blocks, std::vector<Metres>(blocks));
    for (int row = 0; row < blocks * side; ++row) {
        for (int column = 0; column < blocks * side; ++column) {
            means[row / side][column / side] +=
                terrain.height(Place{column + 0.5, row + 0.5} * terrain.spacing) / (side * side);
        }
    }
    table("heights_m", means);
}

void report_fields(const io::Writer& list, const sim::World& world) {
    for (std::size_t id = 0; id < world.state.fields.size(); ++id) {
        const sim::Field& field = world.state.fields[id];
        const Table table{list.append()};
        table("id", id)("initial_volume", field.initial_volume.barrels())("volume", field.volume.barrels());
        table("initial_pressure_mpa", field.initial_pressure)("pressure_mpa", field.pressure());
        table("threshold", world.rules().geology.threshold)("gaussians", field.gaussians);
        std::vector<Barrels> taken(world.state.companies.size());
        std::ranges::transform(field.taken, taken.begin(), &Oil::barrels);
        table("taken", taken)("kind", field.kind())("injected", field.injected.barrels());
        table("gas", field.drive ? field.drive->gas.barrels() : 0.0);
    }
}

} // namespace

io::Document make_report(const sim::World& world, std::span<const Refusal> refused, bool reveal) {
    const sim::State& state = world.state;
    io::Document document;
    const Table report{document.writer()};
    report("tick", state.tick)("seconds", to_seconds(state.tick))("hash", world.hash())("outcome", state.outcome)(
        "price", state.markets[0].price);
    report_ending(report, world);
    report_oil({report.out.member("oil")}, state);
    for (const std::string_view key : {"companies", "wells", "probes", "tanks"}) {
        report.list(key);
    }
    for (std::size_t index = 0; index < state.companies.size(); ++index) {
        const Company& company = state.companies[index];
        report_company({report.out.member("companies").append()}, world.view(index));
        for (const Well& well : company.wells) {
            report_well({report.out.member("wells").append()}, world, index, well, reveal);
        }
        for (const Probe& probe : company.probes) {
            report_probe({report.out.member("probes").append()}, index, probe);
        }
        for (const Tank& tank : company.tanks) {
            Table{report.out.member("tanks").append()}("id", tank.id)("company", index)("position", tank.plot.ground)(
                "sump", tank.is_sump)("stock", tank.stock.barrels());
        }
    }
    report("seeps", state.seeps)("dry_seeps", state.county.dry_seeps);
    report_terrain({report.out.member("terrain")}, world.land.terrain);
    report_buyers(report.list("buyers"), world.view());
    report_transport(report, world.view());
    report_county(report, world.view());
    report_contracts(report.list("contracts"), world.view());
    if (world.rules().earth) {
        report_earth(report, world.view());
    }
    if (reveal) {
        report_fields(report.list("fields"), world);
        report("rock", state.rock)("brine", state.brine);
    }
    report("refused", refused);
    return document;
}

std::string trace_row(const CompanyView& view) {
    const OilLedger& oil = view.company.oil;
    return fmt::format("{},{},{:.2f},{:.6f},{:.6f},{:.6f},{:.6f},{:.2f},{}\n", view.tick / ticks_per_second,
                       view.market.price, view.company.cash.dollars(), oil.extracted.barrels(), oil.sold.barrels(),
                       oil.stored.barrels(), oil.burned.barrels(), net_worth(view).dollars(),
                       view.company.wells.size());
}

} // namespace wildcatter::game
