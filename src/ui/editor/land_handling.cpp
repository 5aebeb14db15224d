#include "ui/canvas/draping.hpp"
#include "ui/editor/pages.hpp"

#include <cmath>

namespace wildcatter::ui {

namespace {

using present::Thing;

constexpr float pin_height = 26;

Sight sight_of(const Editor& editor) {
    return {editor.canvas, editor.camera, editor.view.terrain};
}

bool sculpts(EditorTool tool) {
    return tool >= EditorTool::raise && tool <= EditorTool::lake;
}

/// Past the slab's edge, where the land would be.
glm::vec3 land_under_pointer(const Editor& editor) {
    const glm::vec2 pixel = editor.canvas.mouse() * editor.canvas.scale();
    return editor.camera.pick(editor.view.terrain, pixel)
        .value_or(editor.camera.pick_level(static_cast<float>(editor.view.terrain.water_level), pixel));
}

Place pointed_place(const Editor& editor) {
    return present::in_whole_metres(editor.view.terrain.kept_inside(present::to_place(land_under_pointer(editor))));
}

bool is_on_show(const Editor& editor, Thing thing) {
    return editor.memory.page == (thing.is_underground() ? EditorPage::oil : EditorPage::places);
}

/// The label of its pin, if that is in sight.
std::optional<Rect> pin_of(const Editor& editor, Thing thing) {
    const std::optional<glm::vec2> foot =
        on_canvas(sight_of(editor), present::place_of(editor.draft(), editor.view, thing));
    const float width =
        std::min(220.0F, editor.canvas.width(present::name_of_thing(editor.draft(), editor.view, thing), Face::small)) +
        16;
    return foot ? std::optional(Rect::around(*foot - glm::vec2(0, pin_height), {width, 22})) : std::nullopt;
}

/// A label that is drawn later lies on top.
std::optional<Thing> thing_under_pointer(const Editor& editor) {
    std::optional<Thing> by_label;
    std::optional<Thing> by_ground;
    const Place pointed = pointed_place(editor);
    for (const Thing thing : present::things_in(editor.draft(), editor.view)) {
        if (const std::optional<Rect> pin = is_on_show(editor, thing) ? pin_of(editor, thing) : std::nullopt) {
            const Metres reach =
                thing.is_underground() ? present::lens_of(editor.draft(), editor.view, thing).radius : 60;
            by_label = pin->contains(editor.canvas.mouse()) ? thing : by_label;
            by_ground =
                distance(pointed, present::place_of(editor.draft(), editor.view, thing)) < reach ? thing : by_ground;
        }
    }
    return by_label ? by_label : by_ground;
}

/// The one whose path passes nearest, of those that reach the pointer.
std::optional<std::size_t> shape_under_pointer(const Editor& editor) {
    const std::vector<LandShape>& shapes = editor.scenario().shapes;
    const Place pointed = pointed_place(editor);
    std::optional<std::size_t> nearest;
    double least = 1;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const LandShape& shape = shapes[index];
        if (const double out = shape.path.empty() ? 0 : closest_approach(shape.path, pointed).gap / shape.radius;
            out <= least) {
            nearest = index;
            least = out;
        }
    }
    return nearest;
}

void mark_stroke(const Editor& editor, std::vector<Place> path, Metres radius, Rgba colour) {
    path.resize(std::min(path.size(), max_path_points));
    for (Place& point : path) {
        point = editor.view.terrain.kept_inside(point);
    }
    if (path.size() > 1) {
        drape(sight_of(editor), path, colour, 4);
    }
    for (std::size_t end = 0; end < path.size() && radius > 0; end += std::max<std::size_t>(1, path.size() - 1)) {
        ring(sight_of(editor), path[end], std::min(radius, shape_radius_range.high), colour);
    }
}

void draw_pin(const Editor& editor, Thing thing, Rect label) {
    Canvas& canvas = editor.canvas;
    const std::string key = present::key_of(editor.draft(), editor.view, thing);
    const bool is_wrong = std::ranges::any_of(
        editor.facts.mistakes, [&](const ShownMistake& mistake) { return is_within_key(mistake.key, key); });
    const bool is_picked = editor.memory.selected == thing;
    const Rgba sound = is_picked ? colour::brass : colour::ink;
    const Rgba paint = is_wrong ? colour::sealing_wax : sound;
    const glm::vec2 foot = label.centre() + glm::vec2(0, pin_height);
    canvas.line(label.centre(), foot, paint, 2);
    canvas.disc(foot, 4, paint);
    canvas.fill(label, paint, 3);
    canvas.text(label.inset(6, 0), present::name_of_thing(editor.draft(), editor.view, thing),
                {Face::small, is_picked && !is_wrong ? colour::ink : colour::chalk, Align::centre});
}

void finish_stroke(const Editor& editor, std::vector<Place> path) {
    const EditorMemory& memory = editor.memory;
    const Terrain& terrain = editor.view.terrain;
    if (memory.tool == EditorTool::road) {
        if (distance(path.front(), path.back()) > tile_pitch) {
            editor.scenario().roads.push_back({{path.front(), path.back()}});
            select_thing(editor, {Thing::Kind::road, editor.scenario().roads.size() - 1});
        }
        return;
    }
    constexpr Metres lake_depth = 8;
    constexpr Metres dry_shore = 3;
    LandShape shape{std::move(path), memory.brush_radius};
    if (memory.tool == EditorTool::flatten) {
        shape.level =
            std::clamp(std::round(terrain.height(shape.path.front()) - terrain.water_level), dry_shore, 600.0);
    } else if (memory.tool == EditorTool::lake) {
        shape.level = -lake_depth;
    } else {
        shape.rise = memory.tool == EditorTool::raise ? memory.brush_height : -memory.brush_height;
    }
    if (editor.scenario().shapes.size() < max_shapes) {
        editor.scenario().shapes.push_back(std::move(shape));
    }
}

void begin_press(const Editor& editor, EditorDrag& drag) {
    constexpr Metres usual_depth = 300;
    const EditorMemory& memory = editor.memory;
    Scenario& scenario = editor.scenario();
    const Place place = pointed_place(editor);
    drag.grabbed = land_under_pointer(editor);
    if (sculpts(memory.tool) || memory.tool == EditorTool::road) {
        drag.stroke = {place};
    } else if (memory.tool == EditorTool::erase) {
        if (const std::optional<std::size_t> shape = shape_under_pointer(editor)) {
            scenario.shapes.erase(scenario.shapes.begin() + static_cast<std::ptrdiff_t>(*shape));
        }
    } else if (memory.tool == EditorTool::well) {
        scenario.wells.push_back({place});
        select_thing(editor, drag.thing.emplace(Thing{Thing::Kind::well, scenario.wells.size() - 1}));
    } else if (memory.tool != EditorTool::move) {
        place_lens(editor, place, usual_depth);
    } else if (const std::optional<Thing> thing = thing_under_pointer(editor)) {
        drag.thing = thing;
        select_thing(editor, *drag.thing);
        drag.offset = present::place_of(editor.draft(), editor.view, *drag.thing) - present::to_place(drag.grabbed);
    }
}

void go_on_pressing(const Editor& editor, EditorDrag& drag) {
    const Place place = pointed_place(editor);
    if (drag.thing) {
        present::move_thing(editor.draft(), editor.view, *drag.thing,
                            present::to_place(land_under_pointer(editor)) + drag.offset);
        select_thing(editor, *drag.thing);
    } else if (drag.stroke.empty()) {
        editor.desk.camera.drag(
            drag.grabbed - editor.camera.pick_level(drag.grabbed.y, editor.canvas.mouse() * editor.canvas.scale()));
    } else if (editor.memory.tool == EditorTool::road) {
        drag.stroke = {drag.stroke.front(), place};
    } else if (distance(place, drag.stroke.back()) > std::max(50.0, editor.memory.brush_radius / 2) &&
               drag.stroke.size() < max_shape_points) {
        drag.stroke.push_back(place);
    }
}

void mark_brush(const Editor& editor) {
    const EditorMemory& memory = editor.memory;
    const bool points_at_land = editor.canvas.is_clear(editor.canvas.mouse());
    if (memory.drag && !memory.drag->stroke.empty()) {
        mark_stroke(editor, memory.drag->stroke, sculpts(memory.tool) ? memory.brush_radius : 0, colour::brass);
    } else if (points_at_land && memory.tool == EditorTool::erase) {
        if (const std::optional<std::size_t> shape = shape_under_pointer(editor)) {
            mark_stroke(editor, editor.scenario().shapes[*shape].path, editor.scenario().shapes[*shape].radius,
                        colour::bad);
        }
    } else if (points_at_land && memory.tool != EditorTool::move) {
        mark_stroke(editor, {pointed_place(editor)}, sculpts(memory.tool) ? memory.brush_radius : 30, colour::brass);
    }
}

} // namespace

bool follow_press(const Editor& editor, const Touch& touch) {
    constexpr float slack = 5;
    std::optional<EditorDrag>& drag = editor.memory.drag;
    const bool begins = touch.held && !drag;
    if (begins) {
        drag = {.pressed_at = editor.canvas.mouse()};
    }
    if (drag && (touch.held || touch.released)) {
        drag->has_moved = drag->has_moved || glm::distance(drag->pressed_at, editor.canvas.mouse()) > slack;
    }
    return begins;
}

void place_lens(const Editor& editor, Place at, Metres depth) {
    Scenario& scenario = editor.scenario();
    const EditorTool tool = editor.memory.tool;
    Thing thing{Thing::Kind::field, scenario.fields.size()};
    if (tool == EditorTool::rock || tool == EditorTool::brine) {
        thing = {Thing::Kind::body, scenario.bodies.size()};
        scenario.bodies.push_back({.kind = tool == EditorTool::rock ? Substance::rock : Substance::brine,
                                   .at = at,
                                   .width = 130,
                                   .thickness = 24});
    } else {
        scenario.fields.push_back(
            {.at = at,
             .width = 100,
             .thickness = 16,
             .pressure = 7,
             .kind = static_cast<FieldKind>(static_cast<int>(tool) - static_cast<int>(EditorTool::oil))});
    }
    present::set_depth(editor.draft(), thing, depth);
    select_thing(editor, thing);
    editor.memory.drag->thing = thing;
}

void mark_land(const Editor& editor) {
    const EditorMemory& memory = editor.memory;
    const Canvas::Over land(editor.canvas, Backing::ink);
    const std::vector<Thing> things = present::things_in(memory.draft, editor.view);
    if (memory.page == EditorPage::oil && memory.cut_at) {
        mark_stroke(editor, {{0, *memory.cut_at}, {editor.view.terrain.extent(), *memory.cut_at}}, 0,
                    faded(colour::chalk, 0.7F));
    }
    for (const Thing thing : things) {
        if (memory.page == EditorPage::oil ? thing.is_underground()
                                           : thing.kind == Thing::Kind::field && memory.page == EditorPage::places) {
            const present::Lens lens = present::lens_of(memory.draft, editor.view, thing);
            ring(sight_of(editor), lens.at, lens.radius, memory.selected == thing ? colour::brass : colour::chalk);
        } else if (thing.kind == Thing::Kind::road && memory.selected == thing) {
            mark_stroke(editor, editor.scenario().roads[thing.index].path, 0, colour::brass);
        }
    }
    for (const Thing thing : things) {
        if (const std::optional<Rect> pin = is_on_show(editor, thing) ? pin_of(editor, thing) : std::nullopt) {
            draw_pin(editor, thing, *pin);
        }
    }
    mark_brush(editor);
}

void handle_land(const Editor& editor, Rect area) {
    EditorMemory& memory = editor.memory;
    const Touch touch = editor.canvas.touch_area(area, "The land");
    if (follow_press(editor, touch)) {
        begin_press(editor, *memory.drag);
    }
    if (!memory.drag || (!touch.held && !touch.released)) {
        return;
    }
    if (memory.drag->has_moved) {
        go_on_pressing(editor, *memory.drag);
    }
    if (touch.held) {
        return;
    }
    const EditorDrag drag = *std::exchange(memory.drag, std::nullopt);
    if (!drag.stroke.empty()) {
        finish_stroke(editor, drag.stroke);
    } else if (!drag.thing && !drag.has_moved) {
        memory.selected.reset();
        memory.cut_at = pointed_place(editor).z;
    }
}

} // namespace wildcatter::ui
