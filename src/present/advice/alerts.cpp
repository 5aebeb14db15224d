#include "wildcatter/present/advice/alerts.hpp"

#include "wildcatter/core/format.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <fmt/core.h>

namespace wildcatter::present {
namespace {

using Kind = Event::Kind;

Alert alert_for_deed(const CompanyView& view, const Event& event) {
    const Deed* deed = nullptr;
    for (const Deed& told : view.county.deeds) {
        deed = told.kind == static_cast<Deed::Kind>(event.amount) && told.place == event.where.place() ? &told : deed;
    }
    if (deed == nullptr || !concerns_player(view, *deed)) {
        return {};
    }
    return {tell(view, *deed), deed->by == view.self ? Tone::good : Tone::plain};
}

Alert alert_for(const CompanyView& view, const Event& event) {
    const std::string name = site_name(view, event.site);
    switch (event.kind) {
    case Kind::struck_oil: return {name + " struck oil!", Tone::good, event.site};
    case Kind::dry_hole: return {name + " is a dry hole", Tone::bad, event.site};
    case Kind::nothing_deeper: return {name + " found nothing deeper", Tone::warning, event.site};
    case Kind::probe_finished:
        return event.amount > 0 ? Alert{name + " found oil", Tone::good, event.site}
                                : Alert{name + " found no oil", Tone::warning, event.site};
    case Kind::sold:
        return {fmt::format("Sold {} for {}", format_barrels(event.amount), format_money(Money::from(event.revenue))),
                Tone::good};
    case Kind::order_filled: return {"A standing order is selling", Tone::good};
    case Kind::well_declining: return {name + " is declining", Tone::warning, event.site};
    case Kind::well_stalled: return {name + " has too little pressure", Tone::bad, event.site};
    case Kind::well_depleted: return {name + " has emptied its field", Tone::warning, event.site};
    case Kind::out_of_energy: return {"No oil or cash for energy", Tone::bad, event.site};
    case Kind::storage_full:
        return {view.offers(Toolkit::tank) ? "Storage is full: sell or build a tank" : "Storage is full: sell some oil",
                Tone::bad};
    case Kind::milestone: return {fmt::format("Milestone: {} sold", format_barrels(event.amount)), Tone::good};
    case Kind::bulletin: {
        const auto buyer = static_cast<std::size_t>(event.amount);
        const Bulletin& bulletin = view.markets[buyer].bulletins.back();
        const Tone tone = is_good_news(view, bulletin) ? Tone::good : Tone::warning;
        return {tell(view, buyer, bulletin), bulletin.kind == Bulletin::Kind::news ? tone : Tone::plain};
    }
    case Kind::overdrawn: return {"You are past your credit limit", Tone::bad};
    case Kind::awaiting_haulage: return {name + " is waiting for haulage", Tone::warning, event.site};
    case Kind::oil_lost: return {format_barrels(event.amount) + " was lost with it", Tone::warning};
    case Kind::town_grew: return {"The town has grown", Tone::good};
    case Kind::rush_delivered: return {"Rush delivered: " + format_money(Money::from(event.revenue)), Tone::good};
    case Kind::rush_missed: return {"The rush contract ran out of time", Tone::bad};
    case Kind::blowout:
        return {fmt::format("{} has blown out at {:.1f} MPa!", name, event.amount), Tone::bad, event.site};
    case Kind::capped: return {name + " is under control", Tone::good, event.site};
    case Kind::caught_fire:
        return event.site == SiteId{} ? Alert{"Spilled oil is on fire", Tone::bad}
                                      : Alert{name + " is on fire!", Tone::bad, event.site};
    case Kind::snuffed: return {"The well's fire is out", Tone::good};
    case Kind::fined: {
        const auto matter = static_cast<Matter>(event.amount);
        return {fmt::format("Oil is reaching the {}: the fine is {} a barrel", name_of(matter),
                            format_price(view.earth_rules().materials[matter].fine.value_or(0))),
                Tone::bad};
    }
        // The tutorial's banner takes the telegram's place.
    case Kind::telegram: return {view.briefing.tutorial ? view.county.telegram : "", Tone::good};
    case Kind::deed: return alert_for_deed(view, event);
    case Kind::being_drained: return {"Someone is draining the field of " + name, Tone::warning, event.site};
    case Kind::outbid:
        return {"You were outbid for " + plat_of(view).name(static_cast<ParcelId>(event.amount)) +
                    ". Your money is back",
                Tone::warning};
    case Kind::offer_declined:
        return {"No deal with " + view.rivals.name(static_cast<CompanyId>(event.amount)), Tone::warning};
    case Kind::charge_wasted: return {"The charge burst in the air: fly lower", Tone::warning};
    case Kind::charge_failed: return {"The charge did not go off: it would have harmed another company", Tone::warning};
    case Kind::towed: return {"A truck that was cut off is being towed to a road", Tone::plain};
    case Kind::out_of_fuel: return {"The helicopter is low on fuel, and going home", Tone::warning};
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

} // namespace

bool is_emergency(const Event& event) {
    return event.kind == Kind::storage_full || event.kind == Kind::out_of_energy || event.kind == Kind::dry_hole ||
           event.kind == Kind::overdrawn || event.kind == Kind::blowout || event.kind == Kind::caught_fire;
}

bool Alerts::notice(const CompanyView& view, const Event& event) {
    constexpr Tick quiet_spell = 45 * ticks_per_second;
    const bool of_company = event.kind == Kind::storage_full || event.kind == Kind::out_of_energy ||
                            event.kind == Kind::order_filled || event.kind == Kind::awaiting_haulage ||
                            event.kind == Kind::fined || event.kind == Kind::being_drained;
    if (of_company || event.kind == Kind::well_declining || event.kind == Kind::well_stalled) {
        std::erase_if(last_told_, [&](const auto& told) { return std::abs(view.tick - told.second) > quiet_spell; });
        if (!last_told_.try_emplace({event.kind, of_company ? SiteId{} : event.site}, view.tick).second) {
            return false;
        }
    }
    if (Alert alert = alert_for(view, event); !alert.text.empty()) {
        say(std::move(alert.text), alert.tone, alert.site);
    }
    return true;
}

void Alerts::say(std::string text, Tone tone, std::optional<SiteId> site) {
    std::erase_if(alerts_, [&](const Alert& alert) { return alert.text == text; });
    alerts_.push_front({std::move(text), tone, site});
    alerts_.resize(std::min(alerts_.size(), most));
}

void Alerts::update(float seconds) {
    for (Alert& alert : alerts_) {
        alert.age += seconds;
    }
    std::erase_if(alerts_, [](const Alert& alert) { return alert.age > lifetime; });
}

} // namespace wildcatter::present
