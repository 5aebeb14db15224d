#pragma once

#include "wildcatter/present/controls/desk.hpp"
#include "wildcatter/rules/goals/progress.hpp"

namespace wildcatter::present {

/// What a player is told once, on first meeting a system that the tutorial leaves out.
struct Tip {
    std::string_view id;
    std::string_view text;
    bool (*is_met)(const CompanyView&, const Desk&);
};

/// Shows the tips one at a time, with a rest between them.
class Tips {
public:
    static constexpr Seconds lifetime = 25;
    static constexpr Seconds rest = 20;

    /// Takes real seconds. Enters a tip in `progress` as it appears.
    void update(const CompanyView& view, const Desk& desk, Progress& progress, Seconds seconds);
    void dismiss();
    /// Null between tips.
    const Tip* showing() const { return showing_; }

private:
    const Tip* showing_ = nullptr;
    Seconds wait_ = 0;
};

} // namespace wildcatter::present
