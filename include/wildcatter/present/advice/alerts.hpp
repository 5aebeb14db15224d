#pragma once

#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/rules/events.hpp"

#include <deque>
#include <map>

namespace wildcatter::present {
struct Alert {
    std::string text;
    Tone tone = Tone::plain;
    /// Where a click on it leads.
    std::optional<SiteId> site;
    /// Real seconds since it appeared.
    float age = 0;
};

/// The last few things worth telling the player, newest first.
class Alerts {
public:
    static constexpr float lifetime = 9;
    static constexpr std::size_t most = 4;

    /// Returns whether the event was news: a condition that comes and goes is told only once in a while.
    bool notice(const CompanyView& view, const Event& event);
    void say(std::string text, Tone tone, std::optional<SiteId> site = std::nullopt);
    void update(float seconds);
    const std::deque<Alert>& showing() const { return alerts_; }

private:
    std::deque<Alert> alerts_;
    std::map<std::pair<Event::Kind, SiteId>, Tick> last_told_;
};

/// Whether an event should stop the clock for a player who asks for that.
bool is_emergency(const Event& event);

bool is_takeover_begun(const Event& event);

} // namespace wildcatter::present
