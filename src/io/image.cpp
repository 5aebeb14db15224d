#include "wildcatter/io/image.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

namespace wildcatter::io {

namespace {

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) {
        value = (value << 8U) | static_cast<unsigned char>(byte);
    }
    return value;
}

void check_size(std::size_t width, std::size_t height) {
    if (width > max_image_side || height > max_image_side || width * height > max_image_pixels) {
        throw InputError(fmt::format("{}x{} pixels is past the limit of {} a side and {} in all", width, height,
                                     max_image_side, max_image_pixels));
    }
}

/// Reads the size from the header, which the format puts first, so that a huge image is never unpacked.
void check_png_header(std::string_view bytes) {
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG\r\n\x1A\n") || bytes.substr(12, 4) != "IHDR") {
        throw InputError("not a PNG image");
    }
    check_size(big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4)));
}

template <class Sample, int Channels, class Load>
Image<Sample, Channels> decode_png(std::string_view bytes, Load load) {
    check_png_header(bytes);
    Image<Sample, Channels> image;
    const std::unique_ptr<Sample, void (*)(void*)> samples(load(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                                                static_cast<int>(bytes.size()), &image.width,
                                                                &image.height, nullptr, Channels),
                                                           stbi_image_free);
    if (!samples) {
        throw InputError("damaged PNG image");
    }
    image.samples.assign(samples.get(),
                         samples.get() + static_cast<std::size_t>(image.width) * image.height * Channels);
    return image;
}

template <class Sample>
using Decoded = std::unique_ptr<Sample, void (*)(void*)>;

/// stb_image pads most formats with zeros when they are cut short, and zero is sea. This notices it asking for more.
struct WatchedBytes {
    std::string_view left;
    bool ran_out = false;

    static int read(void* self, char* data, int size) {
        auto& bytes = *static_cast<WatchedBytes*>(self);
        const std::size_t given = bytes.left.copy(data, size);
        // It fills a buffer of this size whether or not it needs all of it.
        constexpr int read_ahead = 128;
        bytes.ran_out = bytes.ran_out || (size == read_ahead ? given == 0 : std::cmp_less(given, size));
        bytes.left.remove_prefix(given);
        return static_cast<int>(given);
    }

    static void skip(void* self, int size) {
        std::string_view& left = static_cast<WatchedBytes*>(self)->left;
        left.remove_prefix(std::min<std::size_t>(left.size(), size));
    }

    static int is_at_end(void* self) { return static_cast<int>(static_cast<WatchedBytes*>(self)->left.empty()); }
};

template <class Sample, class Load>
Decoded<Sample> load_whole(std::string_view bytes, Raster& raster, Load load) {
    const stbi_io_callbacks callbacks{WatchedBytes::read, WatchedBytes::skip, WatchedBytes::is_at_end};
    WatchedBytes source{bytes};
    Decoded<Sample> samples(load(&callbacks, &source, &raster.width, &raster.height, &raster.channels, 0),
                            stbi_image_free);
    if (!samples || source.ran_out || raster.pixels() == 0) {
        throw InputError("damaged image");
    }
    return samples;
}

/// The format is big-endian, but stb_image may hand its bytes back as they lie.
bool swaps_deep_pnm() {
    constexpr std::string_view one("P5 1 1 65535\n\0\1", 15);
    Raster raster;
    return *load_whole<std::uint16_t>(one, raster, stbi_load_16_from_callbacks) != 1;
}

} // namespace

Raster decode_raster(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Raster raster;
    if (bytes.starts_with("\x89PNG")) {
        check_png_header(bytes);
    } else if (stbi_info_from_memory(data, size, &raster.width, &raster.height, nullptr) != 0) {
        // A BMP that is stored from the top down gives a negative height.
        check_size(std::abs(std::int64_t{raster.width}), std::abs(std::int64_t{raster.height}));
    } else {
        throw InputError("not a PNG, JPEG, BMP, TGA, GIF, PSD, PIC, PGM, PPM or HDR image");
    }
    const auto count = [&] { return raster.pixels() * raster.channels; };
    if (stbi_is_hdr_from_memory(data, size) != 0) {
        const Decoded<float> samples = load_whole<float>(bytes, raster, stbi_loadf_from_callbacks);
        const float highest = std::max(1e-9F, *std::max_element(samples.get(), samples.get() + count()));
        std::transform(samples.get(), samples.get() + count(), std::back_inserter(raster.samples),
                       [&](float level) { return static_cast<std::uint16_t>(level / highest * UINT16_MAX); });
        raster.is_deep = true;
    } else if (stbi_is_16_bit_from_memory(data, size) != 0) {
        const Decoded<std::uint16_t> samples = load_whole<std::uint16_t>(bytes, raster, stbi_load_16_from_callbacks);
        raster.samples.assign(samples.get(), samples.get() + count());
        raster.is_deep = true;
        if (bytes.starts_with('P') && swaps_deep_pnm()) {
            std::ranges::transform(raster.samples, raster.samples.begin(),
                                   [](std::uint16_t level) { return std::rotl(level, 8); });
        }
    } else {
        const Decoded<stbi_uc> samples = load_whole<stbi_uc>(bytes, raster, stbi_load_from_callbacks);
        raster.samples.assign(samples.get(), samples.get() + count());
    }
    return raster;
}

GreyImage decode_grey_png(std::string_view bytes) {
    return decode_png<std::uint16_t, 1>(bytes, stbi_load_16_from_memory);
}

ColourImage decode_colour_png(std::string_view bytes) {
    return decode_png<std::uint8_t, 4>(bytes, stbi_load_from_memory);
}

std::string encode_png(const ColourImage& image) {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.samples.data(), image.width * 4);
    return bytes;
}

} // namespace wildcatter::io
