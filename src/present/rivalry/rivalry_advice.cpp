#include "wildcatter/present/rivalry/rivalry_advice.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/contracts/contract_advice.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/rules/goals/ending.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

std::string who(const CompanyView& view, CompanyId company) {
    return company == view.self ? tr("You") : view.rivals.name(company);
}

std::string character_of(const Rival& rival) {
    constexpr std::array labels{tr_later("Cautious"), tr_later("Gambler"), tr_later("Copycat")};
    constexpr std::array skills{tr_later("novice"), tr_later("able"), tr_later("expert")};
    return tr("{0}, {1}", tr(labels.at(static_cast<std::size_t>(rival.temperament))),
              tr(skills.at(static_cast<std::size_t>(rival.skill.value_or(Skill::hard)))));
}

std::string tell(const CompanyView& view, const Deed& deed) {
    const std::string by = deed.by ? who(view, *deed.by) : tr("The land office");
    const std::string other = deed.other == view.self ? tr("you") : view.rivals.name(deed.other);
    const std::string parcel = plat_of(view).name(plat_of(view).parcel_at(deed.place));
    const std::string price = local_money(Money::from(deed.amount));
    switch (deed.kind) {
    case Deed::Kind::struck: return tr("{0} struck oil at {1} in {2}", by, local_metres(deed.amount), parcel);
    case Deed::Kind::dry: return tr("{0} drilled a dry hole in {1}", by, parcel);
    case Deed::Kind::blowout: return tr("{0} had a blowout in {1}", by, parcel);
    case Deed::Kind::auction: return tr("{0} put {1} up for auction", by, parcel);
    case Deed::Kind::leased: return tr("{0} leased {1} for {2}", by, parcel, price);
    case Deed::Kind::bought_well: return tr("{0} bought a well in {1} from {2} for {3}", by, parcel, other, price);
    case Deed::Kind::bought_lease: return tr("{0} bought {1} from {2} for {3}", by, parcel, other, price);
    case Deed::Kind::quota_agreed: return tr("{0} agreed a quota of {1} with {2}", by, format_rate(deed.amount), other);
    case Deed::Kind::quota_broken: return tr("{0} broke a quota with {1}", by, other);
    case Deed::Kind::bought_shares:
    case Deed::Kind::sold_shares:
    case Deed::Kind::takeover_begun:
    case Deed::Kind::takeover_foiled:
    case Deed::Kind::taken_over: return tell_share_news(view, deed);
    case Deed::Kind::contract_offered:
    case Deed::Kind::contract_won:
    case Deed::Kind::contract_met:
    case Deed::Kind::contract_broken: return tell_contract_news(view, deed);
    case Deed::Kind::bankrupt: break;
    }
    return tr("{0} went bankrupt. Its land is for lease again", by);
}

bool concerns_player(const CompanyView& view, const Deed& deed) {
    switch (deed.kind) {
    case Deed::Kind::struck:
    case Deed::Kind::blowout:
        return deed.by != view.self && std::ranges::any_of(view.company.wells, [&](const Well& well) {
                   return distance(well.strike(), deed.place) < 300;
               });
    case Deed::Kind::dry:
    case Deed::Kind::auction:
    case Deed::Kind::contract_offered: return false;
    case Deed::Kind::leased:
    case Deed::Kind::takeover_begun:
    case Deed::Kind::takeover_foiled:
    case Deed::Kind::taken_over:
    case Deed::Kind::contract_won:
    case Deed::Kind::bankrupt: return true;
    case Deed::Kind::bought_shares:
        // It may be racing the player for the last blocks.
        return deed.by == view.self || deed.other == view.self ||
               blocks_held(view, view.self, deed.other) >= majority / 2;
    default: return deed.by == view.self || deed.other == view.self;
    }
}

std::string tell(const CompanyView& view, const Offer& offer) {
    const std::string& name = view.rivals.name(offer.other_than(view.self));
    const std::string price = local_money(Money::from(offer.amount));
    if (offer.deal == Deal::quota) {
        const std::string rate = format_rate(offer.amount);
        const std::string well = site_name(view, offer.well_of(view.self));
        return sentences({offer.is_countered ? tr("{0} wants {1} each from the field of {2}.", name, rate, well)
                                             : tr("{0} proposes {1} each from the field of {2}.", name, rate, well),
                          view.bell && view.rules.match ? tr("The county pays a bounty for it.") : ""});
    }
    if (offer.amount == 0 && !offer.is_countered) {
        return offer.deal == Deal::lease
                   ? tr("{0} asks your price for parcel {1} and its wells.", name, plat_of(view).name(offer.parcel))
                   : tr("{0} asks your price for your {1}.", name, site_name(view, offer.well));
    }
    if (offer.deal == Deal::lease) {
        const std::string parcel = plat_of(view).name(offer.parcel);
        return offer.is_countered ? tr("{0} asks {1} for parcel {2} and its wells.", name, price, parcel)
                                  : tr("{0} offers {1} for your parcel {2} and its wells.", name, price, parcel);
    }
    const std::string well = site_name(view, offer.well);
    return offer.is_countered ? tr("{0} asks {1} for {2}.", name, price, well)
                              : tr("{0} offers {1} for your {2}.", name, price, well);
}

Diagnosis diagnose_sharing(const CompanyView& view, const Well& well) {
    if (const Offer* quota = quota_on(view, well)) {
        const std::string& partner = view.rivals.name(quota->other_than(view.self));
        if (well.state == WellState::on_quota && view.bell && view.rules.match) {
            return {tr("Held to a quota"),
                    tr("You and {0} each lift at most {1} here. The county pays this well {2} a minute for it.",
                       partner, format_rate(quota->amount),
                       local_money(Money::from(60 * quota_bounty(view, *view.rules.match, well))))};
        }
        return {well.state == WellState::on_quota ? tr("Held to a quota") : tr("Within its quota"),
                tr("You and {0} each lift at most {1} here. Others now take {2}.", partner, format_rate(quota->amount),
                   format_rate(well.drained_by_others))};
    }
    const std::optional<Rivals::Sighting> drainer = likely_drainer(view, well);
    return {tr("Others drain your field"),
            sentences({tr("The gauge falls by {0} more than you lift.", format_rate(well.drained_by_others)),
                       drainer ? tr("It is most likely {0}.", view.rivals.name(drainer->owner))
                               : tr("No rival's well is near.")}),
            Tone::warning, true};
}

std::vector<CompanyId> ranking(const CompanyView& view) {
    return companies_by_rank(view);
}

} // namespace wildcatter::present
