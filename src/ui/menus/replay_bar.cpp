#include "present/text/tr.hpp"
#include "ui/menus/panels.hpp"

namespace wildcatter::ui {

void draw_replay_bar(const Hud& hud, Rect rect, const ReplayStatus& replay) {
    Canvas& canvas = hud.canvas;
    Card card(canvas, "Replay", rect, 8);
    Rect row = card.room.cut_top(30, 5);
    if (button(canvas, row.cut_right(150, 8),
               {.label = tr("Play from here"),
                .icon = Icon::play,
                .tip = tr("Take over the company at this moment"),
                .name = "Play from here",
                .primary = true})) {
        hud.requests.emplace_back(request::Simple::play_from_here);
    }

    const auto length = static_cast<double>(std::max<Tick>(1, replay.last - replay.first));
    float share =
        hud.memory.seeking.value_or(static_cast<float>(static_cast<double>(hud.view.tick - replay.first) / length));
    const Rect clock = row.cut_right(124, 4);
    const Touch touch = slider(canvas, row, "Seek", share, 1000);
    const Tick chosen = replay.first + std::llround(share * length);
    hud.memory.seeking = touch.held ? std::optional(share) : std::nullopt;
    if (touch.released) {
        hud.requests.emplace_back(request::Seek{chosen});
    }
    canvas.text(clock, format_duration(to_seconds(chosen)) + " / " + format_duration(to_seconds(replay.last)),
                {Face::small, colour::text, Align::centre});

    card.room.cut_left(6);
    lead_icon(canvas, card.room, Icon::film, colour::accent);
    canvas.text(card.room, replay.remark.empty() ? tr("You are watching a replay.") : replay.remark,
                {Face::small, replay.remark.empty() ? colour::muted : colour::accent});
}

} // namespace wildcatter::ui
