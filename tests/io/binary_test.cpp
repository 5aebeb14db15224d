#include "support/files.hpp"
#include "wildcatter/io/archive.hpp"
#include "wildcatter/io/image.hpp"

#include <nlohmann/json.hpp>
#include <zstd.h>

namespace wildcatter::test {

namespace {

TEST(Archive, NoticesEveryFlippedByteAndEveryCut) {
    const std::string text = R"({"wells":[1,2,3],"name":"a fairly ordinary company"})";
    const std::string whole = io::pack(io::Document::parse(text));
    EXPECT_EQ(io::unpack(whole).text(), text);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(~damaged[at]);
        EXPECT_NE(complaint([&] { io::unpack(damaged); }), "(accepted)") << at;
        EXPECT_THAT(complaint([&] { io::unpack(whole.substr(0, at)); }), HasSubstr("damaged")) << at;
    }
}

TEST(Archive, RefusesWhatUnpacksPastTheLimitWhetherOrNotItSaysSo) {
    const std::string spaces(io::max_unpacked_bytes + 1, ' ');
    for (const int declares_size : {0, 1}) {
        const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_contentSizeFlag, declares_size);
        std::string bomb(io::mebibyte, '\0');
        bomb.resize(ZSTD_compress2(context.get(), bomb.data(), bomb.size(), spaces.data(), spaces.size()));
        EXPECT_THAT(complaint([&] { io::unpack(bomb); }), HasSubstr("limit of 64 MiB"));
    }
}

TEST(Migrations, RunInOrderFromTheFilesOwnVersion) {
    const io::Format format{"thing",
                            {[](io::Document& old) { old.json()["n"] = old.json().at("n").get<int>() + 1; },
                             [](io::Document& old) { old.json()["n"] = old.json().at("n").get<int>() * 10; }}};
    const auto opened = [&](const std::string& version, const std::string& rest = R"("n":4)") {
        io::Document document = io::Document::parse(R"({"format":"thing","version":)" + version + "," + rest + "}");
        format.bring_up_to_date(document);
        return document.text();
    };
    EXPECT_EQ(opened("1"), R"({"n":50})");
    EXPECT_EQ(opened("2"), R"({"n":40})");
    EXPECT_EQ(opened("3"), R"({"n":4})");
    EXPECT_THAT(complaint([&] { opened("9"); }), AllOf(HasSubstr("version 9"), HasSubstr("version 3")));
    EXPECT_THAT(complaint([&] { opened("1", R"("m":4)"); }), HasSubstr("not what format version 1 holds"));
}

TEST(Files, AreRefusedPastTheirLimitAndNamedWhenMissing) {
    const Scratch scratch;
    EXPECT_THAT(complaint([&] { io::read_file(scratch.write("big", std::string(2049, 'x')), 2048); }),
                HasSubstr("limit of 2 KiB"));
    EXPECT_THAT(complaint([&] { io::read_file(scratch / "absent", 10); }), HasSubstr("absent"));
    EXPECT_THAT(complaint([&] { io::read_file(scratch.path(), 10); }), HasSubstr("cannot be read"));
}

TEST(Images, AreRefusedByTheirHeaderWhenHuge) {
    std::string png = io::encode_png(io::ColourImage::blank(2, 2));
    EXPECT_EQ(io::decode_grey_png(png).width, 2);
    EXPECT_THAT(complaint([&] { io::decode_grey_png(png.substr(0, 40)); }), HasSubstr("damaged"));
    png[17] = 1;
    EXPECT_THAT(complaint([&] { io::decode_grey_png(png); }), HasSubstr("65538x2 pixels is past the limit"));
    EXPECT_THAT(complaint([] { io::decode_grey_png("GIF89a, and then some more bytes"); }), HasSubstr("not a PNG"));
}

} // namespace

} // namespace wildcatter::test
