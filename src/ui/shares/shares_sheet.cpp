#include "present/text/tr.hpp"
#include "ui/shares/panels.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/present/shares/share_advice.hpp"
#include "wildcatter/rules/shares/shares.hpp"

namespace wildcatter::ui {

namespace {

constexpr float company_row_height = 44;

/// The company's own from the left, the others' from the right, and the public's between them.
void draw_blocks(const Hud& hud, Rect rect, CompanyId of) {
    const CompanyView& view = hud.view;
    std::array<std::optional<CompanyId>, blocks_in_a_company> holders{};
    std::fill_n(holders.begin(), blocks_held(view, of, of), of);
    auto next = holders.rbegin();
    std::string tip = tr("The public holds {0}", public_blocks(view, of));
    for (CompanyId holder = 0; holder < view.rivals.count(); ++holder) {
        const int held = blocks_held(view, holder, of);
        next = std::fill_n(next, holder == of ? 0 : held, holder);
        tip = sentences({tip, held > 0 ? tr("{0}: {1}", present::who(view, holder), held) : ""}, "\n");
    }
    for (std::size_t block = 0; block < holders.size(); ++block) {
        const Rect place = rect.column(block, holders.size(), 2);
        if (holders.at(block)) {
            draw_emblem(hud, place.centre(), 0.42F * place.w, holders.at(block));
        } else {
            hud.canvas.frame(Rect::around(place.centre(), {8, 8}), colour::edge);
        }
    }
    hud.canvas.tip(rect, tip);
}

std::string buying_tip(const CompanyView& view, CompanyId of) {
    const std::string value = local_money(block_value(view, of));
    const std::optional<CompanyId> seller = forced_seller(view, of);
    return sentences(
        {of == view.self ? tr("A block is a tenth of your business, {0}, and grows with it.", value)
                         : tr("A block is a tenth of its business, {0}, and grows with it.", value),
         seller ? tr("The public has none left, so {0} must sell one, at a premium.", view.rivals.name(*seller)) : ""});
}

void draw_company_row(const Hud& hud, Rect row, CompanyId of) {
    Canvas& canvas = hud.canvas;
    const CompanyView& view = hud.view;
    const present::Diagnosis control = present::describe_control(view, of);
    canvas.fill(row, colour::sunken);
    row = row.inset(8, 4);
    if (!view.rivals.standing(of).is_bankrupt) {
        const Rect sell = row.cut_right(112, 4).inset(0, 4);
        const Rect buy = row.cut_right(112, 10).inset(0, 4);
        command_button(hud, buy, command::BuyShares{of},
                       {.label = with_price(tr("Buy"), cost_of_blocks(view, of, 1).value_or(Money{})),
                        .tip = buying_tip(view, of),
                        .name = fmt::format("Buy block {}", of),
                        .primary = control.needs_attention});
        command_button(hud, sell, command::SellShares{of},
                       {.label = with_price(tr("Sell"), block_value(view, of)),
                        .tip = of == view.self && view.bell ? tr("Cash now, at the risk of control.") : "",
                        .name = fmt::format("Sell block {}", of)});
    }
    Rect top = row.cut_top(19, 1);
    if (!view.rivals.standing(of).is_bankrupt) {
        draw_blocks(hud, top.cut_right(std::min(160.0F, top.w / 2), 6).inset(0, 2), of);
    }
    draw_emblem(hud, top.cut_left(14, 6).centre(), 6, of);
    const std::string name = present::who(view, of);
    canvas.text(top, name, {fitting_face(canvas, name, top.w, {Face::strong, Face::small})});
    canvas.text(row, control.title,
                {Face::small, control.tone == present::Tone::plain ? colour::muted : colour_of(control.tone)});
}

} // namespace

float shares_height(const CompanyView& view) {
    return 56 + (company_row_height + 3) * static_cast<float>(view.rivals.count());
}

void draw_shares(const Hud& hud, Rect heading, Rect room) {
    const CompanyView& view = hud.view;
    const char* rule = view.bell ? tr("Keep six of a company's ten blocks to take it over.")
                                 : tr("A block shares in a company's gains. With no bell, nobody is taken over.");
    if (is_exchange_open(view)) {
        hud.canvas.text(heading, rule, {Face::small, colour::muted});
    } else {
        hud.canvas.tip(heading, rule);
        hud.canvas.text(
            heading, tr("The exchange opens in {0}", format_duration(view.rules.shares->opens - to_seconds(view.tick))),
            {Face::small, colour::accent});
    }
    // In a fixed order, so that no button moves from under the mouse.
    for (CompanyId turn = 0; turn < view.rivals.count(); ++turn) {
        draw_company_row(hud, room.cut_top(company_row_height, 3), (view.self + turn) % view.rivals.count());
    }
}

} // namespace wildcatter::ui
