#include "career/county.hpp"
#include "wildcatter/io/codec.hpp"

#include <nlohmann/json.hpp>

namespace wildcatter::career {

namespace {

const io::Format& career_format() {
    static const io::Format format{"wildcatter-career", {}};
    return format;
}

/// A career as it is written, less its game. That is a save in its own right, so the save's migrations serve it.
struct Stored {
    CareerRules rules;
    Setup base;
    std::uint64_t seed = 1;
    CareerState state;
    std::optional<CareerState> before;
    WILDCATTER_FIELDS(rules, base, seed, state, before)
};

Career career_from(io::Document document) {
    career_format().bring_up_to_date(document);
    std::optional<game::Save> save;
    if (document.json().contains("game")) {
        io::Document game;
        game.json() = std::move(document.json()["game"]);
        document.json().erase("game");
        save = game::save_from(std::move(game));
    }
    auto stored = io::decoded<Stored>(document.reader());
    Career career{std::move(stored.rules), std::move(stored.base),   stored.seed,
                  std::move(stored.state), std::move(stored.before), std::move(save)};
    try {
        career.check();
    } catch (const BadField& bad) {
        throw io::InputError(bad.what());
    }
    return career;
}

} // namespace

void Career::check() const {
    require(base.rivalry.cast.size() == max_rivals && base.players() == 1, base, "a career needs three rivals");
    require(std::max(state.season, before.value_or(state).season) <= rules.last_season(), state,
            "the season is past the last");
    require(!before || before->phase == Phase::town, before, "the season to go back to must begin in town");
    const bool is_on_lease = state.phase == Phase::lease || state.phase == Phase::reckoning;
    require(game ? is_on_lease && game->setup.briefing.season && game->setup.minutes && !game->state.plays_on
                 : state.phase != Phase::reckoning,
            game, "the saved game does not belong to this part of a season");
}

void write_career(const io::Path& path, const Career& career) {
    io::Document document = career_format().stamp();
    io::encode(document.writer(), Stored{career.rules, career.base, career.seed, career.state, career.before});
    if (career.game) {
        document.json()["game"] = std::move(game::save_document(*career.game).json());
    }
    io::write_file(path, io::pack(document));
}

Career read_career(const io::Path& path) {
    const std::string bytes = io::read_file(path, io::max_archive_bytes);
    return io::naming(path.string(), [&] { return career_from(io::unpack(bytes)); });
}

io::Document make_report(const Career& career) {
    const CareerState& state = career.state;
    io::Document report;
    io::Json& json = report.json();
    json = {{"season", state.firms[0].seasons.size()},
            {"phase", name_of(state.phase)},
            {"hash", career.hash().spelling()},
            {"outcome", name_of(state.outcome_of(0))},
            {"winner", state.winner ? io::Json(*state.winner) : io::Json()},
            {"leases", CareerRules::leases},
            {"companies", io::Json::array()},
            {"seasons", io::Json::array()}};
    for (CompanyId company = 0; company < career_companies; ++company) {
        const Firm& firm = state.firms[company];
        json["companies"].push_back(
            {{"name", firm.name},
             {"cash", firm.cash},
             {"debt", firm.debt},
             {"net_worth", career.view(company).net_worth()},
             {"control", static_cast<double>(firm.shares) / std::max(1, career.rules.shares_from(1))},
             {"upgrades", firm.upgrades},
             {"ruined", firm.is_ruined}});
    }
    for (const SeasonRecord& record : state.firms[0].seasons) {
        json["seasons"].push_back({{"lease", lease_name(record.lease)},
                                   {"region", career.rules.region_of(record.lease).id},
                                   {"goal", name_of(record.goal)},
                                   {"goal_met", record.sums.bonus > 0},
                                   {"seconds", record.seconds},
                                   {"earned", record.sums.total()},
                                   {"spent_in_town", record.spent_in_town}});
    }
    return report;
}

} // namespace wildcatter::career
