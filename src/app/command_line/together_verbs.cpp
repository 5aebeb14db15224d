#include "app/command_line/verbs.hpp"
#include "wildcatter/app/background_saver.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/game/report.hpp"
#include "wildcatter/game/save_folder.hpp"
#include "wildcatter/net/host.hpp"
#include "wildcatter/net/keepsakes.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ostream>
#include <random>
#include <thread>

namespace wildcatter::app {
namespace {

/// Runs a session with no window: keeps its time, logs what happens, and saves its game.
class HeadlessTable {
public:
    HeadlessTable(net::Session& session, const Options& options, std::ostream& err)
        : session_(session), options_(options), err_(err) {
        if (options.sim.bot) {
            session.play_as(*options.sim.bot);
        }
    }

    /// Returns the real time that it took account of.
    Seconds turn() {
        const Tick before = tick();
        const Clock::time_point now = Clock::now();
        // After a stall the game goes on, and does not jump.
        const Seconds seconds = std::min(1.0, std::chrono::duration<double>(now - std::exchange(last_, now)).count());
        session_.update(seconds);
        session_.take_refusals();
        for (const together::Remark& remark : session_.take_remarks()) {
            log(remark.wording().english());
        }
        constexpr Tick logged_every = 300 * ticks_per_second;
        if (tick() / logged_every > before / logged_every) {
            log(format_duration(to_seconds(tick() / logged_every * logged_every)) + " played");
        }
        unsaved_for_ += seconds;
        if (session_.game()) {
            session_.game()->take_events();
        }
        if (unsaved_for_ > shared_autosave_period) {
            autosave();
        }
        if (tick() == before || session_.table().is_paced) {
            std::this_thread::sleep_for(std::chrono::microseconds(session_.table().is_paced ? 5000 : 200));
        }
        return seconds;
    }

    void log(const std::string& text) { err_ << "wildcatter: " << text << '\n' << std::flush; }

    /// A file that cannot be written must not end the match.
    void keep(const std::function<void(const io::Path&)>& write) {
        try {
            write(options_.launch.folders.value_or(UserFolders::standard()).data);
        } catch (const io::WriteError& error) {
            log(error.what());
        }
    }

    void autosave() {
        unsaved_for_ = 0;
        if (session_.game() && std::exchange(saved_at_, tick()) != tick()) {
            keep([&](const io::Path& folder) {
                game::Save save = session_.game()->save();
                save.game = id_;
                save.viewpoint.emplace().seat = session_.seat().value_or(0);
                game::SaveFolder(folder).store_autosave(id_, save);
            });
        }
    }

    void report(std::ostream& out) {
        const game::Game& game = *session_.game();
        if (options_.sim.save) {
            game::write_save(*options_.sim.save, game.save());
        }
        if (options_.sim.record) {
            game::write_replay(*options_.sim.record, game.replay());
        }
        log(fmt::format("sent {} bytes and received {}", session_.traffic().first, session_.traffic().second));
        out << game::make_report(game.world(), {}, options_.sim.reveal).text(2) << '\n';
    }

private:
    using Clock = std::chrono::steady_clock;

    Tick tick() const { return session_.game() ? session_.game()->tick() : 0; }

    net::Session& session_;
    const Options& options_;
    std::ostream& err_;
    Clock::time_point last_ = Clock::now();
    Seconds unsaved_for_ = 0;
    Tick saved_at_ = 0;
    GameId id_{std::random_device()()};
};

} // namespace

int run_host(const Options& options, std::ostream& out, std::ostream& err) {
    refuse_clashes(options);
    game::Save save = options.world.open(options.launch.data / "assets").save();
    const CompanyId players = save.setup.players();
    const bool is_saved = options.world.load.has_value();
    net::HostOptions wanted{together::offering_of(save.setup, is_saved ? std::optional(save.state.tick) : std::nullopt),
                            together::seats_of(save.setup), options.together.password.value_or("")};
    if (options.sim.bot) {
        wanted.company = wanted.seats[std::min(save.viewpoint.value_or(Viewpoint{}).seat, players - 1)].name;
    }
    wanted.is_paced = false;
    if (options.sim.seconds) {
        wanted.end = save.state.tick + to_ticks(*options.sim.seconds);
    }
    net::Listening listening =
        net::listen_on({options.launch.bind, options.together.port.value_or(together::usual_port)});
    net::Host host(std::move(listening.accept), std::move(wanted));
    net::Beacon beacon(net::Address{options.launch.bind});
    HeadlessTable table(host, options, err);
    table.log(fmt::format("hosting on {} for {} player(s)",
                          net::Address{options.launch.bind, listening.port}.spelling(), players));
    while (!host.has_ended()) {
        together::Advert advert = host.advert();
        advert.port = listening.port;
        beacon.answer(advert, table.turn());
        if (!host.game() && host.table().people() == players && host.table().is_everyone_ready()) {
            if (!is_saved) {
                together::seat_people(save.setup, host.table());
            }
            host.begin(is_saved ? game::Game(save) : game::Game(save.setup));
        }
    }
    host.finish();
    while (host.has_links()) {
        table.turn();
    }
    table.report(out);
    return 0;
}

int run_join(const Options& options, std::ostream& out, std::ostream& err) {
    refuse_clashes(options);
    const net::Address address = net::Address::parse(options.together.address);
    const io::Path user_data = options.launch.folders.value_or(UserFolders::standard()).data;
    net::Guest guest(net::dial(address),
                     {.company = options.world.company.value_or(""),
                      .password = options.together.password.value_or(""),
                      .tickets = net::read_tickets(user_data, address),
                      .is_paced = false},
                     {.at_first = 10, .later = 10});
    HeadlessTable table(guest, options, err);
    std::optional<net::Ticket> kept;
    while (!guest.farewell()) {
        table.turn();
        if (const std::optional<net::Ticket> ticket = guest.ticket(); ticket && std::exchange(kept, ticket) != ticket) {
            table.keep([&](const io::Path& folder) { net::keep_ticket(folder, address, *ticket); });
        }
        if (const std::optional<net::Mismatch> mismatch = guest.take_mismatch()) {
            table.keep([&](const io::Path& folder) {
                table.log("both games are kept in " + net::keep_mismatch(folder, *mismatch).string());
            });
        }
    }
    const net::Farewell farewell = guest.farewell().value_or(net::Farewell{});
    if (farewell.why == net::Parting::finished && guest.game()) {
        table.report(out);
        return 0;
    }
    table.autosave();
    const std::string why = address.spelling() + ": " + farewell.explanation().english();
    if (farewell.why == net::Parting::other_version || farewell.why == net::Parting::wrong_password) {
        throw io::InputError(why);
    }
    throw std::runtime_error(guest.game() ? why + ". The match is saved under " + (user_data / "saves").string() : why);
}

} // namespace wildcatter::app
