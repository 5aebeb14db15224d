#pragma once

#include "wildcatter/rules/setup/draft.hpp"
#include "wildcatter/rules/view.hpp"

/// Changes to a draft that take more than setting one member. A `view` is of the world that the draft last gave.
namespace wildcatter::present {

/// Something on the map that can be picked up.
struct Thing {
    enum class Kind : std::uint8_t { field, body, camp, buyer, well, road };

    Kind kind = Kind::field;
    /// In the draft's list; for a camp or a buyer, in the world's.
    std::size_t index = 0;

    bool is_underground() const { return kind == Kind::field || kind == Kind::body; }
    bool operator==(const Thing&) const = default;
};

/// A field or a body, within the bounds that can be drawn whatever the draft says.
struct Lens {
    Place at;
    Metres depth = 0;
    /// To its edges.
    Metres radius = 0;
    Metres half_height = 0;
};

/// The land that a new level has, given the map number or the picture that is chosen.
Scenario land_of_new_draft(const Scenario& chosen);
/// A small level that can be won as it stands.
Draft new_draft(const Scenario& chosen);

std::vector<Thing> things_in(const Draft& draft, const CompanyView& view);
std::string name_of_thing(const Draft& draft, const CompanyView& view, Thing thing);
/// As a mistake would give it.
std::string key_of(const Draft& draft, const CompanyView& view, Thing thing);
Place place_of(const Draft& draft, const CompanyView& view, Thing thing);
Lens lens_of(const Draft& draft, const CompanyView& view, Thing thing);
/// To the nearest metre that it may stand on.
void move_thing(Draft& draft, const CompanyView& view, Thing thing, Place to);
void set_depth(Draft& draft, Thing thing, Metres depth);
/// Camps and buyers cannot be removed this way.
void remove_thing(Draft& draft, Thing thing);
Place in_whole_metres(Place place);

/// All that is placed keeps its place on the map.
void resize_map(Draft& draft, MapSize size);
/// What belonged to a company that goes, goes with it.
void set_rivals(Draft& draft, int rivals, bool had_rivals);

/// The ids of the items that the draft adds to a list, such as `catalogue.rigs`.
std::vector<std::string> added_to(const Draft& draft, const std::string& list);
double tweaked_number(const Draft& draft, const std::string& key, double otherwise);
std::string tweaked_text(const Draft& draft, const std::string& key, const std::string& otherwise);
void tweak_number(Draft& draft, const std::string& key, double value);
void tweak_text(Draft& draft, const std::string& key, const std::string& text);

/// What a form can be left lacking. The file's own checks would say the same, but only in English, and one at a time.
std::vector<Mistake> find_blanks(const Draft& draft);

} // namespace wildcatter::present
