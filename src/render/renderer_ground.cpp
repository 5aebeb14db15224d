#include "present/batching/ground_mesh.hpp"
#include "render/model_pass.hpp"
#include "render/still_ground.hpp"
#include "wildcatter/render/renderer.hpp"

#include <array>

namespace wildcatter::render {

namespace {

std::vector<std::string> options_of(std::size_t shading) {
    return std::array<std::vector<std::string>, present::ground_shadings>{{
                                                                              {"PLAIN"},
                                                                              {},
                                                                              {"WATER"},
                                                                              {"MAPPED"},
                                                                              {"WATER", "MAPPED"},
                                                                              {"MAPPED", "FLOODED"},
                                                                              {"WATER", "MAPPED", "FLOODED"},
                                                                          }}
        .at(shading);
}

} // namespace

void Renderer::rehearse(const std::function<void()>& draw) {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    if (rehearsed_.insert(program).second) {
        const Switch nowhere(GL_SCISSOR_TEST, true);
        glScissor(0, 0, 0, 0);
        draw();
    }
}

void Renderer::draw_ground(const present::Scene& scene, const std::vector<std::string>& options) {
    draw_mesh(scene, present::mesh_ground(scene, shadow_map_ && scene.underground == 0), options);
}

bool Renderer::draw_still_ground(const present::Scene& scene) {
    // The ground's picture then depends on nothing that moves over it.
    const bool is_bare = quality_ == present::Quality::low && !small_ && scene.underground == 0 &&
                         !scene.camera.cut() && !scene.spotlight;
    if (!is_software_ || !is_bare || !still_->has_settled(scene, kept_blinds().size())) {
        return false;
    }
    if (still_->restore()) {
        layers_ = scene.masks.size();
        overhang(true);
    } else {
        begin_world(scene);
        present::GroundMesh mesh = present::mesh_ground(scene);
        present::GroundMesh bare{mesh.vertices};
        std::swap_ranges(mesh.indices.begin(), mesh.indices.begin() + static_cast<int>(present::GroundShading::wet),
                         bare.indices.begin());
        draw_mesh(scene, bare, {});
        still_->keep(window_, std::move(mesh));
    }
    draw_mesh(scene, still_->restless(), {});
    return true;
}

void Renderer::draw_mesh(const present::Scene& scene, const present::GroundMesh& mesh,
                         const std::vector<std::string>& options) {
    if (mesh.vertices.empty()) {
        return;
    }
    ground_mesh_.send(mesh.vertices);
    constexpr auto first_mapped = static_cast<std::size_t>(present::GroundShading::mapped);
    const bool has_map = !ground_->texels.empty() && scene.underground == 0;
    for (std::size_t shading = scene.spotlight ? 1 : 0; shading < (has_map ? mesh.indices.size() : first_mapped);
         ++shading) {
        const auto draw = [&](const std::vector<std::uint32_t>& indices, const std::vector<std::string>& lit) {
            std::vector<std::string> own = options_of(shading);
            own.insert(own.end(), lit.begin(), lit.end());
            own.insert(own.end(), shading >= first_mapped && scene.raw_map ? 1 : 0, "RAW");
            use("ground", own);
            rehearse([&] { StreamBuffers::draw({0, 1, 2}, counts_); });
            StreamBuffers::draw(indices, counts_);
        };
        draw(mesh.indices.at(shading), options);
        if (shadow_map_ && scene.underground == 0 && shading < mesh.sunless.size()) {
            draw(mesh.sunless.at(shading), lighting(scene, 0));
        }
    }
}

void Renderer::draw_baseline(const present::Scene& scene) {
    window_ = scene.camera.viewport();
    margin_ = {0, 0};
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
        if (!scene.roads.empty()) {
            rehearse([&] { sprites_.draw(scene.roads, counts_); });
        }
        sprites_.draw(scene.flooded_roads, counts_);
    }
    if (!shadow_map_) {
        // Each model is flattened onto the ground along the sunlight. The stencil lets a pixel darken only once.
        const Switch once(GL_STENCIL_TEST, true);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
        use("caster", {"FLATTENED"});
        models_->draw_casters(scene, true, counts_);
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
