// Plays ten minutes under the classic rules: it drills every seep, and sells when the price is above its average.
#include <wildcatter/game/game.hpp>
#include <wildcatter/rules/haulage/haulage.hpp>
#include <wildcatter/rules/setup/scenario.hpp>

#include <iostream>

using namespace wildcatter;

namespace {

/// A bot sees only its company's view, and changes the world only by commands. A refused one costs nothing.
void take_turn(game::Game& game, Dollars usual_price) {
    const CompanyView view = game.view();
    if (view.market.price > usual_price && saleable(view, 0) >= Oil::from(1)) {
        game.submit(command::Sell{saleable(view, 0).barrels()});
    } else if (view.company.wells.size() < view.seeps.size()) {
        const Place seep = view.seeps[view.company.wells.size()];
        game.submit(command::Drill{"cable", seep.x, seep.z});
    }
}

} // namespace

int main() {
    try {
        game::Game game(load_setup(ASSETS, {.rules = "classic", .seed = 7}));
        Dollars usual_price = game.view().market.price;
        for (int second = 1; second <= 600; ++second) {
            take_turn(game, usual_price);
            game.run_to(to_ticks(second));
            usual_price += (game.view().market.price - usual_price) / 60;
        }
        std::cout << "Sold " << game.view().company.oil.sold.barrels() << " barrels, and is worth $"
                  << net_worth(game.view()).dollars() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
