#pragma once

#include "wildcatter/core/hash.hpp"
#include "wildcatter/render/geometry.hpp"
#include "wildcatter/render/targets.hpp"

#include <map>
#include <optional>
#include <set>

namespace wildcatter::present {
struct GroundMesh;
} // namespace wildcatter::present

namespace wildcatter::render {

class ModelPass;
class StillGround;
struct KeptPanels;

/// Draws scenes into the window with a fixed list of passes. It needs a current OpenGL 3.3 context all its life.
class Renderer {
public:
    /// Throws `io::InputError` for a missing or broken shader. The look must outlive the renderer.
    Renderer(io::Path shaders, const present::Look& look);
    Renderer(Renderer&& other) noexcept;
    ~Renderer();

    /// May begin a frame, to make it cheaper without a GPU: the HUD's large panels are then drawn only where they have
    /// changed, and `draw_hud` copies them in. The rest of the frame must be given the same masks and picture.
    void keep_panels(glm::ivec2 window, std::span<const present::Mask> masks, const HudPicture& picture);
    /// The world, and the HUD's opaque boxes. With a `share` below 1, the world is drawn that much smaller and
    /// stretched.
    void draw(const present::Scene& scene, present::Quality quality, float share = 1);
    /// Only those boxes, which must cover the window.
    void draw_without_world(glm::ivec2 window, std::span<const present::Mask> masks);
    /// Lays these boxes over a world that was drawn without them.
    void mask(std::span<const present::Mask> masks);
    /// The rest of the HUD. Returns what the whole frame has drawn.
    Counts draw_hud(const HudPicture& picture);

    /// The yardstick for benchmarks: only the terrain, every cell in full, with vertex colours and one diffuse light.
    void draw_baseline(const present::Scene& scene);

private:
    enum class Rows : std::uint8_t { upright, upside_down };

    /// Built on first use, since a software renderer takes a moment over each.
    void use(const std::string& name, const std::vector<std::string>& options = {});
    std::vector<std::string> lighting(const present::Scene& scene, int most_taps) const;
    void fit_targets();
    void prepare(const present::Scene& scene);
    GLuint world_framebuffer() const;
    void draw_world(const present::Scene& scene);
    /// The world's passes draw into a viewport that overhangs the window; the others into the window itself.
    void overhang(bool on) const;
    void upload_frame(const present::Scene& scene) const;
    void begin_picture(GLuint framebuffer) const;
    static void reset_switches();

    /// None unless `keep_panels` began this frame.
    std::span<const glm::ivec4> kept_blinds() const;
    void use_hud(const std::vector<std::string>& options, Rows rows);
    /// Draws only the depth of the kept panels, which are copied in at the end, or `of_all` the masks.
    void keep_world_out(std::span<const present::Mask> masks, bool of_all);
    /// Paints those that are not in a kept panel.
    void draw_masks(std::span<const present::Mask> masks);
    void draw_boxes(const HudPicture& boxes, Rows rows);
    void draw_batches(const HudPicture& picture, Rows rows);

    void draw_shadow_map(const present::Scene& scene);
    /// A driver compiles a shader at its first draw, which must not wait for the first crater or spill. So the program
    /// in use draws once where it cannot be seen.
    void rehearse(const std::function<void()>& draw);
    void draw_ground(const present::Scene& scene, const std::vector<std::string>& options);
    void draw_mesh(const present::Scene& scene, const present::GroundMesh& mesh,
                   const std::vector<std::string>& options);
    void stretch_over(glm::ivec2 window);
    void begin_world(const present::Scene& scene);
    /// Does the work of `begin_world` and `draw_ground` from a copy, if nothing has moved. Returns whether it did.
    bool draw_still_ground(const present::Scene& scene);

    void draw_on_ground(const present::Scene& scene);
    void draw_borders(const present::Scene& scene);
    void draw_models(const present::Scene& scene);
    void draw_fields(const present::Scene& scene);
    /// The cutaway's beds, or the marks on them.
    void draw_face(const present::Sprites& triangles, bool is_blended);
    void draw_sky(const present::Scene& scene);
    void draw_underground(const present::Scene& scene);
    void draw_sprites(const present::Scene& scene);
    void resolve_with_occlusion(const present::Scene& scene, const SmoothTargets& targets);
    /// For shaders that make their own vertices.
    void draw_unbuffered(int corners);

    io::Path shaders_;
    const present::Look& look_;
    std::map<std::pair<std::string, std::vector<std::string>>, Program> programs_;
    /// The ground's colours, which are compiled into the programs.
    Hash colours_;
    Buffer frame_;
    VertexArray no_vertices_;
    std::unique_ptr<ModelPass> models_;
    StreamBuffers ground_mesh_{{3, 3, 4, 4}, sizeof(present::GroundVertex)};
    SpriteBuffers sprites_;
    HudBuffers hud_;
    /// Pictures are kept between frames only then. A GPU gains nothing, and its window may refuse the copies.
    bool is_software_ = is_software_renderer();
    std::unique_ptr<KeptPanels> panels_;
    /// The size of the picture in hand, and how many masks lie on it.
    glm::ivec2 window_{1};
    std::size_t layers_ = 0;
    /// How far the world's viewport overhangs it on each side.
    glm::ivec2 margin_{0};

    std::shared_ptr<const present::Ground> ground_;
    std::unique_ptr<GroundBuffers> ground_buffers_;
    std::unique_ptr<StillGround> still_;
    std::shared_ptr<const present::Mesh> fields_;
    std::unique_ptr<MeshBuffers> field_buffers_;
    std::map<std::shared_ptr<const Slice>, Texture> slices_;
    std::unique_ptr<ShadowMap> shadow_map_;
    /// Until the driver has refused one. Without them, every preset has the shadows of low.
    bool has_shadow_maps_ = true;
    std::unique_ptr<SmoothTargets> smooth_;
    /// What the world is drawn into when it is smaller than the window, and then stretched into.
    std::unique_ptr<SideTarget> small_;
    std::unique_ptr<SideTarget> stretched_;
    std::set<GLint> rehearsed_;
    present::Quality quality_ = present::Quality::low;
    Counts counts_;
};

} // namespace wildcatter::render
