#pragma once

#include "wildcatter/audio/mixer.hpp"
#include "wildcatter/rules/events.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::audio {
struct Listener {
    /// What the camera looks at, from how far, and which way is right on screen.
    Place focus;
    Metres distance = 700;
    Place right{1, 0};
};

/// Plays the sound, if any, that goes with an event.
void sound_event(Mixer& mixer, const Listener& listener, const Event& event);

/// From 0, until the last three minutes before the bell or a goal's deadline, to 1 at it.
float urgency_of(const CompanyView& view);
/// Sets the music and the loops: drills and pumps by their distance, and birds or crickets by `night`, from 0 to 1.
void sound_surroundings(Mixer& mixer, const Listener& listener, const CompanyView& view, bool machines_run,
                        float night);

} // namespace wildcatter::audio
