// Plays the bots over many seeds, and prints the figures that docs/balance.md quotes.

#include "tournament.hpp"

#include <charconv>

int main(int count, char** arguments) {
    using namespace wildcatter::test;
    const std::map<std::string_view, bool (*)(int)> parts{
        {"balance", balance},   {"scenarios", scenarios}, {"skills", skills}, {"equals", four_ways},
        {"usual", usual_games}, {"odds", odds},           {"soak", soak}};
    const std::string_view part = count > 1 ? arguments[1] : "all";
    const std::string_view number = count > 2 ? arguments[2] : "50";
    int seeds = 0;
    std::from_chars(number.begin(), number.end(), seeds);
    if ((part != "all" && !parts.contains(part)) || seeds < 1 || seeds > 10'000) {
        fmt::print(stderr, "usage: tournament [all|balance|scenarios|skills|equals|usual|odds|soak] [SEEDS]\n");
        return 2;
    }
    bool holds = true;
    for (const auto& [name, measure] : parts) {
        holds = ((part != name && (part != "all" || name == "soak")) || measure(seeds)) && holds;
    }
    return holds ? 0 : 1;
}
