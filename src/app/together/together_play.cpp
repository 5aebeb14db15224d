#include "app/together/together_play.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/net/keepsakes.hpp"

#include <algorithm>
#include <charconv>

namespace wildcatter::app {

using ui::Screen;

namespace {

static_assert(together::speeds == present::Clock::speeds);

bool is_on_trail(const ui::MenuMemory& menu, Screen screen) {
    return std::ranges::count(menu.trail, screen) > 0;
}

std::uint16_t port_in(const std::string& text) {
    std::uint16_t port = 0;
    const char* end = text.c_str() + text.size();
    if (const auto [stop, error] = std::from_chars(text.c_str(), end, port); error != std::errc{} || stop != end) {
        throw io::InputError(tr("The port must be a whole number up to 65535."));
    }
    return port;
}

/// As much of a name as a table takes, cut between letters.
std::string table_name(std::string name) {
    std::size_t size = std::min(name.size(), together::max_player_name_bytes);
    while (size < name.size() && (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80U) {
        --size;
    }
    name.resize(size);
    return together::as_line(name);
}

} // namespace

net::Session* TogetherPlay::session() const {
    return host_ ? static_cast<net::Session*>(host_.get()) : guest_.get();
}

void TogetherPlay::host(std::optional<game::Save> saved) {
    if (saved && saved->setup.players() < 2) {
        throw io::InputError(tr("That game has only one player."));
    }
    Scenario& draft = shell_.menu.draft;
    net::HostOptions options{
        .seats = {{}}, .password = shell_.menu.party.password, .company = table_name(draft.company)};
    if (saved) {
        options.offering = together::offering_of(saved->setup, saved->state.tick);
        options.seats = together::seats_of(saved->setup);
        options.company =
            options.seats[std::min(saved->viewpoint.value_or(Viewpoint{}).seat, saved->setup.more_players)].name;
    } else {
        draft.rivals = std::clamp(draft.rivals.value_or(max_rivals) + draft.players - 1, 1, int{max_rivals});
        draft.players = 1;
    }
    const net::Address place{shell_.launch.bind, port_in(shell_.menu.party.port)};
    close();
    net::Listening listening = net::listen_on(place);
    address_ = {place.host == net::every_address ? net::machine_name() : place.host, listening.port};
    host_ = std::make_unique<net::Host>(std::move(listening.accept), std::move(options));
    beacon_.emplace(net::Address{place.host});
    saved_ = std::move(saved);
    open_lobby();
}

void TogetherPlay::join(const std::string& address) {
    // Long enough to outlast a router's restart, but a wrong address is soon given up.
    constexpr net::Guest::Patience patience{.at_first = 4, .later = 120};
    const net::Address host = net::Address::parse(address);
    if (net::Address{shell_.launch.bind}.is_loopback() && !host.is_loopback()) {
        throw io::InputError(tr("The game was started to reach this computer only."));
    }
    close();
    address_ = host;
    net::Hello hello{.company = table_name(shell_.menu.draft.company), .password = shell_.menu.party.password};
    if (shell_.launch.folders) {
        hello.tickets = net::read_tickets(shell_.launch.folders->data, host);
    }
    guest_ = std::make_unique<net::Guest>(net::dial(host), std::move(hello), patience);
    shell_.menu.party.address = host.spelling();
    open_lobby();
}

void TogetherPlay::open_lobby() {
    std::vector<Screen>& trail = shell_.menu.trail;
    std::erase_if(trail, [](Screen screen) { return screen != Screen::title; });
    shell_.menu.open(Screen::together);
    shell_.menu.open(Screen::lobby);
    shell_.facts.parting.clear();
    name_sent_.reset();
}

void TogetherPlay::begin_match() {
    if (!host_ || host_->game() || !host_->table().is_everyone_ready()) {
        return;
    }
    if (saved_) {
        host_->begin(game::Game(*saved_));
        return;
    }
    Scenario scenario = shell_.menu.draft;
    scenario.players = static_cast<int>(host_->table().people());
    scenario.rivals = static_cast<int>(host_->table().seats.size()) - scenario.players;
    Setup setup = load_setup(shell_.launch.data / "assets", scenario);
    together::seat_people(setup, host_->table());
    host_->begin(game::Game(std::move(setup)));
    shell_.menu.roll_seed();
}

void TogetherPlay::ask(const together::Wish& wish) {
    if (session() != nullptr) {
        session()->ask(wish);
    }
}

void TogetherPlay::close() {
    host_.reset();
    guest_.reset();
    beacon_.reset();
    saved_.reset();
    kept_ticket_.reset();
}

std::optional<ui::Party> TogetherPlay::party() const {
    if (session() == nullptr) {
        return std::nullopt;
    }
    return ui::Party{session()->table(), session()->remarks(),
                     guest_ && !guest_->is_seated() ? std::nullopt : session()->seat(), host_ != nullptr,
                     address_.spelling()};
}

void TogetherPlay::update(Seconds seconds) {
    look_for_games(seconds);
    if (session() != nullptr && !session()->game()) {
        tend_lobby(seconds);
    } else if (session() != nullptr) {
        send_desk();
    }
    if (session() != nullptr) {
        session()->update(seconds);
        show_game();
        follow_table(seconds);
    }
    if (host_ && beacon_) {
        together::Advert advert = host_->advert();
        advert.port = address_.port;
        beacon_->answer(advert, seconds);
    }
    if (guest_) {
        follow_guest();
    }
    choose_screen();
}

void TogetherPlay::look_for_games(Seconds seconds) {
    if (shell_.screen() != Screen::together) {
        finder_.reset();
        return;
    }
    if (!finder_) {
        finder_.emplace(net::Address{shell_.launch.bind});
    }
    shell_.facts.found_games = finder_->update(seconds);
}

void TogetherPlay::tend_lobby(Seconds seconds) {
    if (!is_on_trail(shell_.menu, Screen::lobby)) {
        close();
        return;
    }
    if (const Scenario& draft = shell_.menu.draft; host_ && !saved_) {
        const ui::RuleChoice* rules = find_id(shell_.facts.rules, draft.rules);
        host_->offer({draft.title.empty() && rules != nullptr ? rules->name : draft.title, draft.seed, draft.minutes,
                      draft.map, draft.difficulty},
                     1 + std::max(1, draft.rivals.value_or(max_rivals)));
    }
    const std::optional<CompanyId> seat = session()->seat();
    if (!seat) {
        return;
    }
    const together::Seat& own = session()->table().seats[*seat];
    std::string& name = shell_.menu.party.name;
    if (!name_sent_) {
        name_sent_ = name = table_name(own.name);
    }
    // Not at every letter, or the host would stop listening.
    constexpr Seconds between_renamings = 0.6;
    next_renaming_ -= seconds;
    if (name != name_sent_ && next_renaming_ <= 0) {
        session()->ask(together::Choose{table_name(name), own.paint, own.is_ready});
        name_sent_ = name;
        shell_.menu.draft.company = name.empty() ? shell_.menu.draft.company : name;
        next_renaming_ = between_renamings;
    }
}

void TogetherPlay::send_desk() {
    present::Desk& desk = shell_.match->desk;
    if (shell_.match->game() != session()->game().get()) {
        return;
    }
    for (const Command& command : std::exchange(desk.outbox, {})) {
        session()->order(command);
    }
    if (desk.clock.speed != clock_.speed) {
        session()->ask(together::Hurry{static_cast<std::uint32_t>(desk.clock.speed)});
    }
    if (desk.clock.paused != clock_.paused) {
        session()->ask(together::Pause{desk.clock.paused});
        awaits_pause_ = 1;
        if (desk.clock.paused && session()->table().seats[session()->seat().value_or(0)].pause_left == 0) {
            desk.alerts.say(tr("You have used all your time for pausing."), present::Tone::warning);
            awaits_pause_ = 0;
        }
    }
}

void TogetherPlay::show_game() {
    const std::shared_ptr<game::Game>& game = session()->game();
    if (!game || game.get() == shell_.match->game()) {
        return;
    }
    // A repair or a rejoining goes on with the same view.
    const bool goes_on = shell_.match->is_shared() && shell_.match->game()->id() == game->id();
    const Viewpoint viewpoint = shell_.match->viewpoint();
    const ui::HudMemory hud = shell_.match->hud;
    stage_(game, session()->seat().value_or(0));
    present::Desk& desk = shell_.match->desk;
    if (goes_on && shell_.match->view().self == viewpoint.seat) {
        desk.camera.restore(viewpoint);
        shell_.match->hud = hud;
    } else {
        desk.alerts.say(tr("Speed and pause are shared with the others. Chat is above the map."), present::Tone::plain);
    }
    desk.clock = clock_ = {};
    session()->take_remarks();
}

void TogetherPlay::follow_table(Seconds seconds) {
    if (!session()->game()) {
        return;
    }
    present::Desk& desk = shell_.match->desk;
    const together::Table& table = session()->table();
    awaits_pause_ = desk.clock.paused == table.paused_by.has_value() ? 0 : awaits_pause_ - seconds;
    desk.clock.paused = awaits_pause_ > 0 ? desk.clock.paused : table.paused_by.has_value();
    desk.clock.follow(session()->between(), table.speed());
    clock_ = desk.clock;
    desk.pending.assign(session()->pending().begin(), session()->pending().end());
    for (const Message& refusal : session()->take_refusals()) {
        desk.hear_refusal(refusal);
    }
    using Kind = together::Remark::Kind;
    for (const together::Remark& remark : session()->take_remarks()) {
        const bool is_own = remark.paint == table.seats[session()->seat().value_or(0)].paint;
        if (remark.kind == Kind::hurried && is_own) {
            desk.alerts.say(tr("It will speed up once everyone has chosen that speed."), present::Tone::plain);
        } else if (remark.kind != Kind::paused && (!is_own || remark.kind == Kind::differed)) {
            desk.alerts.say(tr(remark.wording()),
                            remark.kind == Kind::dropped ? present::Tone::warning : present::Tone::plain);
        }
    }
}

void TogetherPlay::follow_guest() {
    const std::optional<UserFolders>& folders = shell_.launch.folders;
    try {
        const std::optional<net::Ticket> ticket = guest_->game() ? guest_->ticket() : std::nullopt;
        if (std::exchange(kept_ticket_, ticket) != ticket && ticket && folders) {
            net::keep_ticket(folders->data, address_, *ticket);
        }
        if (const std::optional<net::Mismatch> mismatch = guest_->take_mismatch(); mismatch && folders) {
            shell_.tell(tr("Your game differed from the host's, and has been put right. Both are kept in {0}.",
                           net::keep_mismatch(folders->data, *mismatch).string()),
                        present::Tone::bad);
        }
    } catch (const io::WriteError& error) {
        shell_.tell(error.what(), present::Tone::bad);
    }
    if (const std::optional<net::Farewell> farewell = guest_->farewell()) {
        shell_.facts.parting = tr(farewell->explanation());
        close();
        std::erase(shell_.menu.trail, Screen::lobby);
    } else if (!guest_->game() && !is_on_trail(shell_.menu, Screen::lobby) && guest_->is_seated()) {
        open_lobby();
    }
}

void TogetherPlay::choose_screen() {
    const bool is_playing = session() != nullptr && session()->game() && (host_ || guest_->is_seated());
    if (is_playing) {
        std::erase(shell_.menu.trail, Screen::cut_off);
    } else if (shell_.match->is_shared()) {
        shell_.match->desk.outbox.clear();
        shell_.match->desk.pending.clear();
        if (shell_.screen() == Screen::none && !shell_.match->world().is_over()) {
            shell_.menu.open(Screen::cut_off);
            saving_.ask_for_autosave();
        }
    }
}

} // namespace wildcatter::app
