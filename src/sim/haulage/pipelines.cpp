#include "sim/haulage/systems.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::sim {

void flow_through_pipes(World& world) {
    const HaulageRules& rules = *world.rules().haulage;
    for (Pipe& pipe : world.state.transport.pipes) {
        Company& company = world.state.companies[pipe.owner];
        // On average a barrel is inside for as long as the way takes, and a full pipe holds that long's flow.
        const Seconds transit = std::max(pipe.length / rules.pipe_speed, traffic_seconds);
        const Oil room =
            yard_capacity(world.rules(), world.catalogue(), company, pipe.buyer) - company.held[pipe.buyer];
        const Oil leaving = Oil::from(std::max(pipe.content.barrels() / transit, trickle) * traffic_seconds);
        ship(company, company.held[pipe.buyer], pipe.content, Oil{} - std::min({leaving, room, pipe.content}));

        if (company.plot(pipe.source) != nullptr) {
            const Well* well = find_id(company.wells, pipe.source);
            Oil& stock = stock_of(company, pipe.source);
            const Oil space = std::max(Oil{}, Oil::from(rules.pipe_rate * transit) - pipe.content);
            ship(company, stock, pipe.content,
                 std::min({well != nullptr ? available_from(*well) : stock, space,
                           Oil::from(rules.pipe_rate * traffic_seconds)}));
        }
    }
}

} // namespace wildcatter::sim
