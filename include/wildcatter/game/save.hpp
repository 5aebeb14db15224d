#pragma once

#include "wildcatter/ai/bot.hpp"
#include "wildcatter/io/archive.hpp"
#include "wildcatter/rules/goals/summary.hpp"
#include "wildcatter/sim/world.hpp"

namespace wildcatter::game {
using io::Blob;

/// A whole game. It holds no date, so the same game always gives the same bytes.
struct Save {
    Setup setup;
    sim::State state;
    std::optional<ai::Memory> bot;
    /// A PNG image for the load screen.
    std::optional<Blob> thumbnail;
    /// From company 1 on.
    std::vector<ai::Memory> rivals;
    /// Unset, as in an older save or one from `sim`, the hash of the setup stands in.
    std::optional<GameId> game;
    std::optional<Viewpoint> viewpoint;
    WILDCATTER_FIELDS(setup, state, bot, thumbnail, rivals, game, viewpoint)

    void check() const;
};

const io::Format& save_format();

io::Document save_document(const Save& save);

/// Migrates and validates. Throws `io::InputError`.
Save save_from(io::Document document);

/// Throws `io::WriteError`, leaving any earlier file whole.
void write_save(const io::Path& path, const Save& save);

/// Throws `io::InputError` with the file's name and the cause.
Save read_save(const io::Path& path);

} // namespace wildcatter::game
