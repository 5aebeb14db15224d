#include "support/careers.hpp"
#include "support/files.hpp"
#include "support/match.hpp"
#include "support/together/wires.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/playback.hpp"
#include "wildcatter/game/script.hpp"
#include "wildcatter/io/toml.hpp"
#include "wildcatter/rules/setup/draft.hpp"

namespace wildcatter::test {

namespace {

/// A coarse map under the standard rules, so that each input is quick.
const sim::World& small_world() {
    static const sim::World world = sim::new_world([] {
        Setup setup = load_setup(assets, {.starting_cash = 1e6});
        setup.rules.land.samples = 257;
        setup.rules.land.spacing = 8;
        return setup;
    }());
    return world;
}

/// Whatever is accepted must also run, and be accepted again once it has been saved.
void exercise(game::Game& game) {
    game.run_to(game.tick() + 2 * ticks_per_second);
    try {
        game::save_from(game::save_document(game.save()));
    } catch (const io::InputError& error) {
        throw std::logic_error(std::string("its own save was refused: ") + error.what());
    }
}

void open_save(std::string_view text) {
    game::Save save = game::save_from(io::Document::parse(text));
    if (save.setup.rules.land.samples <= 257) {
        const ai::BotKind bot = save.bot ? save.bot->kind : ai::BotKind::idle;
        game::Game game(std::move(save));
        game.hand_to_bot(bot);
        exercise(game);
    }
}

void open_replay(std::string_view text) {
    game::Replay replay = game::replay_from(io::Document::parse(text));
    if (replay.setup.rules.land.samples <= 257) {
        game::Playback playback(std::move(replay));
        for (int tick = 0; tick < 200 && !playback.finished(); ++tick) {
            playback.step();
        }
    }
}

void open_commands(std::string_view text) {
    const game::Script script = game::parse_script("fuzz", text);
    game::Game game(small_world());
    game::run_script(game, script, 20 * ticks_per_second);
    exercise(game);
}

void open_scenario(std::string_view text) {
    const auto toml = std::make_shared<const io::TomlFile>("fuzz", text);
    Draft draft = parse_draft(*toml, text);
    draft.scenario.heightmap.reset();
    const std::string saved = draft_text(draft);
    Scenario scenario = read_scenario(assets, toml, "fuzz");
    scenario.heightmap.reset();
    const Setup setup = load_setup(assets, scenario);
    try {
        if (Hash{}.add(load_setup(assets, scenario_of(assets, draft, "fuzz"))) != Hash{}.add(setup)) {
            throw std::logic_error("the editor saved another game: " + saved);
        }
    } catch (const io::InputError& error) {
        throw std::logic_error(std::string("the editor saved what cannot be opened: ") + error.what());
    }
    if (setup.rules.land.samples <= 257) {
        game::Game game(setup);
        game.hand_to_bot(ai::BotKind::expert);
        exercise(game);
    }
}

const io::Path& scratch_folder() {
    static const Scratch scratch;
    static const io::Path folder = scratch.path();
    return folder;
}

/// Whatever is accepted must take any steps, set up its seasons, and be accepted again once it has been saved.
void open_career(std::string_view text) {
    const io::Path file = scratch_folder() / "fuzz.wccareer";
    io::write_file(file, io::pack(io::Document::parse(text)));
    career::Career career = career::read_career(file);
    Random dice;
    for (int step = 0; step < 60 && career.state.phase != Phase::over; ++step) {
        if (career.state.phase == Phase::lease) {
            career::season_setup(career, 0);
            bring_home(career, 50'000, 5000);
            career.game.reset();
            career::take_step(career, 0, career_step::SettleWells{dice.chance(0.5)});
        }
        career::take_step(career, 0, random_step(career, dice));
    }
    career::make_report(career);
    career::write_career(file, career);
    try {
        career::read_career(file);
    } catch (const io::InputError& error) {
        throw std::logic_error(std::string("its own career was refused: ") + error.what());
    }
}

void open_bundle(std::string_view text) {
    const io::Path file = scratch_folder() / "fuzz.wcscenario";
    io::write_file(file, io::pack(io::Document::parse(text)));
    load_setup(assets, load_scenario(assets, file.string()));
}

/// Each line is a message: from a guest that has a seat, or else to a guest that has a game.
void open_messages(std::string_view text, bool is_to_host) {
    static const game::Game start(shared_setup(2, 1));
    static const std::string snapshot = io::pack(game::save_document(start.save()));
    const std::vector<together::Seat> seats = together::seats_of(start.world().stage->setup);
    Wires network;
    std::unique_ptr<net::Session> session;
    std::optional<net::Channel> rogue;
    if (is_to_host) {
        auto host = std::make_unique<net::Host>(network.accept(), net::HostOptions{{}, seats, "", "Ann"});
        rogue.emplace(network.dial()()).send(net::spell(net::Hello{net::this_version()}));
        host->update(0);
        host->begin(start);
        session = std::move(host);
    } else {
        session = std::make_unique<net::Guest>(network.dial(), net::Hello{}, net::Guest::Patience{9, 9});
        session->update(0);
        rogue.emplace(network.accept()()).send(net::spell(net::Seating{{.seats = seats, .has_begun = true}, 1}));
        rogue->send(net::spell(net::Snapshot{}));
        rogue->send(snapshot);
    }
    for (int line = 0; line < 30 && !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        rogue->send(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        session->update(0.05);
    }
    // What is left goes in unframed.
    rogue->link().send(text.empty() ? "." : text);
    session->update(0.05);
}

void write_message_seeds(const io::Path& folder) {
    const game::Game game(shared_setup(2, 1));
    const together::Table table{.seats = together::seats_of(game.world().stage->setup), .has_begun = true};
    std::string requests = "H";
    for (const net::Request& request :
         std::vector<net::Request>{net::Reached{0, Hash{}}, together::Say{"Hello"}, together::Choose{"Bo", 2, true},
                                   together::Hurry{1}, together::Pause{false}, net::Differed{"cash"}}) {
        requests += net::spell(request) + "\n";
    }
    std::string news = "G" + net::spell(net::Seating{table, 1}) + "\n" + net::spell(net::Heard{}) + "\n";
    Random dice;
    for (Tick tick = 0; tick < 20; ++tick) {
        const Command command = random_command(game.view(1), dice);
        if (const std::string give = net::spell(net::Give{command}); give.find("null") == std::string::npos) {
            requests += give + "\n";
            news += net::spell(net::Turn{tick + 1, {{{tick, 1, command, tick % 2 == 0}}}}) + "\n";
        }
    }
    io::write_file(folder / "requests", requests);
    io::write_file(folder / "news", news + net::spell(net::Farewell{}));
}

std::string unpacked(const io::Path& file) {
    return io::unpack(io::read_file(file, io::max_archive_bytes)).text();
}

void write_career_seeds(const io::Path& folder) {
    for (const auto& [season, phase] : {std::pair(3, Phase::town), {9, Phase::auction}, {13, Phase::town}}) {
        career::write_career(scratch_folder() / "seed", career_at(season, phase));
        io::write_file(folder / ("career" + std::to_string(season)), "K" + unpacked(scratch_folder() / "seed"));
    }
}

/// One good file of each kind, for the fuzzer to start from.
void write_seeds(const io::Path& folder) {
    game::Game game(small_world());
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(50 * ticks_per_second);
    io::write_file(folder / "save", "S" + game::save_document(game.save()).text());
    game::Game brief(game.save());
    brief.submit(command::Borrow{5});
    brief.run_to(52 * ticks_per_second);
    io::write_file(folder / "replay", "R" + game::replay_document(brief.replay()).text());
    for (const std::string& id : campaign_ids(assets)) {
        Draft draft = read_draft(assets / "scenarios" / (id + ".toml"));
        draft.scenario.map = MapSize::standard;
        draft.set_tweak("tweaks.land.samples", "257");
        draft.set_tweak("tweaks.land.spacing", "8");
        io::write_file(folder / id, "T" + draft_text(draft));
    }

    io::write_file(folder / "bundle", "B" + unpacked(source_folder / "tests/fixtures/scenario-v1.wcscenario"));
    io::write_file(folder / "takeover", "S" + game::save_document(about_to_be_taken_over(1, 2, 1).save()).text());

    std::string commands = "C";
    Random dice;
    for (int line = 0; line < 60; ++line) {
        const io::Document document = io::to_document(random_command(game.view(), dice));
        const std::string text = "{\"at\":" + std::to_string(line / 4) + "," + document.text().substr(1) + "\n";
        commands += text.find("null") == std::string::npos ? text : "";
    }
    io::write_file(folder / "commands", commands);
}

} // namespace

} // namespace wildcatter::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const char* folder = std::getenv("WILDCATTER_WRITE_SEEDS")) {
        wildcatter::test::write_seeds(folder);
        wildcatter::test::write_message_seeds(folder);
        wildcatter::test::write_career_seeds(folder);
    }
    return 0;
}

/// Most edits of bytes only break the syntax, so most of the time this swaps one number for an awkward one instead.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    constexpr std::array awkward{"0",
                                 "1",
                                 "2",
                                 "3",
                                 "-1",
                                 "0.5",
                                 "1e-300",
                                 "1e-6",
                                 "99",
                                 "1000",
                                 "9999",
                                 "1e6",
                                 "1e9",
                                 "1e12",
                                 "1e300",
                                 "999999999",
                                 "4294967295",
                                 "599999999",
                                 "9000000000000000"};
    wildcatter::Random dice{seed};
    std::string text(data, data + size);
    // Counting from a colon favours named figures over the long lists of samples.
    const std::size_t start = text.find_first_of("-0123456789", text.find_first_of(":=", dice.below(size + 1)));
    if (start == std::string::npos || dice.chance(0.25)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    text.replace(start, text.find_first_not_of("-+.e0123456789", start) - start,
                 awkward.at(dice.below(awkward.size())));
    return text.copy(reinterpret_cast<char*>(data), room);
}

/// The first byte picks the kind of file. Saves, replays, careers and bundles are given unpacked, past their checksum.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace wildcatter;
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    try {
        if (input.starts_with('S')) {
            test::open_save(input.substr(1));
        } else if (input.starts_with('R')) {
            test::open_replay(input.substr(1));
        } else if (input.starts_with('C')) {
            test::open_commands(input.substr(1));
        } else if (input.starts_with('T')) {
            test::open_scenario(input.substr(1));
        } else if (input.starts_with('K')) {
            test::open_career(input.substr(1));
        } else if (input.starts_with('B')) {
            test::open_bundle(input.substr(1));
        } else if (input.starts_with('H') || input.starts_with('G')) {
            test::open_messages(input.substr(1), input.starts_with('H'));
        }
    } catch (const io::InputError&) {
        // Refusing bad input is the right behaviour.
        return 0;
    }
    return 0;
}
