#include "ui/canvas/ornaments.hpp"

#include "present/text/tr.hpp"
#include "ui/canvas/widgets.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/camera/space.hpp"
#include "wildcatter/present/pictures/pictures.hpp"

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace wildcatter::ui {
namespace {

glm::ivec2 pixels_in(const Canvas& canvas, Rect rect) {
    return glm::round(rect.at(1, 1) * canvas.scale()) - glm::round(rect.at(0, 0) * canvas.scale());
}

glm::vec2 clock_hand(float share) {
    return {std::sin(present::turn * share), -std::cos(present::turn * share)};
}

void fill_polygon(Canvas& canvas, glm::vec2 centre, float radius, int sides, float turned, Rgba colour) {
    std::vector<glm::vec2> corners;
    corners.reserve(sides);
    for (int corner = 0; corner < sides; ++corner) {
        corners.push_back(centre +
                          radius * clock_hand(turned + static_cast<float>(corner) / static_cast<float>(sides)));
    }
    canvas.fill(corners, colour);
}

/// Brass rays that shoot out from behind a box, and fade.
void draw_burst(Canvas& canvas, Rect rect, float share) {
    constexpr int rays = 32;
    // Only upward, since there are buttons below.
    for (int ray = -rays / 4; ray < rays / 4 && share < 1; ++ray) {
        const glm::vec2 way = clock_hand((static_cast<float>(ray) + 0.5F) / rays);
        const glm::vec2 reach = glm::vec2(rect.w, rect.h) / 2.0F / glm::abs(way * glm::vec2(2.5F, 1));
        const glm::vec2 rim = rect.centre() + way * glm::vec2(2.5F, 1) * std::min(reach.x, reach.y);
        const float length = (ray % 2 == 0 ? 46.0F : 28.0F) * share;
        canvas.line(rim + way * (0.7F * length * share), rim + way * length,
                    faded(colour::brass, std::min(1.0F, 8 * (1 - share))), 3);
    }
}

} // namespace

void draw_still_life(Canvas& canvas, Rect rect, const present::Look& look, const std::string& id, Rgba paint) {
    if (const present::StillLife* subject = look.still_lifes.find(id)) {
        const glm::ivec2 size = pixels_in(canvas, rect);
        canvas.picture(rect, fmt::format("still life {} {} {} {}", id, glm::packUnorm4x8(paint), size.x, size.y),
                       [&] { return present::paint_still_life(look, *subject, paint, size); });
    }
}

void draw_postcard(Canvas& canvas, Rect rect, const present::Look& look, const std::string& palette, Tier tier) {
    const glm::ivec2 size = pixels_in(canvas, rect);
    canvas.picture(rect, fmt::format("postcard {} {} {} {}", palette, tier, size.x, size.y),
                   [&] { return present::paint_postcard(look, palette, tier, size); });
}

void draw_roundel(Canvas& canvas, Rect square) {
    const int side = pixels_in(canvas, square).y;
    canvas.picture(square, fmt::format("roundel {}", side),
                   [&] { return present::paint_roundel(side, colour::panel, colour::brass, colour::ink); });
}

void draw_emblem(Canvas& canvas, glm::vec2 centre, float radius, const present::Look& look, Rgba paint) {
    struct Shape {
        int sides;
        float turned;
        float size;
    };
    // A disc, a square, a triangle and a diamond. They go by the paint, which a neighbour keeps from map to map.
    constexpr std::array<Shape, max_rivals + 1> shapes{
        {{12, 0, 0.95F}, {4, 0.125F, 1.15F}, {3, 0, 1.25F}, {4, 0, 1.15F}}};
    const present::Style& usual = look.palettes.at("");
    for (CompanyId company = 0; company < shapes.size(); ++company) {
        if (const Shape& shape = shapes.at(company); usual.paint_of(company).srgb == glm::vec3(paint)) {
            centre.y += shape.sides == 3 ? 0.25F * radius : 0;
            const float rim =
                (radius > 4 ? 1.2F : 0.8F) / std::cos(present::turn / 2 / static_cast<float>(shape.sides));
            fill_polygon(canvas, centre, radius * shape.size + rim / 2, shape.sides, shape.turned, colour::ink);
            fill_polygon(canvas, centre, radius * shape.size - rim / 2, shape.sides, shape.turned, paint);
        }
    }
}

void draw_medal(Canvas& canvas, Rect rect, Medal medal) {
    const float radius = 0.36F * rect.h;
    const glm::vec2 centre = rect.at(0.5F, 0.37F);
    for (const float side : {-1.0F, 1.0F}) {
        std::array<glm::vec2, 4> ribbon{{{0, 0.3F}, {0.62F, 0.3F}, {0.95F, 1.5F}, {0.34F, 1.72F}}};
        std::ranges::for_each(ribbon, [&](glm::vec2& point) { point = centre + point * glm::vec2(side, 1) * radius; });
        if (side < 0) {
            std::ranges::reverse(ribbon);
        }
        canvas.fill(ribbon, side < 0 ? colour::sealing_wax : glm::mix(colour::sealing_wax, colour::ink, 0.25F));
    }
    const Rgba metal = colour_of(medal);
    const Rgba shade = glm::mix(metal, colour::ink, 0.45F);
    canvas.disc(centre, radius, shade);
    canvas.disc(centre, 0.88F * radius, metal);
    canvas.disc(centre, 0.7F * radius, glm::mix(metal, colour::chalk, 0.4F));
    constexpr int points = 5;
    for (int point = 0; point < points; ++point) {
        const auto at = [&](float step, float reach) {
            return centre + reach * radius * clock_hand((static_cast<float>(point) + step) / points);
        };
        canvas.fill(std::array{centre, at(-0.55F, 0.24F), at(0, 0.6F), at(0.55F, 0.24F)}, shade);
    }
}

void draw_rule(Canvas& canvas, Rect rect) {
    for (std::size_t half = 0; half < 2; ++half) {
        canvas.fill(Rect{rect.x, rect.centre().y - 0.5F, rect.w, 1}.column(half, 2, 18), colour::old_brass);
    }
    fill_polygon(canvas, rect.centre(), 4, 4, 0, colour::old_brass);
}

void draw_masthead(Canvas& canvas, Rect& room, std::string_view date) {
    Rect row = room.cut_top(19, 1);
    row.cut_left(canvas.text(row, tr("The County Gazette"), {Face::strong}), 8);
    canvas.text(row, date, {Face::small, colour::muted, Align::right});
    canvas.fill(room.cut_top(2, 1), colour::text);
    canvas.fill(room.cut_top(1, 4), colour::text);
}

void draw_front_page_headline(Canvas& canvas, Rect& room, std::string_view text, Rgba colour) {
    const Face face = fitting_face(canvas, text, room.w, {Face::headline, Face::large});
    canvas.text(room.cut_top(size_of(Face::headline), 4), text, {face, colour, Align::centre});
}

void draw_headline(Canvas& canvas, Rect rect, const present::Moment& moment) {
    const std::string key = "moment " + moment.headline;
    draw_burst(canvas, rect, canvas.staged(key, 1.4F));
    Card card(canvas, "Headline", rect, 10, std::min(1.0F, 5 * (present::Moments::length - moment.age)));
    canvas.text(
        card.room.cut_bottom(20), moment.detail,
        {fitting_face(canvas, moment.detail, card.room.w, {Face::body, Face::small}), colour::text, Align::centre});
    const std::string whole = moment.figure > 0 ? local_money(Money::from(moment.figure)) : "";
    const Face face = fitting_face(canvas, moment.headline + "  " + whole, card.room.w, {Face::headline, Face::large});
    const float figure_width = whole.empty() ? 0 : canvas.width(whole, face) + 14;
    Rect row = Rect::around(card.room.centre(),
                            {std::min(card.room.w, canvas.width(moment.headline, face) + figure_width), card.room.h});
    if (!whole.empty()) {
        canvas.text(row.cut_right(figure_width), local_money(Money::from(moment.figure * canvas.staged(key, 1.2F))),
                    {face, colour::text, Align::right});
    }
    canvas.text(row, moment.headline, {face, colour::bad});
}

} // namespace wildcatter::ui
