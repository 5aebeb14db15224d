#pragma once

#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/view.hpp"

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wildcatter::present {

/// The game says one thing at a time: of all that wait, the one that ranks highest. These rise.
enum class Rank : std::uint8_t { advice, tip, news, warning, story, emergency, guide, reply };

struct Alert {
    std::string text;
    Tone tone = Tone::plain;
    /// Where a click on it leads.
    std::optional<SiteId> site;
    /// Real seconds since it appeared.
    float age = 0;
    Rank rank = Rank::reply;
    /// Those of one kind merge: the newest text stands for them all.
    std::optional<Event::Kind> kind;
    int count = 1;
    /// Whose oil a click on it offers for sale.
    std::optional<std::size_t> buyer;
    /// For how long it has been first in line.
    float heard = 0;
    Tick tick = 0;
};

/// The queue of things worth telling the player, and the log of all that has passed through it.
class Alerts {
public:
    static constexpr float lifetime = 9;
    static constexpr std::size_t most = 4;
    static constexpr std::size_t longest_log = 200;

    /// Returns whether the event was news: a condition that comes and goes is told only once in a while.
    bool notice(const CompanyView& view, const Event& event);
    /// Looks for what no event reports: oil that lies unsold. Call it each frame.
    void watch(const CompanyView& view);
    /// Answers something that the player has just done.
    void say(std::string text, Tone tone, std::optional<SiteId> site = std::nullopt);
    /// Logs what has been told some other way.
    void record(Alert alert);
    /// Leaves these to the log.
    void dismiss(const std::string& text);
    void dismiss(Event::Kind kind);
    void update(float seconds);

    /// By rank, with the one to show first.
    const std::deque<Alert>& showing() const { return alerts_; }
    /// Newest first.
    const std::deque<Alert>& log() const { return log_; }
    /// Entries that had no turn on the screen, since the log was last read.
    int unread() const { return unread_; }
    void read_log() { unread_ = 0; }

private:
    void enqueue(Alert alert);
    void drop(const std::deque<Alert>::const_iterator& alert);

    std::deque<Alert> alerts_;
    std::deque<Alert> log_;
    std::map<std::pair<Event::Kind, SiteId>, Tick> last_told_;
    /// For each buyer where oil lies unsold, when that is next to be told.
    std::map<std::size_t, Tick> unsold_due_;
    Tick now_ = 0;
    int unread_ = 0;
};

/// Whether an event should stop the clock for a player who asks for that.
bool is_emergency(const Event& event);
bool is_takeover_begun(const Event& event);

} // namespace wildcatter::present
