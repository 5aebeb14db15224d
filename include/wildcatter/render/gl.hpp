#pragma once

#include "wildcatter/io/files.hpp"
#include "wildcatter/io/image.hpp"

#include <glad/gl.h>
#include <glm/glm.hpp>

#include <bit>
#include <functional>
#include <span>
#include <utility>

namespace wildcatter::render {
/// Owns one OpenGL object. It must die while its context is current.
template <void (*Release)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (name_ != 0) {
            Release(name_);
        }
    }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

void release_buffer(GLuint name);
void release_vertex_array(GLuint name);
void release_texture(GLuint name);

void release_framebuffer(GLuint name);
void release_program(GLuint name);

using Buffer = Handle<release_buffer>;
using VertexArray = Handle<release_vertex_array>;
using Texture = Handle<release_texture>;

using Framebuffer = Handle<release_framebuffer>;
using Program = Handle<release_program>;

/// Each of these leaves the new object bound.
Buffer make_buffer(GLenum target);
VertexArray make_vertex_array();
Framebuffer make_framebuffer();

/// Whether the driver can draw into the bound framebuffer as it has been put together.
bool is_framebuffer_complete();

/// Turns an OpenGL switch on or off for a scope.
class Switch {
public:
    Switch(GLenum capability, bool on) : capability_(capability), on_(on) { set(on); }
    Switch(const Switch&) = delete;
    Switch& operator=(const Switch&) = delete;
    ~Switch() { set(!on_); }

private:
    void set(bool on) const { (on ? glEnable : glDisable)(capability_); }

    GLenum capability_;
    bool on_;
};

struct TextureFormat {
    GLint stored;
    GLenum channels;
    GLenum type;
};

inline constexpr TextureFormat colour_format{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr TextureFormat grey_format{GL_R8, GL_RED, GL_UNSIGNED_BYTE};

Texture make_texture(glm::ivec2 size, TextureFormat format, GLint filter, const void* pixels = nullptr);

/// Replaces the contents of the buffer bound to `target`.
template <class List>
void upload(GLenum target, const List& items, GLenum usage) {
    glBufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), usage);
}

/// OpenGL takes an offset into a buffer in a pointer.
inline const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

/// Describes the bound buffer as records of `stride` bytes that open with float vectors of these lengths.
void describe_floats(GLuint first_location, std::initializer_list<GLint> lengths, std::size_t stride,
                     GLuint divisor = 0);

/// Builds `name`.glsl, which holds both stages, after common.glsl and a `#define` for each word of `options`.
/// Throws `io::InputError` with the file and the compiler's message.
Program load_program(const io::Path& shaders, const std::string& name, const std::vector<std::string>& options);

std::string renderer_name();
/// Whether Mesa is drawing without a GPU, so that copying pixels is far cheaper than drawing them again.
bool is_software_renderer();

/// The milliseconds that `draw` takes, up to the last pixel.
double time_drawing(const std::function<void()>& draw);

/// The bound framebuffer's picture.
io::ColourImage read_pixels(glm::ivec2 size);

/// The window's picture, scaled down before it is read so that the read is quick.
io::ColourImage read_thumbnail(glm::ivec2 window, glm::ivec2 size);

} // namespace wildcatter::render
