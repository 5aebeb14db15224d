// Random input against the real window. scripts/soak runs it under the sanitizers.
#include "support/monkey.hpp"

#include <fmt/format.h>
#include <sanitizer/allocator_interface.h>

#include <chrono>

int main(int count, char** arguments) {
    using namespace wildcatter;
    using Clock = std::chrono::steady_clock;
    const std::chrono::seconds length(count > 1 ? std::stoi(arguments[1]) : 600);
    const test::Scratch home;
    game::Game busy = app::showcase_game(test::assets, 400);
    test::Player player(home, std::move(busy), {1024, 600}, false);
    Random dice{count > 2 ? std::stoull(arguments[2]) : 1};
    const Clock::time_point start = Clock::now();
    for (int inputs = 1, tenths = 0; tenths < 10; ++inputs) {
        if (const std::string fault = test::monkey_around(player, dice); !fault.empty()) {
            fmt::print(stderr, "After {} inputs: {}\n", inputs, fault);
            return 1;
        }
        if (Clock::now() - start > length * (tenths + 1) / 10.0) {
            fmt::print("{:3}%: {} inputs, {} MB in use\n", 10 * ++tenths, inputs,
                       __sanitizer_get_current_allocated_bytes() >> 20U);
        }
    }
    player.settle();
    return 0;
}
