#pragma once

#include "wildcatter/io/image.hpp"
#include "wildcatter/present/advice/tips.hpp"
#include "wildcatter/present/advice/tutorial.hpp"
#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/present/scene/diorama.hpp"
#include "wildcatter/present/wells/field_list.hpp"
#include "wildcatter/rules/geology/reveal.hpp"
#include "wildcatter/ui/canvas/canvas.hpp"
#include "wildcatter/ui/career/career_screen.hpp"
#include "wildcatter/ui/requests.hpp"
#include "wildcatter/ui/together/party.hpp"

#include <functional>
#include <map>

namespace wildcatter::ui {

struct WellListMemory {
    /// Until the player chooses, a long list goes by field.
    std::optional<bool> is_by_field;
    present::WellFilter filter = present::WellFilter::all;
    std::set<SiteId> ticked;
    /// Whether Demolish has been pressed once.
    bool is_condemning = false;
    /// Routes are slow to find, so they are kept until the wells that are ticked or the ways on the map change.
    Hash ways_of;
    present::Batch roads;
    present::Batch pipes;
};

/// What the panels remember between frames. None of it matters to the game.
struct HudMemory {
    std::size_t well_order = 0;
    bool wells_descend = false;
    std::size_t first_well = 0;
    std::size_t first_layer = 0;
    std::size_t chart = 0;
    /// The site whose upgrades are on show, and the one whose Demolish has been pressed once.
    std::optional<SiteId> upgrading;
    std::optional<SiteId> condemned;
    /// The well whose inspector shows how its oil leaves it.
    std::optional<SiteId> hauling;
    std::size_t first_truck = 0;
    std::size_t first_upgrade = 0;
    std::size_t first_deed = 0;
    std::size_t standings_tab = 0;
    /// Where the sliders for a bid and for a quota stand.
    float bid_share = 0.1F;
    float quota_share = 0.5F;
    /// What the button under the mouse would build.
    std::vector<Place> route;
    /// The place under the mouse in the radar viewer.
    std::optional<Point> scan_mark;
    /// The order being written: its price, and the share of the store to keep.
    Dollars order_price = 0;
    float order_keep = 0;
    /// Where the replay's slider is being held.
    std::optional<float> seeking;
    /// The tutorial's last sentence, and where on the canvas the echo is that it points at.
    std::string instructed;
    std::optional<glm::vec2> echo_mark;
    /// Whether the seeps have been brought out from under the rig's tray since it opened.
    bool has_shown_seeps = false;
    /// Where the slider for a contract's price stands.
    float tender_share = 0.7F;
    std::size_t first_contract = 0;
    std::size_t ledger_tab = 0;
    WellListMemory well_list;
    /// When the headline that has been put away began.
    Tick dismissed_headline = 0;
    /// The well whose Pump water in has been pressed once.
    std::optional<SiteId> flooding;
    /// The minimap before its leases and roads, which takes a third of a frame to paint.
    std::optional<io::ColourImage> bare_map;
    /// Whether End season has been pressed once.
    bool is_ending_season = false;
    bool skips_guide = false;
    /// The buttons that have come out from behind their veils, and the tick until which each is marked as new.
    std::map<std::string, Tick, std::less<>> unveiled;
    bool has_lifted_veils = false;
    /// More has been pressed.
    bool shows_every_tool = false;
    /// The advice that has been put away.
    std::string hidden_advice;
    std::size_t first_entry = 0;
    std::string chat;
    /// Where the slider for a counter-offer stands.
    float counter_share = 0.5F;
    /// The site that has been brought out from under its inspector.
    std::optional<SiteId> uncovered;
};

struct ReplayStatus {
    Tick first = 0;
    Tick last = 0;
    /// Anything that the viewer should know, such as that it was recorded by another version.
    std::string remark;
};

/// All that the panels are drawn from, and act on, in one frame.
struct Hud {
    Canvas& canvas;
    HudMemory& memory;
    Requests& requests;
    present::Desk& desk;
    const CompanyView& view;
    const present::Diorama& diorama;
    const present::Look& look;
    const present::Camera& camera;

    const KeyLabels& keys;
    /// Since the first midnight, as the clock shows them.
    double hours = 0;
    std::optional<ReplayStatus> replay;
    present::Hint hint;
    /// Once the game is over.
    const Reveal* truth = nullptr;
    std::optional<present::Instruction> instruction;
    const present::Tip* tip = nullptr;
    /// Whether the game is a level of the campaign, and not its last.
    bool has_next_level = false;
    /// The light does not follow the clock.
    bool is_always_day = false;
    /// Null unless the game is a season of the career that is open.
    const CareerScreen* career = nullptr;
    /// Whether a button waits until it is of use.
    bool veils_tools = false;
    /// Null unless the game is shared with other machines.
    const Party* party = nullptr;
    /// The game is the editor's level, and there is a way back there.
    bool is_trial = false;
};

void draw_hud(const Hud& hud);

} // namespace wildcatter::ui
