#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/present/controls/settings.hpp"

#include <glm/vec2.hpp>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

struct SDL_Window;

namespace wildcatter::app {

/// The machine cannot show the game. The message says what it lacks.
struct DisplayError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// SDL, one window and its current OpenGL 3.3 context.
class Window {
public:
    /// Without a size, it picks one to suit the screen. Throws `DisplayError`.
    Window(std::optional<glm::ivec2> size, bool offscreen, bool hidden = false);

    SDL_Window* handle() const { return window_.get(); }
    void* context() const { return context_.get(); }
    glm::ivec2 pixels() const;
    /// Mouse events come in the desktop's units, which on a scaled display are larger than pixels.
    glm::vec2 to_pixels(int x, int y) const;

    /// Shows a hidden window, as near to where it last was as today's screens allow.
    void show(const std::optional<present::WindowPlace>& last) const;
    /// While it is maximised, minimised or fullscreen, it keeps the size and the place from `before`.
    present::WindowPlace place(const std::optional<present::WindowPlace>& before) const;
    /// Of the display that it is on; zero if that is not known.
    int refresh_rate() const;
    void set_icon(io::ColourImage icon) const;
    void set_fullscreen(bool fullscreen) const;
    void show_frame() const;

private:
    struct Library {
        explicit Library(bool offscreen);
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    Library library_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

/// Shows why the program must end, if any display can, and waits until that is dismissed.
void show_fatal_error(const std::string& message);

} // namespace wildcatter::app
