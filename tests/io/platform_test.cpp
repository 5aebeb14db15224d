#include "io/platform/platform.hpp"
#include "support/files.hpp"

#include <atomic>
#include <thread>

namespace wildcatter::test {

namespace {

TEST(Paths, AreUtf8OnEverySystem) {
    const Scratch scratch;
    const std::string name = "Zoë нефть 石油 🛢.txt";
    const std::string file = scratch.write(name, "oil");
    EXPECT_EQ(io::Path(name).u32string(), U"Zoë нефть 石油 🛢.txt");
    EXPECT_EQ(io::list_files(scratch.path(), ".TXT").at(0).filename().string(), name);
    EXPECT_EQ(contents(file), "oil");
}

TEST(Names, ThatWindowsTakesForDevicesAreKnownEverywhere) {
    for (const char* name : {"con", "NUL", "Aux.txt", "prn .a.b", "com1", "LPT9.x", "com²", "conout$"}) {
        EXPECT_TRUE(io::is_reserved_name(name)) << name;
    }
    for (const char* name : {"", "   ", "console", "com", "com10", "a.con", "nul 2", "lptx"}) {
        EXPECT_FALSE(io::is_reserved_name(name)) << name;
    }
}

TEST(Files, AreWrittenByteForByte) {
    const Scratch scratch;
    const std::string bytes("a\nb\r\n\x1A\0c", 8);
    const std::string file = scratch.write("raw", bytes);
    EXPECT_EQ(std::filesystem::file_size(file), 8);
    EXPECT_EQ(contents(file), bytes);
}

TEST(Files, WrittenWithinOneSecondAreStillInOrder) {
    const Scratch scratch;
    auto last = io::platform::written_at(scratch / "absent");
    EXPECT_EQ(last, std::filesystem::file_time_type::min());
    for (const char* name : {"a", "b", "c"}) {
        const auto written = io::platform::written_at(scratch.write(name, "oil"));
        EXPECT_GT(written, last);
        EXPECT_LT(std::chrono::abs(written - last_write_time(scratch.path() / name)), std::chrono::seconds(1));
        last = written;
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
}

TEST(Files, AreReplacedByTwoThreadsAtOnceWithoutMixing) {
    const Scratch scratch;
    std::atomic<int> wrong = 0;
    const auto rewrite = [&](const std::string& name) {
        for (int turn = 0; turn < 20; ++turn) {
            wrong += contents(scratch.write(name, name + std::to_string(turn))) == name + std::to_string(turn) ? 0 : 1;
        }
    };
    std::thread other(rewrite, "first");
    rewrite("second");
    other.join();
    EXPECT_EQ(wrong, 0);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

} // namespace

} // namespace wildcatter::test
