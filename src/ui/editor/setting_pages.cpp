#include "rules/goals/prose.hpp"
#include "ui/editor/pages.hpp"

namespace wildcatter::ui {

namespace {

std::vector<std::string> skill_names() {
    return {tr("Easy"), tr("Normal"), tr("Hard")};
}

void edit_rival(const Editor& editor, Form& form, std::size_t index) {
    Scenario& scenario = editor.scenario();
    const std::vector<Rival>& usual = editor.facts.plain.rivalry.cast;
    Rival rival = (index < scenario.cast.size() ? scenario.cast : usual).at(index);
    rival.skill = index < scenario.cast.size() ? rival.skill : std::nullopt;
    const Hash before = Hash{}.add(rival);
    const std::string key = fmt::format("cast[{}].", index);
    form.heading(tr("Rival {0}", index + 1));
    form.name({key + "name", tr("Name")}, rival.name, 24);
    if (const auto picked =
            form.pick({key + "temperament", tr("Character")}, {tr("Cautious"), tr("Gambler"), tr("Copycat")},
                      static_cast<std::size_t>(rival.temperament))) {
        rival.temperament = static_cast<Temperament>(*picked);
    }
    if (const auto picked =
            form.pick({key + "skill", tr("Skill")}, skill_names(),
                      static_cast<std::size_t>(rival.skill.value_or(scenario.skill.value_or(scenario.difficulty))))) {
        rival.skill = static_cast<Skill>(*picked);
    }
    form.number({key + "cash", tr("Its own cash"), tr("Without this, it starts with as much as the player.")},
                rival.cash, {Unit::dollars, 0, 1e9, 500}, 10'000);
    if (Hash{}.add(rival) != before) {
        while (scenario.cast.size() <= index) {
            scenario.cast.push_back({usual[scenario.cast.size()].name, usual[scenario.cast.size()].temperament});
        }
        scenario.cast[index] = rival;
    }
}

/// A table of the rules that `false` takes away.
void tick_system(const Editor& editor, Form& form, const Entry& entry) {
    const std::string* value = editor.draft().tweak(entry.key);
    if (bool is_on = value == nullptr || *value != "false"; form.tick(entry, is_on)) {
        is_on ? editor.draft().clear_tweak(entry.key) : editor.draft().set_tweak(entry.key, "false");
    }
}

void edit_systems(const Editor& editor, Form& form) {
    const RuleSet& rules = editor.facts.plain.rules;
    for (const auto& [is_there, key, label] :
         {std::tuple(rules.news.has_value(), "news", tr("News that swings the price")),
          {rules.contracts.has_value(), "contracts", tr("Supply contracts")},
          {rules.haulage.has_value(), "haulage.rush", tr("Rush deliveries")},
          {rules.earth.has_value(), "earth", tr("Blowouts, digging and the helicopter")},
          {rules.hard_rock.has_value(), "hard_rock", tr("Hard rock")},
          {rules.gas_caps.has_value(), "gas_caps", tr("Gas over the oil")},
          {rules.water_drive.has_value(), "water_drive", tr("Salt water")},
          {rules.injection.has_value(), "injection", tr("Wells that pump water in")}}) {
        if (is_there) {
            tick_system(editor, form, {std::string("tweaks.") + key, label});
        }
    }
}

void edit_toolkit(const Editor& editor, Form& form) {
    std::optional<std::vector<Toolkit>>& tools = editor.scenario().tools;
    const std::array labels{tr("Probe"),    tr("Radar"), tr("Tank"),      tr("Road"),
                            tr("Pipeline"), tr("Dig"),   tr("Helicopter")};
    std::vector<Toolkit> kept;
    bool has_changed = false;
    form.heading(tr("Tools"));
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto tool = static_cast<Toolkit>(index);
        bool is_on = !tools || std::ranges::count(*tools, tool) > 0;
        has_changed = form.tick({fmt::format("tool {}", name_of(tool)), labels.at(index)}, is_on) || has_changed;
        if (is_on) {
            kept.push_back(tool);
        }
    }
    if (has_changed) {
        tools = kept.size() == labels.size() ? std::nullopt : std::optional(kept);
    }
}

/// A kind with none named has all of its own, so the last of a kind cannot be unticked.
template <class Type>
void edit_equipment(const Editor& editor, Form& form, const std::vector<Type>& types,
                    const std::vector<std::string>& added) {
    std::vector<std::string>& named = editor.scenario().equipment;
    const auto is_of_kind = [&](const std::string& id) {
        return find_id(types, id) != nullptr || std::ranges::count(added, id) > 0;
    };
    const bool has_all = std::ranges::none_of(named, is_of_kind);
    std::vector<std::string> kept = added;
    bool has_changed = false;
    for (const Type& type : types) {
        bool is_on = has_all || std::ranges::count(named, type.id) > 0;
        has_changed = form.tick({"equipment " + type.id, tr(type.name), tr(type.blurb)}, is_on) || has_changed;
        if (is_on) {
            kept.push_back(type.id);
        }
    }
    if (has_changed && !kept.empty()) {
        std::erase_if(named, is_of_kind);
        named.insert(named.end(), kept.begin(), kept.size() == types.size() + added.size() ? kept.begin() : kept.end());
    }
}

void edit_own_rig(const Editor& editor, Form& form, const std::string& id) {
    Draft& draft = editor.draft();
    const std::string key = "catalogue.rigs." + id;
    const std::vector<RigType>& rigs = editor.facts.plain.catalogue.rigs;
    if (form.heading(Entry{key, tr("A rig of your own")})) {
        draft.clear_tweak(key);
        std::erase(draft.scenario.equipment, id);
        return;
    }
    const Tier like = tier_of(rigs, present::tweaked_text(draft, key + ".like", "")).value_or(0);
    std::vector<std::string> names;
    std::ranges::transform(rigs, std::back_inserter(names), [](const RigType& rig) { return tr(rig.name); });
    if (std::string name = present::tweaked_text(draft, key + ".name", rigs[like].name);
        form.name({key + ".name", tr("Name")}, name, 40)) {
        present::tweak_text(draft, key + ".name", name);
    }
    if (std::string blurb = present::tweaked_text(draft, key + ".blurb", rigs[like].blurb);
        form.name({key + ".blurb", tr("Description")}, blurb, 200)) {
        present::tweak_text(draft, key + ".blurb", blurb);
    }
    if (const auto picked = form.pick({key + ".like", tr("Otherwise like")}, names, like)) {
        present::tweak_text(draft, key + ".like", rigs[*picked].id);
    }
    form.tweak({key + ".cost", tr("Price")}, rigs[like].cost, {Unit::dollars, 1, 1e9, 100});
    form.tweak({key + ".reach", tr("Reaches down to")}, rigs[like].reach, {Unit::metres, 10, max_depth, 100});
    form.tweak({key + ".max_debit", tr("Most flow")}, rigs[like].max_debit, {Unit::flow, 1, 10'000, 1});
    form.tweak({key + ".drill_speed", tr("Metres a second"), tr("How fast it drills")}, rigs[like].drill_speed,
               {Unit::count, 1, 1000, 1});
    form.note(tr("A dearer rig must reach at least as deep as a cheaper one."));
    form.show_mistakes("catalogue.rigs");
}

} // namespace

void draw_story_page(const Editor& editor, Form& form) {
    Scenario& scenario = editor.scenario();
    form.prose({"title", tr("Title"), tr("The name of the level.")}, scenario.title, max_title_letters);
    form.prose({"story", tr("Story"), tr("A few lines that the player reads before starting.")}, scenario.story,
               max_story_letters);
    form.prose({"twist", tr("The twist"), tr("One line on what is different about this level.")}, scenario.twist,
               max_sentence_letters);
    form.heading(tr_in("heading for how a level looks", "Look"));
    const std::map<std::string, const char*> known{{"", tr("The usual")},
                                                   {"alpine", tr("Snow")},
                                                   {"autumn", tr("Autumn")},
                                                   {"badlands", tr("Red rock")},
                                                   {"desert", tr("Desert")},
                                                   {"dusk-heath", tr("Heath")},
                                                   {"lakeland", tr("Lake country")},
                                                   {"prairie", tr("Prairie")},
                                                   {"spring", tr("Spring")}};
    std::vector<std::string> ids;
    std::vector<std::string> names;
    for (const auto& palette : editor.menus.look->palettes) {
        ids.push_back(palette.first);
        names.push_back(known.contains(palette.first) ? known.at(palette.first) : palette.first);
    }
    if (const auto picked =
            form.pick({"palette", tr("Landscape")}, names, std::ranges::find(ids, scenario.palette) - ids.begin())) {
        scenario.palette = ids[*picked];
    }
    form.name({"company", tr("Player's company")}, scenario.company, max_name_bytes);
    form.note(tr("Go down the pages on the left, in any order. Play tries the level at any time."));
}

void draw_money_page(const Editor& editor, Form& form) {
    Scenario& scenario = editor.scenario();
    const Setup& plain = editor.facts.plain;
    form.heading(tr("At the start"));
    form.number({"starting_cash", tr("Starting cash"), tr("Without this, the rules and the difficulty decide.")},
                scenario.starting_cash, {Unit::dollars, 0, 1e9, 500}, plain.rules.company.starting_cash);
    form.number({"debt", tr("Player's debt"), tr("It is owed to the bank, and bears interest.")}, scenario.debt,
                {Unit::dollars, 0, 1e8, 500});
    if (const auto picked =
            form.pick({"difficulty", tr("Difficulty"),
                       tr("Sets your starting cash, upkeep, the risk of blowouts and the rivals' skill.")},
                      skill_names(), static_cast<std::size_t>(scenario.difficulty))) {
        scenario.difficulty = static_cast<Skill>(*picked);
    }
    form.heading(tr("Rivals"));
    const int most = max_rivals + 1 - std::clamp(scenario.players, 1, max_rivals + 1);
    const int usual = scenario.cast.empty() ? plain.rules.rivals : static_cast<int>(scenario.cast.size());
    const int rivals = std::clamp(scenario.rivals.value_or(usual), 0, most);
    if (double count = rivals;
        form.number({"rivals", tr("How many")}, count, {Unit::count, 0, static_cast<double>(most), 1})) {
        present::set_rivals(editor.draft(), static_cast<int>(count), editor.view.rivals.count() > 1);
        return;
    }
    std::optional<double> bell = scenario.minutes ? std::optional(60.0 * *scenario.minutes) : std::nullopt;
    if (form.number({"minutes", tr("Closing bell"),
                     tr("The game ends then. With rivals, it also brings shares and takeovers.")},
                    bell, {Unit::time, 60, 60 * max_minutes, 60}, 1800)) {
        scenario.minutes = bell ? std::optional(static_cast<int>(std::lround(*bell / 60))) : std::nullopt;
    }
    if (rivals > 0) {
        form.tweak({"leases.reserve", tr("Price of land"),
                    tr("The least bid for a second parcel. Each further one costs more. With a closing bell, a richer "
                       "company pays more.")},
                   plain.rivalry.leases.reserve, {Unit::dollars, 1, 1e6, 100});
    }
    for (int rival = 0; rival < rivals; ++rival) {
        edit_rival(editor, form, rival);
    }
}

void draw_rules_page(const Editor& editor, Form& form) {
    Draft& draft = editor.draft();
    const std::vector<RuleChoice>& rule_sets = editor.menus.facts.rules;
    std::vector<std::string> names;
    std::vector<std::string> blurbs;
    for (const RuleChoice& rules : rule_sets) {
        names.push_back(tr(rules.name));
        blurbs.push_back(tr(rules.blurb));
    }
    const std::size_t chosen = tier_of(rule_sets, draft.scenario.rules).value_or(names.size());
    if (const auto picked = form.pick({"rules", tr("Rules")}, names, chosen, blurbs); picked && picked != chosen) {
        // Each rule set has buyers of its own.
        draft.scenario.rules = rule_sets[*picked].id;
        draft.scenario.buyers.clear();
        draft.clear_tweak("tweaks.markets");
        draft.clear_tweak("tweaks.haulage");
    }
    edit_systems(editor, form);
    edit_toolkit(editor, form);
    form.heading(tr("For sale"));
    const Catalogue& catalogue = editor.facts.plain.catalogue;
    const std::vector<std::string> own_rigs = present::added_to(draft, "catalogue.rigs");
    for_each_field(catalogue, [&](std::string_view kind, const auto& types) {
        edit_equipment(editor, form, types, kind == "rigs" ? own_rigs : std::vector<std::string>{});
    });
    for (const std::string& id : own_rigs) {
        edit_own_rig(editor, form, id);
    }
    if (own_rigs.empty() &&
        form.button({.label = tr("Add a rig of your own"), .icon = Icon::plus, .name = "Add rig"})) {
        const RigType& first = catalogue.rigs.front();
        present::tweak_text(draft, "catalogue.rigs.own.like", first.id);
        present::tweak_text(draft, "catalogue.rigs.own.name", tr("My rig"));
        present::tweak_number(draft, "catalogue.rigs.own.cost", 2 * first.cost);
        if (std::ranges::any_of(draft.scenario.equipment,
                                [&](const std::string& id) { return find_id(catalogue.rigs, id) != nullptr; })) {
            draft.scenario.equipment.emplace_back("own");
        }
        editor.memory.sought = "catalogue.rigs.own";
    }
}

} // namespace wildcatter::ui
