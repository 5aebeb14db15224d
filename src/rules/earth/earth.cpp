#include "wildcatter/rules/earth/earth.hpp"

#include "wildcatter/rules/earth/earth_rules.hpp"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

namespace wildcatter {

namespace {

void require_cells(const Plane& plane, int low, int high) {
    const auto [least, most] = std::ranges::minmax(plane.cells);
    if (least < low || most > high) {
        throw BadField(&plane, fmt::format("must hold numbers from {} to {}", low, high));
    }
}

} // namespace

std::optional<Plane> Plane::parse(std::string_view text) {
    Plane plane;
    std::size_t filled = 0;
    const char* const end = text.end();
    for (const char* at = text.begin(); at != end;) {
        std::int16_t value = 0;
        std::size_t count = 1;
        std::from_chars_result read = std::from_chars(at, end, value);
        if (read.ec == std::errc{} && read.ptr != end && *read.ptr == '*') {
            read = std::from_chars(read.ptr + 1, end, count);
        }
        if (read.ec != std::errc{} || count > patch_texels - filled || (read.ptr != end && *read.ptr != ' ')) {
            return std::nullopt;
        }
        std::fill_n(plane.cells.begin() + filled, count, value);
        filled += count;
        at = read.ptr == end ? end : read.ptr + 1;
    }
    return filled == patch_texels ? std::optional(plane) : std::nullopt;
}

std::string Plane::spelling() const {
    std::string text;
    for (const auto* run = cells.begin(); run != cells.end();) {
        const auto* after = std::find_if(run, cells.end(), [&](std::int16_t value) { return value != *run; });
        text += (text.empty() ? "" : " ") + std::to_string(*run);
        text += after - run > 1 ? "*" + std::to_string(after - run) : "";
        run = after;
    }
    return text;
}

void Scar::check() const {
    require_cells(rise, -max_rise, max_rise);
    require_cells(matter, 0, static_cast<int>(Matter::ash));
    require_cells(damage, 0, full_damage - 1);
}

void Pool::check() const {
    require_cells(depth, 0, max_drops + 4 * max_flow);
    require_cells(east, -max_flow, max_flow);
    require_cells(south, -max_flow, max_flow);
}

void Blaze::check() const {
    require_cells(age, 0, 10'000);
}

std::int64_t count_drops(const std::vector<Pool>& pools) {
    std::int64_t drops = 0;
    for (const Pool& pool : pools) {
        drops = std::accumulate(pool.depth.cells.begin(), pool.depth.cells.end(), drops);
    }
    return drops;
}

} // namespace wildcatter
