#include "present/text/tr.hpp"
#include "ui/hud/panels.hpp"
#include "wildcatter/present/controls/unveiling.hpp"

#include <fmt/format.h>

#include <utility>

namespace wildcatter::ui {

namespace {

struct Slot {
    Action action;
    const char* label;
    const char* tip;
    Tool tool = Tool::none;
    Sheet sheet = Sheet::none;
};

constexpr std::array<Slot, 12> toolbar_slots{{
    {Action::rig, tr_later("Rig"), tr_later("Drill a well, and pump what it finds"), Tool::rig},
    {Action::probe, tr_later("Probe"), tr_later("Learn exactly what lies under one spot"), Tool::probe},
    {Action::radar, tr_later("Radar"), tr_later("Take a noisy picture of the ground under a line"), Tool::radar},
    {Action::tank, tr_later("Tank"), tr_later("Store more oil, to wait for a better price"), Tool::tank},
    {Action::road, tr_later("Road"), tr_later("Build roads, or remove roads and pipelines"), Tool::road},
    {Action::dig, tr_later("Dig"), tr_later("Dig, dam, level, blast, and pump up spilled oil"), Tool::dig},
    {Action::helicopter, "Heli", tr_later("Survey from the air, and drop charges"), Tool::helicopter},
    {Action::scans, tr_later("Scans"), tr_later("Read your radar pictures"), Tool::none, Sheet::scans},
    {Action::underground, tr_later("Below"), tr_later("Cut the land open and watch the oil")},
    {Action::wells, tr_later("Wells"), tr_later("Compare your wells"), Tool::none, Sheet::wells},
    {Action::trucks, tr_later("Trucks"), tr_later("Buy, watch and drive your trucks"), Tool::none, Sheet::trucks},
    {Action::charts, tr_later("Charts"), tr_later("Price, production and cash over the game"), Tool::none,
     Sheet::charts},
}};

bool is_in_use(const present::Desk& desk, const Slot& slot) {
    if (slot.tool != Tool::none) {
        return desk.tools.tool() == slot.tool;
    }
    return slot.sheet != Sheet::none ? desk.sheet == slot.sheet : desk.camera.is_underground() || desk.camera.is_cut();
}

std::vector<Slot> shown_slots(const Hud& hud) {
    std::vector<Slot> slots;
    std::ranges::copy_if(toolbar_slots, std::back_inserter(slots), [&](const Slot& slot) {
        return present::is_offered(hud.view, slot.action) &&
               (is_unveiled(hud, slot.label) || is_in_use(hud.desk, slot));
    });
    return slots;
}

bool has_more(const Hud& hud) {
    return std::ranges::any_of(present::veils(), [&](const present::Veil& veil) {
        const auto* slot =
            std::ranges::find_if(toolbar_slots, [&](const Slot& one) { return one.label == veil.control; });
        return !is_unveiled(hud, veil.control) &&
               (slot == toolbar_slots.end() ? !hud.view.briefing.season : present::is_offered(hud.view, slot->action));
    });
}

constexpr float more_width = 42;

const char* caption_of(const Slot& slot) {
    return slot.action == Action::helicopter ? tr("Copter") : tr(slot.label);
}

void draw_slot(const Hud& hud, Rect rect, const Slot& slot) {
    Rgba ink;
    if (button_face(hud.canvas, rect,
                    {.tip = fmt::format("{}  [{}]", tr(slot.tip), hud.keys[slot.action]),
                     .name = slot.label,
                     .refusal = slot.tool != Tool::none && hud.desk.watching ? tr("This is a replay.") : "",
                     .selected = is_in_use(hud.desk, slot)},
                    ink)) {
        hud.desk.perform(hud.view, slot.action);
    }
    const Rect caption = rect.cut_bottom(21);
    draw_still_life(hud, Rect::around(rect.centre() + glm::vec2(0, 2), {std::min(46.0F, rect.w - 4), 38}), slot.label);
    hud.canvas.text(caption.inset(0, 1), caption_of(slot), {Face::small, ink, Align::centre});
    mark_if_new(hud, rect, slot.label);
}

} // namespace

bool is_unveiled(const Hud& hud, std::string_view control) {
    return !hud.veils_tools || hud.memory.shows_every_tool || hud.memory.unveiled.contains(control) ||
           std::ranges::count(present::veils(), control, &present::Veil::control) == 0;
}

void mark_if_new(const Hud& hud, Rect rect, std::string_view control) {
    const auto found = hud.memory.unveiled.find(control);
    if (found != hud.memory.unveiled.end() && hud.view.tick < found->second) {
        found->second = rect.contains(hud.canvas.mouse()) ? 0 : found->second;
        // A low button has no room for the word.
        if (rect.h < 36) {
            hud.canvas.frame(rect, faded(colour::brass, hud.canvas.pulse()), 2);
            return;
        }
        const float width = hud.canvas.width(tr("New"), Face::small) + 8;
        const Rect tab{rect.x + rect.w - width, rect.y, width, 15};
        const Canvas::Over wax(hud.canvas, Backing::ink);
        hud.canvas.fill(tab, colour::sealing_wax, 3);
        hud.canvas.text(tab, tr("New"), {Face::small, colour::chalk, Align::centre});
    }
}

void lift_veils(const Hud& hud) {
    constexpr Tick is_new_for = 20 * ticks_per_second;
    // A new button pushes the others aside, which must not happen under the mouse.
    const bool is_pointing = hud.canvas.mouse().y > hud.canvas.screen().h - 84 && hud.memory.has_lifted_veils &&
                             std::abs(hud.canvas.mouse().x - hud.canvas.screen().centre().x) < toolbar_width(hud) / 2;
    // Of several that come at once, only the first is marked.
    bool marks = hud.memory.has_lifted_veils;
    for (const present::Veil& veil : present::veils()) {
        if (const std::string name(veil.control);
            !is_unveiled(hud, name) &&
            (hud.canvas.is_highlighted(name) || (!is_pointing && veil.is_useful(hud.view)))) {
            hud.memory.unveiled.emplace(name, std::exchange(marks, false) ? hud.view.tick + is_new_for : 0);
        }
    }
    hud.memory.has_lifted_veils = true;
}

float toolbar_width(const Hud& hud) {
    return std::min(790.0F,
                    8 + 64 * static_cast<float>(shown_slots(hud).size()) + (has_more(hud) ? more_width + 2 : 0));
}

void draw_toolbar(const Hud& hud, Rect rect) {
    Card card(hud.canvas, "Toolbar", rect, 5);
    const std::vector<Slot> slots = shown_slots(hud);
    if (has_more(hud) && button(hud.canvas, card.room.cut_right(more_width, 2),
                                {.label = tr("More"),
                                 .icon = Icon::more,
                                 .tip = tr("Tools appear as they become useful. This shows them all now."),
                                 .name = "More"})) {
        hud.memory.shows_every_tool = true;
    }
    // On a narrow screen, long names get their room from short ones.
    const auto need = [&](const Slot& slot) {
        return std::max(30.0F, hud.canvas.width(caption_of(slot), Face::small));
    };
    float spare = card.room.w + 2;
    for (const Slot& slot : slots) {
        spare -= need(slot);
    }
    const bool is_tight = card.room.w < 56 * static_cast<float>(slots.size());
    Rect row = card.room;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Rect fitted = row.cut_left(need(slots[index]) + spare / static_cast<float>(slots.size()) - 2, 2);
        draw_slot(hud, is_tight ? fitted : card.room.column(index, slots.size(), 2), slots[index]);
    }
}

} // namespace wildcatter::ui
