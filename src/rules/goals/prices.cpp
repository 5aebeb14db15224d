#include "rules/goals/prices.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& /*view*/, const command::PlayOn& /*play_on*/) {
    return refuse(message("game_not_over", "The game is not over"));
}

Price price(const CompanyView& /*view*/, const command::Retire& /*retire*/) {
    return {};
}

} // namespace wildcatter::quotes
