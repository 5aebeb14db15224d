#include "present/text/tr.hpp"
#include "ui/wells/panels.hpp"
#include "wildcatter/present/market/payback.hpp"

namespace wildcatter::ui {

namespace {

using present::Batch;
using present::Chore;

std::string batch_refusal(const Hud& hud, const Batch& batch) {
    if (batch.commands.empty()) {
        return tr("None of the ticked wells needs it.");
    }
    const Money cash = hud.view.company.cash;
    if (batch.cost > cash) {
        return tr("Not enough cash: needs {0}, has {1}", local_money(Money::from(std::ceil(batch.cost.dollars()))),
                  local_money(cash));
    }
    return hud.desk.watching ? tr("This is a replay.") : "";
}

std::string with_total(const std::string& label, Money cost, const char* sign = "") {
    return cost > Money{} ? label + " " + sign + local_money_briefly(cost) : label;
}

/// Ways that join cost less than each would alone.
std::string with_most(const std::string& label, const Batch& ways) {
    return with_total(label, ways.cost, ways.commands.size() > 1 ? "<" : "");
}

struct ChoreButton {
    Batch batch;
    Button button;
};

std::string upgrades_payback(const CompanyView& view, const Batch& batch) {
    std::vector<command::Upgrade> upgrades;
    upgrades.reserve(batch.commands.size());
    for (const Command& command : batch.commands) {
        upgrades.push_back(std::get<command::Upgrade>(command));
    }
    return upgrades.empty() ? "" : present::format_payback(present::upgrade_payback(view, upgrades, batch.cost));
}

void plan_ways(const Hud& hud) {
    WellListMemory& memory = hud.memory.well_list;
    const Transport& transport = hud.view.transport;
    const Hash now = Hash{}
                         .add(memory.ticked)
                         .add(transport.last_id)
                         .add(transport.roads.size())
                         .add(transport.pipes.size())
                         .add(hud.view.company.wells.size())
                         .add(hud.desk.buyer);
    if (std::exchange(memory.ways_of, now) != now) {
        memory.roads = present::plan_batch(hud.view, memory.ticked, Chore::connect);
        memory.pipes = present::plan_batch(hud.view, memory.ticked, Chore::pipe, hud.desk.buyer);
    }
}

std::vector<ChoreButton> chore_buttons(const Hud& hud) {
    const CompanyView& view = hud.view;
    const WellListMemory& memory = hud.memory.well_list;
    const auto plan = [&](Chore chore) { return present::plan_batch(view, memory.ticked, chore); };
    std::vector<ChoreButton> buttons;
    const Batch upgrades = plan(Chore::upgrade);
    buttons.push_back({upgrades,
                       {.label = with_total(tr("Upgrade"), upgrades.cost),
                        .tip = sentences({tr("Each to the next rig up."), upgrades_payback(view, upgrades)}, "\n"),
                        .name = "Upgrade ticked"}});
    buttons.push_back({plan(Chore::automate),
                       {.label = tr("Auto"),
                        .tip = tr("Automatic fuel where the rig has it, and the best setting where it has not."),
                        .name = "Automate ticked"}});
    const Batch shut = plan(Chore::open);
    buttons.push_back(shut.commands.empty()
                          ? ChoreButton{plan(Chore::shut), {.label = tr("Stop"), .name = "Shut ticked"}}
                          : ChoreButton{shut, {.label = tr_in("a well", "Start"), .name = "Open ticked"}});
    if (view.offers(Toolkit::road)) {
        buttons.push_back({memory.roads,
                           {.label = with_most(tr("Roads"), memory.roads),
                            .tip = tr("For those that have none. Roads that join cost less."),
                            .name = "Connect ticked"}});
    }
    if (view.offers(Toolkit::pipeline)) {
        buttons.push_back({memory.pipes,
                           {.label = with_most(tr("Pipes"), memory.pipes),
                            .tip = tr("To {0}, the buyer chosen beside the price. Pipelines that join cost less.",
                                      tr(view.rules.markets[hud.desk.buyer].name)),
                            .name = "Pipe ticked"}});
    }
    const Batch demolitions = plan(Chore::demolish);
    const std::string refund = local_money_briefly(-demolitions.cost);
    const std::string label = demolitions.commands.empty() ? tr("Demolish") : tr("Demolish +{0}", refund);
    buttons.push_back({demolitions,
                       {.label = memory.is_condemning ? tr("Sure? +{0}", refund) : label,
                        .tip = view.rules.haulage ? tr("Any oil in them is lost.") : "",
                        .name = "Demolish ticked",
                        .selected = memory.is_condemning}});
    return buttons;
}

} // namespace

void draw_chores(const Hud& hud, Rect row) {
    plan_ways(hud);
    std::vector<ChoreButton> buttons = chore_buttons(hud);
    // By weight and not by label, so that no button moves from under the mouse.
    constexpr float gap = 3;
    const auto weight_of = [&](std::size_t index) {
        return index + 1 == buttons.size() ? 124.0F : std::array{110.0F, 40.0F, 54.0F, 95.0F, 92.0F}.at(index);
    };
    float weights = 0;
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        weights += weight_of(index);
    }
    const float unit = (row.w - gap * static_cast<float>(buttons.size() - 1)) / weights;
    bool& is_condemning = hud.memory.well_list.is_condemning;
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        auto& [batch, spec] = buttons[index];
        const Rect rect = row.cut_left(unit * weight_of(index), gap);
        const bool demolishes = index + 1 == buttons.size();
        is_condemning = is_condemning && (!demolishes || rect.contains(hud.canvas.mouse()));
        spec.refusal = batch_refusal(hud, batch);
        spec.tip =
            sentences({batch.commands.empty() ? "" : tr_n("One well.", "{0} wells.", batch.commands.size()), spec.tip});
        if (button(hud.canvas, rect, spec) && (!demolishes || std::exchange(is_condemning, !is_condemning))) {
            hud.desk.outbox.insert(hud.desk.outbox.end(), batch.commands.begin(), batch.commands.end());
        }
    }
}

} // namespace wildcatter::ui
