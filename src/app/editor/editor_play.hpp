#pragma once

#include "app/editor/preview.hpp"
#include "app/editor/unsaved_work.hpp"
#include "app/shell.hpp"

#include <atomic>

namespace wildcatter::app {

/// Runs the editor: keeps the world on screen in step with the draft, and saves, checks and tries it.
class EditorPlay {
public:
    /// `stage` puts a game on screen.
    EditorPlay(Shell& shell, std::function<void(game::Game)> stage) : shell_(shell), stage_(std::move(stage)) {}
    EditorPlay(const EditorPlay&) = delete;
    EditorPlay& operator=(const EditorPlay&) = delete;
    ~EditorPlay() { stop_checking(); }

    /// Returns any request that was waiting for its answer. Throws `io::InputError`.
    std::optional<ui::Request> fulfil(const ui::request::Edit& request);
    /// Once a frame.
    void update();
    /// If there is unsaved work the player is asked, and `request` waits for their answer.
    bool may_leave(const ui::Request& request);
    void close();

    bool is_busy() const { return previewer_.is_busy() || checker_.is_busy() || keeper_.is_busy(); }
    void finish_work();

private:
    struct Check {
        std::atomic<double> share = 0;
        std::atomic<bool> is_stopped = false;
    };

    io::Path assets() const { return shell_.launch.data / "assets"; }
    UserFolders folders() const { return shell_.launch.folders.value_or(UserFolders{}); }
    /// Opens the work that a crash has left, if it belongs in this file or none is named. Other work is saved as a
    /// level.
    bool recover(const io::Path& file);
    void open(const io::Path& file);
    /// `saved` is the draft as its file has it.
    void begin(const Draft& saved, const io::Path& file);
    void take(LevelPreview preview);
    void show_world();
    void note_changes();
    void catch_up();
    void keep_unsaved_work();
    std::string file_stem() const;
    /// Throws `io::InputError` if the draft has a mistake.
    Setup level() const;
    void work_on(ui::request::Edit::Act act);
    bool save();
    void share();
    void check();
    void stop_checking();

    Shell& shell_;
    std::function<void(game::Game)> stage_;
    /// The last that the draft gave.
    std::optional<sim::World> world_;
    Hash land_;
    Hash game_;
    Hash checked_game_;
    std::optional<Viewpoint> viewpoint_;
    bool shows_cut_ = false;
    /// Each is the draft's text: as it is in its file, as it was last previewed, and as it was last kept.
    std::string saved_;
    std::string previewed_;
    std::string kept_;
    /// Tells one opening of the editor from the next, for jobs that outlast it.
    int opening_ = 0;
    std::optional<ui::Request> leaving_;
    std::shared_ptr<Check> check_;
    Worker previewer_{Worker::Priority::normal};
    Worker checker_;
    Worker keeper_;
};

} // namespace wildcatter::app
