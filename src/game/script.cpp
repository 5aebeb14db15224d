#include "wildcatter/game/script.hpp"

#include "wildcatter/io/codec.hpp"
#include "wildcatter/io/errors.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wildcatter::game {
namespace {

ScriptLine parse_line(std::int64_t number, std::string_view text) {
    if (text.size() > max_script_line_bytes) {
        throw io::InputError(
            fmt::format("longer than the limit of {} KiB a line", max_script_line_bytes / io::kibibyte));
    }
    const io::Document document = io::Document::parse(text);
    const io::Reader root = document.reader();
    ScriptLine line{number};
    io::decode_variant(root, line.command, {"at", "company"});
    if (const std::optional<io::Reader> company = root.find("company")) {
        line.company = static_cast<CompanyId>(company->integer(0, max_rivals));
    }
    const Seconds at = root.member("at").number();
    if (at < 0 || at > max_game_seconds) {
        root.fail_at("at", fmt::format("must be from 0 to {:.0f} seconds", max_game_seconds));
    }
    line.tick = to_ticks(at);
    return line;
}

} // namespace

Script parse_script(const std::string& name, std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    Script script;
    for (std::int64_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        if (line.find_first_not_of(" \t") != std::string_view::npos) {
            script.push_back(io::naming(fmt::format("{}:{}", name, number), [&] { return parse_line(number, line); }));
        }
    }
    std::ranges::stable_sort(script, [](const ScriptLine& a, const ScriptLine& b) { return a.tick < b.tick; });
    return script;
}

ScriptResult run_script(Game& game, const Script& script, Tick end, const std::function<void()>& each_second) {
    const Tick start = game.tick();
    const auto advance_to = [&](Tick tick) {
        while (game.tick() < tick && !game.is_over()) {
            game.run_to(std::min(tick, (game.tick() / ticks_per_second + 1) * ticks_per_second));
            if (each_second && game.tick() % ticks_per_second == 0) {
                each_second();
            }
        }
    };
    ScriptResult result;
    for (const ScriptLine& line : script) {
        if (line.tick < start || line.tick >= end) {
            result.skipped.push_back(line.line);
            continue;
        }
        advance_to(line.tick);
        if (const Quote quoted = game.submit(line.company, line.command); !quoted.allowed()) {
            result.refused.push_back({line.line, quoted.refusal});
        }
    }
    advance_to(end);
    return result;
}

} // namespace wildcatter::game
