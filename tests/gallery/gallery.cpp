// Visits every screen by mouse, and writes a picture of each. scripts/gallery runs it.

#include "support/careers.hpp"
#include "support/files.hpp"
#include "support/player.hpp"
#include "support/together/windows.hpp"
#include "support/worlds.hpp"
#include "wildcatter/game/save_folder.hpp"
#include "wildcatter/game/scores.hpp"
#include "wildcatter/io/files.hpp"
#include "wildcatter/io/image.hpp"
#include "wildcatter/rules/setup/scenario.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace wildcatter::test {
namespace {

class Tour {
public:
    Tour() {
        std::istringstream asked(SDL_getenv("GALLERY") != nullptr ? SDL_getenv("GALLERY") : "");
        std::string quality;
        char by = 0;
        asked >> size_.x >> by >> size_.y >> quality;
        folder_ = build_folder / "gallery" / fmt::format("{}x{}-{}", size_.x, size_.y, quality);
        const auto names = names_of(present::Quality{});
        if (!asked || std::ranges::count(names, quality) == 0) {
            throw std::runtime_error("GALLERY must be a size and a quality, such as \"1280x720 low\"");
        }
        quality_ = static_cast<present::Quality>(std::ranges::find(names, quality) - names.begin());
        io::make_folder(folder_);
    }

    void menus() {
        {
            Player newcomer(launch(14), std::nullopt);
            shoot(newcomer, "title-first");
        }
        game::write_progress(home_ / "progress.json",
                             {.wins = {{"tutorial", Medal::gold, 300}, {"shallow-boom", Medal::silver, 1100}}});
        game::write_scores(home_ / "scores.json", {{{}, 7, {"Player", 1800, 217'000}, "2026-12-25"},
                                                   {{}, 12, {"Player", 900, 31'400}, "2026-12-27"}});
        Player player(launch(22), expert_game(300));
        tour(player, {"Menu"}, "pause");
        tour(player, {"Save"}, "save");
        click(player, {"Save now", "Menu", "Title menu"});
        shoot(player, "title-night");
        for (const char* screen :
             {"Career", "Campaign", "Daily challenge", "New game", "Load", "High scores", "Settings"}) {
            tour(player, {screen}, screen);
            click(player, {"Back"});
        }
        tour(player, {"Settings", "Keys"}, "keys");
        tour(player, {"Back", "Handbook"}, "handbook");
        tour(player, {"Controls"}, "handbook-controls");
        tour(player, {"Pressure"}, "handbook-pressure");
        click(player, {"Back"});
        tour_together(player, [&](const std::string& screen) { tour(player, {}, screen); });
    }

    void career() {
        {
            Player player(launch(12), new_career(7));
            shoot(player, "story");
            tour(player, {"Go on", "Begin"}, "first-minute");
            click(player, {"Rig"});
            player.move(player.pixel_of(player.view().terrain.clearings[0]));
            shoot(player, "first-rig");
            player.click(player.pixel_of(player.view().terrain.clearings[0]));
            while (player.desk().moments.showing() == nullptr && player.view().tick < to_ticks(90)) {
                player.application().match().advance(0.1, true, size_);
            }
            shoot(player, "first-strike");
        }
        const career::Career career = career_at(5, Phase::town, 7);
        Player player(launch(12), career);
        shoot(player, "town");
        for (const char* door : {"Workshop", "Bank", "Saloon", "Exchange"}) {
            tour(player, {door}, door);
            click(player, {"Back"});
        }
        click(player, {"Leave town", "Go on"});
        const CareerState& state = player.application().career()->state;
        tour(player, {"Lease " + lease_name(state.firms[1].claim->lease)}, "county");
        while (!state.firms[0].claim) {
            click(player, {"Bid"});
        }
        tour(player, {"Sign"}, "terms");
        click(player, {"Begin"});
        play_on(player, 200);
        shoot(player, "season");
        play_on(player, to_seconds(*player.view().bell));
        shoot(player, "reckoning", 22);
    }

    void ending() {
        const career::Career career = career_at(career_rules().last_season(), Phase::over, 7);
        Player player(launch(12), career);
        shoot(player, "career-ending");
    }

    void match() {
        game::Game game(load_setup(assets, {.seed = 7, .minutes = 15}));
        game.hand_to_bot(ai::BotKind::expert);
        game.run_to(to_ticks(640));
        game.take_events();
        {
            Player player(launch(23), game::Game(game.save()));
            look_over(player);
            shoot(player, "match-night");
        }
        Player player(launch(11), game::Game(game.save()));
        look_over(player);
        player.desk().visit(player.view(), std::ranges::max(player.company().wells, {}, &Well::debit).id);
        shoot(player, "match-day");
        player.desk().selected.reset();
        for (int sale = 0; sale < 30; ++sale) {
            for (Tick tick = 0; tick < to_ticks(3); ++tick) {
                player.application().match().game()->step();
            }
            if (const command::Sell sell = player.desk().sale(player.view()); quote(player.view(), sell).allowed()) {
                player.desk().order(player.view(), sell);
            }
            player.desk().buyer = 1 - player.desk().buyer;
            player.application().match().advance(0, false, size_);
            player.desk().alerts.update(present::Alerts::lifetime + 1);
        }
        player.desk().moments.skip();
        player.desk().clock.paused = true;
        for (const char* tool : {"Rig", "Radar", "Dig", "Wells", "Trucks", "Land", "Rivals", "Charts", "Contracts",
                                 "Shares", "Bank", "Orders", "Log", "Scans"}) {
            tour(player, {tool}, fmt::format("match-{}", tool));
        }
        tour(player, {"Scans", "Below"}, "match-below");
        tour(player, {"Whole map"}, "match-whole-map");
        click(player, {"Below"});
        player.desk().visit(player.view(), player.company().wells.front().id);
        player.frames();
        tour(player, {"Haulage"}, "match-transport");
        player.desk().selected.reset();
        player.desk().camera.look_at(player.view().terrain.buyers.back(), 330);
        tour(player, {}, "match-depot");
        play_on(player, 900);
        shoot(player, "match-end", 22);
    }

    void lands() {
        for (const char* id : {"shallow-boom", "last-drop", "mirror-lake", "high-country"}) {
            Player player(launch(12), game::Game(load_setup(assets, load_scenario(assets, id))));
            if (std::string_view(id) == "last-drop") {
                shoot(player, "briefing");
            }
            click(player, {"Begin"});
            play_on(player, 100);
            shoot(player, fmt::format("land-{}", id));
            if (std::string_view(id) == "shallow-boom") {
                play_on(player, 1800);
                shoot(player, "medal", 1.75);
                shoot(player, "medal-later", 9);
            }
        }
    }

    void fires() {
        const std::string scenario = home_.write(
            "gusher.toml", "seed = 3\nrivals = 0\ntweaks.earth.blowouts.chance = 1\n"
                           "fields = [{ at = [1680, 1696], depth = 130, width = 80, thickness = 22, pressure = 12 }]");
        for (const double hour : {15, 23}) {
            game::Game game(load_setup(assets, load_scenario(assets, scenario)));
            game.submit(command::Drill{"cable", 1680, 1696});
            game.run_to(to_ticks(60));
            game.take_events();
            Player player(launch(hour), std::move(game));
            player.desk().camera.jump_to({.distance = 680, .yaw = -0.35F, .pitch = 0.42F});
            player.desk().camera.look_at({1640, 1620});
            shoot(player, fmt::format("gusher-{}", hour), 3);
            player.desk().order(player.view(), command::Blast{1650, 1680});
            shoot(player, fmt::format("blast-{}", hour), 0.5);
            shoot(player, fmt::format("fire-{}", hour), 6);
        }
    }

private:
    app::Launch launch(double hour) const {
        home_.write("settings.toml", "hints = true");
        app::Launch how = Player::launch(home_, size_, true, std::nullopt, "en");
        how.quality = quality_;
        how.hour = hour;
        return how;
    }

    static void click(Player& player, const std::vector<std::string>& controls) {
        for (const std::string& control : controls) {
            player.click(control);
            player.application().finish_work();
            player.application().frame(0);
        }
    }

    static void play_on(Player& player, Seconds until) {
        game::Game& game = *player.application().match().game();
        game.hand_to_bot(ai::BotKind::expert);
        // Only the last tick's events are kept.
        while (game.tick() < to_ticks(until) && !game.is_over()) {
            game.take_events();
            game.step();
        }
        player.desk().follows_events = game.is_over();
        player.application().finish_work();
        player.application().frame(0);
        Player::send_window(SDL_WINDOWEVENT_LEAVE);
    }

    static void look_over(Player& player) {
        player.desk().camera.look_at((player.view().camp() + player.view().terrain.buyers.front()) * 0.5, 950);
        player.desk().camera.settle();
    }

    void shoot(Player& player, const std::string& name, Seconds after = 1.25) const {
        // The world is moved on between frames, which a software renderer takes long over.
        app::Match& match = player.application().match();
        for (Seconds left = after - 1; left > 0; left -= 0.1) {
            match.advance(0.1, player.application().screen() == ui::Screen::none, size_);
        }
        player.application().finish_work();
        player.wait(std::min(after, 1.0));
        if (after >= 2) {
            player.wait(2.5);
        }
        io::write_file(folder_ / (name + ".png"), io::encode_png(player.application().picture()));
    }

    void tour(Player& player, const std::vector<std::string>& controls, const std::string& name) const {
        click(player, controls);
        Player::send_window(SDL_WINDOWEVENT_LEAVE);
        shoot(player, name, 1);
    }

    io::Path folder_;
    glm::ivec2 size_{};
    present::Quality quality_{};
    Scratch home_;
};

TEST(Gallery, Menus) {
    Tour().menus();
}

TEST(Gallery, Career) {
    Tour().career();
}

TEST(Gallery, Ending) {
    Tour().ending();
}

TEST(Gallery, Match) {
    Tour().match();
}

TEST(Gallery, Lands) {
    Tour().lands();
}

TEST(Gallery, Fires) {
    Tour().fires();
}

} // namespace
} // namespace wildcatter::test
