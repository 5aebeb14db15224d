#pragma once

#include "wildcatter/rules/setup/draft.hpp"

#include <deque>

namespace wildcatter::present {

/// The states that a draft has been in, for undo and redo.
class History {
public:
    static constexpr std::size_t most_steps = 500;

    explicit History(const Draft& first = {}) : steps_{{first, draft_text(first)}} {}

    /// Notes the draft if it has changed. Changes within one `gesture`, such as typing in one box, make one step.
    void note(const Draft& draft, const std::string& gesture = "");
    bool can_undo() const { return now_ > 0; }
    bool can_redo() const { return now_ + 1 < steps_.size(); }
    const Draft& undo();
    const Draft& redo();
    /// Of the state that it is in.
    const std::string& text() const { return steps_[now_].text; }

private:
    struct Step {
        Draft draft;
        std::string text;
    };

    std::deque<Step> steps_;
    std::size_t now_ = 0;
    std::string gesture_;
};

} // namespace wildcatter::present
