#include "career/county.hpp"
#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/noise.hpp"
#include "wildcatter/rules/goals/feats.hpp"
#include "wildcatter/rules/market/worth.hpp"
#include "wildcatter/sim/geology/landscape.hpp"

namespace wildcatter::career {

namespace {

Changes changes_for(const CareerView& view) {
    const CareerRules& rules = view.rules;
    Changes changes;
    std::vector<std::string> opened;
    const auto add = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
    add(changes, rules.changes);
    add(changes, rules.region_of(view.firm().claim->lease).changes);
    add(changes, rules.plan(view.state.season).changes);
    for (int season = 1; season <= view.state.season; ++season) {
        add(opened, rules.plan(season).opens);
    }
    for (const auto& [perks, owned] :
         {std::pair(&rules.upgrades, &view.firm().upgrades), {&rules.hands, &view.firm().hands}}) {
        for (const Perk& perk : *perks) {
            if (std::ranges::count(*owned, perk.id) > 0) {
                add(opened, perk.opens);
                add(changes, perk.changes);
            }
        }
    }
    if (!view.firm().is_player) {
        add(changes, rules.opposition[static_cast<std::size_t>(view.state.difficulty)].handicap);
    }
    for (const Lock& lock : rules.locks) {
        if (std::ranges::count(opened, lock.id) == 0) {
            add(changes, lock.until_then);
        }
    }
    return changes;
}

/// A player's wells on a neighbour's map are run by a foreman of middling skill.
Rival character_of(const Career& career, CompanyId company) {
    const Firm& firm = career.state.firms[company];
    if (firm.is_player) {
        return {"Foreman", Temperament::cautious, Skill::normal};
    }
    const Opposition& opposition = career.rules.opposition[static_cast<std::size_t>(career.state.difficulty)];
    Rival rival = career.base.rivalry.cast[company - 1];
    rival.skill = career.state.season >= career.rules.turn ? opposition.after : opposition.before;
    return rival;
}

Feat draw_bonus(const Career& career, CompanyId company, bool has_neighbour) {
    std::vector<Feat> bonuses = career.rules.plan(career.state.season).bonuses;
    if (const auto race = std::ranges::find(bonuses, Feat::Kind::outpump, &Feat::kind);
        race != bonuses.end() && has_neighbour) {
        return *race;
    }
    std::erase_if(bonuses, [](const Feat& feat) { return feat.kind == Feat::Kind::outpump; });
    return bonuses[dice_for(career, "bonus", company).below(bonuses.size())];
}

/// Two fields across the fence: one seeps on the neighbour's side, and one lies hidden.
void share_fields(Setup& setup) {
    constexpr double to_the_fence = 0.75;
    constexpr Metres past_the_fence = 30;
    const Terrain terrain = sim::make_terrain(setup);
    const Place across = terrain.camps[1] - terrain.camps[0];
    const Place fence = terrain.camps[0] + across * to_the_fence;
    const Place along = Place{terrain.extent(), terrain.extent()} * 0.5 - (terrain.camps[0] + across * 0.5);
    setup.fields.push_back({fence + unit_step(across) * past_the_fence + along * 0.1, 115, 105, 12, 6.5});
    setup.fields.push_back({fence + along * 1.7, 300, 125, 16, 7});
}

/// For the lesson in radar: a field under easy ground near the camp, and a line across it.
Tutorial hide_field(Setup& setup) {
    constexpr Metres depth = 260;
    constexpr Metres from_camp = 380;
    constexpr Place half_line{170, -20};
    const Terrain terrain = sim::make_terrain(setup);
    std::vector<Place> spots;
    spots.reserve(16);
    for (int spoke = 0; spoke < 16; ++spoke) {
        spots.push_back(terrain.camps[0] + heading(maths::pi * spoke / 8) * from_camp);
    }
    const Place spot = std::ranges::min(spots, {}, [&](Place place) {
        const bool is_awkward =
            !terrain.contains(place, 220) || terrain.is_wet(place) ||
            std::ranges::any_of(terrain.clearings, [&](Place seep) { return distance(seep, place) < 330; });
        return is_awkward ? 100 : terrain.slope(place);
    });
    setup.fields.push_back({terrain.kept_inside(spot), depth, 85, 15, 7});
    return {{spot - half_line, spot + half_line}, depth};
}

} // namespace

double richness_of(const Career& career, LeaseId lease) {
    constexpr double province_width = 3.6;
    constexpr double contrast = 1.5;
    const auto [row, column] = std::div(static_cast<int>(lease), CareerRules::columns);
    const double noise =
        layered_noise(derive_seed(career.seed, "provinces"), {column + 0.37, row + 0.61}, province_width, 2, 0.3);
    return richness_range.at(std::clamp(0.5 + contrast * noise, 0.0, 1.0));
}

Setup season_setup(const Career& career, CompanyId company) {
    const CareerView view = career.view(company);
    const LeaseId lease = view.firm().claim->lease;
    const Region& region = career.rules.region_of(lease);
    const SeasonPlan& plan = career.rules.plan(career.state.season);
    const std::optional<CompanyId> neighbour = view.neighbour_at(lease);

    Setup setup = career.base;
    setup.briefing = {.title = plan.title, .story = region.blurb, .twist = plan.twist, .palette = region.palette};
    setup.briefing.season = {career.state.season, draw_bonus(career, company, neighbour.has_value()),
                             view.priced(career.rules.prices.reward)};
    apply_changes(setup, changes_for(view));
    setup.seed = combine(derive_seed(career.seed, "leases"), lease);
    setup.company = view.firm().name;
    setup.roughness = region.roughness;
    setup.richness = richness_of(career, lease);
    setup.minutes = plan.minutes;
    setup.events = plan.events;
    setup.rules.company.starting_cash = view.firm().stake;
    setup.rivalry.cast.clear();
    if (neighbour) {
        setup.rivalry.cast = {character_of(career, *neighbour)};
        setup.divides_land = true;
        share_fields(setup);
    }
    if (plan.is_guided) {
        setup.briefing.tutorial = setup.briefing.offers(Toolkit::radar) ? hide_field(setup) : Tutorial{{{}, {}}};
        setup.briefing.tutorial->backing = 1.1 * setup.catalogue.rigs.front().cost;
    }
    return setup;
}

Takings takings_of(const game::Game& game) {
    constexpr Barrels noticed = 300;
    const CompanyView view = game.view();
    const Feat& bonus = view.briefing.season->bonus;
    const Money wells = salvage_value(view) + reserves_value(view);
    Takings takings{to_seconds(view.tick),
                    bonus.kind,
                    standing_in(view, bonus).is_met,
                    std::round((net_worth(view) - wells).dollars()),
                    std::round(stock_value(view).dollars()),
                    std::round(wells.dollars()),
                    view.company.oil.extracted.barrels()};
    if (view.rivals.count() > 1) {
        takings.neighbours_gain = net_worth(game.view(1)).dollars() - view.rules.company.starting_cash;
        if (view.rivals.standing(1).bears_grudge(0)) {
            takings.wrongs.push_back(Grudge::Kind::broke_quota);
        }
        if (std::ranges::any_of(game.world().state.fields, [](const sim::Field& field) {
                return field.taken.size() > 1 && std::min(field.taken[0], field.taken[1]).barrels() > noticed;
            })) {
            takings.wrongs.push_back(Grudge::Kind::drank);
        }
    }
    return takings;
}

game::Game game_of(const Career& career) {
    return career.game ? game::Game(*career.game) : game::Game(season_setup(career, 0));
}

std::vector<Takings> play_elsewhere(const Career& career) {
    std::vector<Takings> takings(career_companies);
    for (CompanyId company = 0; company < career_companies; ++company) {
        if (const Firm& firm = career.state.firms[company]; !firm.is_player && !firm.is_ruined) {
            game::Game game(season_setup(career, company));
            game.hand_to_bot(ai::BotKind::expert, character_of(career, company));
            game.run_to(*game.view().bell);
            takings[company] = takings_of(game);
        }
    }
    return takings;
}

} // namespace wildcatter::career
