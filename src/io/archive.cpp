#include "wildcatter/io/archive.hpp"

#include "wildcatter/io/errors.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zstd.h>

#include <array>
#include <charconv>
#include <memory>

namespace wildcatter::io {
Document Format::stamp() const {
    Document document;
    document.writer().member("format").set(name);
    document.writer().member("version").set(version());
    return document;
}

void Format::bring_up_to_date(Document& document) const {
    const Reader root = document.reader();
    const std::string found = root.member("format").text();
    if (found != name) {
        throw InputError(fmt::format("holds a {:.40}, not a {}", found, name));
    }
    const std::int64_t written = root.member("version").integer(1, INT32_MAX);
    if (written > version()) {
        throw InputError(fmt::format(
            "written by a newer Wildcatter in format version {}; this one reads up to version {}", written, version()));
    }
    try {
        for (const Migration& migrate : std::span(migrations).subspan(written - 1)) {
            migrate(document);
        }
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("not what format version {} holds: {}", written, error.what()));
    }
    document.json().erase("format");
    document.json().erase("version");
}

std::string pack(const Document& document) {
    const std::string text = document.text();
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size());
    if (ZSTD_isError(size) != 0 || size > max_archive_bytes || text.size() > max_unpacked_bytes) {
        throw WriteError("the game is too large to store");
    }
    bytes.resize(size);
    // A value takes two characters or more, so only a long text can hold too many.
    if (text.size() > 2 * max_values) {
        try {
            unpack(bytes);
        } catch (const InputError& error) {
            throw WriteError(fmt::format("the game is too large to store: {}", error.what()));
        }
    }
    return bytes;
}

Document unpack(std::string_view bytes) {
    const auto too_large = [] {
        return InputError(fmt::format("unpacks to more than the limit of {} MiB", max_unpacked_bytes / mebibyte));
    };
    const auto declared = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (declared == ZSTD_CONTENTSIZE_ERROR) {
        throw InputError("damaged, or not a Wildcatter file");
    }
    if (declared != ZSTD_CONTENTSIZE_UNKNOWN && declared > max_unpacked_bytes) {
        throw too_large();
    }
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    std::string text;
    std::string block(ZSTD_DStreamOutSize(), '\0');
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    for (std::size_t more = 1; more != 0;) {
        ZSTD_outBuffer out{block.data(), block.size(), 0};
        more = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(more) != 0) {
            throw InputError(fmt::format("damaged: {}", ZSTD_getErrorName(more)));
        }
        if (more != 0 && in.pos == in.size && out.pos < out.size) {
            throw InputError("damaged: cut short");
        }
        if (text.size() + out.pos > max_unpacked_bytes) {
            throw too_large();
        }
        text.append(block, 0, out.pos);
    }
    if (in.pos != in.size) {
        throw InputError("damaged: other data follows the end");
    }
    return Document::parse(text);
}

std::optional<Blob> Blob::parse(std::string_view text) {
    Blob blob;
    for (; text.size() >= 2; text.remove_prefix(2)) {
        unsigned char byte = 0;
        const std::array digits{text[0], text[1]};
        if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr != digits.end()) {
            return std::nullopt;
        }
        blob.bytes.push_back(static_cast<char>(byte));
    }
    return text.empty() ? std::optional(blob) : std::nullopt;
}

std::string Blob::spelling() const {
    std::string text;
    for (const char byte : bytes) {
        text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return text;
}

} // namespace wildcatter::io
