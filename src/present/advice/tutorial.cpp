#include "wildcatter/present/advice/tutorial.hpp"

#include "present/advice/remedies.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/present/advice/knacks.hpp"
#include "wildcatter/present/market/unsold.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/quote.hpp"
#include "wildcatter/rules/wells/flow.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::present {

namespace {

/// How far from the middle of the hidden field a line, a probe or a rig still finds it.
constexpr Metres near_enough = 70;
constexpr Metres on_the_spot = 24;

Instruction leading_to(Command command, Instruction instruction) {
    instruction.command = std::move(command);
    return instruction;
}

class Tutor {
public:
    Tutor(const CompanyView& view, const Desk& desk)
        : view_(view), company_(view.company), desk_(desk), line_(view.briefing.tutorial->line),
          echo_{(line_.front() + line_.back()) * 0.5, view.briefing.tutorial->depth} {}

    Instruction next() const {
        for (const auto step : steps()) {
            if (std::optional<Instruction> instruction = (this->*step)()) {
                return *instruction;
            }
        }
        return keep_selling(Lesson::finish, tr("You know the trade. Sell oil until the goal is met."));
    }

private:
    using Step = std::optional<Instruction>;

    /// A career spreads the lessons over the season without radar and the one with it.
    std::vector<Step (Tutor::*)() const> steps() const {
        if (!view_.briefing.season) {
            return {&Tutor::wheel,        &Tutor::first_well, &Tutor::haulage,    &Tutor::first_sale,
                    &Tutor::hidden_field, &Tutor::energy,     &Tutor::out_of_oil, &Tutor::standing_order};
        }
        if (view_.offers(Toolkit::radar)) {
            return {&Tutor::first_well, &Tutor::hidden_field};
        }
        return {&Tutor::first_well, &Tutor::first_sale, &Tutor::more_wells, &Tutor::standing_order,
                &Tutor::first_energy};
    }

    Tool tool() const { return desk_.tools.tool(); }
    bool has_oil_to_sell() const { return wildcatter::has_oil_to_sell(view_); }

    /// Whether it gives oil, or still could.
    bool is_alive(const Well& well) const {
        return well.is_producer() ? well.state != WellState::depleted && best_net(view_, well) >= trickle
                                  : well.state != WellState::dry;
    }

    bool has_living_well() const {
        return company_.any_well([&](const Well& well) { return is_alive(well); });
    }
    bool is_hidden(const Layer& layer) const { return layer.entry > view_.rules.geology.seep_depth; }

    Instruction keep_selling(Lesson lesson, std::string text) const {
        if (!has_oil_to_sell()) {
            return waiting(lesson, text);
        }
        const std::size_t buyer = saleable(view_, desk_.buyer) >= Oil::from(1) ? desk_.buyer : fullest_buyer(view_);
        const MarketRules& market = view_.rules.markets[buyer];
        return leading_to(
            command::Sell{saleable(view_, buyer).barrels(), market.id},
            buyer == desk_.buyer
                ? Instruction{lesson, std::move(text), "Sell"}
                : Instruction{lesson, tr("Your oil is at {0}. Choose its tab.", tr(market.name)), market.name});
    }

    Instruction waiting(Lesson lesson, const std::string& text) const {
        if (desk_.clock.paused) {
            return {lesson, tr("The game is paused. Start the clock."), "Normal speed"};
        }
        return {lesson, sentences({text, camera_lesson(desk_.knacks)})};
    }

    /// Unless the company cannot pay for it yet.
    Instruction buying(const Command& purchase, Instruction instruction) const {
        if (!quote(view_, purchase).lacks_only_cash) {
            return leading_to(purchase, std::move(instruction));
        }
        return keep_selling(instruction.lesson, has_oil_to_sell() ? tr("You need more cash. Sell your oil.")
                                                                  : tr("You need more cash. Some is on its way."));
    }

    /// The backer pays for no more than this, so anything dearer may never be afforded.
    bool is_within_backing(const Command& purchase) const {
        const Quote quoted = quote(view_, purchase);
        return quoted.allowed() ||
               (quoted.lacks_only_cash && quoted.cost.dollars() <= view_.briefing.tutorial->backing);
    }

    Instruction clearing_away(const Well& well, Lesson lesson, const std::string& why) const {
        return leading_to(command::Demolish{well.id}, inspecting(well, sentences({why, tr("Click on it.")}),
                                                                 {lesson, sentences({why, tr("Demolish it.")}),
                                                                  well.plot.started ? "Demolish" : "Undo"}));
    }

    Step wheel() const {
        const Lesson lesson = company_.oil.sold == Oil{} ? Lesson::road : Lesson::field;
        return view_.wheel()
                   ? Step(leading_to(command::LeaveWheel{},
                                     {lesson, tr("Your driver can haul the oil. Get out when you like."), "Get out"}))
                   : std::nullopt;
    }

    /// Leads to a site's inspector first.
    template <class Site>
    Instruction inspecting(const Site& site, std::string why, const Instruction& then) const {
        if (tool() != Tool::none) {
            return {then.lesson, tr("Put the tool down."), "Cancel"};
        }
        return desk_.selected == site.id ? then
                                         : Instruction{then.lesson, std::move(why), "", site.plot.ground.place()};
    }

    Step drill_a_seep(const char* opening) const {
        std::vector<Place> seeps = view_.seeps;
        if (view_.briefing.season) {
            // One that is in sight comes before one that the camera must fly to.
            const Place focus = to_place(desk_.camera.camera({1, 1}).orbit().focus);
            std::ranges::stable_sort(seeps, {}, [&](Place seep) { return distance(seep, focus); });
        }
        for (const Place seep : seeps) {
            if (const std::optional<Place> site =
                    is_untapped(view_, seep) ? rig_site_near(view_, seep, on_the_spot) : std::nullopt) {
                return buying(command::Drill{view_.catalogue.rigs.front().id, site->x, site->z},
                              tool() == Tool::rig ? Instruction{Lesson::seep, tr("Click on the seep."), "", site}
                                                  : Instruction{Lesson::seep, opening, "Rig"});
            }
        }
        return std::nullopt;
    }

    Step more_wells() const {
        constexpr std::size_t enough_to_know_how = 3;
        return company_.wells.size() < enough_to_know_how
                   ? drill_a_seep(company_.wells.size() + 1 < enough_to_know_how
                                      ? tr("More rigs, more oil. Choose Rig, for another seep.")
                                      : tr("One more, and you know how. Choose Rig again."))
                   : std::nullopt;
    }

    Step standing_order() const {
        if (!company_.orders.empty() || desk_.knacks.contains(Knack::orders)) {
            return std::nullopt;
        }
        const Lesson lesson = view_.briefing.season ? Lesson::sale : Lesson::energy;
        return leading_to(
            command::PlaceOrder{advised_order_price(view_, desk_.buyer), 0, view_.rules.markets[desk_.buyer].id},
            desk_.sheet == Sheet::orders
                ? Instruction{lesson, tr("Press Place order. It sells whenever the price is above yours."),
                              "Place order"}
                : Instruction{lesson, tr("You need not press Sell all day. Open Orders."), "Orders"});
    }

    /// Once, and with no waiting for it. The hints take over from there.
    Step first_energy() const {
        const Step step = has_learnt_energy() ? std::nullopt : energy();
        return step && step->command && std::holds_alternative<command::SetEnergy>(*step->command) ? step
                                                                                                   : std::nullopt;
    }

    bool has_learnt_energy() const {
        return company_.oil.burned > Oil{} ||
               company_.any_well([](const Well& well) { return well.manual_energy > 0; });
    }

    Step first_well() const {
        if (has_living_well()) {
            return std::nullopt;
        }
        const char* opening = company_.wells.empty()
                                  ? tr("Black seeps mark shallow oil. Choose Rig.")
                                  : tr("You have no well that gives oil. Choose Rig, and try a seep.");
        const bool is_second_season = view_.briefing.season && view_.offers(Toolkit::radar) && company_.wells.empty();
        if (Step drilling = drill_a_seep(
                is_second_season ? tr("First get some oil flowing, to pay for the radar. Choose Rig.") : opening)) {
            return drilling;
        }
        for (const Well& well : company_.wells) {
            if (well.state == WellState::dry) {
                return clearing_away(well, Lesson::seep, tr("{0} is a dry hole.", site_name(view_, well.id)));
            }
        }
        return std::nullopt;
    }

    Step haulage() const {
        const Lesson lesson = company_.oil.sold == Oil{} ? Lesson::road : Lesson::field;
        for (const Well& well : company_.wells) {
            if (well.is_producer() && !well.open) {
                return leading_to(command::SetValve{well.id, true},
                                  inspecting(well, tr("{0} is stopped. Click on it.", site_name(view_, well.id)),
                                             {lesson, tr("Start it again."), "Valve"}));
            }
            if (well.is_producer() && (is_alive(well) || well.stock >= Oil::from(1)) && is_cut_off(view_, well)) {
                if (!is_within_backing(command::Connect{well.id})) {
                    return clearing_away(well, lesson, tr("No road that you can afford reaches this rig."));
                }
                return buying(command::Connect{well.id},
                              inspecting(well, tr("Oil! It needs a road to town. Click on the rig."),
                                         {lesson, tr("Oil! Connect the rig to the town by road."), "Connect by road"}));
            }
        }
        if (view_.rules.haulage && count_trucks(view_) == 0) {
            const TruckType& truck = view_.catalogue.trucks.front();
            return buying(command::BuyTruck{truck.id}, {lesson, tr("You have no truck. Buy one."),
                                                        desk_.sheet == Sheet::trucks ? "Buy " + truck.name : "Trucks"});
        }
        return std::nullopt;
    }

    Step first_sale() const {
        if (company_.oil.sold > Oil{}) {
            return std::nullopt;
        }
        if (company_.oil.stored + company_.oil.in_transit == Oil{}) {
            const bool is_drilling =
                company_.any_well([&](const Well& well) { return !well.is_producer() && is_alive(well); });
            return is_drilling ? Step(waiting(Lesson::seep, tr("The bit is on its way down."))) : std::nullopt;
        }
        if (!view_.rules.haulage) {
            return keep_selling(Lesson::sale, tr("Oil! Press Sell, and watch the price dip."));
        }
        if (has_oil_to_sell()) {
            return keep_selling(Lesson::sale, tr("Your oil is in town. Sell it, and watch the price dip."));
        }
        return desk_.clock.speed == 0
                   ? Instruction{Lesson::sale, tr("Your tanker fetches the oil. Speed up time if you like."), "Fast"}
                   : waiting(Lesson::sale, tr("Your tanker is taking the oil to town."));
    }

    Step hidden_field() const {
        for (const Well& well : company_.wells) {
            if (well.layer && is_hidden(*well.layer)) {
                return std::nullopt;
            }
            if (!well.layer && is_alive(well) && distance(well.plot.ground.place(), echo_.place) < 2 * near_enough) {
                return keep_selling(Lesson::field, has_oil_to_sell()
                                                       ? tr("The bit is on its way. Sell your oil meanwhile.")
                                                       : tr("The bit is on its way to the hidden field."));
            }
        }
        for (const Probe& probe : company_.probes) {
            if (const auto layer = std::ranges::find_if(probe.layers, [&](const Layer& met) { return is_hidden(met); });
                layer != probe.layers.end()) {
                const std::optional<Place> site = rig_site_near(view_, probe.plot.ground.place(), near_enough);
                if (site && best_net(view_.catalogue.rigs.front(), natural_pressure(layer->pressure, layer->entry)) >=
                                trickle) {
                    return buying(command::Drill{view_.catalogue.rigs.front().id, site->x, site->z, layer->entry - 1},
                                  drill_beside(probe, *layer));
                }
                return std::nullopt;
            }
        }
        if (!std::ranges::all_of(company_.probes, &Probe::finished)) {
            return waiting(Lesson::probe, tr("The probe is on its way down."));
        }
        if (std::ranges::any_of(company_.scans, [&](const Scan& scan) { return shows_field(scan); })) {
            const Place site = free_site_near(view_, echo_.place, near_enough).value_or(echo_.place);
            return buying(command::SinkProbe{view_.catalogue.probes.front().id, site.x, site.z}, read_scan());
        }
        const char* why = company_.scans.empty() ? tr("Most oil leaves no seep. Choose Radar.")
                                                 : tr("That line missed the oil. Choose Radar again.");
        return buying(command::Survey{view_.catalogue.radars.front().id, line_},
                      tool() == Tool::radar
                          ? Instruction{Lesson::radar, tr("Drag from A to B, along the line."), "", {}, line_}
                          : Instruction{Lesson::radar, why, "Radar"});
    }

    bool shows_field(const Scan& scan) const { return closest_approach(scan.path, echo_.place).gap < near_enough; }

    Instruction read_scan() const {
        if (const std::optional<Aim>& aim = desk_.tools.aim();
            aim && distance(aim->place, echo_.place) < 2 * near_enough) {
            return tool() == Tool::probe
                       ? Instruction{Lesson::probe, tr("Sink the probe."), "Probe here"}
                       : Instruction{Lesson::probe, tr("Even good odds can be wrong. A cheap probe makes sure."),
                                     "Probe first"};
        }
        if (desk_.sheet != Sheet::scans) {
            return {Lesson::radar, tr("Open your scans."), "Scans"};
        }
        const Scan& shown = *desk_.scan_on_show(view_);
        if (!shows_field(shown)) {
            const bool is_earlier = std::ranges::any_of(
                company_.scans, [&](const Scan& scan) { return scan.id < shown.id && shows_field(scan); });
            return {Lesson::radar, tr("Another of your scans shows the oil."),
                    is_earlier ? "Earlier scan" : "Later scan"};
        }
        return {.lesson = Lesson::radar, .text = tr("Oil shows as a bright, flat patch. Click on it."), .echo = echo_};
    }

    Instruction drill_beside(const Probe& probe, const Layer& layer) const {
        if (const std::optional<Aim>& aim = desk_.tools.aim();
            tool() == Tool::rig && aim && distance(aim->place, probe.plot.ground.place()) < near_enough) {
            return {Lesson::field, tr("The rig is aimed at the oil. Build it."), "Drill here"};
        }
        return inspecting(probe, tr("The probe found oil. Click on it."),
                          {Lesson::field, tr("The probe found oil. Press Drill."),
                           fmt::format("Drill field {}", number_of(layer.field))});
    }

    Step energy() const {
        const bool is_learnt = has_learnt_energy();
        for (const Well& well : company_.wells) {
            // Once the lesson is learnt it comes back only for a well that has all but stopped.
            const bool is_due = is_learnt ? gain_from_energy(view_, well) > std::max(trickle, well.debit - well.energy)
                                          : advised_energy(view_, well) > 0.1;
            if (is_due && is_alive(well)) {
                return leading_to(
                    command::SetEnergy{well.id, advised_energy(view_, well)},
                    inspecting(well, tr("{0} could pump faster. Click on it.", site_name(view_, well.id)),
                               {Lesson::energy, tr("Burning a little oil lifts more. Press Best."), "Best"}));
            }
        }
        return is_learnt || !has_living_well()
                   ? std::nullopt
                   : Step(
                         keep_selling(Lesson::energy, tr("Sell when the price is high. Your wells will weaken soon.")));
    }

    Step out_of_oil() const {
        if (has_living_well() || company_.oil.stored + company_.oil.in_transit >= Oil::from(1)) {
            return std::nullopt;
        }
        return Instruction{Lesson::finish, tr("The oil here has run out. Open the menu and choose Restart."), "Menu"};
    }

    const CompanyView& view_;
    const Company& company_;
    const Desk& desk_;
    const std::vector<Place>& line_;
    Aim echo_;
};

} // namespace

Instruction next_instruction(const CompanyView& view, const Desk& desk) {
    return Tutor(view, desk).next();
}

} // namespace wildcatter::present
