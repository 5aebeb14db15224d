#include "present/text/tr.hpp"
#include "ui/career/panels.hpp"
#include "wildcatter/present/career/county_map.hpp"

namespace wildcatter::ui {

namespace {

class CountyBoard {
public:
    CountyBoard(const CareerScreen& screen, Rect map)
        : screen_(screen), canvas_(screen.canvas), view_(screen.view), map_(map) {}

    void draw() const {
        constexpr float widest = 1400;
        const glm::ivec2 size = glm::round(glm::vec2(map_.w, map_.h) * std::min(canvas_.scale(), widest / map_.w));
        canvas_.picture(map_,
                        fmt::format("county {} {} {} {}", view_.state.scenery, view_.state.season, size.x, size.y),
                        [&] { return present::paint_county(screen_.look, view_, size, colour::sunken); });
        draw_margins();
        const Canvas::Over land(canvas_, Backing::ink);
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            draw_lease(lease);
        }
        for (const LeaseId corner : {0U, 6U, 48U, 54U}) {
            draw_closed_region(corner);
        }
        if (screen_.memory.lease) {
            trace(*screen_.memory.lease, colour::text, 3.5F);
        }
    }

private:
    glm::vec2 at(LeaseId lease, glm::vec2 within) const {
        const glm::vec2 share = present::on_county_map(present::corner_of(lease) + within);
        return map_.at(share.x, share.y);
    }

    void trace(LeaseId lease, Rgba paint, float thickness) const {
        canvas_.line(std::array{at(lease, {0.5F, 0}), at(lease, {1, 0}), at(lease, {1, 1}), at(lease, {0, 1}),
                                at(lease, {0, 0}), at(lease, {0.5F, 0})},
                     paint, thickness);
    }

    void draw_margins() const {
        const Ink ink{Face::small, colour::muted, Align::centre};
        for (LeaseId lease = 0; lease < CareerRules::leases; ++lease) {
            const std::string name = lease_name(lease);
            if (lease < CareerRules::columns) {
                canvas_.text(Rect::around(at(lease, {0.5F, 0}) - glm::vec2(0, 10), {16, 16}), name.substr(0, 1), ink);
            }
            if (lease % CareerRules::columns == 0) {
                canvas_.text(Rect::around(at(lease, {0, 0.5F}) - glm::vec2(11, 0), {14, 16}), name.substr(1), ink);
            }
        }
    }

    void draw_lease(LeaseId lease) const {
        const Rect cell = Rect::around(at(lease, {0.5F, 0.5F}), {at(lease, {1, 0.5F}).x - at(lease, {0, 0.5F}).x - 1,
                                                                 at(lease, {0.5F, 1}).y - at(lease, {0.5F, 0}).y - 1});
        const Touch touch = canvas_.touch(cell, "Lease " + lease_name(lease));
        canvas_.tip(
            cell, find_id(view_.state.worked, lease) != nullptr ? tr("Already drilled. More derricks, more oil.") : "");
        screen_.memory.lease = touch.clicked ? lease : screen_.memory.lease;
        if (touch.hovered) {
            trace(lease, faded(colour::text, 0.7F), 2);
        }
        if (const std::optional<CompanyId> claimant = view_.claimant(lease)) {
            trace(lease, paint_of(screen_, *claimant), 3);
            draw_portrait(screen_, Rect::around(cell.at(0.5F, 0.36F), glm::vec2(0.58F * cell.h)),
                          present::owner_says(view_, *claimant, ""));
        }
        const Worked* worked = find_id(view_.state.worked, lease);
        if (worked != nullptr) {
            if (worked->by == view_.self) {
                canvas_.fill(std::array{at(lease, {0, 0}), at(lease, {1, 0}), at(lease, {1, 1}), at(lease, {0, 1})},
                             faded(colour::chalk, 0.12F));
                trace(lease, colour::ink, 1.5F);
            }
            draw_emblem(canvas_, cell.at(0.16F, 0.17F), 4.5F, screen_.look, paint_of(screen_, worked->by));
        }
        const Estimate estimate = estimate_of(view_, lease);
        // What a worked lease held matters only beside the one that is being weighed.
        const glm::vec2 apart =
            glm::abs(present::corner_of(lease) - present::corner_of(screen_.memory.lease.value_or(lease)));
        const bool is_evidence = touch.hovered || (screen_.memory.lease && std::max(apart.x, apart.y) <= 1);
        if (worked != nullptr ? is_evidence : view_.is_for_sale(lease) && estimate.sureness > least_sureness) {
            const bool is_known = worked != nullptr || estimate.sureness == 1;
            draw_drops(canvas_, cell.at(0.5F, 0.82F),
                       present::drops_for(worked != nullptr ? worked->richness : estimate.richness),
                       is_known ? colour::accent : colour::text);
        }
        if (const Word* word = find_id(view_.firm().words, lease); word != nullptr && word->is_rumour) {
            canvas_.disc(cell.at(0.8F, 0.2F), 11, colour::panel);
            canvas_.icon(cell.at(0.8F, 0.2F), Icon::speech, colour::accent);
        }
    }

    void draw_closed_region(LeaseId corner) const {
        const Region& region = view_.rules.region_of(corner);
        if (region.opens > view_.state.season) {
            Rect plate = Rect::around(at(corner, {3, 2}), {190, 54});
            const Canvas::Over paper(canvas_, Backing::paper);
            const float top = corner < 48 ? 0 : 0.12F;
            canvas_.fill(std::array{at(corner, {0, top}), at(corner, {6, top}), at(corner, {6, 4}), at(corner, {0, 4})},
                         faded(colour::sunken, 0.62F));
            canvas_.fill(plate, colour::panel);
            canvas_.frame(plate, colour::walnut, 2);
            plate = plate.inset(6);
            canvas_.text(plate.cut_top(22), tr(region.name), {Face::strong, colour::text, Align::centre});
            canvas_.text(plate, tr("Opens in season {0}", region.opens), {Face::small, colour::muted, Align::centre});
        }
    }

    const CareerScreen& screen_;
    Canvas& canvas_;
    const CareerView& view_;
    Rect map_;
};

} // namespace

void draw_drops(Canvas& canvas, glm::vec2 centre, int drops, Rgba colour) {
    constexpr float pitch = 9;
    const Canvas::Over ink(canvas, Backing::ink);
    const float width = pitch * static_cast<float>(drops);
    canvas.fill(Rect::around(centre, {width + 5, 16}), faded(colour::sunken, 0.85F), 3);
    for (int drop = 0; drop < drops; ++drop) {
        canvas.icon(centre + glm::vec2(pitch * (static_cast<float>(drop) + 0.5F) - width / 2, 0), Icon::oil, colour);
    }
}

void draw_county(const CareerScreen& screen, Rect room) {
    Canvas& canvas = screen.canvas;
    const Canvas::Panel panel(canvas, "County", room);
    canvas.fill(room, colour::sunken);
    canvas.frame(room.inset(6), colour::old_brass);
    room = room.inset(10);
    Rect title = room.cut_top(34).inset(12, 0);
    const float name_width = canvas.text(title, tr("A Map of the County"), {Face::large, colour::text, Align::centre});
    draw_rule(canvas, title.cut_left((title.w - name_width) / 2 - 16));
    draw_rule(canvas, title.cut_right(title.w - name_width - 32));
    Rect legend = room.cut_bottom(26).inset(14, 2);
    for (const auto& [paint, meaning] : {std::pair(colour::accent, tr("Known: more drops, more oil")),
                                         {colour::text, tr("A guess, from the leases nearby")}}) {
        draw_drops(canvas, legend.cut_left(34, 6).centre(), 3, paint);
        legend.cut_left(canvas.text(legend, meaning, {Face::small, colour::muted}), 24);
    }
    if (!screen.view.firm().seasons.empty()) {
        canvas.frame(Rect::around(legend.cut_left(16, 6).centre(), {15, 13}), colour::ink, 1.5F);
        canvas.text(legend, tr("You drilled here"), {Face::small, colour::muted});
    }
    CountyBoard(screen, Rect::around(room.centre(), {std::min(room.w, 1.6F * room.h), std::min(room.h, room.w / 1.3F)}))
        .draw();
}

} // namespace wildcatter::ui
