#include "wildcatter/io/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace wildcatter::io {

namespace {

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) {
        value = (value << 8U) | static_cast<unsigned char>(byte);
    }
    return value;
}

/// Reads the size from the header, which the format puts first, so that a huge image is never unpacked.
void check_png_header(std::string_view bytes) {
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG\r\n\x1A\n") || bytes.substr(12, 4) != "IHDR") {
        throw InputError("not a PNG image");
    }
    const std::size_t width = big_endian(bytes.substr(16, 4));
    const std::size_t height = big_endian(bytes.substr(20, 4));
    if (width > max_image_side || height > max_image_side || width * height > max_image_pixels) {
        throw InputError(fmt::format("{}x{} pixels is past the limit of {} a side and {} in all", width, height,
                                     max_image_side, max_image_pixels));
    }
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

} // namespace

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
