#include "wildcatter/render/geometry.hpp"

namespace wildcatter::render {

namespace {

/// A sparse ground is sent and drawn this many cells at a time.
constexpr std::size_t cells_at_once = 256;

} // namespace

GroundBuffers::GroundBuffers(const present::Ground& ground)
    : ground_(ground), array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)),
      cell_indices_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)) {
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
        std::ranges::transform(ground.cells, std::back_inserter(texels_sent_), &present::Ground::Cell::texel_revision);
    }
    glBindTexture(GL_TEXTURE_2D, map_.name());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, ground.texels_across);
    constexpr int side = 2 * cell_quads;
    for (std::size_t index = 0; index < texels_sent_.size(); ++index) {
        if (const std::uint32_t now = ground.cells[index].texel_revision;
            std::exchange(texels_sent_[index], now) != now) {
            const glm::ivec2 first = glm::ivec2(index % ground.cells_across, index / ground.cells_across) * side;
            glTexSubImage2D(GL_TEXTURE_2D, 0, first.x, first.y, side, side, GL_RGBA, GL_UNSIGNED_BYTE,
                            &ground.texels[static_cast<std::size_t>(first.y) * ground.texels_across + first.x]);
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glActiveTexture(GL_TEXTURE0);
}

void GroundBuffers::send_cells(std::size_t first) const {
    constexpr GLsizeiptr cell_bytes = present::Ground::cell_vertices * sizeof(present::GroundVertex);
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    if (cells_sent_.empty()) {
        cells_sent_.resize(ground_.is_sparse() ? cells_at_once : ground_.cells.size(), {ground_.cells.size(), 0});
        glBufferData(GL_ARRAY_BUFFER, std::ssize(cells_sent_) * cell_bytes, nullptr, GL_STATIC_DRAW);
    }
    for (std::size_t slot = 0; slot < cells_sent_.size() && first + slot < ground_.cells.size(); ++slot) {
        const std::pair wanted(first + slot, ground_.cells[first + slot].mesh_revision);
        if (std::exchange(cells_sent_[slot], wanted) != wanted) {
            glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(slot) * cell_bytes, cell_bytes,
                            ground_.vertices_of(first + slot).data());
        }
    }
}

void GroundBuffers::draw(const std::vector<std::uint32_t>& indices, Counts& counts) const {
    send_cells(0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, chosen_indices_.name());
    StreamBuffers::draw(indices, counts);
}

void GroundBuffers::draw_in_full(Counts& counts) const {
    constexpr int corners = 6 * cell_quads * cell_quads;
    for (std::size_t first = 0; first < ground_.cells.size(); first += cells_sent_.size()) {
        if (first > 0) {
            // A software renderer would otherwise hold all of a vast map's triangles at once.
            glFinish();
        }
        send_cells(first);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, cell_indices_.name());
        for (GLint slot = 0; std::cmp_less(slot, std::min(cells_sent_.size(), ground_.cells.size() - first)); ++slot) {
            glDrawElementsBaseVertex(GL_TRIANGLES, corners, GL_UNSIGNED_SHORT, nullptr,
                                     slot * present::Ground::cell_vertices);
            counts.add(corners);
        }
    }
}

StreamBuffers::StreamBuffers(std::initializer_list<GLint> lengths, std::size_t stride)
    : array_(make_vertex_array()), vertices_(make_buffer(GL_ARRAY_BUFFER)),
      indices_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)) {
    describe_floats(0, lengths, stride);
}

void StreamBuffers::draw(const std::vector<std::uint32_t>& indices, Counts& counts) {
    if (!indices.empty()) {
        upload(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
        counts.add(indices.size());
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

HudBuffers::HudBuffers() : buffers_({2, 2, 4, 1}, sizeof(HudPicture::Corner)) {}

void HudBuffers::send(const HudPicture& picture) const {
    buffers_.send(picture.corners);
    upload(GL_ELEMENT_ARRAY_BUFFER, picture.indices, GL_STREAM_DRAW);
}

void HudBuffers::draw(std::size_t first, std::size_t corners, Counts& counts) {
    if (corners > 0) {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(corners), GL_UNSIGNED_INT,
                       buffer_offset(first * sizeof(std::uint32_t)));
        counts.add(corners);
    }
}

SpriteBuffers::SpriteBuffers() : buffers_({3, 3, 4}, sizeof(present::SpriteVertex)) {}

void SpriteBuffers::draw(const present::Sprites& sprites, Counts& counts) const {
    if (!sprites.empty()) {
        buffers_.send(sprites);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(sprites.size()));
        counts.add(sprites.size());
    }
}

} // namespace wildcatter::render
