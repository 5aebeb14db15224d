#include "wildcatter/present/goals/feat_advice.hpp"

#include "present/goals/measures.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/goals/feats.hpp"

namespace wildcatter::present {

namespace {

std::string format_standing(Feat::Kind kind, double value) {
    const Unit unit = measure_of(kind).unit;
    const bool needs_unit = unit == Unit::price || unit == Unit::dollars || unit == Unit::time || unit == Unit::percent;
    return kind == Feat::Kind::event ? "" : format_in(needs_unit ? unit : Unit::count, value);
}

std::string name_of_buyer(const std::string& id, std::span<const MarketRules> buyers) {
    const MarketRules* buyer = id.empty() && !buyers.empty() ? buyers.data() : find_id(buyers, id);
    return buyer != nullptr ? tr(buyer->name) : id;
}

std::string title_of_limit(const Feat& feat, std::span<const MarketRules> buyers) {
    if (feat.kind == Feat::Kind::debt && *feat.below <= 1) {
        return tr("Be free of debt");
    }
    return feat.kind == Feat::Kind::spilled && *feat.below <= 1 ? tr("No oil on the ground")
                                                                : state_condition(feat, buyers);
}

} // namespace

std::string state_condition(const Condition& condition, std::span<const MarketRules> buyers) {
    if (condition.kind == Condition::Kind::event) {
        return condition.below ? tr("Not after \"{0}\"", condition.of) : tr("After \"{0}\"", condition.of);
    }
    const Measure& measure = measure_of(condition.kind);
    std::string name = tr(measure.name);
    if (const std::string buyer = name_of_buyer(condition.of, buyers); condition.is_about_a_buyer() && !buyer.empty()) {
        name = condition.kind == Condition::Kind::bought ? tr("Sold at {0}", buyer) : tr("Price at {0}", buyer);
    }
    return condition.below ? tr("{0}: under {1}", name, format_in(measure.unit, *condition.below))
                           : tr("{0}: at least {1}", name, format_in(measure.unit, condition.target));
}

std::string title_of(const Feat& feat, std::span<const MarketRules> buyers) {
    if (!feat.text.empty() || feat.below) {
        return feat.text.empty() ? title_of_limit(feat, buyers) : tr(feat.text);
    }
    const auto count = static_cast<std::size_t>(std::ceil(std::clamp(feat.target, 0.0, 1e9)));
    switch (feat.kind) {
    case Feat::Kind::barrels: break;
    case Feat::Kind::price: return tr("Average {0} a barrel", local_price(feat.target));
    case Feat::Kind::contract: return tr_n("Meet {0} contract", "Meet {0} contracts", count);
    case Feat::Kind::no_spill: return tr("Sell {0}, no spill", in_barrels(feat.target));
    case Feat::Kind::outpump: return tr("Outsell your neighbour");
    case Feat::Kind::tame: return tr_n("Prevent {0} blowout", "Prevent {0} blowouts", count);
    case Feat::Kind::few_holes: return tr_n("Sink only {0} hole", "Sink at most {0} holes", count);
    case Feat::Kind::hidden: return tr_n("Tap {0} hidden field", "Tap {0} hidden fields", count);
    case Feat::Kind::depth: return tr("Strike oil below {0}", local_metres(feat.target));
    case Feat::Kind::flow: return tr("Pump {0} a second", in_barrels(feat.target));
    case Feat::Kind::drain: return tr_n("Drain {0} field", "Drain {0} fields", count);
    case Feat::Kind::slant: return tr("Slant out {0}", in_barrels(feat.target));
    case Feat::Kind::time: return tr("Hold out until {0}", format_in(Unit::time, feat.target));
    case Feat::Kind::cash: return tr("Have {0} in cash", format_in(Unit::dollars, feat.target));
    case Feat::Kind::worth: return tr("Be worth {0}", format_in(Unit::dollars, feat.target));
    case Feat::Kind::wells: return tr_n("Run {0} well", "Run {0} wells", count);
    case Feat::Kind::takeovers: return tr_n("Take over {0} rival", "Take over {0} rivals", count);
    default: return state_condition(feat, buyers);
    }
    return tr("Sell {0}", in_barrels(feat.target));
}

std::string what_counts(Feat::Kind kind) {
    switch (kind) {
    case Feat::Kind::price: return tr("Every sale counts toward the average, so store oil while it is cheap.");
    case Feat::Kind::contract: return tr("Win it under Contracts, and deliver in time.");
    case Feat::Kind::no_spill: return tr("One blowout loses it, so fit safety valves.");
    case Feat::Kind::outpump: return tr("Sell more barrels than they do.");
    case Feat::Kind::tame: return tr("Strike a field too strong for the rig, with a safety valve on.");
    case Feat::Kind::few_holes: return tr("Probes count as holes.");
    case Feat::Kind::hidden: return tr("A hidden field has no seep. Find it by radar.");
    case Feat::Kind::depth: return tr("A well must pump from a field that deep.");
    case Feat::Kind::flow:
        return tr("That is from all your wells at once, less their fuel. Your best moment so far counts.");
    case Feat::Kind::drain: return tr("A field is drained once {0:.0f}% of its oil has gone.", 100 * drained_share);
    case Feat::Kind::slant: return tr("Only slanted wells count.");
    case Feat::Kind::takeovers:
        return tr("Buy most of a rival's blocks under Shares, and keep them until its time is up.");
    default: return "";
    }
}

std::string explain(const Feat& feat) {
    return sentences({feat.barrels > 0 ? tr("{0}, and sell {1}.", title_of(feat), in_barrels(feat.barrels))
                                       : tr("{0}.", title_of(feat)),
                      what_counts(feat.kind)});
}

std::vector<Demand> demands_of(const CompanyView& view, const Feat& feat) {
    const FeatStanding standing = standing_in(view, {feat.kind, feat.target, 0, feat.below, feat.of});
    const bool is_limit = feat.kind == Feat::Kind::few_holes;
    std::vector<Demand> demands{{title_of(feat, view.rules.markets),
                                 standing.is_lost ? tr("Lost") : format_standing(feat.kind, standing.value),
                                 is_limit ? standing.value / feat.target : standing.share, is_limit}};
    if (feat.kind == Feat::Kind::outpump && view.rivals.count() > 1) {
        const Barrels lead = standing.value - most_sold_by_others(view);
        demands.front().standing = (lead > 0 ? "+" : "") + in_barrels_briefly(std::trunc(lead));
        demands.front().is_limit = lead < 0;
    }
    if (const Barrels sold = view.company.oil.sold.barrels(); feat.barrels > 0) {
        demands.push_back(
            {tr("Sell {0}", in_barrels(feat.barrels)), local_count(std::floor(sold)), sold / feat.barrels});
    }
    return demands;
}

} // namespace wildcatter::present
