#include "wildcatter/app/keeper.hpp"

#include "wildcatter/game/scores.hpp"

#include <fmt/chrono.h>

namespace wildcatter::app {

std::string local_time(std::string_view format) {
    return fmt::format(fmt::runtime(fmt::format("{{:{}}}", format)), fmt::localtime(std::time(nullptr)));
}

Keeper::Keeper(UserFolders folders, ui::MenuFacts& facts, Tell tell)
    : folders_(std::move(folders)), shelf_(folders_.data), facts_(facts), tell_(std::move(tell)) {}

void Keeper::read_records() {
    const auto read = [&](auto& record, const auto& reader, const io::Path& file) {
        try {
            record = reader(file);
        } catch (const io::InputError& fault) {
            tell_(keep_aside(file, fault), present::Tone::bad);
        }
    };
    read(facts_.scores, game::read_scores, folders_.scores());
    read(facts_.progress, game::read_progress, folders_.progress());
}

void Keeper::save_progress() {
    write("Keeping your progress",
          [this, progress = facts_.progress] { game::write_progress(folders_.progress(), progress); });
}

void Keeper::read_listings(bool replays) {
    std::optional<std::vector<Listing>>& listings = replays ? facts_.replays : facts_.saves;
    worker_.run([this, replays, &listings, known = listings.value_or(std::vector<Listing>{})]() -> Worker::Sequel {
        return [&listings, found = replays ? shelf_.replays(known) : shelf_.saves(known)] { listings = found; };
    });
}

void Keeper::write(std::string what, std::function<void()> job, std::string done,
                   std::function<void(const std::optional<std::string>&)> then) {
    worker_.run([this, what = std::move(what), job = std::move(job), done = std::move(done),
                 then = std::move(then)]() -> Worker::Sequel {
        std::optional<std::string> failure;
        try {
            job();
        } catch (const io::WriteError& error) {
            failure = error.what();
        }
        return [=, this] {
            if (failure) {
                tell_(fmt::format("{} failed. {}", what, *failure), present::Tone::bad);
            } else if (!done.empty()) {
                tell_(done, present::Tone::good);
            }
            if (then) {
                then(failure);
            }
        };
    });
}

void Keeper::enter_score(const game::Game& game, CompanyId seat) {
    const sim::Stage& stage = *game.world().stage;
    const CompanyView view = game.view(seat);
    if (game::enter_score(facts_.scores, {stage.setup_hash, stage.setup.seed,
                                          Summary::of(view.company, view.tick, view.outcome), local_time("%F")})) {
        write("Keeping the score", [this, scores = facts_.scores] { game::write_scores(folders_.scores(), scores); });
    }
}

void Keeper::save(const game::Game& game, Request request) {
    using Slot = Request::Slot;
    const GameId id = game.id().value_or(game.world().stage->setup_hash);
    const std::string done = request.slot == Slot::named ? "Saved as " + request.name : "Quicksaved";
    const bool is_asked_for = request.slot != Slot::autosave;
    write(
        is_asked_for ? "Saving" : "Autosaving",
        [this, id, request, save = game.save()]() mutable {
            save.thumbnail = game::Blob{io::encode_png(request.thumbnail)};
            save.viewpoint = request.viewpoint;
            switch (request.slot) {
            case Slot::autosave: shelf_.store_autosave(id, save, request.spared); break;
            case Slot::quicksave: shelf_.store_quicksave(id, save); break;
            case Slot::named: shelf_.store(request.name, save); break;
            }
        },
        is_asked_for ? done : "", request.then);
    write("Recording the replay", [this, id, recording = std::move(request.recording), replay = game.replay()] {
        shelf_.store_recording(id, recording, replay);
    });
    enter_score(game, request.viewpoint.value_or(Viewpoint{}).seat);
}

void Keeper::save(const game::Game& game, std::optional<std::string> name, io::ColourImage thumbnail,
                  std::string recording) {
    const Request::Slot slot = name ? Request::Slot::named : Request::Slot::autosave;
    save(game, {.slot = slot,
                .name = std::move(name).value_or(""),
                .thumbnail = std::move(thumbnail),
                .recording = std::move(recording)});
}

void Keeper::erase(const io::Path& path) {
    write("Deleting", [this, path] { shelf_.erase(path); });
}

void Keeper::save(const present::Settings& settings) {
    write("Keeping the settings", [this, settings] { write_settings(folders_.settings(), settings); });
}

} // namespace wildcatter::app
