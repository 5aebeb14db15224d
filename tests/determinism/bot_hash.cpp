#include "support/haulage.hpp"

#include <iostream>

/// Prints the hash after this many seconds of the expert's game, without building anything that draws.
int main(int argc, char** argv) {
    std::cout << wildcatter::test::standard_expert_game(argc > 1 ? std::atof(argv[1]) : 0).world().hash().spelling()
              << '\n';
}
