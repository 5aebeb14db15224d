#include "ai/abstention.hpp"

namespace wildcatter::ai {

namespace {

std::optional<Practice> practice_of(Toolkit tool) {
    switch (tool) {
    case Toolkit::probe: return Practice::probe;
    case Toolkit::radar: return Practice::radar;
    case Toolkit::tank: return Practice::tank;
    case Toolkit::pipeline: return Practice::pipeline;
    case Toolkit::dig: return Practice::earthworks;
    case Toolkit::helicopter: return Practice::helicopter;
    case Toolkit::road: break;
    }
    return std::nullopt;
}

template <class Order>
std::optional<Practice> practice_of(const Order& /*order*/) {
    using namespace command;
    if constexpr (std::is_same_v<Order, Borrow>) {
        return Practice::loan;
    } else if constexpr (std::is_same_v<Order, TakeRush>) {
        return Practice::rush;
    } else if constexpr (Order::terms.needs == System::contracts) {
        return Practice::contract;
    } else if constexpr (Order::terms.needs == System::shares) {
        return Practice::shares;
    } else {
        return std::nullopt;
    }
}

} // namespace

Abstention::Abstention(const CompanyView& whole, const Memory& memory)
    : memory_(memory), briefing_(whole.briefing), catalogue_(whole.catalogue),
      view_(whole.offering(briefing_, catalogue_)) {
    std::vector<Toolkit>& tools = briefing_.tools.emplace();
    for (std::size_t index = 0; index < names_of(Toolkit{}).size(); ++index) {
        const auto tool = static_cast<Toolkit>(index);
        if (const std::optional<Practice> practice = practice_of(tool);
            whole.offers(tool) && (!practice || memory.uses(*practice))) {
            tools.push_back(tool);
        }
    }
    for (RigType& rig : catalogue_.rigs) {
        rig.slant = memory.uses(Practice::slant) ? rig.slant : 0;
    }
}

void Abstention::censor(std::vector<Command>& commands) const {
    std::erase_if(commands, [&](const Command& command) {
        const std::optional<Practice> practice =
            std::visit([](const auto& order) { return practice_of(order); }, command);
        return practice && !memory_.uses(*practice);
    });
    for (Command& command : commands) {
        if (auto* drill = std::get_if<command::Drill>(&command);
            drill != nullptr && !memory_.uses(Practice::preventer)) {
            drill->preventer.reset();
        }
    }
}

} // namespace wildcatter::ai
