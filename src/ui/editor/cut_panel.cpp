#include "ui/editor/pages.hpp"
#include "wildcatter/present/cutaway/painting.hpp"

namespace wildcatter::ui {

namespace {

using present::Thing;

/// The whole width of the map, laid on a rectangle of the canvas.
class CutView {
public:
    CutView(const Editor& editor, Rect rect) : rect_(rect), half_(editor.view.terrain.extent() / 2) {
        constexpr float sky = 10;
        const auto pixel = static_cast<float>(2 * half_) / rect.w;
        const present::Cut cut{{half_, *editor.memory.cut_at}, {1, 0}, editor.memory.cut_range, 0, 0};
        section_.face = present::CutFace::through(editor.view.terrain, cut, static_cast<float>(half_), pixel);
        // A mountain is let out of the top, or it would leave no room under it.
        const auto [lowest, highest] = std::ranges::minmax(section_.face.lands);
        top_ = std::min(highest + sky * pixel, lowest + 0.4F * rect.h * pixel);
        section_.face.cut.foot = top_ - rect.h * pixel;
    }

    const present::CutFace& face() const { return section_.face; }
    glm::vec2 on_canvas(glm::vec2 spot) const {
        return {rect_.centre().x + spot.x / face().pixel, rect_.y + (top_ - spot.y) / face().pixel};
    }
    /// Metres from the west edge, and metres down.
    Place under(glm::vec2 point) const {
        const glm::vec2 spot{(point.x - rect_.centre().x) * face().pixel, top_ - (point.y - rect_.y) * face().pixel};
        return {half_ + spot.x, face().depth_at(spot)};
    }
    glm::vec2 centre_of(const present::Lens& lens) const { return face().at(lens.at.x - half_, lens.depth); }
    /// Thick enough to be taken hold of.
    glm::vec2 radii_of(const present::Lens& lens) const {
        const Metres across = lens.at.x - half_;
        const float height =
            face().at(across, lens.depth - lens.half_height).y - face().at(across, lens.depth + lens.half_height).y;
        return {lens.radius, std::max(7 * face().pixel, height / 2)};
    }
    Rect box_of(const present::Lens& lens) const {
        return Rect::around(on_canvas(centre_of(lens)), 2.0F * radii_of(lens) / face().pixel);
    }
    bool cuts(const present::Lens& lens) const {
        return std::abs(face().cut.in_front(lens.at)) < lens.radius && lens.depth < face().cut.range;
    }

    void add_field(const present::Lens& lens, FieldKind kind, bool is_placed) {
        const glm::vec2 centre = centre_of(lens);
        section_.pockets.push_back(
            {is_placed ? std::optional(FieldRecord{.layer = {.kind = kind}, .held = 1}) : std::nullopt,
             lens.depth,
             centre,
             radii_of(lens),
             {centre.x},
             centre.x,
             1});
    }
    void add_body(const present::Lens& lens, Substance kind) {
        section_.lumps.push_back({kind, centre_of(lens), radii_of(lens)});
    }

    void paint(Canvas& canvas, const present::Style& style) const {
        const present::Painting painting = present::paint_section(style, section_);
        std::vector<Canvas::Corner> corners;
        for (const auto* layer : {&painting.beds, &painting.marks}) {
            for (const present::FlatVertex& vertex : *layer) {
                corners.push_back({on_canvas(vertex.spot), vertex.colour});
            }
        }
        canvas.triangles(corners, rect_);
    }

private:
    Rect rect_;
    Metres half_;
    float top_ = 0;
    present::Section section_;
};

/// It stays as it is through a drag, or the ground would slide from under the pointer.
void choose_range(const Editor& editor, std::span<const Thing> things) {
    Metres deepest = 0;
    for (const Thing thing : things) {
        deepest = std::max(deepest, present::lens_of(editor.draft(), editor.view, thing).depth);
    }
    constexpr std::array<Metres, 4> ranges{1200, 2200, 3400, 5400};
    editor.memory.cut_range =
        *std::find_if(ranges.begin(), ranges.end() - 1, [&](Metres range) { return deepest < 0.92 * range; });
}

void mark_reaches(const Editor& editor, const CutView& cut, Rect rect) {
    float free_from = rect.y + 14;
    for (const RigType& rig : editor.view.catalogue.rigs) {
        const float y = cut.on_canvas(cut.face().at(cut.face().right, rig.reach)).y;
        if (rig.reach >= cut.face().cut.range || y - 17 < free_from) {
            continue;
        }
        for (float across = cut.face().left; across < cut.face().right - 12 * cut.face().pixel;
             across += 12 * cut.face().pixel) {
            editor.canvas.line(cut.on_canvas(cut.face().at(across, rig.reach)),
                               cut.on_canvas(cut.face().at(across + 5 * cut.face().pixel, rig.reach)),
                               faded(colour::ink, 0.5F));
        }
        const std::string words = tr("{0} reaches {1}", tr(rig.name), local_metres(rig.reach));
        const Rect tag = Rect{rect.x, y - 17, rect.w, 16}.cut_right(editor.canvas.width(words, Face::small) + 10);
        editor.canvas.fill(tag, faded(colour::raised, 0.7F));
        editor.canvas.text(tag, words, {Face::small, colour::ink, Align::centre});
        free_from = y;
    }
}

void handle_cut(const Editor& editor, const CutView& cut, Rect rect, std::span<const Thing> things) {
    EditorMemory& memory = editor.memory;
    const Touch touch = editor.canvas.touch_area(rect, "The cut");
    const Place pointed = cut.under(editor.canvas.mouse());
    if (follow_press(editor, touch)) {
        if (memory.tool != EditorTool::move) {
            place_lens(editor, present::in_whole_metres(editor.view.terrain.kept_inside({pointed.x, *memory.cut_at})),
                       pointed.z);
        }
        for (const Thing thing : memory.drag->thing ? things.first(0) : things) {
            if (const present::Lens lens = present::lens_of(memory.draft, editor.view, thing);
                cut.box_of(lens).inset(-4).contains(editor.canvas.mouse()) && (cut.cuts(lens) || !memory.drag->thing)) {
                memory.drag->thing = thing;
                memory.drag->offset = Place{lens.at.x, lens.depth} - pointed;
            }
        }
        if (memory.drag->thing) {
            select_thing(editor, *memory.drag->thing);
        }
    }
    if (memory.drag && memory.drag->thing && memory.drag->has_moved && (touch.held || touch.released)) {
        const Place wanted = pointed + memory.drag->offset;
        present::move_thing(memory.draft, editor.view, *memory.drag->thing, {wanted.x, *memory.cut_at});
        present::set_depth(memory.draft, *memory.drag->thing, std::min(wanted.z, 0.97 * memory.cut_range));
    }
    if (touch.released) {
        memory.drag.reset();
    }
}

} // namespace

void draw_editor_cut(const Editor& editor, Rect rect) {
    Canvas& canvas = editor.canvas;
    EditorMemory& memory = editor.memory;
    std::vector<Thing> things = present::things_in(memory.draft, editor.view);
    std::erase_if(things, [](Thing thing) { return !thing.is_underground(); });
    memory.cut_at =
        editor.view.terrain.kept_inside({0, memory.cut_at.value_or(editor.view.terrain.clearings.front().z)}).z;
    if (!memory.drag) {
        choose_range(editor, things);
    }
    Card card(canvas, "Cut", rect, 8);
    canvas.text(card.room.cut_top(16, 3), tr("The cut along the white line. Click on the land to move it."),
                {Face::small, colour::muted});
    CutView cut(editor, card.room);
    for (const PlacedField& field : editor.facts.natural_fields) {
        if (const present::Lens lens{field.at, field.depth, 1.24 * field.width, field.thickness}; cut.cuts(lens)) {
            cut.add_field(lens, field.kind, false);
        }
    }
    for (const Thing thing : things) {
        const present::Lens lens = present::lens_of(memory.draft, editor.view, thing);
        if (cut.cuts(lens) && thing.kind == Thing::Kind::field) {
            cut.add_field(lens, editor.scenario().fields[thing.index].kind, true);
        } else if (cut.cuts(lens)) {
            const bool is_rock = editor.scenario().bodies[thing.index].kind == Substance::rock;
            cut.add_body(lens, is_rock ? Substance::rock : Substance::brine);
        }
    }
    cut.paint(canvas, editor.menus.look->style);
    mark_reaches(editor, cut, card.room);
    for (const Thing thing : things) {
        // One that lies off the cut is only outlined.
        const present::Lens lens = present::lens_of(memory.draft, editor.view, thing);
        const Rect box = cut.box_of(lens).inset(-3).kept_in(card.room);
        if (memory.selected == thing || !cut.cuts(lens)) {
            canvas.outline(box, memory.selected == thing ? colour::chalk : faded(colour::ink, 0.45F), box.h / 2, 2);
        }
    }
    handle_cut(editor, cut, card.room, things);
}

} // namespace wildcatter::ui
