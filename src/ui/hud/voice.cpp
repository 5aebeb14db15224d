#include "present/text/tr.hpp"
#include "ui/goals/panels.hpp"
#include "ui/hud/panel_kit.hpp"
#include "ui/hud/panels.hpp"
#include "ui/together/panels.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/alerts.hpp"
#include "wildcatter/present/shares/share_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace wildcatter::ui {
namespace {

using present::Rank;

/// Something that waits to be said.
struct Saying {
    Rank rank = Rank::advice;
    std::string text;
    Icon icon = Icon::hint;
    Rgba colour = colour::accent;
    /// Empty if it cannot be put away.
    std::function<void()> dismiss;
    /// Null unless it is an alert.
    const present::Alert* alert = nullptr;
};

std::string with_count(const present::Alert& alert) {
    return alert.count > 1 ? tr("{0} (and {1} more like it)", alert.text, alert.count - 1) : alert.text;
}

bool leads_somewhere(const present::Alert& alert) {
    return alert.site || alert.buyer;
}

void follow_up(const Hud& hud, const present::Alert& alert) {
    if (alert.site) {
        hud.desk.visit(hud.view, *alert.site);
    }
    hud.desk.buyer = alert.buyer.value_or(hud.desk.buyer);
}

std::vector<Saying> gather_sayings(const Hud& hud) {
    present::Desk& desk = hud.desk;
    std::vector<Saying> sayings;
    const present::MatchNews news = present::match_headline(hud.view);
    if (hud.view.tick < desk.telegram_until && !hud.view.briefing.tutorial && hud.truth == nullptr) {
        sayings.push_back({Rank::story, desk.telegram, Icon::flag, colour::accent, [&] { desk.telegram_until = 0; }});
    }
    if (!news.text.empty() && news.since != hud.memory.dismissed_headline && hud.truth == nullptr) {
        desk.alerts.dismiss(news.text);
        sayings.push_back({Rank::story, news.text, Icon::gavel, colour::accent,
                           [&, since = news.since] { hud.memory.dismissed_headline = since; }});
    }
    if (const std::string hold_up = hud.party != nullptr ? hold_up_of(*hud.party) : ""; !hold_up.empty()) {
        sayings.push_back({Rank::guide, hold_up, Icon::rivals, colour::accent});
    }
    if (hud.party != nullptr && hud.view.outcome != Outcome::playing && hud.truth == nullptr) {
        sayings.push_back({Rank::warning, tr("Your company is out of the match. Stay and watch, or leave by the menu."),
                           Icon::flag, colour::accent});
    }
    if (!desk.alerts.showing().empty()) {
        const present::Alert& alert = desk.alerts.showing().front();
        sayings.push_back({alert.rank, with_count(alert), icon_of(alert.tone), colour_of(alert.tone),
                           [&, text = alert.text] { desk.alerts.dismiss(text); }, &alert});
    }
    if (hud.tip != nullptr) {
        sayings.push_back({Rank::tip, tr(hud.tip->text), Icon::hint, colour::accent,
                           [&] { hud.requests.emplace_back(request::Simple::dismiss_tip); }});
    }
    if (!hud.hint.text.empty() && hud.hint.text != hud.memory.hidden_advice) {
        sayings.push_back({Rank::advice, hud.hint.text, Icon::hint, colour::accent,
                           [&] { hud.memory.hidden_advice = hud.hint.text; }});
    }
    return sayings;
}

void draw_saying(const Hud& hud, Rect room, const Saying& saying) {
    constexpr float widest = 560;
    Canvas& canvas = hud.canvas;
    const bool is_read_at_leisure = saying.rank == Rank::tip || saying.rank == Rank::story;
    const bool leads = saying.alert != nullptr && leads_somewhere(*saying.alert);
    const float margins = 56 + (is_read_at_leisure ? 64.0F : 26.0F) + (leads ? 58.0F : 0.0F);
    const float column = std::min(widest, room.w) - margins;
    const Face usual = saying.rank == Rank::story ? Face::strong : Face::body;
    const Face face = canvas.height(saying.text, usual, column) + 18 <= std::min(room.h, 80.0F) ? usual : Face::small;
    const glm::vec2 size{std::min(column, canvas.width(saying.text, face) + 1),
                         canvas.height(saying.text, face, column)};
    const float height = 18 + std::max(24.0F, size.y);
    if (height > room.h) {
        return;
    }
    const Rect rect = Rect::around({canvas.screen().centre().x, 0}, {size.x + margins, height}).kept_in(room);
    Card card(canvas, saying.alert != nullptr ? "Alert " + saying.alert->text : "Banner", rect, 2);
    const Rect tab = card.room.cut_left(30, 9);
    canvas.fill(tab, saying.colour);
    canvas.icon(tab.centre(), saying.icon, colour::chalk);
    card.room.cut_right(7);
    const auto next_button = [&](float width, float gap) {
        return Rect::around(card.room.cut_right(width, gap).centre(), {width, 26});
    };
    const auto put_away = [&] {
        return is_read_at_leisure ? button(canvas, next_button(64, 6), {.label = tr("Got it"), .name = "Got it"})
                                  : button(canvas, next_button(26, 6),
                                           {.icon = Icon::close, .tip = tr("Put this away"), .name = "Put away"});
    };
    const bool is_dismissed = saying.dismiss && put_away();
    const bool is_followed = leads && button(canvas, next_button(54, 4), {.label = tr("Show"), .name = "Show me"});
    card.room.cut_top((card.room.h - size.y) / 2);
    card.room.w = column;
    canvas.paragraph(card.room, saying.text, {face});
    if (is_followed) {
        follow_up(hud, *saying.alert);
    }
    if (is_dismissed || is_followed) {
        saying.dismiss();
    }
}

} // namespace

void draw_voice(const Hud& hud, Rect room) {
    if (const std::optional<Question>& question = hud.view.company.storyline.question;
        question && hud.truth == nullptr && draw_question(hud, room, *question)) {
        return;
    }
    if (hud.instruction) {
        if (hud.desk.moments.showing() == nullptr) {
            draw_instruction(hud, room, *hud.instruction);
        }
        return;
    }
    const std::vector<Saying> sayings = gather_sayings(hud);
    const auto first = std::ranges::max_element(sayings, {}, &Saying::rank);
    if (first != sayings.end() && (hud.desk.moments.showing() == nullptr || first->rank >= Rank::emergency)) {
        draw_saying(hud, room, *first);
    }
}

void draw_log(const Hud& hud, Rect heading, Rect room) {
    Canvas& canvas = hud.canvas;
    const auto& log = hud.desk.alerts.log();
    hud.desk.alerts.read_log();
    canvas.text(heading, tr("All that has happened, newest first"), {Face::small, colour::muted});
    if (log.empty()) {
        placard(canvas, room, tr("Nothing has happened yet."));
    }
    rows(canvas, room, 36, log.size(), hud.memory.first_entry, [&](Rect row, std::size_t index) {
        const present::Alert& entry = log[index];
        canvas.fill(row, colour::sunken);
        if (leads_somewhere(entry) && button(canvas, row.cut_right(60).inset(4, 5),
                                             {.label = tr("Show"), .name = fmt::format("Entry {}", index + 1)})) {
            follow_up(hud, entry);
        }
        canvas.text(row.cut_left(50, 10), format_duration(to_seconds(entry.tick)),
                    {Face::small, colour::muted, Align::right});
        lead_icon(canvas, row, entry.rank == Rank::tip ? Icon::hint : icon_of(entry.tone), colour_of(entry.tone));
        const std::string text = with_count(entry);
        const std::vector<std::string_view> lines = canvas.wrap(text, Face::small, row.w - 4);
        row.cut_top(lines.size() > 1 ? 1 : 10);
        canvas.text(row.cut_top(17), lines.front(), {Face::small});
        canvas.text(row.cut_top(17),
                    lines.size() > 1 ? std::string_view(text).substr(lines[1].data() - text.data()) : "",
                    {Face::small});
    });
}

} // namespace wildcatter::ui
