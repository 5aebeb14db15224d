#pragma once

#include "wildcatter/audio/synth.hpp"
#include "wildcatter/core/random.hpp"

#include <array>

namespace wildcatter::audio {
enum class Bus : std::uint8_t { effects, ambience, music };

/// Mixes sounds to stereo. Every change of loudness is a glide and the sum is limited, so it neither clicks nor clips.
class Mixer {
public:
    static constexpr std::size_t most_voices = 32;

    /// The bank must outlive the mixer.
    explicit Mixer(const SoundBank& bank) : bank_(bank) { voices_.reserve(most_voices); }

    /// `pan` runs from -1 on the left to 1 on the right.
    void play(std::string_view sound, float gain = 1, float pan = 0);
    /// Sets how loudly a loop plays from now on.
    void hold(std::string_view sound, Bus bus, float gain, float pan = 0);
    void set_volume(Bus bus, float volume) { volumes_.at(static_cast<std::size_t>(bus)) = volume; }

    /// Plays the music of the land with this palette. As `urgency` goes from 0 to 1 it quickens, thickens and rises.
    void set_music(std::string_view palette, float urgency);

    /// Fills left and right samples in turn.
    void mix(std::span<float> out);

private:
    using Stereo = std::array<float, 2>;

    struct Voice {
        const Sound* sound = nullptr;
        Bus bus = Bus::effects;
        Stereo wanted{};
        double speed = 1;
        bool loops = false;
        /// Below zero, it is still to begin.
        double position = 0;
        Stereo gain{};
    };

    Stereo target_of(const Voice& voice) const;
    void start(Voice voice);
    void play_note(std::string_view sound, int semitones, float gain);
    void compose(std::size_t frames);
    void add_voice(Voice& voice, std::span<float> out) const;

    const SoundBank& bank_;
    const Score* score_ = &bank_.score;
    float urgency_ = 0;
    std::vector<Voice> voices_;
    std::array<float, 3> volumes_{1, 1, 1};
    Random dice_;
    /// Frames until the next half beat.
    double next_step_ = 0;
    std::size_t step_ = 0;
};

} // namespace wildcatter::audio
