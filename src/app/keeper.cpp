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
    worker_.run([this, replays]() -> Worker::Sequel {
        return [this, replays, found = replays ? shelf_.replays() : shelf_.saves()] {
            (replays ? facts_.replays : facts_.saves) = found;
        };
    });
}

void Keeper::write(std::string what, std::function<void()> job, std::string done) {
    worker_.run([this, what = std::move(what), job = std::move(job), done = std::move(done)]() -> Worker::Sequel {
        try {
            job();
        } catch (const io::WriteError& error) {
            return [this, text = fmt::format("{} failed. {}", what, error.what())] { tell_(text, present::Tone::bad); };
        }
        return done.empty() ? Worker::Sequel() : [this, done] { tell_(done, present::Tone::good); };
    });
}

void Keeper::enter_score(const game::Game& game) {
    const sim::Stage& stage = *game.world().stage;
    const CompanyView view = game.view();
    if (game::enter_score(facts_.scores, {stage.setup_hash, stage.setup.seed,
                                          Summary::of(view.company, view.tick, view.outcome), local_time("%F")})) {
        write("Keeping the score", [this, scores = facts_.scores] { game::write_scores(folders_.scores(), scores); });
    }
}

void Keeper::save(const game::Game& game, std::optional<std::string> name, io::ColourImage thumbnail,
                  std::string recording) {
    const std::string done = name ? "Saved as " + *name : "";
    const std::string what = name ? "Saving" : "Autosaving";
    write(
        what,
        [this, name = std::move(name), thumbnail = std::move(thumbnail), save = game.save()]() mutable {
            save.thumbnail = game::Blob{io::encode_png(thumbnail)};
            shelf_.store(name.value_or(shelf_.next_autosave()), save);
        },
        done);
    write("Recording the replay",
          [this, recording = std::move(recording), replay = game.replay()] { shelf_.store(recording, replay); });
    enter_score(game);
}

void Keeper::erase(const io::Path& path) {
    write("Deleting", [path] {
        std::error_code failure;
        std::filesystem::remove(path, failure);
        if (failure) {
            throw io::WriteError(fmt::format("{}: {}", path.string(), failure.message()));
        }
    });
}

void Keeper::save(const present::Settings& settings) {
    write("Keeping the settings", [this, settings] { write_settings(folders_.settings(), settings); });
}

} // namespace wildcatter::app
