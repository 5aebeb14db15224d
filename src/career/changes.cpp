#include "career/county.hpp"
#include "wildcatter/io/codec.hpp"

#include <nlohmann/json.hpp>

namespace wildcatter::career {

namespace {

/// All that a change can reach.
struct Outfit {
    RuleSet rules;
    Catalogue catalogue;
    std::vector<Toolkit> tools;
    WILDCATTER_FIELDS(rules, catalogue, tools)
};

io::Document outfit_of(const Setup& setup) {
    Outfit outfit{setup.rules, setup.catalogue};
    for (std::size_t tool = 0; tool < names_of(Toolkit{}).size(); ++tool) {
        outfit.tools.push_back(static_cast<Toolkit>(tool));
    }
    return io::to_document(outfit);
}

bool change_figure(io::Json& figure, const Change& change) {
    if (figure.is_boolean()) {
        figure = change.amount != 0;
    } else if (figure.is_number()) {
        const double changed = change.way == Change::Way::times ? figure.get<double>() * change.amount : change.amount;
        figure = figure.is_number_float() ? io::Json(changed) : io::Json(std::llround(std::clamp(changed, -1e9, 1e9)));
    } else {
        return false;
    }
    return true;
}

/// In a list, a name picks out the item with that id or index, and any other goes on into every item.
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the rules do.
bool change_at(io::Json& node, std::string_view path, const Change& change) {
    if (path.empty() && !node.is_array()) {
        return change_figure(node, change);
    }
    const std::string name(path.substr(0, path.find('.')));
    const std::string_view rest = path.substr(std::min(path.size(), name.size() + 1));
    for (auto item = node.begin(); node.is_structured() && item != node.end(); ++item) {
        const bool is_named = node.is_object() ? item.key() == name
                                               : *item == name || std::to_string(item - node.begin()) == name ||
                                                     (item->contains("id") && item->at("id") == name);
        if (is_named && rest.empty() && change.way == Change::Way::off) {
            node.erase(item);
            return true;
        }
        if (is_named) {
            return change_at(*item, rest, change);
        }
    }
    bool is_found = false;
    for (auto item = node.begin(); node.is_array() && item != node.end(); ++item) {
        is_found = change_at(*item, path, change) || is_found;
    }
    return is_found;
}

bool change_outfit(io::Json& outfit, const Change& change) {
    return change_at(outfit["rules"], change.key, change) || change_at(outfit["catalogue"], change.key, change) ||
           (change.key.starts_with("tools.") && change_at(outfit, change.key, change));
}

} // namespace

void apply_changes(Setup& setup, std::span<const Change> changes) {
    io::Document document = outfit_of(setup);
    for (const Change& change : changes) {
        // It may name a table that this season does not have.
        change_outfit(document.json(), change);
    }
    auto outfit = io::naming("the career's changes", [&] { return io::decoded<Outfit>(document.reader()); });
    setup.rules = std::move(outfit.rules);
    setup.catalogue = std::move(outfit.catalogue);
    setup.briefing.tools = std::move(outfit.tools);
}

bool names_something(const Setup& setup, const Change& change) {
    constexpr auto own =
        std::to_array<std::string_view>({"career.stake", "career.credit", "career.royalty", "career.survey"});
    return std::ranges::count(own, change.key) > 0 || change_outfit(outfit_of(setup).json(), change);
}

} // namespace wildcatter::career
