#include "support/geology.hpp"
#include "support/rivalry.hpp"
#include "wildcatter/present/cutaway/painting.hpp"
#include "wildcatter/present/geology/true_fields.hpp"
#include "wildcatter/sim/geology/reveal.hpp"

#include <gtest/gtest.h>

namespace wildcatter::test {

namespace {

/// From west to east.
present::Section section_through(const sim::World& world, Place place, CompanyId company = 0) {
    Odds odds;
    odds.update(world.view(company));
    return present::read_section(world.view(company), odds,
                                 present::CutFace::through(world.stage->terrain, {place, {1, 0}, 1200, -350}, 700, 1));
}

present::Painting painting_through(const sim::World& world, Place place) {
    static const present::Look look(assets);
    return present::paint_section(look.style, section_through(world, place));
}

TEST(Cutaway, TwoWorldsThatDifferOnlyInUndiscoveredOilGiveTheSamePicture) {
    const auto played = [](std::vector<sim::Field> fields) {
        sim::World world = flat_world(std::move(fields));
        must(world, command::SetValve{sink_well(world, {1000, 700}), true});
        run(world, 30);
        return world;
    };
    const sim::World poor = played({field_at({1000, 700}, 300)});
    sim::World rich = played({field_at({1000, 700}, 300), field_at({1000, 700}, 800), field_at({1400, 700}, 300)});
    EXPECT_TRUE(painting_through(poor, {1000, 700}) == painting_through(rich, {1000, 700}));
    EXPECT_EQ(section_through(rich, {1000, 700}).pockets.size(), 1);

    must(rich, command::SinkProbe{rich.catalogue().probes.back().id, 1400, 700});
    run(rich, 30);
    EXPECT_EQ(section_through(rich, {1000, 700}).pockets.size(), 2);
}

TEST(Cutaway, RadarGivesMistAndOnlyAHoleGivesABody) {
    sim::World world = flat_world({field_at({1000, 700}, 300)});
    EXPECT_TRUE(section_through(world, {1000, 700}).mists.empty());
    must(world, command::Survey{"handcart", {{600, 700}, {1400, 700}}});
    const present::Section hinted = section_through(world, {1000, 700});
    EXPECT_TRUE(hinted.pockets.empty());
    ASSERT_FALSE(hinted.mists.empty());
    const auto thickest = [](const present::Mist& mist) {
        return std::ranges::max(mist.chances, {}, [](glm::vec2 one) { return one.y; });
    };
    const present::Mist mist =
        std::ranges::max(hinted.mists, {}, [&](const present::Mist& one) { return thickest(one).y; });
    EXPECT_NEAR(mist.depth, 318, 60);
    EXPECT_NEAR(thickest(mist).x, 0, 120);
}

TEST(Cutaway, ANeighboursBoreIsInTheSamePocketWithItsShare) {
    sim::World world = contested_world();
    run(world, 100);
    const present::Section section = section_through(world, {820, 600});
    ASSERT_EQ(section.pockets.size(), 1);
    ASSERT_EQ(section.bores.size(), 2);
    for (const present::Bore& bore : section.bores) {
        EXPECT_EQ(bore.pocket, 0);
        EXPECT_EQ(bore.work, present::Bore::Work::lifting);
        EXPECT_TRUE(section.pockets[0].contains(bore.foot));
        EXPECT_NEAR(section.pockets[0].record->taken.at(bore.owner), 1030, 25);
    }
    EXPECT_NEAR(section.pockets[0].gone(), 0.0206, 0.001);
}

TEST(Cutaway, ADryHoleBehindAFieldIsDrawnBesideItsOil) {
    sim::World world = flat_world({field_at({1000, 1000}, 300)});
    sink_well(world, {1000, 1000});
    const SiteId dry = sink_well(world, {1400, 1400});
    // As near behind the field as a cut shows a hole.
    find_id(player(world).wells, dry)->plot.ground = {1010, 0, 950};
    const present::Section section = section_through(world, {1000, 1000});
    const present::Bore* bore = section.bore_of(dry);
    ASSERT_NE(bore, nullptr);
    EXPECT_GT(std::abs(bore->foot.x - section.pockets.at(0).centre.x), section.pockets.at(0).radii.x);
}

TEST(Cutaway, OilRunsUpABoreAtThePaceOfItsFlow) {
    const auto pace = [](bool is_choked) {
        sim::World world = geology_world(FieldKind::water_drive, 1e6);
        const SiteId well = sink_well(world, field_middle);
        must(world, command::SetValve{well, true});
        must(world, command::Choke{well, is_choked});
        run(world, 2);
        return section_through(world, field_middle).bores.at(0).travelled;
    };
    EXPECT_NEAR(pace(true) / pace(false), 0.75, 0.01);
}

TEST(Cutaway, TheBlackShareOfAPocketIsTheShareOfItsOilThatIsLeft) {
    const present::Pocket pocket{.entry = 300, .centre = {0, -200}, .radii = {120, 35}};
    for (const double share : {0.1, 0.5, 0.85}) {
        const float level = present::level_in(pocket, share);
        double all = 0;
        double under = 0;
        for (int across = -120; across <= 120; ++across) {
            const glm::vec2 span = pocket.span_at(static_cast<float>(across));
            all += span.y - span.x;
            under += std::clamp(level, span.x, span.y) - span.x;
        }
        EXPECT_NEAR(under / all, share, 0.01);
    }
}

TEST(TimeLapse, KnowsWhatEachCompanyHadTakenAtAnyMoment) {
    sim::World world = contested_world();
    run(world, 55);
    const Barrels at_a_minute = world.state.fields[0].taken[1].barrels();
    must(world, 1, command::SetValve{SiteId{2}, false});
    run(world, 60);
    const TrueField field = sim::reveal(world, 0).fields.at(0);
    EXPECT_EQ(field.taken_by(1, 0), 0);
    EXPECT_NEAR(field.taken_by(1, to_ticks(30)), at_a_minute - 300, 1);
    EXPECT_NEAR(field.taken_by(1, to_ticks(100)), at_a_minute, 1);
    EXPECT_NEAR(field.taken_by(0, to_ticks(120)), world.state.fields[0].taken[0].barrels(), 1);
}

} // namespace

} // namespace wildcatter::test
