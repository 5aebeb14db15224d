#include "support/files.hpp"
#include "support/worlds.hpp"

namespace wildcatter::test {

namespace {

TEST(Catalogue, HasFourRigsThreeRadarsAndTwoProbesThatEachReachDeeper) {
    const Catalogue catalogue = classic().catalogue;
    const auto deepens = [](const auto& types) {
        return std::ranges::adjacent_find(types, [](const auto& a, const auto& b) { return a.reach >= b.reach; }) ==
               types.end();
    };
    EXPECT_EQ(catalogue.rigs.size(), 4);
    EXPECT_EQ(catalogue.radars.size(), 3);
    EXPECT_EQ(catalogue.probes.size(), 2);
    EXPECT_TRUE(deepens(catalogue.rigs) && deepens(catalogue.radars) && deepens(catalogue.probes));
}

TEST(Catalogue, RefusesARigThatCouldNeverRepayItsEnergy) {
    const Scratch scratch;
    scratch.write("rules/classic.toml", contents(assets / "rules/classic.toml"));
    scratch.write("catalogue.toml",
                  replaced(contents(assets / "catalogue.toml"), "efficiency = 3.0", "efficiency = 0.9"));
    EXPECT_THAT(complaint([&] { load_setup(scratch.path(), {.rules = "classic"}); }),
                AllOf(HasSubstr("catalogue.toml:27"), HasSubstr("rigs[1].efficiency")));
}

TEST(Scenario, IsFoundByIdOrByFile) {
    EXPECT_EQ(load_scenario(assets, "first-fortune").goal.value_or(Goal{}).sell_barrels, 50'000);
    EXPECT_THAT(complaint([] { load_scenario(assets, "nowhere"); }),
                AllOf(HasSubstr("nowhere"), HasSubstr("first-fortune")));

    const Scratch scratch;
    const Scenario own = load_scenario(assets, scratch.write("own.toml", "seed = 12\nheightmap = \"hills.png\"\n"));
    EXPECT_EQ(own.seed, 12);
    EXPECT_EQ(own.heightmap, scratch / "hills.png");
    EXPECT_THAT(complaint([&] { load_scenario(assets, scratch.write("bad.toml", "\nrules = \"odd\"\n")); }),
                HasSubstr("bad.toml:2: rules"));
}

TEST(Heightmap, IsStretchedByItsOwnRangeAtFullPrecision) {
    const Heightmap narrow = Heightmap::from({4, 1, {30'000, 30'001, 30'002, 30'003}}, 513);
    EXPECT_THAT(narrow.levels, testing::ElementsAre(0, 21'845, 43'690, 65'535));
    EXPECT_DOUBLE_EQ(narrow.at(0.5, 0.9), 0.5);
    EXPECT_THAT(Heightmap::from({4, 1, {0, 2, 10, 12}}, 2).levels, testing::ElementsAre(0, 65'535));
}

TEST(Heightmap, OfAnyShapeGivesAWorldWithTwoSeepsToDrill) {
    for (const auto& [width, height, step] :
         {std::array{1, 1, 0}, {2000, 3, 7}, {2, 700, 11}, {40, 40, 0}, {64, 64, 7919}}) {
        io::GreyImage image = io::GreyImage::blank(width, height);
        std::ranges::generate(image.samples,
                              [level = 0, rise = step]() mutable { return static_cast<std::uint16_t>(level += rise); });
        WorldSetup setup = load_setup(assets, {});
        setup.heightmap = Heightmap::from(image, setup.rules.land.samples);
        const sim::World world = sim::new_world(setup);
        EXPECT_EQ(sim::validate(setup, world.state), std::nullopt);
        EXPECT_GE(std::ranges::count_if(world.state.seeps,
                                        [&](Place seep) { return site_refusal(world.view(), seep).empty(); }),
                  2)
            << width << "x" << height;
    }
}

} // namespace

} // namespace wildcatter::test
