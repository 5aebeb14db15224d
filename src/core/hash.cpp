#include "wildcatter/core/hash.hpp"

#include <fmt/format.h>

#include <charconv>
#include <span>

namespace wildcatter {

std::optional<Hash> Hash::parse(std::string_view text) {
    Hash hash;
    const char* end = text.data() + text.size();
    if (text.size() != 16 || std::from_chars(&text.front(), end, hash.bits, 16).ptr != end) {
        return std::nullopt;
    }
    return hash;
}

std::string Hash::spelling() const {
    return fmt::format("{:016x}", bits);
}

std::array<Hash, hashes_at_once> finish_hashes(const std::array<PendingHash, hashes_at_once>& pending) {
    std::array<Hash, hashes_at_once> hashes{};
    std::ranges::transform(pending, hashes.begin(), &PendingHash::start);
    std::size_t shared = pending.front().words.size();
    for (const PendingHash& one : pending) {
        shared = std::min(shared, one.words.size());
    }
    for (std::size_t word = 0; word < shared; ++word) {
        for (std::size_t lane = 0; lane < hashes_at_once; ++lane) {
            hashes[lane].add(pending[lane].words[word]);
        }
    }
    for (std::size_t lane = 0; lane < hashes_at_once; ++lane) {
        for (const std::uint64_t word : std::span(pending[lane].words).subspan(shared)) {
            hashes[lane].add(word);
        }
    }
    return hashes;
}

} // namespace wildcatter
