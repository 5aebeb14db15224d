#include "wildcatter/render/renderer.hpp"

#include <array>

namespace wildcatter::render {

namespace {

/// Lakes, the material map and its fluids each cost something in every pixel, so only the blocks that need them get
/// them. These are added to the shader's options, first without a lake and then with one.
const std::array<std::vector<std::string>, 6> ground_variants{{
    {},
    {"WATER"},
    {"MAPPED"},
    {"WATER", "MAPPED"},
    {"MAPPED", "FLOODED"},
    {"WATER", "MAPPED", "FLOODED"},
}};

std::size_t variant_of(const present::Ground::Cell& cell, int block, bool has_map, bool is_raw) {
    const std::size_t lake = cell.wet[block] ? 1 : 0;
    if (!has_map || !(cell.marked[block] || is_raw)) {
        return lake;
    }
    return lake + (cell.flooded[block] ? 4 : 2);
}

} // namespace

void Renderer::draw_ground(const present::Scene& scene, const std::vector<std::string>& options) {
    const bool has_map = !ground_->texels.empty() && scene.underground == 0;
    std::array<std::vector<std::uint32_t>, 6> indices;
    for (const present::CellDraw& cell : scene.cells) {
        for (const present::BlockDraw& draw : cell.blocks) {
            present::add_triangles(
                indices.at(variant_of(ground_->cells[cell.cell], draw.block, has_map, scene.raw_map)), cell.cell, draw);
        }
    }
    for (std::size_t variant = 0; variant < (has_map ? indices.size() : 2); ++variant) {
        std::vector<std::string> own = options;
        own.insert(own.end(), ground_variants.at(variant).begin(), ground_variants.at(variant).end());
        own.insert(own.end(), variant >= 2 && scene.raw_map ? 1 : 0, "RAW");
        use("ground", own);
        if (rehearsed_.insert(own).second) {
            // A driver compiles a shader at its first draw, which must not wait for the first crater.
            const Switch nowhere(GL_SCISSOR_TEST, true);
            glScissor(0, 0, 0, 0);
            ground_buffers_->draw({0, present::Ground::cell_side, 1}, counts_);
        }
        ground_buffers_->draw(indices.at(variant), counts_);
    }
}

void Renderer::draw_baseline(const present::Scene& scene) {
    prepare(scene);
    begin_picture(0);
    glClear(GL_COLOR_BUFFER_BIT);
    use("baseline");
    ground_buffers_->draw_in_full(counts_);
}

void Renderer::draw_on_ground(const present::Scene& scene) {
    const Switch blend(GL_BLEND, true);
    glDepthMask(GL_FALSE);
    use("sprite", {"ON_GROUND", "STAIN"});
    glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    {
        const Switch both_sides(GL_CULL_FACE, false);
        sprites_.draw(scene.stains, counts_);
        std::vector<std::string> options = lighting(scene, 1);
        use("road", options);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        sprites_.draw(scene.roads, counts_);
        options.emplace_back("MAPPED");
        use("road", options);
        sprites_.draw(scene.flooded_roads, counts_);
    }
    if (!shadow_map_) {
        // Each model is flattened onto the ground along the sunlight. The stencil lets a pixel darken only once.
        const Switch once(GL_STENCIL_TEST, true);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
        use("caster", {"FLATTENED"});
        draw_casters();
    }
    use("sprite", {"ON_GROUND"});
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    sprites_.draw(scene.pools, counts_);
    use("odds");
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    sprites_.draw(scene.odds, counts_);
    {
        const Switch both_sides(GL_CULL_FACE, false);
        draw_borders(scene);
    }
    glDepthMask(GL_TRUE);
}

void Renderer::draw_borders(const present::Scene& scene) {
    use("sprite", {"ON_GROUND"});
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    sprites_.draw(scene.borders, counts_);
}

} // namespace wildcatter::render
