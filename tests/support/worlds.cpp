#include "support/worlds.hpp"

#include "wildcatter/rules/rivalry/leases.hpp"

#include <limits>

namespace wildcatter::test {

namespace {

Command earth_command(std::size_t kind, Place at, Place to, SiteId site, double axis, std::size_t choice) {
    using namespace command;
    const auto use = static_cast<ChargeUse>(choice);
    return std::vector<Command>{Reshape{static_cast<Work>(choice), {at, to}},
                                Blast{at.x, at.z},
                                Pour{at.x, at.z},
                                BuildSump{at.x, at.z},
                                FitPreventer{site},
                                Cap{site},
                                Fly{{at, to}},
                                SendCharge{use, at.x, at.z},
                                TakeStick{},
                                MoveStick{1, axis, -axis},
                                FireCharge{use},
                                GoHome{}}
        .at(kind);
}

Command rivalry_command(const CompanyView& view, std::size_t kind, SiteId own, double amount, Random& dice) {
    using namespace command;
    const std::string parcel = plat_of(view).name(static_cast<ParcelId>(dice.below(27)));
    std::vector<SiteId> sites{static_cast<SiteId>(dice.below(8))};
    view.rivals.for_each_well([&](CompanyId, const Well& well) { sites.push_back(well.id); });
    const SiteId theirs = sites[dice.below(sites.size())];
    const auto offer = static_cast<OfferId>(number_of(view.county.last_offer) - dice.below(3));
    const OfferId quota = view.county.quotas.empty() ? offer : view.county.quotas.front().id;
    return std::vector<Command>{
        Bid{parcel, amount},
        OfferForWell{theirs, amount},
        OfferForLease{parcel, amount},
        OfferQuota{own, theirs, amount / 200},
        Answer{offer, dice.chance(0.7), dice.chance(0.2) ? std::optional(amount) : std::nullopt},
        BreakQuota{quota}}
        .at(kind);
}

Command match_command(const CompanyView& view, std::size_t kind, double amount, Random& dice) {
    using namespace command;
    const auto contract = static_cast<ContractId>(number_of(view.county.last_contract) - dice.below(2));
    const auto company = static_cast<CompanyId>(dice.below(5));
    return std::vector<Command>{Tender{contract, amount}, WithdrawTender{contract}, BuyShares{company},
                                SellShares{company}}
        .at(kind);
}

} // namespace

WorldSetup classic(std::uint64_t seed) {
    return load_setup(assets, {.rules = "classic", .seed = seed});
}

const sim::World& seed_seven() {
    static const sim::World world = sim::new_world(classic());
    return world;
}

game::Game played_by_expert(const sim::World& start, Seconds seconds) {
    game::Game game(start);
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(seconds));
    return game;
}

game::Game expert_game(Seconds seconds) {
    return played_by_expert(seed_seven(), seconds);
}

sim::Gaussian lens(Place place, Metres depth) {
    return {{place.x, -depth, place.z}, {120, 15, 80}, 0, 1};
}

sim::Field field_at(Place place, Metres entry, Barrels volume, Megapascals pressure) {
    return {
        {lens(place, entry + 15 * std::sqrt(2 * std::numbers::ln2))}, Oil::from(volume), Oil::from(volume), pressure};
}

sim::World flat_world(std::vector<sim::Field> fields, const std::function<void(WorldSetup&)>& adjust) {
    WorldSetup setup = classic();
    setup.rules.company.camp_capacity = 1e6;
    setup.catalogue.rigs.insert(setup.catalogue.rigs.begin(),
                                {"example", "Example rig", "", 500, 1200, 2, 3, 10, 20, true, 1, 600});
    if (adjust) {
        adjust(setup);
    }
    const Terrain terrain{.samples = 65,
                          .spacing = 32,
                          .heights = std::vector<float>(std::size_t{65} * 65),
                          .water_level = -10,
                          .clearings = {{1000, 1000}},
                          .camps = {{100, 100}}};
    sim::State state{.fields = std::move(fields), .markets = {{.price = 5, .anchor = 5}}, .market_dice = {1}};
    state.companies.push_back({.name = "Player", .cash = Money::from(1e6)});
    return sim::restore_world(
        std::make_shared<const sim::Stage>(sim::Stage{setup, terrain, {}, optional_goals_among(setup.events)}), state);
}

void must(sim::World& world, const Command& command) {
    if (const Quote result = sim::execute(world, 0, command); !result.allowed()) {
        throw std::runtime_error(result.refusal);
    }
}

void run(sim::World& world, Seconds seconds) {
    for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
        sim::step(world);
    }
}

SiteId sink_well(sim::World& world, Place place) {
    must(world, command::Drill{"example", place.x, place.z});
    const Well& well = player(world).wells.back();
    must(world, command::SetValve{well.id, false});
    must(world, command::SetEnergy{well.id, 0});
    while (well.state == WellState::building || well.state == WellState::drilling) {
        sim::step(world);
    }
    return well.id;
}

bool conserves_oil(const sim::State& state) {
    Oil drained;
    for (const sim::Field& field : state.fields) {
        drained += field.initial_volume - field.volume;
    }
    Oil spilled;
    for (const Company& company : state.companies) {
        const OilLedger& oil = company.oil;
        drained -= oil.extracted;
        spilled += oil.spilled;
        if (oil.extracted != oil.stored + oil.in_transit + oil.sold + oil.burned + oil.spilled + oil.lost ||
            oil.stored < Oil{} || oil.spilled < Oil{}) {
            return false;
        }
    }
    return drained == Oil{} && spilled.microbarrels == 1000 * count_drops(state.earth.oil);
}

namespace {

double random_number(Random& dice, double most) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr std::array odd{0.0, -1.0, 1e300, -1e300, 1e-300, infinity, std::numeric_limits<double>::quiet_NaN()};
    return dice.chance(0.1) ? odd.at(dice.below(odd.size())) : dice.uniform(0, most);
}

Command geology_or_plot_command(const CompanyView& view, std::size_t kind, SiteId site, bool on) {
    using namespace command;
    const Reply reply{view.company.storyline.question.value_or(Question{}).event, on ? 0U : 2U};
    return std::vector<Command>{FitBit{site}, BurnGas{site, on}, Choke{site, on}, Inject{site}, reply}.at(kind);
}

} // namespace

Command random_command(const CompanyView& view, Random& dice) {
    const auto number = [&](double most) { return random_number(dice, most); };
    const auto place = [&] {
        const Place seep = view.seeps.empty() ? view.camp() : view.seeps[dice.below(view.seeps.size())];
        return dice.chance(0.5) ? Place{seep.x + number(90), seep.z + number(90)} : Place{number(2100), number(2100)};
    };
    const auto id = [&](const auto& types) { return dice.chance(0.05) ? "none" : types[dice.below(types.size())].id; };
    const Place at = place();
    const std::vector<Well>& wells = view.company.wells;
    const SiteId site =
        wells.empty() || dice.chance(0.4) ? static_cast<SiteId>(dice.below(200)) : wells[dice.below(wells.size())].id;

    const auto any_of = [&]<class Item>(const std::vector<Item>& items) {
        return items.empty() || dice.chance(0.1)
                   ? decltype(Item::id){}
                   : items[items.size() - 1 - dice.below(std::min<std::size_t>(items.size(), 8))].id;
    };
    const Transport& transport = view.transport;
    const std::string buyer = id(view.rules.markets);
    const bool slants = dice.chance(0.2);

    using namespace command;
    const std::vector<Command> commands{
        Drill{id(view.catalogue.rigs), at.x, at.z, dice.chance(0.3) ? std::optional(number(900)) : std::nullopt,
              view.rules.earth && dice.chance(0.3),
              slants ? std::optional(at + Place{number(200), number(200)}) : std::nullopt,
              slants ? std::optional(number(1200)) : std::nullopt, view.rules.hard_rock && dice.chance(0.2)},
        Upgrade{site},
        Deepen{site},
        SetEnergy{site, number(6)},
        AutomateEnergy{site},
        SetValve{site, dice.chance(0.8)},
        SinkProbe{id(view.catalogue.probes), at.x, at.z},
        Survey{id(view.catalogue.radars), {at, place()}},
        BuildTank{id(view.catalogue.tanks), at.x, at.z},
        Demolish{site},
        Sell{number(400), buyer},
        PlaceOrder{number(12), number(500), buyer},
        CancelOrder{static_cast<OrderId>(dice.below(20))},
        Borrow{number(900)},
        Repay{number(900)},
        BuildRoad{{at, at + Place{number(300), number(300)}}, dice.chance(0.5)},
        dice.chance(0.9) ? Connect{site} : Connect{.buyer = buyer},
        RemoveRoad{any_of(transport.roads)},
        LayPipe{site, buyer},
        RemovePipe{any_of(transport.pipes)},
        BuyTruck{id(view.catalogue.trucks)},
        SellTruck{any_of(transport.vehicles)},
        DeliverTo{buyer},
        TakeRush{},
        TakeWheel{any_of(transport.vehicles)},
        Steer{number(1), number(2) - 1},
        LeaveWheel{}};
    // All but those that end the game or take it up again.
    const std::size_t kind = dice.below(std::variant_size_v<Command> - 2);
    if (const std::size_t first = Command(FitBit{}).index() - 2; kind >= first) {
        return geology_or_plot_command(view, kind - first, site, dice.chance(0.7));
    }
    if (const std::size_t first = Command(PlayOn{}).index(); kind >= first) {
        return match_command(view, kind - first, number(14), dice);
    }
    if (const std::size_t first = Command(Bid{}).index(); kind >= first) {
        return rivalry_command(view, kind - first, site, number(2000), dice);
    }
    if (kind < commands.size()) {
        return commands.at(kind);
    }
    return earth_command(kind - commands.size(), at, at + Place{number(200), number(200)}, site, number(2) - 1,
                         dice.below(3));
}

} // namespace wildcatter::test
