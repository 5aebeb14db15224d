#include "present/advice/news.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/format.h>

namespace wildcatter::present {
namespace {

using Kind = Event::Kind;

Tone tone_of(const CompanyView& view, const Deed& deed) {
    const bool is_own_doing = deed.by == view.self;
    switch (deed.kind) {
    case Deed::Kind::contract_broken: return Tone::bad;
    case Deed::Kind::takeover_foiled: return is_own_doing ? Tone::warning : Tone::good;
    case Deed::Kind::takeover_begun:
    case Deed::Kind::bought_shares: return is_own_doing ? Tone::good : Tone::warning;
    default: return is_own_doing ? Tone::good : Tone::plain;
    }
}

Alert alert_for_deed(const CompanyView& view, const Event& event) {
    const Deed* deed = deed_of(view, event);
    if (deed == nullptr || !concerns_player(view, *deed)) {
        return {};
    }
    return {sentences({tell(view, *deed), remark_on(view, *deed)}, ". "), tone_of(view, *deed)};
}

Alert alert_for_bulletin(const CompanyView& view, std::size_t buyer) {
    const Bulletin& bulletin = view.markets[buyer].bulletins.back();
    const Tone tone = is_good_news(view, bulletin) ? Tone::good : Tone::warning;
    return {tell(view, buyer, bulletin), bulletin.kind == Bulletin::Kind::news ? tone : Tone::plain};
}

Alert alert_for_fine(const CompanyView& view, Matter matter) {
    return {tr("Oil is reaching the {0}: the fine is {1} a barrel", tr(name_of(matter)),
               local_price(view.earth_rules().materials[matter].fine.value_or(0))),
            Tone::bad};
}

} // namespace

const Deed* deed_of(const CompanyView& view, const Event& event) {
    const Deed* deed = nullptr;
    for (const Deed& told : view.county.deeds) {
        deed = told.kind == static_cast<Deed::Kind>(event.amount) && told.place == event.where.place() ? &told : deed;
    }
    return deed;
}

Alert alert_for(const CompanyView& view, const Event& event) {
    const std::string name = site_name(view, event.site);
    switch (event.kind) {
    case Kind::struck_oil: return {tr("{0} struck oil!", name), Tone::good, event.site};
    case Kind::dry_hole: return {tr("{0} is a dry hole", name), Tone::bad, event.site};
    case Kind::nothing_deeper: return {tr("{0} found nothing deeper", name), Tone::warning, event.site};
    case Kind::probe_finished:
        return event.amount > 0 ? Alert{tr("{0} found oil", name), Tone::good, event.site}
                                : Alert{tr("{0} found no oil", name), Tone::warning, event.site};
    case Kind::sold:
        return {
            tr("Sold {0} for {1}", in_barrels(std::max(1.0, event.amount)), local_money(Money::from(event.revenue))),
            Tone::good};
    case Kind::order_filled: return {tr("A standing order has begun to sell"), Tone::good};
    case Kind::well_declining: return {tr("{0} is declining", name), Tone::warning, event.site};
    case Kind::well_stalled: return {tr("{0} has too little pressure", name), Tone::bad, event.site};
    case Kind::well_depleted: return {tr("{0} has emptied its field", name), Tone::warning, event.site};
    case Kind::out_of_energy: return {tr("No oil or cash for fuel"), Tone::bad, event.site};
    case Kind::storage_full:
        return {view.offers(Toolkit::tank) ? tr("Storage is full: sell or build a tank")
                                           : tr("Storage is full: sell some oil"),
                Tone::bad};
    case Kind::milestone: return {tr("Milestone: {0} sold", in_barrels(event.amount)), Tone::good};
    case Kind::bulletin: return alert_for_bulletin(view, static_cast<std::size_t>(event.amount));
    case Kind::overdrawn: return {tr("You are past your credit limit"), Tone::bad};
    case Kind::awaiting_haulage: return {tr("{0} is full, and waiting for transport", name), Tone::warning, event.site};
    case Kind::oil_lost: return {tr("Oil lost: {0}", in_barrels(event.amount)), Tone::warning};
    case Kind::town_grew: return {tr("The town has grown on oil money. Expect more traffic."), Tone::good};
    case Kind::rush_delivered: return {tr("Rush delivered: {0}", local_money(Money::from(event.revenue))), Tone::good};
    case Kind::rush_missed: return {tr("The rush contract ran out of time"), Tone::bad};
    case Kind::blowout: return {tr("{0} has blown out!", name), Tone::bad, event.site};
    case Kind::capped: return {tr("{0} is under control", name), Tone::good, event.site};
    case Kind::caught_fire:
        return event.site == SiteId{} ? Alert{tr("Spilled oil is on fire"), Tone::bad}
                                      : Alert{tr("{0} is on fire!", name), Tone::bad, event.site};
    case Kind::snuffed: return {tr("The well's fire is out"), Tone::good};
    case Kind::fined:
        return alert_for_fine(view, static_cast<Matter>(event.amount));
        // The tutorial's banner takes the telegram's place.
    case Kind::telegram: return {view.briefing.tutorial ? tr(view.county.telegram) : "", Tone::good};
    case Kind::deed: return alert_for_deed(view, event);
    case Kind::being_drained: return {tr("Someone is draining the field of {0}", name), Tone::warning, event.site};
    case Kind::outbid:
        return {
            tr("You were outbid for {0}. Your money is back", plat_of(view).name(static_cast<ParcelId>(event.amount))),
            Tone::warning};
    case Kind::offer_declined:
        return {tr("No deal with {0}", view.rivals.name(static_cast<CompanyId>(event.amount))), Tone::warning};
    case Kind::charge_wasted: return {tr("The charge burst in the air: fly lower"), Tone::warning};
    case Kind::charge_failed:
        return {tr("The charge did not go off: it would have harmed another company"), Tone::warning};
    case Kind::towed: return {tr("A truck that was cut off is being towed to a road"), Tone::plain};
    case Kind::out_of_fuel: return {tr("The helicopter is low on fuel, and going home"), Tone::warning};
    case Kind::happening:
    case Kind::placed:
    case Kind::upgraded:
    case Kind::demolished:
    case Kind::scanned:
    case Kind::game_over:
    case Kind::way_built:
    case Kind::rush_offered:
    case Kind::bumped:
    case Kind::earth_moved:
    case Kind::poured:
    case Kind::burst:
    case Kind::charge_fired:
    case Kind::offer_received: break;
    }
    return {};
}

bool is_takeover_begun(const Event& event) {
    return event.kind == Kind::deed && static_cast<Deed::Kind>(event.amount) == Deed::Kind::takeover_begun;
}

bool is_emergency(const Event& event) {
    return is_takeover_begun(event) || event.kind == Kind::storage_full || event.kind == Kind::out_of_energy ||
           event.kind == Kind::dry_hole || event.kind == Kind::overdrawn || event.kind == Kind::blowout ||
           event.kind == Kind::caught_fire;
}

} // namespace wildcatter::present
