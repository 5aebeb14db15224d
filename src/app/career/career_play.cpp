#include "app/career/career_play.hpp"

#include "app/career/town_backdrop.hpp"
#include "present/controls/habit_keeping.hpp"
#include "present/text/tr.hpp"

#include <random>

namespace wildcatter::app {

using ui::Screen;

void CareerPlay::open(career::Career career, const io::Path& file) {
    const io::Path folder = shell_.launch.folders.value_or(UserFolders{}).careers();
    std::error_code missing;
    std::random_device entropy;
    const Hash name{std::uniform_int_distribution<std::uint64_t>()(entropy)};
    const bool is_its_own = std::filesystem::equivalent(file.parent_path(), folder, missing);
    show({std::move(career), is_its_own ? file : folder / name.spelling().append(career::career_extension)});
    shell_.facts.progress.tutorial_offered = true;
    if (!is_its_own) {
        saving_.save({});
    }
}

void CareerPlay::show(OpenCareer next) {
    const Phase phase = next.career.state.phase;
    // What can fail comes first.
    std::optional<game::Game> game =
        phase == Phase::lease || phase == Phase::reckoning ? std::optional(career::game_of(next.career)) : std::nullopt;
    shell_.career = std::move(next);
    shell_.career->memory.has_heard_story = shell_.launch.visiting;
    if (game) {
        show_season(std::move(*game));
    } else {
        show_town();
    }
}

void CareerPlay::show_season(game::Game game) {
    const career::Career& career = shell_.career->career;
    const std::vector<Rival> cast = game.world().stage->setup.rivalry.cast;
    stage_(std::move(game));
    // A neighbour is the first rival on this map, but keeps the paint that it has in the county.
    for (CompanyId rival = 1; rival < career_companies && !cast.empty(); ++rival) {
        if (career.state.firms[rival].name == cast.front().name) {
            std::swap(shell_.look.style.rivals.front(), shell_.look.style.rivals[rival - 1]);
        }
    }
    if (career.state.phase != Phase::lease) {
        return;
    }
    if (!shell_.match->game()->is_over()) {
        shell_.menu.open(Screen::career);
    }
    worker_.run([this, career]() -> Worker::FollowUp {
        try {
            return [this, of = career.hash(), takings = career::play_elsewhere(career)] {
                if (shell_.career && shell_.career->career.hash() == of) {
                    shell_.career->elsewhere = takings;
                }
            };
        } catch (const io::InputError& error) {
            return [this, why = std::string(error.what())] { shell_.tell(why, present::Tone::bad); };
        }
    });
}

void CareerPlay::show_town() {
    TownBackdrop town = build_town(shell_.launch.data / "assets", shell_.look.style, shell_.career->career.state);
    stage_(std::move(town.game));
    shell_.career->doors = town.doors;
    shell_.is_showcase = true;
    shell_.match->desk.follows_events = false;
    look_at_doors(shell_.match->desk.camera, town.doors);
    shell_.menu.open(Screen::career);
}

void CareerPlay::take(const CareerStep& step) {
    if (!shell_.career) {
        return;
    }
    OpenCareer& open = *shell_.career;
    career::Career next = open.career;
    const Quote quoted = career::take_step(next, 0, step);
    if (!quoted.allowed()) {
        shell_.tell(tr(quoted.reason), present::Tone::bad);
        return;
    }
    const Phase was = open.career.state.phase;
    if (was == Phase::reckoning || next.state.phase == Phase::lease) {
        show({std::move(next), open.file});
    } else {
        open.memory = next.state.phase == was ? open.memory : ui::CareerMemory{};
        open.career = std::move(next);
    }
    const CareerState& state = shell_.career->career.state;
    if (const std::optional<Claim>& claim = state.firms[0].claim;
        was == Phase::auction && state.phase == Phase::lease && claim) {
        shell_.match->desk.moments.stage({present::Moment::Kind::auction, tr("Sold, to you!"),
                                          tr("Lease {0} is yours for the season", lease_name(claim->lease)),
                                          claim->price, shell_.match->view().camp()});
    }
    if (const std::vector<Word>& words = state.firms[0].words;
        std::holds_alternative<career_step::BuyRumour>(step) && !words.empty()) {
        shell_.career->memory.lease = words.back().id;
    }
    shell_.speaker.with_mixer([&](audio::Mixer& mixer) {
        if (state.phase == Phase::over) {
            mixer.play(state.winner == 0 ? "brass_band" : "lament");
        } else if (quoted.cost > Money{}) {
            mixer.play("till", 0.5F);
        }
    });
    saving_.save({});
}

void CareerPlay::go_back() {
    if (std::optional<OpenCareer> next = shell_.career; next && career::go_back(next->career)) {
        show({std::move(next->career), next->file});
        saving_.save({});
    }
}

void CareerPlay::update() {
    worker_.collect();
    if (!shell_.career || shell_.career->career.state.phase != Phase::lease) {
        return;
    }
    OpenCareer& open = *shell_.career;
    if (std::exchange(open.memory.has_begun, false)) {
        shell_.menu.trail.clear();
        if (const CompanyView view = shell_.match->view();
            view.tick == 0 && view.company.orders.empty() && open.career.state.season > 1) {
            present::renew_orders(view, shell_.settings.habits.orders, shell_.match->desk);
            shell_.match->desk.shows_odds = shell_.settings.habits.shows_odds;
        }
    }
    if (const game::Game& game = *shell_.match->game(); game.is_over() && open.elsewhere) {
        open.elsewhere->front() = career::takings_of(game);
        open.career.game = game.save();
        shell_.settings.habits.orders = present::order_habits(shell_.match->view());
        shell_.settings.habits.shows_odds = shell_.match->desk.shows_odds;
        career::reckon(open.career, *open.elsewhere);
        shell_.speaker.with_mixer(
            [&](audio::Mixer& mixer) { mixer.play(open.elsewhere->front().has_bonus ? "fanfare" : "till"); });
        saving_.save({});
    }
}

} // namespace wildcatter::app
