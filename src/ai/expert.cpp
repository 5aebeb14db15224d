#include "habits.hpp"
#include "wildcatter/ai/prospecting.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/haulage.hpp"

#include <algorithm>

namespace wildcatter::ai {
namespace {

/// One thought of the expert's. It buys at most one thing, so each quote is against the cash it really has.
class Expert {
public:
    Expert(const CompanyView& view, Memory& memory, std::vector<Command>& commands)
        : view_(view), company_(view.company), memory_(memory), commands_(commands), means_(company_.cash.dollars()) {
        for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
            means_ +=
                preview_sale(view.rules.markets[buyer], view.markets[buyer], saleable(view, buyer).barrels()).revenue;
        }
    }

    void think() {
        study_scans();
        tend_energy(view_, commands_);
        clear_spent_wells();
        std::optional<Command> wish = tend_gushers(view_, commands_) ? std::nullopt : choose_purchase();
        if (wish) {
            wish = made_safe(view_, *wish);
        }
        const bool bought = wish && attempt(view_, memory_, *wish, commands_);
        if (wish && !bought && std::holds_alternative<command::Connect>(*wish)) {
            borrow_if_stuck(view_, *wish, commands_);
        } else if (!wish && company_.debt > Money{} && company_.cash > company_.debt + company_.debt) {
            commands_.emplace_back(command::Repay{company_.debt.dollars()});
        }
        if (view_.transport.rush) {
            attempt(view_, memory_, command::TakeRush{}, commands_);
        }
        for (std::size_t buyer = 0; buyer < view_.markets.size(); ++buyer) {
            sell(buyer, wish && !bought);
        }
    }

private:
    /// The dearest type that costs no more than a share of what the company could raise.
    template <class Type>
    const Type& best_within(const std::vector<Type>& types, double share) const {
        const auto dearest =
            std::find_if(types.rbegin(), types.rend(), [&](const Type& type) { return type.cost <= share * means_; });
        return dearest == types.rend() ? types.front() : *dearest;
    }

    void study_scans() {
        for (const Scan& scan : company_.scans) {
            if (scan.id > memory_.last_scan_read) {
                const std::vector<Prospect> seen = read_scan(view_, scan);
                memory_.prospects.insert(memory_.prospects.end(), seen.begin(), seen.end());
                memory_.prospects.resize(std::min(memory_.prospects.size(), Memory::capacity));
                memory_.last_scan_read = scan.id;
            }
        }
        std::erase_if(memory_.prospects, [&](const Prospect& prospect) {
            const auto near = [&](const Plot& plot) { return distance(plot.ground.place(), prospect.place) < 130; };
            return std::ranges::any_of(company_.probes,
                                       [&](const Probe& probe) {
                                           return near(probe.plot) && view_.type_of(probe).reach > prospect.depth;
                                       }) ||
                   std::ranges::any_of(company_.wells, [&](const Well& well) {
                       return near(well.plot) && well.layer && std::abs(well.layer->entry - prospect.depth) < 90;
                   });
        });
    }

    /// Stalled, over too little oil to repay a better rig.
    bool is_spent(const Well& well) const {
        return well.state == WellState::low_pressure &&
               best_net(view_.type_of(well), natural_pressure(well)) < trickle &&
               well.gauge.remaining() * view_.market.recent_mean() <
                   4 * view_.catalogue.rigs.at(upgrade_tier(view_.catalogue, well, {}).value_or(0)).cost;
    }

    void clear_spent_wells() {
        for (const Well& well : company_.wells) {
            if (well.stock < Oil::from(5) &&
                (well.state == WellState::dry || well.state == WellState::depleted || is_spent(well))) {
                commands_.emplace_back(command::Demolish{well.id});
            }
        }
    }

    std::optional<Command> choose_purchase() {
        if (auto haulage = more_haulage()) {
            return haulage;
        }
        // With haulage, the far seeps can wait until the near ones pay for the roads to them.
        const auto seep = next_seep(view_, memory_);
        if (seep && (!view_.rules.haulage || company_.wells.size() < 2 ||
                     (!company_.scans.empty() && haulage_cost(view_, {seep->x, seep->z}) < 0.6 * means_))) {
            return *seep;
        }
        if (company_.oil.sold == Oil{}) {
            return std::nullopt;
        }
        if (company_.scans.empty()) {
            return survey();
        }
        if (auto tank = more_storage()) {
            return tank;
        }
        // Weighing every option is the costly part of a thought, so it happens every fourth second.
        if (view_.tick / ticks_per_second % 4 == 0) {
            // More wells are no use while the ones there are wait for trucks.
            const auto waiting = std::ranges::count(company_.wells, WellState::awaiting_haulage, &Well::state);
            return 3 * waiting > std::ssize(company_.wells) ? std::nullopt : best_investment(view_, memory_, means_);
        }
        return view_.tick / ticks_per_second % 8 == 1 ? explore() : std::nullopt;
    }

    std::optional<Command> more_haulage() const {
        const Tick turn = view_.tick / ticks_per_second % 8;
        if (!view_.rules.haulage || company_.wells.size() < 2) {
            return std::nullopt;
        }
        if (auto road = needed_road(view_)) {
            return road;
        }
        if (turn == 3) {
            return needed_sump(view_);
        }
        if (turn == 2) {
            return needed_truck(view_, means_);
        }
        return turn == 6 ? better_haulage(view_, means_) : std::nullopt;
    }

    std::optional<Command> more_storage() const {
        // With haulage only the buyers' yards count, and they take turns.
        const std::size_t buyer = company_.tanks.size() % view_.markets.size();
        const Barrels pits = view_.rules.haulage ? 400.0 * static_cast<double>(company_.wells.size()) : 0;
        const bool building =
            std::ranges::any_of(company_.tanks, [](const Tank& tank) { return tank.plot.building > 0; });
        const TankType& tank = best_within(view_.catalogue.tanks, 0.15);
        if (building || storage_capacity(view_).barrels() - pits > 120 * company_.net_production() ||
            tank.cost > 0.2 * means_) {
            return std::nullopt;
        }
        const auto site = view_.rules.haulage
                              ? free_site_near(view_, view_.atlas.place(view_.transport.town.gates[buyer]),
                                               view_.haulage().yard_radius - 1)
                              : free_site_near(view_, view_.terrain.camp + Place{0, -60}, 300);
        return site ? std::optional<Command>(command::BuildTank{tank.id, site->x, site->z}) : std::nullopt;
    }

    /// Probes the best prospect that a rig within its means could reach, or looks for more.
    std::optional<Command> explore() {
        const Metres reach = std::max(best_within(view_.catalogue.rigs, 3).reach, view_.catalogue.radars.front().reach);
        const auto merit = [&](const Prospect& prospect) {
            // Deep fields are the large ones.
            return prospect.depth < reach - 40 ? prospect.strength + 0.4 * prospect.depth / reach : 0;
        };
        const auto best = std::ranges::max_element(memory_.prospects, {}, merit);
        if (best == memory_.prospects.end() || merit(*best) == 0) {
            return company_.scans.size() < 40 ? spare(survey()) : std::nullopt;
        }
        const auto& probes = view_.catalogue.probes;
        const auto probe =
            std::ranges::find_if(probes, [&](const ProbeType& type) { return type.reach > best->depth; });
        const auto site = free_site_near(view_, best->place, 48);
        if (!site || probe == probes.end()) {
            memory_.prospects.erase(best);
            return std::nullopt;
        }
        return spare(command::SinkProbe{probe->id, site->x, site->z});
    }

    Command survey() {
        const RadarType& radar = best_within(view_.catalogue.radars, 0.2);
        return command::Survey{radar.id, fresh_line(view_, radar, memory_.dice)};
    }

    /// Knowledge is worth buying only with money that is not being saved for a rig.
    std::optional<Command> spare(const Command& command) const {
        const bool saving = best_investment(view_, memory_, 3 * means_).has_value();
        return quote(view_, command).cost.dollars() <= (saving ? 0.06 : 0.6) * means_ ? std::optional(command)
                                                                                      : std::nullopt;
    }

    /// Sells into spikes, and at any price when the store is filling or a purchase waits for the money.
    void sell(std::size_t buyer, bool needs_cash) {
        const Market& market = view_.markets[buyer];
        const Barrels stored = saleable(view_, buyer).barrels();
        const double fullness =
            stored / (view_.rules.haulage ? yard_capacity(view_.rules, view_.catalogue, company_, buyer)
                                          : storage_capacity(view_))
                         .barrels();
        const bool ending = view_.goal && stored + company_.oil.sold.barrels() >= view_.goal->sell_barrels;
        const Dollars limit = market.recent_mean() * (1.25 - 0.5 * fullness);
        Barrels amount = std::min(stored, barrels_until(view_.rules.markets[buyer], market, std::max(limit, 2.0)));
        if (needs_cash || ending) {
            amount = stored;
        } else if (fullness > 0.9 || (company_.oil.sold == Oil{} && stored > (view_.rules.haulage ? 50 : 200))) {
            amount = std::max({amount, stored / 4, std::min(stored, 50.0)});
        }
        const bool more_coming = company_.net_production() >= trickle && !ending;
        if (amount >= std::max(stored / 10, more_coming ? 50.0 : 1.0)) {
            commands_.emplace_back(command::Sell{amount, view_.rules.markets[buyer].id});
        }
    }

    const CompanyView& view_;
    const Company& company_;
    Memory& memory_;
    std::vector<Command>& commands_;
    /// Cash, plus what the store would fetch.
    Dollars means_;
};

} // namespace

void play_expert(const CompanyView& view, Memory& memory, std::vector<Command>& commands) {
    Expert(view, memory, commands).think();
}

} // namespace wildcatter::ai
