#include "wildcatter/app/options.hpp"

#include "core/number_text.hpp"
#include "wildcatter/io/codec.hpp"
#include "wildcatter/rules/together/table.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wildcatter::app {

namespace {

/// Plain decimal only: CLI11's own conversion would read 010 as eight and wrap -1.
template <class T>
T number_in(std::string_view text, T low, T high) {
    T value{};
    const auto [stop, error] = number_from(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size() || !(value >= low && value <= high)) {
        throw io::InputError(fmt::format("\"{}\" is not a {}number from {} to {}", text,
                                         std::is_integral_v<T> ? "whole " : "", low, high));
    }
    return value;
}

/// `read` turns the flag's text into its value, or throws `io::InputError`.
template <class T, class Read>
CLI::Option* add(CLI::App& app, const std::string& flag, const std::string& kind, std::optional<T>& value,
                 const std::string& help, Read read) {
    const auto set = [&value, flag, read](const std::string& text) {
        value = io::naming(flag, [&] { return read(text); });
    };
    return app.add_option_function<std::string>(flag, set, help)->type_name(kind);
}

CLI::Option* add_text(CLI::App& app, const std::string& flag, const std::string& kind,
                      std::optional<std::string>& value, const std::string& help) {
    return add(app, flag, kind, value, help,
               [](const std::string& text) { return text.empty() ? throw io::InputError("must not be empty") : text; });
}

template <class T>
CLI::Option* add_number(CLI::App& app, const std::string& flag, std::optional<T>& value, std::type_identity_t<T> low,
                        std::type_identity_t<T> high, const std::string& help) {
    return add(app, flag, "N", value, help, [=](const std::string& text) { return number_in(text, low, high); });
}

template <NamedEnum T>
T choice_in(std::string_view text) {
    static constexpr auto names = names_of(T{});
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) {
        throw io::InputError(fmt::format("\"{}\" is not one of {}", text, fmt::join(names, ", ")));
    }
    return static_cast<T>(found - names.begin());
}

template <NamedEnum T>
CLI::Option* add_choice(CLI::App& app, const std::string& flag, std::optional<T>& value, const std::string& help) {
    return add(app, flag, fmt::to_string(fmt::join(names_of(T{}), "|")), value, help, choice_in<T>);
}

std::vector<std::string> pieces(const std::string& text, char separator, std::size_t count, std::string_view example) {
    std::vector<std::string> parts = CLI::detail::split(text, separator);
    if (parts.size() != count || text.ends_with(separator)) {
        throw io::InputError(fmt::format("\"{}\" is not of the form {}", text, example));
    }
    return parts;
}

/// Text that will reach another machine unchanged.
std::string as_sent(const std::string& text, std::size_t most_bytes) {
    if (text.size() > most_bytes || together::as_line(text) != text ||
        io::Document::parse(io::to_document(text).text()).reader().text() != text) {
        throw io::InputError(fmt::format("must be one line of UTF-8 text, of at most {} bytes", most_bytes));
    }
    return text;
}

void add_world(CLI::App& app, WorldOptions& world) {
    const std::array flags{
        add_number(app, "--seed", world.seed, 0, UINT64_MAX, "The same seed gives the same world (default 1)"),
        add_text(app, "--rules", "ID", world.rules, "The rule set (default standard)"),
        add_number(app, "--players", world.players, 1, max_rivals + 1,
                   "Companies that players run; the rivals follow (default 1)"),
        add_number(app, "--rivals", world.rivals, 0, 3, "Rival companies (default 2 in standard, 0 in classic)"),
        add_number(app, "--minutes", world.minutes, 1, max_minutes,
                   "Ring the closing bell after so many game minutes (default: endless)"),
        add_choice(app, "--map", world.map, "The size of the map (default standard)"),
        add_choice(app, "--skill", world.skill, "How well the rivals play (default: the difficulty)"),
        add_choice(app, "--difficulty", world.difficulty,
                   "Starting cash, upkeep, blowouts and rivals (default normal)"),
        add_text(app, "--code", "CODE", world.code, "The world of a share code, in place of a scenario"),
        add_text(app, "--heightmap", "FILE", world.heightmap, "Shape the land from an image or an SRTM .hgt tile"),
        add_choice(app, "--heightmap-encoding", world.heightmap_encoding,
                   "How a colour image holds its heights (default: recognised)"),
        add_text(app, "--scenario", "ID|FILE.toml", world.scenario, "A built-in scenario, or your own"),
        add_text(app, "--company", "NAME", world.company, "Your company's name"),
        add_number(app, "--roughness", world.roughness, roughness_range.low, roughness_range.high, "Scales the hills"),
        add_number(app, "--richness", world.richness, richness_range.low, richness_range.high,
                   "Scales the number of fields")};
    app.get_option("--code")->excludes("--scenario");
    CLI::Option* load = add_text(app, "--load", "FILE", world.load, "Go on from a save, in place of the flags above");
    for (CLI::Option* flag : flags) {
        load->excludes(flag);
    }
}

void add_picture(CLI::App& app, Launch& launch) {
    add(app, "--size", "WxH", launch.size, "The picture's size in pixels", [](const std::string& text) {
        const std::vector<std::string> sides = pieces(text, 'x', 2, "1280x720");
        return glm::ivec2(number_in(sides[0], 160, 8192), number_in(sides[1], 90, 8192));
    });
    add_choice(app, "--quality", launch.quality, "The graphics preset, for this run only");
    add_number(app, "--hour", launch.hour, 0, 24, "Hold the light at this hour of the day");
}

void add_window(CLI::App& app, Options& options) {
    add_picture(app, options.launch);
    add(app, "--user-dir", "DIR", options.launch.folders, "Keep settings, saves, replays and scores here",
        [](const std::string& text) {
            return text.empty() ? throw io::InputError("must not be empty") : UserFolders{text, text};
        });
    add_text(app, "--screenshot", "FILE.png", options.view.screenshot,
             "Draw one frame, write it and exit; needs no display");
    add_number(app, "--seat", options.launch.seat, 0, max_rivals,
               "The company that this window plays, or watches (default 0)");
    add_text(app, "--language", "CODE", options.launch.language,
             "The window's language, for this run only: en, de, ru, zh_CN or one of your own; pseudo is for checking");
    app.add_flag("--odds", options.view.odds, "Show the odds map");
    app.add_flag("--underground", options.view.underground, "Open with the whole map's ground see-through");
    app.add_flag("--cutaway", options.view.cutaway, "Open with the land cut through the selected well")
        ->excludes("--underground");
    add(app, "--camera", "X,Z,DISTANCE,YAW,PITCH", options.view.camera, "Where to look, in metres and degrees",
        [](const std::string& text) {
            const std::vector<std::string> parts = pieces(text, ',', 5, "1024,1024,700,15,30");
            return std::array{number_in(parts[0], 0.0, 1e5), number_in(parts[1], 0.0, 1e5),
                              number_in(parts[2], 130.0, 1e4), number_in(parts[3], -360.0, 360.0),
                              number_in(parts[4], -30.0, 80.0)};
        });
    add_number(app, "--select", options.view.select, 1, UINT32_MAX, "Open the inspector on this site");
}

void add_sim(CLI::App& app, SimOptions& sim) {
    add_number(app, "--seconds", sim.seconds, 0, max_game_seconds, "Game seconds to run")->required();
    add(app, "--bot", "NAME[,NAME...]", sim.bot, "A bot for each player in turn: idle, blind, seeps or expert",
        [&sim](const std::string& text) {
            const std::vector<std::string> names = pieces(text, ',', std::ranges::count(text, ',') + 1, "expert,seeps");
            std::transform(names.begin() + 1, names.end(), std::back_inserter(sim.later_bots), choice_in<ai::BotKind>);
            return choice_in<ai::BotKind>(names.front());
        });
    add(app, "--without", "SYSTEM[,SYSTEM...]", sim.without,
        fmt::format("The first player's bot does without these: {}", fmt::join(names_of(ai::Practice{}), ", ")),
        [](const std::string& text) {
            std::vector<ai::Practice> practices;
            std::ranges::transform(pieces(text, ',', std::ranges::count(text, ',') + 1, "radar,loan"),
                                   std::back_inserter(practices), choice_in<ai::Practice>);
            return practices;
        })
        ->needs("--bot");
    add_text(app, "--commands", "FILE", sim.commands, "JSON Lines, one command a line");
    app.add_flag("--reveal", sim.reveal, "Report the hidden fields too");
    add_text(app, "--trace", "FILE.csv", sim.trace, "Write a row each game second");
    add_text(app, "--save", "FILE", sim.save, "Save the game at the end");
    add_text(app, "--record", "FILE", sim.record, "Write a replay");
}

void add_career(CLI::App& app, Options& options) {
    WorldOptions& world = options.world;
    const std::array fresh{
        add_number(app, "--seed", world.seed, 0, UINT64_MAX, "The same seed gives the same county (default 1)"),
        add_choice(app, "--difficulty", world.difficulty, "How strong the rivals are (default normal)")};
    CLI::Option* load = add_text(app, "--load", "FILE", world.load, "Go on with a saved career");
    for (CLI::Option* flag : fresh) {
        load->excludes(flag);
    }
    CLI::Option* bot = add_choice(app, "--bot", options.sim.bot, "Plays it with no window");
    add_number(app, "--seasons", options.seasons, 0, 1000, "How many more the bot plays (default: all)")->needs(bot);
    add_text(app, "--save", "FILE", options.sim.save, "Save the career at the end")->needs(bot);
    add_window(app, options);
    for (const char* flag : {"--size", "--quality", "--hour", "--user-dir", "--screenshot"}) {
        bot->excludes(flag);
    }
}

void add_bind(CLI::App& app, TogetherOptions& together) {
    add_text(app, "--bind", "ADDRESS", together.bind,
             "Host on this address only (default: all); with 127.0.0.1 nothing leaves this machine");
}

/// What `host` and `join` share.
CLI::Option* add_together(CLI::App& app, Options& options) {
    add(app, "--password", "TEXT", options.together.password, "The match's password",
        [](const std::string& text) { return as_sent(text, together::max_password_bytes); });
    CLI::Option* headless = app.add_flag("--headless", options.together.headless, "No window; print a JSON report");
    add_choice(app, "--bot", options.sim.bot, "Plays this machine's company")->needs(headless);
    app.add_flag("--reveal", options.sim.reveal, "Report the hidden fields too")->needs(headless);
    add_text(app, "--save", "FILE", options.sim.save, "Save the game at the end")->needs(headless);
    add_text(app, "--record", "FILE", options.sim.record, "Write a replay")->needs(headless);
    add_window(app, options);
    for (const char* flag : {"--size", "--quality", "--hour", "--screenshot"}) {
        headless->excludes(flag);
    }
    return headless;
}

void add_host(CLI::App& app, Options& options) {
    add_world(app, options.world);
    app.get_option("--players")->description("Companies that people run; the rivals follow (default 2)");
    add_number(app, "--port", options.together.port, 0, UINT16_MAX,
               fmt::format("The TCP port (default {}); 0 takes any that is free", together::usual_port));
    add_bind(app, options.together);
    CLI::Option* headless = add_together(app, options);
    add_number(app, "--seconds", options.sim.seconds, 0, max_game_seconds, "Game seconds to run (default: to the end)")
        ->needs(headless);
}

void add_join(CLI::App& app, Options& options) {
    app.add_option("HOST", options.together.address, "The host's address, as HOST or HOST:PORT")->required();
    add_text(app, "--company", "NAME", options.world.company, "Your company's name");
    add_together(app, options)->needs("--bot");
}

void settle_together(Options& options) {
    options.launch.bind = options.together.bind.value_or("0.0.0.0");
    WorldOptions& world = options.world;
    if (options.verb == Options::Verb::host && !world.load) {
        world.players = world.players.value_or(2);
    }
    if (world.company && (options.verb == Options::Verb::host || options.verb == Options::Verb::join)) {
        io::naming("--company", [&] { return as_sent(*world.company, together::max_player_name_bytes); });
    }
}

} // namespace

std::optional<Options> parse_options(std::vector<std::string> arguments, std::ostream& out) {
    Options options;
    CLI::App app("Wildcatter: an oil-drilling tycoon game. With no world given, it opens the title menu.",
                 "wildcatter");
    app.set_version_flag("--version", "wildcatter " WILDCATTER_VERSION);
    app.require_subcommand(0, 1);
    add_world(app, options.world);
    add_window(app, options);
    add_bind(app, options.together);

    const auto verb = [&](Options::Verb which, const char* name, const char* help) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&options, which] { options.verb = which; });
    };
    CLI::App& sim = verb(Options::Verb::sim, "sim", "Run a game with no window and print a JSON report");
    add_world(sim, options.world);
    add_sim(sim, options.sim);

    CLI::App& replay = verb(Options::Verb::replay, "replay", "Verify a replay, or watch it");
    replay.add_option("FILE", options.replay, "The replay")->required();
    replay.add_flag("--watch", options.watch, "Play it in the window");
    replay.add_flag("--reveal", options.sim.reveal, "Report the hidden fields too");
    add_window(replay, options);

    CLI::App& bench = verb(Options::Verb::bench, "bench", "Time frames along a fixed camera path; needs no display");
    add_choice(
        bench, "--scene", options.scene,
        "A new game (the default); a busy one; the same, blasted often; ten times the map; the busy one cut open; "
        "a career's county map or town; or the title, with the times to open it and a season");
    add_picture(bench, options.launch);
    add_number(bench, "--frames", options.frames, 1, 100'000, "Frames to time (default 120)");

    add_career(verb(Options::Verb::career, "career", "Play a career, or have a bot play one and print a JSON report"),
               options);
    add_host(verb(Options::Verb::host, "host", "Host a match; with --headless and no --bot, as a dedicated server"),
             options);
    add_join(verb(Options::Verb::join, "join", "Join a match, or take back your seat in one"), options);
    CLI::App& edit = verb(Options::Verb::edit, "edit", "Make or change a scenario");
    edit.add_option("FILE", options.edited, "The scenario's TOML file, which need not be there yet");
    add_window(edit, options);

    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, out, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw io::InputError(fmt::format("{} (see wildcatter --help)", error.what()));
    }
    if (options.world.any() && (options.verb == Options::Verb::replay || options.verb == Options::Verb::bench)) {
        throw io::InputError("replay and bench bring their own world, so they take no flags for one");
    }
    if (options.world.any() && options.verb == Options::Verb::edit) {
        throw io::InputError("edit takes no flags for a world: choose those in the editor");
    }
    settle_together(options);
    return options;
}

} // namespace wildcatter::app
