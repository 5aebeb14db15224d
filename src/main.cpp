#include "io/platform/platform.hpp"
#include "wildcatter/app/program.hpp"
#include "wildcatter/app/window.hpp"

#include <SDL.h>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <thread>

namespace {

namespace platform = wildcatter::io::platform;

/// A desktop's launcher passes no arguments and reads no messages. A terminal or a script's pipe has had the message
/// already; anything else may be either, so its dialog closes by itself.
void alert_desktop(const std::string& message, int status, bool has_arguments) {
    const platform::Listener listener = platform::error_listener();
    if (listener == platform::Listener::terminal || (has_arguments && listener == platform::Listener::pipe)) {
        return;
    }
    if (has_arguments) {
        std::thread([status] {
            std::this_thread::sleep_for(std::chrono::seconds(15));
            std::_Exit(status);
        }).detach();
    }
    wildcatter::app::show_fatal_error(message);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments = platform::start_program(argc, argv);
    const std::unique_ptr<char, void (*)(void*)> beside(SDL_GetBasePath(), SDL_free);
    return wildcatter::app::run_program(
        arguments, beside ? beside.get() : "", std::cout, std::cerr,
        [argc](const std::string& message, int status) { alert_desktop(message, status, argc > 1); });
}
