#include "support/files.hpp"
#include "support/worlds.hpp"

#include <regex>
#include <set>
#include <sstream>

namespace wildcatter::test {

namespace {

using Graph = std::map<std::string, std::set<std::string>>;

/// What each module may use, as CMakeLists.txt declares it.
Graph declared_modules() {
    Graph graph;
    std::istringstream lines(contents(io::Path(WILDCATTER_BUILD) / "modules.txt"));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        graph[line.substr(0, line.find(' '))] = {std::istream_iterator<std::string>(words), {}};
    }
    graph.erase("");
    return graph;
}

/// The first group of every match in a module's sources and headers, each with a file that has it.
std::map<std::string, io::Path> matches_in(const std::string& module, const char* pattern) {
    const std::regex expression(pattern);
    std::map<std::string, io::Path> found;
    for (const char* root : {"src", "include/wildcatter"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder / root / module)) {
            const std::string text = file.is_directory() ? "" : contents(file);
            for (std::sregex_iterator match(text.begin(), text.end(), expression); match != std::sregex_iterator();
                 ++match) {
                found[(*match)[1]] = file;
            }
        }
    }
    return found;
}

TEST(Architecture, EachModuleIncludesOnlyWhatItDeclares) {
    const Graph graph = declared_modules();
    for (const auto& folder : std::filesystem::directory_iterator(source_folder / "include/wildcatter")) {
        const std::string module = folder.path().filename().string();
        const auto included = matches_in(
            module,
            R"(#include ["<](?:wildcatter/)?(\.\.|core|io|rules|sim|ai|game|career|net|present|render|ui|audio|app)/)");
        EXPECT_TRUE(included.contains(module));
        for (const auto& [used, file] : included) {
            EXPECT_TRUE(graph.at(module).contains(used)) << file << " includes " << used;
        }
    }
}

TEST(Architecture, NeitherTheHudNorTheBotsCanReachTheTrueWorld) {
    const Graph graph = declared_modules();
    for (const char* module : {"core", "io", "rules", "ai", "present", "render", "ui", "audio"}) {
        for (const char* forbidden : {"sim", "game", "career", "net", "app"}) {
            EXPECT_FALSE(graph.at(module).contains(forbidden)) << module << " uses " << forbidden;
        }
    }
}

TEST(Architecture, ScreenAndSoundLibrariesStayInTheirModules) {
    const Graph homes{{"SDL", {"audio", "app"}},
                      {"asio", {"net"}},
                      {"glad", {"render", "app"}},
                      {"imgui", {"ui", "app"}},
                      {"glm", {"present", "render", "ui", "app"}}};
    std::set<std::string> seen;
    for (const auto& entry : declared_modules()) {
        for (const auto& [library, file] : matches_in(entry.first, "#include <(SDL|asio|glad|imgui|glm)")) {
            EXPECT_TRUE(homes.at(library).contains(entry.first)) << file << " includes " << library;
            seen.insert(library);
        }
    }
    EXPECT_EQ(seen.size(), homes.size());
}

TEST(Architecture, OnlyThePlatformFilesIncludeTheSystemsOwnHeaders) {
    const char* const system_header = R"(#include <((?:sys/\w+|unistd|fcntl|strings|malloc|pthread|windows)\.h)>)";
    int found = 0;
    for (const auto& entry : declared_modules()) {
        for (const auto& [header, file] : matches_in(entry.first, system_header)) {
            EXPECT_EQ(file.parent_path().filename(), "platform") << file << " includes " << header;
            ++found;
        }
    }
    EXPECT_GT(found, 0);
}

TEST(Architecture, TheSimulationUsesNothingThatDiffersBetweenLibraries) {
    for (const char* module : {"core", "rules", "sim", "ai", "career"}) {
        EXPECT_THAT(
            matches_in(
                module,
                R"(std::(exp|log|log2|log10|pow|sin|cos|tan|atan2|hypot|cbrt|rand|unordered_\w+|\w+_distribution|chrono)\b)"),
            testing::IsEmpty());
    }
}

TEST(Architecture, NothingIncludesAHeaderByItsFormerPath) {
    for (const auto& entry : declared_modules()) {
        for (const auto& [header, file] : matches_in(entry.first, R"re(#include "(wildcatter/[^"]+)")re")) {
            EXPECT_TRUE(exists(source_folder / "include" / header)) << file << " includes " << header;
        }
    }
}

TEST(Architecture, EveryFolderCanBeReadAtASitting) {
    for (const char* root : {"src", "include", "tests"}) {
        std::map<io::Path, int> files;
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder / root)) {
            files[file.path().parent_path()] +=
                file.path().extension() == ".cpp" || file.path().extension() == ".hpp" ? 1 : 0;
        }
        EXPECT_THAT(files, testing::Each(testing::Pair(testing::_, testing::Le(20))));
    }
}

TEST(Architecture, OneFunctionWritesCash) {
    const char* const write = R"((?:\w|\)|\])(?:\.|->)(cash [-+]?= .*);)";
    EXPECT_THAT(matches_in("sim", write), testing::ElementsAre(testing::Key("cash += amount")));
    EXPECT_THAT(matches_in("game", write), testing::IsEmpty());
}

} // namespace

} // namespace wildcatter::test
