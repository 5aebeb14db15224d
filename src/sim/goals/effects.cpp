#include "sim/goals/effects.hpp"

#include "sim/goals/systems.hpp"

namespace wildcatter::sim {

void carry_out(World& world, CompanyId /*company*/, const command::PlayOn& /*order*/) {
    play_on(world);
}

void carry_out(World& world, CompanyId company, const command::Retire& /*order*/) {
    retire(world, company);
}

void carry_out(World& world, CompanyId company, const command::Reply& order) {
    answer_question(world, company, order.choice);
}

} // namespace wildcatter::sim
