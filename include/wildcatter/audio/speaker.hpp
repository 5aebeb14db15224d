#pragma once

#include "wildcatter/audio/mixer.hpp"

#include <cstdint>
#include <mutex>

namespace wildcatter::audio {
/// Feeds a mixer to the sound card. Without one it does nothing, and the game plays silently.
class Speaker {
public:
    explicit Speaker(const io::Path& sounds);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Until this is called nothing is heard.
    void open();
    bool is_open() const { return device_ != 0; }

    /// Runs `change(mixer)` while the sound card's thread is kept out.
    template <class Change>
    void with_mixer(const Change& change) {
        if (is_open()) {
            const std::scoped_lock lock(mutex_);
            change(mixer_);
        }
    }

private:
    SoundBank bank_;
    Mixer mixer_;
    std::mutex mutex_;
    std::uint32_t device_ = 0;
};

} // namespace wildcatter::audio
