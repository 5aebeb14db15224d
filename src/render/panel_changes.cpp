#include "render/panel_changes.hpp"

namespace wildcatter::render {

using present::Patch;

namespace {

/// Wide and low, as a line of text is.
constexpr glm::ivec2 tile_size{32, 16};

Patch patch_of_tile(glm::ivec2 tile) {
    return {tile * tile_size, (tile + 1) * tile_size};
}

/// Much quicker than a `Hash` of each number, since the products do not wait for one another.
template <class Plain>
std::uint64_t digest_bytes(const Plain& value) {
    std::uint64_t sum = 0;
    for (std::uint64_t place = 0;
         const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof value / 8>>(value)) {
        sum += combine(place += golden_gamma, word);
    }
    return sum;
}

} // namespace

std::vector<Patch> patches_of(const HudPicture& picture) {
    std::vector<Patch> patches;
    patches.reserve(picture.indices.size() / 3);
    auto index = picture.indices.begin();
    for (const HudPicture::Batch& batch : picture.batches) {
        for (const auto end = index + static_cast<std::ptrdiff_t>(batch.corners); index != end; index += 3) {
            Patch patch;
            std::for_each_n(index, 3, [&](std::uint32_t corner) { patch.take_in(picture.corners[corner].position); });
            patches.push_back(patch.within(Patch::of(batch.clip)));
        }
    }
    return patches;
}

HudPicture choose_triangles(const HudPicture& picture, const std::vector<bool>& is_wanted) {
    HudPicture chosen;
    chosen.corners.reserve(picture.corners.size());
    chosen.indices.reserve(picture.indices.size());
    // For each corner, its place among those chosen, counting from 1.
    std::vector<std::uint32_t> places(picture.corners.size());
    std::size_t first = 0;
    for (HudPicture::Batch batch : picture.batches) {
        const std::size_t before = chosen.indices.size();
        for (const std::size_t end = first + batch.corners; first < end; first += 3) {
            for (const std::uint32_t corner : std::span(picture.indices).subspan(first, is_wanted[first / 3] ? 3 : 0)) {
                if (places[corner] == 0) {
                    chosen.corners.push_back(picture.corners[corner]);
                    places[corner] = static_cast<std::uint32_t>(chosen.corners.size());
                }
                chosen.indices.push_back(places[corner] - 1);
            }
        }
        batch.corners = chosen.indices.size() - before;
        chosen.batches.insert(chosen.batches.end(), batch.corners > 0 ? 1 : 0, batch);
    }
    return chosen;
}

PanelChanges::PanelChanges(glm::ivec2 window)
    : tiles_((window + tile_size - 1) / tile_size), drawn_(static_cast<std::size_t>(tiles_.x) * tiles_.y) {}

template <class Visit>
void PanelChanges::for_each_tile(const Patch& patch, const Visit& visit) const {
    const Patch inside = patch.within({{0, 0}, tiles_ * tile_size});
    if (inside.is_empty()) {
        return;
    }
    const glm::ivec2 first = glm::ivec2(inside.low) / tile_size;
    const glm::ivec2 last = glm::min(glm::ivec2(inside.high) / tile_size, tiles_ - 1);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            visit(static_cast<std::size_t>(row) * tiles_.x + column, glm::ivec2(column, row));
        }
    }
}

std::vector<Hash> PanelChanges::digest(std::span<const present::Mask> masks, const HudPicture& picture,
                                       std::span<const Patch> patches) const {
    std::vector<Hash> tiles(drawn_.size());
    std::size_t laid = 0;
    const auto lay_masks = [&](std::size_t up_to) {
        for (; laid < up_to; ++laid) {
            const Patch patch = Patch::of(masks[laid].box);
            const std::uint64_t own = digest_bytes(masks[laid]);
            for_each_tile(patch, [&](std::size_t index, glm::ivec2 tile) {
                tiles[index] = (patch.holds(patch_of_tile(tile)) ? Hash{} : tiles[index]).add(own);
            });
        }
    };
    // A layer's number changes with every mask before it, so only the order counts.
    std::vector<std::uint64_t> corners;
    corners.reserve(picture.corners.size());
    for (const HudPicture::Corner& corner : picture.corners) {
        corners.push_back(digest_bytes(std::array{glm::vec4(corner.position, corner.texel), corner.colour}));
    }
    std::size_t first = 0;
    for (const HudPicture::Batch& batch : picture.batches) {
        const Hash setting = Hash{digest_bytes(batch.clip)}.add(batch.texture);
        for (const std::size_t end = first + batch.corners; first < end; first += 3) {
            const std::span own = std::span(picture.indices).subspan(first, 3);
            lay_masks(std::min(static_cast<std::size_t>(picture.corners[own[0]].layer), masks.size()));
            const Hash triangle = Hash(setting).add(corners[own[0]] + 3 * corners[own[1]] + 5 * corners[own[2]]);
            for_each_tile(patches[first / 3], [&](std::size_t index, glm::ivec2) { tiles[index].add(triangle.bits); });
        }
    }
    lay_masks(masks.size());
    return tiles;
}

std::vector<Patch> PanelChanges::runs_of(const std::vector<bool>& is_changed) const {
    std::vector<Patch> runs;
    for_each_tile({{0, 0}, tiles_ * tile_size}, [&](std::size_t index, glm::ivec2 tile) {
        if (is_changed[index] && tile.x > 0 && is_changed[index - 1]) {
            runs.back().take_in(patch_of_tile(tile));
        } else if (is_changed[index]) {
            runs.push_back(patch_of_tile(tile));
        }
    });
    return runs;
}

PanelChanges::Repaint PanelChanges::follow(std::span<const present::Mask> masks, std::span<const glm::ivec4> blinds,
                                           const HudPicture& picture, std::span<const Patch> patches) {
    const std::vector<Hash> now = digest(masks, picture, patches);
    const std::vector<std::optional<Hash>> before = std::exchange(drawn_, std::vector<std::optional<Hash>>(now.size()));
    std::vector<bool> is_changed(now.size());
    for (const glm::ivec4 blind : blinds) {
        for_each_tile(Patch::of(blind), [&](std::size_t index, glm::ivec2) {
            drawn_[index] = now[index];
            is_changed[index] = before[index] != now[index];
        });
    }

    std::vector<bool> is_wanted(patches.size());
    for (std::size_t triangle = 0; triangle < patches.size(); ++triangle) {
        for_each_tile(patches[triangle], [&](std::size_t index, glm::ivec2) {
            if (is_changed[index]) {
                is_wanted[triangle] = true;
            }
        });
    }
    Repaint repaint{.picture = choose_triangles(picture, is_wanted)};
    const std::vector<Patch> runs = runs_of(is_changed);
    for (std::size_t layer = 0; layer < masks.size(); ++layer) {
        for (const Patch& run : runs) {
            if (const Patch part = run.within(Patch::of(masks[layer].box)); !part.is_empty()) {
                repaint.masks.push_back({layer, {part.box(), masks[layer].colour}});
            }
        }
    }
    return repaint;
}

} // namespace wildcatter::render
