#include "support/files.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/report.hpp"
#include "wildcatter/io/elevation.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace wildcatter::test {

namespace {

constexpr int pixels = 65;
using Relief = std::function<int(int, int)>;

/// Whole metres, from about 400 to 1,200.
int hills(int x, int y) {
    return static_cast<int>(800 + 250 * std::sin(x / 9.0) + 150 * std::cos(y / 7.0));
}

/// The western 20 columns of 65 are at zero.
int coast(int x, int y) {
    return std::max(0, x - 19) * (8 + y / 16);
}

std::string big_endian_levels(const Relief& height) {
    std::string bytes;
    for (int index = 0; index < pixels * pixels; ++index) {
        const auto level = static_cast<std::uint16_t>(height(index % pixels, index / pixels));
        bytes += {static_cast<char>(level / 256), static_cast<char>(level % 256)};
    }
    return bytes;
}

std::string deep_grey(const Relief& height) {
    return "P5 65 65 65535\n" + big_endian_levels(height);
}

/// Each pixel is a 24-bit number, with red the most significant.
std::string packed_colour(const Relief& number) {
    auto image = io::ColourImage::blank(pixels, pixels);
    for (int index = 0; index < pixels * pixels; ++index) {
        const int packed = number(index % pixels, index / pixels);
        std::ranges::copy(std::array{packed / 65'536, packed / 256 % 256, packed % 256, 255},
                          image.at(index % pixels, index / pixels));
    }
    return io::encode_png(image);
}

std::string terrarium(const Relief& height) {
    return packed_colour([&](int x, int y) { return (height(x, y) + 32'768) * 256; });
}

std::string mapbox(const Relief& height) {
    return packed_colour([&](int x, int y) { return (height(x, y) + 10'000) * 10; });
}

WorldSetup setup_from(const std::string& name, const std::string& bytes,
                      std::optional<io::HeightEncoding> encoding = {}) {
    const Scratch scratch;
    return load_setup(assets,
                      {.rules = "classic", .heightmap = scratch.write(name, bytes), .heightmap_encoding = encoding});
}

/// The farthest that the land is from the shape of these heights, as a share of their range.
double misfit(const WorldSetup& setup, const Relief& height) {
    std::vector<int> wanted(std::size_t{pixels} * pixels);
    for (int index = 0; index < pixels * pixels; ++index) {
        wanted[index] = height(index % pixels, index / pixels);
    }
    const auto [low, high] = std::ranges::minmax(wanted);
    double worst = 0;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        worst = std::max(worst, std::abs(setup.heightmap->levels.at(index) / 65'535.0 -
                                         (wanted[index] - low) / static_cast<double>(high - low)));
    }
    return worst;
}

TEST(Elevation, HasItsTrueShapeInEveryEncoding) {
    const auto lowland = [](int x, int y) { return hills(x, y) / 8; };
    for (const Relief& land : {Relief(hills), Relief(lowland)}) {
        for (const auto& [name, bytes] : std::map<std::string, std::string>{{"a.pgm", deep_grey(land)},
                                                                            {"N48E010.HGT", big_endian_levels(land)},
                                                                            {"terrarium.png", terrarium(land)},
                                                                            {"mapbox.png", mapbox(land)}}) {
            const WorldSetup setup = setup_from(name, bytes);
            EXPECT_LT(misfit(setup, land), 1e-4) << name;
            EXPECT_FALSE(setup.heightmap->shore) << name;
        }
    }
}

TEST(Elevation, OfATintedPictureIsItsBrightnessUnlessAnEncodingIsNamed) {
    const auto grey = [](int x, int y) { return 90 + (hills(x, y) - 400) / 12; };
    EXPECT_LT(
        misfit(setup_from("a.png", packed_colour([&](int x, int y) { return grey(x, y) * 0x010101 + 0x2000; })), grey),
        1e-4);
    EXPECT_GT(misfit(setup_from("a.png", terrarium(hills), io::HeightEncoding::brightness), hills), 0.5);
    EXPECT_THAT(complaint([] { setup_from("a.pgm", deep_grey(hills), io::HeightEncoding::mapbox); }),
                HasSubstr("only as brightness"));
}

TEST(Elevation, HasItsVoidsFilledFromTheirEdges) {
    const auto holed = [](int marker) {
        return [marker](int x, int y) { return x >= 30 && x < 34 && y >= 40 && y < 43 ? marker : hills(x, y); };
    };
    for (const int marker : {-32'768, -32'767, -9999, -1, 0, 32'767}) {
        EXPECT_LT(misfit(setup_from("a.pgm", deep_grey(holed(marker))), hills), 0.02) << marker;
    }
    EXPECT_LT(misfit(setup_from("a.hgt", big_endian_levels(holed(-32'768))), hills), 0.02);
    EXPECT_LT(misfit(setup_from("a.png", terrarium(holed(-32'768))), hills), 0.02);
    EXPECT_LT(misfit(setup_from("a.png", mapbox(holed(-10'000))), hills), 0.02);
}

TEST(Elevation, StretchedOverAllItsLevelsHasNoVoids) {
    const auto ramp = [](int x, int y) { return std::min(65'535, (x + y) * 512); };
    EXPECT_LT(misfit(setup_from("a.pgm", deep_grey(ramp)), ramp), 1e-4);
}

TEST(Elevation, AtOrBelowZeroIsSeaAndKeepsItThroughASave) {
    const auto sounded = [](int x, int y) { return x < 19 ? 150 * (x - 19) : coast(x, y); };
    for (const auto& [name, bytes] : std::map<std::string, std::string>{{"a.pgm", deep_grey(coast)},
                                                                        {"signed.pgm", deep_grey(sounded)},
                                                                        {"a.hgt", big_endian_levels(sounded)},
                                                                        {"t.png", terrarium(sounded)},
                                                                        {"m.png", mapbox(coast)}}) {
        const game::Game game(setup_from(name, bytes));
        const Terrain& terrain = game.view().terrain;
        EXPECT_TRUE(terrain.is_wet({590, 100})) << name;
        EXPECT_FALSE(terrain.is_wet({660, 100})) << name;
        const io::Json report = game::make_report(game.world(), {}, false).json()["terrain"];
        EXPECT_NEAR(report["water_share"], 20.0 / 65, 0.015) << name;
        EXPECT_EQ(report["highest_m"], 150) << name;
        EXPECT_EQ(report["heights_m"][15][0], 0);
        EXPECT_GT(report["heights_m"][15][15], report["heights_m"][0][15]) << "the south is higher";
        const game::Game loaded(game::save_from(game::save_document(game.save())));
        EXPECT_EQ(loaded.view().terrain.heights, terrain.heights);
        EXPECT_EQ(loaded.view().terrain.water_level, terrain.water_level);
    }
}

TEST(Elevation, MayBe4097PixelsASideAndNoMore) {
    std::string slope;
    for (int x = 0; x < 4097; ++x) {
        slope += static_cast<char>(1 + x / 17);
    }
    std::string bytes = "P5 4097 4097 255\n";
    for (int y = 0; y < 4097; ++y) {
        bytes += slope;
    }
    EXPECT_NEAR(setup_from("a.pgm", bytes).heightmap->at(0.25, 0.5), 0.25, 0.01);
    EXPECT_THAT(complaint([] { setup_from("a.pgm", "P5 4098 4098 255\n"); }), HasSubstr("past the limit"));
}

TEST(Elevation, ThatIsCutShortOrEmptyIsRefusedByName) {
    EXPECT_THAT(complaint([] { setup_from("a.pgm", deep_grey(hills).substr(0, 5000)); }), HasSubstr("a.pgm: damaged"));
    EXPECT_THAT(complaint([] { setup_from("a.hgt", big_endian_levels(hills).substr(0, 5001)); }),
                HasSubstr("not an SRTM tile"));
    EXPECT_THAT(complaint([] { setup_from("a.hgt", big_endian_levels([](int, int) { return -32'768; })); }),
                HasSubstr("no data"));
}

} // namespace

} // namespace wildcatter::test
