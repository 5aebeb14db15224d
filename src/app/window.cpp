#include "wildcatter/app/window.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <glad/gl.h>
#include <glm/glm.hpp>

namespace wildcatter::app {

namespace {

/// The same share of a dense screen as 1280x720 is of an ordinary one.
glm::ivec2 default_size() {
    SDL_Rect screen{0, 0, 1920, 1080};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int halves = std::max(2, (screen.h + 100) / 540);
    return glm::min(glm::ivec2(640, 360) * halves, {screen.w, screen.h});
}

[[noreturn]] void lack_opengl(std::string_view detail) {
    throw DisplayError(fmt::format("OpenGL 3.3 or later is needed, and this machine does not offer it ({})", detail));
}

} // namespace

Window::Library::Library(bool offscreen) {
    // An explicit choice of driver is respected; SDL's silent fallback to one that shows nothing is not.
    const bool chosen = offscreen || SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    if (offscreen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Wildcatter");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || (!chosen && (driver == "offscreen" || driver == "dummy"))) {
        const std::string detail = started ? "" : fmt::format(" ({})", SDL_GetError());
        SDL_Quit();
        throw DisplayError(fmt::format(
            "no display was found{}. Run the game from a desktop; sim, bench and --screenshot need none", detail));
    }
}

Window::Library::~Library() {
    SDL_Quit();
}

Window::Window(std::optional<glm::ivec2> size, bool offscreen)
    : library_(offscreen), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr bits : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE, SDL_GL_STENCIL_SIZE}) {
        SDL_GL_SetAttribute(bits, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    const glm::ivec2 wanted = size.value_or(default_size());
    window_.reset(SDL_CreateWindow("Wildcatter", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.x, wanted.y,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    context_.reset(window_ ? SDL_GL_CreateContext(handle()) : nullptr);
    if (!context_) {
        lack_opengl(SDL_GetError());
    }
    const int version =
        gladLoadGL([](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); });
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        lack_opengl(fmt::format("it has {}.{}", GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version)));
    }
    SDL_SetWindowMinimumSize(handle(), std::min(wanted.x, 640), std::min(wanted.y, 375));
    // This may be refused; the frame limiter then sets the pace alone.
    SDL_GL_SetSwapInterval(1);
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    SDL_GL_GetDrawableSize(handle(), &size.x, &size.y);
    return glm::max(size, 1);
}

glm::vec2 Window::to_pixels(int x, int y) const {
    glm::ivec2 units{};
    SDL_GetWindowSize(handle(), &units.x, &units.y);
    return glm::vec2(x, y) * glm::vec2(pixels()) / glm::vec2(glm::max(units, 1));
}

void Window::set_icon(io::ColourImage icon) const {
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.samples.data(), icon.width, icon.height, 32,
                                                              4 * icon.width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(handle(), surface);
    SDL_FreeSurface(surface);
}

void Window::set_fullscreen(bool fullscreen) const {
    SDL_SetWindowFullscreen(handle(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::show_frame() const {
    SDL_GL_SwapWindow(handle());
}

} // namespace wildcatter::app
