#include "rules/goals/prices.hpp"

namespace wildcatter {

Quote quotes::price(const CompanyView& /*view*/, const command::PlayOn& /*play_on*/) {
    return refuse("The game is not over");
}

Quote quotes::price(const CompanyView& /*view*/, const command::Retire& /*retire*/) {
    return {};
}

} // namespace wildcatter
