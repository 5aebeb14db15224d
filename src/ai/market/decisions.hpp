#pragma once

#include "ai/mind.hpp"

namespace wildcatter::ai {

/// A tank, once the store would fill before a good price is likely.
std::optional<Command> more_storage(const Mind& mind);
/// Sells into spikes; and at any price when the store is full, or `needed` of it to pay for something.
void sell_wisely(const Mind& mind, std::size_t buyer, double needed, std::vector<Command>& commands);
/// Its dealings with the bank, once a thought. `is_saving` while there is something that it wants to buy.
void manage_money(const Mind& mind, bool is_saving, std::vector<Command>& commands);

} // namespace wildcatter::ai
