#include "present/goals/measures.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <cmath>

namespace wildcatter::present {

namespace {

constexpr std::array<Measure, names_of(Condition::Kind{}).size()> measures{{
    {Condition::Kind::lifted, tr_later("Oil pumped"),
     tr_later("All that its wells have brought up. One barrel is its first oil."), Unit::barrels, 1},
    {Condition::Kind::barrels, tr_later("Oil sold"), tr_later("All that the company has sold."), Unit::barrels, 5000},
    {Condition::Kind::time, tr_later("Time played"), tr_later("To survive until a time, ask for at least that much."),
     Unit::time, 600},
    {Condition::Kind::cash, tr_later("Cash"), tr_later("The money in hand at this moment."), Unit::dollars, 10000},
    {Condition::Kind::debt, tr_later("Debt"), tr_later("What is owed to the bank."), Unit::dollars, 1000},
    {Condition::Kind::worth, tr_later("Net worth"), tr_later("Cash, oil and equipment, less debt."), Unit::dollars,
     20000},
    {Condition::Kind::wells, tr_later("Working wells"), tr_later("Wells that have struck oil."), Unit::count, 3},
    {Condition::Kind::field_gone, tr_later("Share of a field gone"),
     tr_later("Of the emptiest field that the company has a well on."), Unit::percent, 50},
    {Condition::Kind::price, tr_later("Average price got"), tr_later("Over all the oil that it has sold."), Unit::price,
     6},
    {Condition::Kind::buyer_price, tr_later("A buyer's price"), tr_later("What one buyer pays at this moment."),
     Unit::price, 7},
    {Condition::Kind::bought, tr_later("Oil sold to a buyer"), tr_later("By all the companies together."),
     Unit::barrels, 5000},
    {Condition::Kind::contract, tr_later("Contracts met"), tr_later("Supply contracts delivered in full and in time."),
     Unit::count, 2},
    {Condition::Kind::spilled, tr_later("Oil spilled"), tr_later("Its oil that lies on the ground at this moment."),
     Unit::barrels, 100},
    {Condition::Kind::fines, tr_later("Fines paid"), tr_later("For oil that has reached water or the town."),
     Unit::dollars, 1000},
    {Condition::Kind::takeovers, tr_later("Rivals taken over"), tr_later("This needs rivals and a closing bell."),
     Unit::count, 1},
    {Condition::Kind::leases, tr_later("Parcels held"), tr_later("Leases of land, in a game with rivals."), Unit::count,
     3},
    {Condition::Kind::event, tr_later("An event or answer"),
     tr_later("Whether a telegram has come, or an answer has been given."), Unit::count, 1},
    {Condition::Kind::flow, tr_later("Best flow"), tr_later("From all its wells at once, at its best moment so far."),
     Unit::flow, 30},
    {Condition::Kind::depth, tr_later("Deepest oil struck"),
     tr_later("The deepest field that a well of its has pumped."), Unit::metres, 700},
    {Condition::Kind::hidden, tr_later("Hidden fields tapped"), tr_later("Fields that lie too deep to leave a seep."),
     Unit::count, 2},
    {Condition::Kind::drain, tr_later("Fields drained"), tr_later("Fields that have lost four fifths of their oil."),
     Unit::count, 1},
    {Condition::Kind::slant, tr_later("Oil from slanted wells"),
     tr_later("All that its slanted wells have brought up."), Unit::barrels, 5000},
    {Condition::Kind::tame, tr_later("Blowouts prevented"),
     tr_later("Wells that struck a field too strong for their rig, and held."), Unit::count, 2},
    {Condition::Kind::few_holes, tr_later("At most so many holes"),
     tr_later("It fails for good once more have been drilled. Probes count."), Unit::count, 10},
    {Condition::Kind::no_spill, tr_later("Oil sold with no blowout"), tr_later("One blowout spoils it for good."),
     Unit::barrels, 5000},
    {Condition::Kind::outpump, tr_later("Oil sold, more than rivals"),
     tr_later("It must also be more than any rival has sold."), Unit::barrels, 5000},
}};
static_assert(measures.back().name != nullptr, "every kind has its words");

} // namespace

std::span<const Measure> all_measures() {
    return measures;
}

const Measure& measure_of(Condition::Kind kind) {
    return *std::ranges::find(measures, kind, &Measure::kind);
}

std::string format_in(Unit unit, double value) {
    // A draft may hold any number at all.
    value = std::clamp(value, -1e13, 1e13);
    switch (unit) {
    case Unit::count:
    case Unit::megapascals: break;
    case Unit::barrels: return in_barrels_briefly(value);
    case Unit::dollars: return local_money(Money::from(value));
    case Unit::price: return local_price(value);
    case Unit::metres: return local_metres(value);
    case Unit::flow: return format_rate(value);
    case Unit::time: return format_duration(std::clamp(value, 0.0, max_game_seconds));
    case Unit::percent: return local_count(std::floor(value)) + "%";
    }
    return local_count(std::floor(value));
}

} // namespace wildcatter::present
