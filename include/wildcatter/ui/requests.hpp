#pragma once

#include "wildcatter/present/controls/settings.hpp"
#include "wildcatter/rules/career/steps.hpp"
#include "wildcatter/rules/setup/scenario.hpp"
#include "wildcatter/rules/setup/setup.hpp"
#include "wildcatter/rules/together/table.hpp"

#include <variant>

namespace wildcatter::ui {

/// What the HUD and the menus ask of the program around them.
namespace request {

struct Start {
    Scenario scenario;
    /// Its story has not been on the screen.
    bool needs_briefing = false;
};
struct Load {
    io::Path path;
};
struct Watch {
    io::Path path;
};
struct Store {
    std::string name;
    /// The player has agreed to replace another game's save.
    bool replaces_another = false;
};
struct Erase {
    io::Path path;
};
struct Seek {
    Tick tick = 0;
};
struct NewCareer {
    std::string name;
    Skill difficulty = Skill::normal;
};

struct OpenCareer {
    io::Path path;
};

struct Step {
    CareerStep step;
};

/// A new match, or a saved one.
struct Host {
    std::optional<io::Path> save;
};

struct Join {
    std::string address;
};

struct Ask {
    together::Wish wish;
};

struct Edit {
    enum class Act : std::uint8_t {
        /// The first screen, or any work that was never saved.
        enter,
        /// On the land that the first screen shows.
        begin_new,
        open,
        save,
        share,
        undo,
        redo,
        play,
        check,
        stop_checking,
        /// From playing the level.
        come_back,
        /// These two answer the question about unsaved work.
        save_and_leave,
        leave_unsaved
    };

    Act act = Act::enter;
    io::Path file;
};

enum class Simple : std::uint8_t {
    menu,
    help,
    restart,
    play_from_here,
    watch_this_game,
    new_game,
    scores,
    campaign,
    briefing,
    dismiss_tip,
    decline_tutorial,
    retire,
    title,
    quit,
    quicksave,
    /// After a save has failed on the way out of a game.
    retry_leaving,
    leave_unsaved,
    save_picture,
    daily,
    /// To a career's last visit to town.
    go_back,
    begin_match,
    /// After the host of a match has gone.
    host_the_rest,
    find_games
};

} // namespace request

using Request = std::variant<request::Start, request::Load, request::Watch, request::Store, request::Erase,
                             request::Seek, request::Simple, request::NewCareer, request::OpenCareer, request::Step,
                             request::Host, request::Join, request::Ask, request::Edit>;
using Requests = std::vector<Request>;

/// What the player's keyboard has printed on each action's key.
struct KeyLabels {
    std::array<std::string, present::action_count> labels;

    const std::string& operator[](present::Action action) const { return labels.at(static_cast<std::size_t>(action)); }
};

} // namespace wildcatter::ui
