#include "wildcatter/game/game.hpp"

namespace wildcatter::game {
namespace {

std::vector<ai::Bot> rival_bots(const sim::World& world, std::span<const ai::Memory> memories) {
    std::vector<ai::Bot> bots;
    for (const Rival& rival : world.stage->setup.rivalry.cast) {
        bots.push_back(bots.size() < memories.size()
                           ? ai::Bot{memories[bots.size()]}
                           : ai::new_bot(ai::BotKind::expert, world.view(bots.size() + 1), rival));
    }
    return bots;
}

} // namespace

Game::Game(sim::World world, std::span<const ai::Memory> rivals)
    : world_(std::move(world)), rivals_(rival_bots(world_, rivals)), recorder_(world_, rivals_) {}

Game::Game(Save save)
    : Game(sim::restore_world(sim::Stage::from(std::move(save.setup)), std::move(save.state)), save.rivals) {
    if (save.bot) {
        bot_ = {std::move(*save.bot)};
    }
    id_ = save.game.value_or(world_.stage->setup_hash);
    viewpoint_ = save.viewpoint;
}

Save Game::save() const {
    return {.setup = world_.stage->setup,
            .state = world_.state,
            .bot = bot_ ? std::optional(bot_->memory) : std::nullopt,
            .rivals = ai::memories_of(rivals_),
            .game = id_ == world_.stage->setup_hash ? std::nullopt : id_};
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
    recorder_.note_step(world_, rivals_);
}

void Game::run_to(Tick tick) {
    while (world_.state.tick < tick && !is_over()) {
        step();
        world_.events.clear();
    }
}

} // namespace wildcatter::game
