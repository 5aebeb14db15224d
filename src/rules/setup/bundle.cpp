#include "wildcatter/rules/setup/bundle.hpp"

#include "wildcatter/io/image.hpp"
#include "wildcatter/io/toml.hpp"

namespace wildcatter {

namespace {

struct Bundle {
    std::string scenario;
    std::optional<HeightmapFile> heightmap;
    WILDCATTER_FIELDS(scenario, heightmap)

    void check() const { require_within(scenario, 0, io::max_toml_bytes); }
};

const io::Format& bundle_format() {
    static const io::Format format{"wildcatter-scenario", {}};
    return format;
}

Bundle read_bundle(const io::Path& file) {
    const std::string bytes = io::read_file(file, io::max_archive_bytes);
    return io::naming(file.string(), [&] {
        io::Document document = io::unpack(bytes);
        bundle_format().bring_up_to_date(document);
        return io::decoded<Bundle>(document.reader());
    });
}

} // namespace

std::string read_scenario_text(const io::Path& file) {
    return is_bundle(file) ? read_bundle(file).scenario : io::read_file(file, io::max_toml_bytes);
}

HeightmapFile read_heightmap_file(const io::Path& file) {
    if (!is_bundle(file)) {
        return {file.string(), {io::read_file(file, io::max_image_bytes)}};
    }
    std::optional<HeightmapFile> heightmap = read_bundle(file).heightmap;
    if (!heightmap) {
        throw io::InputError(file.string() + ": holds no heightmap");
    }
    return std::move(*heightmap);
}

void write_bundle(const io::Path& file, std::string text, std::optional<HeightmapFile> heightmap) {
    if (heightmap) {
        heightmap->name = io::Path(heightmap->name).filename().string();
    }
    io::Document document = bundle_format().stamp();
    io::encode(document.writer(), Bundle{std::move(text), std::move(heightmap)});
    io::write_file(file, io::pack(document));
}

} // namespace wildcatter
