#include "habits.hpp"
#include "mind.hpp"
#include "wildcatter/rules/flow.hpp"
#include "wildcatter/rules/haulage.hpp"
#include "wildcatter/rules/leases.hpp"

namespace wildcatter::ai {

namespace {

bool is_a_way(const Command& command) {
    return std::holds_alternative<command::Connect>(command) || std::holds_alternative<command::LayPipe>(command);
}

/// Some is kept back, for upkeep and for emergencies.
Money credit_of(const Mind& mind) {
    const Money spare = Money::from(0.7 * credit_limit(mind.view).dollars()) - mind.view.company.debt;
    return mind.skill.borrows && mind.view.company.oil.sold > Oil{} && mind.view.company.net_production() > 1
               ? std::max(Money{}, spare)
               : Money{};
}

/// One thought of the expert's. It buys at most one thing, so each quote is against the cash it really has.
class Expert {
public:
    Expert(const Mind& mind, std::vector<Command>& commands)
        : mind_(mind), view_(mind.view), company_(view_.company), commands_(commands), means_(mind.means),
          second_(view_.tick / ticks_per_second) {}

    void think() {
        Memory& memory = mind_.memory;
        if (mind_.skill.tends_energy) {
            tend_energy(view_, commands_);
        }
        clear_spent_wells();
        end_standstill();
        std::optional<Command> wish = tend_gushers(view_, commands_) ? std::nullopt : choose_purchase();
        if (wish) {
            wish = made_safe(view_, *wish);
        }
        const bool bought = wish && attempt(view_, memory, *wish, commands_, credit_of(mind_));
        if (bought && !is_a_way(*wish) && company_.oil.sold > Oil{}) {
            memory.next_purchase = view_.tick + to_ticks(mind_.skill.pause);
        }
        if (wish && !bought &&
            (is_a_way(*wish) || (count_trucks(view_) == 0 && std::holds_alternative<command::BuyTruck>(*wish)))) {
            borrow_if_stuck(view_, *wish, commands_);
        } else if (!wish && company_.debt > Money{} && company_.cash > company_.debt + company_.debt) {
            commands_.emplace_back(command::Repay{company_.debt.dollars()});
        }
        if (view_.rush() && !memory.character) {
            attempt(view_, memory, command::TakeRush{}, commands_);
        }
        if (has_leases(view_) && !bought && second_ % 4 == 3) {
            bargain(mind_, commands_);
        }
        const Dollars lacking =
            wish && !bought ? (quote(view_, *wish).cost - company_.cash - credit_of(mind_)).dollars() : 0;
        const Dollars in_store = means_ - (company_.cash + credit_of(mind_)).dollars();
        for (std::size_t buyer = 0; buyer < view_.markets.size(); ++buyer) {
            sell(buyer, company_.overdrawn_for > 0 ? 1 : std::clamp(1.1 * lacking / std::max(1.0, in_store), 0.0, 1.0));
        }
    }

private:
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

    /// It never shuts a well or takes a wheel itself, but may be handed a company that has come to a halt that way.
    void end_standstill() {
        if (company_.net_production() >= trickle) {
            return;
        }
        for (const Well& well : company_.wells) {
            if (well.state == WellState::shut_in) {
                commands_.emplace_back(command::SetValve{well.id, true});
            }
        }
        if (company_.oil.stored + company_.oil.in_transit >= Oil::from(1) && view_.wheel() &&
            quote(view_, command::LeaveWheel{}).allowed()) {
            commands_.emplace_back(command::LeaveWheel{});
        }
    }

    std::optional<Command> choose_purchase() {
        if (auto road = view_.rules.haulage && (mind_.memory.drilled.size() >= 2 || second_ > 10) ? needed_road(view_)
                                                                                                  : std::nullopt) {
            return road;
        }
        if (view_.tick < mind_.memory.next_purchase) {
            return std::nullopt;
        }
        if (auto haulage = more_haulage()) {
            return haulage;
        }
        if (auto seep = more_seeps()) {
            return seep;
        }
        // The first wells must pay before it spends on anything else.
        if (company_.oil.sold == Oil{} &&
            std::ranges::any_of(company_.wells, [](const Well& well) { return well.state != WellState::dry; })) {
            return std::nullopt;
        }
        if (company_.scans.empty()) {
            return next_survey(mind_);
        }
        if (auto tank = more_storage()) {
            return tank;
        }
        // Weighing every option is the costly part of a thought, so the kinds take turns.
        if (second_ % 4 == 0) {
            // More wells are no use while the ones there are wait for trucks.
            const auto waiting = std::ranges::count(company_.wells, WellState::awaiting_haulage, &Well::state);
            return 3 * waiting > std::ssize(company_.wells) ? std::nullopt : best_investment(mind_, means_);
        }
        if (second_ % 8 == 5) {
            return next_bid(mind_);
        }
        return second_ % 8 == 1 ? explore() : std::nullopt;
    }

    /// With haulage, the far seeps can wait until the near ones pay for the roads to them.
    std::optional<Command> more_seeps() const {
        const std::optional<Seep> seep = next_seep(view_, mind_.memory);
        const bool is_first_pair = mind_.memory.drilled.size() < 2;
        if (seep && (is_first_pair || (!view_.rules.haulage && seep->lease == 0) ||
                     (!company_.scans.empty() && haulage_cost(view_, seep->place) + 2 * seep->lease < 0.6 * means_ &&
                      seep->lease < 2 * view_.catalogue.rigs.front().cost))) {
            return seep->next_step;
        }
        return std::nullopt;
    }

    std::optional<Command> more_haulage() const {
        if (!view_.rules.haulage || company_.wells.empty()) {
            return std::nullopt;
        }
        if (second_ % 8 == 3) {
            return needed_sump(view_);
        }
        if (second_ % 8 == 2) {
            return needed_truck(view_, means_);
        }
        return second_ % 8 == 6 ? better_haulage(view_, means_, mind_.skill.lays_pipes) : std::nullopt;
    }

    Barrels capacity(std::size_t buyer) const {
        return (view_.rules.haulage ? yard_capacity(view_.rules, view_.catalogue, company_, buyer)
                                    : storage_capacity(view_))
            .barrels();
    }

    double fullness(std::size_t buyer) const { return saleable(view_, buyer).barrels() / capacity(buyer); }

    std::optional<Command> more_storage() const {
        // With haulage only the buyers' yards count, and the fullest comes first.
        std::size_t buyer = 0;
        Barrels room = 0;
        for (std::size_t other = 0; other < view_.markets.size(); ++other) {
            buyer = fullness(other) > fullness(buyer) ? other : buyer;
            room += capacity(other);
        }
        const bool building =
            std::ranges::any_of(company_.tanks, [](const Tank& tank) { return tank.plot.building > 0; });
        const TankType& tank = best_within(view_.catalogue.tanks, 0.2 * means_);
        const Seconds wanted = mind_.skill.timing * (view_.rules.news ? 360 : 120);
        if (building || !view_.offers(Toolkit::tank) || room > wanted * company_.net_production() ||
            tank.cost > 0.2 * means_ || (view_.rules.haulage && (second_ % 8 != 7 || fullness(buyer) < 0.4))) {
            return std::nullopt;
        }
        const auto site = view_.rules.haulage
                              ? free_site_near(view_, view_.atlas.place(view_.transport.town.gates[buyer]),
                                               view_.haulage().yard_radius - 1)
                              : free_site_near(view_, view_.camp() + Place{0, -60}, 300);
        const command::BuildTank order{tank.id, site.value_or(Place{}).x, site.value_or(Place{}).z};
        return site && quote(view_, order).is_possible() ? std::optional<Command>(order) : std::nullopt;
    }

    /// Knowledge is worth buying only with money that is not being saved for a rig.
    std::optional<Command> explore() const {
        std::optional<Command> step = next_probe(mind_);
        if (!step && company_.scans.size() < 40) {
            step = next_survey(mind_);
        }
        if (!step) {
            return std::nullopt;
        }
        const Dollars cost = quote(view_, *step).cost.dollars();
        const auto is_within = [&](double share) { return cost <= mind_.skill.curiosity * share * means_; };
        // Weighing investments is costly, and matters only for a price between the two shares.
        return is_within(0.06) || (is_within(0.6) && !best_investment(mind_, 3 * means_)) ? step : std::nullopt;
    }

    /// It asks less as the store fills, and believes rumours.
    Dollars asking_price(std::size_t buyer) const {
        const Market& market = view_.markets[buyer];
        const double patience = 0.5 + 0.5 * mind_.skill.timing;
        if (!view_.rules.news) {
            return market.recent_mean() * (1.25 - 0.5 * fullness(buyer)) * patience;
        }
        double outlook = 1;
        if (!market.bulletins.empty() && market.bulletins.back().kind == Bulletin::Kind::rumour) {
            outlook = is_good_news(view_, market.bulletins.back()) ? 1.3 : 0.77;
        }
        return market.anchor * outlook * (1.42 - 0.55 * fullness(buyer)) * patience;
    }

    /// Sells into spikes; and at any price when the store is full, or `needed` of it to pay for something.
    void sell(std::size_t buyer, double needed) {
        const Barrels stored = saleable(view_, buyer).barrels();
        const bool ending = view_.goal && !view_.goal->net_worth &&
                            company_.oil.stored.barrels() + company_.oil.sold.barrels() >= view_.goal->sell_barrels;
        Barrels amount = std::min(stored, barrels_until(view_.rules.markets[buyer], view_.markets[buyer],
                                                        std::max(asking_price(buyer), 2.0)));
        if (ending || mind_.skill.timing == 0) {
            amount = stored;
        } else if (needed > 0) {
            amount = std::max({amount, needed * stored, std::min(stored, 50.0)});
        } else if (fullness(buyer) > 0.9 || (company_.oil.sold == Oil{} && stored > (view_.rules.haulage ? 50 : 200))) {
            amount = std::max({amount, stored / 12, std::min(stored, 50.0)});
        }
        const bool more_coming = company_.net_production() >= trickle && !ending;
        if (amount >= (more_coming ? 50 : 1)) {
            commands_.emplace_back(command::Sell{amount, view_.rules.markets[buyer].id});
        }
    }

    const Mind& mind_;
    const CompanyView& view_;
    const Company& company_;
    std::vector<Command>& commands_;
    Dollars means_;
    Tick second_;
};

} // namespace

void play_expert(const CompanyView& view, Bot& bot, std::vector<Command>& commands) {
    bot.odds.update(view);
    const Rival character = bot.memory.character.value_or(Rival{});
    Mind mind{view,
              bot.memory,
              bot.odds,
              view.rivalry.skills[character.skill.value_or(Skill::hard)],
              view.rivalry.temperaments[character.temperament],
              view.company.cash.dollars()};
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        mind.means +=
            preview_sale(view.rules.markets[buyer], view.markets[buyer], saleable(view, buyer).barrels()).revenue;
    }
    mind.means += credit_of(mind).dollars();
    Expert(mind, commands).think();
}

} // namespace wildcatter::ai
