#include "support/player.hpp"
#include "wildcatter/app/program.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <clocale>

namespace wildcatter::test {

namespace {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    io::Json report() const { return io::Json::parse(out); }
};

Ran wildcatter(const std::vector<std::string>& arguments, const io::Path& data = build_folder) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = app::run_program(arguments, data, out, err);
    return {status, out.str(), err.str()};
}

Ran shell(const std::string& line) {
    const Scratch scratch;
    const int status = std::system(fmt::format("cd '{}' && ({}) >out 2>err", scratch.path().string(), line).c_str());
    return {WEXITSTATUS(status), contents(scratch / "out"), contents(scratch / "err")};
}

TEST(CareerVerb, PlaysSeasonsWithABotAndGoesOnFromItsFile) {
    const Scratch scratch;
    const io::Json first =
        wildcatter({"career", "--seed", "3", "--bot", "seeps", "--seasons", "1", "--save", scratch / "a"}).report();
    EXPECT_EQ(first["season"], 1);
    EXPECT_EQ(first["outcome"], "playing");
    EXPECT_EQ(first["seasons"][0]["goal"], "barrels");
    EXPECT_EQ(first["companies"].size(), 4);
    EXPECT_EQ(wildcatter({"career", "--load", scratch / "a", "--bot", "seeps", "--seasons", "1"}).out,
              wildcatter({"career", "--seed", "3", "--bot", "seeps", "--seasons", "2"}).out);
    EXPECT_EQ(wildcatter({"career", "--load", scratch / "missing", "--bot", "idle"}).status, 2);
}

TEST(Sim, ReportsEveryPromisedKeyAndHidesTheFieldsUnlessAsked) {
    const Scratch scratch;
    const std::vector<std::string> run{"sim",
                                       "--seed",
                                       "7",
                                       "--seconds",
                                       "90",
                                       "--bot",
                                       "seeps",
                                       "--company",
                                       "=1+1 100%s",
                                       "--trace",
                                       scratch / "trace.csv",
                                       "--commands",
                                       scratch.write("c.jsonl", "\n{\"at\": 0, \"do\": \"sell\", \"barrels\": 5}")};
    const io::Json plain = wildcatter(run).report();
    EXPECT_EQ(plain["tick"], 5400);
    EXPECT_EQ(plain["companies"][0]["name"], "=1+1 100%s");
    EXPECT_EQ(plain["refused"][0]["line"], 2);
    EXPECT_FALSE(plain.contains("fields") || plain["wells"][0].contains("field") ||
                 plain["wells"][0].contains("entry"));
    const std::string trace = contents(scratch / "trace.csv");
    EXPECT_TRUE(trace.starts_with("seconds,price,cash,extracted,sold"));
    EXPECT_EQ(std::ranges::count(trace, '\n'), 91);

    std::vector<std::string> revealing = run;
    revealing.emplace_back("--reveal");
    const io::Json report = wildcatter(revealing).report();
    const std::map<std::string, std::vector<std::string>> promised{
        {"", {"seconds", "hash", "outcome", "price"}},
        {"/oil", {"extracted", "stored", "in_transit", "sold", "burned", "spilled", "lost"}},
        {"/companies/0", {"cash", "net_worth", "oil_sold"}},
        {"/wells/0",
         {"id", "company", "state", "field", "entry", "exit", "lift_m", "f", "efficiency", "energy", "max_debit",
          "debit"}},
        {"/fields/0", {"id", "initial_volume", "volume", "initial_pressure_mpa", "pressure_mpa", "threshold"}},
        {"/fields/0/gaussians/0", {"centre", "sigma", "yaw", "amplitude"}}};
    for (const auto& [path, keys] : promised) {
        for (const std::string& key : keys) {
            EXPECT_TRUE(report.at(io::Json::json_pointer(path)).contains(key)) << path << "/" << key;
        }
    }
}

TEST(Sim, SavedLoadedAndReplayedGivesTheSameReport) {
    const Scratch scratch;
    const Ran whole =
        wildcatter({"sim", "--seed", "7", "--bot", "expert", "--seconds", "300", "--record", scratch / "r"});
    wildcatter({"sim", "--seed", "7", "--bot", "expert", "--seconds", "130.5", "--save", scratch / "s"});
    EXPECT_EQ(wildcatter({"sim", "--load", scratch / "s", "--bot", "expert", "--seconds", "169.5"}).out, whole.out);
    EXPECT_EQ(wildcatter({"replay", scratch / "r"}).out, whole.out);
    EXPECT_GT(whole.report()["oil"]["sold"], 0);

    game::Replay replay = game::read_replay(scratch / "r");
    replay.checkpoints.at(9).hash = {};
    game::write_replay(scratch / "r", replay);
    const Ran diverged = wildcatter({"replay", scratch / "r"});
    EXPECT_EQ(diverged.status, 1);
    EXPECT_THAT(diverged.err, HasSubstr("tick 600"));

    replay.simulation = 0;
    game::write_replay(scratch / "r", replay);
    const Ran older = wildcatter({"replay", scratch / "r"});
    EXPECT_EQ(older.out, whole.out);
    EXPECT_THAT(older.err, HasSubstr("resynchronised"));
}

TEST(Sim, GivesEachPlayerItsOwnBot) {
    const io::Json companies =
        wildcatter({"sim", "--seconds", "90", "--players", "3", "--bot", "idle,seeps"}).report()["companies"];
    ASSERT_EQ(companies.size(), 4);
    for (const std::size_t company : {0, 1, 2, 3}) {
        EXPECT_EQ(companies[company]["player"], company < 3);
        EXPECT_EQ(companies[company]["books"]["equipment"] < 0, company % 2 == 1);
    }
}

TEST(Sim, GivesALevelsMedalOnlyToTheLevelAsWritten) {
    const auto medal_key = [](std::vector<std::string> flags) {
        const Scratch scratch;
        flags.insert(flags.begin(), {"sim", "--seconds", "0", "--save", scratch / "s", "--scenario", "tutorial"});
        wildcatter(flags);
        return game::read_save(scratch / "s").setup.briefing.id;
    };
    EXPECT_EQ(medal_key({"--company", "Mine", "--seed", "7"}), "tutorial");
    for (const auto& [flag, value] : std::map<std::string, std::string>{{"--richness", "2"},
                                                                        {"--roughness", "0.5"},
                                                                        {"--seed", "8"},
                                                                        {"--rivals", "1"},
                                                                        {"--difficulty", "easy"},
                                                                        {"--heightmap", assets / "icon.png"}}) {
        EXPECT_EQ(medal_key({flag, value}), "") << flag;
    }
}

TEST(Program, RaisesAnAlertOnlyForAGameThatWasToHaveAWindow) {
    const auto alert_for = [](const std::vector<std::string>& arguments) {
        std::ostringstream ignored;
        std::string shown;
        app::run_program(arguments, build_folder, ignored, ignored,
                         [&](const std::string& cause, int) { shown = cause; });
        return shown;
    };
    EXPECT_THAT(alert_for({"--load", "absent.wcsave"}), HasSubstr("absent.wcsave"));
    EXPECT_EQ(alert_for({"--load", "absent.wcsave", "--screenshot", "a.png"}), "");
    EXPECT_EQ(alert_for({"sim", "--seconds", "1", "--load", "absent.wcsave"}), "");
}

TEST(Program, DoesTheSameWhenStandardErrorIsClosedOrFull) {
    const Scratch scratch;
    // The line that is never run gives a warning.
    const std::string run =
        fmt::format("'{}' sim --seconds 1 --commands '{}' --save s", (build_folder / "wildcatter").string(),
                    scratch.write("c.jsonl", R"({"at": 9, "do": "retire"})"));
    const Ran usual = shell(run + " && cksum s");
    ASSERT_THAT(usual.err, HasSubstr("not run"));
    for (const char* broken : {" 2>&-", " 2>/dev/full"}) {
        EXPECT_EQ(shell(run + broken + " && cksum s").out, usual.out);
    }
}

TEST(Program, DrawsHighWithoutMultisampling) {
    const Scratch scratch;
    const Ran ran = shell(fmt::format("GALLIUM_DRIVER=softpipe LIBGL_ALWAYS_SOFTWARE=1 '{}' --rules classic --user-dir "
                                      ". --quality high --size 160x90 --screenshot '{}'",
                                      (build_folder / "wildcatter").string(), scratch / "a.png"));
    ASSERT_EQ(ran.status, 0) << ran.err;
    const io::ColourImage picture = io::decode_colour_png(contents(scratch / "a.png"));
    int green = 0;
    for (int x = 50; x < 110; ++x) {
        green += picture.at(x, 45)[1];
    }
    EXPECT_GT(green / 60, 80) << "the middle of the picture is sunlit land";
}

TEST(Program, NamesABadArgumentAndExitsWithTwo) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"sim"}, "--seconds"},
        {{"sim", "--seconds", "1,5"}, "1,5"},
        {{"sim", "--seconds", "nan"}, "nan"},
        {{"sim", "--seconds", "1", "--seed", "-1"}, "--seed"},
        {{"sim", "--seconds", "1", "--bot", "wizard"}, "expert"},
        {{"sim", "--seconds", "1", "--rules", "odd"}, "classic"},
        {{"sim", "--seconds", "1", "--rivals", "4"}, "--rivals"},
        {{"sim", "--seconds", "1", "--players", "3", "--rivals", "2"}, "more than four"},
        {{"sim", "--seconds", "1", "--bot", "expert,seeps"}, "1 player"},
        {{"sim", "--seconds", "1", "--players", "2", "--bot", "expert,"}, "--bot"},
        {{"--seed", "1", "--seat", "1", "--screenshot", "a.png"}, "--seat"},
        {{"sim", "--seconds", "1", "--company", "\xFF"}, "UTF-8"},
        {{"sim", "--seconds", "1", "--commands", "a", "--trace", "./a"}, "both name"},
        {{"--load", "a", "--seed", "1"}, "--load"},
        {{"--load", "absent.wcsave"}, "absent.wcsave"},
        {{"--size", "1280"}, "1280x720"},
        {{"bench", "--frames", "0"}, "--frames"},
        {{"replay", assets / "icon.png"}, "icon.png"},
        {{"--frobnicate"}, "--frobnicate"}};
    for (const auto& [arguments, cause] : cases) {
        const Ran ran = wildcatter(arguments);
        EXPECT_EQ(ran.status, 2) << cause;
        EXPECT_THAT(ran.err, HasSubstr(cause));
        EXPECT_EQ(ran.out, "");
    }
    EXPECT_THAT(wildcatter({"--help"}).out, HasSubstr("--screenshot"));
    EXPECT_THAT(wildcatter({"--version"}).out, testing::MatchesRegex("wildcatter [0-9.]+\n"));
}

TEST(Program, NamesAMissingOrBrokenAssetAndExitsWithTwo) {
    const Scratch data;
    for (const char* folder : {"assets", "shaders", "fonts"}) {
        std::filesystem::copy(build_folder / folder, data / folder, std::filesystem::copy_options::recursive);
    }
    const std::vector<std::string> screenshot{"--seed",     "7",           "--size",       "320x180",
                                              "--user-dir", data / "user", "--screenshot", data / "shot.png"};
    for (const char* file : {"assets/catalogue.toml", "assets/look.toml", "assets/sounds.toml", "assets/icon.png",
                             "shaders/ground.glsl", "fonts/texgyrebonum-bold.otf"}) {
        const std::string whole = contents(data / file);
        for (const bool missing : {false, true}) {
            data.write(file, whole.substr(0, whole.size() / 2));
            std::filesystem::remove(data / (missing ? file : "nothing"));
            const Ran ran = wildcatter(screenshot, data.path());
            EXPECT_EQ(ran.status, 2) << file;
            EXPECT_THAT(ran.err, HasSubstr(file));
        }
        data.write(file, whole);
    }
    EXPECT_EQ(wildcatter(screenshot, data.path()).status, 0);
    EXPECT_EQ(io::decode_colour_png(contents(data / "shot.png")).width, 320);
    EXPECT_FALSE(std::filesystem::exists(data / "user"));
}

TEST(Program, WritesTheSameBytesInAGermanLocale) {
    const Scratch scratch;
    const auto everything_written = [&] {
        app::write_settings(scratch / "settings.toml",
                            app::read_settings(scratch.write("in.toml", "ui_scale = 1.25")).settings);
        const Ran ran = wildcatter({"sim", "--seconds", "70", "--bot", "expert", "--roughness", "1.5", "--save",
                                    scratch / "s", "--record", scratch / "r", "--trace", scratch / "t"});
        return std::vector{ran.out, contents(scratch / "s"), contents(scratch / "r"), contents(scratch / "t"),
                           contents(scratch / "settings.toml")};
    };
    const std::vector<std::string> plain = everything_written();
    ASSERT_EQ(shell(fmt::format("localedef -i de_DE -f UTF-8 '{}'", scratch / "de_DE.UTF-8")).status, 0);
    SDL_setenv("LOCPATH", scratch.path().c_str(), 1);
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_TRUE(everything_written() == plain);
    std::locale::global(before);
}

TEST(Program, SaysWhenThereIsNoDisplayOrOpenGlIsTooOld) {
    const std::string program = build_folder / "wildcatter";
    const Ran blind = shell(fmt::format(
        "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER timeout 60 '{}' --user-dir .",
        program));
    EXPECT_EQ(blind.status, 1);
    EXPECT_THAT(blind.err, HasSubstr("no display"));
    const Ran old = shell(fmt::format("MESA_GL_VERSION_OVERRIDE=3.0 __EGL_VENDOR_LIBRARY_FILENAMES=$(ls "
                                      "/usr/share/glvnd/egl_vendor.d/*mesa*) '{}' --user-dir . --screenshot a.png",
                                      program));
    EXPECT_EQ(old.status, 1);
    EXPECT_THAT(old.err, HasSubstr("OpenGL 3.3"));
}

TEST(Bench, ReportsEveryPromisedKey) {
    const io::Json report = wildcatter({"bench", "--frames", "3", "--size", "320x180"}).report();
    for (const char* key :
         {"frame_ms_median", "frame_ms_p99", "baseline_ms", "triangles", "draw_calls", "cells_drawn", "peak_rss_mb"}) {
        EXPECT_GT(report.at(key), 0) << key;
    }
    EXPECT_EQ(report.at("cells_total"), 256);
    EXPECT_LT(report.at("cells_drawn"), 256);
    EXPECT_NE(report.at("renderer"), "");
}

TEST(Bench, BlastsScansAutosavesAndTakesOverInABusyGame) {
    const io::Json report = wildcatter({"bench", "--scene", "late", "--frames", "60", "--size", "320x180"}).report();
    EXPECT_GE(report.at("wells"), 60);
    EXPECT_GE(report.at("vehicles"), 50);
    EXPECT_GT(report.at("spilled"), 0);
    EXPECT_EQ(report.at("disturbances"), io::Json({{"craters", 2}, {"scans", 2}, {"autosaves", 1}}));
    EXPECT_EQ(report.at("takeovers"), 1);
}

TEST(Install, CanBeMovedAndNeverFallsBackOnTheCheckout) {
    const Scratch scratch;
    ASSERT_EQ(shell(fmt::format("cmake --install '{0}' --prefix '{1}/first' && mv '{1}/first' '{1}/Zoë moved'",
                                build_folder.string(), scratch.path().string()))
                  .status,
              0);
    const std::string program = fmt::format("'{}' --user-dir '{}' --size 320x180 --screenshot '{}'",
                                            scratch / "Zoë moved/bin/wildcatter", scratch / "user", scratch / "a.png");
    EXPECT_EQ(shell(program).status, 0);

    std::filesystem::remove_all(scratch / "Zoë moved/lib/wildcatter/assets");
    const Ran stripped = shell(fmt::format("cd '{}' && {}", source_folder.string(), program));
    EXPECT_EQ(stripped.status, 2);
    EXPECT_THAT(stripped.err, HasSubstr("Zoë moved/lib/wildcatter/assets"));
}

TEST(Language, ChangesNoReportAndNoSave) {
    const auto run_in = [](const char* locale) {
        return shell(fmt::format(
            "LANG={0} LANGUAGE={0} '{1}' sim --scenario the-crash --bot expert --seconds 90 --save a && cksum a",
            locale, (build_folder / "wildcatter").string()));
    };
    const Ran english = run_in("C");
    EXPECT_THAT(english.out, HasSubstr("hash"));
    EXPECT_EQ(run_in("ru_RU.UTF-8").out, english.out);
}

} // namespace

} // namespace wildcatter::test
