#pragma once

#include "wildcatter/core/fields.hpp"
#include "wildcatter/io/files.hpp"

#include <span>
#include <string>
#include <vector>

namespace wildcatter::audio {
inline constexpr int sample_rate = 32'000;

enum class Wave : std::uint8_t { sine, triangle, pluck, noise };

constexpr auto names_of(Wave /*tag*/) {
    return std::to_array<std::string_view>({"sine", "triangle", "pluck", "noise"});
}

/// One strand of a sound. docs/authors/assets.md describes the keys.
struct Tone {
    Wave wave = Wave::sine;
    /// Hertz; for noise, the middle of its band.
    float pitch = 440;
    /// The pitch at the end, as a multiple of the first.
    float glide = 1;
    float gain = 0.3F;
    /// Seconds.
    float start = 0;
    float length = 0.2F;
    float attack = 0.004F;
    /// How many times over it falls to 1/e within its length.
    float decay = 4;
    int repeats = 1;
    float every = 0;
    WILDCATTER_FIELDS(wave, pitch, glide, gain, start, length, attack, decay, repeats, every)
    void check() const;
};

struct Recipe {
    std::string id;
    /// Above zero, the sound is a loop of this many seconds, and tones that run past its end wrap round.
    float loop = 0;
    std::vector<Tone> tones;
    WILDCATTER_FIELDS(id, loop, tones)
    void check() const;
};

/// The tune is made up as it plays, from these.
struct Score {
    float beats_per_minute = 0;
    /// Semitones from the `string` sound's own pitch. Each bar takes the next chord.
    std::vector<std::vector<int>> chords;
    /// The palette of the land where it plays.
    std::string id;
    /// The sound that plays the tune, above the strings.
    std::string lead = "string";
    /// The share of each beat that its first half takes.
    float swing = 0.58F;
    /// The chance of a note of the tune on each beat.
    float busy = 0.45F;
    WILDCATTER_FIELDS(beats_per_minute, chords, id, lead, swing, busy)
    void check() const;
};

struct Sound {
    std::string id;
    std::vector<float> samples;
};

/// Mono samples. Every tone fades in and out, so a sound starts and ends in silence and a loop has no seam.
std::vector<float> synthesise(const Recipe& recipe);

/// assets/sounds.toml, synthesised.
struct SoundBank {
    /// Throws `io::InputError`, also for a sound that the game needs and the file lacks.
    explicit SoundBank(const io::Path& file);

    const Sound& operator[](std::string_view id) const;

    std::vector<Sound> sounds;
    /// For any land that has none of its own.
    Score score;
    std::vector<Score> regional;
};

} // namespace wildcatter::audio
