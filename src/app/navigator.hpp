#pragma once

#include "app/career/career_play.hpp"
#include "app/editor/editor_play.hpp"
#include "app/game_saving.hpp"
#include "app/together/together_play.hpp"

namespace wildcatter::app {

/// Goes from game to menu to game as the player asks, and keeps what the menus show up to date.
class Navigator {
public:
    Navigator(Shell& shell, GameSaving& saving) : shell_(shell), saving_(saving) {}

    /// With nothing to play, it opens the title menu.
    void begin(std::optional<Match::Source> source);
    /// As the command line asks.
    void begin(career::Career career);
    void read_records();
    void fulfil(const ui::Request& request);
    void update_menus();
    void update_progress(Seconds seconds);

    bool has_quit() const { return has_quit_; }
    const present::Tips& tips() const { return tips_; }
    CareerPlay& career() { return career_; }
    TogetherPlay& together() { return together_; }
    EditorPlay& editor() { return editor_; }
    Worker& previewer() { return previewer_; }

private:
    void fulfil(ui::request::Simple request);
    void play(Match::Source source, std::optional<CompanyId> seat = std::nullopt);
    /// The same level over again, which leaves the editor open if the level is its own.
    void play_again(Match::Source source);
    bool may_leave(const ui::Request& request) { return editor_.may_leave(request) && saving_.may_leave(request); }
    /// Without closing the career or the editor.
    void stage(Match::Source source, std::optional<CompanyId> seat = std::nullopt);
    void show(std::unique_ptr<Match> match);
    void dress(const Setup& setup);
    void start(const ui::request::Start& request);
    void start(const ui::request::NewCareer& request);
    void open(const ui::request::OpenCareer& request);
    void edit(const ui::request::Edit& request);
    void enter_daily();
    /// Tells the story of a game that has not begun, if it has one.
    void brief();
    void warn_of_limits() const;
    void show_title();
    void load(const ui::request::Load& request);
    void mind_absent_players();
    void update_preview();

    Shell& shell_;
    GameSaving& saving_;
    ui::Screen last_screen_ = ui::Screen::none;
    std::size_t last_tab_ = 0;
    present::Tips tips_;
    /// As it is on disk.
    Hash stored_progress_;
    bool has_quit_ = false;
    CareerPlay career_{shell_, saving_, [this](game::Game game) {
                           editor_.close();
                           stage(std::move(game));
                       }};
    EditorPlay editor_{shell_, [this](game::Game game) { stage(std::move(game)); }};
    TogetherPlay together_{shell_, saving_, [this](std::shared_ptr<game::Game> game, CompanyId seat) {
                               dress(game->world().stage->setup);
                               show(std::make_unique<Match>(shell_.look, std::move(game), seat));
                           }};
    Worker previewer_;
};

} // namespace wildcatter::app
