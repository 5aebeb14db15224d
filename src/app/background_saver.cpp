#include "wildcatter/app/background_saver.hpp"

#include "io/platform/platform.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/app/menu_facts.hpp"
#include "wildcatter/game/scores.hpp"

#include <fmt/chrono.h>

namespace wildcatter::app {

std::string local_time(std::string_view format) {
    return fmt::format(fmt::runtime(fmt::format("{{:{}}}", format)), io::platform::local_calendar(std::time(nullptr)));
}

BackgroundSaver::BackgroundSaver(UserFolders folders, ui::MenuFacts& facts, Tell tell)
    : folders_(std::move(folders)), folder_(folders_.data), facts_(facts), tell_(std::move(tell)) {}

void BackgroundSaver::read_records() {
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

void BackgroundSaver::save_progress() {
    write(tr("Keeping your progress failed."),
          [this, progress = facts_.progress] { game::write_progress(folders_.progress(), progress); });
}

void BackgroundSaver::read_listings(bool replays) {
    std::optional<std::vector<Listing>>& listings = replays ? facts_.replays : facts_.saves;
    worker_.run([this, replays, &listings, known = listings.value_or(std::vector<Listing>{})]() -> Worker::FollowUp {
        return [&listings, found = replays ? folder_.replays(known) : folder_.saves(known)] { listings = found; };
    });
}

void BackgroundSaver::write(std::string what, std::function<void()> job, std::string done,
                            std::function<void(const std::optional<std::string>&)> then) {
    worker_.run([this, what = std::move(what), job = std::move(job), done = std::move(done),
                 then = std::move(then)]() -> Worker::FollowUp {
        std::optional<std::string> failure;
        try {
            job();
        } catch (const io::WriteError& error) {
            failure = error.what();
        }
        return [=, this] {
            if (failure) {
                tell_(sentences({what, *failure}), present::Tone::bad);
            } else if (!done.empty()) {
                tell_(done, present::Tone::good);
            }
            if (then) {
                then(failure);
            }
        };
    });
}

void BackgroundSaver::enter_score(const game::Game& game, CompanyId seat) {
    const sim::Stage& stage = *game.world().stage;
    const CompanyView view = game.view(seat);
    if (game::enter_score(facts_.scores, {stage.setup_hash, stage.setup.seed,
                                          Summary::of(view.company, view.tick, view.outcome), local_time("%F")})) {
        write(tr("Keeping the score failed."),
              [this, scores = facts_.scores] { game::write_scores(folders_.scores(), scores); });
    }
}

void BackgroundSaver::save(const game::Game& game, Request request) {
    using Slot = Request::Slot;
    const GameId id = game.id().value_or(game.world().stage->setup_hash);
    const std::string done = request.slot == Slot::named ? tr("Saved as {0}", request.name) : tr("Quicksaved");
    const bool is_asked_for = request.slot != Slot::autosave;
    write(
        is_asked_for ? tr("Saving failed.") : tr("Autosaving failed."),
        [this, id, request, save = game.save()]() mutable {
            save.thumbnail = game::Blob{io::encode_png(request.thumbnail)};
            save.viewpoint = request.viewpoint;
            switch (request.slot) {
            case Slot::autosave: folder_.store_autosave(id, save, request.spared); break;
            case Slot::quicksave: folder_.store_quicksave(id, save); break;
            case Slot::named: folder_.store(request.name, save); break;
            }
        },
        is_asked_for ? done : "", request.then);
    record(game, std::move(request.recording));
    enter_score(game, request.viewpoint.value_or(Viewpoint{}).seat);
}

void BackgroundSaver::record(const game::Game& game, std::string recording) {
    write(tr("Recording the replay failed."),
          [this, id = game.id().value_or(game.world().stage->setup_hash), recording = std::move(recording),
           replay = game.replay()] { folder_.store_recording(id, recording, replay); });
}

void BackgroundSaver::save(career::Career career, const io::Path& file, const Request& request) {
    write(
        tr("Saving the career failed."),
        [file, career = std::move(career)] {
            io::make_folder(file.parent_path());
            career::write_career(file, career);
        },
        request.slot == Request::Slot::autosave ? "" : tr("The career is saved"), request.then);
}

void BackgroundSaver::read_careers() {
    worker_.run([this, known = facts_.careers.value_or(std::vector<ui::CareerListing>{})]() -> Worker::FollowUp {
        return [this, found = list_careers(folders_.careers(), known)] { facts_.careers = found; };
    });
}

void BackgroundSaver::save(const game::Game& game, std::optional<std::string> name, io::ColourImage thumbnail,
                           std::string recording) {
    const Request::Slot slot = name ? Request::Slot::named : Request::Slot::autosave;
    save(game, {.slot = slot,
                .name = std::move(name).value_or(""),
                .thumbnail = std::move(thumbnail),
                .recording = std::move(recording)});
}

void BackgroundSaver::save_picture(io::ColourImage picture) {
    const io::Path file = folders_.pictures() / local_time("Wildcatter %F %H.%M.%S.png");
    write(
        tr("Saving the picture failed."),
        [file, picture = std::move(picture)] {
            io::make_folder(file.parent_path());
            io::write_file(file, io::encode_png(picture));
        },
        tr("Saved as {0}", file.string()));
}

void BackgroundSaver::erase(const io::Path& path) {
    write(tr("Deleting failed."), [this, path] { folder_.erase(path); });
}

void BackgroundSaver::save(const present::Settings& settings) {
    write(tr("Keeping the settings failed."), [this, settings] { write_settings(folders_.settings(), settings); });
}

} // namespace wildcatter::app
