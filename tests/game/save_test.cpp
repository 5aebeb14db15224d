#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/playback.hpp"

#include <nlohmann/json.hpp>

namespace wildcatter::test {

namespace {

TEST(Twin, ALoadedGameMatchesTheUnbrokenOneAtEveryTick) {
    const Scratch scratch;
    game::Game unbroken = expert_game(333.3);
    game::write_save(scratch / "twin", unbroken.save());
    game::Game loaded(game::read_save(scratch / "twin"));
    loaded.hand_to_bot(ai::BotKind::expert);
    for (int tick = 0; tick < 90 * 60; ++tick) {
        ASSERT_EQ(game::first_difference(unbroken.world().state, loaded.world().state), std::nullopt);
        unbroken.step();
        loaded.step();
    }
    EXPECT_EQ(loaded.world().hash(), unbroken.world().hash());
    EXPECT_EQ(loaded.view().slices.begin()->second->levels, unbroken.view().slices.begin()->second->levels);
}

TEST(Twin, AMismatchNamesTheFirstDifferingField) {
    const sim::State state = expert_game(60).world().state;
    sim::State other = state;
    other.companies[0].wells[1].depth += 1;
    other.last_site = SiteId{99};
    EXPECT_THAT(game::first_difference(state, other).value_or(""), HasSubstr("companies[0].wells[1].depth"));
}

TEST(Save, CarriesItsOwnRulesAndTerrain) {
    const Scratch scratch;
    WorldSetup setup = classic();
    setup.catalogue.rigs[0].cost = 123;
    setup.heightmap = Heightmap::from({2, 2, {0, 9, 4, 1}}, 513);
    const game::Game original(setup);
    game::write_save(scratch / "own", original.save());
    const game::Game loaded(game::read_save(scratch / "own"));
    EXPECT_EQ(loaded.view().catalogue.rigs[0].cost, 123);
    EXPECT_EQ(loaded.view().terrain.heights, original.view().terrain.heights);
}

TEST(Save, ThatMakesNoSenseIsRefused) {
    const game::Save save = expert_game(200).save();
    const std::string company = "/state/companies/0";
    const std::vector<std::pair<std::string, io::Json>> edits{{"/state/tick", -1},
                                                              {"/state/finds/0", 99'999},
                                                              {"/state/companies", io::Json::array()},
                                                              {"/state/last_site", 0},
                                                              {"/state/markets/0/price", 0},
                                                              {"/state/fields/0/initial_volume/microbarrels", 0},
                                                              {"/state/fields/0/gaussians/0/sigma/1", 0},
                                                              {"/setup/rules/land/samples", 1'000'001},
                                                              {"/setup/catalogue/rigs", io::Json::array()},
                                                              {company + "/wells/0/plot/tier", 4},
                                                              {company + "/wells/0/id", 2},
                                                              {company + "/wells/0/layer/field", 0},
                                                              {company + "/wells/0/plot/ground/0", 1e5},
                                                              {company + "/wells/0/state", "flying"},
                                                              {company + "/oil/stored/microbarrels", 1},
                                                              {company + "/scans/0/path", io::Json::array()},
                                                              {company + "/cash_history/stride", 0},
                                                              {company + "/cash", "plenty"}};
    for (const auto& [path, value] : edits) {
        io::Document document = game::save_document(save);
        document.json().at(io::Json::json_pointer(path)) = value;
        EXPECT_NE(complaint([&] { game::save_from(std::move(document)); }), "(accepted)") << path;
    }
    EXPECT_EQ(complaint([&] { game::save_from(game::save_document(save)); }), "(accepted)");
}

TEST(Save, FromANewerVersionIsRefusedNamingBoth) {
    io::Document document = game::save_document(expert_game(0).save());
    document.json()["version"] = 77;
    EXPECT_THAT(complaint([&] { game::save_from(std::move(document)); }),
                AllOf(HasSubstr("version 77"), HasSubstr("version " + std::to_string(game::save_format().version()))));
}

/// Every released version keeps a save and a replay of the expert's first 400 seconds on seed 7, standard rules.
TEST(Fixtures, OfEveryFormatVersionOpenWholeAndPlayOn) {
    for (std::int64_t version = 1; version <= game::save_format().version(); ++version) {
        const std::string stem = (source_folder / "tests/fixtures" / ("v" + std::to_string(version))).string();
        const io::Json report = io::Json::parse(contents(stem + ".json"));
        game::Game game(game::read_save(stem + ".wcsave"));
        EXPECT_EQ(game.world().hash().spelling(), report["hash"].get<std::string>());
        const Company& company = game.view().company;
        EXPECT_EQ(company.cash.dollars(), report["companies"][0]["cash"]);
        EXPECT_EQ(company.oil.sold.barrels(), report["companies"][0]["oil_sold"]);
        std::size_t wells = 0;
        for (const Company& each : game.world().state.companies) {
            wells += each.wells.size();
        }
        ASSERT_EQ(wells, report["wells"].size());
        const Oil extracted = company.oil.extracted;
        EXPECT_EQ(game.view().terrain.height(company.wells[0].plot.ground.place()), report["wells"][0]["position"][1]);
        game.run_to(game.tick() + 600);
        EXPECT_GT(company.oil.extracted, extracted);

        game::Playback playback(game::read_replay(stem + ".wcreplay"));
        while (!playback.finished()) {
            playback.step();
        }
        EXPECT_FALSE(playback.divergence()) << "raise simulation_version when the same commands give another game";
        EXPECT_EQ(playback.world().view().company.cash.dollars(), report["companies"][0]["cash"]);
    }
}

} // namespace

} // namespace wildcatter::test
