#include "ai/contracts/decisions.hpp"
#include "ai/geology/decisions.hpp"
#include "ai/goals/decisions.hpp"
#include "ai/habits.hpp"
#include "ai/market/decisions.hpp"
#include "ai/mind.hpp"
#include "ai/shares/decisions.hpp"
#include "ai/wells/decisions.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"
#include "wildcatter/rules/wells/flow.hpp"

namespace wildcatter::ai {

namespace {

constexpr std::size_t enough_scans = 40;
/// Where land limits its rigs, it cannot use all that it would find.
constexpr std::size_t enough_scans_on_leases = 26;
constexpr Seconds too_late_to_explore = 240;
/// A season's wells are sold at its bell, so a late find still pays.
constexpr Seconds too_late_in_a_season = 45;
constexpr double rigs_in_hand = 5;
constexpr double usable_credit = 0.7;
/// It sells a little more than it lacks, since selling lowers the price.
constexpr double sale_margin = 1.1;
constexpr int seconds_before_first_road = 10;
constexpr int wells_for_each_waiting = 3;
/// These three are shares of its means.
constexpr double far_seep_budget = 0.6;
constexpr double casual_survey_budget = 0.06;
constexpr double earnest_survey_budget = 0.6;
/// How many times its means it could save up before long.
constexpr int means_within_reach = 3;

bool is_a_way(const Command& command) {
    return std::holds_alternative<command::Connect>(command) || std::holds_alternative<command::LayPipe>(command);
}

bool has_promised_too_much(const CompanyView& view) {
    return std::ranges::any_of(view.county.contracts, [&](const Contract& contract) {
        return is_running_for(contract, view.self) && readiness_for(view, contract).lacks_room > 0;
    });
}

/// Some is kept back, for upkeep and for emergencies.
Money credit_of(const Mind& mind) {
    const Money spare = Money::from(usable_credit * credit_limit(mind.view).dollars()) - mind.view.company.debt;
    return mind.skill.borrows && mind.memory.uses(Practice::loan) && mind.view.company.oil.sold > Oil{} &&
                   mind.view.company.net_production() > 1
               ? std::max(Money{}, spare)
               : Money{};
}

/// One thought of the expert's. It buys at most one thing, so each quote is against the cash it really has.
class Expert {
public:
    Expert(const Mind& mind, std::vector<Command>& commands)
        : mind_(mind), view_(mind.view), company_(view_.company), commands_(commands), means_(mind.means),
          hauls_(view_.rules.haulage.has_value()) {}

    void think() {
        Memory& memory = mind_.memory;
        manage_wells(mind_, commands_);
        answer_telegram(view_, commands_);
        const bool is_saving = saves_for_goal(mind_);
        if (is_saving) {
            repay_for_goal(view_, commands_);
        }
        std::optional<Command> wish = tend_gushers(view_, commands_) || is_saving ? std::nullopt : choose_purchase();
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
        }
        manage_money(mind_, wish.has_value(), commands_);
        take_contracts();
        // Once the oil is gone, only its blocks can meet the upkeep.
        const bool needs_cash = company_.standing.takeover || (company_.overdrawn_for > 0 && company_.wells.empty());
        if (const std::optional<Command> block = !bought && needs_cash ? block_to_spare(mind_) : std::nullopt;
            block && memory.uses(Practice::shares)) {
            commands_.push_back(*block);
        }
        if (has_leases(view_) && !bought && mind_.has_turn(Turn::bargains)) {
            bargain(mind_, commands_);
        }
        const Dollars lacking =
            wish && !bought ? (quote(view_, *wish).cost - company_.cash - credit_of(mind_)).dollars() : 0;
        const Dollars in_store = means_ - (company_.cash + credit_of(mind_)).dollars();
        for (std::size_t buyer = 0; buyer < view_.markets.size(); ++buyer) {
            sell_wisely(mind_, buyer,
                        company_.overdrawn_for > 0 || is_saving
                            ? 1
                            : std::clamp(sale_margin * lacking / std::max(1.0, in_store), 0.0, 1.0),
                        commands_);
        }
    }

private:
    /// A season's stake may be enough to go on with before the first sale.
    bool is_established() const {
        return company_.oil.sold > Oil{} ||
               (view_.briefing.season && mind_.memory.drilled.size() >= 2 &&
                company_.cash.dollars() > rigs_in_hand * view_.catalogue.rigs.front().cost);
    }

    void take_contracts() {
        // In a game from before rush orders grew, rivals leave them alone.
        if (view_.rush() && (!mind_.memory.character || view_.haulage().rush.output)) {
            attempt(view_, mind_.memory, command::TakeRush{}, commands_);
        }
        if (const std::optional<Command> tender = mind_.has_turn(Turn::tenders) ? next_tender(mind_) : std::nullopt) {
            commands_.push_back(*tender);
        }
    }

    std::optional<Command> choose_purchase() {
        const bool deals_in_shares = mind_.memory.uses(Practice::shares);
        if (auto defence = deals_in_shares ? needed_defence(mind_) : std::nullopt;
            defence && (company_.standing.takeover || mind_.has_turn(Turn::shares))) {
            return defence;
        }
        if (auto bit = needed_bit(mind_)) {
            return bit;
        }
        if (auto road = hauls_ && (mind_.memory.drilled.size() >= 2 || mind_.second() > seconds_before_first_road)
                            ? needed_road(view_)
                            : std::nullopt) {
            return road;
        }
        if (auto tank = has_promised_too_much(view_) ? more_storage(mind_) : std::nullopt) {
            return tank;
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
        if (!is_established() &&
            std::ranges::any_of(company_.wells, [](const Well& well) { return well.state != WellState::dry; })) {
            return std::nullopt;
        }
        if (auto survey = company_.scans.empty() ? next_survey(mind_) : std::nullopt) {
            return survey;
        }
        if (auto tank = more_storage(mind_)) {
            return tank;
        }

        if (mind_.has_turn(Turn::wells)) {
            // More wells are no use while the ones there are wait for trucks.
            const auto waiting = std::ranges::count(company_.wells, WellState::awaiting_haulage, &Well::state);
            return wells_for_each_waiting * waiting > std::ssize(company_.wells) ? std::nullopt
                                                                                 : best_investment(mind_, means_);
        }
        if (mind_.has_turn(Turn::injectors)) {
            return best_injection(mind_);
        }
        if (mind_.has_turn(Turn::bids)) {
            return next_bid(mind_);
        }
        if (mind_.has_turn(Turn::shares) && deals_in_shares) {
            return next_block(mind_, [&] { return best_investment(mind_, means_within_reach * means_).has_value(); });
        }
        return mind_.has_turn(Turn::surveys) ? explore() : std::nullopt;
    }

    /// With haulage, the far seeps can wait until the near ones pay for the roads to them.
    std::optional<Command> more_seeps() const {
        const std::optional<Seep> seep = next_seep(view_, mind_.memory);
        const bool is_first_pair = mind_.memory.drilled.size() < 2;
        if (seep && (is_first_pair || (!hauls_ && seep->lease == 0) ||
                     ((!company_.scans.empty() || !can_survey(view_)) &&
                      haulage_cost(view_, seep->place) + 2 * seep->lease < far_seep_budget * means_ &&
                      seep->lease < 2 * view_.catalogue.rigs.front().cost))) {
            return seep->next_step;
        }
        return std::nullopt;
    }

    std::optional<Command> more_haulage() const {
        if (!hauls_ || company_.wells.empty()) {
            return std::nullopt;
        }
        if (mind_.has_turn(Turn::sumps)) {
            return needed_sump(view_);
        }
        if (mind_.has_turn(Turn::trucks)) {
            return needed_truck(view_, means_);
        }
        return mind_.has_turn(Turn::ways) ? better_haulage(view_, means_, mind_.skill.lays_pipes) : std::nullopt;
    }

    /// Knowledge is worth buying only with money that is not being saved for a rig.
    std::optional<Command> explore() const {
        if (view_.bell && to_seconds(*view_.bell - view_.tick) <
                              (view_.briefing.season ? too_late_in_a_season : too_late_to_explore)) {
            return std::nullopt;
        }
        if (auto flank = flank_probe(mind_)) {
            return flank;
        }
        std::optional<Command> step = next_probe(mind_);
        if (!step &&
            company_.scans.size() < (view_.bell && has_leases(view_) ? enough_scans_on_leases : enough_scans)) {
            step = next_survey(mind_);
        }
        // In a season, or with all the land to itself, it goes on by probe alone when scans have no more to tell.
        if (!step && (!view_.offers(Toolkit::radar) || view_.briefing.season || (view_.bell && !has_leases(view_)))) {
            step = wildcat_probe(mind_);
        }
        if (!step) {
            return std::nullopt;
        }
        const Dollars cost = quote(view_, *step).cost.dollars();
        const auto is_within = [&](double share) { return cost <= mind_.skill.curiosity * share * means_; };
        // Weighing investments is costly, and matters only for a price between the two shares.
        return is_within(casual_survey_budget) ||
                       (is_within(earnest_survey_budget) && !best_investment(mind_, means_within_reach * means_))
                   ? step
                   : std::nullopt;
    }

    const Mind& mind_;
    const CompanyView& view_;
    const Company& company_;
    std::vector<Command>& commands_;
    Dollars means_;
    bool hauls_;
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
            preview_sale(view.rules.markets[buyer], view.markets[buyer], unpromised(view, buyer).barrels()).revenue;
    }
    mind.means += credit_of(mind).dollars();
    Expert(mind, commands).think();
}

} // namespace wildcatter::ai
