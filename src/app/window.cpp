#include "wildcatter/app/window.hpp"

#include "io/platform/platform.hpp"

#include <SDL.h>
#include <fmt/format.h>
#include <glad/gl.h>
#include <glm/glm.hpp>

namespace wildcatter::app {

namespace {

using io::platform::System;
using io::platform::this_system;

/// Room for the window's frame, whose size is not known until it is on screen.
constexpr int title_bar = 40;

/// Inside the usable part of the screen that it lies on, or of the first if that one has gone.
SDL_Rect fitted(const present::WindowPlace& place) {
    SDL_Rect room{0, 0, 1920, 1080};
    SDL_GetDisplayUsableBounds(0, &room);
    const SDL_Point middle{place.x + place.width / 2, place.y + place.height / 2};
    for (int display = 1; display < SDL_GetNumVideoDisplays(); ++display) {
        if (SDL_Rect other;
            SDL_GetDisplayUsableBounds(display, &other) == 0 && SDL_PointInRect(&middle, &other) == SDL_TRUE) {
            room = other;
        }
    }
    const int width = std::min(place.width, room.w);
    const int height = std::min(place.height, room.h);
    return {std::clamp(place.x, room.x, room.x + room.w - width), std::clamp(place.y, room.y, room.y + room.h - height),
            width, height};
}

/// The same share of a dense screen as 1280x720 is of an ordinary one.
glm::ivec2 default_size() {
    SDL_Rect screen{0, 0, 1920, 1080};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int halves = std::max(2, (screen.h + 100) / 540);
    return glm::min(glm::ivec2(640, 360) * halves, {screen.w, screen.h - title_bar});
}

/// SDL's dialog does not wrap its text.
std::string fold_lines(std::string text) {
    constexpr std::size_t width = 70;
    for (std::size_t space = text.find(' ', width); space != std::string::npos; space = text.find(' ', space + width)) {
        text[space] = '\n';
    }
    return text;
}

[[noreturn]] void lack_opengl(std::string_view detail) {
    throw DisplayError(fmt::format("OpenGL 3.3 or later is needed, and this machine does not offer it ({})", detail));
}

} // namespace

Window::Library::Library(bool offscreen) {
    // An explicit choice of driver is respected; SDL's silent fallback to one that shows nothing is not.
    const bool chosen = offscreen || SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    // That driver needs EGL. Elsewhere an ordinary window stands in for it.
    if (offscreen && this_system == System::gnu_linux) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Wildcatter");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetMainReady();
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

Window::Window(std::optional<glm::ivec2> size, bool offscreen, bool hidden)
    : library_(offscreen), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    // macOS offers no other kind of core context.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr bits : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE, SDL_GL_STENCIL_SIZE}) {
        SDL_GL_SetAttribute(bits, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    const glm::ivec2 wanted = size.value_or(default_size());
    window_.reset(SDL_CreateWindow("Wildcatter", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.x, wanted.y,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                       (hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_SHOWN)));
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
    // SDL starts with text input on, and then an input method takes the hotkeys.
    SDL_StopTextInput();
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

void Window::show(const std::optional<present::WindowPlace>& last) const {
    if (!last) {
        SDL_ShowWindow(handle());
        return;
    }
    const SDL_Rect rect = fitted(*last);
    SDL_SetWindowSize(handle(), rect.w, rect.h);
    SDL_SetWindowPosition(handle(), rect.x, rect.y);
    SDL_ShowWindow(handle());
    SDL_PumpEvents();
    // Only now is its frame known, without which it would creep down by a title bar at each launch.
    SDL_SetWindowPosition(handle(), rect.x, rect.y);
    if (last->maximised) {
        SDL_MaximizeWindow(handle());
    }
}

present::WindowPlace Window::place(const std::optional<present::WindowPlace>& before) const {
    const std::uint32_t flags = SDL_GetWindowFlags(handle());
    present::WindowPlace now = before.value_or(present::WindowPlace{});
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) == 0) {
        now.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    }
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_MAXIMIZED)) == 0) {
        SDL_GetWindowPosition(handle(), &now.x, &now.y);
        SDL_GetWindowSize(handle(), &now.width, &now.height);
    }
    return now;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode) == 0 ? mode.refresh_rate : 0;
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

void show_fatal_error(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Wildcatter cannot go on", fold_lines(message).c_str(), nullptr);
}

} // namespace wildcatter::app
