#include "present/scene/render_scale.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wildcatter::present {

namespace {

constexpr std::size_t frames_to_judge = 15;
/// The last is half size, below which derricks fall apart.
constexpr int most_scale_steps = 4;
constexpr double pixels_per_step = std::numbers::sqrt2;

} // namespace

void RenderScale::note(Seconds took, int rate) {
    if (rate == 0) {
        *this = {};
        return;
    }
    frames_.push_back(took);
    if (frames_.size() == frames_to_judge) {
        // The median, so that an autosave or a new shader does not blur the picture.
        std::ranges::sort(frames_);
        judge(frames_[frames_to_judge / 2], 1.0 / rate);
        frames_.clear();
    }
}

void RenderScale::judge(Seconds median, Seconds budget) {
    constexpr double slack = 1.05;
    constexpr double worthwhile = 0.9;
    constexpr int rest = 120;
    const bool is_slow = median > slack * budget;
    if (resting_ > 0) {
        --resting_;
    } else if (is_slow && steps_down_ < most_scale_steps) {
        full_cost_ = steps_down_++ == 0 ? median : full_cost_;
    } else if (is_slow && median > worthwhile * full_cost_) {
        // The time goes on something other than pixels, so they may as well be sharp.
        steps_down_ = 0;
        resting_ = rest;
    } else if (steps_down_ > 0 && median * pixels_per_step < budget) {
        // It would fit even if pixels were the whole cost, so this step is never taken back at once.
        --steps_down_;
    }
}

float RenderScale::share() const {
    return static_cast<float>(std::pow(pixels_per_step, -0.5 * steps_down_));
}

} // namespace wildcatter::present
