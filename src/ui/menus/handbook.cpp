#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

#include <fmt/format.h>

#include <numeric>

namespace wildcatter::ui {

namespace {

using present::format_rate;

/// A curve over 0 to `widest`, with a dot and its coordinates at `x`.
struct Diagram {
    std::string caption;
    double widest = 1;
    double highest = 1;
    double x = 0;
    std::function<double(double)> curve;
    std::function<std::string(double)> across;
    std::function<std::string(double)> up;
};

void draw_diagram(Canvas& canvas, Rect rect, const Diagram& diagram) {
    canvas.fill(rect, colour::sunken);
    rect = rect.inset(14, 10);
    canvas.text(rect.cut_top(20, 8), diagram.caption, {Face::strong});
    Rect scale = rect.cut_left(74, 8);
    const Rect feet = rect.cut_bottom(16, 4);
    scale.h = rect.h;
    const Ink muted{Face::small, colour::muted, Align::right};
    canvas.text(scale.cut_top(16), diagram.up(diagram.highest), muted);
    canvas.text(scale.cut_bottom(16), diagram.up(0), muted);
    canvas.text(feet, diagram.across(0), {Face::small, colour::muted});
    canvas.text(feet, diagram.across(diagram.widest), muted);
    canvas.line(std::array{rect.at(0, 0), rect.at(0, 1), rect.at(1, 1)}, colour::edge);
    const auto point = [&](double x) {
        return rect.at(static_cast<float>(x / diagram.widest),
                       static_cast<float>(1 - std::clamp(diagram.curve(x) / diagram.highest, 0.0, 1.0)));
    };
    const auto trace = [&](double to) {
        std::vector<glm::vec2> points;
        for (int step = 0; step <= 100; ++step) {
            points.push_back(point(to * step / 100));
        }
        return points;
    };
    canvas.fill_under(trace(diagram.x), rect.bottom(), faded(colour::brass, 0.5F));
    canvas.line(trace(diagram.widest), colour::accent, 2);
    canvas.disc(point(diagram.x), 6, colour::text);
}

double dial(const Menus& menus, Rect& room, std::size_t index, const std::string& name, Range range,
            const std::function<std::string(double)>& format) {
    float& share = menus.memory.dials.at(index);
    Rect row = room.cut_top(20);
    row.cut_left(menus.canvas.text(row, tr(name), {Face::body, colour::muted}));
    menus.canvas.text(row, format(range.at(share)), {Face::strong, colour::text, Align::right});
    slider(menus.canvas, room.cut_top(24, 10), name, share, 40);
    return range.at(share);
}

std::string format_pressure(Megapascals pressure) {
    return tr("{0:.1f} MPa", pressure);
}

void draw_readings(Canvas& canvas, Rect row, const std::vector<std::pair<std::string, std::string>>& readings) {
    for (std::size_t index = 0; index < readings.size(); ++index) {
        figure(canvas, row.column(index, readings.size()), readings[index].first, readings[index].second);
    }
}

/// Cuts the text and the dials' column off the left of `room`.
Rect explain(Canvas& canvas, Rect& room, std::initializer_list<std::string_view> paragraphs) {
    Rect column = room.cut_left(330, 24);
    for (const std::string_view text : paragraphs) {
        canvas.paragraph(column, text, {}, 12);
    }
    return column.cut_bottom(162);
}

} // namespace

void draw_pressure_page(const Menus& menus, Rect room) {
    Rect dials = explain(menus.canvas, room,
                         {tr("A field's pressure pushes its oil up the well. Lifting the oil uses some of it, and only "
                             "the rest makes it flow."),
                          tr("Pressure falls in step with the oil taken, whoever takes it. So every well declines, and "
                             "a deep one stops with oil still in the ground."),
                          tr("Move the sliders to see it happen. Pressure is measured in megapascals, or MPa.")});
    constexpr Seconds span = 1200;
    constexpr int steps = 240;
    constexpr Barrels field = 4000;
    const RigType& rig = menus.facts.example.catalogue.rigs.front();
    const Megapascals first = dial(menus, dials, 0, tr_later("First pressure"), {2, 10}, format_pressure);
    const Metres depth = dial(menus, dials, 1, tr_later("Depth"), {0, rig.reach}, local_metres);
    const Seconds time = dial(menus, dials, 2, tr_later("Time"), {0, span}, format_duration);
    const Forecast ahead = forecast({first, field / first}, std::array{Tap{&rig, depth, 0.0}}, span, steps);
    const auto step_at = [&](Seconds at) {
        return std::min(static_cast<std::ptrdiff_t>(at / span * steps), std::ssize(ahead.debit) - 1);
    };
    const auto debit_at = [&](Seconds at) { return ahead.debit.at(step_at(at)); };
    const Barrels taken = std::accumulate(ahead.debit.begin(), ahead.debit.begin() + step_at(time), 0.0) * span / steps;
    draw_readings(menus.canvas, room.cut_bottom(34, 12),
                  {{tr("Pressure now"), format_pressure(first * (1 - taken / field))},
                   {tr("Spent on lifting"), format_pressure(oil_weight * depth)},
                   {tr("Flow"), format_rate(debit_at(time))},
                   {tr("Oil left"), present::in_barrels(field - taken)}});
    draw_diagram(menus.canvas, room,
                 {tr("{0} on a field of {1}", tr(rig.name), present::in_barrels(field)), span, rig.max_debit, time,
                  debit_at, format_duration, format_rate});
}

void draw_eroei_page(const Menus& menus, Rect room) {
    Rect dials =
        explain(menus.canvas, room,
                {tr("A well burns your own oil as fuel, to push more up. The barrels lifted for each one burned are "
                    "the energy return on energy invested, or EROEI. Below 1, the well loses oil."),
                 tr("In a deep, weak field the first fuel only holds up the column of oil. Past the rig's "
                    "limit, more is wasted."),
                 tr("A well's Best button finds the top of this curve.")});
    const std::vector<RigType>& rigs = menus.facts.example.catalogue.rigs;
    const RigType& rig = present::for_tier(rigs, 2);
    const Megapascals pressure = dial(menus, dials, 0, tr_later("Field pressure"), {2, 14}, format_pressure);
    const Metres depth = dial(menus, dials, 1, tr_later("Depth"), {0, rig.reach}, local_metres);
    const BarrelsPerSecond energy = dial(menus, dials, 2, tr_later("Fuel"), {0, rig.max_energy}, format_rate);
    const Megapascals natural = natural_pressure(pressure, depth);
    const auto net_at = [&](BarrelsPerSecond burned) { return debit(rig, natural, burned) - burned; };
    const BarrelsPerSecond lifted = net_at(energy) + energy;
    draw_readings(menus.canvas, room.cut_bottom(34, 12),
                  {{tr("Flow"), format_rate(lifted)},
                   {tr("You keep"), format_rate(net_at(energy))},
                   {tr("Gained per burned"), energy > 0 ? fmt::format("{:.1f}", lifted / energy) : tr("None burned")},
                   {tr("Best fuel"), format_rate(best_energy(rig, natural))}});
    draw_diagram(menus.canvas, room,
                 {tr("{0}: the oil that you keep, by fuel burned", tr(rig.name)), rig.max_energy, rig.max_debit, energy,
                  net_at, format_rate, format_rate});
}

void draw_market_page(const Menus& menus, Rect room) {
    Rect dials =
        explain(menus.canvas, room,
                {tr("Each barrel that you sell lowers the price of the next. The shaded area is what a sale earns."),
                 tr("The price drifts back within a minute, so sell a little often, or a lot into a spike. A larger "
                    "market takes more before it sags."),
                 tr("News moves prices sharply, and most of it is rumoured first.")});
    constexpr Barrels most = 4000;
    constexpr Range prices{2, 12};
    MarketRules rules = menus.facts.example.rules.markets.front();
    const Market market{dial(menus, dials, 0, tr_later("Price"), prices, local_price)};
    rules.depth = dial(menus, dials, 1, tr_later("Size of the market"), {1000, 9000}, present::in_barrels);
    const Barrels amount = dial(menus, dials, 2, tr_later("Oil sold at once"), {0, most}, present::in_barrels);
    const Sale sale = preview_sale(rules, market, amount);
    draw_readings(menus.canvas, room.cut_bottom(34, 12),
                  {{tr("It earns"), local_money(Money::from(sale.revenue))},
                   {tr("For each barrel"), local_price(amount > 0 ? sale.revenue / amount : market.price)},
                   {tr("Price after"), local_price(sale.price_after)}});
    draw_diagram(menus.canvas, room,
                 {tr("The price as a sale goes on"), most, prices.high, amount,
                  [&](Barrels sold) { return preview_sale(rules, market, sold).price_after; }, present::in_barrels,
                  local_price});
}

} // namespace wildcatter::ui
