#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

namespace wildcatter::ui {

namespace {

void draw_career_row(const Menus& menus, Rect row, const CareerListing& career, std::size_t index) {
    Canvas& canvas = menus.canvas;
    canvas.fill(row, colour::sunken);
    row = row.inset(10, 8);
    delete_button(menus, row.cut_right(52, 6).inset(0, 11), career.path, fmt::format("career {}", index + 1));
    request_button(menus, row.cut_right(100, 10).inset(0, 11), request::OpenCareer{career.path},
                   {.label = tr("Continue"),
                    .name = fmt::format("Continue career {}", index + 1),
                    .refusal = career.fault,
                    .primary = index == 0});
    canvas.text(row.cut_bottom(18), format_date(career.written), {Face::small, colour::muted});
    if (!career.fault.empty()) {
        canvas.text(row.cut_top(22), career.path.filename().string(), {Face::strong});
        canvas.tip(row, career.fault);
        canvas.text(row, career.fault, {Face::small, colour::bad});
        return;
    }
    const Firm& firm = career.state.firms.front();
    canvas.text(row.cut_top(22), progress_of(career), {Face::strong});
    canvas.text(row,
                tr_n("{1} and {0} railway share", "{1} and {0} railway shares", firm.shares,
                     local_money(Money::from(firm.cash + firm.stake - firm.debt))),
                {Face::small});
}

void draw_new_career(const Menus& menus, Rect room, bool is_first) {
    Canvas& canvas = menus.canvas;
    Scenario& draft = menus.memory.draft;
    canvas.text(room.cut_top(30, 6), tr("A new career"), {Face::large, colour::accent});
    canvas.paragraph(room,
                     tr("Drill a lease each season, and spend what you earn in town. Own the most of the railway at "
                        "the end, and the county is yours. The first season teaches you how."),
                     {Face::body, colour::muted}, 16);
    canvas.text(room.cut_top(20, 4), tr("Company"), {Face::body, colour::muted});
    canvas.edit(room.cut_top(32, 12), "Company", draft.company, max_name_bytes);
    canvas.text(room.cut_top(20, 4), tr("Difficulty"), {Face::body, colour::muted});
    if (const auto chosen = choice(canvas, room.cut_top(32), {tr_later("Easy"), tr_later("Normal"), tr_later("Hard")},
                                   static_cast<std::size_t>(draft.difficulty))) {
        draft.difficulty = static_cast<Skill>(*chosen);
    }
    request_button(menus, room.cut_bottom(42), request::NewCareer{draft.company, draft.difficulty},
                   {.label = tr("Start a career"),
                    .icon = Icon::play,
                    .name = "Start a career",
                    .refusal = draft.company.empty() ? tr("Type a name.") : "",
                    .primary = is_first});
}

} // namespace

std::string progress_of(const CareerListing& career) {
    const std::string& name = career.state.firms.front().name;
    switch (career.state.outcome_of(0)) {
    case Outcome::won: return tr("{0}: won the county", name);
    case Outcome::lost: return tr("{0}: lost in season {1}", name, career.state.season);
    case Outcome::playing: break;
    }
    return tr("{0}: season {1} of {2}", name, career.state.season, career.last_season);
}

void draw_careers(const Menus& menus, Rect /*heading*/, Rect room) {
    const std::optional<std::vector<CareerListing>>& careers = menus.facts.careers;
    const bool is_first = !careers || careers->empty();
    draw_new_career(menus, room.cut_left(330, 26), is_first);
    if (is_first) {
        menus.canvas.fill(room, colour::sunken);
        placard(menus.canvas, room.cut_bottom(50),
                careers ? tr("Your careers will be kept here, side by side.") : tr("Reading…"));
        if (menus.look != nullptr) {
            draw_postcard(menus.canvas, room.inset(16), *menus.look, "prairie", 0);
        }
        return;
    }
    rows(menus.canvas, room, 74, careers->size(), menus.memory.first_row,
         [&](Rect row, std::size_t index) { draw_career_row(menus, row, (*careers)[index], index); });
}

} // namespace wildcatter::ui
