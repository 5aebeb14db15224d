#include "wildcatter/game/game.hpp"

namespace wildcatter::game {
Game::Game(sim::World world) : world_(std::move(world)), recorder_(world_) {}

Game::Game(Save save) : Game(sim::restore_world(sim::Stage::from(std::move(save.setup)), std::move(save.state))) {
    bot_ = std::move(save.bot);
}

void Game::hand_to_bot(ai::BotKind kind) {
    if (!bot_ || bot_->kind != kind) {
        bot_ = ai::new_memory(kind, view());
    }
    bot_plays_ = true;
}

Quote Game::submit(const Command& command) {
    Quote result = sim::execute(world_, 0, command);
    if (result.allowed()) {
        recorder_.note_command(tick(), command);
    }
    return result;
}

void Game::step() {
    if (is_over()) {
        return;
    }
    if (bot_ && bot_plays_) {
        for (const Command& command : ai::think(view(), *bot_)) {
            submit(command);
        }
    }
    sim::step(world_);
    recorder_.note_step(world_);
}

void Game::run_to(Tick tick) {
    while (world_.state.tick < tick && !is_over()) {
        step();
        world_.events.clear();
    }
}

} // namespace wildcatter::game
