#include "wildcatter/present/advice/tips.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/rules/geology/hard_rock.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <algorithm>

namespace wildcatter::present {

namespace {

bool is_out_of_room(const CompanyView& view) {
    std::size_t full = 0;
    for (ParcelId parcel = 0; parcel < view.county.parcels.size(); ++parcel) {
        full += view.county.parcels[parcel].owner == view.self && room_for_rigs(view, parcel) == 0 ? 1 : 0;
    }
    return full > 0 && full == count_leases(view.county, view.self);
}

bool knows_of(const CompanyView& view, Substance substance) {
    bool knows = false;
    for_each_trace(view, [&](const Trace& trace) { knows = knows || trace.substance == substance; });
    return knows;
}

/// The most pressing come first.
constexpr std::array<Tip, 24> tips{{
    {"exchange",
     tr_later("The exchange is open. A rival with six of your ten blocks can take you over. With five of your own you "
              "are safe."),
     [](const CompanyView& view, const Desk&) { return view.bell && is_exchange_open(view); }},
    {"contracts",
     tr_later("A supply contract pays well above the market, if the oil is in the buyer's yard on time. The lowest bid "
              "wins."),
     [](const CompanyView& view, const Desk&) {
         return view.company.oil.sold > Oil{} &&
                std::ranges::count(view.county.contracts, Contract::State::offered, &Contract::state) > 0;
     }},
    {"cutaway", tr_later("Press Below to cut the land open, and watch your oil drain up its well."),
     [](const CompanyView& view, const Desk& desk) {
         return view.company.oil.sold > Oil{} && desk.sheet == Sheet::none && !desk.camera.is_cut();
     }},
    {"hard_rock",
     tr_later("Grey on a scan is hard rock. It is slow and dear to drill, and hides what is under it. Go round it, or "
              "buy a diamond bit."),
     [](const CompanyView& view, const Desk&) { return knows_of(view, Substance::rock); }},
    {"gas_caps",
     tr_later("Yellow on a scan is gas, with oil under it. Drill beside it: the gas then drives your oil, and can fuel "
              "the pump."),
     [](const CompanyView& view, const Desk&) { return knows_of(view, Substance::gas); }},
    {"water_drive",
     tr_later(
         "Salt water under oil holds its pressure up, but a well that pumps too hard draws water for good. Go gently "
         "stops that."),
     [](const CompanyView& view, const Desk&) {
         return view.company.any_well([](const Well& well) { return well.water_cut > 0; });
     }},
    {"injection", tr_later("A dry or spent well can pump water into a field nearby, which raises its pressure."),
     [](const CompanyView& view, const Desk&) {
         return view.company.any_well([&](const Well& well) {
             return well.state != WellState::pumping && quote(view, command::Inject{well.id}).allowed();
         });
     }},
    {"lease_room",
     tr_later(
         "Your lease has all the rigs that it allows. Upgrade them, or bid under Land: it costs more as you grow."),
     [](const CompanyView& view, const Desk&) { return is_out_of_room(view); }},
    {"fields", tr_later("Wells lists your fields. Tick some to act on all their wells at once."),
     [](const CompanyView& view, const Desk&) { return view.company.wells.size() > 6; }},
    {"bounty",
     tr_later("The county pays a bounty on oil lifted under a quota. It pays most if the quota halves your flow."),
     [](const CompanyView& view, const Desk&) {
         return view.bell && view.rules.match && std::ranges::any_of(view.county.offers, [&](const Offer& offer) {
                    return offer.deal == Deal::quota && offer.concerns(view.self);
                });
     }},
    {"blowouts",
     tr_later("A rig that strikes more pressure than it can hold may blow out. A safety valve rules that out."),
     [](const CompanyView& view, const Desk& desk) {
         return view.rules.earth && desk.tools.tool() == Tool::rig && desk.pointed &&
                desk.tools.risk(view, *desk.pointed).chance > 0;
     }},
    {"sharing",
     tr_later("A rival is pumping from your field. Click your well to outpump them, buy them out or agree a quota."),
     [](const CompanyView& view, const Desk&) {
         return view.company.any_well([](const Well& well) { return well.drained_by_others > 0; });
     }},
    {"bank", tr_later("Short of cash? The bank, beside your cash, lends at once. Repay it soon: interest runs."),
     [](const CompanyView& view, const Desk& desk) {
         return desk.tools.tool() == Tool::rig && view.company.oil.sold > Oil{} && view.company.debt == Money{} &&
                view.company.cash.dollars() < view.catalogue.rigs.front().cost && unused_credit(view) > Money{};
     }},

    {"slant", tr_later("Better rigs can lean. Press At a slant to reach oil under a lake, the town or a neighbour."),
     [](const CompanyView& view, const Desk& desk) {
         return desk.tools.tool() == Tool::rig &&
                view.company.any_well([&](const Well& well) { return view.type_of(well).slant > 0; });
     }},
    {"digging",
     tr_later("Spilled oil runs downhill. Dig a hollow or raise a dam in its way, and a pump will win it back."),
     [](const CompanyView& view, const Desk&) {
         return view.offers(Toolkit::dig) && view.company.oil.spilled.barrels() > 20;
     }},
    {"auctions",
     tr_later("A parcel is up for auction. Scan it first: you may survey anywhere, but drill only on your leases."),
     [](const CompanyView& view, const Desk&) { return !view.county.auctions.empty() && view.offers(Toolkit::radar); }},
    {"rush", tr_later("A rush contract pays a premium for one load on time. Leave it to a driver, or take the wheel."),
     [](const CompanyView& view, const Desk&) { return view.rush().has_value(); }},
    {"rumours", tr_later("Most rumours come true within half a minute. Sell before a fall, and hold on for a rise."),
     [](const CompanyView& view, const Desk&) {
         return !view.market.bulletins.empty() && view.market.bulletins.back().kind == Bulletin::Kind::rumour &&
                view.company.oil.sold > Oil{};
     }},
    {"pipelines", tr_later("Trucks have limits. A well's Transport button can lay a pipeline, which needs none."),
     [](const CompanyView& view, const Desk&) {
         return view.offers(Toolkit::pipeline) && view.offers(Toolkit::road) && view.company.wells.size() > 2 &&
                view.company.any_well([](const Well& well) { return well.state == WellState::awaiting_haulage; });
     }},
    {"odds", tr_later("Odds, above the minimap, paints the chance of oil from all that you know."),
     [](const CompanyView& view, const Desk& desk) {
         return view.company.scans.size() >= 2 && desk.sheet == Sheet::none;
     }},
    {"orders", tr_later("Press Orders, beside Sell. A standing order sells for you whenever the price is high."),
     [](const CompanyView& view, const Desk&) {
         return view.company.oil.sold.barrels() > 2500 && view.company.orders.empty();
     }},
    {"orders_anew", tr_later("Standing orders end with their season. Press Orders to set them again."),
     [](const CompanyView& view, const Desk& desk) {
         return view.briefing.season && !view.briefing.tutorial && desk.knacks.contains(Knack::orders) &&
                view.company.orders.empty() && view.company.oil.stored > Oil{};
     }},
    {"railhead",
     tr_later("The railway depot pays more than the town, and your sales dent its price less. Under Trucks, send a "
              "truck there or build its road."),
     [](const CompanyView& view, const Desk&) {
         const std::vector<MarketRules>& buyers = view.rules.markets;
         return buyers.back().anchor > buyers.front().anchor && buyers.back().depth > buyers.front().depth &&
                view.offers(Toolkit::road) && !is_linked(view, buyers.size() - 1) && view.company.net_production() > 9;
     }},
    {"helicopter", tr_later("The helicopter scans a wide, blurry strip: a quick way to choose where to look next."),
     [](const CompanyView& view, const Desk&) {
         return view.offers(Toolkit::helicopter) && view.company.cash.dollars() > 8000;
     }},
}};

} // namespace

void Tips::dismiss() {
    showing_ = nullptr;
    wait_ = rest;
}

void Tips::update(const CompanyView& view, const Desk& desk, Progress& progress, Seconds seconds) {
    if (showing_ != nullptr && std::ranges::count(progress.knacks, showing_->id) > 0) {
        dismiss();
    } else if (showing_ != nullptr && !showing_->is_met(view, desk)) {
        // What it was about has passed, so it gets only the time to be read. One that is waiting its turn, for which no
        // time passes, gets none: it would be wrong by then.
        constexpr Seconds reading_time = 6;
        wait_ = std::min(wait_, seconds > 0 ? reading_time : 0);
    }
    wait_ -= seconds;
    if (wait_ > 0) {
        return;
    }
    if (showing_ != nullptr) {
        dismiss();
        return;
    }
    const auto* tip = std::ranges::find_if(tips, [&](const Tip& next) {
        return std::ranges::count(progress.hints_seen, next.id) == 0 &&
               std::ranges::count(progress.knacks, next.id) == 0 && next.is_met(view, desk);
    });
    if (tip != tips.end()) {
        showing_ = tip;
        wait_ = lifetime;
        progress.hints_seen.emplace_back(tip->id);
    }
}

} // namespace wildcatter::present
