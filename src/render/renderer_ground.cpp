#include "wildcatter/render/renderer.hpp"

#include <array>

namespace wildcatter::render {

namespace {

/// Edges of colour, lakes, the material map and its fluids each cost something in every pixel, so only the blocks that
/// need them get them.
enum Variant : std::uint8_t { plain, edged, wet, mapped, wet_mapped, flooded, wet_flooded, variants };

std::vector<std::string> options_of(int variant) {
    return std::array<std::vector<std::string>, variants>{{
                                                              {"PLAIN"},
                                                              {},
                                                              {"WATER"},
                                                              {"MAPPED"},
                                                              {"WATER", "MAPPED"},
                                                              {"MAPPED", "FLOODED"},
                                                              {"WATER", "MAPPED", "FLOODED"},
                                                          }}
        .at(variant);
}

Variant variant_of(const present::Ground::Cell& cell, int block, bool is_mapped) {
    if (is_mapped && cell.flooded[block]) {
        return cell.wet[block] ? wet_flooded : flooded;
    }
    if (is_mapped) {
        return cell.wet[block] ? wet_mapped : mapped;
    }
    if (cell.wet[block]) {
        return wet;
    }
    return cell.edged[block] ? edged : plain;
}

} // namespace

void Renderer::draw_ground(const present::Scene& scene, const std::vector<std::string>& options) {
    const bool has_map = !ground_->texels.empty() && scene.underground == 0;
    const Variant cheapest = scene.spotlight ? edged : plain;
    std::array<std::vector<std::uint32_t>, variants> indices;
    for (const present::CellDraw& cell : scene.cells) {
        const present::Ground::Cell& kind = ground_->cells[cell.cell];
        for (const present::BlockDraw& draw : cell.blocks) {
            const Variant variant = variant_of(kind, draw.block, has_map && (kind.marked[draw.block] || scene.raw_map));
            present::add_triangles(indices.at(std::max(variant, cheapest)), cell.cell, draw);
        }
    }
    for (int variant = cheapest; variant < (has_map ? variants : mapped); ++variant) {
        std::vector<std::string> own = options_of(variant);
        own.insert(own.end(), options.begin(), options.end());
        own.insert(own.end(), variant >= mapped && scene.raw_map ? 1 : 0, "RAW");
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
    prepare(scene, scene.camera.viewport(), {0, 0});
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
