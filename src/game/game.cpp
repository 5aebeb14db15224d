#include "wildcatter/game/game.hpp"

#include <fmt/format.h>

namespace wildcatter::game {
namespace {

std::vector<ai::Bot> bots_for(const sim::World& world, std::span<const ai::Memory> later_memories) {
    const Setup& setup = world.stage->setup;
    std::vector<ai::Bot> bots(world.state.companies.size());
    for (CompanyId company = setup.players(); company < bots.size(); ++company) {
        bots[company] = ai::new_bot(ai::BotKind::expert, world.view(company), setup.rivalry.cast[company - 1]);
    }
    for (std::size_t later = 0; later < later_memories.size(); ++later) {
        bots[later + 1].memory = later_memories[later];
    }
    return bots;
}

} // namespace

Game::Game(sim::World world, std::span<const ai::Memory> rivals)
    : world_(std::move(world)), seats_(world_.stage->setup.players(), Seat::player), bots_(bots_for(world_, rivals)),
      recorder_(world_, later_bots()) {
    seats_.resize(bots_.size(), Seat::bot);
}

Game::Game(Setup setup) : Game(sim::new_world(std::move(setup))) {
    for (const Mistake& mistake : world_.misplaced) {
        throw io::InputError(fmt::format("{}: {}: {}", world_.briefing.id, mistake.key, mistake.why.english()));
    }
}

Game::Game(Save save)
    : Game(sim::restore_world(sim::Stage::from(std::move(save.setup)), std::move(save.state)), save.rivals) {
    bots_.front().memory = std::move(save.bot).value_or(ai::Memory{});
    id_ = save.game.value_or(world_.stage->setup_hash);
    viewpoint_ = save.viewpoint;
}

Save Game::save() const {
    const ai::Memory& first = bots_.front().memory;
    return {.setup = world_.stage->setup,
            .state = world_.state,
            .bot = first.kind == ai::BotKind::idle ? std::nullopt : std::optional(first),
            .rivals = ai::memories_of(later_bots()),
            .game = id_ == world_.stage->setup_hash ? std::nullopt : id_};
}

void Game::hand_to_bot(CompanyId player, ai::BotKind kind, std::optional<Rival> character) {
    if (bots_.at(player).memory.kind != kind) {
        bots_[player] = ai::new_bot(kind, view(player), std::move(character));
    }
    seats_[player] = Seat::bot;
}

Quote Game::submit(CompanyId player, const Command& command) {
    if (!world_.stage->setup.is_player(player)) {
        return Quote::refused(message("no_player_runs_company", "No player runs company {0}", player));
    }
    return carry_out(player, command);
}

Quote Game::carry_out(CompanyId company, const Command& command) {
    Quote result = sim::execute(world_, company, command);
    if (result.allowed()) {
        recorder_.note_command(tick(), company, command);
    }
    return result;
}

void Game::step() {
    if (is_over()) {
        return;
    }
    for (CompanyId company = 0; company < seats_.size(); ++company) {
        if (seats_[company] == Seat::bot && ai::is_time_to_think(tick(), company)) {
            for (const Command& command : ai::think(view(company), bots_[company])) {
                carry_out(company, command);
            }
        }
    }
    sim::step(world_);
    recorder_.note_step(world_, later_bots());
}

void Game::run_to(Tick tick) {
    while (world_.state.tick < tick && !is_over()) {
        step();
        world_.events.clear();
    }
}

} // namespace wildcatter::game
