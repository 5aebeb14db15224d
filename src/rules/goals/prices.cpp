#include "rules/goals/prices.hpp"

namespace wildcatter::quotes {

Price price(const CompanyView& /*view*/, const command::PlayOn& /*play_on*/) {
    return refuse(message("game_not_over", "The game is not over"));
}

Price price(const CompanyView& /*view*/, const command::Retire& /*retire*/) {
    return {};
}

Price price(const CompanyView& view, const command::Reply& reply) {
    const std::optional<Question>& question = view.company.storyline.question;
    if (!question || question->event != reply.event) {
        return refuse(message("no_telegram_waits", "That telegram is not waiting for an answer"));
    }
    if (reply.choice >= question->choices.size()) {
        return refuse(message("no_such_answer", "The telegram has no such answer"));
    }
    return {};
}

} // namespace wildcatter::quotes
