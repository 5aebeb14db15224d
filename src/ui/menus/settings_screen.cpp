#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

#include <fmt/format.h>

namespace wildcatter::ui {

namespace {

template <class T>
void pick(Canvas& canvas, Rect row, const std::vector<std::string>& labels, const std::vector<T>& values, T& value) {
    if (const auto picked = choice(canvas, row, labels, std::ranges::find(values, value) - values.begin())) {
        value = values[*picked];
    }
}

void pick_steady_rate(Canvas& canvas, Rect& room, int& rate) {
    constexpr std::array rates{0, 20, 30, 40};
    const Rect row = form_row(
        canvas, room, tr("Hold at least"),
        tr("Frames a second. On a slow machine the land is drawn less sharply to reach them. Panels stay sharp."));
    // The ids must differ from the frame limit's, since the keyboard finds a control by its id.
    if (const auto picked = choice(canvas, row, {"Hold none", "Hold 20", "Hold 30", "Hold 40"},
                                   std::ranges::find(rates, rate) - rates.begin(), {tr("Off"), "20", "30", "40"})) {
        rate = rates.at(*picked);
    }
}

void draw_picture_settings(Canvas& canvas, Rect room, present::Settings& settings) {
    using present::DisplayMode;
    using present::Quality;
    canvas.text(room.cut_top(22, 8), tr("Picture"), {Face::strong, colour::accent});
    pick(canvas, form_row(canvas, room, tr("Display")), {tr_later("Window"), tr_later("Fullscreen")},
         {DisplayMode::windowed, DisplayMode::fullscreen}, settings.display);
    const std::optional<Quality> before = settings.quality;
    pick(canvas,
         form_row(canvas, room, tr("Quality"),
                  tr("Low is smooth without a graphics card. Medium adds true shadows; high adds smooth edges and soft "
                     "shade.")),
         {tr_later("Low"), tr_later("Medium"), tr_later("High")}, {Quality::low, Quality::medium, Quality::high},
         settings.quality);
    if (settings.quality != before) {
        settings.measured_on.reset();
    }
    pick(canvas,
         form_row(canvas, room, tr("Frame limit"),
                  tr("Frames a second. It goes to the nearest rate that is smooth on your display.")),
         {"30", "60", "120", "240"}, {30, 60, 120, 240}, settings.frame_cap);
    pick_steady_rate(canvas, room, settings.steady_rate);
    pick(canvas,
         form_row(canvas, room, tr("Panel size"), tr("Panels grow only as far as the window has room for them.")),
         {"75%", "100%", "125%", "150%"}, {0.75F, 1.0F, 1.25F, 1.5F}, settings.ui_scale);

    toggle(canvas, room.cut_top(32), tr_later("Always day"), settings.always_day);
    const Rect calm = room.cut_top(32);
    canvas.tip(calm, tr("The camera never moves by itself for a celebration, and nothing pulses or counts up."));
    toggle(canvas, calm, tr_later("Reduced motion"), settings.reduced_motion);
}

void draw_play_settings(Canvas& canvas, Rect room, present::Settings& settings) {
    canvas.text(room.cut_top(22, 8), tr_in("heading of settings", "Play"), {Face::strong, colour::accent});
    toggle(canvas, room.cut_top(32), tr_later("Scroll at the window's edge"), settings.edge_scrolling);
    toggle(canvas, room.cut_top(32), tr_later("Pause on emergencies"), settings.pause_on_emergency);
    toggle(canvas, room.cut_top(32), tr_later("Show hints"), settings.hints);
}

void draw_volumes(Canvas& canvas, Rect room, present::Volumes& volumes) {
    canvas.text(room.cut_top(22, 8), tr_in("heading of the volumes", "Sound"), {Face::strong, colour::accent});
    for (const auto& [name, volume] : {std::pair(tr_later("Master"), &volumes.master),
                                       {tr_later("Effects"), &volumes.effects},
                                       {tr_later("Ambience"), &volumes.ambience},
                                       {tr_later("Music"), &volumes.music}}) {
        Rect row = form_row(canvas, room, tr(name));
        canvas.text(row.cut_right(48), fmt::format("{:.0f}%", 100 * *volume), {Face::body, colour::text, Align::right});
        slider(canvas, row, name, *volume, 20);
    }
}

void draw_keys(const Menus& menus, Rect room) {
    constexpr std::size_t per_column = 12;
    std::optional<present::Action>& rebinding = menus.memory.rebinding;
    Rect foot = room.cut_bottom(32, 8);
    if (button(menus.canvas, foot.cut_right(150, 8),
               {.label = tr("Default keys"), .icon = Icon::undo, .name = "Default keys"})) {
        menus.settings.keys = {};
    }
    menus.canvas.text(foot,
                      rebinding ? tr("Press the new key, or Esc to keep the old one.")
                                : tr("Click a key to change it. A key that is already in use swaps places."),
                      {Face::small, colour::muted});

    for (std::size_t i = 0; i < present::action_count; ++i) {
        const auto action = static_cast<present::Action>(i);
        const Rect column = room.column(i / per_column, 3, 28);
        Rect row{column.x, column.y + 28 * static_cast<float>(i % per_column), column.w, 26};
        const std::string name(present::describe(action));
        if (button(menus.canvas, row.cut_right(124, 6),
                   {.label = rebinding == action ? tr("Press a key") : menus.keys[action],
                    .name = name,
                    .selected = rebinding == action})) {
            rebinding = action;
        }
        menus.canvas.text(row, tr(name), {Face::body, colour::muted});
    }
}

void draw_languages(const Menus& menus, Rect room) {
    Canvas& canvas = menus.canvas;
    const std::vector<LanguageChoice>& languages = menus.facts.languages;
    std::optional<std::string>& chosen = menus.settings.language;
    Rect list = room.cut_left(room.w / 2, 30);
    if (button(canvas, list.cut_top(40, 12),
               {.label = tr("The system's language"),
                .icon = Icon::cog,
                .name = "System language",
                .selected = !chosen})) {
        chosen.reset();
    }
    rows(canvas, list, 40, languages.size(), menus.memory.first_row, [&](Rect row, std::size_t index) {
        const LanguageChoice& language = languages[index];
        if (button(canvas, row,
                   {.label = language.is_players_own ? tr("{0} (your own)", language.name) : language.name,
                    .name = "Language " + language.code,
                    .refusal = language.fault,
                    .selected = chosen == language.code})) {
            chosen = language.code;
        }
    });
    canvas.paragraph(room, tr("German, Russian and Chinese are model-translated. No native speaker has checked them."),
                     {}, 14);
    canvas.paragraph(
        room, tr("For a translation of your own, put its .po file in this folder. Whatever it lacks stays in English."),
        {Face::body, colour::muted}, 4);
    canvas.paragraph(room, menus.facts.language_folder.string(), {Face::small, colour::muted});
}

} // namespace

float settings_height(const Menus& menus, float /*width*/) {
    return menus.memory.tab == 1 ? 380 : 336;
}

void draw_settings(const Menus& menus, Rect heading, Rect room) {
    draw_tabs(menus, heading, {tr_later("General"), tr_later("Keys"), tr_later("Language")});
    if (menus.memory.tab == 1) {
        draw_keys(menus, room);
    } else if (menus.memory.tab == MenuMemory::language_tab) {
        draw_languages(menus, room);
    } else {
        draw_picture_settings(menus.canvas, room.column(0, 2, 40), menus.settings);
        Rect right = room.column(1, 2, 40);
        draw_volumes(menus.canvas, right.cut_top(206), menus.settings.volume);
        draw_play_settings(menus.canvas, right, menus.settings);
    }
}

} // namespace wildcatter::ui
