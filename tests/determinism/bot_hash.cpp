#include "support/worlds.hpp"

#include <iostream>

/// Prints the hash after this many seconds of the expert's game against the usual rivals on seed 7, without building
/// anything that draws.
int main(int argc, char** argv) {
    using namespace wildcatter;
    try {
        game::Game game(load_setup(test::assets, {.seed = 7}));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(argc > 1 ? std::atof(argv[1]) : 0));
        std::cout << game.world().hash().spelling() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
