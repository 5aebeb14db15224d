#include "wildcatter/present/rivalry/rivalry_advice.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/core.h>

#include <numeric>

namespace wildcatter::present {

std::string who(const CompanyView& view, CompanyId company) {
    return company == view.self ? "You" : view.rivals.name(company);
}

std::string character_of(const Rival& rival) {
    constexpr std::array labels{"Cautious surveyor", "Gambler", "Drills next door"};
    return fmt::format("{}, {}", labels.at(static_cast<std::size_t>(rival.temperament)),
                       name_of(rival.skill.value_or(Skill::hard)));
}

std::string tell(const CompanyView& view, const Deed& deed) {
    const std::string by = deed.by ? who(view, *deed.by) : "The land office";
    const std::string other = deed.other == view.self ? "you" : view.rivals.name(deed.other);
    const std::string parcel = plat_of(view).name(plat_of(view).parcel_at(deed.place));
    const std::string price = format_money(Money::from(deed.amount));
    switch (deed.kind) {
    case Deed::Kind::struck: return fmt::format("{} struck oil at {} in {}", by, format_metres(deed.amount), parcel);
    case Deed::Kind::dry: return fmt::format("{} drilled a dry hole in {}", by, parcel);
    case Deed::Kind::blowout: return fmt::format("{} had a blowout in {}", by, parcel);
    case Deed::Kind::auction: return fmt::format("{} put {} up for auction", by, parcel);
    case Deed::Kind::leased: return fmt::format("{} leased {} for {}", by, parcel, price);
    case Deed::Kind::bought_well: return fmt::format("{} bought a well in {} from {} for {}", by, parcel, other, price);
    case Deed::Kind::bought_lease: return fmt::format("{} bought {} from {} for {}", by, parcel, other, price);
    case Deed::Kind::quota_agreed:
        return fmt::format("{} agreed a quota of {} with {}", by, format_rate(deed.amount), other);
    case Deed::Kind::quota_broken: return fmt::format("{} broke a quota with {}", by, other);
    case Deed::Kind::bankrupt: break;
    }
    return by + " went bankrupt. Its land is for lease again";
}

bool concerns_player(const CompanyView& view, const Deed& deed) {
    switch (deed.kind) {
    case Deed::Kind::struck:
    case Deed::Kind::blowout:
        return deed.by != view.self && std::ranges::any_of(view.company.wells, [&](const Well& well) {
                   return distance(well.strike(), deed.place) < 300;
               });
    case Deed::Kind::dry:
    case Deed::Kind::auction: return false;
    case Deed::Kind::leased:
    case Deed::Kind::bankrupt: return true;
    default: return deed.by == view.self || deed.other == view.self;
    }
}

std::string tell(const CompanyView& view, const Offer& offer) {
    const std::string& name = view.rivals.name(offer.other_than(view.self));
    const std::string price = format_money(Money::from(offer.amount));
    if (offer.deal == Deal::quota) {
        return fmt::format("{} {} {} each from the field of {}.", name, offer.is_countered ? "wants" : "proposes",
                           format_rate(offer.amount), site_name(view, offer.well_of(view.self)));
    }
    const std::string what = offer.deal == Deal::well ? site_name(view, offer.well)
                                                      : "parcel " + plat_of(view).name(offer.parcel) + " and its wells";
    return offer.is_countered ? fmt::format("{} asks {} for {}.", name, price, what)
                              : fmt::format("{} offers {} for your {}.", name, price, what);
}

Diagnosis diagnose_sharing(const CompanyView& view, const Well& well) {
    if (const Offer* quota = quota_on(view, well)) {
        return {well.state == WellState::on_quota ? "Held to a quota" : "Within its quota",
                fmt::format("You and {} each lift at most {} here. Others now take {}.",
                            view.rivals.name(quota->other_than(view.self)), format_rate(quota->amount),
                            format_rate(well.drained_by_others))};
    }
    const std::optional<Rivals::Sighting> drainer = likely_drainer(view, well);
    return {"Someone drains your field",
            fmt::format("The gauge falls by {} more than you lift. {}", format_rate(well.drained_by_others),
                        drainer ? "It is most likely " + view.rivals.name(drainer->owner) + "."
                                : "No rival's well is near."),
            Tone::warning, true};
}

std::vector<CompanyId> ranking(const CompanyView& view) {
    std::vector<CompanyId> companies(view.rivals.count());
    std::iota(companies.begin(), companies.end(), 0);
    std::ranges::stable_sort(companies, std::greater{},
                             [&](CompanyId company) { return view.rivals.standing(company).worth; });
    return companies;
}

} // namespace wildcatter::present
