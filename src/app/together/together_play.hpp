#pragma once

#include "app/game_saving.hpp"
#include "app/shell.hpp"
#include "wildcatter/net/guest.hpp"
#include "wildcatter/net/host.hpp"
#include "wildcatter/net/sockets.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace wildcatter::app {

/// Hosts and joins matches for the window, and keeps the screen, the clock and the player's commands in step with them.
class TogetherPlay {
public:
    using Stage = std::function<void(std::shared_ptr<game::Game>, CompanyId)>;

    TogetherPlay(Shell& shell, GameSaving& saving, Stage stage)
        : shell_(shell), saving_(saving), stage_(std::move(stage)) {}

    /// These open the lobby, or throw `io::InputError`. A new match is the new game screen's draft.
    void host(std::optional<game::Save> saved);
    void join(const std::string& address);
    void begin_match();
    void ask(const together::Wish& wish);
    void close();

    /// Before the match advances. It runs the ticks of a shared game.
    void update(Seconds seconds);
    std::optional<ui::Party> party() const;
    /// Whether it has anything to listen to.
    bool is_busy() const { return session() != nullptr || finder_.has_value(); }

private:
    net::Session* session() const;
    void look_for_games(Seconds seconds);
    void tend_lobby(Seconds seconds);
    void send_desk();
    void follow_table(Seconds seconds);
    void follow_guest();
    void show_game();
    void choose_screen();
    void open_lobby();

    Shell& shell_;
    GameSaving& saving_;
    Stage stage_;
    std::unique_ptr<net::Host> host_;
    std::unique_ptr<net::Guest> guest_;
    std::optional<net::Beacon> beacon_;
    std::optional<net::Finder> finder_;
    net::Address address_;
    /// What a lobby for a saved match will go on from.
    std::optional<game::Save> saved_;
    std::optional<net::Ticket> kept_ticket_;
    /// The clock as it was last left, so that a difference is the player's doing.
    present::Clock clock_;
    /// A pause that has been asked for shows at once, and for this long without an answer.
    Seconds awaits_pause_ = 0;
    std::optional<std::string> name_sent_;
    Seconds next_renaming_ = 0;
};

} // namespace wildcatter::app
