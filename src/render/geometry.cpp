#include "wildcatter/render/geometry.hpp"

namespace wildcatter::render {

GroundBuffers::GroundBuffers(const present::Ground& ground)
    : array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)),
      cell_indices_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)), sent_(ground.cells) {
    upload(GL_ARRAY_BUFFER, ground.vertices, GL_STATIC_DRAW);
    describe_floats(0, {3, 3, 4, 4}, sizeof(present::GroundVertex));
    std::vector<std::uint16_t> all;
    constexpr int side = present::Ground::cell_side;
    for (int quad = 0; quad < cell_quads * cell_quads; ++quad) {
        for (const int corner : {0, side, side + 1, 0, side + 1, 1}) {
            all.push_back(static_cast<std::uint16_t>(quad / cell_quads * side + quad % cell_quads + corner));
        }
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, all, GL_STATIC_DRAW);
    chosen_indices_ = make_buffer(GL_ELEMENT_ARRAY_BUFFER);
}

void GroundBuffers::refresh(const present::Ground& ground) {
    if (ground.texels.empty()) {
        return;
    }
    glActiveTexture(GL_TEXTURE3);
    if (map_.name() == 0) {
        map_ = make_texture(glm::ivec2(ground.texels_across), colour_format, GL_LINEAR, ground.texels.data());
    }
    glBindTexture(GL_TEXTURE_2D, map_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, ground.texels_across);
    constexpr int side = 2 * cell_quads;
    constexpr GLsizeiptr cell_bytes = present::Ground::cell_vertices * sizeof(present::GroundVertex);
    for (std::size_t index = 0; index < sent_.size(); ++index) {
        const present::Ground::Cell sent = std::exchange(sent_[index], ground.cells[index]);
        if (sent.mesh_revision != sent_[index].mesh_revision) {
            glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(index) * cell_bytes, cell_bytes,
                            &ground.vertices[index * present::Ground::cell_vertices]);
        }
        if (sent.texel_revision != sent_[index].texel_revision) {
            const glm::ivec2 first = glm::ivec2(index % ground.cells_across, index / ground.cells_across) * side;
            glTexSubImage2D(GL_TEXTURE_2D, 0, first.x, first.y, side, side, GL_RGBA, GL_UNSIGNED_BYTE,
                            &ground.texels[static_cast<std::size_t>(first.y) * ground.texels_across + first.x]);
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glActiveTexture(GL_TEXTURE0);
}

void GroundBuffers::draw(const std::vector<std::uint32_t>& indices, Counts& counts) const {
    if (!indices.empty()) {
        glBindVertexArray(array_.name());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, chosen_indices_.name());
        upload(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
        counts.add(indices.size());
    }
}

void GroundBuffers::draw_in_full(Counts& counts) const {
    constexpr int corners = 6 * cell_quads * cell_quads;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, cell_indices_.name());
    for (GLint cell = 0; cell < std::ssize(sent_); ++cell) {
        glDrawElementsBaseVertex(GL_TRIANGLES, corners, GL_UNSIGNED_SHORT, nullptr,
                                 cell * present::Ground::cell_vertices);
        counts.add(corners);
    }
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

HudBuffers::HudBuffers()
    : array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)),
      indices_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)) {
    describe_floats(0, {2, 2, 4, 1}, sizeof(HudPicture::Corner));
}

void HudBuffers::send(const HudPicture& picture) const {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    upload(GL_ARRAY_BUFFER, picture.corners, GL_STREAM_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, picture.indices, GL_STREAM_DRAW);
}

void HudBuffers::draw(std::size_t first, std::size_t corners, Counts& counts) {
    if (corners > 0) {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(corners), GL_UNSIGNED_INT,
                       buffer_offset(first * sizeof(std::uint32_t)));
        counts.add(corners);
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
