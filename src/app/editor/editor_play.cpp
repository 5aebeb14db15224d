#include "app/editor/editor_play.hpp"

#include "present/text/tr.hpp"
#include "rules/goals/prose.hpp"
#include "wildcatter/app/menu_facts.hpp"
#include "wildcatter/game/trial.hpp"
#include "wildcatter/rules/setup/bundle.hpp"

namespace wildcatter::app {

namespace {

/// The whole map from the south, to the right of the form and above any cut.
void look_over_map(present::CameraRig& camera, Metres extent, glm::vec2 viewport, bool has_cut) {
    const float form = 460 * ui::scale_for(viewport, 1);
    const float narrowness = std::max(1.0F, 1.15F * viewport.y / std::max(1.0F, viewport.x - form));
    const float distance = has_cut ? 2.3F : std::min(2.3F, 1.85F * narrowness);
    const Viewpoint before = camera.viewpoint();
    camera.rotate(-std::remainder(static_cast<float>(before.yaw), present::turn),
                  (has_cut ? 0.72F : 0.85F) - static_cast<float>(before.pitch));
    camera.look_at({extent / 2, 0.6 * extent}, distance * static_cast<float>(extent));
    camera.pan({-0.29F * form / viewport.y, has_cut ? -0.145F : 0});
}

} // namespace

void EditorPlay::begin(const Draft& saved, const io::Path& file) {
    close();
    LevelPreview preview = preview_level(assets(), saved, {}, {});
    if (!preview.world) {
        preview.world = sim::new_world(load_setup(assets(), {.seed = saved.scenario.seed, .rivals = 0}));
    }
    shell_.career.reset();
    shell_.editor.emplace(OpenEditor{{saved, present::History(saved)}, {.file = file}});
    saved_ = previewed_ = kept_ = draft_text(saved);
    shell_.menu.draft.heightmap.reset();
    shell_.notices = {};
    take(std::move(preview));
    show_world();
}

void EditorPlay::open(const io::Path& file) {
    std::error_code missing;
    const bool is_there = exists(file, missing);
    const Draft draft =
        is_there || is_bundle(file) ? read_draft(file) : present::new_draft({.seed = shell_.menu.draft.seed});
    // The game's own levels, and bundles, are never written over.
    const bool is_copy = is_bundle(file) || equivalent(file.parent_path(), assets() / "scenarios", missing);
    if (!recover(absolute(file))) {
        begin(draft, is_copy ? io::Path() : absolute(file));
    }
}

bool EditorPlay::recover(const io::Path& file) {
    keeper_.finish();
    const io::Path path = folders().unsaved_scenario();
    if (shell_.editor || shell_.launch.visiting || !shell_.launch.folders) {
        return false;
    }
    try {
        const std::optional<UnsavedWork> work = read_unsaved_work(path);
        if (!work) {
            return false;
        }
        Draft draft = work->draft();
        if (!file.empty() && file != work->file) {
            write_draft(io::unused_path(folders().scenarios(), io::file_stem(tr("Recovered level")), ".toml"), draft);
            write_unsaved_work(path, std::nullopt);
            return false;
        }
        begin(draft, work->file);
        saved_.clear();
        shell_.tell(tr("This is the work that was not saved when the editor last stopped."), present::Tone::good);
        return true;
    } catch (const io::InputError& fault) {
        shell_.tell(keep_aside(path, fault), present::Tone::bad);
        return false;
    }
}

void EditorPlay::close() {
    stop_checking();
    ++opening_;
    world_.reset();
    viewpoint_.reset();
    land_ = {};
    if (std::exchange(shell_.editor, std::nullopt)) {
        keep_unsaved_work();
    }
}

void EditorPlay::show_world() {
    stage_(game::Game(*world_));
    shell_.is_showcase = true;
    shell_.menu.open(ui::Screen::editor);
    present::Desk& desk = shell_.match->desk;
    desk.follows_events = false;
    if (viewpoint_) {
        desk.camera.restore(*viewpoint_);
    } else {
        look_over_map(desk.camera, world_->stage->terrain.extent(), shell_.window.pixels(), shows_cut_);
        desk.camera.settle();
    }
}

void EditorPlay::take(LevelPreview preview) {
    ui::EditorFacts& facts = shell_.editor->facts;
    facts.plain = std::move(preview.plain);
    facts.mistakes = std::move(preview.mistakes);
    game_ = preview.game;
    if (preview.world) {
        if (world_ && world_->stage->terrain.extent() != preview.world->stage->terrain.extent()) {
            viewpoint_.reset();
        }
        world_ = std::move(preview.world);
        land_ = preview.land;
        facts.natural_fields = natural_fields_of(*world_);
    }
}

void EditorPlay::note_changes() {
    ui::EditorMemory& memory = shell_.editor->memory;
    const std::optional<ui::Rect>& box = shell_.gui.canvas().typing_box();
    if (!memory.drag) {
        memory.history.note(memory.draft, box ? shell_.gui.canvas().control_at(box->centre()) : "");
    }
}

void EditorPlay::keep_unsaved_work() {
    if (shell_.launch.visiting || !shell_.launch.folders) {
        return;
    }
    std::optional<UnsavedWork> work;
    if (shell_.editor && kept_ != saved_) {
        work = {kept_, shell_.editor->facts.file.string(), shell_.editor->memory.draft.heights.string()};
    }
    keeper_.run([this, path = folders().unsaved_scenario(), work]() -> Worker::FollowUp {
        try {
            write_unsaved_work(path, work);
            return {};
        } catch (const io::WriteError& error) {
            return [this, why = std::string(error.what())] { shell_.tell(why, present::Tone::bad); };
        }
    });
}

void EditorPlay::update() {
    keeper_.collect();
    checker_.collect();
    if (!shell_.editor || shell_.screen() != ui::Screen::editor) {
        return;
    }
    ui::EditorMemory& memory = shell_.editor->memory;
    ui::EditorFacts& facts = shell_.editor->facts;
    if (const bool shows_cut = memory.page == ui::EditorPage::oil; std::exchange(shows_cut_, shows_cut) != shows_cut) {
        look_over_map(shell_.match->desk.camera, world_->stage->terrain.extent(), shell_.window.pixels(), shows_cut);
    }
    viewpoint_ = shell_.match->desk.camera.viewpoint();
    if (const std::optional<std::string> chosen = std::exchange(shell_.menu.draft.heightmap, std::nullopt)) {
        memory.draft.use_heightmap(*chosen);
        memory.turn_to(ui::EditorPage::land);
        previewed_.clear();
    }
    note_changes();
    const std::string& text = memory.history.text();
    if (!keeper_.is_busy() && std::exchange(kept_, text) != text) {
        keep_unsaved_work();
    }
    if (!memory.drag) {
        previewer_.collect();
    }
    if (!memory.drag && !previewer_.is_busy() && std::exchange(previewed_, text) != text) {
        previewer_.run([this, from = assets(), draft = memory.draft, land = land_, misplaced = world_->misplaced,
                        opening = opening_] {
            return
                [this, opening, preview = std::make_shared<LevelPreview>(preview_level(from, draft, land, misplaced))] {
                    if (const bool is_new = preview->world.has_value(); opening == opening_) {
                        take(std::move(*preview));
                        if (is_new && shell_.screen() == ui::Screen::editor) {
                            show_world();
                        }
                    }
                };
        });
    }
    facts.is_saved = text == saved_ && !facts.file.empty();
    facts.checking = check_ ? std::optional(check_->share.load()) : std::nullopt;
    facts.is_report_stale = checked_game_ != game_;
}

void EditorPlay::catch_up() {
    // A preview that is under way may be of an older draft.
    previewer_.finish();
    keeper_.finish();
    update();
    previewer_.finish();
}

void EditorPlay::finish_work() {
    catch_up();
    checker_.finish();
    keeper_.finish();
}

bool EditorPlay::may_leave(const ui::Request& request) {
    if (!shell_.editor || draft_text(shell_.editor->memory.draft) == saved_) {
        return true;
    }
    leaving_ = request;
    if (shell_.screen() != ui::Screen::unsaved_scenario) {
        shell_.menu.open(ui::Screen::unsaved_scenario);
    }
    return false;
}

std::string EditorPlay::file_stem() const {
    const OpenEditor& editor = *shell_.editor;
    const std::string& title = editor.memory.draft.scenario.title;
    return !editor.facts.file.empty()
               ? editor.facts.file.stem().string()
               : io::file_stem(title.empty() || letters_in(title) > max_title_letters ? "level" : title);
}

Setup EditorPlay::level() const {
    return load_setup(assets(), scenario_of(assets(), shell_.editor->memory.draft, file_stem() + ".toml"));
}

bool EditorPlay::save() {
    OpenEditor& editor = *shell_.editor;
    const io::Path file =
        editor.facts.file.empty() ? io::unused_path(folders().scenarios(), file_stem(), ".toml") : editor.facts.file;
    try {
        write_draft(file, editor.memory.draft);
    } catch (const io::WriteError& error) {
        shell_.tell(sentences({tr("Saving failed."), error.what()}), present::Tone::bad);
        return false;
    }
    editor.facts.file = file;
    saved_ = kept_ = draft_text(editor.memory.draft);
    keep_unsaved_work();
    shell_.tell(tr("Saved as {0}", file.string()), present::Tone::good);
    return true;
}

void EditorPlay::share() {
    const Draft& draft = shell_.editor->memory.draft;
    const io::Path file = folders().bundles() / (file_stem() + std::string(bundle_extension));
    // It throws if a friend could not play it.
    [[maybe_unused]] const game::Game playable(level());
    try {
        io::make_folder(file.parent_path());
        write_bundle(file, draft_text(draft),
                     draft.scenario.heightmap ? std::optional(read_heightmap_file(draft.heights)) : std::nullopt);
        shell_.tell(tr("Give this file to a friend, to drop on the game's window: {0}", file.string()),
                    present::Tone::good);
    } catch (const io::WriteError& error) {
        shell_.tell(sentences({tr("Saving failed."), error.what()}), present::Tone::bad);
    }
}

void EditorPlay::stop_checking() {
    if (const std::shared_ptr<Check> check = std::exchange(check_, nullptr)) {
        check->is_stopped = true;
    }
}

void EditorPlay::check() {
    stop_checking();
    catch_up();
    if (!shell_.editor->facts.mistakes.empty()) {
        return;
    }
    shell_.editor->memory.turn_to(ui::EditorPage::check);
    checker_.run(
        [this, setup = level(), game = game_, check = check_ = std::make_shared<Check>()]() -> Worker::FollowUp {
            const std::optional<TrialReport> report = game::try_level(setup, [&](double share) {
                check->share = share;
                return !check->is_stopped;
            });
            return [this, check, report, game] {
                if (check == check_) {
                    check_.reset();
                    checked_game_ = game;
                    shell_.editor->facts.report = report;
                    if (shell_.editor->memory.page != ui::EditorPage::check) {
                        shell_.tell(tr("The check is done. See the page Check."), present::Tone::good);
                    }
                }
            };
        });
}

std::optional<ui::Request> EditorPlay::fulfil(const ui::request::Edit& request) {
    using Act = ui::request::Edit::Act;
    const Act act = request.act;
    if (act == Act::enter && !recover({})) {
        shell_.facts.own_levels = read_own_levels(assets(), folders().scenarios());
        shell_.menu.open(ui::Screen::new_scenario);
    } else if (act == Act::begin_new) {
        begin(present::new_draft(shell_.menu.draft), {});
        shell_.menu.roll_seed();
    } else if (act == Act::open) {
        open(request.file);
    } else if (act == Act::save_and_leave || act == Act::leave_unsaved) {
        if (shell_.editor && (act == Act::leave_unsaved || save())) {
            saved_ = draft_text(shell_.editor->memory.draft);
            shell_.menu.back();
            return std::exchange(leaving_, std::nullopt);
        }
    } else if (shell_.editor) {
        work_on(act);
    }
    return std::nullopt;
}

void EditorPlay::work_on(ui::request::Edit::Act act) {
    using Act = ui::request::Edit::Act;
    ui::EditorMemory& memory = shell_.editor->memory;
    note_changes();
    switch (act) {
    case Act::save: save(); break;
    case Act::share: share(); break;
    case Act::undo:
    case Act::redo:
        memory.drag.reset();
        memory.list.reset();
        memory.draft = act == Act::undo ? memory.history.undo() : memory.history.redo();
        break;
    case Act::play:
        catch_up();
        if (shell_.editor->facts.mistakes.empty()) {
            stage_(game::Game(level()));
            shell_.menu.open(ui::Screen::briefing);
        }
        break;
    case Act::check: check(); break;
    case Act::stop_checking: stop_checking(); break;
    case Act::come_back: show_world(); break;
    default: break;
    }
}

} // namespace wildcatter::app
