#include "wildcatter/render/renderer.hpp"

#include "render/kept_panels.hpp"
#include "render/model_pass.hpp"
#include "render/still_ground.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::render {
using present::Quality;
using present::Scene;

namespace {

constexpr int sky_tiles = 10;

/// A software renderer is slow to clip, and Mesa blackens a `noperspective` triangle that it clips at a corner. So the
/// clipping is moved well out of the window.
glm::ivec2 margin_for(glm::ivec2 window) {
    glm::ivec2 largest{};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, &largest.x);
    return glm::max(glm::min(window, largest - window), 0) / 2;
}

Hash colours_of(const present::Look& look) {
    Hash hash;
    for_each_field(look.style.ground, [&](std::string_view, present::Colour colour) {
        hash.add(colour.srgb.r).add(colour.srgb.g).add(colour.srgb.b);
    });
    return hash;
}

} // namespace

Renderer::Renderer(io::Path shaders, const present::Look& look)
    : shaders_(std::move(shaders)), look_(look), colours_(colours_of(look)), frame_(make_buffer(GL_UNIFORM_BUFFER)),
      no_vertices_(make_vertex_array()), models_(std::make_unique<ModelPass>(look.models.meshes())) {
    // Found broken now, not in the middle of a game.
    for (const char* name : {"baseline", "caster", "compose", "curtain", "face", "field", "ground", "hud", "model",
                             "occlusion", "odds", "road", "sky", "sprite", "stretch"}) {
        use(name);
    }
}

Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::use(const std::string& name, const std::vector<std::string>& options) {
    Program& program = programs_[{name, options}];
    if (program.name() == 0) {
        std::vector<std::string> all = options;
        all.push_back(fmt::format("TILES {}", sky_tiles));
        for_each_field(look_.style.ground, [&](std::string_view use, present::Colour colour) {
            all.push_back(fmt::format("{} vec3({:f}, {:f}, {:f})", use, colour.srgb.r, colour.srgb.g, colour.srgb.b));
        });
        for (int id = 0; const std::string_view matter : names_of(Matter{})) {
            all.push_back(fmt::format("ID_{} {}", matter, id++));
        }
        program = load_program(shaders_, name, all);
    }
    glUseProgram(program.name());
}

std::vector<std::string> Renderer::lighting(const Scene& scene, int most_taps) const {
    std::vector<std::string> options;
    if (shadow_map_ && most_taps > 0) {
        options.push_back(fmt::format("SHADOW_TAPS {}", quality_ == Quality::high ? most_taps : 1));
    }
    if (scene.spotlight) {
        options.emplace_back("SPOTLIGHT");
    }
    return options;
}

void Renderer::fit_targets() {
    const int shadow_side = has_shadow_maps_ ? std::array{0, 1536, 2048}.at(static_cast<std::size_t>(quality_)) : 0;
    if ((shadow_map_ ? shadow_map_->side() : 0) != shadow_side) {
        shadow_map_ = shadow_side > 0 ? std::make_unique<ShadowMap>(shadow_side) : nullptr;
    }
    if (shadow_map_ && !shadow_map_->is_complete()) {
        has_shadow_maps_ = false;
        shadow_map_.reset();
    }
    if (quality_ != Quality::high) {
        smooth_.reset();
    } else if (!smooth_ || smooth_->size != window_) {
        smooth_ = std::make_unique<SmoothTargets>(window_);
    }
}

void Renderer::prepare(const Scene& scene) {
    if (ground_ != scene.ground) {
        if (std::exchange(colours_, colours_of(look_)) != colours_of(look_)) {
            programs_.clear();
            rehearsed_.clear();
        }
        ground_buffers_.reset();
        ground_ = scene.ground;
        ground_buffers_ = std::make_unique<GroundBuffers>(*ground_);
        models_->follow(*ground_);
        still_ = std::make_unique<StillGround>();
    }
    ground_buffers_->refresh(*ground_);
    if (std::exchange(fields_, scene.fields) != scene.fields) {
        field_buffers_ = fields_ ? std::make_unique<MeshBuffers>(*fields_) : nullptr;
    }
    // A picture that only this map still holds has left the game.
    std::erase_if(slices_, [](const auto& entry) { return entry.first.use_count() == 1; });
    upload_frame(scene);
    reset_switches();
}

void Renderer::reset_switches() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

GLuint Renderer::world_framebuffer() const {
    if (smooth_ && smooth_->samples > 0) {
        return smooth_->multisampled.name();
    }
    return small_ ? small_->framebuffer.name() : 0;
}

void Renderer::begin_picture(GLuint framebuffer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    overhang(false);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Renderer::overhang(bool on) const {
    const glm::ivec2 margin = on ? margin_ : glm::ivec2(0);
    glViewport(-margin.x, -margin.y, window_.x + 2 * margin.x, window_.y + 2 * margin.y);
}

void Renderer::draw(const Scene& scene, Quality quality, float share) {
    const glm::ivec2 window = scene.camera.viewport();
    quality_ = quality;
    counts_ = kept_blinds().empty() ? Counts{} : counts_;
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(share * glm::vec2(window))), 1);
    if (size == window) {
        small_.reset();
        stretched_.reset();
    } else if (!small_ || small_->size != size) {
        small_ = std::make_unique<SideTarget>(size);
    }
    window_ = size;
    margin_ = margin_for(size);
    fit_targets();
    prepare(scene);
    draw_world(scene);
    if (small_) {
        stretch_over(window);
        mask(scene.masks);
    }
}

void Renderer::stretch_over(glm::ivec2 window) {
    if (!stretched_ || stretched_->size != window) {
        stretched_ = std::make_unique<SideTarget>(window, false);
    }
    window_ = window;
    overhang(false);
    glBindFramebuffer(GL_FRAMEBUFFER, stretched_->framebuffer.name());
    glBindTexture(GL_TEXTURE_2D, small_->colour.name());
    const Switch no_depth(GL_DEPTH_TEST, false);
    use("stretch");
    draw_unbuffered(6);
    stretched_->copy_to_window({0, 0, window});
}

void Renderer::begin_world(const Scene& scene) {
    begin_picture(world_framebuffer());
    if (!small_) {
        // With many samples, `resolve_with_occlusion` paints the boxes, and here they only keep the world out.
        const bool paints = world_framebuffer() == 0;
        keep_world_out(scene.masks, !paints);
        if (paints) {
            draw_masks(scene.masks);
        }
    }
    overhang(true);
    // First, so that none of the land that it hides is shaded.
    draw_face(scene.beds, false);
}

void Renderer::draw_world(const Scene& scene) {
    if (shadow_map_) {
        draw_shadow_map(scene);
    }
    if (!draw_still_ground(scene)) {
        begin_world(scene);
        if (scene.underground == 0) {
            draw_ground(scene, lighting(scene, 2));
        }
    }
    if (scene.underground == 0) {
        draw_on_ground(scene);
        // A software renderer starts on these pixels now, while this thread goes on to the models' vertices.
        glFlush();
    }
    if (scene.fields) {
        draw_ground(scene, {"LIFTED"});
    }
    const bool sees_through = scene.underground > 0 && !scene.fields;
    if (!sees_through) {
        draw_models(scene);
    }
    overhang(false);
    draw_sky(scene);
    overhang(true);
    draw_face(scene.face_marks, true);
    if (sees_through) {
        draw_underground(scene);
        // Over the glassy land, which would otherwise turn the oil olive.
        glDepthMask(GL_TRUE);
        draw_models(scene);
        glDepthMask(GL_FALSE);
    }
    draw_sprites(scene);
    overhang(false);
    if (smooth_ && smooth_->samples > 0) {
        resolve_with_occlusion(scene, *smooth_);
    }
}

void Renderer::draw_shadow_map(const Scene& scene) {
    shadow_map_->begin();
    use("caster");
    const Switch offset(GL_POLYGON_OFFSET_FILL, true);
    glPolygonOffset(2.5F, 24);
    models_->draw_casters(scene, false, counts_);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, shadow_map_->texture());
    glActiveTexture(GL_TEXTURE0);
}

void Renderer::draw_models(const Scene& scene) {
    models_->place_models(scene, shadow_map_ != nullptr);
    // Models are too broken up for a second tap to show.
    use("model", lighting(scene, 1));
    models_->draw_placed(counts_);
    use("model", lighting(scene, 0));
    models_->draw_sunless(counts_);
    if ((scene.underground == 0 || scene.fields) && !scene.camera.cut()) {
        use("model");
        models_->draw_slab(scene, counts_);
    }
    if (field_buffers_) {
        draw_fields(scene);
    }
}

void Renderer::draw_fields(const Scene& scene) {
    constexpr int across = 64;
    std::vector<glm::u8vec4> texels = scene.drained;
    const int rows = static_cast<int>(texels.size()) / across + 1;
    texels.resize(static_cast<std::size_t>(rows) * across);
    const Texture drained = make_texture({across, rows}, colour_format, GL_NEAREST, texels.data());
    use("field");
    field_buffers_->set_instances({present::Instance{}});
    field_buffers_->draw(counts_);
}

void Renderer::draw_face(const present::Sprites& triangles, bool is_blended) {
    const Switch both_sides(GL_CULL_FACE, false);
    use("face");
    if (is_blended) {
        const Switch blend(GL_BLEND, true);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        sprites_.draw(triangles, counts_);
    } else {
        sprites_.draw(triangles, counts_);
    }
}

void Renderer::draw_unbuffered(int corners) {
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, corners);
    counts_.add(corners);
}

void Renderer::draw_sky(const Scene& scene) {
    // After everything solid, so that only the pixels left over are shaded.
    glDepthMask(GL_FALSE);
    use("sky", scene.light.lamps > 0.85F ? std::vector<std::string>{"STARS"} : std::vector<std::string>{});
    draw_unbuffered(6 * sky_tiles * sky_tiles);
}

void Renderer::draw_underground(const Scene& scene) {
    const Switch blend(GL_BLEND, true);
    const Switch both_sides(GL_CULL_FACE, false);
    // The brightest echo wins, so curtains need no sorting and a crowd of them does not wash out.
    glBlendEquation(GL_MAX);
    use("curtain");
    for (const present::Curtain& curtain : scene.curtains) {
        Texture& texture = slices_[curtain.slice];
        if (texture.name() == 0) {
            texture = make_texture({Slice::rows, Slice::columns}, grey_format, GL_LINEAR, curtain.slice->levels.data());
        }
        glBindTexture(GL_TEXTURE_2D, texture.name());
        present::Sprites sheet;
        for (std::size_t piece = 1; piece < curtain.tops.size(); ++piece) {
            for (const auto& [back, down] :
                 {std::pair(1U, 0.0F), {1U, 1.0F}, {0U, 1.0F}, {1U, 0.0F}, {0U, 1.0F}, {0U, 0.0F}}) {
                const glm::vec4 top = curtain.tops[piece - back];
                sheet.push_back({glm::vec3(top) - glm::vec3(0, down * curtain.reach, 0),
                                 {down, top.w, curtain.swept},
                                 glm::vec4(1)});
            }
        }
        sprites_.draw(sheet, counts_);
    }
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_ground(scene, {"TRANSLUCENT"});
    draw_borders(scene);
}

void Renderer::draw_sprites(const Scene& scene) {
    const Switch blend(GL_BLEND, true);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    use("sprite");
    sprites_.draw(scene.sprites, counts_);
}

void Renderer::resolve_with_occlusion(const Scene& scene, const SmoothTargets& targets) {
    const glm::ivec2 size = targets.size;
    glBindFramebuffer(GL_FRAMEBUFFER, targets.half_size.name());
    glViewport(0, 0, (size.x + 1) / 2, (size.y + 1) / 2);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, targets.depth.name());
    use("occlusion");
    draw_unbuffered(3);

    glViewport(0, 0, size.x, size.y);
    if (small_) {
        glDepthMask(GL_TRUE);
        begin_picture(small_->framebuffer.name());
    } else {
        mask(scene.masks);
        keep_world_out(scene.masks, false);
    }
    glDepthMask(GL_FALSE);
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D, targets.occlusion.name());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, targets.colour.name());
    use("compose", {fmt::format("SAMPLES {}", targets.samples)});
    draw_unbuffered(3);
}

} // namespace wildcatter::render
