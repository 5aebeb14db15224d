#pragma once

#include "wildcatter/rules/goals/progress.hpp"
#include "wildcatter/rules/goals/summary.hpp"

namespace wildcatter::game {

inline constexpr std::size_t max_high_scores = 10;

/// Keeps the list in order, with one entry for each world: its best. Returns whether the list changed.
bool enter_score(std::vector<HighScore>& scores, const HighScore& score);

/// A missing file has no scores. Throws `io::InputError` for a broken one.
std::vector<HighScore> read_scores(const io::Path& path);
/// Throws `io::WriteError`.
void write_scores(const io::Path& path, const std::vector<HighScore>& scores);

/// The same for the medals won and the tips seen.
Progress read_progress(const io::Path& path);
void write_progress(const io::Path& path, const Progress& progress);

} // namespace wildcatter::game
