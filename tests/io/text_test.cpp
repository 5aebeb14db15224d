#include "support/files.hpp"
#include "wildcatter/io/toml.hpp"

#include <regex>

namespace wildcatter::test {

namespace {

struct Sample {
    std::string name;
    double share = 0;
    std::vector<int> sizes;
    WILDCATTER_FIELDS(name, share, sizes)

    void check() const { require_within(share, 0, 1); }
};

const std::string clean_sample = "name = \"Zoë\"\nshare = 0.5\nsizes = [1, 2]\n";

std::string sample_as_json(const std::string& text) {
    return io::to_document(io::TomlFile("a.toml", text).as<Sample>()).text();
}

std::string sample_fault(const std::string& text) {
    return complaint([&] { sample_as_json(text); });
}

TEST(Toml, ReadsTheSameHoweverAnEditorSavedIt) {
    const std::string expected = R"({"name":"Zoë","share":0.5,"sizes":[1,2]})";
    EXPECT_EQ(sample_as_json(clean_sample), expected);
    EXPECT_EQ(sample_as_json("\xEF\xBB\xBF" + clean_sample), expected);
    EXPECT_EQ(sample_as_json(std::regex_replace(clean_sample, std::regex("\n"), "\r\n")), expected);
    EXPECT_EQ(sample_as_json(std::regex_replace(clean_sample, std::regex("\n"), "  \n\n\t\n")), expected);
    EXPECT_EQ(sample_as_json(clean_sample.substr(0, clean_sample.size() - 1)), expected);
}

TEST(Toml, NamesTheFileLineAndKeyOfAMistake) {
    EXPECT_THAT(sample_fault(replaced(clean_sample, "share", "shaer")),
                AllOf(HasSubstr("a.toml:2"), HasSubstr("shaer")));
    EXPECT_THAT(sample_fault(replaced(clean_sample, "0.5", "0,5")), AllOf(HasSubstr("a.toml:2"), HasSubstr("share")));
    EXPECT_THAT(sample_fault(replaced(clean_sample, "0.5", "1.5")),
                AllOf(HasSubstr("a.toml:2"), HasSubstr("share"), HasSubstr("0 to 1")));
    EXPECT_THAT(sample_fault(replaced(clean_sample, "0.5", "nan")), AllOf(HasSubstr("a.toml:2"), HasSubstr("share")));
    EXPECT_THAT(sample_fault(replaced(clean_sample, "2]", "\"2\"]")),
                AllOf(HasSubstr("a.toml:3"), HasSubstr("sizes[1]")));
    EXPECT_THAT(sample_fault("name = \"x\"\n"), HasSubstr("share"));
}

TEST(Toml, NamesTheLineOfAHeadingThatCannotBeginAKey) {
    for (const char* heading : {"[^a]", "[[^a]]", "[=]", "[[.]]"}) {
        EXPECT_THAT(sample_fault(std::string("\n") + heading), HasSubstr("a.toml:2")) << heading;
    }
}

TEST(Toml, WritesWhatItReads) {
    const Sample sample{"100%s \"##x\"\n저장", 0.1, {3}};
    EXPECT_EQ(sample_as_json(io::toml_text(io::to_document(sample))), io::to_document(sample).text());
}

TEST(Limits, RefuseDeepNesting) {
    EXPECT_THAT(complaint([] { io::Document::parse(std::string(1'000'000, '[')); }), HasSubstr("32"));
    EXPECT_THAT(sample_fault("sizes = " + std::string(100'000, '[')), HasSubstr("a.toml"));
    std::string dotted = "a";
    for (int level = 0; level < 50'000; ++level) {
        dotted += ".a";
    }
    EXPECT_THAT(sample_fault(dotted + " = 1"), HasSubstr("a.toml"));
}

TEST(Json, RefusesARepeatedKeyRatherThanChooseOne) {
    EXPECT_THAT(complaint([] { io::Document::parse(R"({"at": 1, "at": 2})"); }), HasSubstr("at"));
}

} // namespace

} // namespace wildcatter::test
