#pragma once

#include "wildcatter/app/background_saver.hpp"
#include "wildcatter/app/gamepad.hpp"
#include "wildcatter/app/gui.hpp"
#include "wildcatter/app/match.hpp"
#include "wildcatter/audio/speaker.hpp"
#include "wildcatter/career/career.hpp"
#include "wildcatter/render/renderer.hpp"
#include "wildcatter/rules/setup/draft.hpp"

#include <set>

namespace wildcatter::app {

/// How the program was asked to start.
struct Launch {
    /// Holds assets/, shaders/ and fonts/.
    io::Path data;
    /// Without these, it uses the default settings and touches none of the player's files.
    std::optional<UserFolders> folders;
    std::optional<glm::ivec2> size;
    /// For this run only.
    std::optional<present::Quality> quality;
    std::optional<double> hour;
    bool offscreen = false;
    /// Only draws: it reads the settings, but makes no sound and saves nothing.
    bool visiting = false;
    /// The game stays at the tick it was given.
    bool frozen = false;
    /// It opens no audio device.
    bool silent = false;
    /// The save that the game it is given came from, if any.
    io::Path loaded_from;
    /// The company to play in that game, in place of the one that its save names.
    std::optional<CompanyId> seat;
    /// For this run only. `pseudo` shows every sentence accented and longer, to find any that cannot be translated.
    std::optional<std::string> language;
    /// The address to host on, and to look for games from. On the loopback address nothing leaves this machine.
    std::string bind = "127.0.0.1";
};

struct Shell;

/// The game in its window: wires the input, the match, the HUD, the menus, the sound and the player's files together.
class Application {
public:
    /// With nothing to play, it opens the title menu. Throws `io::InputError` or `DisplayError`.
    Application(Launch launch, std::optional<Match::Source> source);
    /// `Launch::loaded_from` names its file, if it has one.
    Application(career::Career career, Launch launch);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application();

    /// Plays until the player quits.
    void run();

    /// Reads input, advances by this much real time and draws. It does not show the picture.
    void frame(Seconds seconds);
    /// Whether another frame would look the same as the last, until there is input.
    bool is_idle() const;

    /// These open a lobby, for a new match or a saved one, and throw `io::InputError` if they cannot.
    void host(std::variant<Scenario, game::Save> match, const ui::PartyMemory& how);
    void join(const std::string& company, const ui::PartyMemory& how);

    /// Opens the editor on a file, which need not be there yet, or with none on its first screen. Throws
    /// `io::InputError`.
    void edit(const io::Path& file);

    Match& match();
    /// Null unless the editor is open.
    const Draft* draft() const;
    /// Null unless one is open.
    const career::Career* career() const;
    const ui::Canvas& canvas() const;
    ui::Screen screen() const;
    const present::Settings& settings() const;
    /// Waits for whatever is being read or written in the background.
    void finish_work();

    /// For the bench and screenshots.
    present::Scene scene(std::vector<present::Mask> masks = {}) const;
    /// The next frame saves the game, if there is anything new to save.
    void autosave();
    /// As a click would, in the next frame.
    void ask(ui::Request request);
    render::Renderer& renderer();
    render::Counts counts() const { return counts_; }
    glm::ivec2 pixels() const;
    io::ColourImage picture() const;

private:
    struct Parts;

    void start_up();
    void advance(Seconds seconds);
    void sound(const Events& news);
    void lay_out(float seconds);

    std::unique_ptr<Parts> parts_;
    Shell& shell_;
    render::Counts counts_;
};

} // namespace wildcatter::app
