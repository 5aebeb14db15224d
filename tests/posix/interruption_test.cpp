#include "support/files.hpp"
#include "support/worlds.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace wildcatter::test {

namespace {

TEST(Save, SurvivesBeingKilledAtAHundredRandomMoments) {
    const Scratch scratch;
    const std::array slots{io::pack(game::save_document(expert_game(30).save())),
                           io::pack(game::save_document(expert_game(200).save()))};
    const std::string file = scratch.write("slot.wcsave", slots[0]);
    Random dice{8};
    std::array<int, 2> found{};
    for (int kill = 0; kill < 100; ++kill) {
        const pid_t writer = fork();
        ASSERT_GE(writer, 0);
        // It does nothing but write, so that the kill lands in the part that matters.
        if (writer == 0) {
            for (int turn = kill;; ++turn) {
                io::write_file(file, slots.at(turn % 2));
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(dice.below(30'000)));
        ::kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        ++found.at(game::read_save(file).state.tick == to_ticks(30) ? 0 : 1);
    }
    EXPECT_GT(found[1], 0) << "no write ever finished";
}

TEST(Files, AFullDiskLeavesTheEarlierFileAndNoLitter) {
    const Scratch scratch;
    const std::string file = scratch.write("slot", "earlier");
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit tight{100, limit.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    EXPECT_THROW(io::write_file(file, std::string(5000, 'x')), io::WriteError);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, handler);

    EXPECT_EQ(contents(file), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

} // namespace

} // namespace wildcatter::test
