#include "support/editing.hpp"
#include "wildcatter/rules/setup/bundle.hpp"
#include "wildcatter/rules/setup/draft.hpp"

namespace wildcatter::test {

namespace {

Hash game_in(const io::Path& file) {
    WorldSetup setup = load_setup(assets, load_scenario(assets, file.string()));
    setup.briefing.id.clear();
    return Hash{}.add(setup);
}

const std::string two_hills = "P5 3 2 255\n\x10\x80\x20\x30\x40\xF0";

TEST(Draft, OfEveryShippedScenarioIsSavedAsTheSameGameWithItsComments) {
    const Scratch scratch;
    std::vector<io::Path> files = io::list_files(assets / "scenarios", ".toml");
    files.emplace_back(scratch.write("everything.toml", eventful_scenario));
    for (const io::Path& file : files) {
        Draft draft = read_draft(file);
        write_draft(scratch / "copy.toml", draft);
        const std::string text = contents(scratch / "copy.toml");
        EXPECT_EQ(game_in(scratch / "copy.toml"), game_in(file)) << text;
        EXPECT_EQ(draft_text(read_draft(scratch / "copy.toml")), text) << "saving again changes nothing";
        EXPECT_EQ(std::ranges::count(text, '#'), std::ranges::count(contents(file), '#')) << text;
    }
}

TEST(Draft, IsWrittenAsAPersonWouldWriteIt) {
    const std::string text = R"(# Mine.
title = "A \"good\" one # 1"
seed = 40
# Not too hard.
goal = { sell_barrels = 20000, all = [{ kind = "cash", target = 0.1 }] }
fields = [{ at = [1000, 700.5], depth = 600 }]

[tweaks]
earth = false
# Deep.
geology.depth = [90, 950]
)";
    const Scratch scratch;
    EXPECT_EQ(draft_text(read_draft(scratch.write("a.toml", text))), text) << "though its target is too low to play";
    EXPECT_EQ(draft_text(read_draft(scratch.write("a.toml", "\xEF\xBB\xBF# Mine.\r\nseed = 3 # Lucky\r\n"))),
              "# Mine.\n# Lucky\nseed = 3\n");
}

TEST(Draft, ATweakReplacesWhatIsAboveAndBelowIt) {
    Draft draft;
    draft.set_tweak("tweaks.earth.blowouts.chance", "1");
    draft.set_tweak("tweaks.earthy", "2");
    draft.set_tweak("tweaks.earth", "false");
    EXPECT_EQ(draft_text(draft), "\n[tweaks]\nearthy = 2\nearth = false\n");
    draft.set_tweak("tweaks.earth.fire", "3");
    draft.clear_tweak("tweaks.earthy");
    EXPECT_EQ(draft_text(draft), "\n[tweaks]\nearth.fire = 3\n");
}

TEST(Draft, TakesItsHeightmapAlongAndTravelsAsOneFile) {
    const Scratch elsewhere;
    const Scratch home;
    Draft draft;
    draft.use_heightmap(elsewhere.write("hills.pgm", two_hills));
    write_draft(home / "mine.toml", draft);
    write_draft(home / "mine.toml", draft);
    EXPECT_EQ(io::list_files(home.path(), ".pgm").size(), 1);
    const Hash game = game_in(home / "mine.toml");
    EXPECT_NE(game, game_in(home.write("flat.toml", "")));

    const Scratch friends;
    write_bundle(friends / "gift.wcscenario", draft_text(draft), read_heightmap_file(draft.heights));
    std::filesystem::remove(draft.heights);
    EXPECT_EQ(game_in(friends / "gift.wcscenario"), game);
    Draft opened = read_draft(friends / "gift.wcscenario");
    write_draft(friends / "again.toml", opened);
    EXPECT_EQ(game_in(friends / "again.toml"), game);

    const std::string whole = contents(friends / "gift.wcscenario");
    EXPECT_THAT(complaint([&] { game_in(friends.write("cut.wcscenario", whole.substr(0, whole.size() - 3))); }),
                HasSubstr("cut.wcscenario: "));
}

TEST(Scenario, ReachesNoFileOutsideItsOwnFolder) {
    const Scratch home;
    const std::string secret = home.write("secret.pgm", two_hills);
    io::make_folder(home / "level/maps");
    home.write("level/maps/own.pgm", two_hills);
    const auto verdict_on = [&](const std::string& path) {
        const std::string file = home.write("level/a.toml", "heightmap = '" + path + "'");
        const std::string said = complaint([&] { game_in(file); });
        EXPECT_EQ(complaint([&] { read_draft(file); }), said);
        return said;
    };
    EXPECT_EQ(verdict_on("maps/own.pgm"), "(accepted)");
    std::vector<std::string> outside{"../secret.pgm", "maps/../../secret.pgm", secret};
    std::error_code forbidden;
    std::filesystem::create_symlink(secret, home / "level/link.pgm", forbidden);
    if (!forbidden) {
        outside.emplace_back("link.pgm");
    }
    for (const std::string& path : outside) {
        EXPECT_THAT(verdict_on(path), HasSubstr("a.toml:1: heightmap: must be a file in the scenario's own folder"))
            << path;
    }
    write_bundle(home / "level/b.wcscenario", "heightmap = '../secret.pgm'", std::nullopt);
    EXPECT_THAT(complaint([&] { game_in(home / "level/b.wcscenario"); }), HasSubstr("holds no heightmap"));
}

TEST(Bundle, OfVersionOneStillOpens) {
    const WorldSetup setup =
        load_setup(assets, load_scenario(assets, (source_folder / "tests/fixtures/scenario-v1.wcscenario").string()));
    EXPECT_EQ(setup.briefing.title, "Two Hills");
    EXPECT_EQ(setup.heightmap.value_or(Heightmap{}).width, 3);
}

} // namespace

} // namespace wildcatter::test
