#include "wildcatter/app/program.hpp"

#include <SDL.h>

#include <csignal>
#include <iostream>
#include <memory>

int main(int argc, char** argv) {
    // A file that may not grow is then a failed write, which is reported, and not the end of the game.
    std::signal(SIGXFSZ, SIG_IGN);
    const std::unique_ptr<char, void (*)(void*)> beside(SDL_GetBasePath(), SDL_free);
    return wildcatter::app::run_program({argv + 1, argv + argc}, beside ? beside.get() : "", std::cout, std::cerr);
}
