#pragma once

#include "support/careers.hpp"
#include "support/match.hpp"
#include "support/monkey/monkey.hpp"
#include "support/together/windows.hpp"

namespace wildcatter::test {

/// Where random input starts.
enum class Grounds : std::uint8_t { sandbox, town, auction, season, raided, raiding, editor, network };

constexpr auto names_of(Grounds /*tag*/) {
    return std::to_array<std::string_view>(
        {"sandbox", "town", "auction", "season", "raided", "raiding", "editor", "network"});
}

inline std::ostream& operator<<(std::ostream& out, Grounds grounds) {
    return out << name_of(grounds);
}

/// A window for random input. On the network it is the guest of a host that gives random commands.
class MonkeyGrounds {
public:
    MonkeyGrounds(Grounds grounds, glm::ivec2 size, bool offscreen) {
        const app::Launch how = Player::launch(home_, size, offscreen, std::nullopt, "en");
        switch (grounds) {
        case Grounds::sandbox: player_.emplace(how, app::showcase_game(assets, 200)); break;
        case Grounds::town: player_.emplace(how, career_at(9, Phase::town)); break;
        case Grounds::auction: player_.emplace(how, career_at(12, Phase::auction)); break;
        case Grounds::season: player_.emplace(how, career_at(7, Phase::lease)); break;
        case Grounds::raided: player_.emplace(how, about_to_be_taken_over(1, 0, 20)); break;
        case Grounds::raiding: player_.emplace(how, about_to_be_taken_over(0, 2, 5)); break;
        case Grounds::editor:
            player_.emplace(how, game::Game(seed_seven()));
            player_->application().edit(home_.write("mine.toml", contents(assets / "scenarios/hostile-bid.toml")));
            break;
        case Grounds::network: join(how); break;
        }
    }

    /// Returns what went wrong, if anything did.
    std::string take_turn(Random& dice) {
        if (host_) {
            host_->order(random_command(host_->game()->view(0), dice));
            host_->update(0.25);
        }
        return monkey_around(*player_, dice);
    }

    Player& player() { return *player_; }

private:
    void join(const app::Launch& how) {
        net::Listening listening = net::listen_on({net::loopback_address, 0});
        WorldSetup setup = shared_setup(2, 1);
        host_ = std::make_unique<net::Host>(std::move(listening.accept),
                                            net::HostOptions{{}, together::seats_of(setup), "", "Ann"});
        Player& guest = player_.emplace(how, game::Game(seed_seven()));
        guest.application().join("Bo", {.address = net::Address{net::loopback_address, listening.port}.spelling()});
        until(guest, host_.get(), [&] { return host_->table().seats[1].name == "Bo"; });
        together::seat_people(setup, host_->table());
        host_->begin(game::Game(setup));
        until(guest, host_.get(), [&] { return guest.view().self == 1; });
    }

    Scratch home_;
    std::unique_ptr<net::Host> host_;
    std::optional<Player> player_;
};

} // namespace wildcatter::test
