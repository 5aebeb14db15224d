#include "present/geology/geology_advice.hpp"
#include "ui/cutaway/panels.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <set>

namespace wildcatter::ui {

namespace {

/// Lays out the labels of one frame, so that none covers another, a pocket or a panel.
class FaceLabeller {
public:
    explicit FaceLabeller(const Hud& hud) : hud_(hud), canvas_(hud.canvas), section_(*hud.desk.section) {
        for (const present::Pocket& pocket : section_.pockets) {
            taken_.push_back(box_of(pocket).inset(4, 2));
        }
        if (const present::Bore* bore = section_.bore_of(hud.desk.selected); bore != nullptr && bore->pocket) {
            // The button that deepens it goes here.
            taken_.push_back(Rect::around(
                {on_face(hud, bore->foot).x, box_of(section_.pockets[*bore->pocket]).bottom() + 20}, {140, 30}));
        }
    }

    void label_pocket(const present::Pocket& pocket) {
        const std::vector<Line> lines = pocket.is_measured() ? shares_of(*pocket.record) : hearsay_of(pocket);
        const std::string title = title_of(pocket);
        float width = canvas_.width(title, Face::strong);
        for (const Line& line : lines) {
            width = std::max(width, canvas_.width(line.text, Face::small) + 16);
        }
        const float bar_height = pocket.is_measured() ? 12 : 0;
        const glm::vec2 size{width + 18, 30 + bar_height + 17 * static_cast<float>(lines.size())};
        const Rect body = box_of(pocket);
        const std::optional<Rect> box = place_beside(body, size);
        if (!box) {
            return;
        }
        const glm::vec2 near = glm::clamp(body.centre(), box->at(0, 0), box->at(1, 1));
        const glm::vec2 out = near - body.centre();
        canvas_.line(near, body.centre() + out / std::max(1.0F, glm::length(2.1F * out / glm::vec2(body.w, body.h))),
                     colour::panel, 2);
        canvas_.fill(*box, colour::panel, 3);
        Rect room = box->inset(8, 5);
        canvas_.text(room.cut_top(20), title, {Face::strong});
        if (pocket.is_measured()) {
            draw_shares(room.cut_top(bar_height).inset(0, 2), lines);
        }
        for (const Line& line : lines) {
            Rect row = room.cut_top(17);
            if (pocket.is_measured()) {
                const glm::vec2 key = row.cut_left(10, 5).centre();
                &line == lines.data() ? draw_swatch(Rect::around(key, {10, 10}), line.paint)
                                      : draw_emblem(canvas_, key, 5, hud_.look, line.paint);
            }
            canvas_.text(row, line.text, {Face::small, pocket.is_measured() ? colour::text : colour::muted});
        }
    }

    /// Says what the parts of a pocket are, where there is room.
    void annotate(const present::Pocket& pocket) const {
        const Rect body = box_of(pocket);
        const auto write = [&](glm::vec2 point, const char* text) {
            const Rect box = Rect::around(point, {canvas_.width(text, Face::small) + 8, 16});
            if (canvas_.is_clear(point) && !covers_bore(box)) {
                canvas_.fill(box, faded(Rgba(hud_.look.style.below.hollow.srgb, 1), 0.85F), 5);
                canvas_.text(box, text, {Face::small, colour::sunken, Align::centre});
                return true;
            }
            return false;
        };
        if (const auto gone = static_cast<float>(pocket.gone()); pocket.is_measured() && gone * body.h > 22) {
            for (const float across : {0.5F, 0.3F, 0.7F}) {
                if (write(body.at(across, 0.08F + 0.42F * gone), tr("Drained"))) {
                    break;
                }
            }
        }
        if (pocket.kind() == FieldKind::gas_cap && pocket.gas > 0.2) {
            write({on_face(hud_, {pocket.dome, pocket.centre.y}).x, body.y - 9}, tr("Gas"));
        } else if (pocket.kind() == FieldKind::water_drive) {
            write(body.at(0.2F, 1) + glm::vec2(0, 5), tr("Salt water"));
        }
    }

    /// One for each company on each pocket is enough.
    void label_bore(const present::Bore& bore) {
        if (bore.work == present::Bore::Work::core) {
            has_named_probe_ =
                has_named_probe_ || note(on_face(hud_, glm::mix(bore.top, bore.foot, 0.3F)), tr("Probe"));
            return;
        }
        if (bore.work == present::Bore::Work::injecting) {
            note(on_face(hud_, glm::mix(bore.top, bore.foot, 0.45F)), tr("Water in"));
        }
        if (owners_.contains({bore.owner, bore.pocket})) {
            return;
        }
        const std::string name = bore.owner == hud_.view.self ? tr("Your well") : hud_.view.rivals.name(bore.owner);
        for (const float down : {0.0F, 0.3F, 0.55F}) {
            const glm::vec2 point = on_face(hud_, glm::mix(bore.top, bore.foot, down)) + glm::vec2(0, 16);
            if (tag(point, "     " + name, colour::panel, colour::text)) {
                draw_emblem(hud_, taken_.back().at(0, 0.5F) + glm::vec2(13, 0), 5.5F, bore.owner);
                owners_.emplace(bore.owner, bore.pocket);
                return;
            }
        }
    }

    void label_lumps() {
        std::set<Substance> named;
        const auto name = [&](Substance substance, glm::vec2 spot) {
            if (!named.contains(substance) && !covers_bore(Rect::around(on_face(hud_, spot), {80, 19})) &&
                tag(on_face(hud_, spot), present::substance_name(substance),
                    Rgba(hud_.look.style.below.of(substance).srgb, 1),
                    substance == Substance::gas ? colour::sunken : colour::text)) {
                named.insert(substance);
            }
        };
        for (std::size_t lump = section_.lumps.size() / 2; lump < section_.lumps.size(); ++lump) {
            name(section_.lumps[lump].substance, section_.lumps[lump].centre);
        }
        for (const present::Lump& lump : section_.lumps) {
            name(lump.substance, lump.centre);
        }
    }

    void label_strongest_hint() {
        glm::vec2 strongest{0, 0.12F};
        std::optional<glm::vec2> point;
        for (const present::Mist& mist : section_.mists) {
            for (const glm::vec2 sample : mist.chances) {
                if (const glm::vec2 at = on_face(hud_, section_.face.at(sample.x, mist.depth));
                    sample.y > strongest.y && canvas_.is_clear(at)) {
                    strongest = sample;
                    point = at;
                }
            }
        }
        if (point && !note(*point + glm::vec2(0, 26), tr("Perhaps oil"))) {
            note(*point - glm::vec2(0, 26), tr("Perhaps oil"));
        }
    }

private:
    struct Line {
        std::string text;
        Rgba paint{0};
        double share = 0;
    };

    Rect box_of(const present::Pocket& pocket) const {
        const glm::vec2 low = on_face(hud_, pocket.centre + pocket.radii * glm::vec2(-1, 1));
        const glm::vec2 high = on_face(hud_, pocket.centre + pocket.radii * glm::vec2(1, -1));
        return {low.x, low.y, high.x - low.x, high.y - low.y};
    }

    static std::string title_of(const present::Pocket& pocket) {
        if (!pocket.record) {
            return tr("Oil at {0}", local_metres(pocket.entry));
        }
        const auto number = number_of(pocket.record->id);
        return pocket.is_measured() ? tr("Field {0}: {1:.0f}% gone", number, 100 * pocket.gone())
                                    : tr("Field {0}: oil at {1}", number, local_metres(pocket.entry));
    }

    /// What is left, then what each company has taken.
    std::vector<Line> shares_of(const FieldRecord& record) const {
        std::vector<Line> lines{{tr("{0} of oil left", present::in_barrels(record.held * (1 - record.gone))),
                                 Rgba(hud_.look.style.ground.oil.srgb * 0.5F, 1), 1 - record.gone}};
        for (CompanyId company = 0; company < record.taken.size(); ++company) {
            if (const double share = record.taken[company] / record.held; share >= 0.005) {
                lines.push_back({company == hud_.view.self
                                     ? tr("You took {0:.0f}%", 100 * share)
                                     : tr("{0} took {1:.0f}%", hud_.view.rivals.name(company), 100 * share),
                                 paint_of(hud_, company), share});
            }
        }
        return lines;
    }

    static std::vector<Line> hearsay_of(const present::Pocket& pocket) {
        if (!pocket.record) {
            return {{tr("Only a rival has struck it")}};
        }
        const std::string kind = present::describe_kind(pocket.record->layer);
        return {{kind.empty() ? tr("A well would tell how much") : kind}};
    }

    void draw_swatch(Rect rect, Rgba paint) const {
        canvas_.fill(rect.inset(-1), colour::muted);
        canvas_.fill(rect, paint);
    }

    void draw_shares(Rect bar, std::span<const Line> lines) const {
        const float width = bar.w;
        draw_swatch(bar, Rgba(hud_.look.style.below.hollow.srgb, 1));
        for (const Line& line : lines) {
            canvas_.fill(bar.cut_left(std::min(bar.w, width * static_cast<float>(line.share))), line.paint);
        }
    }

    bool is_free(Rect box) const {
        const Rect cleared = canvas_.in_the_clear(box);
        return cleared.x == box.x && cleared.y == box.y &&
               std::ranges::none_of(taken_, [&](Rect other) { return other.inset(-2).overlaps(box); });
    }

    bool covers_bore(Rect box) const {
        return std::ranges::any_of(section_.bores, [&](const present::Bore& bore) {
            const glm::vec2 top = on_face(hud_, bore.top);
            const glm::vec2 foot = on_face(hud_, bore.foot);
            const float down = std::clamp((box.centre().y - top.y) / std::max(1.0F, foot.y - top.y), 0.0F, 1.0F);
            return bore.work != present::Bore::Work::core && box.inset(-7, -4).contains(glm::mix(top, foot, down));
        });
    }

    bool note(glm::vec2 point, const std::string& text) {
        return tag(point, text, faded(colour::panel, 0.8F), colour::text);
    }

    /// As near as may be, and over no bore if it can be.
    std::optional<Rect> place_beside(Rect body, glm::vec2 size) {
        std::optional<Rect> best;
        float least = 1e9F;
        const glm::vec2 apart = (glm::vec2(body.w, body.h) + size) / 2.0F + 8.0F;
        for (const glm::vec2 way : {glm::vec2(1, 0),
                                    {-1, 0},
                                    {1, 0.6F},
                                    {-1, 0.6F},
                                    {0, 1},
                                    {0.6F, 1},
                                    {-0.6F, 1},
                                    {1, -0.6F},
                                    {-1, -0.6F},
                                    {0.6F, -1},
                                    {-0.6F, -1},
                                    {0, -1},
                                    {0.9F, -1.8F},
                                    {-0.9F, -1.8F}}) {
            const Rect box = Rect::around(body.centre() + way * apart, size);
            if (!canvas_.is_clear(body.centre()) || !is_free(box)) {
                continue;
            }
            if (const float cost = (covers_bore(box) ? 1.0F : 0.0F) + std::max(0.0F, -way.y - 1); cost < least) {
                least = cost;
                best = box;
            }
        }
        if (best) {
            taken_.push_back(*best);
        }
        return best;
    }

    bool tag(glm::vec2 point, const std::string& text, Rgba paint, Rgba ink) {
        const Rect box = Rect::around(point, {canvas_.width(text, Face::small) + 14, 19});
        if (!is_free(box)) {
            return false;
        }
        taken_.push_back(box);
        canvas_.fill(box, paint, 3);
        canvas_.text(box, text, {Face::small, ink, Align::centre});
        return true;
    }

    const Hud& hud_;
    Canvas& canvas_;
    const present::Section& section_;
    std::vector<Rect> taken_;
    bool has_named_probe_ = false;
    std::set<std::pair<CompanyId, std::optional<std::size_t>>> owners_;
};

} // namespace

void label_face(const Hud& hud) {
    constexpr std::size_t most_labelled = 4;
    const present::Section& section = *hud.desk.section;
    std::vector<const present::Pocket*> pockets;
    pockets.reserve(section.pockets.size());
    for (const present::Pocket& pocket : section.pockets) {
        pockets.push_back(&pocket);
    }
    std::ranges::sort(pockets, {}, [](const present::Pocket* pocket) {
        return std::pair(!pocket->is_measured(), std::abs(pocket->centre.x));
    });
    FaceLabeller labeller(hud);
    for (const present::Pocket* pocket : std::span(pockets).first(std::min(pockets.size(), most_labelled))) {
        labeller.annotate(*pocket);
        labeller.label_pocket(*pocket);
    }
    for (const present::Bore& bore : section.bores) {
        labeller.label_bore(bore);
    }
    labeller.label_lumps();
    labeller.label_strongest_hint();
}

} // namespace wildcatter::ui
