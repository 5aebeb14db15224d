#include "wildcatter/game/shelf.hpp"

#include "wildcatter/io/errors.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wildcatter::game {
namespace {

/// Percent-encodes what a file system might read as something other than a name.
std::string file_stem(const std::string& name) {
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_special = byte < 0x20 ||
                                std::string_view("%/\\:*?\"<>|").find(letter) != std::string_view::npos ||
                                (letter == '.' && stem.empty());
        stem += is_special ? fmt::format("%{:02X}", byte) : std::string(1, letter);
    }
    return stem;
}

std::string name_from(const std::string& stem) {
    std::string name;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        const std::optional<Blob> escaped =
            stem[i] == '%' && i + 2 < stem.size() ? Blob::parse(stem.substr(i + 1, 2)) : std::nullopt;
        name += escaped ? escaped->bytes.front() : stem[i];
        i += escaped ? 2 : 0;
    }
    return name;
}

/// The earliest time there is, for a file that is missing.
std::filesystem::file_time_type written_at(const io::Path& path) {
    std::error_code missing;
    return std::filesystem::last_write_time(path, missing);
}

std::vector<Listing> newest_first(const io::Path& folder, std::string_view extension) {
    std::vector<Listing> listings;
    for (const io::Path& path : io::list_files(folder, extension)) {
        listings.push_back({path, name_from(path.stem().string()), written_at(path)});
    }
    std::ranges::stable_sort(listings, std::greater{}, &Listing::written);
    return listings;
}

template <class Read>
std::vector<Listing> read_each(std::vector<Listing> listings, const Read& read) {
    for (Listing& listing : listings) {
        try {
            const Save save = read(io::unpack(io::read_file(listing.path, io::max_archive_bytes)));
            listing.summary = Summary::of(save.state.companies.front(), save.state.tick, save.state.outcome);
            listing.thumbnail = save.thumbnail.value_or(Blob{}).bytes;
        } catch (const io::InputError& error) {
            listing.fault = error.what();
        }
    }
    return listings;
}

} // namespace

io::Path Shelf::path_of(const std::string& name) const {
    return saves_ / file_stem(name).append(save_extension);
}

std::string Shelf::next_autosave() const {
    std::vector<std::string> names;
    for (int slot = 1; slot <= autosaves; ++slot) {
        names.push_back(fmt::format("Autosave {}", slot));
    }
    return std::ranges::min(names, {}, [&](const std::string& name) { return written_at(path_of(name)); });
}

void Shelf::store(const std::string& name, const Save& save) const {
    io::make_folder(saves_);
    write_save(path_of(name), save);
}

void Shelf::store(const std::string& name, const Replay& replay) const {
    io::make_folder(replays_);
    write_replay(replays_ / file_stem(name).append(replay_extension), replay);
    // Only the game's own recordings, which are named by date, are ever removed.
    std::vector<Listing> recorded = newest_first(replays_, replay_extension);
    std::erase_if(recorded, [](const Listing& listing) { return !listing.name.starts_with(recording_prefix); });
    for (std::size_t i = kept_replays; i < recorded.size(); ++i) {
        std::error_code left_in_place;
        std::filesystem::remove(recorded[i].path, left_in_place);
    }
}

std::vector<Listing> Shelf::saves() const {
    return read_each(newest_first(saves_, save_extension), save_from);
}

std::vector<Listing> Shelf::replays() const {
    return read_each(newest_first(replays_, replay_extension), [](io::Document document) {
        Replay replay = replay_from(std::move(document));
        return Save{.state = std::move(replay.keyframes.back().state)};
    });
}

} // namespace wildcatter::game
