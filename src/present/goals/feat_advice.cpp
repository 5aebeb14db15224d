#include "wildcatter/present/goals/feat_advice.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/goals/feats.hpp"

namespace wildcatter::present {

namespace {

std::string format_standing(Feat::Kind kind, double value) {
    return kind == Feat::Kind::price ? format_price(value) : format_count(std::floor(value));
}

} // namespace

std::string title_of(const Feat& feat) {
    const auto count = static_cast<std::size_t>(std::ceil(feat.target));
    switch (feat.kind) {
    case Feat::Kind::barrels: break;
    case Feat::Kind::price: return tr("Average {0} a barrel", format_price(feat.target));
    case Feat::Kind::contract: return tr_n("Meet {0} contract", "Meet {0} contracts", count);
    case Feat::Kind::no_spill: return tr("Sell {0}, no spill", in_barrels(feat.target));
    case Feat::Kind::outpump: return tr("Outsell your neighbour");
    case Feat::Kind::tame: return tr_n("Prevent {0} blowout", "Prevent {0} blowouts", count);
    case Feat::Kind::few_holes: return tr_n("Sink only {0} hole", "Sink at most {0} holes", count);
    case Feat::Kind::hidden: return tr_n("Tap {0} hidden field", "Tap {0} hidden fields", count);
    case Feat::Kind::depth: return tr("Strike oil below {0}", format_metres(feat.target));
    case Feat::Kind::flow: return tr("Pump {0} a second", in_barrels(feat.target));
    case Feat::Kind::drain: return tr_n("Drain {0} field", "Drain {0} fields", count);
    case Feat::Kind::slant: return tr("Slant out {0}", in_barrels(feat.target));
    }
    return tr("Sell {0}", in_barrels(feat.target));
}

std::string what_counts(Feat::Kind kind) {
    switch (kind) {
    case Feat::Kind::barrels: break;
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
    }
    return "";
}

std::string explain(const Feat& feat) {
    return sentences({feat.barrels > 0 ? tr("{0}, and sell {1}.", title_of(feat), in_barrels(feat.barrels))
                                       : tr("{0}.", title_of(feat)),
                      what_counts(feat.kind)});
}

std::vector<Demand> demands_of(const CompanyView& view, const Feat& feat) {
    const FeatStanding standing = standing_in(view, {feat.kind, feat.target});
    const bool is_limit = feat.kind == Feat::Kind::few_holes;
    std::vector<Demand> demands{{title_of(feat),
                                 standing.is_lost ? tr("Lost") : format_standing(feat.kind, standing.value),
                                 is_limit ? standing.value / feat.target : standing.share, is_limit}};
    if (feat.kind == Feat::Kind::outpump && view.rivals.count() > 1) {
        const Barrels lead = standing.value - most_sold_by_others(view);
        demands.front().standing = (lead > 0 ? "+" : "") + format_count(std::trunc(lead));
    }
    if (const Barrels sold = view.company.oil.sold.barrels(); feat.barrels > 0) {
        demands.push_back(
            {tr("Sell {0}", in_barrels(feat.barrels)), format_count(std::floor(sold)), sold / feat.barrels});
    }
    return demands;
}

} // namespace wildcatter::present
