#include "present/text/tr.hpp"
#include "ui/hud/panels.hpp"

namespace wildcatter::ui {

namespace {

struct Slot {
    Action action;
    const char* label;
    Icon icon;
    const char* tip;
    Tool tool = Tool::none;
    Sheet sheet = Sheet::none;
};

constexpr std::array<Slot, 12> toolbar_slots{{
    {Action::rig, tr_later("Rig"), Icon::derrick, tr_later("Drill a well, and pump what it finds"), Tool::rig},
    {Action::probe, tr_later("Probe"), Icon::probe, tr_later("Learn exactly what lies under one spot"), Tool::probe},
    {Action::radar, tr_later("Radar"), Icon::radar, tr_later("Take a noisy picture of the ground under a line"),
     Tool::radar},
    {Action::tank, tr_later("Tank"), Icon::tank, tr_later("Store more oil, to wait for a better price"), Tool::tank},
    {Action::road, tr_later("Road"), Icon::road, tr_later("Build roads, or remove roads and pipelines"), Tool::road},
    {Action::dig, tr_later("Dig"), Icon::shovel, tr_later("Dig, dam, level, blast, and pump up spilled oil"),
     Tool::dig},
    {Action::helicopter, tr_later("Heli"), Icon::helicopter, tr_later("Survey from the air, and drop charges"),
     Tool::helicopter},
    {Action::scans, tr_later("Scans"), Icon::scan, tr_later("Read your radar pictures"), Tool::none, Sheet::scans},
    {Action::underground, tr_later("Below"), Icon::layers, tr_later("Cut the land open and watch the oil")},
    {Action::wells, tr_later("Wells"), Icon::list, tr_later("Compare your wells"), Tool::none, Sheet::wells},
    {Action::trucks, tr_later("Trucks"), Icon::truck, tr_later("Buy, watch and drive your trucks"), Tool::none,
     Sheet::trucks},
    {Action::charts, tr_later("Charts"), Icon::chart, tr_later("Price, production and cash over the game"), Tool::none,
     Sheet::charts},
}};

std::vector<Slot> offered_slots(const CompanyView& view) {
    std::vector<Slot> slots;
    std::ranges::copy_if(toolbar_slots, std::back_inserter(slots),
                         [&](const Slot& slot) { return present::is_offered(view, slot.action); });
    return slots;
}

bool is_in_use(const present::Desk& desk, const Slot& slot) {
    if (slot.tool != Tool::none) {
        return desk.tools.tool() == slot.tool;
    }
    return slot.sheet != Sheet::none ? desk.sheet == slot.sheet : desk.camera.is_underground() || desk.camera.is_cut();
}

} // namespace

float toolbar_width(const CompanyView& view) {
    return std::min(720.0F, 24 + 66 * static_cast<float>(offered_slots(view).size()));
}

void draw_toolbar(const Hud& hud, Rect rect) {
    Card card(hud.canvas, "Toolbar", rect, 6);
    const std::vector<Slot> slots = offered_slots(hud.view);
    card.room.cut_right(6);
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Slot& slot = slots[index];
        const bool is_tool = slot.tool != Tool::none;
        Rect place = card.room.column(index, slots.size(), 2);
        place.x += is_tool ? 0 : 6;
        if (!is_tool && slots[index - 1].tool != Tool::none) {
            hud.canvas.line({place.x - 4, place.y + 8}, {place.x - 4, place.bottom() - 8}, colour::edge);
        }
        action_button(hud, place, slot.action,
                      {.label = tr(slot.label),
                       .icon = slot.icon,
                       .tip = tr(slot.tip),
                       .name = slot.label,
                       .refusal = is_tool && hud.desk.watching ? tr("This is a replay.") : "",
                       .selected = is_in_use(hud.desk, slot)});
    }
}

} // namespace wildcatter::ui
