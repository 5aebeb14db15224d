#include "sim/rivalry/systems.hpp"
#include "wildcatter/rules/earth/blowouts.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::sim {

namespace {

/// For each field with a well on it, what each company takes.
std::map<std::size_t, std::array<BarrelsPerSecond, max_rivals + 1>> flows_by_field(const World& world) {
    const State& state = world.state;
    std::map<std::size_t, std::array<BarrelsPerSecond, max_rivals + 1>> flows;
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        for (const Well& well : state.companies[company].wells) {
            if (well.layer) {
                flows[state.index_of(company, well.layer->field)].at(company) +=
                    well.gusher ? gusher_rate(world.rules().earth->blowouts, well.gauge.pressure) : well.debit;
            }
        }
    }
    return flows;
}

} // namespace

void read_gauges(World& world) {
    State& state = world.state;
    // A gauge's fall gives all that leaves its field, so this tells a company nothing that it could not work out.
    auto flows = flows_by_field(world);
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        for (Well& well : state.companies[company].wells) {
            BarrelsPerSecond others = 0;
            for (CompanyId other = 0; other < state.companies.size() && well.is_producer(); ++other) {
                others += other == company ? 0 : flows[state.index_of(company, well.layer->field)].at(other);
            }
            if (others >= trickle && well.drained_by_others == 0) {
                world.events.push_back({Event::Kind::being_drained, company, well.id, well.plot.ground, others});
            }
            well.drained_by_others = others >= trickle ? others : 0;
        }
    }
}

} // namespace wildcatter::sim
