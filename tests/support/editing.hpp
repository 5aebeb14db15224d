#pragma once

#include "support/files.hpp"
#include "support/worlds.hpp"

namespace wildcatter::test {

inline WorldSetup from_text(const std::string& text) {
    const Scratch scratch;
    return load_setup(assets, load_scenario(assets, scratch.write("mine.toml", text)));
}

/// Every new key of a scenario, on a small map with one rival.
inline const std::string eventful_scenario = R"(title = "Everything"
seed = 7
map = "small"
minutes = 20
debt = 1500
cast = [{ name = "Rich Oil", cash = 9000 }]
camps = [[420, 420], [1120, 1120]]
buyers = [{ id = "town", at = [780, 780] }, { id = "harbour", at = [1300, 300] }]
fields = [{ at = [430, 560], depth = 300, width = 90, thickness = 16, pressure = 6.5 }]
bodies = [{ kind = "rock", at = [300, 1100], depth = 200 }, { kind = "brine", at = [1200, 600], depth = 400 }]
shapes = [{ path = [[200, 1000], [400, 1300]], rise = 30 }, { path = [[1400, 700]], radius = 80, level = -8 }]
wells = [{ at = [430, 560], rig = "mole" }]
roads = [{ path = [[900, 600], [1100, 500]] }]
goal = { all = [{ kind = "time", target = 600 }], keep = [{ kind = "debt", below = 5000 }] }

[[events]]
id = "offer"
text = "The bank has an offer."
when = [{ kind = "lifted", target = 10 }]
choices = [{ text = "Take it", id = "taken", cash = 700, debt = 1000 }, { text = "Leave it" }]

[[events]]
after = "taken"
at = 5
text = "The harbour is buying."
buyer = "harbour"
price = 2
lasts = 30

[[events]]
text = "Two wells!"
cash = 100
when = [{ kind = "wells", target = 2 }]
optional_goal = true

[tweaks]
markets.harbour = { like = "railhead", name = "Harbour", anchor = 8, opening_price = 8 }

[catalogue]
rigs.mole = { like = "cable", name = "Mole", cost = 1500, reach = 800 }

[leases]
reserve = 900
)";

} // namespace wildcatter::test
