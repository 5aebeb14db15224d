#include "wildcatter/app/program.hpp"
#include "wildcatter/app/window.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <thread>

namespace {

/// A closed stream's number would go to the next file opened, and messages would be written into that. Writing to these
/// stand-ins fails, as it did to the closed ones.
void hold_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDONLY);
        }
    }
}

/// A desktop's launcher passes no arguments and reads no messages. A terminal or a script's pipe has had the message
/// already; anything else may be either, so its dialog closes by itself.
void alert_desktop(const std::string& message, int status, bool has_arguments) {
    struct stat stream{};
    const bool is_piped = ::fstat(STDERR_FILENO, &stream) == 0 && S_ISFIFO(stream.st_mode);
    if (::isatty(STDERR_FILENO) == 1 || (has_arguments && is_piped)) {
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
    // A file that may not grow, or a pipe that nobody reads, is then a failed write and not the end of the game.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    hold_closed_streams();
    const std::unique_ptr<char, void (*)(void*)> beside(SDL_GetBasePath(), SDL_free);
    return wildcatter::app::run_program(
        {argv + 1, argv + argc}, beside ? beside.get() : "", std::cout, std::cerr,
        [argc](const std::string& message, int status) { alert_desktop(message, status, argc > 1); });
}
