#include "app/editor/preview.hpp"

namespace wildcatter::app {

namespace {

/// The land goes on following a draft whose telegram is still to be written.
Draft without_plot(Draft draft) {
    draft.scenario.goal.reset();
    draft.scenario.events.clear();
    return draft;
}

Hash hash_of_game(Setup setup) {
    setup.briefing = {.tools = setup.briefing.tools};
    if (setup.goal) {
        setup.goal->gold_seconds = setup.goal->silver_seconds = std::nullopt;
    }
    for (TimedEvent& event : setup.events) {
        event.text.clear();
    }
    return Hash{}.add(setup);
}

} // namespace

LevelPreview preview_level(const io::Path& assets, const Draft& draft, Hash shown_land,
                           std::span<const Mistake> shown_misplaced) {
    LevelPreview preview;
    const auto note = [&](std::span<const Mistake> mistakes) {
        for (const Mistake& mistake : mistakes) {
            if (std::ranges::count(preview.mistakes, mistake.key, &ui::ShownMistake::key) == 0) {
                preview.mistakes.push_back({mistake.key, mistake.why});
            }
        }
    };
    const auto assemble = [&](const Draft& some, bool reports) -> std::optional<Setup> {
        try {
            return assemble_setup(assets, scenario_of(assets, some, "level"));
        } catch (const io::LineError& error) {
            preview.mistakes.insert(preview.mistakes.end(), reports ? 1 : 0, {error.path, {}, error.why});
        } catch (const io::InputError& error) {
            // Only the heightmap's own faults have no line.
            preview.mistakes.insert(preview.mistakes.end(), reports ? 1 : 0, {"heightmap", {}, error.what()});
        }
        return std::nullopt;
    };
    const bool knows_rules = std::ranges::count(rule_set_ids(assets), draft.scenario.rules) > 0;
    preview.plain =
        load_setup(assets, {.rules = knows_rules ? draft.scenario.rules : Scenario{}.rules, .rivals = max_rivals});
    note(present::find_blanks(draft));
    std::optional<Setup> setup = assemble(draft, preview.mistakes.empty());
    if (setup) {
        note(find_mistakes(*setup));
        preview.game = hash_of_game(*setup);
    } else {
        setup = assemble(without_plot(draft), false);
    }
    if (setup) {
        setup->briefing = {.palette = setup->briefing.palette, .tools = setup->briefing.tools};
        setup->goal.reset();
        setup->events.clear();
        setup->rules.shares.reset();
        preview.land = Hash{}.add(*setup);
        if (preview.land != shown_land) {
            preview.world = sim::new_world(std::move(*setup));
        }
        note(preview.world ? preview.world->misplaced : shown_misplaced);
    }
    return preview;
}

std::vector<PlacedField> natural_fields_of(const sim::World& world) {
    std::vector<PlacedField> fields;
    for (const sim::Field& field : world.state.fields) {
        for (const sim::Gaussian& lens : field.gaussians) {
            if (const Place at = lens.centre.place();
                std::ranges::count(world.stage->setup.fields, at, &PlacedField::at) == 0) {
                fields.push_back({at, world.stage->terrain.height(at) - lens.centre.y, lens.widest(), lens.sigma.y,
                                  field.initial_pressure, field.kind()});
            }
        }
    }
    return fields;
}

} // namespace wildcatter::app
