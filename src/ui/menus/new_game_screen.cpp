#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <fmt/format.h>

#include <charconv>

namespace wildcatter::ui {

namespace {

bool is_for_lobby(const Menus& menus) {
    return std::ranges::count(menus.memory.trail, Screen::lobby) > 0;
}

/// Returns what is wrong with the seed, if anything.
std::string draw_seed(const Menus& menus, Rect row) {
    MenuMemory& memory = menus.memory;
    if (button(menus.canvas, row.cut_right(104, 6),
               {.label = tr("Another"),
                .icon = Icon::shuffle,
                .tip = tr("Pick another map at random"),
                .name = "Another"})) {
        memory.roll_seed();
    }
    menus.canvas.edit(row, "Seed", memory.seed, 20);
    const char* end = memory.seed.data() + memory.seed.size();
    const auto [stop, error] = std::from_chars(memory.seed.data(), end, memory.draft.seed);
    return error == std::errc{} && stop == end ? "" : tr("The map number must be a whole number of up to 19 digits.");
}

void draw_bell(Canvas& canvas, Rect row, Scenario& draft) {
    constexpr std::array<std::optional<int>, 4> lengths{15, 30, 60, std::nullopt};
    const auto chosen = static_cast<std::size_t>(std::ranges::find(lengths, draft.minutes) - lengths.begin());
    if (const auto picked = choice(
            canvas, row, {tr_later("15 min"), tr_later("30 min"), tr_later("60 min"), tr_later("Endless")}, chosen)) {
        draft.minutes = lengths.at(*picked);
        draft.goal = draft.minutes ? std::nullopt : draft.goal;
    }
}

std::string label_of(const RuleChoice& rules) {
    if (rules.id == "standard") {
        return tr("Standard (full)");
    }
    return rules.id == "classic" ? tr("Classic (simpler)") : tr(rules.name);
}

void draw_rules(const Menus& menus, Rect& room) {
    Scenario& draft = menus.memory.draft;
    const Rect row =
        form_row(menus.canvas, room, tr("Rules"),
                 tr("The standard rules have roads, rivals and spills. The classic ones have none of those."));
    for (std::size_t i = 0; i < menus.facts.rules.size(); ++i) {
        const RuleChoice& rules = menus.facts.rules[i];
        if (button(menus.canvas, row.column(i, std::max<std::size_t>(2, menus.facts.rules.size()), 4),
                   {.label = label_of(rules),
                    .tip = tr(rules.blurb),
                    .name = rules.name,
                    .selected = rules.id == draft.rules})) {
            draft.rules = rules.id;
        }
    }

    draw_bell(menus.canvas,
              form_row(menus.canvas, room, tr("Length"),
                       tr("The richest company at the bell wins, or the last one standing.")),
              draft);
    std::vector<std::string> ids{"No goal"};
    std::vector<std::string> labels{tr("No goal")};
    std::size_t chosen = 0;
    for (const Goal& goal : menus.facts.goals) {
        chosen = draft.goal && Hash{}.add(goal) == Hash{}.add(*draft.goal) ? labels.size() : chosen;
        const std::string oil = present::in_barrels(goal.sell_barrels);
        const std::string time = format_duration(goal.within_seconds.value_or(0));
        const std::string id = format_barrels(goal.sell_barrels);
        ids.push_back(goal.within_seconds ? fmt::format("{} in {}", id, time) : id);
        labels.push_back(goal.within_seconds ? tr("{0} in {1}", oil, time) : oil);
    }
    if (const auto picked =
            choice(menus.canvas, form_row(menus.canvas, room, tr("Goal"), tr("Oil to sell, and the time allowed")), ids,
                   chosen, labels)) {
        draft.goal = *picked == 0 ? std::nullopt : std::optional(menus.facts.goals[*picked - 1]);
        draft.minutes = draft.goal ? std::nullopt : draft.minutes;
    }
}

void draw_rivals(const Menus& menus, Rect row) {
    Scenario& draft = menus.memory.draft;
    const RuleChoice* rules = find_id(menus.facts.rules, draft.rules);
    const int rivals = draft.rivals.value_or(rules != nullptr ? rules->rivals : 0);
    if (const auto picked = choice(menus.canvas, row.cut_left(row.w / 2, 14), {"0", "1", "2", "3"}, rivals)) {
        draft.rivals = static_cast<int>(*picked);
    }
    if (is_for_lobby(menus)) {
        draft.rivals = std::max(1, draft.rivals.value_or(1));
        menus.canvas.text(row, tr("Friends first, then bots"), {Face::small, colour::muted});
    } else if (rivals == 0) {
        menus.canvas.text(row, tr("All the land is yours."), {Face::small, colour::muted});
    }
}

void draw_difficulty(const Menus& menus, Rect row) {
    Skill& difficulty = menus.memory.draft.difficulty;
    if (const auto picked = choice(menus.canvas, row, {tr_later("Easy"), tr_later("Normal"), tr_later("Hard")},
                                   static_cast<std::size_t>(difficulty))) {
        difficulty = static_cast<Skill>(*picked);
    }
}

void take_code(const Menus& menus) {
    MenuMemory& memory = menus.memory;
    try {
        Scenario shared = from_share_code(memory.code);
        if (find_id(menus.facts.rules, shared.rules) == nullptr) {
            throw io::InputError(tr("This code is for rules that you do not have."));
        }
        shared.company = memory.draft.company;
        shared.goal = shared.minutes ? std::nullopt : memory.draft.goal;
        memory.draft = shared;
        memory.seed = std::to_string(shared.seed);
        memory.code_fault.clear();
    } catch (const io::InputError& error) {
        memory.code_fault = error.what();
    }
}

/// The box shows the code of the choices above it, until something else is typed or pasted there.
void draw_code(const Menus& menus, Rect row) {
    MenuMemory& memory = menus.memory;
    const RuleChoice* rules = find_id(menus.facts.rules, memory.draft.rules);
    if (memory.code_fault.empty()) {
        memory.code =
            memory.draft.heightmap
                ? ""
                : share_code(memory.draft, memory.draft.rivals.value_or(rules != nullptr ? rules->rivals : 0));
    }
    const std::string before = memory.code;
    if (button(menus.canvas, row.cut_right(54, 4), {.label = tr("Paste"), .name = "Paste"})) {
        memory.code = Canvas::paste();
        memory.code.resize(std::min<std::size_t>(memory.code.size(), 120));
    }
    if (!memory.code_fault.empty() &&
        button(menus.canvas, row.cut_right(54, 4), {.label = tr("Clear"), .name = "Clear"})) {
        memory.code_fault.clear();
    } else if (memory.code_fault.empty() &&
               button(menus.canvas, row.cut_right(54, 4),
                      {.label = tr("Copy"),
                       .name = "Copy",
                       .refusal = memory.draft.heightmap ? tr("A code cannot hold a heightmap.") : ""})) {
        Canvas::copy(memory.code);
    }
    menus.canvas.edit(row, "Share code", memory.code, 120);
    if (memory.code != before) {
        take_code(menus);
    }
}

void draw_scale(Canvas& canvas, Rect row, const std::string& name, double& value, Range range) {
    canvas.text(row.cut_right(52), fmt::format("{:.0f}%", 100 * value), {Face::body, colour::text, Align::right});
    auto share = static_cast<float>((value - range.low) / (range.high - range.low));
    if (slider(canvas, row, name, share, 1000).held) {
        value = std::round(range.at(share) * 20) / 20;
    }
}

void draw_encoding(Canvas& canvas, Rect row, std::optional<io::HeightEncoding>& encoding) {
    canvas.tip(row, tr("How a colour image holds its heights. Change it only if the land looks wrong."));
    if (const auto picked =
            choice(canvas, row, {tr_later("Guess"), tr_later("Bright"), tr_later("Terrarium"), tr_later("Mapbox")},
                   encoding ? static_cast<std::size_t>(*encoding) + 1 : 0)) {
        encoding = *picked == 0 ? std::nullopt : std::optional(static_cast<io::HeightEncoding>(*picked - 1));
    }
}

void draw_heightmap_row(const Menus& menus, Rect row) {
    std::optional<std::string>& heightmap = menus.memory.draft.heightmap;
    if (heightmap && button(menus.canvas, row.cut_right(32, 6),
                            {.icon = Icon::close, .tip = tr("Go back to generated hills"), .name = "No heightmap"})) {
        heightmap.reset();
    }
    menus.memory.folder_entries.reset();
    screen_button(menus, row.cut_left(112, 10), Screen::heightmap,
                  {.label = tr("Browse"),
                   .icon = Icon::picture,
                   .tip = tr("A picture in which bright is high ground. A map maker's file of real heights works too."),
                   .name = "Browse"});
    menus.canvas.text(row, heightmap ? io::Path(*heightmap).filename().string() : tr("for a picture of heights"),
                      {Face::small, heightmap ? colour::text : colour::muted});
}

} // namespace

void draw_new_game(const Menus& menus, Rect /*heading*/, Rect room) {
    Canvas& canvas = menus.canvas;
    Scenario& draft = menus.memory.draft;

    Rect side = room.cut_right(300, 24);
    draw_preview(menus, side.cut_top(300, 8), draft);
    if (draft.heightmap) {
        draw_encoding(canvas, side.cut_top(28), draft.heightmap_encoding);
    } else {
        canvas.text(side.cut_top(28), tr("The land. Finding the oil is up to you."),
                    {Face::small, colour::muted, Align::centre});
    }
    side.cut_top(8);
    if (const auto picked =
            choice(canvas, side.cut_top(32), {tr_later("Small map"), tr_later("Usual map"), tr_later("Large map")},
                   static_cast<std::size_t>(draft.map))) {
        draft.map = static_cast<MapSize>(*picked);
    }

    canvas.edit(form_row(canvas, room, tr("Company")), "Company", draft.company, max_name_bytes);
    std::string refusal = draw_seed(
        menus, form_row(canvas, room, tr("Map number"), tr("The same number always gives the same land and oil.")));
    draw_rules(menus, room);
    draw_difficulty(menus,
                    form_row(canvas, room, tr("Difficulty"),
                             tr("Sets your starting cash, upkeep, the risk of blowouts and the rivals' skill.")));
    draw_rivals(menus, form_row(canvas, room, tr("Rivals"),
                                tr("They bid for land, drain your fields and sell to your buyers.")));
    draw_scale(canvas,
               form_row(canvas, room, tr("Hilliness"), tr("Higher hills leave less flat ground, and cost lift.")),
               "Roughness", draft.roughness, roughness_range);
    draw_scale(canvas, form_row(canvas, room, tr("Oil richness"), tr("How many fields lie hidden")), "Oil richness",
               draft.richness, richness_range);
    draw_heightmap_row(menus, form_row(canvas, room, tr("Own terrain")));

    draw_code(menus, form_row(canvas, room, tr("Share code"), tr("Gives a friend this same world.")));
    refusal = menus.memory.code_fault.empty() ? refusal : menus.memory.code_fault;
    refusal = draft.company.empty() ? tr("Give your company a name.") : refusal;
    if (!is_for_lobby(menus)) {
        request_button(
            menus, side.cut_bottom(42), request::Start{draft},
            {.label = tr("Start"), .icon = Icon::play, .name = "Start", .refusal = refusal, .primary = true});
    } else if (button(
                   canvas, side.cut_bottom(42),
                   {.label = tr("Done"), .icon = Icon::check, .name = "Done", .refusal = refusal, .primary = true})) {
        menus.memory.back();
    }
    canvas.text(side.cut_bottom(24), refusal, {Face::small, colour::bad, Align::centre});
}

} // namespace wildcatter::ui
