#include "app/game_saving.hpp"

#include "present/text/tr.hpp"

#include <fmt/format.h>

#include <random>

namespace wildcatter::app {

namespace {

/// Real seconds between autosaves, while there is anything new to save.
constexpr Seconds autosave_period = 120;

} // namespace

void GameSaving::begin_recording() {
    if (game::Game* game = shell_.match->game(); game != nullptr && !game->id()) {
        std::random_device entropy;
        game->set_id({std::uniform_int_distribution<std::uint64_t>(1)(entropy)});
    }
    recording_ = std::string(game::recording_prefix) + local_time("%F %H.%M.%S");
    saved_ = shell_.match->world().hash();
    saved_viewpoint_ = Hash{}.add(shell_.match->viewpoint());
    loaded_from_.clear();
    unsaved_for_ = 0;
    ending_shown_ = false;
    shell_.menu.save_name = shell_.match->view().company.name;
}

game::Game* GameSaving::game_to_keep() const {
    return shell_.match && !shell_.is_showcase && !shell_.editor && !shell_.launch.visiting ? shell_.match->game()
                                                                                            : nullptr;
}

io::ColourImage GameSaving::thumbnail() const {
    constexpr glm::ivec2 size{256, 144};
    return render::read_thumbnail(shell_.window.pixels(), size);
}

void GameSaving::save_career(BackgroundSaver::Request request) {
    career::Career career = shell_.career->career;
    if (const game::Game* game = game_to_keep()) {
        career.game = game->save();
        career.game->viewpoint = shell_.match->viewpoint();
        if (game->tick() > 0) {
            shell_.saver.record(*game, recording_);
        }
    }
    request.then = [this, world = shell_.match->world().hash()](const std::optional<std::string>& failure) {
        shell_.facts.save_failure = failure.value_or("");
        saved_ = failure ? saved_ : world;
    };
    shell_.saver.save(std::move(career), shell_.career->file, request);
    unsaved_for_ = 0;
}

void GameSaving::save(BackgroundSaver::Request request) {
    if (shell_.career && !shell_.launch.visiting) {
        save_career(std::move(request));
        return;
    }
    const game::Game* game = game_to_keep();
    if (game == nullptr) {
        return;
    }
    request.thumbnail = thumbnail();
    request.viewpoint = shell_.match->viewpoint();
    request.spared = loaded_from_;
    request.recording = recording_;
    request.then = [this, world = game->world().hash(),
                    viewpoint = Hash{}.add(*request.viewpoint)](const std::optional<std::string>& failure) {
        shell_.facts.save_failure = failure.value_or("");
        if (!failure) {
            saved_ = world;
            saved_viewpoint_ = viewpoint;
        }
    };
    shell_.saver.save(*game, std::move(request));
    unsaved_for_ = 0;
}

void GameSaving::save_as(const ui::request::Store& store) {
    const game::Game* game = game_to_keep();
    if (game == nullptr) {
        return;
    }
    shell_.saver.worker().finish();
    const game::SaveFolder& save_folder = shell_.saver.save_folder();
    if (std::optional<Listing> stored = save_folder.find_save(store.name);
        stored && stored->game != game->id() && !store.replaces_another) {
        int copy = 2;
        while (save_folder.find_save(fmt::format("{} {}", store.name, copy))) {
            ++copy;
        }
        const CompanyView view = shell_.match->view();
        const Setup& setup = game->world().stage->setup;
        shell_.facts.clash = {std::move(*stored),
                              {.name = store.name,
                               .written = std::chrono::file_clock::now(),
                               .summary = Summary::of(view.company, view.tick, view.outcome),
                               .thumbnail = io::encode_png(thumbnail()),
                               .world = describe_world(setup),
                               .rules = setup.briefing.title.empty() ? setup.rules.name : "",
                               .seed = setup.seed},
                              fmt::format("{} {}", store.name, copy)};
        shell_.menu.open(ui::Screen::name_taken);
        return;
    }
    save({.slot = BackgroundSaver::Request::Slot::named, .name = store.name});
    shell_.menu.save_name = store.name;
    shell_.menu.trail.clear();
}

void GameSaving::save_if_due() {
    if (std::exchange(autosave_due_, false) && game_to_keep() != nullptr && shell_.match->world().hash() != saved_) {
        save({});
    }
}

bool GameSaving::has_nothing_new(const ui::Request& request) const {
    const game::Game* game = game_to_keep();
    if (shell_.career) {
        // Each step has been saved already, unless that failed.
        return shell_.facts.save_failure.empty() && game == nullptr;
    }
    if (game == nullptr) {
        return true;
    }
    // Continue brings back the camera and the clock, so on the way to it a change in those counts too.
    const bool keeps_viewpoint = std::holds_alternative<ui::request::Simple>(request) && !game->is_over();
    return game->world().hash() == saved_ &&
           (!keeps_viewpoint || Hash{}.add(shell_.match->viewpoint()) == saved_viewpoint_);
}

bool GameSaving::may_leave(const ui::Request& request) {
    shell_.saver.worker().finish();
    if (std::exchange(may_leave_unsaved_, false) || has_nothing_new(request)) {
        return true;
    }
    save({});
    shell_.saver.worker().finish();
    if (shell_.facts.save_failure.empty()) {
        return true;
    }
    leaving_ = request;
    if (shell_.screen() != ui::Screen::unsaved) {
        shell_.menu.open(ui::Screen::unsaved);
    }
    return false;
}

void GameSaving::quickload() {
    if (shell_.match->is_shared()) {
        shell_.tell(tr("Not while others are playing."), present::Tone::warning);
        return;
    }
    if (shell_.career) {
        shell_.tell(tr("A career has one save, which is always the latest."), present::Tone::warning);
        return;
    }
    shell_.saver.worker().finish();
    const game::Game* game = game_to_keep();
    if (const std::optional<io::Path> path =
            shell_.saver.save_folder().find_quicksave(game != nullptr ? game->id() : std::nullopt)) {
        shell_.requests.emplace_back(ui::request::Load{*path});
    } else {
        shell_.tell(tr("There is no quicksave yet. Each game has its own."), present::Tone::bad);
    }
}

void GameSaving::schedule_autosave(Seconds seconds) {
    unsaved_for_ += seconds;
    if (unsaved_for_ > (shell_.match->is_shared() ? shared_autosave_period : autosave_period)) {
        unsaved_for_ = 0;
        autosave_due_ = true;
    }
    const bool is_over =
        shell_.match->game() != nullptr && shell_.match->view().outcome != Outcome::playing && !shell_.is_showcase;
    if (!std::exchange(ending_shown_, is_over) && is_over) {
        autosave_due_ = true;
    }
}

void GameSaving::resume_leaving(bool unsaved, const std::function<void(const ui::Request&)>& fulfil) {
    if (const std::optional<ui::Request> interrupted = leaving_) {
        may_leave_unsaved_ = unsaved;
        fulfil(*interrupted);
        may_leave_unsaved_ = false;
    }
}

} // namespace wildcatter::app
