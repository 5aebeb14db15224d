#include "present/text/tr.hpp"
#include "support/player.hpp"

namespace wildcatter::test {

namespace {

app::Launch on_a_system_in(const char* locale, const Scratch& home) {
    SDL_setenv("LANG", locale, 1);
    SDL_setenv("LANGUAGE", "", 1);
    app::Launch launch = Player::launch(home, {1024, 600}, true, std::nullopt, "");
    launch.language.reset();
    return launch;
}

TEST(Language, FollowsTheSystemUntilItIsChangedInTheSettingsWithNoRestart) {
    const Scratch home;
    {
        Player player(on_a_system_in("de_AT.UTF-8", home), game::Game(seed_seven()));
        player.click("Menu");
        EXPECT_THAT(player.text(), HasSubstr("Optionen"));
        for (const char* step : {"Settings", "Language", "Language ru"}) {
            player.click(step);
        }
        player.settle();
        EXPECT_THAT(player.text(), HasSubstr("Настройки"));
    }
    const Player again(on_a_system_in("zh_CN.UTF-8", home), game::Game(seed_seven()));
    EXPECT_STREQ(tr("Settings"), "Настройки");
}

TEST(Language, OfAPlayersOwnIsPickedUpAndOneThatNobodyHasGivesEnglish) {
    const Scratch home;
    {
        const Player player(on_a_system_in("pt_BR.UTF-8", home), game::Game(seed_seven()));
        EXPECT_STREQ(tr("Rig"), "Rig");
    }
    io::make_folder(home / "languages");
    home.write("languages/pt.po", "msgid \"Rig\"\nmsgstr \"Torre\"");
    Player player(on_a_system_in("pt_BR.UTF-8", home), game::Game(seed_seven()));
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Torre"), HasSubstr("Sell")));
}

TEST(Language, ThatIsAskedForAndMissingIsAnErrorThatNamesTheOthers) {
    const Scratch home;
    EXPECT_THAT(
        complaint([&] { const Player player(home, game::Game(seed_seven()), {1024, 600}, true, std::nullopt, "tlh"); }),
        AllOf(HasSubstr("--language"), HasSubstr("de, en, ru, zh_CN")));
}

TEST(Language, BreaksChineseBetweenCharactersButNeverBeforeAStopOrWithinANumber) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()), {1024, 600}, true, std::nullopt, "zh_CN");
    const ui::Canvas& canvas = player.application().canvas();
    const std::string text = "卖出12,000桶石油，然后（如果可以）再买一台钻机。";
    for (int width = 90; width < 300; width += 7) {
        std::string whole;
        for (const std::string_view line : canvas.wrap(text, ui::Face::body, static_cast<float>(width))) {
            EXPECT_LE(canvas.width(line, ui::Face::body), width);
            EXPECT_FALSE(line.starts_with("，") || line.starts_with("。") || line.starts_with("）") ||
                         line.ends_with("（"))
                << line;
            EXPECT_EQ(line.find("12") == std::string::npos, line.find("12,000桶") == std::string::npos) << line;
            whole += line;
        }
        EXPECT_EQ(whole, text);
    }
}

} // namespace

} // namespace wildcatter::test
