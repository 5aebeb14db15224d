#include "ui/editor/pages.hpp"

#include <cmath>

namespace wildcatter::ui {

namespace {

using present::Thing;

void edit_share(Form& form, const Entry& entry, double& share, Range range) {
    if (double percent = 100 * share;
        form.number(entry, percent, {Unit::percent, 100 * range.low, 100 * range.high, 5})) {
        share = percent / 100;
    }
}

void edit_heightmap(const Editor& editor, Form& form) {
    Scenario& scenario = editor.scenario();
    if (!scenario.heightmap) {
        if (form.button(
                {.label = tr("Use a picture of heights"),
                 .icon = Icon::picture,
                 .tip = tr("A picture in which bright is high ground. A map maker's file of real heights works too."),
                 .name = "Browse"})) {
            editor.menus.memory.folder_entries.reset();
            editor.menus.memory.open(Screen::heightmap);
        }
        return;
    }
    if (form.heading(Entry{"heightmap", *scenario.heightmap})) {
        scenario.heightmap.reset();
        scenario.heightmap_encoding.reset();
    }
    form.show_mistakes("heightmap");
    std::optional<io::HeightEncoding>& encoding = scenario.heightmap_encoding;
    if (const auto picked =
            form.pick({"heightmap_encoding", tr("Read it as"),
                       tr("How a colour image holds its heights. Change it only if the land looks wrong.")},
                      {tr("Guess"), tr("Bright"), tr("Terrarium"), tr("Mapbox")},
                      encoding ? static_cast<std::size_t>(*encoding) + 1 : 0)) {
        encoding = *picked == 0 ? std::nullopt : std::optional(static_cast<io::HeightEncoding>(*picked - 1));
    }
}

/// Each thing of some kinds, with the form of the one that is picked above them.
void list_things(const Editor& editor, Form& form, bool underground) {
    constexpr std::array icons{Icon::oil, Icon::layers, Icon::home, Icon::money, Icon::derrick, Icon::road};
    for (const Thing thing : present::things_in(editor.draft(), editor.view)) {
        if (thing.is_underground() == underground &&
            form.item({present::key_of(editor.draft(), editor.view, thing),
                       present::name_of_thing(editor.draft(), editor.view, thing)},
                      icons.at(static_cast<std::size_t>(thing.kind)), editor.memory.selected == thing)) {
            select_thing(editor, thing);
        }
    }
}

template <class Lens>
void edit_lens(Form& form, const std::string& key, Lens& lens) {
    // The scenario gives sigmas, and an author thinks of the whole.
    constexpr double whole = 2.5;
    form.number(
        {key + ".depth", tr("Depth"), tr("Of its middle. Oil within about 125 metres of the surface leaves a seep.")},
        lens.depth, {Unit::metres, std::min(300.0, std::ceil(3 * lens.thickness)), max_depth / 2, 20});
    if (double width = std::round(whole * lens.width);
        form.number({key + ".width", tr("Width")}, width, {Unit::metres, 20 * whole, 400 * whole, 25})) {
        lens.width = width / whole;
    }
    if (double height = std::round(whole * lens.thickness);
        form.number({key + ".thickness", tr("Thickness")}, height, {Unit::metres, 4 * whole, 100 * whole, 5})) {
        lens.thickness = height / whole;
        lens.depth = std::max(lens.depth, std::ceil(3 * lens.thickness));
    }
}

void edit_field(const Editor& editor, Form& form, const std::string& key, PlacedField& field) {
    // Of an ellipsoid, for each cubed sigma out to the edge.
    constexpr double volume = 4.19 * 1.24 * 1.24 * 1.24;
    edit_lens(form, key, field);
    form.number({key + ".pressure", tr("Pressure"),
                 tr("6 is fair and 10 is strong. Deep oil needs more, and above 7 the first rig may blow out.")},
                field.pressure, {Unit::megapascals, 0.1, 100, 0.5});
    const Barrels oil = volume * field.width * field.width * field.thickness * editor.view.rules.geology.barrels_per_m3;
    form.note(tr("It holds about {0}.", present::format_in(Unit::barrels, 100 * std::round(oil / 100))));
}

void edit_buyer(const Editor& editor, Form& form, const MarketRules& buyer) {
    Draft& draft = editor.draft();
    const std::string key = "tweaks.markets." + buyer.id;
    if (std::string name = present::tweaked_text(draft, key + ".name", buyer.name);
        form.name({key + ".name", tr("Name")}, name, 40)) {
        present::tweak_text(draft, key + ".name", name);
    }
    if (form.tweak({key + ".anchor", tr("Usual price")}, buyer.anchor, {Unit::price, 1, 1000, 0.5})) {
        draft.set_tweak(key + ".opening_price", std::string(*draft.tweak(key + ".anchor")));
    }
    form.tweak({key + ".depth", tr("Appetite"), tr("The more it is, the less a sale lowers the price.")}, buyer.depth,
               {Unit::barrels, 100, 1e9, 500});
}

void edit_well(const Editor& editor, Form& form, const std::string& key, PlacedWell& well) {
    const CompanyView& view = editor.view;
    std::vector<std::string> names;
    std::ranges::transform(view.catalogue.rigs, std::back_inserter(names),
                           [](const RigType& rig) { return tr(rig.name); });
    if (const auto picked =
            form.pick({key + ".rig", tr("Rig")}, names,
                      well.rig.empty() ? 0 : tier_of(view.catalogue.rigs, well.rig).value_or(names.size()))) {
        well.rig = view.catalogue.rigs[*picked].id;
    }
    names.clear();
    for (CompanyId company = 0; company < view.rivals.count(); ++company) {
        names.push_back(view.rivals.name(company));
    }
    if (const auto picked = form.pick({key + ".company", tr("Owner")}, names, well.company)) {
        well.company = static_cast<std::uint32_t>(*picked);
    }
    form.tick({key + ".road", tr("With a road to town")}, well.road);
}

void remove_buyer(Draft& draft, const MarketRules& buyer) {
    const std::string key = "tweaks.markets." + buyer.id;
    buyer.like.empty() ? draft.set_tweak(key, "false") : draft.clear_tweak(key);
    std::erase_if(draft.scenario.buyers, [&](const PlacedBuyer& placed) { return placed.id == buyer.id; });
}

void edit_selected(const Editor& editor, Form& form, Thing thing) {
    Draft& draft = editor.draft();
    const std::string key = present::key_of(draft, editor.view, thing);
    const std::string name = present::name_of_thing(draft, editor.view, thing);
    const bool is_buyer = thing.kind == Thing::Kind::buyer;
    if (thing.kind == Thing::Kind::camp || (is_buyer && thing.index == 0)) {
        form.heading(name);
    } else if (form.heading(Entry{key, name})) {
        is_buyer ? remove_buyer(draft, editor.view.rules.markets[thing.index]) : present::remove_thing(draft, thing);
        editor.memory.selected.reset();
        return;
    }
    switch (thing.kind) {
    case Thing::Kind::field: edit_field(editor, form, key, draft.scenario.fields[thing.index]); break;
    case Thing::Kind::body: edit_lens(form, key, draft.scenario.bodies[thing.index]); break;
    case Thing::Kind::buyer: edit_buyer(editor, form, editor.view.rules.markets[thing.index]); break;
    case Thing::Kind::well: edit_well(editor, form, key, draft.scenario.wells[thing.index]); break;
    case Thing::Kind::camp: form.note(tr("The company's base. Its two first seeps move with it.")); break;
    case Thing::Kind::road: break;
    }
    form.show_mistakes(key);
}

/// The depot, if it has been taken away, or else one more like it.
void add_buyer(const Editor& editor) {
    Draft& draft = editor.draft();
    const std::string& depot = editor.facts.plain.rules.markets.back().id;
    if (find_id(editor.view.rules.markets, depot) == nullptr) {
        draft.clear_tweak("tweaks.markets." + depot);
        return;
    }
    present::tweak_text(draft, "tweaks.markets.third.like", depot);
    // Kept in English, like the other buyers' names, so that each player reads it in their own language.
    present::tweak_text(draft, "tweaks.markets.third.name", std::string(tr_later("Refinery")));
}

std::string full_if(bool is_full) {
    return is_full ? tr("A level can hold no more of these.") : "";
}

} // namespace

void offer_tools(const Editor& editor, Form& form, const std::vector<ToolButton>& tools) {
    std::vector<Button> row;
    for (const ToolButton& tool : tools) {
        row.emplace_back(tool.button).selected = editor.memory.tool == tool.tool;
    }
    if (const auto pressed = form.buttons(row)) {
        editor.memory.tool = row[*pressed].selected ? EditorTool::move : tools[*pressed].tool;
    }
}

void select_thing(const Editor& editor, Thing thing) {
    editor.memory.selected = thing;
    editor.memory.first_row = 0;
    editor.memory.tool = EditorTool::move;
    if (thing.is_underground()) {
        editor.memory.cut_at = present::place_of(editor.draft(), editor.view, thing).z;
    }
}

void draw_land_page(const Editor& editor, Form& form) {
    Scenario& scenario = editor.scenario();
    EditorMemory& memory = editor.memory;
    const std::string full = full_if(scenario.shapes.size() >= max_shapes);
    form.heading(tr("Shape the land"));
    offer_tools(editor, form,
                {{EditorTool::raise, {.label = tr("Hill"), .icon = Icon::up, .name = "Hill", .refusal = full}},
                 {EditorTool::lower, {.label = tr("Hollow"), .icon = Icon::down, .name = "Hollow", .refusal = full}},
                 {EditorTool::flatten,
                  {.label = tr("Plain"),
                   .icon = Icon::minus,
                   .tip = tr("Levels the ground to the height where you start"),
                   .name = "Plain",
                   .refusal = full}}});
    offer_tools(editor, form,
                {{EditorTool::lake, {.label = tr("Water"), .icon = Icon::oil, .name = "Lake", .refusal = full}},
                 {EditorTool::erase,
                  {.label = tr("Rub out"),
                   .icon = Icon::eraser,
                   .tip = tr("Takes away one shape that you have made"),
                   .name = "Rub out"}}});
    form.note(memory.tool == EditorTool::move
                  ? tr("Choose a tool. With none, dragging moves the view, and the right button turns it.")
                  : tr("Click on the land, or drag a line across it. Camps and buyers keep their level ground."));
    form.number({"brush", tr("Brush radius")}, memory.brush_radius,
                {Unit::metres, shape_radius_range.low, shape_radius_range.high, 20});
    form.number({"brush height", tr("Brush height"), tr("Of a hill or a hollow")}, memory.brush_height,
                {Unit::metres, 2, 300, 10});

    form.heading(tr("The land beneath"));
    if (auto seed = static_cast<double>(scenario.seed);
        form.number({"seed", tr("Map number"), tr("The same number always gives the same land and oil.")}, seed,
                    {Unit::count, 0, 999'999'999, 1})) {
        scenario.seed = static_cast<std::uint64_t>(seed);
    }
    if (const auto picked = form.pick({"map", tr("Size")}, {tr("Small map"), tr("Usual map"), tr("Large map")},
                                      static_cast<std::size_t>(scenario.map))) {
        present::resize_map(editor.draft(), static_cast<MapSize>(*picked));
    }
    edit_share(form, {"roughness", tr("Hilliness")}, scenario.roughness, roughness_range);
    form.tweak({"tweaks.land.lake_share", tr("Under water")}, editor.facts.plain.rules.land.lake_share,
               {Unit::percent, 0, 30, 1});
    edit_heightmap(editor, form);
}

void draw_oil_page(const Editor& editor, Form& form) {
    Draft& draft = editor.draft();
    const RuleSet& rules = editor.view.rules;
    const auto refusal = [](bool is_in_rules, std::size_t count) {
        return is_in_rules ? full_if(count >= max_placed) : tr("Switch it on under Rules first.");
    };
    const std::size_t fields = draft.scenario.fields.size();
    const std::size_t bodies = draft.scenario.bodies.size();
    form.heading(tr("Put underground"));
    offer_tools(editor, form,
                {{EditorTool::oil,
                  {.label = tr("Oil"), .icon = Icon::oil, .name = "Add oil", .refusal = refusal(true, fields)}},
                 {EditorTool::gas,
                  {.label = tr("Oil with gas"),
                   .tip = tr("Gas over it keeps its pressure up, unless it is drilled into."),
                   .name = "Add gas",
                   .refusal = refusal(rules.gas_caps.has_value(), fields)}},
                 {EditorTool::water,
                  {.label = tr("Oil on water"),
                   .tip = tr("Water under it keeps its pressure up, but hard pumping draws it in."),
                   .name = "Add water",
                   .refusal = refusal(rules.water_drive.has_value(), fields)}}});
    offer_tools(editor, form,
                {{EditorTool::rock,
                  {.label = tr("Hard rock"),
                   .tip = tr("It slows a bit, and hides what is under it."),
                   .name = "Add rock",
                   .refusal = refusal(rules.hard_rock.has_value(), bodies)}},
                 {EditorTool::brine,
                  {.label = tr("Salt water"),
                   .tip = tr("A cheap radar takes it for oil."),
                   .name = "Add brine",
                   .refusal = refusal(rules.water_drive.has_value(), bodies)}}});
    form.note(editor.memory.tool == EditorTool::move
                  ? tr("Drag what you have put: on the land to move it, or in the cut below to change its depth.")
                  : tr("Now click where it goes: on the land, or at a depth in the cut below."));
    if (editor.memory.selected) {
        edit_selected(editor, form, *editor.memory.selected);
    }
    form.heading(tr("Other oil, placed by chance"));
    form.tweak({"tweaks.geology.gaussians_per_km2", tr("How much"),
                tr("Pools of oil for each square kilometre. With 0 there is only what you put.")},
               editor.facts.plain.rules.geology.gaussians_per_km2, {Unit::count, 0, 100, 1});
    form.show_mistakes("richness");
    const std::string starters = "tweaks.geology.starters";
    if (bool is_on = draft.tweak(starters) == nullptr; form.tick({starters, tr("Two seeps by each camp")}, is_on)) {
        is_on ? draft.clear_tweak(starters) : draft.set_tweak(starters, "false");
    }
    if (fields + bodies > 0) {
        form.heading(tr("What you have put"));
    }
    list_things(editor, form, true);
}

void draw_places_page(const Editor& editor, Form& form) {
    Scenario& scenario = editor.scenario();
    const CompanyView& view = editor.view;
    const std::string no_roads = view.rules.haulage ? "" : tr("These rules have no roads.");
    form.heading(tr("There from the start"));
    offer_tools(editor, form,
                {{EditorTool::well,
                  {.label = tr("Well"),
                   .icon = Icon::derrick,
                   .name = "Add well",
                   .refusal = full_if(scenario.wells.size() >= max_placed)}},
                 {EditorTool::road,
                  {.label = tr("Road"),
                   .icon = Icon::road,
                   .name = "Add road",
                   .refusal = sentences({no_roads, full_if(scenario.roads.size() >= max_placed)})}}});
    if (form.button({.label = tr("Add a buyer"),
                     .icon = Icon::plus,
                     .name = "Add buyer",
                     .refusal = sentences({no_roads, full_if(view.rules.markets.size() >= max_buyers)})})) {
        add_buyer(editor);
    }
    const char* doing = editor.memory.tool == EditorTool::well
                            ? tr("Now click on the land, over oil. The rings show your own fields.")
                            : tr("Now drag on the land, from one end of the road to the other.");
    form.note(editor.memory.tool == EditorTool::move
                  ? tr("Drag a pin on the land to move a camp, a buyer or a well. Click one to change it.")
                  : doing);
    if (editor.memory.selected) {
        edit_selected(editor, form, *editor.memory.selected);
    }
    form.heading(tr("On the map"));
    list_things(editor, form, false);
    if ((!scenario.camps.empty() || !scenario.buyers.empty()) &&
        form.button({.label = tr("Put camps and buyers back"), .icon = Icon::undo, .name = "Put back"})) {
        scenario.camps.clear();
        scenario.buyers.clear();
    }
}

} // namespace wildcatter::ui
