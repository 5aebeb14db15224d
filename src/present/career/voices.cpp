#include "wildcatter/present/career/voices.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/rules/setup/setup.hpp"

namespace wildcatter::present {

namespace {

std::string line_for(const CareerView& view, const Person& person, std::string_view occasion) {
    std::vector<Line> lines;
    std::ranges::copy_if(person.lines, std::back_inserter(lines),
                         [&](const Line& line) { return line.key == occasion; });
    return lines.empty() ? "" : tr(lines[(view.state.season - 1) % lines.size()].text);
}

} // namespace

Speech keeper_says(const CareerView& view, Door door, std::string_view occasion) {
    const Person& keeper = view.rules.people[max_rivals + static_cast<std::size_t>(door)];
    return {keeper.id, keeper.called, tr(keeper.title), line_for(view, keeper, occasion)};
}

Speech owner_says(const CareerView& view, CompanyId company, std::string_view occasion) {
    const Firm& firm = view.state.firms[company];
    if (firm.is_player) {
        return {.sitter = "player",
                .name = company == view.self ? tr("You") : firm.name,
                .of = firm.name,
                .company = company};
    }
    const Person& owner = view.rules.people[company - 1];
    const bool is_cross = CareerView{view.rules, view.state, company}.grudges_against(view.self) > 0;
    return {owner.id, owner.called, firm.name, line_for(view, owner, occasion), is_cross ? Mood::cross : Mood::pleased,
            company};
}

Speech remark_of(const CareerView& view, CompanyId rival) {
    // It stays cross for longer, but in town speaks only of this season's wrongs.
    const int fresh_for = view.state.phase == Phase::town ? 0 : 1;
    const auto rank = [](const Firm& firm) { return std::pair(firm.shares, firm.earnings()); };
    std::string_view occasion = rank(view.state.firms[rival]) > rank(view.firm()) ? "ahead" : "behind";
    if (const std::vector<SeasonRecord>& seasons = view.state.firms[rival].seasons;
        !seasons.empty() && seasons.back().sums.wager != 0) {
        occasion = seasons.back().sums.wager > 0 ? "won_bet" : "lost_bet";
    }
    const CareerView theirs{view.rules, view.state, rival};
    for (const Grudge& grudge : theirs.firm().grudges) {
        occasion = grudge.against == view.self && grudge.season >= view.state.season - fresh_for ? name_of(grudge.kind)
                                                                                                 : occasion;
    }
    Speech speech = owner_says(view, rival, occasion);
    speech.text = theirs.firm().is_ruined ? tr("Ruined, and gone from the county.") : speech.text;
    return speech;
}

std::optional<Speech> word_on_bidding(const CareerView& view) {
    const std::optional<Outbidding>& last = view.state.outbidding;
    if (!last) {
        return std::nullopt;
    }
    return last->winner == view.self ? owner_says(view, last->loser, "yields")
                                     : owner_says(view, last->winner, "outbids");
}

std::vector<Speech> story_of_season(const CareerView& view) {
    const std::vector<Person>& people = view.rules.people;
    std::vector<Speech> story;
    for (const Line& line : view.rules.plan(view.state.season).story) {
        const auto named = static_cast<CompanyId>(std::ranges::find(people, line.key, &Person::id) - people.begin());
        const CompanyId speaker = named < people.size() ? named : view.state.backed.value_or(1) - 1;
        if (speaker >= max_rivals || !view.state.firms[speaker + 1].is_ruined) {
            story.push_back(speaker < max_rivals ? owner_says(view, speaker + 1, "")
                                                 : keeper_says(view, static_cast<Door>(speaker - max_rivals), ""));
            story.back().text = tr(line.text);
        }
    }
    return story;
}

Speech last_word(const CareerView& view) {
    if (view.firm().is_ruined) {
        Speech speech = keeper_says(view, Door::bank, "ruin");
        speech.mood = Mood::cross;
        return speech;
    }
    const CompanyId winner = view.state.winner.value_or(view.self);
    Speech speech = winner == view.self ? keeper_says(view, Door::saloon, "wins") : owner_says(view, winner, "wins");
    speech.mood = Mood::pleased;
    return speech;
}

Retrospect look_back(const CareerView& view) {
    Retrospect past;
    for (const SeasonRecord& season : view.firm().seasons) {
        const Worked* worked = find_id(view.state.worked, season.lease);
        past.lifted += worked != nullptr ? worked->lifted : 0;
        past.best_profit = std::max(past.best_profit, season.profit());
        past.bonuses += season.sums.bonus > 0 ? 1 : 0;
    }
    for (const CompanyId company : firms_by_control(view.state)) {
        if (const Firm& firm = view.state.firms[company]; !firm.is_player) {
            // After the player's ruin, the railway is still to be won.
            const bool has_lost = !view.firm().is_ruined && !firm.is_ruined && view.state.winner != company;
            const Speech farewell = owner_says(view, company, has_lost ? "loses" : "");
            past.farewells.push_back(farewell.text.empty() ? remark_of(view, company) : farewell);
        }
    }
    return past;
}

std::string describe(const Proposal& proposal) {
    const std::string amount = local_money(Money::from(proposal.amount));
    switch (proposal.kind) {
    case Proposal::Kind::wager: return tr("I bet you {0} that I lift more oil than you do next season.", amount);
    case Proposal::Kind::truce:
        return tr("Pay me {0}, and next season I will neither bid against you nor drill beside you.", amount);
    case Proposal::Kind::shares: break;
    }
    return tr("I will give you {0} for {1} of your railway shares.", amount, proposal.shares);
}

int drops_for(double richness) {
    const double share = (richness - richness_range.low) / (richness_range.high - richness_range.low);
    return std::clamp(1 + static_cast<int>(5 * share), 1, 5);
}

std::string richness_in_words(double richness) {
    return std::array{tr("Very little oil"), tr("Little oil"), tr("A fair amount of oil"), tr("Much oil"),
                      tr("A sea of oil")}
        .at(drops_for(richness) - 1);
}

} // namespace wildcatter::present
