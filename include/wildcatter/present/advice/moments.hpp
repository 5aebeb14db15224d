#pragma once

#include "wildcatter/core/geometry.hpp"
#include "wildcatter/core/units.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/view.hpp"

#include <optional>
#include <string>

namespace wildcatter::present {

/// A triumph, staged for a second or two.
struct Moment {
    enum class Kind : std::uint8_t { strike, sale, auction, takeover, medal };
    Kind kind = Kind::strike;
    std::string headline;
    std::string detail;
    /// It counts up beside the headline, unless it is zero.
    Dollars figure = 0;
    /// What the camera leans toward.
    std::optional<Place> place;
    /// Real seconds.
    float age = 0;
};

/// Picks the events that deserve staging, and times them. The game runs on meanwhile.
class Moments {
public:
    static constexpr float length = 2.8F;

    /// Returns whether the event is being staged.
    bool notice(const CompanyView& view, const Event& event);
    void stage(Moment moment);
    void skip() { showing_.reset(); }
    void update(float seconds);

    /// Null between moments.
    const Moment* showing() const { return showing_ ? &*showing_ : nullptr; }
    /// The sound of one that has begun since this was last asked; null if none has.
    const char* take_sound();

private:
    std::optional<Moment> moment_for(const CompanyView& view, const Event& event);

    std::optional<Moment> showing_;
    const char* sound_ = nullptr;
    bool has_struck_ = false;
    Dollars best_sale_ = 0;
};

} // namespace wildcatter::present
