#include "wildcatter/present/controls/desk.hpp"

#include "present/advice/news.hpp"
#include "present/controls/habit_keeping.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

namespace wildcatter::present {
namespace {

/// How far from a target a site is looked for.
constexpr Metres aim_slack = 56;
constexpr Tick telegram_shows_for = 55 * ticks_per_second;

/// Those that come together are shown together.
void show_telegram(Desk& desk, const CompanyView& view, const std::string& text) {
    const bool is_together = std::exchange(desk.telegram_until, view.tick + telegram_shows_for) >
                             view.tick + telegram_shows_for - 2 * ticks_per_second;
    desk.telegram =
        is_together && desk.telegram.size() < 2 * max_sentence_bytes ? sentences({desk.telegram, text}) : text;
    desk.alerts.record({.text = text, .rank = Rank::story});
}

void follow_happening(Desk& desk, const CompanyView& view, const Happening& happening) {
    const std::optional<Question>& question = view.company.storyline.question;
    if (question && question->event == happening.event) {
        // It has a card of its own, whose time would be gone at full speed before it was read.
        desk.clock.speed = desk.follows_events ? 0 : desk.clock.speed;
        desk.alerts.record({.text = tr(happening.text), .rank = Rank::story});
    } else if (view.briefing.tutorial) {
        desk.alerts.say(tr(happening.text), Tone::good);
    } else {
        show_telegram(desk, view, tr(happening.text));
    }
}

/// Whether a takeover of the company, or one by it, has begun or been foiled.
bool turns_own_takeover(const CompanyView& view, const Event& event) {
    const Deed* deed = event.kind == Event::Kind::deed ? deed_of(view, event) : nullptr;
    return deed != nullptr && (deed->kind == Deed::Kind::takeover_begun || deed->kind == Deed::Kind::takeover_foiled) &&
           (deed->by == view.self || deed->other == view.self);
}

void follow_scan(Desk& desk, const CompanyView& view, ScanId id) {
    desk.shown_scan = id;
    const Scan& scan = *desk.scan_on_show(view);
    // One that comes in from the air must not snatch a tool, the stick, or the view of an emergency.
    const bool is_busy = desk.tools.tool() != Tool::none || is_steering(view) ||
                         std::ranges::count(view.company.wells, WellState::gushing, &Well::state) > 0;
    if (desk.sheet == Sheet::land) {
        desk.shows_odds = true;
    } else if (scan.instrument != Instrument::radar && is_busy) {
        desk.alerts.say(tr("A new scan is in from the helicopter"), Tone::good);
    } else if (desk.knacks.contains(Knack::scanning) && !desk.camera.is_cut()) {
        // A player who knows where a scan lies keeps the camera.
        desk.selected.reset();
        desk.sheet = Sheet::scans;
        desk.tools.take(Tool::none);
    } else {
        desk.selected.reset();
        desk.show_scan(view, scan);
    }
}

} // namespace

std::optional<Place> place_of_site(const CompanyView& view, SiteId site) {
    const std::optional<Rivals::Sighting> theirs = view.rivals.well(site);
    const Plot* plot = theirs ? &theirs->well.plot : view.company.plot(site);
    return plot != nullptr ? std::optional(plot->ground.place()) : std::nullopt;
}

bool is_offered(const CompanyView& view, Action action) {
    switch (action) {
    case Action::probe: return view.offers(Toolkit::probe);
    case Action::radar: return view.offers(Toolkit::radar);
    case Action::scans: return view.offers(Toolkit::radar) || view.offers(Toolkit::helicopter);
    case Action::tank: return view.offers(Toolkit::tank);
    case Action::road:
    case Action::trucks: return view.offers(Toolkit::road);
    case Action::dig: return view.offers(Toolkit::dig);
    case Action::helicopter: return view.offers(Toolkit::helicopter);
    case Action::raw_map: return view.rules.earth.has_value();
    case Action::land:
    case Action::standings: return has_leases(view);
    default: return true;
    }
}

const Vehicle* driven_truck(const CompanyView& view) {
    return view.wheel() ? find_id(view.transport.vehicles, view.wheel()->vehicle) : nullptr;
}

std::optional<SiteId> undoable_site(const Company& company) {
    std::optional<SiteId> newest;
    for_each_site(company, [&](const auto& site) {
        if (!site.plot.started && site.id > newest) {
            newest = site.id;
        }
    });
    return newest;
}

bool Desk::order(const CompanyView& view, const Command& command) {
    const Quote quoted = ask(view, command);
    if (quoted.allowed()) {
        outbox.push_back(command);
    } else {
        alerts.say(tr(quoted.reason), Tone::bad);
        was_refused = true;
    }
    return quoted.allowed();
}

void Desk::hear_refusal(const Message& reason) {
    // Of several roads that are ordered together, one may pass the next well too.
    if (reason.id != "road_leads_already") {
        alerts.say(tr(reason), Tone::bad);
        was_refused = true;
    }
}

void Desk::use_tool(const CompanyView& view, Place place) {
    const std::optional<Command> command = tools.command_at(view, place);
    if (command && order(view, *command) && !tools.stays_in_hand()) {
        tools.take(Tool::none);
    } else if (tools.is_brush()) {
        tools.drop_path();
    }
}

Tier Desk::odds_tier() const {
    return tools.tool() == Tool::rig ? tools.rig_tier() : odds_rig.value_or(tools.rig_tier());
}

void Desk::take(Tool tool) {
    tools.take(watching ? Tool::none : tool);
    sheet = Sheet::none;
    cut_line.reset();
    // The other tools work on land that the cut has taken away.
    if (camera.is_cut() && tools.tool() != Tool::none && tool != Tool::rig && tool != Tool::probe) {
        camera.come_up();
    }
}

void Desk::toggle(Sheet which) {
    sheet = sheet == which ? Sheet::none : which;
    tools.take(Tool::none);
}

void Desk::show_parcel(const CompanyView& view, ParcelId which) {
    show_land(view, plat_of(view).centre(which));
}

void Desk::show_land(const CompanyView& view, Place place) {
    parcel = plat_of(view).parcel_at(place);
    sheet = Sheet::land;
    tools.take(Tool::none);
    camera.come_up();
    camera.look_at(place, 1500);
    // The sheet covers the lower half of the screen.
    camera.pan({0, -0.3F});
}

void Desk::slant(const CompanyView& view, bool on) {
    tools.slant(view.catalogue, on);
    if (camera.is_cut()) {
        return;
    }
    if (on && tools.aim()) {
        // What is left to choose is on the land: the ring round the target, clear of the tray.
        const Metres ring = for_tier(view.catalogue.rigs, tools.tier()).slant * tools.aim()->depth;
        camera.come_up();
        camera.look_at(tools.aim()->place, static_cast<float>(700 + 2.5 * ring));
        camera.pan({0, -0.2F});
    } else if (on && !camera.is_underground()) {
        const auto depth = static_cast<float>(0.6 * for_tier(view.catalogue.rigs, tools.tier()).reach);
        camera.go_underground(depth);
        // From well above, so that the land can be clicked too, and with the target clear of the tray.
        camera.set_depth(0.75F * depth);
        camera.rotate(0, 0.2F);
    } else if (!on) {
        camera.come_up();
    }
}

void Desk::visit(const CompanyView& view, SiteId site) {
    if (const std::optional<Place> place = place_of_site(view, site)) {
        selected = site;
        camera.look_at(*place);
        if (camera.is_cut()) {
            cut_open(view);
        }
    }
}

void Desk::show_scan(const CompanyView& view, const Scan& scan) {
    shown_scan = scan.id;
    sheet = Sheet::scans;
    tools.take(Tool::none);
    const Metres length = path_length(scan.path);
    if (camera.is_underground()) {
        camera.go_underground(static_cast<float>(view.type_of(scan).reach));
    } else {
        camera.come_up();
    }
    camera.look_at(along_path(scan.path, length / 2), static_cast<float>(500 + 1.3 * length));
    // The viewer covers the lower half of the screen, so the line goes in the upper.
    camera.pan({0, camera.is_underground() ? 0 : -0.36F});
}

void Desk::aim(const CompanyView& view, Tool tool, Aim at) {
    if (watching) {
        return;
    }
    const std::optional<Place> site =
        tool == Tool::rig ? rig_site_near(view, at.place, aim_slack) : free_site_near(view, at.place, aim_slack);
    const bool is_on_the_cut = camera.is_cut() && std::abs(camera.intended_cut().in_front(at.place)) < aim_slack;
    at.place = site.value_or(at.place);
    tools.aim_at(view.catalogue, tool, at);
    sheet = Sheet::none;
    if (!is_on_the_cut) {
        camera.look_at(at.place, 900);
    }
    if (tool == Tool::rig && !site && view.catalogue.rigs.back().slant > 0) {
        slant(view, true);
    }
}

void Desk::perform_in_flight(const CompanyView& view, Action action) {
    if (action == Action::radar) {
        order(view, command::FireCharge{armed});
    } else if (action == Action::rig) {
        armed = static_cast<ChargeUse>((static_cast<std::size_t>(armed) + 1) % charge_labels.size());
    }
}

void Desk::perform(const CompanyView& view, Action action) {
    if (view.company.helicopter.stick && !watching) {
        perform_in_flight(view, action);
    }
    const bool needs_hands = action >= Action::rig && action <= Action::standings;
    if (!is_offered(view, action) || (needs_hands && is_steering(view) && !watching)) {
        return;
    }
    switch (action) {
    case Action::road: take(Tool::road); break;
    case Action::dig: take(Tool::dig); break;
    case Action::helicopter: take(Tool::helicopter); break;
    case Action::odds: shows_odds = !shows_odds; break;
    case Action::land:
        if (const auto place = selected ? place_of_site(view, *selected) : std::nullopt;
            place && sheet != Sheet::land) {
            show_land(view, *place);
        } else {
            toggle(Sheet::land);
        }
        break;
    case Action::standings: toggle(Sheet::standings); break;
    case Action::raw_map: raw_map = !raw_map; break;
    case Action::trucks: toggle(Sheet::trucks); break;
    case Action::rig: take(Tool::rig); break;
    case Action::probe: take(Tool::probe); break;
    case Action::radar: take(Tool::radar); break;
    case Action::tank: take(Tool::tank); break;
    case Action::scans:
        if (const Scan* scan = scan_on_show(view); scan != nullptr && sheet != Sheet::scans && !camera.is_cut()) {
            show_scan(view, *scan);
        } else {
            toggle(Sheet::scans);
        }
        break;
    case Action::wells: toggle(Sheet::wells); break;
    case Action::charts: toggle(Sheet::charts); break;
    case Action::sell: order(view, sale(view)); break;
    case Action::pause: clock.paused = !clock.paused; break;
    case Action::underground:
        if (camera.is_underground() || camera.is_cut()) {
            camera.come_up();
        } else if (!is_steering(view)) {
            cut_open(view);
        }
        break;
    case Action::undo:
        if (const std::optional<SiteId> site = undoable_site(view.company)) {
            order(view, command::Demolish{*site});
        } else {
            alerts.say(tr("Nothing to undo: work has begun on every site"), Tone::plain);
        }
        break;
    case Action::normal_speed:
    case Action::fast:
    case Action::fastest:
        clock.speed = static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::normal_speed);
        clock.paused = clock.is_skipping = false;
        break;
    default: break;
    }
}

bool Desk::back_out() {
    if (std::exchange(cut_line, std::nullopt) || tools.cancel()) {
        return true;
    }
    if (sheet != Sheet::none) {
        sheet = Sheet::none;
        return true;
    }
    if (camera.is_cut()) {
        camera.come_up();
        return true;
    }
    return std::exchange(selected, std::nullopt).has_value();
}

bool Desk::notice(const CompanyView& view, const Event& event) {
    if (clock.is_skipping && is_emergency(event)) {
        clock.speed = 0;
    }
    if (follows_events && event.kind == Event::Kind::placed) {
        // An inspector would cover the land where the next one is to go.
        selected = tools.repeats && tools.can_repeat() ? std::nullopt : std::optional(event.site);
    } else if (follows_events && event.kind == Event::Kind::struck_oil) {
        look_after_strike(view, event.site, *this);
    } else if (follows_events && event.kind == Event::Kind::scanned) {
        follow_scan(*this, view, static_cast<ScanId>(event.amount));
    } else if (follows_events && (event.kind == Event::Kind::offer_received || turns_own_takeover(view, event))) {
        // At full speed the countdown would be gone before it was read.
        clock.speed = 0;
    } else if (event.kind == Event::Kind::telegram) {
        show_telegram(*this, view, view.briefing.tutorial ? "" : tr(view.county.telegram));
    } else if (event.kind == Event::Kind::happening) {
        follow_happening(*this, view, view.company.storyline.happenings.at(static_cast<std::size_t>(event.amount)));
    } else if (event.kind == Event::Kind::demolished && selected == event.site) {
        selected.reset();
    }
    if (event.kind == Event::Kind::deed && !view.county.deeds.empty() && is_about_control(view.county.deeds.back())) {
        // "A takeover has begun" must not outlive the takeover.
        alerts.dismiss(event.kind);
    }
    const bool is_news = alerts.notice(view, event);
    if (follows_events && moments.notice(view, event)) {
        alerts.dismiss(event.kind);
    }
    return is_news;
}

void Desk::stage_moment(const CompanyView& view, float seconds) {
    moments.update(seconds);
    const Moment* moment = moments.showing();
    const bool is_busy = tools.tool() != Tool::none || camera.is_cut() || camera.is_underground() ||
                         is_steering(view) || sheet != Sheet::none;
    camera.lean_toward(moment == nullptr || is_calm || is_busy ? std::nullopt : moment->place);
}

} // namespace wildcatter::present
