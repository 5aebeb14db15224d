#include "present/text/language.hpp"
#include "present/text/tr.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

class Translation : public testing::Test {
protected:
    void TearDown() override { present::use_language({}); }
};

TEST_F(Translation, MayReorderArgumentsAndFallsBackToEnglish) {
    present::use_language(
        {{"Sold {0} for {1}", {"{1} für {0}"}}, {"{0} rig", {"{0} Turm", "{0} Türme"}}, {"verb\4Land", {"Landen"}}});
    EXPECT_EQ(tr("Sold {0} for {1}", 5, "$9"), "$9 für 5");
    EXPECT_EQ(tr_n("{0} rig", "{0} rigs", 1), "1 Turm");
    EXPECT_EQ(tr_n("{0} rig", "{0} rigs", 3), "3 Türme");
    EXPECT_EQ(tr_n("{0} tank", "{0} tanks", 0), "0 tanks");
    EXPECT_STREQ(tr_in("verb", "Land"), "Landen");
    EXPECT_STREQ(tr("Land"), "Land");
}

TEST_F(Translation, LeavesThePlayersBracesAlone) {
    EXPECT_EQ(tr("Saved as {0}", "{1} %s {"), "Saved as {1} %s {");
    EXPECT_EQ(tr(message("test", "{0} holds {1}", "{1}", "}")), "{1} holds }");
}

TEST_F(Translation, OfARefusalLeavesItsIdAndItsEnglishAsTheyWere) {
    present::use_language(present::pseudo_language(assets / "languages/wildcatter.pot"));
    const Quote refused = quote(seed_seven().view(), command::Deepen{SiteId{41}});
    EXPECT_EQ(refused.reason.id, "have_no_well");
    EXPECT_EQ(refused.refusal, "You have no well 41");
    EXPECT_THAT(tr(refused.reason), testing::AllOf(testing::StartsWith("Ý"), testing::EndsWith(" 41")));
}

TEST_F(Translation, IntoThePseudoLanguageIsTwoFifthsLongerWithNoPlainLetter) {
    const auto characters = [](const std::string& text) {
        return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
    };
    double english = 0;
    double pseudo = 0;
    for (const auto& [key, forms] : present::pseudo_language(assets / "languages/wildcatter.pot")) {
        if (key.find_first_of("{\4") == std::string::npos) {
            EXPECT_THAT(forms.front(), testing::Not(testing::ContainsRegex("[A-Za-z]")));
            english += characters(key);
            pseudo += characters(forms.front());
        }
    }
    EXPECT_GT(english, 10'000);
    EXPECT_NEAR(pseudo / english, 1.4, 0.03);
}

TEST_F(Translation, GivesNoIdTwoSentences) {
    std::map<std::string, int> uses;
    for (const auto& [key, forms] : present::pseudo_language(assets / "languages/wildcatter.pot")) {
        if (const std::size_t end = key.find('\4'); end != std::string::npos && !key.starts_with("verb")) {
            ++uses[key.substr(0, end)];
        }
    }
    EXPECT_GT(uses.size(), 100);
    EXPECT_THAT(uses, testing::Each(testing::Pair(testing::_, 1)));
}

} // namespace

} // namespace wildcatter::test
