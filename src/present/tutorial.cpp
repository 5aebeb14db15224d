#include "wildcatter/present/tutorial.hpp"

#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/haulage.hpp"
#include "wildcatter/rules/quote.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::present {

namespace {

/// How far from the middle of the hidden field a line, a probe or a rig still finds it.
constexpr Metres near_enough = 70;

bool is_alive(const Well& well) {
    return well.state != WellState::dry && well.state != WellState::depleted;
}

class Tutor {
public:
    Tutor(const CompanyView& view, const Desk& desk)
        : view_(view), company_(view.company), desk_(desk), line_(view.briefing.tutorial->line),
          echo_{(line_.front() + line_.back()) * 0.5, view.briefing.tutorial->depth} {}

    Instruction next() const {
        for (const auto step :
             {&Tutor::first_well, &Tutor::haulage, &Tutor::first_sale, &Tutor::hidden_field, &Tutor::energy}) {
            if (std::optional<Instruction> instruction = (this->*step)()) {
                return *instruction;
            }
        }
        return keep_selling(Lesson::finish, "You know the trade. Sell oil until the goal is met.");
    }

private:
    using Step = std::optional<Instruction>;

    Tool tool() const { return desk_.tools.tool(); }
    bool has_oil_to_sell() const { return saleable(view_, 0) >= Oil::from(1); }
    bool is_hidden(const Layer& layer) const { return layer.entry > view_.rules.geology.seep_depth; }

    Instruction keep_selling(Lesson lesson, std::string text) const {
        if (desk_.buyer != 0) {
            return {lesson, "Your oil goes to the town. Choose its tab.", view_.rules.markets.front().name};
        }
        return {lesson, std::move(text), has_oil_to_sell() ? "Sell" : ""};
    }

    /// Unless the company cannot pay for it yet.
    Instruction buying(Dollars cost, Instruction instruction) const {
        if (company_.cash.dollars() >= cost) {
            return instruction;
        }
        return keep_selling(instruction.lesson, has_oil_to_sell() ? "You need more cash. Sell your oil."
                                                                  : "You need more cash. Some is on its way.");
    }

    /// Leads to a site's inspector first.
    template <class Site>
    Instruction inspecting(const Site& site, std::string why, const Instruction& then) const {
        if (tool() != Tool::none) {
            return {then.lesson, "Put the tool down.", "Cancel"};
        }
        return desk_.selected == site.id ? then
                                         : Instruction{then.lesson, std::move(why), "", site.plot.ground.place()};
    }

    Step first_well() const {
        const auto seep =
            std::ranges::find_if(view_.terrain.clearings, [&](Place place) { return is_untapped(view_, place); });
        if (std::ranges::any_of(company_.wells, is_alive) || seep == view_.terrain.clearings.end()) {
            return std::nullopt;
        }
        const char* opening = company_.wells.empty() ? "Black seeps mark shallow oil. Choose Rig."
                                                     : "That hole gives no oil. Choose Rig, and try a seep.";
        return buying(view_.catalogue.rigs.front().cost,
                      tool() == Tool::rig ? Instruction{Lesson::seep, "Click on the seep.", "", *seep}
                                          : Instruction{Lesson::seep, opening, "Rig"});
    }

    Step haulage() const {
        const Lesson lesson = company_.oil.sold == Oil{} ? Lesson::road : Lesson::field;
        for (const Well& well : company_.wells) {
            if (well.is_producer() && !well.open) {
                return inspecting(well, site_name(view_, well.id) + " is shut in. Click on it.",
                                  {lesson, "Open its valve.", "Valve"});
            }
            if (well.is_producer() && is_alive(well) && is_cut_off(view_, well)) {
                return buying(
                    std::min(quote(view_, command::Connect{well.id}).cost.dollars(), view_.briefing.tutorial->backing),
                    inspecting(well, "Oil! It needs a road to town. Click on the rig.",
                               {lesson, "Oil! Connect the rig to the town by road.", "Connect by road"}));
            }
        }
        if (view_.rules.haulage && count_trucks(view_) == 0) {
            const TruckType& truck = view_.catalogue.trucks.front();
            return buying(truck.cost, {lesson, "You have no truck. Buy one.",
                                       desk_.sheet == Sheet::trucks ? "Buy " + truck.name : "Trucks"});
        }
        return std::nullopt;
    }

    Step first_sale() const {
        if (company_.oil.sold > Oil{}) {
            return std::nullopt;
        }
        if (company_.oil.extracted == Oil{}) {
            return Instruction{Lesson::seep, "The bit is on its way down."};
        }
        if (has_oil_to_sell()) {
            return keep_selling(Lesson::sale, "Your oil is in town. Sell it, and watch the price dip.");
        }
        return desk_.clock.speed == 0
                   ? Instruction{Lesson::sale, "Your tanker fetches the oil. Speed up time if you like.", "Fast"}
                   : Instruction{Lesson::sale, "Your tanker is taking the oil to town."};
    }

    Step hidden_field() const {
        for (const Well& well : company_.wells) {
            if (well.layer && is_hidden(*well.layer)) {
                return std::nullopt;
            }
            if (!well.layer && is_alive(well) && distance(well.plot.ground.place(), echo_.place) < 2 * near_enough) {
                return keep_selling(Lesson::field, has_oil_to_sell() ? "The bit is on its way. Sell your oil meanwhile."
                                                                     : "The bit is on its way to the hidden field.");
            }
        }
        for (const Probe& probe : company_.probes) {
            if (const auto layer = std::ranges::find_if(probe.layers, [&](const Layer& met) { return is_hidden(met); });
                layer != probe.layers.end()) {
                return buying(view_.catalogue.rigs.front().cost, drill_beside(probe, *layer));
            }
        }
        if (!std::ranges::all_of(company_.probes, &Probe::finished)) {
            return Instruction{Lesson::probe, "The probe is on its way down."};
        }
        if (std::ranges::any_of(company_.scans, [&](const Scan& scan) { return shows_field(scan); })) {
            return buying(view_.catalogue.probes.front().cost, read_scan());
        }
        const char* why = company_.scans.empty() ? "Most oil leaves no seep. Choose Radar."
                                                 : "That line missed the oil. Choose Radar again.";
        return buying(view_.catalogue.radars.front().cost,
                      tool() == Tool::radar
                          ? Instruction{Lesson::radar, "Drag from A to B, along the line.", "", {}, line_}
                          : Instruction{Lesson::radar, why, "Radar"});
    }

    bool shows_field(const Scan& scan) const { return closest_approach(scan.path, echo_.place).gap < near_enough; }

    Instruction read_scan() const {
        if (const std::optional<Aim>& aim = desk_.tools.aim();
            aim && distance(aim->place, echo_.place) < 2 * near_enough) {
            return tool() == Tool::probe
                       ? Instruction{Lesson::probe, "Sink the probe.", "Probe here"}
                       : Instruction{Lesson::probe, "An echo can be a ghost. Probe it first.", "Probe first"};
        }
        if (desk_.sheet != Sheet::scans) {
            return {Lesson::radar, "Open your scans.", "Scans"};
        }
        const Scan& shown = *desk_.scan_on_show(view_);
        if (!shows_field(shown)) {
            const bool is_earlier = std::ranges::any_of(
                company_.scans, [&](const Scan& scan) { return scan.id < shown.id && shows_field(scan); });
            return {Lesson::radar, "Another of your scans shows the oil.", is_earlier ? "Earlier scan" : "Later scan"};
        }
        return {.lesson = Lesson::radar, .text = "Oil shows as a bright, flat lens. Click on it.", .echo = echo_};
    }

    Instruction drill_beside(const Probe& probe, const Layer& layer) const {
        if (const std::optional<Aim>& aim = desk_.tools.aim();
            tool() == Tool::rig && aim && distance(aim->place, probe.plot.ground.place()) < near_enough) {
            return {Lesson::field, "The rig is aimed at the oil. Build it.", "Drill here"};
        }
        return inspecting(probe, "The probe found oil. Click on it.",
                          {Lesson::field, "The probe found oil. Press Drill.",
                           fmt::format("Drill field {}", number_of(layer.field))});
    }

    Step energy() const {
        if (company_.oil.burned > Oil{} ||
            std::ranges::any_of(company_.wells, [](const Well& well) { return well.manual_energy > 0; })) {
            return std::nullopt;
        }
        for (const Well& well : company_.wells) {
            if (well.is_producer() && is_alive(well) &&
                best_energy(view_.type_of(well), natural_pressure(well)) > 0.1) {
                return inspecting(well, site_name(view_, well.id) + " slows as its pressure falls. Click on it.",
                                  {Lesson::energy, "Burning a little oil lifts more. Press Best.", "Best"});
            }
        }
        return keep_selling(Lesson::energy, "Sell when the price is high. Your wells will weaken soon.");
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
