// Plays the bots over many seeds, and prints the figures that docs/developers/balance.md quotes.

#include "tournament.hpp"

#include <charconv>
#include <functional>

int main(int count, char** arguments) {
    using namespace wildcatter::test;
    std::map<std::string_view, std::function<bool(int)>> parts{{"matches", equal_matches},
                                                               {"walkaway", walking_away},
                                                               {"systems", [](int seeds) { return systems(seeds); }},
                                                               {"balance", balance},
                                                               {"scenarios", scenarios},
                                                               {"skills", skills},
                                                               {"equals", four_ways},
                                                               {"usual", usual_games},
                                                               {"odds", odds},
                                                               {"spendthrifts", spendthrifts},
                                                               {"soak", soak},
                                                               {"soak-matches", soak_matches},
                                                               {"soak-careers", soak_careers}};
    using wildcatter::ai::BotKind;
    for (const auto& [name, bot] :
         {std::pair("careers", BotKind::expert), {"careers-seeps", BotKind::seeps}, {"careers-idle", BotKind::idle}}) {
        parts[name] = [bot = bot](int seeds) { return careers(seeds, bot); };
    }
    const std::string_view part = count > 1 ? arguments[1] : "all";
    constexpr auto practices = names_of(wildcatter::ai::Practice{});
    if (const auto* one = std::ranges::find(practices, part); one != practices.end()) {
        const auto practice = static_cast<wildcatter::ai::Practice>(one - practices.begin());
        parts[part] = [practice](int seeds) { return systems(seeds, practice); };
    }
    const std::string_view number = count > 2 ? arguments[2] : "50";
    int seeds = 0;
    std::from_chars(number.begin(), number.end(), seeds);
    if ((part != "all" && !parts.contains(part)) || seeds < 1 || seeds > 10'000) {
        fmt::print(stderr, "usage: tournament "
                           "[all|balance|scenarios|skills|equals|usual|odds|matches|walkaway|systems|SYSTEM|careers|"
                           "careers-seeps|careers-idle|spendthrifts|soak|soak-matches|soak-careers] [SEEDS]\n");
        return 2;
    }
    bool holds = true;
    for (const auto& [name, measure] : parts) {
        holds = ((part != name && (part != "all" || name.starts_with("soak"))) || measure(seeds)) && holds;
    }
    return holds ? 0 : 1;
}
