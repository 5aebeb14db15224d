#include "wildcatter/game/save_folder.hpp"

#include "io/platform/platform.hpp"
#include "wildcatter/io/errors.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::game {
namespace {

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

using io::platform::written_at;

constexpr std::string_view folder_prefix = "game-";
constexpr std::string_view autosave_prefix = "Autosave ";
constexpr const char* quicksave_name = "Quicksave";

io::Path folder_of(const io::Path& root, GameId game) {
    return root / (std::string(folder_prefix) + game.spelling());
}

std::optional<GameId> game_of(const io::Path& folder) {
    const std::string name = folder.filename().string();
    return name.starts_with(folder_prefix) ? GameId::parse(std::string_view(name).substr(folder_prefix.size()))
                                           : std::nullopt;
}

std::vector<io::Path> game_folders(const io::Path& root) {
    std::vector<io::Path> folders = io::list_files(root, "");
    std::erase_if(folders, [](const io::Path& folder) { return !game_of(folder); });
    return folders;
}

Listing unread(const io::Path& path) {
    const std::optional<GameId> game = game_of(path.parent_path());
    return {.path = path,
            .name = name_from(path.stem().string()),
            .written = written_at(path),
            .game = game.value_or(GameId{}),
            .is_automatic = game.has_value()};
}

std::vector<Listing> newest_first(std::span<const io::Path> folders, std::string_view extension,
                                  std::string_view prefix = "") {
    std::vector<Listing> listings;
    for (const io::Path& folder : folders) {
        std::ranges::transform(io::list_files(folder, extension), std::back_inserter(listings), unread);
    }
    std::erase_if(listings, [&](const Listing& listing) { return !listing.name.starts_with(prefix); });
    std::ranges::stable_sort(listings, std::greater{}, &Listing::written);
    return listings;
}

std::vector<Listing> everything_in(const io::Path& root, std::string_view extension) {
    std::vector<io::Path> folders = game_folders(root);
    folders.push_back(root);
    return newest_first(folders, extension);
}

bool is_whole(const Listing& listing) {
    try {
        io::unpack(io::read_file(listing.path, io::max_archive_bytes));
        return true;
    } catch (const io::InputError&) {
        return false;
    }
}

/// Removes all but the newest `most`, and never the newest that is whole.
void keep_newest(std::span<const Listing> listings, std::size_t most) {
    if (listings.size() <= most) {
        return;
    }
    const auto whole = std::ranges::find_if(listings, is_whole);
    for (auto listing = listings.begin() + static_cast<std::ptrdiff_t>(most); listing != listings.end(); ++listing) {
        if (std::error_code left_in_place; listing > whole) {
            std::filesystem::remove(listing->path, left_in_place);
        }
    }
}

/// Leaves each game that is not among the recent ones with its newest file of a kind.
void thin_old_games(const io::Path& root, std::string_view extension, std::string_view prefix) {
    std::vector<std::vector<Listing>> games;
    for (const io::Path& folder : game_folders(root)) {
        games.push_back(newest_first({&folder, 1}, extension, prefix));
    }
    std::erase_if(games, [](const std::vector<Listing>& files) { return files.empty(); });
    std::ranges::stable_sort(games, std::greater{},
                             [](const std::vector<Listing>& files) { return files.front().written; });
    for (std::size_t game = SaveFolder::recent_games; game < games.size(); ++game) {
        keep_newest(games[game], 1);
    }
}

/// The one that is empty, or else the oldest.
io::Path next_autosave_in(const io::Path& folder, const io::Path& spared) {
    std::vector<io::Path> slots;
    for (int slot = 1; slot <= SaveFolder::autosaves; ++slot) {
        slots.push_back(folder / fmt::format("{}{}{}", autosave_prefix, slot, save_extension));
    }
    std::erase_if(slots, [&](const io::Path& slot) {
        std::error_code missing;
        return std::filesystem::equivalent(slot, spared, missing);
    });
    return std::ranges::min(slots, {}, written_at);
}

Save last_moment_of(io::Document document) {
    Replay replay = replay_from(std::move(document));
    return {std::move(replay.setup), std::move(replay.keyframes.back().state)};
}

std::vector<Listing> read_each(std::vector<Listing> listings, Save (*read)(io::Document),
                               std::span<const Listing> known = {}) {
    for (Listing& listing : listings) {
        if (const auto before = std::ranges::find(known, listing.path, &Listing::path);
            before != known.end() && before->written == listing.written) {
            listing = *before;
            continue;
        }
        try {
            const Save save = read(io::unpack(io::read_file(listing.path, io::max_archive_bytes)));
            const CompanyId seat = std::min(save.viewpoint.value_or(Viewpoint{}).seat, save.setup.more_players);
            listing.summary = Summary::of(save.state.companies[seat], save.state.tick, save.state.outcome_of(seat));
            listing.thumbnail = save.thumbnail.value_or(Blob{}).bytes;
            listing.game = listing.game != GameId{} ? listing.game : save.game.value_or(Hash{}.add(save.setup));
            listing.world = describe_world(save.setup);
            listing.rules = save.setup.briefing.title.empty() ? save.setup.rules.name : "";
            listing.seed = save.setup.seed;
        } catch (const io::InputError& error) {
            listing.fault = error.what();
        }
    }
    return listings;
}

} // namespace

io::Path SaveFolder::path_of(const std::string& name) const {
    return saves_ / io::file_stem(name).append(save_extension);
}

std::string SaveFolder::next_autosave() const {
    return next_autosave_in(saves_, {}).stem().string();
}

io::Path SaveFolder::quicksave_path(GameId game) const {
    return folder_of(saves_, game) / std::string(quicksave_name).append(save_extension);
}

std::optional<io::Path> SaveFolder::find_quicksave(std::optional<GameId> game) const {
    // The first release kept one for all games, among the named saves.
    const auto is_its_own = [&](const Listing& listing) {
        return (listing.game != GameId{} ? listing.game : read_each({listing}, save_from).front().game) == game;
    };
    for (const Listing& listing : everything_in(saves_, save_extension)) {
        if (listing.name == quicksave_name && (!game || is_its_own(listing))) {
            return listing.path;
        }
    }
    return std::nullopt;
}

void SaveFolder::store(const std::string& name, const Save& save) const {
    io::make_folder(saves_);
    write_save(path_of(name), save);
}

void SaveFolder::store(const std::string& name, const Replay& replay) const {
    io::make_folder(replays_);
    write_replay(replays_ / io::file_stem(name).append(replay_extension), replay);
    // Only the game's own recordings, which are named by date, are ever removed.
    keep_newest(newest_first({&replays_, 1}, replay_extension, recording_prefix), kept_replays);
}

void SaveFolder::store_quicksave(GameId game, const Save& save) const {
    io::make_folder(folder_of(saves_, game));
    write_save(quicksave_path(game), save);
}

void SaveFolder::store_autosave(GameId game, const Save& save, const io::Path& spared) const {
    io::make_folder(folder_of(saves_, game));
    write_save(next_autosave_in(folder_of(saves_, game), spared), save);
    thin_old_games(saves_, save_extension, autosave_prefix);
}

void SaveFolder::store_recording(GameId game, const std::string& name, const Replay& replay) const {
    const io::Path folder = folder_of(replays_, game);
    io::make_folder(folder);
    write_replay(folder / io::file_stem(name).append(replay_extension), replay);
    keep_newest(newest_first({&folder, 1}, replay_extension, recording_prefix), recordings);
    thin_old_games(replays_, replay_extension, recording_prefix);
}

void SaveFolder::erase(const io::Path& file) const {
    std::error_code failure;
    std::filesystem::remove(file, failure);
    if (failure) {
        throw io::WriteError(fmt::format("{}: {}", file.string(), failure.message()));
    }
    if (const io::Path folder = file.parent_path(); folder != saves_ && folder != replays_) {
        // This fails, as it should, while there is anything else in it.
        std::filesystem::remove(folder, failure);
    }
}

std::vector<Listing> SaveFolder::saves(std::span<const Listing> known) const {
    return read_each(everything_in(saves_, save_extension), save_from, known);
}

std::vector<Listing> SaveFolder::replays(std::span<const Listing> known) const {
    return read_each(everything_in(replays_, replay_extension), last_moment_of, known);
}

std::optional<Listing> SaveFolder::find_save(const std::string& name) const {
    std::error_code missing;
    return std::filesystem::exists(path_of(name), missing)
               ? std::optional(read_each({unread(path_of(name))}, save_from).front())
               : std::nullopt;
}

} // namespace wildcatter::game
