#include "present/advice/remedies.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

namespace wildcatter::present {

namespace {

/// Nothing if the remedy could not be carried out even with more cash.
Hint hint_for(const CompanyView& view, Remedy remedy, std::string control) {
    Recommendation advice = recommend(view, {[&] { return remedy; }});
    const bool can_be_done = advice.suggestion && !advice.suggestion->needs_saving;
    return {std::move(advice.sentence), can_be_done ? std::move(control) : "", std::move(advice.suggestion)};
}

/// Says what is wrong, and then the first way to raise cash that is open.
Hint raising_cash(const CompanyView& view, const std::string& trouble) {
    Recommendation advice = recommend(view, {[&] { return remedy::sell(view); }, [&] { return remedy::borrow(view); },
                                             [&] { return remedy::salvage(view); }});
    if (!advice.suggestion) {
        return {trouble};
    }
    const Command& order = advice.suggestion->command;
    const char* control = std::holds_alternative<command::Sell>(order) ? "Sell" : "Wells";
    return {sentences({trouble, advice.sentence}), std::holds_alternative<command::Borrow>(order) ? "Bank" : control,
            advice.suggestion};
}

Hint debt_hint(const CompanyView& view) {
    if (view.company.overdrawn_for == 0) {
        return {};
    }
    return raising_cash(
        view, tr("You are past your credit limit, and bankrupt in {0}.",
                 format_duration(view.rules.company.bankrupt_after.value_or(0) - view.company.overdrawn_for)));
}

Hint connecting(const CompanyView& view, SiteId site) {
    const MarketRules& town = view.rules.markets.front();
    const bool by_road = view.offers(Toolkit::road);
    const std::string button = by_road ? "Connect by road" : "Pipeline to " + town.name;
    return hint_for(view,
                    {by_road ? Command(command::Connect{site}) : command::LayPipe{site, town.id},
                     tr("Oil must reach a buyer. Click {0} and press {1}.", site_name(view, site),
                        by_road ? tr("Connect by road") : tr("Pipeline to {0}", tr(town.name))),
                     tr("Oil must reach a buyer. Connecting it costs {0}: sell oil, or borrow.")},
                    button);
}

/// What stands between a small company's oil and its buyers. A larger one has the badges to go by.
Hint haulage_hint(const CompanyView& view) {
    constexpr std::size_t few_wells = 5;
    const Company& company = view.company;
    if (!view.rules.haulage || company.wells.size() >= few_wells) {
        return {};
    }
    for (const Well& well : company.wells) {
        if (well.state != WellState::dry && well.state != WellState::depleted && is_cut_off(view, well)) {
            return connecting(view, well.id);
        }
        if (well.state == WellState::awaiting_haulage) {
            Diagnosis diagnosis = diagnose_haulage(view, well);
            return {sentences({tr("A well has stopped."), diagnosis.reason}), "", std::move(diagnosis.suggestion)};
        }
    }
    if (company.oil.stored + company.oil.in_transit == Oil{} || company.oil.sold > Oil{} || has_oil_to_sell(view)) {
        return {};
    }
    if (std::ranges::count(view.transport.pipes, view.self, &Pipe::owner) > 0) {
        return {tr("Oil! It is in the pipeline. You can sell it once it reaches the buyer.")};
    }
    return count_trucks(view) > 0
               ? Hint{tr("Oil! Your tanker will fetch it by itself. You can sell it once it is in town.")}
               : hint_for(view,
                          {remedy::truck(view)->command, tr("Oil! You have no truck to fetch it. Buy one."),
                           tr("Oil! Save up {0} for a truck to fetch it.")},
                          "Trucks");
}

Hint seep_hint(const CompanyView& view, std::span<const Place> seeps, const std::string& sentence) {
    constexpr Metres on_the_seep = 24;
    for (const Place seep : seeps) {
        const bool shows = std::ranges::count(view.seeps, seep) > 0 && is_untapped(view, seep);
        if (const std::optional<Place> site = shows ? rig_site_near(view, seep, on_the_seep) : std::nullopt) {
            return hint_for(view,
                            {command::Drill{view.catalogue.rigs.front().id, site->x, site->z}, sentence,
                             tr("A black seep marks shallow oil. Save up {0} for a rig.")},
                            "Rig");
        }
    }
    return {};
}

Hint radar_hint(const CompanyView& view) {
    if (!view.company.scans.empty()) {
        return {};
    }
    const RadarType& radar = view.catalogue.radars.front();
    const Place half{0.45 * radar.max_path, 0};
    return hint_for(
        view,
        {command::Survey{radar.id,
                         {view.terrain.kept_inside(view.camp() - half), view.terrain.kept_inside(view.camp() + half)}},
         tr("Most oil is hidden. Choose Radar and drag a long line across the land."),
         tr("Most oil is hidden. Save up {0} for a radar scan.")},
        "Radar");
}

Hint probe_hint(const CompanyView& view) {
    // A player who has come this far without a probe has chosen to do without. A career teaches it in one season.
    constexpr std::size_t seasoned_wells = 8;
    constexpr Metres near_the_line = 100;
    const Company& company = view.company;
    if (!company.probes.empty() || company.scans.empty() || company.wells.size() >= seasoned_wells ||
        company.any_well(
            [&](const Well& well) { return well.layer && well.layer->entry > view.rules.geology.seep_depth; }) ||
        (view.briefing.season && !view.briefing.tutorial)) {
        return {};
    }
    // Only the player can read the scan, so any spot along it stands for theirs.
    const std::vector<Place>& line = company.scans.back().path;
    const std::optional<Place> site = free_site_near(view, along_path(line, path_length(line) / 2), near_the_line);
    return site ? hint_for(view,
                           {command::SinkProbe{view.catalogue.probes.front().id, site->x, site->z},
                            tr("Click a bright, flat patch on a scan and probe it. If all are faint, scan across one."),
                            tr("A probe tells whether a bright patch on a scan is oil. Save up {0}.")},
                           "Scans")
                : Hint{};
}

bool is_at_work(const Company& company) {
    return company.any_well([](const Well& well) {
        return well.debit > 0 || well.state == WellState::building || well.state == WellState::drilling;
    });
}

Hint standstill_hint(const CompanyView& view) {
    const Company& company = view.company;
    if (!view.rules.haulage && company.oil.stored.barrels() > 0.95 * storage_capacity(view).barrels()) {
        return raising_cash(view, tr("Your store is nearly full, and then the wells stop."));
    }
    if (!is_at_work(company) && company.cash.dollars() < view.catalogue.rigs.front().cost &&
        company.oil.stored + company.oil.in_transit < Oil::from(1)) {
        return raising_cash(view, tr("Nothing is flowing and cash is short."));
    }
    return {};
}

Hint start_hint(const CompanyView& view) {
    const Company& company = view.company;
    if (company.oil.extracted == Oil{}) {
        return is_at_work(company)
                   ? Hint{tr("The bit is on its way down. The buttons at the top right speed up time.")}
                   : seep_hint(view, view.seeps, tr("Black seeps mark shallow oil. Choose Rig, then click on a seep."));
    }
    if (company.oil.sold == Oil{}) {
        return hint_for(
            view,
            {remedy::sell(view)->command, tr("Oil! Sell when the price is high. Each sale pushes the price down.")},
            "Sell");
    }
    return company.wells.size() < 2
               ? seep_hint(view, view.terrain.clearings, tr("There is another seep near the camp. Put a rig on it."))
               : Hint{};
}

Hint energy_hint(const CompanyView& view) {
    constexpr BarrelsPerSecond worth_a_hint = 0.5;
    for (const Well& well : view.company.wells) {
        if (gain_from_energy(view, well) > worth_a_hint) {
            return hint_for(
                view,
                {command::SetEnergy{well.id, advised_energy(view, well)},
                 tr("A well is burning too much oil as fuel, or too little. Press Best on it, or under Wells.")},
                "Wells");
        }
    }
    return {};
}

Hint first_core_hint(const CompanyView& view) {
    return view.company.oil.extracted == Oil{} && !view.company.probes.empty()
               ? Hint{tr("When a probe finds oil that would pay, click the probe and press Drill.")}
               : Hint{};
}

Hint lease_hint(const CompanyView& view) {
    if (!has_leases(view) || count_leases(view.county, view.self) + view.company.pledges.size() >= 2) {
        return {};
    }
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        if (!view.county.parcels[parcel].owner && find_id(view.county.auctions, parcel) == nullptr) {
            return hint_for(view,
                            {command::Bid{plat_of(view).name(parcel), least_bid(view, parcel).dollars()},
                             count_leases(view.county, view.self) == 0
                                 ? tr("A rig needs a lease. Open Land, and bid for a parcel with signs of oil.")
                                 : tr("To drill beyond your own parcel, open Land and bid for one with signs of oil."),
                             tr("More land means more oil. A bid under Land starts at {0}.")},
                            "Land");
        }
    }
    return {};
}

Hint depth_hint(const CompanyView& view) {
    const Metres reach = view.catalogue.rigs.front().reach;
    const GeologyRules& geology = view.rules.geology;
    if (view.catalogue.rigs.back().reach <= reach || geology.depth.high <= reach || geology.gaussians_per_km2 == 0 ||
        view.company.any_well([](const Well& well) { return well.plot.tier > 0; })) {
        return {};
    }
    return {
        tr("The large fields lie deeper than {0}. Find one, and save for a rig that reaches it.", local_metres(reach))};
}

bool has_glut(const CompanyView& view) {
    constexpr Seconds long_hoard = 150;
    constexpr Barrels small_store = 1000;
    return view.company.oil.stored.barrels() > std::max(small_store, long_hoard * view.company.net_production());
}

Hint bell_hint(const CompanyView& view) {
    constexpr Seconds time_to_sell_up = 150;
    constexpr Barrels worth_a_hint = 1000;
    if (!view.briefing.season || !view.bell || to_seconds(*view.bell - view.tick) > time_to_sell_up ||
        view.company.oil.stored.barrels() < worth_a_hint) {
        return {};
    }
    return {tr("Oil that is left at the bell is sold all at once, at a poor price. Sell it now, a little at a time.")};
}

/// A season rewards every rig that can still repay itself, and idle cash earns nothing.
Hint growth_hint(const CompanyView& view) {
    constexpr Seconds time_to_repay = 90;
    constexpr double idle_rigs = 3;
    if (!view.briefing.season || !view.bell || to_seconds(*view.bell - view.tick) < time_to_repay ||
        view.company.cash.dollars() < idle_rigs * view.catalogue.rigs.front().cost) {
        return {};
    }
    if (has_glut(view)) {
        return {tr("You pump more than you sell, so more rigs will not help. The price recovers after each sale: sell "
                   "more often.")};
    }
    if (Hint seep = seep_hint(view, view.seeps,
                              tr("Each black dot on the small map is a seep. Click one to go there, and drill it."));
        !seep.text.empty()) {
        return seep;
    }
    return {view.offers(Toolkit::radar)
                ? tr("Idle cash earns nothing. Add rigs to a field with much oil left, or scan for another.")
                : tr("Idle cash earns nothing. Add rigs to a field with much oil left.")};
}

Hint dam_hint(const CompanyView& view, const Well& gusher) {
    constexpr Metres downstream = 110;
    const Place across = along_path(way_downhill(view.terrain, gusher.plot.ground.place()), downstream);
    return hint_for(view,
                    {command::Reshape{command::Work::berm, {across}},
                     tr("Oil in a lake or the town is fined. Choose Dig, and drag a dam in a U across the arrows."),
                     tr("Oil in a lake or the town is fined. A dam across its way costs from {0}.")},
                    "Dig");
}

} // namespace

Hint spill_hint(const CompanyView& view) {
    const Company& company = view.company;
    for (const Well& well : company.wells) {
        if (well.gusher && !well.gusher->burns) {
            return dam_hint(view, well);
        }
    }
    for (const Tank& tank : company.tanks) {
        if (tank.is_sump && tank.stock > Oil{} && is_cut_off(view, tank)) {
            return connecting(view, tank.id);
        }
    }
    const std::optional<Place> pool = std::ranges::none_of(company.tanks, &Tank::is_sump) && view.earth.fires.empty()
                                          ? deepest_pool(view)
                                          : std::nullopt;
    if (const std::optional<Place> site =
            pool ? free_site_near(view, *pool, 0.8 * view.earth_rules().blowouts.sump_reach) : std::nullopt) {
        return hint_for(view,
                        {command::BuildSump{site->x, site->z},
                         tr("Pooled oil can be sold. Choose Dig, then Pump, and build one beside the pool."),
                         tr("Pooled oil can be sold. Save up {0} for a pump.")},
                        "Dig");
    }
    return {};
}

Hint next_hint(const CompanyView& view, const Knacks& known) {
    struct Adviser {
        Hint (*find)(const CompanyView&);
        /// It falls silent once the player has all of these.
        std::vector<Knack> teaches;
    };
    static const std::array<Adviser, 14> advisers{{{debt_hint},
                                                   {control_hint},
                                                   {spill_hint},
                                                   {bell_hint},
                                                   {haulage_hint, {Knack::connecting}},
                                                   {standstill_hint},
                                                   {start_hint, {Knack::drilling, Knack::selling}},
                                                   {radar_hint, {Knack::scanning}},
                                                   {energy_hint, {Knack::energy}},
                                                   {probe_hint, {Knack::probing}},
                                                   {first_core_hint, {Knack::probing}},
                                                   {lease_hint, {Knack::leasing}},
                                                   {depth_hint, {Knack::deep_rigs}},
                                                   {growth_hint, {Knack::growing}}}};
    // Whoever has come this far without a gesture has chosen to do without it.
    constexpr std::size_t wells_of_a_beginner = 3;
    const bool is_beginner =
        view.company.wells.size() <= wells_of_a_beginner && (!view.briefing.season || view.briefing.tutorial);
    const std::string camera = is_beginner ? camera_lesson(known) : "";
    for (const Adviser& adviser : advisers) {
        const bool is_learnt = !adviser.teaches.empty() &&
                               std::ranges::all_of(adviser.teaches, [&](Knack knack) { return known.contains(knack); });
        if (const Hint hint = is_learnt ? Hint{} : adviser.find(view); !hint.text.empty()) {
            // The wait for the first strike is the time to learn the view.
            const bool is_waiting =
                adviser.find == start_hint && view.company.oil.extracted == Oil{} && !hint.suggestion;
            return is_waiting && !camera.empty() ? Hint{camera} : hint;
        }
    }
    return {camera};
}

Hint next_hint(const CompanyView& view) {
    return next_hint(view, {Knack::pan, Knack::zoom, Knack::orbit});
}

} // namespace wildcatter::present
