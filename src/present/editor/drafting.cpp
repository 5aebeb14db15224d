#include "present/editor/drafting.hpp"

#include "core/number_text.hpp"
#include "present/text/tr.hpp"

#include <cmath>

namespace wildcatter::present {

namespace {

/// A field's edge lies this many sigmas from its middle.
constexpr double sigmas_to_edge = 1.24;

template <class SomeDraft, class Visitor>
auto with_lens(SomeDraft& draft, Thing thing, const Visitor& visit) {
    return thing.kind == Thing::Kind::field ? visit(draft.scenario.fields[thing.index])
                                            : visit(draft.scenario.bodies[thing.index]);
}

/// The town is found from the camp, so once one is moved the others must be told to stay.
void pin_settlements(Scenario& scenario, const CompanyView& view) {
    for (std::size_t camp = scenario.camps.size(); camp < view.rivals.count(); ++camp) {
        scenario.camps.push_back(in_whole_metres(view.terrain.camps[camp]));
    }
    for (std::size_t buyer = 0; buyer < view.terrain.buyers.size(); ++buyer) {
        if (const std::string& id = view.rules.markets[buyer].id; find_id(scenario.buyers, id) == nullptr) {
            scenario.buyers.push_back({id, in_whole_metres(view.terrain.buyers[buyer])});
        }
    }
}

std::string name_of_field(FieldKind kind, std::size_t number) {
    switch (kind) {
    case FieldKind::oil: break;
    case FieldKind::gas_cap: return tr("Field {0}, with gas", number);
    case FieldKind::water_drive: return tr("Field {0}, on water", number);
    }
    return tr("Field {0}", number);
}

template <class Item>
void remove_at(std::vector<Item>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace

Scenario land_of_new_draft(const Scenario& chosen) {
    return {.seed = chosen.seed, .heightmap = chosen.heightmap, .rivals = 0, .map = MapSize::small};
}

Draft new_draft(const Scenario& chosen) {
    Draft draft{land_of_new_draft(chosen)};
    draft.scenario.title = tr("My level");
    draft.scenario.goal = {.sell_barrels = 2000, .within_seconds = 900};
    if (chosen.heightmap) {
        draft.use_heightmap(*chosen.heightmap);
    }
    return draft;
}

std::vector<Thing> things_in(const Draft& draft, const CompanyView& view) {
    using enum Thing::Kind;
    const Scenario& scenario = draft.scenario;
    std::vector<Thing> things;
    for (const auto& [kind, count] : {std::pair(field, scenario.fields.size()),
                                      {body, scenario.bodies.size()},
                                      {camp, view.rivals.count()},
                                      {buyer, view.terrain.buyers.size()},
                                      {well, scenario.wells.size()},
                                      {road, scenario.roads.size()}}) {
        for (std::size_t index = 0; index < std::min(count, 2 * max_placed); ++index) {
            things.push_back({kind, index});
        }
    }
    return things;
}

std::string name_of_thing(const Draft& draft, const CompanyView& view, Thing thing) {
    const std::size_t number = thing.index + 1;
    switch (thing.kind) {
    case Thing::Kind::field: return name_of_field(draft.scenario.fields[thing.index].kind, number);
    case Thing::Kind::body: {
        const auto so_far = std::span(draft.scenario.bodies).first(number);
        const Substance kind = so_far.back().kind;
        const auto nth = std::ranges::count_if(so_far, [&](const auto& body) { return body.kind == kind; });
        return kind == Substance::rock ? tr("Hard rock {0}", nth) : tr("Salt water {0}", nth);
    }
    case Thing::Kind::camp: return tr("Camp of {0}", view.rivals.name(static_cast<CompanyId>(thing.index)));
    case Thing::Kind::buyer: return tr(view.rules.markets[thing.index].name);
    case Thing::Kind::well: return tr("Well {0}", number);
    case Thing::Kind::road: break;
    }
    return tr("Road {0}", number);
}

std::string key_of(const Draft& draft, const CompanyView& view, Thing thing) {
    constexpr std::array lists{"fields", "bodies", "camps", "buyers", "wells", "roads"};
    const std::vector<PlacedBuyer>& buyers = draft.scenario.buyers;
    return fmt::format("{}[{}]", lists.at(static_cast<std::size_t>(thing.kind)),
                       thing.kind == Thing::Kind::buyer
                           ? tier_of(buyers, view.rules.markets[thing.index].id).value_or(max_buyers + thing.index)
                           : thing.index);
}

Place place_of(const Draft& draft, const CompanyView& view, Thing thing) {
    const Scenario& scenario = draft.scenario;
    Place place;
    if (thing.is_underground()) {
        place = with_lens(draft, thing, [](const auto& lens) { return lens.at; });
    } else if (thing.kind == Thing::Kind::camp) {
        place = (thing.index < scenario.camps.size() ? scenario.camps : view.terrain.camps)[thing.index];
    } else if (thing.kind == Thing::Kind::buyer) {
        const PlacedBuyer* placed = find_id(scenario.buyers, view.rules.markets[thing.index].id);
        place = placed != nullptr ? placed->at : view.terrain.buyers[thing.index];
    } else if (thing.kind == Thing::Kind::well) {
        place = scenario.wells[thing.index].at;
    } else if (const std::vector<Place>& path = scenario.roads[thing.index].path; !path.empty()) {
        place = along_path(path, path_length(path) / 2);
    }
    return view.terrain.kept_inside(place);
}

Lens lens_of(const Draft& draft, const CompanyView& view, Thing thing) {
    return with_lens(draft, thing, [&](const auto& lens) {
        return Lens{place_of(draft, view, thing), std::clamp(lens.depth, 1.0, max_depth / 2),
                    sigmas_to_edge * std::clamp(lens.width, 20.0, 400.0),
                    sigmas_to_edge * std::clamp(lens.thickness, 4.0, 100.0)};
    });
}

Place in_whole_metres(Place place) {
    return {std::round(place.x), std::round(place.z)};
}

void move_thing(Draft& draft, const CompanyView& view, Thing thing, Place to) {
    Scenario& scenario = draft.scenario;
    const bool is_settlement = thing.kind == Thing::Kind::camp || thing.kind == Thing::Kind::buyer;
    const Metres margin = is_settlement ? settled_margin : 0;
    const Metres far = view.terrain.extent() - margin;
    to = in_whole_metres({std::clamp(to.x, margin, far), std::clamp(to.z, margin, far)});
    if (thing.is_underground()) {
        with_lens(draft, thing, [&](auto& lens) { lens.at = to; });
    } else if (thing.kind == Thing::Kind::well) {
        scenario.wells[thing.index].at = to;
    } else if (is_settlement) {
        pin_settlements(scenario, view);
        (thing.kind == Thing::Kind::camp ? scenario.camps[thing.index]
                                         : find_id(scenario.buyers, view.rules.markets[thing.index].id)->at) = to;
    } else {
        const Place shift = to - place_of(draft, view, thing);
        for (Place& point : scenario.roads[thing.index].path) {
            point = in_whole_metres(view.terrain.kept_inside(point + shift));
        }
    }
}

void set_depth(Draft& draft, Thing thing, Metres depth) {
    with_lens(draft, thing, [&](auto& lens) {
        lens.depth = std::min(max_depth / 2, std::max(10 * std::round(depth / 10), std::ceil(3 * lens.thickness)));
    });
}

void remove_thing(Draft& draft, Thing thing) {
    switch (thing.kind) {
    case Thing::Kind::field: remove_at(draft.scenario.fields, thing.index); break;
    case Thing::Kind::body: remove_at(draft.scenario.bodies, thing.index); break;
    case Thing::Kind::well: remove_at(draft.scenario.wells, thing.index); break;
    case Thing::Kind::road: remove_at(draft.scenario.roads, thing.index); break;
    case Thing::Kind::camp:
    case Thing::Kind::buyer: break;
    }
}

void resize_map(Draft& draft, MapSize size) {
    Scenario& scenario = draft.scenario;
    const double scale =
        static_cast<double>(quarters_across(size)) / quarters_across(std::exchange(scenario.map, size));
    const auto stretch = [&](Place& place) { place = {std::floor(place.x * scale), std::floor(place.z * scale)}; };
    const auto stretch_each = [&]<class Item>(std::vector<Item>& items) {
        for (Item& item : items) {
            if constexpr (requires { item.path; }) {
                std::ranges::for_each(item.path, stretch);
            } else {
                stretch(item.at);
            }
        }
    };
    std::apply(
        [&](auto&... lists) { (stretch_each(lists), ...); },
        std::tie(scenario.fields, scenario.bodies, scenario.buyers, scenario.wells, scenario.roads, scenario.shapes));
    std::ranges::for_each(scenario.camps, stretch);
}

void set_rivals(Draft& draft, int rivals, bool had_rivals) {
    Scenario& scenario = draft.scenario;
    scenario.rivals = rivals;
    const auto companies = static_cast<std::size_t>(std::max(1, scenario.players)) + rivals;
    scenario.cast.resize(std::min<std::size_t>(scenario.cast.size(), rivals));
    std::erase_if(scenario.wells, [&](const PlacedWell& well) { return well.company >= companies; });
    scenario.camps.resize(std::min(scenario.camps.size(), companies));
    if (had_rivals != (companies > 1) && scenario.wells.empty()) {
        // Rivals bring a different lay-out, which the old places would fit badly.
        scenario.camps.clear();
        scenario.buyers.clear();
    }
}

std::vector<std::string> added_to(const Draft& draft, const std::string& list) {
    constexpr std::string_view like = ".like";
    std::vector<std::string> ids;
    for (const auto& [key, value] : draft.tweaks) {
        if (is_within_key(key, list) && key.ends_with(like) && key.size() > list.size() + 1 + like.size()) {
            ids.push_back(key.substr(list.size() + 1, key.size() - list.size() - 1 - like.size()));
        }
    }
    return ids;
}

double tweaked_number(const Draft& draft, const std::string& key, double otherwise) {
    if (const std::string* text = draft.tweak(key)) {
        number_from(text->data(), text->data() + text->size(), otherwise);
    }
    return otherwise;
}

std::string tweaked_text(const Draft& draft, const std::string& key, const std::string& otherwise) {
    const std::string* text = draft.tweak(key);
    if (text == nullptr || !text->starts_with('"')) {
        return otherwise;
    }
    const io::Document document = io::Document::parse(*text);
    return document.reader().text();
}

void tweak_number(Draft& draft, const std::string& key, double value) {
    draft.set_tweak(key, io::toml_value(io::to_document(value)));
}

void tweak_text(Draft& draft, const std::string& key, const std::string& text) {
    draft.set_tweak(key, io::toml_value(io::to_document(text)));
}

} // namespace wildcatter::present
