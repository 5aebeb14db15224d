#include "present/editor/history.hpp"

#include <utility>

namespace wildcatter::present {

void History::note(const Draft& draft, const std::string& gesture) {
    Step step{draft, draft_text(draft)};
    if (step.text == text() && draft.heights == steps_[now_].draft.heights) {
        gesture_ = gesture == gesture_ ? gesture_ : "";
        return;
    }
    const bool goes_on = std::exchange(gesture_, gesture) == gesture && !gesture.empty();
    steps_.resize(goes_on ? now_ : now_ + 1);
    steps_.push_back(std::move(step));
    if (steps_.size() > most_steps) {
        steps_.pop_front();
    }
    now_ = steps_.size() - 1;
}

const Draft& History::undo() {
    gesture_.clear();
    now_ -= can_undo() ? 1 : 0;
    return steps_[now_].draft;
}

const Draft& History::redo() {
    gesture_.clear();
    now_ += can_redo() ? 1 : 0;
    return steps_[now_].draft;
}

} // namespace wildcatter::present
