#include "wildcatter/present/wells/field_list.hpp"

#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/present/market/payback.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/rules/wells/holdings.hpp"

namespace wildcatter::present {

namespace {

constexpr Seconds good_payback = 600;

bool is_troubled(const CompanyView& view, const Well& well) {
    // On a shared field every well has a badge, and the field's own row tells of that.
    const Diagnosis state = describe_state(view, well);
    return state.needs_attention &&
           (state.is_haulage || well.state != WellState::pumping || well.drained_by_others == 0);
}

std::optional<Seconds> time_left_in(const CompanyView& view, const Holding& holding) {
    constexpr Seconds hour = 3600;
    constexpr Seconds step = 30;
    constexpr int steps = 2 * static_cast<int>(hour / step);
    const Forecast ahead = forecast(holding.gauge, best_taps(view.catalogue, holding), 2 * hour, steps, holding.others);
    const auto most = std::ranges::lower_bound(ahead.net_so_far, static_cast<float>(0.9 * ahead.net));
    const Seconds time = ahead.net < 1 ? 0 : step * static_cast<double>(most - ahead.net_so_far.begin() + 1);
    return time <= hour ? std::optional(time) : std::nullopt;
}

std::optional<Command> chore_for(const CompanyView& view, const Well& well, Chore chore, std::size_t buyer) {
    const auto only_if = [](bool helps, Command command) {
        return helps ? std::optional(std::move(command)) : std::nullopt;
    };
    const bool has_oil = well.state != WellState::dry && !well.injector &&
                         (well.state != WellState::depleted || well.stock >= Oil::from(1));
    switch (chore) {
    case Chore::upgrade: return command::Upgrade{well.id};
    case Chore::automate:
        if (view.type_of(well).automatic_energy) {
            return only_if(!well.automatic, command::AutomateEnergy{well.id});
        }
        return only_if(well.is_producer() && std::abs(advised_energy(view, well) - well.manual_energy) > trickle,
                       command::SetEnergy{well.id, advised_energy(view, well)});
    case Chore::shut: return only_if(well.open, command::SetValve{well.id, false});
    case Chore::open: return only_if(!well.open, command::SetValve{well.id, true});
    case Chore::connect: return only_if(has_oil && is_cut_off(view, well), command::Connect{well.id});
    case Chore::pipe:
        return only_if(has_oil && view.transport.pipe_from(well.id) == nullptr,
                       command::LayPipe{well.id, view.rules.markets[buyer].id});
    case Chore::demolish: break;
    }
    return command::Demolish{well.id};
}

} // namespace

bool passes(const CompanyView& view, const Well& well, WellFilter filter) {
    switch (filter) {
    case WellFilter::all: return true;
    case WellFilter::troubled: return is_troubled(view, well);
    case WellFilter::spent:
        return well.state == WellState::dry || well.state == WellState::depleted ||
               (well.is_producer() && best_net(view, well) < trickle);
    case WellFilter::worth_upgrading: break;
    }
    const command::Upgrade upgrade{well.id};
    const Quote quoted = quote(view, upgrade);
    return quoted.is_possible() &&
           upgrade_payback(view, {&upgrade, 1}, quoted.cost).value_or(max_game_seconds) <= good_payback;
}

std::vector<FieldSummary> summarise_fields(const CompanyView& view, WellFilter filter) {
    std::vector<FieldSummary> fields;
    for (const Holding& holding : holdings_of(view.company)) {
        fields.push_back({.id = holding.id,
                          .depth = holding.wells.front()->layer->entry,
                          .oil_left = holding.gauge.remaining(),
                          .time_left = time_left_in(view, holding),
                          .others = holding.others});
    }
    fields.emplace_back();
    for (const Well& well : view.company.wells) {
        FieldSummary* flooded = well.injector ? find_id(fields, well.injector->field) : nullptr;
        FieldSummary& field =
            flooded != nullptr ? *flooded : *find_id(fields, well.layer ? well.layer->field : FindId{});
        field.net += well.debit - well.energy;
        field.needs_attention = field.needs_attention || is_troubled(view, well);
        if (const std::optional<Rivals::Sighting> drainer = field.drainer ? std::nullopt : likely_drainer(view, well)) {
            field.drainer = drainer->owner;
        }
        if (passes(view, well, filter)) {
            field.wells.push_back(well.id);
        }
    }
    std::erase_if(fields, [](const FieldSummary& field) { return field.wells.empty(); });
    return fields;
}

Batch plan_batch(const CompanyView& view, const std::set<SiteId>& wells, Chore chore, std::size_t buyer) {
    Batch batch;
    for (const Well& well : view.company.wells) {
        const std::optional<Command> command =
            wells.contains(well.id) ? chore_for(view, well, chore, buyer) : std::nullopt;
        if (!command) {
            continue;
        }
        if (const Quote quoted = quote(view, *command); quoted.is_possible()) {
            batch.commands.push_back(*command);
            batch.cost += quoted.cost;
        }
    }
    return batch;
}

} // namespace wildcatter::present
