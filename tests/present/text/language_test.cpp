#include "present/text/language.hpp"
#include "present/text/tr.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace wildcatter::test {

namespace {

class Translation : public testing::Test {
protected:
    void TearDown() override { present::use_language({}); }
};

TEST_F(Translation, MayReorderArgumentsAndFallsBackToEnglish) {
    present::use_language(
        {{{"Sold {0} for {1}", {"{1} für {0}"}}, {"{0} rig", {"{0} Turm", "{0} Türme"}}, {"verb\4Land", {"Landen"}}}});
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
    for (const auto& [key, forms] : present::pseudo_language(assets / "languages/wildcatter.pot").entries) {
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
    for (const auto& [key, forms] : present::pseudo_language(assets / "languages/wildcatter.pot").entries) {
        if (const std::size_t end = key.find('\4'); end != std::string::npos && !key.starts_with("verb")) {
            ++uses[key.substr(0, end)];
        }
    }
    EXPECT_GT(uses.size(), 100);
    EXPECT_THAT(uses, testing::Each(testing::Pair(testing::_, 1)));
}

present::Language language_from(const std::string& text) {
    const Scratch scratch;
    return present::read_language(scratch.write("own.po", text));
}

TEST_F(Translation, HasPluralsAndNumbersAsEachLanguageDoes) {
    present::use_language(present::read_language(assets / "languages/ru.po"));
    for (const auto& [count, words] : std::map<double, std::string>{{1, "1 баррель"},
                                                                    {3, "3 барреля"},
                                                                    {11, "11 баррелей"},
                                                                    {21, "21 баррель"},
                                                                    {112, "112 баррелей"},
                                                                    {1002, "1\u00A0002 барреля"}}) {
        EXPECT_EQ(std::regex_replace(present::in_barrels(count), std::regex("\u00A0б"), " б"), words);
    }
    EXPECT_EQ(local_metres(1240), "1\u00A0240\u00A0м");

    present::use_language(present::read_language(assets / "languages/de.po"));
    EXPECT_EQ(local_money(Money::from(-12'480)), "-12.480\u00A0$");
    EXPECT_EQ(local_price(6.2), "6,20\u00A0$");
    EXPECT_THAT(tr("{0:.1f} MPa", 6.25 + 0.01), testing::StartsWith("6,3"));
    const Quote refused = quote(
        seed_seven().view(), command::Drill{"titan", seed_seven().view().seeps[0].x, seed_seven().view().seeps[0].z});
    EXPECT_THAT(tr(refused.reason), HasSubstr("42.000\u00A0$"));
    EXPECT_THAT(refused.refusal, HasSubstr("needs $42,000")) << "reports are the same in every language";
}

TEST(PluralRules, AreThoseOfCAndNothingElse) {
    const auto polish =
        present::PluralRule::parse("(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)");
    ASSERT_TRUE(polish);
    for (std::size_t n = 0; n < 1200; ++n) {
        const bool is_few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        EXPECT_EQ(polish->form_for(n), n == 1 ? 0 : 2 - static_cast<int>(is_few)) << n;
    }
    EXPECT_EQ(present::PluralRule::parse("1 + 2 * 2 - n / 0 - !0")->form_for(7), 4);
    for (const std::string& broken : {std::string(), std::string("n +"), std::string("(n > 1"), std::string("n"),
                                      std::string("x"), std::string("n ? 1"), std::string(50'000, '(')}) {
        EXPECT_FALSE(present::PluralRule::parse(broken)) << broken.substr(0, 9);
    }
}

TEST_F(Translation, OfAPlayersOwnKeepsItsGoodEntriesAndNamesTheBrokenOnes) {
    const present::Language language = language_from(R"(msgid "Rig"
msgstr ""
"Tor"
"re"

msgid "Sold {0} for {1}"
msgstr "{0} {2}"

msgid "Saved as {0}"
msgstr "{0"

msgid "Tank"
msgstr "no end

#, fuzzy
msgid "Road"
msgstr "Unsure"

msgid "{0} rig"
msgid_plural "{0} rigs"
msgstr[0] "{0} torre"
msgctxt "verb"
msgid "Land"
msgstr "Aterrar"
)");
    EXPECT_THAT(language.faults,
                testing::ElementsAre(HasSubstr("own.po:6: its arguments"), HasSubstr("own.po:9: its arguments"),
                                     HasSubstr("own.po:12: its text"), HasSubstr("own.po:19: it has too few")));
    present::use_language(language);
    EXPECT_STREQ(tr("Rig"), "Torre");
    EXPECT_STREQ(tr_in("verb", "Land"), "Aterrar");
    EXPECT_EQ(tr("Sold {0} for {1}", 1, 2), "Sold 1 for 2");
    EXPECT_EQ(tr_n("{0} rig", "{0} rigs", 2), "2 rigs");
    EXPECT_EQ(std::string(tr("Tank")) + tr("Road"), "TankRoad");
}

TEST(Catalogue, AsPeopleSaveItGivesTheSameOrSaysWhyNot) {
    EXPECT_EQ(language_from("\xEF\xBB\xBFmsgid \"Rig\" \r\n\tmsgstr \"Türm\"\r\n").entries.at("Rig").front(), "Türm");
    EXPECT_THAT(language_from("msgid \"Rig\"\nmsgstr \"T\xFCrm\"").faults, testing::ElementsAre(HasSubstr("UTF-8")));
    EXPECT_THAT(complaint([] { language_from(std::string("\xFF\xFEm\0s\0", 6)); }), HasSubstr("save it as UTF-8"));
}

class ShippedLanguage : public testing::TestWithParam<std::string> {};

TEST_P(ShippedLanguage, IsWholeWithTheRightArgumentsAndSaysWhoMadeIt) {
    const io::Path file = assets / "languages" / (GetParam() + ".po");
    const present::Language language = present::read_language(file);
    EXPECT_THAT(language.faults, testing::IsEmpty());
    const auto arguments = [](const std::string& text) {
        static const std::regex argument(R"(\{\d)");
        return std::set<std::string>(std::sregex_token_iterator(text.begin(), text.end(), argument),
                                     std::sregex_token_iterator());
    };
    std::size_t entries = 0;
    for (const present::CatalogueEntry& entry : present::read_catalogue(assets / "languages/wildcatter.pot")) {
        if (const auto found = language.entries.find(entry.key); found != language.entries.end()) {
            EXPECT_EQ(arguments(found->second.back()), arguments(entry.english.back())) << entry.key;
            ++entries;
        } else {
            EXPECT_EQ(entry.key, "") << "has no translation";
        }
    }
    EXPECT_EQ(entries, language.entries.size()) << "none is left over";
    EXPECT_THAT(contents(file), HasSubstr("Model-translated"));
}

INSTANTIATE_TEST_SUITE_P(All, ShippedLanguage, testing::Values("de", "ru", "zh_CN"));

} // namespace

} // namespace wildcatter::test
