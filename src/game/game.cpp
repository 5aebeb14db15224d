#include "wildcatter/game/game.hpp"

namespace wildcatter::game {
Game::Game(sim::World world) : world_(std::move(world)), recorder_(world_) {
    for (const Rival& rival : world_.stage->setup.rivalry.cast) {
        rivals_.push_back(ai::new_bot(ai::BotKind::expert, world_.view(rivals_.size() + 1), rival));
    }
}

Game::Game(Save save) : Game(sim::restore_world(sim::Stage::from(std::move(save.setup)), std::move(save.state))) {
    if (save.bot) {
        bot_ = {std::move(*save.bot)};
    }
    for (std::size_t rival = 0; rival < save.rivals.size(); ++rival) {
        rivals_[rival].memory = std::move(save.rivals[rival]);
    }
}

Save Game::save() const {
    Save save{world_.stage->setup, world_.state, bot_ ? std::optional(bot_->memory) : std::nullopt};
    for (const ai::Bot& rival : rivals_) {
        save.rivals.push_back(rival.memory);
    }
    return save;
}

void Game::hand_to_bot(ai::BotKind kind, std::optional<Rival> character) {
    if (!bot_ || bot_->memory.kind != kind) {
        bot_ = ai::new_bot(kind, view(), std::move(character));
    }
    bot_plays_ = true;
}

Quote Game::submit(CompanyId company, const Command& command) {
    Quote result = sim::execute(world_, company, command);
    if (result.allowed()) {
        recorder_.note_command(tick(), company, command);
    }
    return result;
}

void Game::let_think(CompanyId company, ai::Bot& bot) {
    if (!ai::is_time_to_think(tick(), company)) {
        return;
    }
    for (const Command& command : ai::think(world_.view(company), bot)) {
        submit(company, command);
    }
}

void Game::step() {
    if (is_over()) {
        return;
    }
    if (bot_ && bot_plays_) {
        let_think(0, *bot_);
    }
    for (CompanyId rival = 0; rival < rivals_.size(); ++rival) {
        let_think(rival + 1, rivals_[rival]);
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
