#include "wildcatter/app/application.hpp"

#include <fmt/core.h>

#include <random>

namespace wildcatter::app {

void Application::begin_recording() {
    if (game::Game* game = match_->game(); game != nullptr && !game->id()) {
        std::random_device entropy;
        game->set_id({std::uniform_int_distribution<std::uint64_t>(1)(entropy)});
    }
    recording_ = std::string(game::recording_prefix) + local_time("%F %H.%M.%S");
    saved_ = match_->world().hash();
    saved_viewpoint_ = Hash{}.add(match_->viewpoint());
    loaded_from_.clear();
    unsaved_for_ = 0;
    ending_shown_ = false;
    menu_.save_name = match_->view().company.name;
}

game::Game* Application::game_to_keep() {
    return match_ && !is_showcase_ && !launch_.visiting ? match_->game() : nullptr;
}

io::ColourImage Application::thumbnail() const {
    constexpr glm::ivec2 size{256, 144};
    return render::read_thumbnail(window_.pixels(), size);
}

void Application::save(Keeper::Request request) {
    const game::Game* game = game_to_keep();
    if (game == nullptr) {
        return;
    }
    request.thumbnail = thumbnail();
    request.viewpoint = match_->viewpoint();
    request.spared = loaded_from_;
    request.recording = recording_;
    request.then = [this, world = game->world().hash(),
                    viewpoint = Hash{}.add(*request.viewpoint)](const std::optional<std::string>& failure) {
        facts_.save_failure = failure.value_or("");
        if (!failure) {
            saved_ = world;
            saved_viewpoint_ = viewpoint;
        }
    };
    keeper_.save(*game, std::move(request));
    unsaved_for_ = 0;
}

void Application::save_as(const ui::request::Store& store) {
    const game::Game* game = game_to_keep();
    if (game == nullptr) {
        return;
    }
    keeper_.worker().finish();
    const game::Shelf& shelf = keeper_.shelf();
    if (std::optional<Listing> stored = shelf.find_save(store.name);
        stored && stored->game != game->id() && !store.replaces_another) {
        int copy = 2;
        while (shelf.find_save(fmt::format("{} {}", store.name, copy))) {
            ++copy;
        }
        const CompanyView view = match_->view();
        facts_.clash = {std::move(*stored),
                        {.name = store.name,
                         .written = std::chrono::file_clock::now(),
                         .summary = Summary::of(view.company, view.tick, view.outcome),
                         .thumbnail = io::encode_png(thumbnail()),
                         .world = describe_world(game->world().stage->setup)},
                        fmt::format("{} {}", store.name, copy)};
        menu_.open(ui::Screen::name_taken);
        return;
    }
    save({.slot = Keeper::Request::Slot::named, .name = store.name});
    menu_.save_name = store.name;
    menu_.trail.clear();
}

void Application::save_if_changed() {
    if (match_->world().hash() != saved_) {
        save({});
    }
}

bool Application::may_leave(const ui::Request& request) {
    keeper_.worker().finish();
    const game::Game* game = game_to_keep();
    if (game == nullptr || std::exchange(may_leave_unsaved_, false)) {
        return true;
    }
    // Continue brings back the camera and the clock, so on the way to it a change in those counts too.
    const bool keeps_viewpoint = std::holds_alternative<ui::request::Simple>(request) && !game->is_over();
    if (game->world().hash() == saved_ && (!keeps_viewpoint || Hash{}.add(match_->viewpoint()) == saved_viewpoint_)) {
        return true;
    }
    save({});
    keeper_.worker().finish();
    if (facts_.save_failure.empty()) {
        return true;
    }
    leaving_ = request;
    if (screen() != ui::Screen::unsaved) {
        menu_.open(ui::Screen::unsaved);
    }
    return false;
}

void Application::quickload() {
    keeper_.worker().finish();
    const game::Game* game = game_to_keep();
    if (const std::optional<io::Path> path =
            keeper_.shelf().find_quicksave(game != nullptr ? game->id() : std::nullopt)) {
        requests_.emplace_back(ui::request::Load{*path});
    } else {
        tell("There is no quicksave yet. Each game has its own.", present::Tone::bad);
    }
}

} // namespace wildcatter::app
