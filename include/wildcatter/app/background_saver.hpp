#pragma once

#include "wildcatter/app/user_files.hpp"
#include "wildcatter/app/worker.hpp"
#include "wildcatter/career/career.hpp"
#include "wildcatter/game/game.hpp"
#include "wildcatter/game/save_folder.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/ui/menus/menus.hpp"

namespace wildcatter::app {

/// Real seconds between the autosaves of a game that others may come to need.
inline constexpr Seconds shared_autosave_period = 30;

/// Keeps the player's saves, replays, scores and settings on disk, in the background, and says how that went.
class BackgroundSaver {
public:
    using Tell = std::function<void(const std::string&, present::Tone)>;

    /// It keeps the lists in `facts` up to date. `tell` is called on the main thread.
    BackgroundSaver(UserFolders folders, ui::MenuFacts& facts, Tell tell);

    const game::SaveFolder& save_folder() const { return folder_; }
    [[deprecated]] const game::SaveFolder& shelf() const { return folder_; }
    Worker& worker() { return worker_; }

    /// The high scores and the progress.
    void read_records();
    void save_progress();
    void read_listings(bool replays);
    void read_careers();

    /// Where a game is to be saved, and what goes with it.
    struct Request {
        enum class Slot : std::uint8_t { autosave, quicksave, named };
        Slot slot = Slot::autosave;
        std::string name;
        io::ColourImage thumbnail;
        std::optional<Viewpoint> viewpoint;
        /// An autosave that must not make way: the one that the game was loaded from.
        io::Path spared;
        /// The name for the game's replay, which is written with it, as is its score.
        std::string recording;
        /// Called on the main thread once it is over, with why it failed if it did.
        std::function<void(const std::optional<std::string>&)> then;
    };

    void save(const game::Game& game, Request request);
    /// Without a name, the game's oldest autosave makes way and only a failure is announced.

    void save(const game::Game& game, std::optional<std::string> name, io::ColourImage thumbnail,
              std::string recording);
    /// Takes only `then` from the request, and says nothing of an autosave that goes well.
    void save(career::Career career, const io::Path& file, const Request& request);
    void record(const game::Game& game, std::string recording);
    void save_picture(io::ColourImage picture);
    void erase(const io::Path& path);
    void save(const present::Settings& settings);

private:
    /// Runs `job` in the background. Afterwards tells the player `done`, if it is not empty, or else `what` and why.
    void write(std::string what, std::function<void()> job, std::string done = "",
               std::function<void(const std::optional<std::string>&)> then = {});
    void enter_score(const game::Game& game, CompanyId seat);

    UserFolders folders_;
    game::SaveFolder folder_;
    ui::MenuFacts& facts_;
    Tell tell_;
    /// Last, so that its jobs end before what they use is gone.
    Worker worker_;
};

/// The local date and time, in one of `strftime`'s formats.
std::string local_time(std::string_view format);

using Keeper [[deprecated]] = BackgroundSaver;

} // namespace wildcatter::app
