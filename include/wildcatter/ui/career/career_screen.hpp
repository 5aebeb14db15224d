#pragma once

#include "wildcatter/present/advice/moments.hpp"
#include "wildcatter/present/career/voices.hpp"
#include "wildcatter/present/scene/look.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"
#include "wildcatter/ui/requests.hpp"

#include <set>

namespace wildcatter::ui {

/// What the screens remember during one phase of a career. None of it matters to the career.
struct CareerMemory {
    std::optional<present::Door> door;
    std::optional<LeaseId> lease;
    std::size_t first_upgrade = 0;
    std::size_t workshop_tab = 0;
    /// The upgrades that have been on sale during this visit.
    std::set<std::string> on_sale;
    bool has_heard_story = false;
    std::set<present::Door> visited;
    /// Whether the way out of town has been pressed once.
    bool is_leaving = false;
    /// The terms of a season have been read, and its game can show.
    bool has_begun = false;
    /// The lot of shares that is being bid for again and again, and the most that the player will pay for it.
    std::optional<std::pair<std::size_t, Money>> bidding;
    /// The ending has been turned to its second page.
    bool looks_back = false;
};

/// All that a career's screens are drawn from, and act on, in one frame.
struct CareerScreen {
    Canvas& canvas;
    CareerMemory& memory;
    Requests& requests;
    CareerView view;
    const present::Look& look;
    /// The season's game, or in town the town.
    const CompanyView& game;
    /// Where each door is in the window, in pixels.
    std::array<glm::vec2, present::door_count> doors{};
    bool can_go_back = false;
    /// Null between moments.
    const present::Moment* moment = nullptr;
    /// What a rival who has a bet with the player lifts this season, once that is known.
    std::optional<Barrels> to_beat;
};

/// The town, the auction, a season's terms or the ending.
void draw_career(const CareerScreen& screen);

} // namespace wildcatter::ui
