#include "wildcatter/render/gl.hpp"

#include "wildcatter/io/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace wildcatter::render {
namespace {

constexpr std::size_t max_shader_bytes = 64 * io::kibibyte;

template <class Generate>
GLuint generate(Generate function) {
    GLuint name = 0;
    function(1, &name);
    return name;
}

/// Throws with the log of a shader or program whose last step failed.
template <class Query, class ReadLog>
void expect_success(GLuint object, GLenum step, Query query, ReadLog read_log, const io::Path& file) {
    GLint succeeded = GL_FALSE;
    query(object, step, &succeeded);
    if (succeeded == GL_FALSE) {
        std::array<char, 2048> log{};
        read_log(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
        throw io::InputError(fmt::format("{} (source 1) with common.glsl (source 0): {}", file.string(), log.data()));
    }
}

} // namespace

void release_buffer(GLuint name) {
    glDeleteBuffers(1, &name);
}
void release_vertex_array(GLuint name) {
    glDeleteVertexArrays(1, &name);
}
void release_texture(GLuint name) {
    glDeleteTextures(1, &name);
}
void release_framebuffer(GLuint name) {
    glDeleteFramebuffers(1, &name);
}
void release_program(GLuint name) {
    glDeleteProgram(name);
}

Buffer make_buffer(GLenum target) {
    Buffer buffer(generate(glGenBuffers));
    glBindBuffer(target, buffer.name());
    return buffer;
}

VertexArray make_vertex_array() {
    VertexArray array(generate(glGenVertexArrays));
    glBindVertexArray(array.name());
    return array;
}

Framebuffer make_framebuffer() {
    Framebuffer framebuffer(generate(glGenFramebuffers));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    return framebuffer;
}

bool is_framebuffer_complete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

Texture make_texture(glm::ivec2 size, TextureFormat format, GLint filter, const void* pixels) {
    Texture texture(generate(glGenTextures));
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, format.stored, size.x, size.y, 0, format.channels, format.type, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void describe_floats(GLuint first_location, std::initializer_list<GLint> lengths, std::size_t stride, GLuint divisor) {
    std::size_t offset = 0;
    for (const GLint length : lengths) {
        glEnableVertexAttribArray(first_location);
        glVertexAttribPointer(first_location, length, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                              buffer_offset(offset));
        glVertexAttribDivisor(first_location++, divisor);
        offset += length * sizeof(float);
    }
}

Program load_program(const io::Path& shaders, const std::string& name, const std::vector<std::string>& options) {
    const io::Path file = shaders / (name + ".glsl");
    std::string body;
    for (const std::string& option : options) {
        body += fmt::format("#define {}\n", option);
    }
    body += fmt::format("#line 1 0\n{}\n#line 1 1\n{}", io::read_file(shaders / "common.glsl", max_shader_bytes),
                        io::read_file(file, max_shader_bytes));

    Program program(glCreateProgram());
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::string source =
            fmt::format("#version 330 core\n#define {}\n{}", stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", body);
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program.name(), shader);
        // It lives on until the program that it is attached to dies.
        glDeleteShader(shader);
        expect_success(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, file);
    }
    glLinkProgram(program.name());
    expect_success(program.name(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, file);
    // Blocks and samplers start on binding 0, which is where `Frame` and a pass's first texture go.
    glUseProgram(program.name());
    glUniform1i(glGetUniformLocation(program.name(), "shadow_map"), 1);
    glUniform1i(glGetUniformLocation(program.name(), "occlusion"), 2);
    glUniform1i(glGetUniformLocation(program.name(), "material_map"), 3);
    return program;
}

std::string renderer_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool is_software_renderer() {
    return renderer_name().starts_with("llvmpipe");
}

double time_drawing(const std::function<void()>& draw) {
    const auto start = std::chrono::steady_clock::now();
    draw();
    glFinish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

io::ColourImage read_pixels(glm::ivec2 size) {
    auto upside_down = io::ColourImage::blank(size.x, size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, upside_down.samples.data());
    auto image = io::ColourImage::blank(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            std::copy_n(upside_down.at(x, size.y - 1 - y), 3, image.at(x, y))[0] = 255;
        }
    }
    return image;
}

io::ColourImage read_thumbnail(glm::ivec2 window, glm::ivec2 size) {
    const Texture picture = make_texture(size, colour_format, GL_NEAREST);
    const Framebuffer target = make_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.name(), 0);
    if (!is_framebuffer_complete()) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        return io::ColourImage::blank(size.x, size.y);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, window.x, window.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.name());
    io::ColourImage image = read_pixels(size);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return image;
}

} // namespace wildcatter::render
