#include "render/panel_changes.hpp"
#include "support/worlds.hpp"
#include "wildcatter/app/window.hpp"
#include "wildcatter/present/scene/diorama.hpp"
#include "wildcatter/render/renderer.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

constexpr glm::ivec2 hud_window{400, 250};

/// An opaque box, or else a see-through triangle in a corner of it.
struct HudPiece {
    present::Mask shape;
    bool is_opaque = false;
    glm::ivec4 clip{0, 0, hud_window};
};

HudPiece random_piece(Random& dice) {
    const auto below = [&](int limit) { return static_cast<int>(dice.below(limit)); };
    const int largest = below(3) == 0 ? 260 : 50;
    HudPiece piece{.is_opaque = below(2) == 0};
    piece.shape.box = {below(hud_window.x) - 40, below(hud_window.y) - 40, 1 + below(largest), 1 + below(largest)};
    piece.shape.colour = glm::vec4{below(256), below(256), below(256), piece.is_opaque ? 255 : 128} / 255.0F;
    piece.clip = below(4) == 0 ? glm::ivec4{below(100), below(100), below(300), below(150)} : piece.clip;
    return piece;
}

struct LaidOut {
    std::vector<present::Mask> masks;
    render::HudPicture picture;

    explicit LaidOut(std::span<const HudPiece> pieces) {
        for (const auto& [shape, is_opaque, clip] : pieces) {
            if (is_opaque) {
                masks.push_back(shape);
                continue;
            }
            // No pixel's middle lies on an edge, where a picture and its mirror image may differ.
            const glm::vec2 side{shape.box.z, 0};
            for (const glm::vec2 corner : {glm::vec2(0, 0), side, {0, side.x}}) {
                picture.indices.push_back(static_cast<std::uint32_t>(picture.corners.size()));
                picture.corners.push_back(
                    {glm::vec2(shape.box) + corner + 0.125F, {}, shape.colour, static_cast<float>(masks.size())});
            }
            picture.batches.push_back({0, clip, 3});
        }
    }
};

TEST(KeptPanels, ShowExactlyWhatDrawingThemAfreshWould) {
    const present::Look look(assets);
    const app::Window window(hud_window, true);
    render::Renderer renderer(source_folder / "shaders", look);
    const sim::World& world = seed_seven();
    const present::Diorama diorama(look, world.stage->terrain);
    Random dice;
    std::vector<HudPiece> pieces(40);
    std::ranges::generate(pieces, [&] { return random_piece(dice); });
    std::size_t blinds = 0;
    for (int frame = 0; frame < 60; ++frame) {
        pieces[dice.below(pieces.size())] = random_piece(dice);
        const std::size_t swapped = dice.below(pieces.size() - 1);
        std::swap(pieces[swapped], pieces[swapped + 1]);
        const LaidOut hud(pieces);
        const present::Camera camera({{1000, 40, 1000}, 600, 0.1F * static_cast<float>(frame), 0.6F}, hud_window);
        const present::Scene scene = diorama.scene(world.view(), {.camera = camera, .masks = hud.masks});
        blinds += scene.blinds.size();
        const auto draw = [&] {
            renderer.draw(scene, present::Quality::low, frame % 3 == 0 ? 0.5F : 1);
            renderer.draw_hud(hud.picture);
            return render::read_pixels(hud_window).samples;
        };
        renderer.keep_panels(hud_window, hud.masks, hud.picture);
        const auto kept = draw();
        ASSERT_TRUE(kept == draw()) << "frame " << frame;
    }
    EXPECT_GT(blinds, 60);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(KeptPanels, RepaintOnlyTheTilesThatDiffer) {
    std::vector<HudPiece> pieces{{{{0, 0, 320, 160}, glm::vec4(1)}, true},
                                 {{{40, 20, 8, 8}, {1, 0, 0, 0.5F}}},
                                 {{{200, 100, 8, 8}, {0, 1, 0, 0.5F}}}};
    render::PanelChanges changes(hud_window);
    const auto follow = [&] {
        const LaidOut hud(pieces);
        return changes.follow(hud.masks, present::blinds_among(hud.masks), hud.picture, patches_of(hud.picture));
    };
    EXPECT_EQ(follow().picture.indices.size(), 6);
    EXPECT_TRUE(follow().masks.empty());

    // A label over the land comes before the panel, and gives all that is on it a new layer.
    pieces.insert(pieces.begin(), {{{370, 200, 20, 20}, glm::vec4(1)}, true});
    EXPECT_TRUE(follow().masks.empty());

    pieces[2].shape.colour.b = 1;
    const render::PanelChanges::Repaint repaint = follow();
    EXPECT_EQ(repaint.picture.indices.size(), 3);
    ASSERT_EQ(repaint.masks.size(), 1);
    EXPECT_EQ(repaint.masks[0].second.box, glm::ivec4(32, 16, 32, 16));
}

} // namespace

} // namespace wildcatter::test
