#include "support/monkey.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sanitizer/allocator_interface.h>

#include <chrono>

namespace wildcatter::test {

namespace {

// scripts/soak runs this under the sanitizers, in a real window.
TEST(Soak, OfRandomInputBreaksNothing) {
    using Clock = std::chrono::steady_clock;
    const char* seconds = SDL_getenv("SOAK_SECONDS");
    const std::chrono::seconds length(seconds != nullptr ? std::stoi(seconds) : 600);
    const Scratch home;
    Player player(home, app::showcase_game(assets, 400), {1024, 600}, false);
    Random dice{1};
    const Clock::time_point start = Clock::now();
    for (int inputs = 1, tenths = 0; tenths < 10; ++inputs) {
        ASSERT_EQ(monkey_around(player, dice), "") << "at input " << inputs;
        if (Clock::now() - start > length * (tenths + 1) / 10.0) {
            fmt::print("{:3}%: {} inputs, {} MB in use\n", 10 * ++tenths, inputs,
                       __sanitizer_get_current_allocated_bytes() >> 20U);
        }
    }
    player.settle();
}

} // namespace

} // namespace wildcatter::test
