#include "support/monkey/grounds.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sanitizer/allocator_interface.h>

#include <chrono>

namespace wildcatter::test {

namespace {

int from_environment(const char* name, int otherwise) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? std::stoi(value) : otherwise;
}

class Soak : public testing::TestWithParam<Grounds> {};

// scripts/soak runs this under the sanitizers, in a real window.
TEST_P(Soak, OfRandomInputBreaksNothing) {
    using Clock = std::chrono::steady_clock;
    // Random input soon wanders off to the menus, so it starts again from time to time.
    constexpr int inputs_in_a_visit = 150;
    const Clock::time_point end =
        Clock::now() + std::chrono::seconds(from_environment("SOAK_SECONDS", 600)) / names_of(Grounds{}).size();
    Random dice{static_cast<std::uint64_t>(from_environment("SOAK_SEED", 1))};
    for (int inputs = 0; Clock::now() < end;) {
        MonkeyGrounds grounds(GetParam(), {1024, 600}, false);
        do {
            ASSERT_EQ(grounds.take_turn(dice), "") << "at input " << inputs;
        } while (++inputs % inputs_in_a_visit != 0 && Clock::now() < end);
        grounds.player().settle();
        fmt::print("{}: {} inputs, {} MB in use\n", name_of(GetParam()), inputs,
                   __sanitizer_get_current_allocated_bytes() >> 20U);
    }
}

INSTANTIATE_TEST_SUITE_P(Everywhere, Soak,
                         testing::Values(Grounds::sandbox, Grounds::town, Grounds::auction, Grounds::season,
                                         Grounds::raided, Grounds::raiding, Grounds::editor, Grounds::network));

} // namespace

} // namespace wildcatter::test
