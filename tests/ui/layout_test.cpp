#include "present/text/tr.hpp"
#include "support/careers.hpp"
#include "support/earth.hpp"
#include "support/editor/author.hpp"
#include "support/haulage.hpp"
#include "support/match.hpp"
#include "support/player.hpp"
#include "support/together/windows.hpp"
#include "wildcatter/game/scores.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/ui/canvas/focus.hpp"

#include <fmt/format.h>

#include <regex>

namespace wildcatter::test {

namespace {

using Kind = ui::Landmark::Kind;

/// Only text that a player wrote may be shortened.
const std::string long_name(max_name_bytes, 'W');

bool holds(const ui::Rect& outer, const ui::Rect& inner) {
    return outer.inset(-1).contains(inner.at(0, 0)) && outer.inset(-1).contains(inner.at(1, 1));
}

/// The words of a text that are in plain letters, less those that no language changes: units, keys, proper names and
/// the names of files.
std::string untranslated_words(const std::string& text, const CompanyView& view) {
    std::string rest = text;
    for (const Person& person : career_rules().people) {
        rest = std::regex_replace(rest, std::regex(person.called), "");
    }
    for (CompanyId company = 0; company < view.rivals.count(); ++company) {
        // Word by word, since a line may break within a name.
        rest = std::regex_replace(rest, std::regex(std::regex_replace(view.rivals.name(company), std::regex(" "), "|")),
                                  "");
    }
    static const std::regex kept(
        R"(WILDCATTER|English|Deutsch|Fenceline Oil|Plumb[ &A-Za-z]*|Lucky Strike Co|W{3,}|(Autosave|Player) ?\d*|/s|MPa|Esc|Space|\d m(/s)?\b|(Fifth|Sixth) rig|\b[A-Z]\d*\b|\d[kMBT]\b|standard-[-\w.]*|(^|\s)/.*)");
    static const std::regex not_a_word("[^A-Za-z]+");
    return std::regex_replace(std::regex_replace(rest, kept, ""), not_a_word, "");
}

void expect_translated(Player& player) {
    const ui::Canvas& canvas = player.application().canvas();
    std::vector<std::string> texts = canvas.tips();
    for (const ui::Landmark& mark : canvas.landmarks()) {
        if (mark.panel.starts_with("Alert Alert ") || mark.name.starts_with("Alert ")) {
            continue;
        }
        if (mark.kind == Kind::text) {
            texts.push_back(mark.name);
        } else if (mark.kind == Kind::control && !mark.panel.starts_with("Alert ")) {
            EXPECT_THAT(mark.name, testing::MatchesRegex("[ -~]+")) << "an id is the same in every language";
        }
    }
    for (const std::string& text : texts) {
        EXPECT_EQ(untranslated_words(text, player.view()), "") << text;
    }
}

/// The controls that no run of arrow presses leads to.
std::vector<std::string> out_of_reach(const std::vector<ui::Landmark>& marks) {
    std::vector<const ui::Landmark*> reached{ui::first_control(marks)};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const ui::Landmark* found = ui::control_toward(marks, reached[next]->rect, way);
            if (found != nullptr && std::ranges::count(reached, found) == 0) {
                reached.push_back(found);
            }
        }
    }
    std::vector<std::string> names;
    for (const ui::Landmark& mark : marks) {
        if (mark.kind == Kind::control && std::ranges::count(reached, &mark) == 0) {
            names.push_back(mark.name);
        }
    }
    return names;
}

/// Where to keep each screen's picture for a translator to look through, if anywhere.
const char* picture_folder() {
    return SDL_getenv("WILDCATTER_PICTURES");
}

void keep_picture(Player& player, const std::string& where) {
    static int count = 0;
    if (const char* folder = picture_folder()) {
        const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
        io::write_file(io::Path(folder) / io::file_stem(fmt::format("{} {:03} {}.png", test, ++count, where)),
                       io::encode_png(player.application().picture()));
    }
}

/// In the pseudo-language, which may not fit, that nothing is left in English.
void expect_tidy(Player& player, const std::string& where) {
    SCOPED_TRACE(where);
    keep_picture(player, where);
    if (picture_folder() == nullptr) {
        // Nothing here reads a pixel, so after a test's first screen they are not worth shading.
        glEnable(GL_RASTERIZER_DISCARD);
    }
    const bool is_english = std::string_view(tr("Rig")) == "Rig";
    if (std::string_view(tr("Rig")).starts_with("Ŕ")) {
        expect_translated(player);
        return;
    }
    const ui::Canvas& canvas = player.application().canvas();
    std::map<std::string, ui::Rect> panels{{"", canvas.screen().scaled(canvas.scale())}};
    std::vector<ui::Landmark> earlier;
    for (const ui::Landmark& mark : canvas.landmarks()) {
        if (mark.panel.empty() || mark.panel == "tip") {
            continue;
        }
        EXPECT_TRUE(holds(panels.at(mark.kind == Kind::panel ? "" : mark.panel), mark.rect))
            << mark.name << " leaves " << mark.panel;
        // The layout is made for English, which must not need the smaller type that a translation may.
        EXPECT_TRUE(!(mark.cut || (is_english && mark.is_squeezed)) || mark.name.find(long_name) != std::string::npos)
            << mark.name << " is cut short";
        static const std::regex jargon(R"(\b(bbl|MPa|EROEI|debit|pit|railhead|ghosts?|lens(es)?)\b)",
                                       std::regex::icase);
        EXPECT_FALSE(mark.kind == Kind::text && mark.panel != "Handbook" && std::regex_search(mark.name, jargon))
            << mark.name;
        for (const ui::Landmark& other : earlier) {
            EXPECT_FALSE(other.kind == mark.kind &&
                         other.rect.inset(0.6F * canvas.scale()).overlaps(mark.rect.inset(0.6F * canvas.scale())))
                << mark.name << " overlaps " << other.name;
        }
        if (mark.kind == Kind::panel) {
            panels[mark.name] = mark.rect;
        }
        earlier.push_back(mark);
    }
    EXPECT_GT(earlier.size(), 5);
    EXPECT_THAT(out_of_reach(canvas.landmarks()), testing::IsEmpty()) << "by the arrows alone";
}

struct Screen {
    int width = 0;
    int height = 0;
    std::string language = "en";

    friend std::ostream& operator<<(std::ostream& out, const Screen& screen) {
        return out << screen.width << 'x' << screen.height << ' ' << screen.language;
    }
};

class Layout : public testing::TestWithParam<Screen> {
protected:
    static glm::ivec2 size() { return {GetParam().width, GetParam().height}; }
    Player open(Player::Source source) {
        return {home(), std::move(source), size(), true, std::nullopt, GetParam().language};
    }

    Player open_career(career::Career career) { return {home(), std::move(career), size(), GetParam().language}; }

    /// Settings that are already there bring no notices.
    Scratch& home() {
        home_.write("settings.toml", picture_folder() != nullptr ? "reduced_motion = true" : "hints = true");
        return home_;
    }

private:
    Scratch home_;
};

void visit_every_panel(Player& player) {
    for (int alert = 0; alert < 4; ++alert) {
        player.desk().alerts.say(fmt::format("Alert {} is long enough that it needs a second line", alert),
                                 present::Tone::bad);
    }
    for (const auto action :
         {present::Action::rig, present::Action::probe, present::Action::radar, present::Action::tank,
          present::Action::road, present::Action::dig, present::Action::helicopter, present::Action::trucks,
          present::Action::scans, present::Action::wells, present::Action::charts, present::Action::odds,
          present::Action::land, present::Action::standings, present::Action::underground,
          present::Action::underground}) {
        player.desk().perform(player.view(), action);
        player.application().frame(0);
        expect_tidy(player, std::string(present::describe(action)));
    }
    for (const auto sheet : {present::Sheet::orders, present::Sheet::bank, present::Sheet::log}) {
        player.desk().toggle(sheet);
        player.application().frame(0);
        expect_tidy(player, "a market sheet");
    }
}

/// One site for each different thing that the inspector has to say.
void inspect_every_kind_of_site(Player& player) {
    std::map<std::string, SiteId> kinds;
    for (const Well& well : player.company().wells) {
        kinds[fmt::format("{} {}", well.plot.tier, present::diagnose(player.view(), well).title)] = well.id;
    }
    for (const Probe& probe : player.company().probes) {
        kinds[fmt::format("probe {}", probe.layers.size())] = probe.id;
    }
    kinds["tank"] = player.company().tanks.at(0).id;
    for (const auto& [kind, site] : kinds) {
        player.desk().selected = site;
        player.application().frame(0);
        expect_tidy(player, kind);
    }
    player.desk().selected = player.company().wells.front().id;
    player.application().frame(0);
    player.click("Upgrade");
    expect_tidy(player, "upgrades");
    if (player.view().rules.haulage) {
        player.click("Haulage");
        expect_tidy(player, "haulage");
    }
}

TEST_P(Layout, OfANewGameIsTidy) {
    Player player = open(game::Game(seed_seven()));
    expect_tidy(player, "the first minute");
    player.click("More");
    visit_every_panel(player);
    player.desk().aim(player.view(), present::Tool::rig, {player.view().seeps[0], 2888});
    player.application().frame(0);
    expect_tidy(player, "aiming");
}

TEST_P(Layout, OfTheMostRigsThatACatalogueMayHaveIsTidy) {
    WorldSetup setup = classic();
    for (const char* name : {"Fifth rig", "Sixth rig"}) {
        RigType rig = setup.catalogue.rigs.back();
        rig.id = rig.name = name;
        rig.cost *= 2;
        setup.catalogue.rigs.push_back(rig);
    }
    Player player = open(game::Game(setup));
    player.click("Rig");
    player.click("Sixth rig");
    EXPECT_EQ(player.desk().tools.tier(), 5);
    expect_tidy(player, "the tray");

    player.desk().order(player.view(), command::Drill{"cable", player.view().seeps[0].x, player.view().seeps[0].z});
    player.desk().take(present::Tool::none);
    player.wait(1);
    player.desk().selected = player.company().wells.at(0).id;
    player.application().frame(0);
    player.click("Upgrade");
    expect_tidy(player, "the upgrades");
    const ui::Rect bar = player.application().canvas().find_control("Scroll").value();
    player.click(bar.at(0.5F, 0.98F) * player.application().canvas().scale());
    EXPECT_TRUE(player.application().canvas().find_control("Upgrade to Sixth rig"));
}

TEST_P(Layout, KeepsTheGhostsLabelOutFromUnderThePanels) {
    Player player = open(game::Game(seed_seven()));
    player.click("Rig");
    const ui::Canvas& canvas = player.application().canvas();
    int labels = 0;
    // Along the goal card, and under the top bar.
    for (const glm::vec2 point : {glm::vec2(275, 170), {275, 230}, {500, 170}}) {
        player.move(point * canvas.scale());
        for (const ui::Landmark& mark : canvas.landmarks()) {
            if (mark.kind == Kind::text && mark.panel.empty()) {
                labels += static_cast<int>(mark.name.substr(0, 8).find('$') != std::string::npos);
                for (const ui::Landmark& other : canvas.landmarks()) {
                    EXPECT_FALSE(other.kind == Kind::panel && other.rect.overlaps(mark.rect))
                        << mark.name << " is under " << other.name;
                }
            }
        }
    }
    EXPECT_EQ(labels, 3);
}

TEST_P(Layout, OfAMomentIsTidy) {
    Player player = open(game::Game(seed_seven()));
    player.desk().moments.stage(
        {present::Moment::Kind::sale, tr("Big sale!"), tr("Won in {0}", "9:59"), 9'999'999, player.view().camp()});
    player.wait(2);
    expect_tidy(player, "a headline");
    EXPECT_TRUE(player.application().canvas().is_clear(glm::vec2(player.pixel_of(player.view().camp())) /
                                                       player.application().canvas().scale()));
}

TEST_P(Layout, OfALateGameIsTidy) {
    Player player = open(expert_game(1200));
    visit_every_panel(player);
    inspect_every_kind_of_site(player);
}

TEST_P(Layout, OfAStandardGameIsTidy) {
    game::Game game = standard_expert_game(1200);
    while (!game.view().transport.rush) {
        game.step();
    }
    Player player = open(std::move(game));
    player.desk().clock.paused = true;
    player.click("More");
    visit_every_panel(player);
    inspect_every_kind_of_site(player);
    player.desk().back_out();
    player.frames();
    player.click("Take the wheel");
    expect_tidy(player, "driving");
}

TEST_P(Layout, OfAGameWithRivalsIsTidy) {
    game::Game game(load_setup(assets, {.seed = 7, .rivals = 3, .skill = Skill::hard}));
    game.hand_to_bot(ai::BotKind::expert);
    while (game.view().county.auctions.empty() ||
           std::ranges::count(game.view().county.offers, 0U, &Offer::awaits) == 0 ||
           game.view().company.tanks.empty()) {
        game.step();
        ASSERT_LT(game.tick(), to_ticks(1500));
    }
    Player player = open(std::move(game));
    player.desk().clock.paused = true;
    visit_every_panel(player);
    inspect_every_kind_of_site(player);
    for (ParcelId parcel = 0; parcel < plat_of(player.view()).count(); parcel += 2) {
        player.desk().show_parcel(player.view(), parcel);
        player.view().rivals.for_each_well([&](CompanyId, const Well& well) {
            player.desk().selected =
                plat_of(player.view()).parcel_at(well.strike()) == parcel ? well.id : player.desk().selected;
        });
        player.application().frame(0);
        expect_tidy(player, "a parcel and a rival's well");
    }
    for (const char* step : {"Rivals", "Who did what", "Rig", "Slant", "Menu", "Retire", "Retire"}) {
        player.click(step);
        expect_tidy(player, step);
    }
}

TEST_P(Layout, OfALateMatchIsTidy) {
    game::Game game(
        load_setup(assets, {.seed = 7, .starting_cash = 30'000, .rivals = 3, .skill = Skill::hard, .minutes = 14}));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(610));
    sim::World world = game.world();
    give_cash(world, 0, 1e7);
    give_cash(world, 1, 1e7);
    for (int block = 0; block < majority; ++block) {
        sim::execute(world, 1, command::BuyShares{0});
        sim::execute(world, 0, command::BuyShares{2});
    }
    ASSERT_TRUE(world.view().company.standing.takeover);
    post_contract(world);
    Player player = open(game::Game(world));
    player.desk().clock.paused = true;
    for (const char* step :
         {"Shares", "Contracts", "Flow", "Bank", "Money", "Barrels", "Worth", "Land", "Rivals", "Who did what", "Wells",
          "Tick all", "By well", "Worth upgrading", "Menu", "Handbook", "Match", "Back", "Resume"}) {
        player.click(step);
        expect_tidy(player, step);
    }
    player.application().match().game()->run_to(to_ticks(840));
    player.settle();
    expect_tidy(player, "the ending");
}

TEST_P(Layout, NamesTheParcelsInTheMarginsOfTheLandMap) {
    Player player = open(game::Game(load_setup(assets, {.seed = 7, .rivals = 1})));
    player.click("Land");
    const auto label = [&](const std::string& text) { return player.find(Kind::text, text, "Land"); };
    for (const auto& [column, row] : {std::pair<std::string, std::string>("A", "1"), {"B", "4"}, {"E", "5"}}) {
        const glm::vec2 square = player.control(fmt::format("Parcel {}{}", column, row)).centre();
        EXPECT_NEAR(label(column).centre().x, square.x, 1);
        EXPECT_NEAR(label(row).centre().y, square.y, 1);
        EXPECT_LT(label(column).bottom(), player.control("Parcel A1").y);
        EXPECT_LT(label(row).right(), player.control("Parcel A1").x);
    }
}

TEST_P(Layout, OfTheLandSheetOfTheLargestMapIsTidy) {
    WorldSetup setup = load_setup(assets, {.seed = 7, .rivals = 1});
    setup.rules.land.samples = 2049;
    setup.rivalry.leases.parcel_size = 380;
    Player player = open(game::Game(setup));
    player.click("Land");
    player.click("Parcel U21");
    expect_tidy(player, "21 parcels across");
}

TEST_P(Layout, OpensTheLandSheetOnTheSelectedRigAndClearOfIt) {
    game::Game game(load_setup(assets, {.seed = 7, .rivals = 3}));
    game.run_to(to_ticks(30));
    Player player = open(std::move(game));
    player.desk().clock.paused = true;
    int rigs = 0;
    player.view().rivals.for_each_well([&](CompanyId, const Well& well) {
        player.desk().visit(player.view(), well.id);
        player.click("Land");
        player.desk().camera.settle();
        player.frames();
        const Place place = well.plot.ground.place();
        const ui::Canvas& canvas = player.application().canvas();
        EXPECT_EQ(player.desk().parcel, plat_of(player.view()).parcel_at(place));
        EXPECT_TRUE(canvas.is_clear(glm::vec2(player.pixel_of(place)) / canvas.scale()));
        player.click("Land");
        EXPECT_EQ(player.desk().sheet, present::Sheet::none);
        ++rigs;
    });
    EXPECT_GE(rigs, 3);
}

TEST_P(Layout, OfAWellWithNoRoadIsTidy) {
    const sim::World world = world_with_a_well();
    Player player = open(game::Game(world));
    for (const Seconds wait : {0.0, 140.0}) {
        player.application().match().game()->run_to(to_ticks(wait));
        player.desk().selected = SiteId{1};
        player.application().frame(0);
        expect_tidy(player, "no road");
    }
}

TEST_P(Layout, OfABlowoutIsTidy) {
    sim::World world = shaped_world(valley);
    const SiteId well = blow_out(world);
    run(world, 3);
    Player player = open(game::Game(world));
    player.desk().selected = well;
    for (const auto& [tool, modes] : {std::pair("Dig", 6U), {"Heli", 4U}, {"Rig", 4U}}) {
        player.click(tool);
        player.move(size() / 2 - glm::ivec2(0, size().y / 8));
        for (Tier mode = 0; mode < modes; ++mode) {
            player.desk().tools.choose_tier(mode);
            player.application().frame(0);
            expect_tidy(player, fmt::format("{} {}", tool, mode));
        }
    }
    player.desk().order(player.view(), command::Blast{open_country.x + 12, open_country.z});
    player.wait(0.5);
    expect_tidy(player, "on fire");
    player.click("Fly to the fire");
    expect_tidy(player, "flying");
}

TEST_P(Layout, OfAReplayWithTheLargestFiguresIsTidy) {
    sim::World world = expert_game(400).world();
    player(world).cash = Money{Money::max_cents};
    player(world).debt = Money::from(9'999'999);
    world.state.markets[0].price = price_ceiling / 2;
    game::Game game(world);
    game.run_to(to_ticks(460));
    Player viewer = open(game::Playback(game.replay()));
    visit_every_panel(viewer);
}

TEST_P(Layout, OfTheCampaignIsTidy) {
    Player player = open(game::Game(load_setup(assets, load_scenario(assets, "the-giant"))));
    expect_tidy(player, "a briefing");
    player.click("Begin");
    visit_every_panel(player);
    const auto visit = [&](const std::string& step) {
        player.click(step);
        expect_tidy(player, step);
    };
    std::ranges::for_each(std::array{"Menu", "Handbook", "Controls", "Pressure", "Burning", "Market", "Ground",
                                     "Career", "Back", "Title menu", "Campaign"},
                          visit);
    // A longer campaign scrolls.
    const ui::Canvas& canvas = player.application().canvas();
    const glm::ivec2 list = canvas.find_control("First Strike").value().centre() * canvas.scale();
    for (const std::string& id : campaign_ids(assets)) {
        const std::string title = load_scenario(assets, id).title;
        if (!canvas.find_control(title)) {
            player.wheel(list, -1);
        }
        visit(title);
    }
    player.wheel(list, 99);
    std::ranges::for_each(std::array{"First Strike", "Play", "Rig", "Scans"}, visit);
}

TEST_P(Layout, OfACareerIsTidy) {
    career::Career career = new_career(1, long_name);
    skip_to(career, 10, Phase::town, 2e6);
    career.state.firms[0].upgrades = {"rotary", "diesel", "titan", "pumps", "turbines", "sawmill", "preventers"};
    Player player = open_career(career);
    const auto visit = [&](const std::string& step) {
        player.click(step);
        player.application().finish_work();
        player.application().frame(0);
        expect_tidy(player, step);
    };
    std::ranges::for_each(std::array{"Workshop", "Back", "Bank", "Borrow", "Back", "Saloon", "Rumour", "Back",
                                     "Exchange", "Bid 1", "Back", "Leave town", "Go on"},
                          visit);
    const CareerState& state = player.application().career()->state;
    visit("Lease " + lease_name(state.worked.front().id));
    visit("Lease " + lease_name(state.firms[1].claim->lease));
    while (!state.firms[0].claim) {
        visit("Bid");
    }
    std::ranges::for_each(
        std::array{"Sign", "Begin", "Rig", "Wells", "Wells", "Menu", "Title menu", "Career", "Back", "Daily challenge"},
        visit);
}

TEST_P(Layout, OfASeasonsEndAndACareersIsTidy) {
    career::Career career = career_at(career_rules().last_season() - 1, Phase::lease);
    game::Game game = career::game_of(career);
    game.submit(command::Retire{});
    career.game = game.save();
    bring_home(career, 5e6, 1e6);
    career.state.firms[0].seasons.back().sums = {-1e5, 5e6, 1e5, 1e5, 1e5, 1e5, 1e5, 1e5, 0, -1e5};
    {
        Player player = open_career(career);
        expect_tidy(player, "the reckoning");
    }
    skip_to(career, career.rules.last_season(), Phase::over);
    Player player = open_career(career);
    expect_tidy(player, "the ending");
    player.click("Look back");
    expect_tidy(player, "the ending's second page");
}

TEST_P(Layout, KeepsTheSeepsOutFromUnderTheRigsTray) {
    Player player = open(game::Game(load_setup(assets, {.seed = 3})));
    player.desk().camera.pan({0, 0.12F});
    player.desk().camera.settle();
    player.click("Rig");
    player.desk().camera.settle();
    player.frames();
    for (const Place seep : std::span(player.view().terrain.clearings).first(2)) {
        EXPECT_FALSE(player.find(Kind::panel, "Tray").contains(player.pixel_of(seep)));
    }
}

TEST_P(Layout, OfTheQuestionsAboutSavingIsTidy) {
    game::SaveFolder(home().path()).store(long_name, game::Game(classic(8)).save());
    Player player = open(game::Game(load_setup(assets, {.rules = "classic", .company = long_name})));
    for (const char* step : {"Menu", "Save", "Save now"}) {
        player.click(step);
    }
    expect_tidy(player, "a name that is taken");
    std::filesystem::remove_all(home() / "saves");
    home().write("saves", "");
    for (const char* step : {"Cancel", "Back", "Quit"}) {
        player.click(step);
    }
    player.wait(present::Alerts::lifetime + 1);
    expect_tidy(player, "a failed save");
}

TEST_P(Layout, OfPlayingTogetherIsTidy) {
    Player player = open(std::nullopt);
    tour_together(player, [&](const std::string& screen) { expect_tidy(player, screen); });
}

TEST_P(Layout, OfTheEditorIsTidy) {
    Player player = open(std::nullopt);
    tour_editor(player, [&](const std::string& screen) { expect_tidy(player, screen); });
}

TEST_P(Layout, OfThreeBuyersIsTidy) {
    game::Game game(load_setup(assets, load_scenario(assets, "signal-hill")));
    game.hand_to_bot(ai::BotKind::expert);
    game.run_to(to_ticks(300));
    Player player = open(std::move(game));
    player.desk().clock.paused = true;
    player.click("More");
    visit_every_panel(player);
    player.desk().selected = player.company().wells.front().id;
    player.application().frame(0);
    player.click("Haulage");
    expect_tidy(player, "haulage");
}

TEST_P(Layout, OfEveryMenuIsTidy) {
    game::Game lost(load_setup(assets, {.seed = 7, .goal = Goal{100, 1}, .company = long_name}));
    lost.run_to(60);
    game::SaveFolder(home().path()).store(long_name, lost.save());
    game::write_scores(home() / "scores.json", {{{}, 999'999, {long_name, 35'999, 9'999'999}, "2026-12-25"}});
    Player player = open(std::nullopt);
    for (const char* step : {"New game", "Back", "Load", "Back", "High scores", "Back", "Handbook", "Back", "Settings",
                             "Keys", "Language", "Back", "Continue", "Oil sold", "Menu", "Save"}) {
        player.click(step);
        player.application().finish_work();
        player.application().frame(0);
        expect_tidy(player, step);
    }
}

INSTANTIATE_TEST_SUITE_P(Sizes, Layout,
                         testing::Values(Screen{1024, 600}, Screen{1280, 720}, Screen{1920, 1080}, Screen{3840, 2160}));
INSTANTIATE_TEST_SUITE_P(Languages, Layout,
                         testing::Values(Screen{1024, 600, "de"}, Screen{1024, 600, "ru"}, Screen{1024, 600, "zh_CN"}));
INSTANTIATE_TEST_SUITE_P(Pseudo, Layout, testing::Values(Screen{1280, 720, "pseudo"}));

TEST(Scale, GrowsWithTheWindowButNeverPastItsRoom) {
    EXPECT_EQ(ui::scale_for({1280, 720}, 1), 1);
    EXPECT_EQ(ui::scale_for({3840, 2160}, 1), 2.5F);
    EXPECT_EQ(ui::scale_for({1024, 600}, 1.5F), 1);
    EXPECT_EQ(ui::scale_for({1920, 1080}, 0.8F), 1);
}

TEST(Text, OfAPlayerIsDrawnAsItWasTyped) {
    const Scratch home;
    Player player(home, game::Game(seed_seven()));
    const auto width_of = [&](const std::string& text) {
        player.desk().alerts.say(text, present::Tone::plain);
        player.frames();
        return player.application().canvas().width(text, ui::Face::small);
    };
    const float shorter = width_of("100%s");
    EXPECT_GT(width_of("100%s ##x"), shorter + 15);
    EXPECT_THAT(player.text(), HasSubstr("100%s ##x"));
    EXPECT_GT(width_of("저장"), 1.3F * width_of("??")) << "drawn as letters, not as question marks";
    for (const char* letter : {"ก", "א", "ع", "अ", "😀"}) {
        EXPECT_NE(width_of(letter), width_of("?")) << letter;
    }
}

} // namespace

} // namespace wildcatter::test
