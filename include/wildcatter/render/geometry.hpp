#pragma once

#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/render/gl.hpp"
#include "wildcatter/render/hud_picture.hpp"

namespace wildcatter::render {
struct Counts {
    std::size_t triangles = 0;
    std::size_t draw_calls = 0;

    void add(std::size_t corners) {
        triangles += corners / 3;
        ++draw_calls;
    }
};

/// The terrain's material map, and all its vertices. Only the baseline draws those, so they are sent when it asks.
class GroundBuffers {
public:
    /// The ground must outlive them.
    explicit GroundBuffers(const present::Ground& ground);

    /// Sends the texels of the cells that have changed, and binds the material map.
    void refresh(const present::Ground& ground);
    /// The indices are into the vertices of a ground that is not sparse.
    void draw(const std::vector<std::uint32_t>& indices, Counts& counts) const;
    /// Every cell, at the finest level.
    void draw_in_full(Counts& counts) const;

private:
    /// As many cells as there is room for. Those that are there already are left.
    void send_cells(std::size_t first) const;

    const present::Ground& ground_;
    VertexArray array_;
    Buffer vertices_;
    /// Those of one whole cell, and those chosen for a draw.
    Buffer cell_indices_;
    Buffer chosen_indices_;
    Texture map_;
    std::vector<std::uint32_t> texels_sent_;
    /// For each cell that the buffer has room for: which it holds, and its revision.
    mutable std::vector<std::pair<std::size_t, std::uint32_t>> cells_sent_;
};

/// Vertices and indices that are sent anew in each frame.
class StreamBuffers {
public:
    /// A vertex is runs of floats of these lengths.
    StreamBuffers(std::initializer_list<GLint> lengths, std::size_t stride);

    /// Leaves them bound for `draw`.
    template <class Vertex>
    void send(const std::vector<Vertex>& vertices) const {
        glBindVertexArray(array_.name());
        glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
        upload(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
    }
    static void draw(const std::vector<std::uint32_t>& indices, Counts& counts);

private:
    VertexArray array_;
    Buffer vertices_;
    Buffer indices_;
};

/// A mesh and this frame's copies of it.
class MeshBuffers {
public:
    explicit MeshBuffers(const present::Mesh& mesh);

    void set_instances(const std::vector<present::Instance>& instances);
    void draw(Counts& counts) const { draw_first(corners_, counts); }
    void draw_shadow(Counts& counts) const { draw_first(shadow_corners_, counts); }

private:
    void draw_first(std::size_t corners, Counts& counts) const;

    VertexArray array_;
    Buffer vertices_;
    Buffer indices_;
    Buffer instances_;
    std::size_t corners_;
    std::size_t shadow_corners_;
    std::size_t copies_ = 0;
};

class HudBuffers {
public:
    HudBuffers();
    /// Leaves them bound for `draw`.
    void send(const HudPicture& picture) const;
    static void draw(std::size_t first, std::size_t corners, Counts& counts);

private:
    StreamBuffers buffers_;
};

/// Triangles that are sent anew for each draw.
class SpriteBuffers {
public:
    SpriteBuffers();

    void draw(const present::Sprites& sprites, Counts& counts) const;

private:
    StreamBuffers buffers_;
};

} // namespace wildcatter::render
