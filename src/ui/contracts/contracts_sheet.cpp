#include "present/text/tr.hpp"
#include "ui/contracts/panels.hpp"
#include "wildcatter/present/contracts/contract_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/market/worth.hpp"

namespace wildcatter::ui {

namespace {

constexpr float contract_row_height = 66;

/// Those on offer, and then the player's own.
std::vector<const Contract*> open_contracts(const CompanyView& view) {
    std::vector<const Contract*> listed;
    for (const Contract& contract : view.county.contracts) {
        if (contract.state == Contract::State::offered || is_running_for(contract, view.self)) {
            listed.push_back(&contract);
        }
    }
    std::ranges::stable_sort(listed, {},
                             [](const Contract* contract) { return std::pair(contract->state, contract->due); });
    return listed;
}

void draw_tender(const Hud& hud, Rect room, const Contract& contract) {
    const Dollars usual = std::min(contract.price, usual_price(hud.view.markets[contract.buyer]));
    const Dollars price =
        std::min(contract.price, std::round(20 * (usual + (contract.price - usual) * hud.memory.tender_share)) / 20);
    const std::string id = std::to_string(number_of(contract.id));
    if (const SealedBid* bid = find_id(hud.view.company.sealed_bids, contract.id)) {
        command_button(hud, room.cut_bottom(28, 2), command::WithdrawTender{contract.id},
                       {.label = tr("Withdraw"), .icon = Icon::undo, .name = "Withdraw tender " + id});
        hud.canvas.text(room, tr("You have bid {0}", local_price(bid->price)),
                        {Face::small, colour::good, Align::centre});
        return;
    }
    Contract at_that_price = contract;
    at_that_price.price = price;
    command_button(hud, room.cut_bottom(28, 2), command::Tender{contract.id, price},
                   {.label = tr("Bid {0} a barrel", local_price(price)),
                    .icon = Icon::gavel,
                    .tip = tr("It would bring {0}. If you delivered nothing, the penalty would be {1}.",
                              local_money(Money::from(price * contract.wanted.barrels())),
                              local_money(Money::from(penalty_for(*hud.view.rules.contracts, at_that_price)))),
                    .name = "Tender " + id,
                    .primary = true});
    hud.canvas.tip(room, tr("Bids are sealed, and the lowest wins."));
    slider(hud.canvas, room, "Tender price " + id, hud.memory.tender_share, 40);
}

void draw_delivery(const Hud& hud, Rect room, const Contract& contract, const present::Diagnosis& state) {
    const Rect lower = room.cut_bottom(28, 2);
    if (state.suggestion) {
        command_button(hud, lower, state.suggestion->command,
                       {.label = with_price(tr("Build a tank"), quote(hud.view, state.suggestion->command).cost),
                        .icon = Icon::tank,
                        .tip = tr("In the buyer's yard."),
                        .name = fmt::format("Tank for contract {}", number_of(contract.id)),
                        .primary = true});
    }
    const Oil ready = std::min(contract.wanted, contract.delivered + saleable(hud.view, contract.buyer));
    meter(hud.canvas, room.cut_bottom(6, 2), ready.barrels() / contract.wanted.barrels(), colour_of(state.tone));
    hud.canvas.text(room, tr("{0} ready", present::in_barrels(ready.barrels())),
                    {Face::small, colour::text, Align::right});
}

void draw_contract_row(const Hud& hud, Rect row, const Contract& contract) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const present::Diagnosis state = present::diagnose(view, contract);
    canvas.fill(row, colour::sunken);
    row = row.inset(9, 6);
    const Rect controls = row.cut_right(170, 10);
    const bool is_offered = contract.state == Contract::State::offered;
    is_offered ? draw_tender(hud, controls, contract) : draw_delivery(hud, controls, contract, state);
    canvas.text(row.cut_top(20), present::describe(view, contract), {Face::strong});
    canvas.text(row.cut_top(17),
                is_offered ? tr("Up to {0}; usually {1}. Bids close in {2}", local_price(contract.price),
                                local_price(usual_price(view.markets[contract.buyer])),
                                format_duration(to_seconds(contract.closes - view.tick)))
                           : tr("Yours at {0}, or {1} in all", local_price(contract.price),
                                local_money(Money::from(contract.price * contract.wanted.barrels()))),
                {Face::small, colour::muted});
    lead_icon(canvas, row, icon_of(state.tone), colour_of(state.tone));
    canvas.text(row, state.title, {Face::small, colour_of(state.tone)});
}

} // namespace

float contracts_height(const CompanyView& view) {
    return 56 + (contract_row_height + 3) * static_cast<float>(std::max<std::size_t>(1, open_contracts(view).size()));
}

void draw_contracts(const Hud& hud, Rect heading, Rect room) {
    const std::vector<const Contract*> listed = open_contracts(hud.view);
    hud.canvas.text(
        heading,
        tr("Have the oil at the buyer's yard {0:g} seconds before it is due.", hud.view.rules.contracts->loading),
        {Face::small, colour::muted});
    if (listed.empty()) {
        placard(hud.canvas, room, tr("None is on offer just now. Buyers ask for bids every minute or two."));
    }
    rows(hud.canvas, room, contract_row_height, listed.size(), hud.memory.first_contract,
         [&](Rect row, std::size_t index) { draw_contract_row(hud, row, *listed[index]); });
}

void draw_contract_card(const Hud& hud, Rect& column) {
    constexpr float height = 68;
    const CompanyView& view = hud.view;
    std::vector<const Contract*> listed = open_contracts(view);
    std::erase_if(listed,
                  [&](const Contract* contract) { return find_id(view.company.sealed_bids, contract->id) != nullptr; });
    if (listed.empty() || column.h < height || hud.desk.sheet == Sheet::contracts) {
        return;
    }
    // A promise that is in trouble comes before a new offer.
    const auto troubled = std::ranges::find_if(listed, [&](const Contract* contract) {
        return contract->company && present::diagnose(view, *contract).needs_attention;
    });
    const Contract& contract = troubled != listed.end() ? **troubled : *listed.front();
    const Rgba ink = troubled != listed.end() ? colour::bad : colour::accent;
    Card card(hud.canvas, "Contract", column.cut_top(height, 8), 10);
    draw_card_title(hud, card.room.cut_top(20, 3), troubled != listed.end() ? Icon::warning : Icon::deal, ink,
                    contract.company ? tr("Your contract") : tr("Bids wanted"),
                    contract.company ? contract.due : contract.closes);
    if (button(hud.canvas, card.room.cut_right(44, 4), {.label = tr("Look"), .name = "Look at contract"})) {
        hud.desk.toggle(Sheet::contracts);
    }
    const Oil ready = std::min(contract.wanted, contract.delivered + saleable(view, contract.buyer));
    hud.canvas.text(card.room,
                    contract.company
                        ? tr("{0} of {1} ready", local_count(ready.barrels()),
                             present::in_barrels_briefly(contract.wanted.barrels()))
                        : tr("{0} at {1}", present::in_barrels(contract.wanted.barrels()), local_price(contract.price)),
                    {Face::small, troubled != listed.end() ? ink : colour::muted});
}

} // namespace wildcatter::ui
