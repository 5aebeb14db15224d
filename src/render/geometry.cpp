#include "wildcatter/render/geometry.hpp"

namespace wildcatter::render {
namespace {

constexpr unsigned stitchings = 16;

} // namespace

GroundBuffers::GroundBuffers(const present::Ground& ground)
    : array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)),
      indices_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)), starts_{0} {
    upload(GL_ARRAY_BUFFER, ground.vertices, GL_STATIC_DRAW);
    describe_floats(0, {3, 3, 4, 4}, sizeof(present::GroundVertex));
    std::vector<std::uint16_t> all;
    for (int level = 0; level < present::detail_levels; ++level) {
        for (unsigned sides = 0; sides < stitchings; ++sides) {
            const std::vector<std::uint16_t> indices = present::cell_indices(level, sides);
            all.insert(all.end(), indices.begin(), indices.end());
            starts_.push_back(all.size());
        }
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, all, GL_STATIC_DRAW);
}

void GroundBuffers::draw(const present::CellDraw& cell, Counts& counts) const {
    const std::size_t variant = cell.level * stitchings + cell.coarser_sides;
    const std::size_t corners = starts_[variant + 1] - starts_[variant];
    glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(corners), GL_UNSIGNED_SHORT,
                             buffer_offset(starts_[variant] * sizeof(std::uint16_t)),
                             static_cast<GLint>(cell.cell * present::Ground::cell_vertices));
    counts.add(corners);
}

MeshBuffers::MeshBuffers(const present::Mesh& mesh)
    : array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)),
      indices_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)), corners_(mesh.indices.size()),
      shadow_corners_(mesh.shadow_indices) {
    upload(GL_ARRAY_BUFFER, mesh.vertices, GL_STATIC_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, GL_STATIC_DRAW);
    describe_floats(0, {3, 3, 3, 2}, sizeof(present::Vertex));
    instances_ = make_buffer(GL_ARRAY_BUFFER);
    describe_floats(4, {4, 4, 4, 4, 3, 4}, sizeof(present::Instance), 1);
}

void MeshBuffers::set_instances(const std::vector<present::Instance>& instances) {
    copies_ = instances.size();
    if (copies_ > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
        upload(GL_ARRAY_BUFFER, instances, GL_STREAM_DRAW);
    }
}

void MeshBuffers::draw_first(std::size_t corners, Counts& counts) const {
    if (copies_ * corners > 0) {
        glBindVertexArray(array_.name());
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(corners), GL_UNSIGNED_INT, nullptr,
                                static_cast<GLsizei>(copies_));
        counts.add(corners * copies_);
    }
}

SpriteBuffers::SpriteBuffers() : array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)) {
    describe_floats(0, {3, 3, 4}, sizeof(present::SpriteVertex));
}

void SpriteBuffers::draw(const present::Sprites& sprites, Counts& counts) const {
    if (!sprites.empty()) {
        glBindVertexArray(array_.name());
        glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
        upload(GL_ARRAY_BUFFER, sprites, GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(sprites.size()));
        counts.add(sprites.size());
    }
}

} // namespace wildcatter::render
