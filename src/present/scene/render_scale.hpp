#pragma once

#include "wildcatter/core/units.hpp"

#include <vector>

namespace wildcatter::present {
/// Chooses how large the world is drawn, as a share of the window's sides, so as to hold a frame rate.
class RenderScale {
public:
    /// After each frame, with the time that its work took. A rate of zero asks for full size.
    void note(Seconds took, int rate);
    float share() const;

private:
    void judge(Seconds median, Seconds budget);

    /// Since the last judgement.
    std::vector<Seconds> frames_;
    /// Each takes the same fraction off the pixels.
    int steps_down_ = 0;
    /// What a frame cost when it last left full size.
    Seconds full_cost_ = 0;
    /// Judgements to sit out, after shrinking has proved no help.
    int resting_ = 0;
};

} // namespace wildcatter::present
