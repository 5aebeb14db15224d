#include "wildcatter/rules/setup/draft.hpp"

#include "wildcatter/rules/setup/bundle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace wildcatter {

namespace {

constexpr std::array<std::string_view, 3> overlay_tables{"tweaks", "catalogue", "leases"};
constexpr std::size_t longest_line = 120;

/// The briefing opens a file, as it opens the game.
constexpr std::array<std::string_view, 4> opening_keys{"title", "story", "twist", "palette"};

template <class T>
std::string spelled(const T& value);

/// Calls `visit(name, member)` for the members that are not at their defaults.
template <Record T, class Visitor>
void for_each_set_field(const T& record, const Visitor& visit) {
    const auto digest = []<class Member>(const Member& member) {
        if constexpr (std::is_same_v<Member, io::Overlay>) {
            return Hash{};
        } else {
            return Hash{}.add(member);
        }
    };
    std::vector<Hash> defaults;
    const T plain{};
    for_each_field(plain, [&](std::string_view, const auto& member) { defaults.push_back(digest(member)); });
    auto usual = defaults.begin();
    for_each_field(record, [&]<class Member>([[maybe_unused]] std::string_view name, const Member& member) {
        [[maybe_unused]] const bool is_set = digest(member) != *usual++;
        if constexpr (!std::is_same_v<Member, io::Overlay>) {
            // A reader would have to look these two kinds up.
            if (is_set || is_among<Member, Condition::Kind, Substance>) {
                visit(name, member);
            }
        }
    });
}

template <Record T>
std::vector<std::string> pairs_of(const T& record) {
    std::vector<std::string> pairs;
    for_each_set_field(record, [&](std::string_view name, const auto& member) {
        pairs.push_back(fmt::format("{} = {}", name, spelled(member)));
    });
    return pairs;
}

template <class T>
concept Table = Record<T> && !io::WrittenAsList<T>;

template <class T>
std::string spelled(const T& value) {
    if constexpr (Table<T>) {
        return fmt::format("{{ {} }}", fmt::join(pairs_of(value), ", "));
    } else if constexpr (is_a<T, std::optional>) {
        return spelled(*value);
    } else if constexpr (is_a<T, std::vector>) {
        std::vector<std::string> items;
        std::ranges::transform(value, std::back_inserter(items), spelled<typename T::value_type>);
        return fmt::format("[{}]", fmt::join(items, ", "));
    } else {
        return io::toml_value(io::to_document(value));
    }
}

/// What fits on a line stays on one. The rest get a line for each item, or else a table of their own.
class Typist {
public:
    explicit Typist(const Draft& draft) : comments_(draft.comments) {}

    template <class T>
    void add(std::string_view key, const T& value) {
        const std::string line = fmt::format("{} = {}\n", key, spelled(value));
        std::string& part = std::ranges::count(opening_keys, key) > 0 ? opening_ : keys_;
        if (line.size() <= longest_line || !break_up(key, value)) {
            part += comment_on(key) + line;
        }
    }

    void add_overlay(std::string_view table, std::span<const io::TomlEntry> tweaks) {
        std::string lines;
        for (const auto& [key, value] : tweaks) {
            if (is_within_key(key, table)) {
                lines += fmt::format("{}{} = {}\n", comment_on(key), key.substr(table.size() + 1), value);
            }
        }
        tables_ += lines.empty() ? "" : fmt::format("\n{}[{}]\n{}", comment_on(table), table, lines);
    }

    std::string text() {
        std::string head = comment_on("");
        // Those whose keys have gone are not thrown away.
        for (const auto& comment : comments_) {
            head += comment.second;
        }
        return head + opening_ + keys_ + tables_;
    }

private:
    std::string comment_on(std::string_view key) {
        auto comment = comments_.extract(std::string(key));
        return comment ? comment.mapped() : "";
    }

    template <class T>
    bool break_up(std::string_view key, const T& value) {
        if constexpr (is_a<T, std::optional>) {
            return break_up(key, *value);
        } else if constexpr (Table<T>) {
            tables_ += fmt::format("\n{}[{}]\n{}\n", comment_on(key), key, fmt::join(pairs_of(value), "\n"));
            return true;
        } else if constexpr (is_a<T, std::vector> && requires { requires Table<typename T::value_type>; }) {
            std::string comment = comment_on(key);
            if (std::ranges::all_of(value, [](const auto& item) { return spelled(item).size() + 3 <= longest_line; })) {
                keys_ += fmt::format("{}{} = [\n", comment, key);
                for (const auto& item : value) {
                    keys_ += fmt::format("  {},\n", spelled(item));
                }
                keys_ += "]\n";
                return true;
            }
            for (const auto& item : value) {
                tables_ +=
                    fmt::format("\n{}[[{}]]\n{}\n", std::exchange(comment, ""), key, fmt::join(pairs_of(item), "\n"));
            }
            return true;
        } else {
            return false;
        }
    }

    std::map<std::string, std::string> comments_;
    std::string opening_;
    std::string keys_;
    std::string tables_;
};

/// From the first # that is outside quotes.
std::string_view comment_in(std::string_view line) {
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quote == 0 && line[at] == '#') {
            return line.substr(at, line.find_last_not_of("\r ") + 1 - at);
        }
        if (quote == '"' && line[at] == '\\') {
            ++at;
        } else if (line[at] == quote) {
            quote = 0;
        } else if (quote == 0 && (line[at] == '"' || line[at] == '\'')) {
            quote = line[at];
        }
    }
    return {};
}

/// A comment on a line of its own goes with the key below it, or else, as within a list, with the key above.
std::map<std::string, std::string> gather_comments(const io::TomlFile& toml, std::string_view text,
                                                   std::span<const io::TomlEntry> tweaks) {
    std::map<unsigned, std::string> keys;
    for (const std::string_view name : field_names<Scenario>) {
        keys[toml.line_of(std::string(name))] = name;
    }
    for (const io::TomlEntry& tweak : tweaks) {
        keys[toml.line_of(tweak.key)] = tweak.key;
    }
    // Keys that the file lacks are all on its first line.
    keys[1] = "";
    std::map<std::string, std::string> comments;
    std::string waiting;
    std::string key;
    std::istringstream lines{std::string(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0))};
    unsigned number = 0;
    bool is_opening = true;
    for (std::string line; std::getline(lines, line);) {
        const auto found = keys.find(++number);
        const std::string_view comment = comment_in(line);
        const std::size_t start = line.find_first_not_of(" \t\r");
        const bool has_key = start != std::string::npos && line[start] != '#';
        if (has_key && std::exchange(is_opening, false) && !waiting.empty()) {
            comments[""] = std::exchange(waiting, "");
        }
        waiting += comment.empty() ? "" : std::string(comment) + "\n";
        key = found != keys.end() ? found->second : key;
        if (has_key && !waiting.empty()) {
            comments[key] += std::exchange(waiting, "");
        }
    }
    comments[key] += waiting;
    return comments;
}

} // namespace

bool is_within_key(std::string_view key, std::string_view table) {
    return key.starts_with(table) &&
           (key.size() == table.size() || key[table.size()] == '.' || key[table.size()] == '[');
}

const std::string* Draft::tweak(std::string_view key) const {
    const auto found = std::ranges::find(tweaks, key, &io::TomlEntry::key);
    return found != tweaks.end() ? &found->value : nullptr;
}

void Draft::set_tweak(const std::string& key, const std::string& value) {
    std::erase_if(tweaks, [&](const io::TomlEntry& entry) {
        return entry.key != key && (is_within_key(entry.key, key) || is_within_key(key, entry.key));
    });
    const auto found = std::ranges::find(tweaks, key, &io::TomlEntry::key);
    (found != tweaks.end() ? *found : tweaks.emplace_back()) = {key, value};
}

void Draft::clear_tweak(std::string_view key) {
    std::erase_if(tweaks, [&](const io::TomlEntry& entry) { return is_within_key(entry.key, key); });
}

Draft parse_draft(const io::TomlFile& toml, std::string_view text) {
    Draft draft{toml.as<Scenario>(io::Missing::unchecked)};
    for (const std::string_view table : overlay_tables) {
        std::ranges::move(toml.entries_under(table), std::back_inserter(draft.tweaks));
    }
    draft.comments = gather_comments(toml, text, draft.tweaks);
    return draft;
}

Draft read_draft(const io::Path& file) {
    const std::string text = read_scenario_text(file);
    const io::TomlFile toml(file.string(), text);
    Draft draft = parse_draft(toml, text);
    if (draft.scenario.heightmap) {
        draft.heights = locate_heightmap(toml, file, *draft.scenario.heightmap);
    }
    return draft;
}

std::string draft_text(const Draft& draft) {
    Typist typist(draft);
    for_each_set_field(draft.scenario, [&](std::string_view key, const auto& value) { typist.add(key, value); });
    for (const std::string_view table : overlay_tables) {
        typist.add_overlay(table, draft.tweaks);
    }
    return typist.text();
}

Scenario scenario_of(const io::Path& assets, const Draft& draft, const std::string& id) {
    Scenario scenario = read_scenario(assets, std::make_shared<const io::TomlFile>(id, draft_text(draft)), id);
    if (scenario.heightmap) {
        scenario.heightmap = draft.heights.string();
    }
    return scenario;
}

void write_draft(const io::Path& file, Draft& draft) {
    io::make_folder(std::filesystem::absolute(file).parent_path());
    std::optional<std::string>& name = draft.scenario.heightmap;
    if (std::error_code missing;
        name &&
        (is_bundle(draft.heights) || !std::filesystem::equivalent(file.parent_path() / *name, draft.heights, missing) ||
         is_symlink(draft.heights, missing))) {
        const HeightmapFile source = read_heightmap_file(draft.heights);
        const std::string extension =
            io::has_elevation_extension(source.name) ? io::Path(source.name).extension().string() : ".png";
        // An earlier picture stays, since undoing may bring it back.
        const io::Path copy = io::unused_path(file.parent_path(), file.stem().string(), extension);
        io::write_file(copy, source.content.bytes);
        name = copy.filename().string();
        draft.heights = copy;
    }
    io::write_file(file, draft_text(draft));
}

} // namespace wildcatter
